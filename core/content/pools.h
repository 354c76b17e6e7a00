// Pools, made ready for the weighted draw.

#ifndef TYCHE_POOLS_H
#define TYCHE_POOLS_H

#include "tyche.h"

// Templates grouped by rarity, each group in pool order and without repeats.
typedef struct {
  uint32_t *templates;
  uint32_t start[TYCHE_RARITIES + 1];
} Tiers;

typedef struct {
  Tiers cards, hazards;
} Pool;

static inline bool ty_tiers_empty(const Tiers *tiers) {
  return tiers->start[TYCHE_RARITIES] == 0;
}

// These return NULL or false when memory runs out.
Pool *ty_compile_pools(const TycheDefinitions *definitions);
bool ty_compile_act_boons(Tiers *tiers, const TycheDefinitions *definitions, TycheIds ids);

void ty_free_pools(Pool *pools, uint32_t count);

#endif
