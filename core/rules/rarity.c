#include "rules/rarity.h"

#include "base/rng.h"

// Past this the weights would no longer sum to a 32-bit number.
enum { MAX_RARITY_BONUS = 400000000 };

static uint32_t roll_tier(TycheRng *rng, const uint32_t *remaining, int32_t rarity_bonus) {
  static const int64_t base_weights[TYCHE_RARITIES] = {80, 40, 20, 10, 160};
  uint32_t weights[TYCHE_RARITIES];
  uint32_t total = 0;
  for (uint32_t rank = 0; rank < TYCHE_RARITIES; rank++) {
    int64_t weight = base_weights[rank] + rank * ty_min(rarity_bonus, MAX_RARITY_BONUS);
    weights[rank] = remaining[rank] ? (uint32_t)ty_max(1, weight) : 0;
    total += weights[rank];
  }
  uint32_t roll = ty_below(rng, total);
  uint32_t tier = 0;
  while (tier < TYCHE_RARITIES - 1 && roll >= weights[tier]) roll -= weights[tier++];
  return tier;
}

// Finds the template that has `skip` untaken ones before it from `start` on, and adds its index to
// `taken`, which is kept sorted. The pool itself is shared, so nothing can be removed from it.
static uint32_t take_untaken(uint32_t *taken, uint32_t taken_count, uint32_t start, uint32_t skip) {
  uint32_t index = start + skip;
  uint32_t at = 0;
  for (; at < taken_count && taken[at] <= index; at++) index += taken[at] >= start;
  for (uint32_t i = taken_count; i > at; i--) taken[i] = taken[i - 1];
  return taken[at] = index;
}

uint32_t ty_weighted_draw(TycheReducer *reducer, const Tiers *tiers, uint32_t wanted,
                          uint32_t *drawn) {
  TycheRun *run = reducer->run;
  TycheRng *rng = &run->state.rng;
  uint32_t count = (uint32_t)ty_min(wanted, tiers->start[TYCHE_RARITIES]);
  bool hazards = count && run->templates[tiers->templates[0]].printed.hazard;
  int32_t rarity_bonus = hazards ? 0 : run->setup->modifiers.rarity_bonus;
  uint32_t remaining[TYCHE_RARITIES];
  for (uint32_t tier = 0; tier < TYCHE_RARITIES; tier++) {
    remaining[tier] = tiers->start[tier + 1] - tiers->start[tier];
  }
  uint32_t taken[TYCHE_MAX_OFFERED];
  for (uint32_t i = 0; i < count; i++) {
    uint32_t tier = roll_tier(rng, remaining, rarity_bonus);
    uint32_t skip = ty_below(rng, remaining[tier]--);
    drawn[i] = tiers->templates[take_untaken(taken, i, tiers->start[tier], skip)];
    if (run->blind) drawn[i] = ty_unknown_like(run, drawn[i]);
  }
  return count;
}
