// The weighted draw.

#ifndef TYCHE_RULES_RARITY_H
#define TYCHE_RULES_RARITY_H

#include "rules/reducer.h"

// Those of the templates that may be drawn: `where`, which may be NULL, holds with each as the
// frame's target, and the player owns none that is unique. They are valid until the next call.
const Tiers *ty_eligible(TycheReducer *reducer, const Tiers *tiers, const Frame *frame,
                         const TycheCondition *where);

// Takes a unique template that the player now owns off the pending boons from number `first` on,
// and ends those that had nothing else.
void ty_withdraw_unique(TycheReducer *reducer, uint32_t template, uint32_t first);

// Draws up to `wanted` distinct templates, at most TYCHE_MAX_CARDS. Returns how many it drew.
uint32_t ty_weighted_draw(TycheReducer *reducer, const Tiers *tiers, uint32_t wanted,
                          uint32_t *drawn);

#endif
