// The list of applied keywords. It is kept in order of keyword, which is the order in which they
// wear off and in which their powers act.

#ifndef TYCHE_APPLIED_H
#define TYCHE_APPLIED_H

#include "state/places.h"

// The index of a mark in the list, or the list's length.
static inline uint32_t ty_find_applied(const TycheState *state, uint32_t card, uint32_t keyword) {
  uint32_t i = 0;
  while (i < state->applied_count &&
         (state->applied[i].keyword != keyword || state->applied[i].card != card)) {
    i++;
  }
  return i;
}

// Outside the rows, only a lasting keyword has one.
static inline int64_t ty_applied_value(const TycheState *state, uint32_t card, uint32_t keyword) {
  uint32_t i = ty_find_applied(state, card, keyword);
  return i < state->applied_count ? state->applied[i].value : 0;
}

// The card must have room for the keyword, and not have it applied.
void ty_insert_applied(TycheRun *run, TycheApplied mark);

static inline void ty_delete_applied(TycheState *state, uint32_t index) {
  for (state->applied_count--; index < state->applied_count; index++) {
    state->applied[index] = state->applied[index + 1];
  }
}

// Orders the marks of each keyword by card. Otherwise their order is an accident of play, which a
// position does not keep, so nothing may depend on it.
void ty_sort_applied(TycheState *state);

// Takes away all its applied keywords.
void ty_forget_marks(TycheState *state, uint32_t card);

#endif
