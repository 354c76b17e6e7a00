// A source of arbitrary choices: a fuzzer's bytes for as long as they last, and then a generator.

#ifndef TESTS_CHOICES_H
#define TESTS_CHOICES_H

#include "tyche.h"

typedef struct {
  TycheRng rng;
  const uint8_t *bytes;
  size_t byte_count;
  bool pinned; // games are invented without what has joined the language since their pin was made
} Choices;

// A number below `bound`, which is from 1 to 256.
static inline uint32_t below(Choices *choices, uint32_t bound) {
  if (!choices->byte_count) return tyche_rng_below(&choices->rng, bound);
  choices->byte_count--;
  return *choices->bytes++ % bound;
}

static inline bool one_in(Choices *choices, uint32_t odds) {
  return below(choices, odds) == odds - 1;
}

#endif
