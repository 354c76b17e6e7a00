// Pools, made ready for the weighted draw.

#ifndef TYCHE_POOLS_H
#define TYCHE_POOLS_H

#include "definitions/definitions.h"

// Templates grouped by rarity, each group in pool order and without repeats.
typedef struct {
  uint32_t *templates;
  uint32_t start[TYCHE_RARITIES + 1];
  bool hazards;    // they are all hazards
  bool has_unique; // one of them is `unique`
} Tiers;

// The parts of a pool that a draw may be limited to.
typedef enum { POOL_CARDS, POOL_HAZARDS, POOL_FOES, POOL_ALL, POOL_PARTS } PoolPart;

typedef struct {
  Tiers parts[POOL_PARTS];
} Pool;

static inline uint32_t ty_tiers_count(const Tiers *tiers) {
  return tiers->start[TYCHE_RARITIES];
}

// These return NULL or false when memory runs out.
Pool *ty_compile_pools(const TycheDefinitions *definitions);
bool ty_compile_act_boons(Tiers *tiers, const TycheDefinitions *definitions, TycheIds ids);

void ty_free_pools(Pool *pools, uint32_t count);

#endif
