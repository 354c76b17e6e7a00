// The generator: sfc32, seeded by a chain of splitmix32.

#ifndef TYCHE_RNG_H
#define TYCHE_RNG_H

#include "tyche.h"

static inline uint32_t ty_next(TycheRng *rng) {
  uint32_t result = rng->a + rng->b + rng->d;
  rng->d += 1;
  rng->a = rng->b ^ (rng->b >> 9);
  rng->b = rng->c + (rng->c << 3);
  rng->c = ((rng->c << 21) | (rng->c >> 11)) + result;
  return result;
}

static inline uint32_t ty_below(TycheRng *rng, uint32_t bound) {
  return (uint32_t)(((uint64_t)ty_next(rng) * bound) >> 32);
}

// The same for a bound that may be past 32 bits.
int64_t ty_below_large(TycheRng *rng, int64_t bound);

// A generator that follows from all three numbers, and from nothing else.
TycheRng ty_derive_rng(uint32_t seed, uint32_t name, uint32_t count);

// Shuffles a pile, whose top is its last card.
void ty_shuffle_cards(TycheRng *rng, TycheCard *cards, uint32_t count);

// Shuffles a list of places, whose top is its first.
void ty_shuffle_places(TycheRng *rng, uint32_t *places, uint32_t count);

#endif
