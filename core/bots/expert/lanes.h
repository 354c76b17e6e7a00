// The network's inner loops, over rows of integers. Sums wrap, so the vector instructions and the
// portable loops give the same bits for any input.

#ifndef TYCHE_EXPERT_LANES_H
#define TYCHE_EXPERT_LANES_H

#include <stdint.h>

enum { LANES = 32, SHIFT_OF_STEPS = 8 };

typedef struct {
  int32_t lane[LANES];
} Row;

typedef struct {
  uint32_t row;
  int32_t weight;
} Term;

typedef struct {
  // Makes `sum` the total of each term's row times its weight.
  void (*weigh)(Row *sum, const Row *rows, const Term *terms, uint32_t count);
  // Adds `step` times its weight, less SHIFT_OF_STEPS bits, to each term's row.
  void (*nudge)(Row *rows, const Row *step, const Term *terms, uint32_t count);
} Lanes;

extern const Lanes ty_portable_lanes;

// The fastest that this processor has, or the portable ones in a build with TYCHE_PORTABLE.
const Lanes *ty_lanes(void);

#endif
