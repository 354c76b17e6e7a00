// What can be known about a list of effects before it runs.

#ifndef TYCHE_TRAITS_H
#define TYCHE_TRAITS_H

#include "base/numbers.h"
#include "tyche.h"

// What the hand must offer for some effects to be playable. One summary of the hand is tested
// against these. It never offers NEED_SEARCH, which sends the card to the full search of ways.c,
// nor NEED_CHECK, which is for what a template says beside its effect.
enum { NEED_TARGET = 1, NEED_OTHER_CARD = 2, NEED_HAZARD = 4, NEED_SEARCH = 8, NEED_CHECK = 16 };

typedef struct {
  uint8_t needs;
  uint8_t decisions; // the most on any path, counted up to one past the limit
} Demands;

static inline bool ty_is_selection(TycheEffectKind kind) {
#define NOTHING(...)
#define ITS_BIT(constant, ...) | UINT64_C(1) << TYCHE_FX_##constant
  return (0 TYCHE_EFFECTS(NOTHING, ITS_BIT, , , )) >> kind & 1;
#undef ITS_BIT
#undef NOTHING
}

// The selections that act on the hand or the discard pile, as a play's `picks` can.
static inline bool ty_is_simple_selection(TycheEffectKind kind) {
#define ITS_BIT(constant, ...) | UINT64_C(1) << TYCHE_FX_##constant
  return (0 TYCHE_SELECTIONS(ITS_BIT, , , )) >> kind & 1;
#undef ITS_BIT
}

// The `option` that a branch is, or NULL.
static inline const TycheEffect *ty_option(TycheEffects branch) {
  return branch.count && branch.items->kind == TYCHE_FX_OPTION ? branch.items : NULL;
}

static inline bool ty_is_early_choice(const TycheEffect *choice) {
  for (uint32_t i = 0; i < choice->branches.count; i++) {
    if (ty_option(choice->branches.items[i])) return false;
  }
  return !choice->ask;
}

_Static_assert(TYCHE_PICK_PLAYER == 0, "ty_is_early_pick tests it with the other zeroes");

static inline bool ty_is_early_pick(const TycheEffect *effect) {
  uintptr_t late =
      (uintptr_t)effect->scaled_count | (uintptr_t)effect->top | (uintptr_t)effect->where;
  return ty_is_simple_selection(effect->kind) &&
         !(late | effect->pick | effect->from | effect->only | effect->ask) &&
         effect->among != TYCHE_AMONG_ITEMS;
}

static inline bool ty_takes_target(const TycheEffect *effect) {
  return effect->kind == TYCHE_FX_DEAL_PROGRESS || effect->pick == TYCHE_PICK_TARGET ||
         (effect->kind == TYCHE_FX_SCRIPT && effect->target);
}

// Whether any arm or branch takes the target. Inside an `each`, the target is another card.
bool ty_may_take_target(TycheEffects effects);

static inline bool ty_is_literal(const TycheAmount *amount) {
  return !((uintptr_t)amount->per.kind | (uintptr_t)amount->scaled_base | (uintptr_t)amount->max);
}

// The keyword that the target must have, because the effect would do nothing without it; or 0.
static inline uint32_t ty_target_keyword(const TycheEffect *effect) {
  bool literal_zero = effect->amount.base == 0 && ty_is_literal(&effect->amount);
  return effect->kind == TYCHE_FX_DEAL_PROGRESS && literal_zero ? effect->bonus.keyword : 0;
}

// The demands of one effect after another. Two sets that draw on the same cards need the search.
static inline Demands ty_join_demands(Demands a, Demands b) {
  unsigned decisions = a.decisions + b.decisions;
  unsigned needs = a.needs | b.needs;
  if (a.needs & b.needs & (NEED_OTHER_CARD | NEED_HAZARD)) needs |= NEED_SEARCH;
  if (decisions > TYCHE_MAX_DECISIONS)
    return (Demands){(uint8_t)(needs | NEED_SEARCH), TYCHE_MAX_DECISIONS + 1};
  return (Demands){(uint8_t)needs, (uint8_t)decisions};
}

Demands ty_demands(TycheEffects effects);

#endif
