// The weighted draw.

#ifndef TYCHE_RULES_RARITY_H
#define TYCHE_RULES_RARITY_H

#include "rules/memory.h"

// Draws up to `wanted` distinct templates, at most TYCHE_MAX_OFFERED. Returns how many it drew.
uint32_t ty_weighted_draw(TycheReducer *reducer, const Tiers *tiers, uint32_t wanted,
                          uint32_t *drawn);

#endif
