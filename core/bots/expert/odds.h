// Chances and their log-odds in fixed point, and the other arithmetic that stands in for floats.

#ifndef TYCHE_EXPERT_ODDS_H
#define TYCHE_EXPERT_ODDS_H

#include <stdint.h>

enum {
  SURE = 1 << 16,     // a chance of 1
  ODDS_UNIT = 1 << 12 // log-odds of 1
};

static inline int32_t ty_chance_of(int32_t odds) {
  const int64_t log2_e = 94548; // like the coefficients below, in units of 1 / SURE
  int64_t halvings = (odds < 0 ? -(int64_t)odds : odds) * log2_e / ODDS_UNIT;
  int64_t part = halvings % SURE;
  int64_t against = SURE - part * (45340 - part * (15220 - part * 2648 / SURE) / SURE) / SURE;
  against = halvings / SURE > 16 ? 0 : against >> halvings / SURE;
  int32_t lesser = (int32_t)(against * SURE / (SURE + against));
  return odds < 0 ? lesser : SURE - lesser;
}

static inline uint32_t ty_square_root(uint64_t square) {
  uint64_t root = 0;
  for (uint64_t bit = UINT64_C(1) << 31; bit; bit >>= 1) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return (uint32_t)root;
}

static inline uint32_t ty_scramble(uint32_t word) {
  word = (word ^ word >> 16) * 0x85ebca6bU;
  word = (word ^ word >> 13) * 0xc2b2ae35U;
  return word ^ word >> 16;
}

#endif
