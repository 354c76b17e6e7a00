// The piles, which share one array. Each has some room to grow in before the others must move.

#ifndef TYCHE_PILES_H
#define TYCHE_PILES_H

#include "state/state.h"

static inline uint32_t ty_pile_count(const TycheState *state, TycheZone zone) {
  return state->piles[zone].count;
}

// The cards of a pile, with the top last. They move when any pile grows.
static inline const TycheCard *ty_pile_cards(const TycheState *state, TycheZone zone) {
  return state->piled + state->piles[zone].start;
}

static inline TycheCard *ty_edit_pile(TycheState *state, TycheZone zone) {
  return state->piled + state->piles[zone].start;
}

void ty_enlarge_pile(TycheState *state, TycheZone zone, uint32_t needed);

// Lengthens a pile by so many cards, and returns the first of them for the caller to fill in.
static inline TycheCard *ty_extend_pile(TycheState *state, TycheZone zone, uint32_t count) {
  Pile *pile = &state->piles[zone];
  uint32_t before = pile->count;
  if (TY_RARELY(before + count > pile->room)) ty_enlarge_pile(state, zone, before + count);
  pile->count = (uint16_t)(before + count);
  return state->piled + pile->start + before;
}

// Puts a card under `depth` others, and takes one out from there.
void ty_insert_in_pile(TycheState *state, TycheZone zone, uint32_t depth, TycheCard card);
TycheCard ty_take_from_pile(TycheState *state, TycheZone zone, uint32_t depth);

// All the cards of the state, but for the hero and the acts to come.
uint32_t ty_count_cards(const TycheState *state);

#endif
