// Finding cards. A place is an index in the array of the rows, or the hero's, or a pile with a
// depth below its top. So places in rows are small and fit a mask, and all rise in zone order.

#ifndef TYCHE_PLACES_H
#define TYCHE_PLACES_H

#include "state/run.h"

enum { HERO_PLACE = TYCHE_MAX_HAND, DEPTH_BITS = 16, NOWHERE = MAX_ZONES << DEPTH_BITS };

static inline uint32_t ty_place(TycheZone pile, uint32_t depth) {
  return pile << DEPTH_BITS | depth;
}

// 0 for a place in a row.
static inline TycheZone ty_pile_of(uint32_t place) {
  return place >> DEPTH_BITS;
}

static inline uint32_t ty_depth_of(uint32_t place) {
  return place & ((1U << DEPTH_BITS) - 1);
}

// In any row but the hero's.
static inline bool ty_is_held(uint32_t place) {
  return place < HERO_PLACE;
}

static inline bool ty_is_in_row(uint32_t place) {
  return place <= HERO_PLACE;
}

static inline const TycheZoneDefinition *ty_zone(const TycheRun *run, TycheZone zone) {
  return &run->setup->content->zones[zone];
}

// How many of a pile's top cards the player knows.
static inline uint32_t ty_pile_seen(const TycheRun *run, TycheZone zone) {
  const Pile *pile = &run->state.piles[zone];
  return ty_zone(run, zone)->secret ? pile->seen : pile->count;
}

// Of a place that is held.
static inline const Template *ty_template_at(const TycheRun *run, size_t place) {
  return &run->templates[run->state.held[place].card.template_id];
}

static inline const TycheTemplate *ty_printed(const TycheRun *run, TycheCard card) {
  return &run->templates[card.template_id].printed;
}

static inline TycheSort ty_sort(const TycheRun *run, TycheCard card) {
  return card.id | card.template_id ? run->templates[card.template_id].sort : TYCHE_NO_SORT;
}

static inline TycheCard ty_card_at(const TycheRun *run, uint32_t place) {
  if (ty_is_held(place)) return run->state.held[place].card;
  if (place == HERO_PLACE) return run->state.hero.card;
  const Pile *pile = &run->state.piles[ty_pile_of(place)];
  return run->state.piled[pile->start + pile->count - 1 - ty_depth_of(place)];
}

// The zone of any place but NOWHERE.
TycheZone ty_zone_of(const TycheRun *run, uint32_t place);

// These three look in the rows but the hero's, in all the rows, and in every zone.
static inline uint32_t ty_held_place(const TycheRun *run, uint32_t card) {
  for (uint32_t place = 0; place < run->state.held_count; place++) {
    if (run->state.held[place].card.id == card) return place;
  }
  return NOWHERE;
}

static inline uint32_t ty_row_place(const TycheRun *run, uint32_t card) {
  return card == TYCHE_HERO_ID ? HERO_PLACE : ty_held_place(run, card);
}

uint32_t ty_find_place(const TycheRun *run, uint32_t card);

// Of a place in a row.
static inline const TycheHeld *ty_holder_at(const TycheRun *run, uint32_t place) {
  return place == HERO_PLACE ? &run->state.hero : &run->state.held[place];
}

// The entry of a card in any row, or NULL.
static inline TycheHeld *ty_find_holder(TycheRun *run, uint32_t card) {
  uint32_t place = ty_row_place(run, card);
  return place == NOWHERE ? NULL : (TycheHeld *)ty_holder_at(run, place);
}

// A card that was noted earlier in the action. If a question has been answered since, a concealed
// hazard may have been erased or made up meanwhile.
static inline TycheCard ty_as_held(const TycheRun *run, TycheCard card) {
  uint32_t place = ty_held_place(run, card.id);
  return place == NOWHERE ? card : run->state.held[place].card;
}

// The places of the hand, with its hazards and its items.
static inline uint64_t ty_hand_places(const TycheRun *run) {
  return ty_bits_below(run->state.held_count) & ~run->summary.beside;
}

// Neither hazards nor items.
static inline uint64_t ty_cards_in_hand(const TycheRun *run) {
  return ty_hand_places(run) & ~(run->summary.hazards | run->summary.items);
}

static inline uint64_t ty_unfrozen_cards(const TycheRun *run) {
  return ty_cards_in_hand(run) & ~run->summary.frozen;
}

// The places of a row. The hero's has none, and the hand's leave out the items.
uint64_t ty_row_places(const TycheRun *run, TycheZone row);

// The card of the deck that this one was dealt as a copy of, and the other way round; or 0.
uint32_t ty_original_of(const TycheState *state, uint32_t copy);
uint32_t ty_copy_of(const TycheState *state, uint32_t original);

#endif
