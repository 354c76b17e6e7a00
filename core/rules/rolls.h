// Rolls that decide what happens next. A preview stops at one, and a forecast follows each outcome.

#ifndef TYCHE_RULES_ROLLS_H
#define TYCHE_RULES_ROLLS_H

#include "base/rng.h"
#include "rules/reducer.h"

static inline TycheRng *ty_deciding_rng(TycheReducer *reducer) {
  ty_meet_secret(reducer->run);
  return &reducer->run->state.rng;
}

// A number below `ways`. Roll before the frame is marked as entangled.
int64_t ty_roll(TycheReducer *reducer, int64_t ways);

// A number from `low` to `high`, or `low` if there is no other.
static inline int64_t ty_roll_between(TycheReducer *reducer, int64_t low, int64_t high) {
  return high > low ? low + ty_roll(reducer, high - low + 1) : low;
}

// An index, by weights that add up to between 1 and 2^32 - 1.
uint32_t ty_roll_by_weight(TycheReducer *reducer, const uint32_t *weights, uint32_t count);

#endif
