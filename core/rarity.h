// The weighted draw.

#ifndef TYCHE_RARITY_H
#define TYCHE_RARITY_H

#include "reducer.h"

static inline bool ty_tiers_empty(const Tiers *tiers) {
  return tiers->start[TYCHE_RARITIES] == 0;
}

// Draws up to `wanted` distinct templates, at most TYCHE_MAX_OFFERED. Returns how many it drew.
uint32_t ty_weighted_draw(TycheReducer *reducer, const Tiers *tiers, int32_t rarity_bonus,
                          uint32_t wanted, uint32_t *drawn);

#endif
