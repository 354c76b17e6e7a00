// The lists of applied keywords and of intents. The first is kept in order of keyword, which is the
// order in which they wear off and in which their powers act.

#ifndef TYCHE_APPLIED_H
#define TYCHE_APPLIED_H

#include "state/run.h"

// The index of a mark in the list, or the list's length.
static inline uint32_t ty_find_applied(const TycheState *state, uint32_t card, uint32_t keyword) {
  uint32_t i = 0;
  while (i < state->applied_count &&
         (state->applied[i].card != card || state->applied[i].keyword != keyword)) {
    i++;
  }
  return i;
}

// Outside the hand, only a lasting keyword has one.
static inline int32_t ty_applied_value(const TycheState *state, uint32_t card, uint32_t keyword) {
  uint32_t i = ty_find_applied(state, card, keyword);
  return i < state->applied_count ? state->applied[i].value : 0;
}

// The card must have room for the keyword, and not have it applied.
static inline void ty_insert_applied(TycheRun *run, TycheApplied mark) {
  TycheState *state = &run->state;
  run->marked |= ty_card_bit(mark.card);
  if (TY_RARELY(state->applied_count + run->departed_count + 1 >= MANY_MARKS)) {
    ty_bear(run, &(Bearing){.moments = ty_bit(AT_MANY_MARKS)});
  }
  uint32_t at = state->applied_count++;
  for (; at > 0 && state->applied[at - 1].keyword > mark.keyword; at--) {
    state->applied[at] = state->applied[at - 1];
  }
  state->applied[at] = mark;
}

// The index of the intent that a hazard in hand runs next.
static inline uint32_t ty_next_intent(const TycheState *state, uint32_t card) {
  return (uint32_t)ty_entry_value((TycheEntries){state->intents, state->intent_count}, card);
}

void ty_set_next_intent(TycheState *state, uint32_t card, uint32_t index);

// Takes away all its applied keywords, and its place among its intents.
void ty_forget_marks(TycheState *state, uint32_t card);

#endif
