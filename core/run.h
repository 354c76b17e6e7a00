// A run: its state, and the summaries of it that make the rules fast.

#ifndef TYCHE_RUN_H
#define TYCHE_RUN_H

#include "setup.h"

// A place is an index into the hand or, from IN_DISCARD on, a depth in the discard pile.
enum { IN_DISCARD = TYCHE_MAX_HAND, PLACES = IN_DISCARD + TYCHE_MAX_CARDS, NOWHERE = PLACES };

// What follows from the state. Whatever changes the state keeps it true.
typedef struct {
  uint64_t hazards, frozen; // a bit for each place in hand
  Modified modified;        // by the active card modifiers
  uint32_t event_mask;      // the event types that an active trigger waits for
  uint32_t modifier_count;  // of active card modifiers
} Summary;

struct TycheRun {
  const TycheSetup *setup;
  const Template *templates;
  Summary summary;
  bool beyond_reach; // it was handed something that the setup's analysis did not foresee
  TycheState state;
};

static inline const Template *ty_template_at(const TycheRun *run, size_t place) {
  return &run->templates[run->state.hand[place].card.template_id];
}

static inline TycheCard ty_card_at(const TycheRun *run, uint32_t place) {
  const TycheState *state = &run->state;
  if (place < IN_DISCARD) return state->hand[place].card;
  return state->discard[state->discard_count - 1 - (place - IN_DISCARD)];
}

static inline uint32_t ty_place_in_hand(const TycheRun *run, uint32_t card) {
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    if (run->state.hand[place].card.id == card) return place;
  }
  return NOWHERE;
}

static inline uint64_t ty_cards_in_hand(const TycheRun *run) {
  return ty_bits_below(run->state.hand_count) & ~run->summary.hazards;
}

static inline uint64_t ty_unfrozen_cards(const TycheRun *run) {
  return ty_cards_in_hand(run) & ~run->summary.frozen;
}

// Empties the run, leaving its resources and counters at the world's start.
void ty_reset_run(TycheRun *run);

// Works out the whole summary afresh, or only the part that follows from the counters.
Summary ty_summarise(const TycheRun *run);
void ty_summarise_counters(const TycheRun *run, Summary *summary);

// Where a counter is, or would be, in the state's list, which is in definition order.
uint32_t ty_counter_slot(const TycheState *state, uint32_t resource);

// Lists a counter at this value, or takes it off the list if that says the same.
void ty_store_counter(TycheRun *run, uint32_t resource, int32_t value);

#endif
