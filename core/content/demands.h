// What can be known about a list of effects before it runs: what it needs, and what it will ask.

#ifndef TYCHE_DEMANDS_H
#define TYCHE_DEMANDS_H

#include "base/numbers.h"
#include "definitions/definitions.h"

// What the rows must offer for some effects to be playable. One summary of them is tested against
// these. It never offers NEED_SEARCH, which sends the card to the full search of ways.c, nor
// NEED_CHECK, which is for what a template says beside its effect.
enum { NEED_TARGET = 1, NEED_OTHER_CARD = 2, NEED_HAZARD = 4, NEED_SEARCH = 8, NEED_CHECK = 16 };

typedef struct {
  uint8_t needs;
  uint8_t decisions; // the most on any path, counted up to one past the limit
} Demands;

static inline const EffectKind *ty_kind_of(const TycheEffect *effect) {
  return &ty_effect_kinds[effect->kind];
}

// The `option` that a branch is, or NULL.
static inline const TycheEffect *ty_option(TycheEffects branch) {
  return branch.count && branch.items->kind == TYCHE_FX_OPTION ? branch.items : NULL;
}

static inline bool ty_is_early_choice(const TycheEffect *choice) {
  for (uint32_t i = 0; i < choice->fork.branches.count; i++) {
    if (ty_option(choice->fork.branches.items[i])) return false;
  }
  return !choice->select.ask;
}

static inline bool ty_is_early_pick(const TycheEffect *effect) {
  const TycheSelector *select = &effect->select;
  const EffectKind *kind = ty_kind_of(effect);
  if (select->pick != TYCHE_PICK_PLAYER || !(kind->traits & SIMPLE)) return false;
  uintptr_t late =
      (uintptr_t)select->count.formula | (uintptr_t)select->top | (uintptr_t)select->where;
  return !(late | select->only | select->ask) && select->from == kind->from &&
         select->among != TYCHE_AMONG_ITEMS;
}

// Whether this `choose` or selection is decided before the play, if it stands where that can be.
static inline bool ty_is_decided_early(const TycheEffect *effect) {
  return effect->kind == TYCHE_FX_CHOOSE ? ty_is_early_choice(effect) : ty_is_early_pick(effect);
}

// Whether the effect, in a played card, acts on the play's target.
static inline bool ty_takes_target(const TycheEffect *effect) {
  TychePicker pick = effect->select.pick;
  return pick == TYCHE_PICK_TARGET || pick >= TYCHE_PICK_VICTIM ||
         (effect->kind == TYCHE_FX_SCRIPT && effect->script.target);
}

// The keyword that the target must have, because the effect would do nothing without it; or 0.
static inline uint32_t ty_target_keyword(const TycheEffect *effect) {
  bool hits = effect->kind == TYCHE_FX_DEAL_PROGRESS || effect->kind == TYCHE_FX_HIT;
  if (!hits || !effect->hit.bonus) return 0;
  return effect->hit.amount.number || effect->hit.amount.formula ? 0 : effect->hit.bonus->keyword;
}

// NEED_TARGET if any arm or branch takes the target, and NEED_SEARCH if that needs a keyword.
// Inside an `each`, the target is another card.
uint8_t ty_target_needs(TycheEffects effects);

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

// An item is not among the cards in hand, so it needs one other card where a card needs two.
static inline Demands ty_item_demands(Demands demands) {
  if (demands.needs & NEED_OTHER_CARD) demands.needs |= NEED_SEARCH;
  return demands;
}

#endif
