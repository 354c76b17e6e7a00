// Finding cards. A place is a zone with an index in it: from the left of the hand, or from the top
// of a pile. So places in hand are small, and those of the deck rise in zone order.

#ifndef TYCHE_PLACES_H
#define TYCHE_PLACES_H

#include "state/run.h"

enum { NOWHERE = TYCHE_ZONES * TYCHE_MAX_CARDS };

static inline uint32_t ty_place(TycheZone zone, uint32_t index) {
  return zone * TYCHE_MAX_CARDS + index;
}

static inline TycheZone ty_zone_of(uint32_t place) {
  return (TycheZone)(place / TYCHE_MAX_CARDS);
}

static inline bool ty_is_in_hand(uint32_t place) {
  return place < TYCHE_MAX_HAND;
}

// The cards of a pile, with the top last.
static inline const TycheCard *ty_pile_cards(const TycheState *state, TycheZone zone) {
  return (const TycheCard *)((const char *)state + ty_zones[zone].cards);
}

static inline uint32_t ty_pile_count(const TycheState *state, TycheZone zone) {
  return *(const uint32_t *)((const char *)state + ty_zones[zone].count);
}

// How many of its top cards the player knows.
static inline uint32_t ty_pile_seen(const TycheState *state, TycheZone zone) {
  if (!ty_zones[zone].secret) return ty_pile_count(state, zone);
  return *(const uint32_t *)((const char *)state + ty_zones[zone].seen);
}

// A pile to change. `seen` is NULL unless it is secret.
typedef struct {
  TycheCard *cards;
  uint32_t *count, *seen;
} Pile;

static inline Pile ty_pile(TycheState *state, TycheZone zone) {
  const Zone *row = &ty_zones[zone];
  char *base = (char *)state;
  return (Pile){(TycheCard *)(base + row->cards), (uint32_t *)(base + row->count),
                row->secret ? (uint32_t *)(base + row->seen) : NULL};
}

static inline const Template *ty_template_at(const TycheRun *run, size_t place) {
  return &run->templates[run->state.hand[place].card.template_id];
}

static inline const TycheTemplate *ty_printed(const TycheRun *run, TycheCard card) {
  return &run->templates[card.template_id].printed;
}

static inline TycheCard ty_card_at(const TycheRun *run, uint32_t place) {
  if (ty_is_in_hand(place)) return run->state.hand[place].card;
  TycheZone zone = ty_zone_of(place);
  uint32_t top = ty_pile_count(&run->state, zone) - 1;
  return ty_pile_cards(&run->state, zone)[top - place % TYCHE_MAX_CARDS];
}

static inline uint32_t ty_place_in_hand(const TycheRun *run, uint32_t card) {
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    if (run->state.hand[place].card.id == card) return place;
  }
  return NOWHERE;
}

// A card that was noted earlier in the action. If a question has been answered since, a concealed
// hazard may have been erased or made up meanwhile.
static inline TycheCard ty_as_held(const TycheRun *run, TycheCard card) {
  uint32_t place = ty_place_in_hand(run, card.id);
  return place == NOWHERE ? card : run->state.hand[place].card;
}

// Looks in every zone.
uint32_t ty_find_place(const TycheRun *run, uint32_t card);

// Neither hazards nor items.
static inline uint64_t ty_cards_in_hand(const TycheRun *run) {
  return ty_bits_below(run->state.hand_count) & ~(run->summary.hazards | run->summary.items);
}

static inline uint64_t ty_unfrozen_cards(const TycheRun *run) {
  return ty_cards_in_hand(run) & ~run->summary.frozen;
}

// The cards that count towards TYCHE_MAX_CARDS, but for those of the acts to come.
uint64_t ty_count_live(const TycheState *state);

#endif
