// The one check of legality, which serves dispatch, listing, bots and the loss check.

#ifndef TYCHE_LEGALITY_H
#define TYCHE_LEGALITY_H

#include "quantities.h"
#include "ways.h"

// What the hand has to offer to any card in it.
typedef struct {
  uint64_t visible; // the unconcealed hazards
  unsigned offers;  // the NEED_ flags that it meets
} HandSummary;

static inline HandSummary ty_summarise_hand(const TycheRun *run) {
  uint64_t cards = ty_cards_in_hand(run);
  HandSummary hand = {ty_visible_hazards(run), 0};
  if (hand.visible) hand.offers |= NEED_TARGET;
  if (run->summary.hazards) hand.offers |= NEED_HAZARD;
  if (cards & (cards - 1)) hand.offers |= NEED_OTHER_CARD;
  return hand;
}

static inline void ty_begin_play(Play *play, const TycheRun *run, const HandSummary *hand,
                                 uint32_t place) {
  play->run = run;
  play->place = place;
  play->visible = hand->visible;
  ty_effective(run, place, &play->card);
}

// Whether the card has a legal way, found by searching.
TycheResult ty_search_ways(const Play *play);

// Whether some action would play the card, given this much energy.
static inline TycheResult ty_playable(const Play *play, const HandSummary *hand, int32_t energy) {
  const TycheRun *run = play->run;
  const TycheHeld *held = &run->state.hand[play->place];
  if (held->frozen) return TYCHE_FROZEN;
  const TycheCondition *playable = ty_template_at(run, play->place)->printed.playable;
  if (playable && !ty_test(run, &(Scope){.self = held->card}, playable)) return TYCHE_UNPLAYABLE;
  if (play->card.energy_cost > energy) return TYCHE_NO_ENERGY;
  if (play->card.too_long) return TYCHE_TOO_COMPLEX;
  unsigned lacking = play->card.demands.needs & ~hand->offers;
  if (!lacking) return TYCHE_OK;
  if (lacking & NEED_SEARCH) return ty_search_ways(play);
  return lacking & NEED_TARGET ? TYCHE_NO_TARGET : TYCHE_NO_CANDIDATES;
}

// The places of the cards that can be played with this much energy, and of the hazards that can be
// discarded.
uint64_t ty_usable_places(const TycheRun *run, const HandSummary *hand, int32_t energy);

// Whether the run is going on and waits for no boon.
static inline TycheResult ty_free_to_act(const TycheRun *run) {
  if (run->state.status != TYCHE_PLAYING) return TYCHE_RUN_OVER;
  return run->state.boon_count ? TYCHE_BOON_PENDING : TYCHE_OK;
}

#endif
