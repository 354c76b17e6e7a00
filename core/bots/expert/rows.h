// The network's inner loops, over rows of floats. Each lane is worked out by itself, so the vector
// instructions and the portable ones give the same bits.

#ifndef TYCHE_EXPERT_ROWS_H
#define TYCHE_EXPERT_ROWS_H

#include <stddef.h>

#include "bots/arithmetic.h"

enum { LANES = 32 }; // one for each hidden unit

// The share of a negative sum that a unit passes on. With none, units fall silent for good.
static const float LEAK = 0.125F;

typedef struct {
  float lane[LANES];
} Row;

typedef struct {
  uint32_t row;
  float weight;
} Term;

typedef struct {
  // Adds each term's row times its weight to `sum`.
  void (*gather)(Row *sum, const Row *rows, const Term *terms, uint32_t count);
  // Adds `step` times its weight to each term's row.
  void (*scatter)(Row *rows, const Row *step, const Term *terms, uint32_t count);
  // Moves each of so many rows that part of the way to its counterpart.
  void (*blend)(Row *rows, const Row *goals, float part, uint32_t count);
  // Turns the hidden units' sums into their values, and gives their weighted sum. Lane 0 is passed
  // on as it is, so that what is plainly good or bad has a direct path.
  float (*activate)(Row *hidden, const Row *weights);
} RowLoops;

// The fastest that this processor has, or the portable ones in a build with TYCHE_PORTABLE.
const RowLoops *ty_row_loops(void);
extern const RowLoops ty_portable_loops;

// Zeroed rows that start on a cache line. Free `memory`.
typedef struct {
  Row *rows; // NULL if memory ran out
  void *memory;
} Table;

Table ty_new_table(size_t rows);

#endif
