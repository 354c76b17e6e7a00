#include "base/rng.h"

#include <string.h>

static uint32_t mix(uint32_t x) {
  x += 0x9e3779b9U;
  x = (x ^ (x >> 16)) * 0x85ebca6bU;
  x = (x ^ (x >> 13)) * 0xc2b2ae35U;
  return x ^ (x >> 16);
}

TycheRng tyche_rng(uint32_t seed) {
  TycheRng rng;
  rng.a = mix(seed);
  rng.b = mix(rng.a);
  rng.c = mix(rng.b);
  rng.d = mix(rng.c);
  return rng;
}

TycheRng ty_derive_rng(uint32_t seed, uint32_t name, uint32_t count) {
  TycheRng rng;
  rng.a = mix(mix(mix(seed) ^ name) + count);
  rng.b = mix(rng.a ^ seed);
  rng.c = mix(rng.b ^ name);
  rng.d = mix(rng.c);
  return rng;
}

int64_t ty_below_large(TycheRng *rng, int64_t bound) {
  if (bound <= UINT32_MAX) return ty_below(rng, (uint32_t)bound);
  // Words past the last whole multiple of the bound are drawn again, since they would favour some.
  uint64_t usable = UINT64_MAX - UINT64_MAX % (uint64_t)bound;
  for (;;) {
    uint64_t word = (uint64_t)ty_next(rng) << 32;
    word |= ty_next(rng);
    if (word < usable) return (int64_t)(word % (uint64_t)bound);
  }
}

uint32_t tyche_rng_below(TycheRng *rng, uint32_t bound) {
  return ty_below(rng, bound);
}

void ty_shuffle_cards(TycheRng *rng, TycheCard *cards, uint32_t count) {
  if (count < 2) return;
  TycheRng local = *rng; // A copy can stay in registers while the cards are written.
  TycheCard *top = cards + count - 1;
  for (uint32_t left = count; left > 1; left--, cards++) {
    TycheCard *other = top - ty_below(&local, left);
    uint64_t held; // One word, where a compiler would move a struct as two.
    memcpy(&held, cards, sizeof held);
    memmove(cards, other, sizeof held);
    memcpy(other, &held, sizeof held);
  }
  *rng = local;
}

void ty_shuffle_places(TycheRng *rng, uint32_t *places, uint32_t count) {
  for (uint32_t left = count; left > 1; left--) {
    uint32_t other = ty_below(rng, left);
    uint32_t held = places[left - 1];
    places[left - 1] = places[other];
    places[other] = held;
  }
}
