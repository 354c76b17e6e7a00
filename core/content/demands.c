#include "content/demands.h"

static uint8_t selection_needs(const TycheEffect *effect) {
  const TycheSelector *select = &effect->select;
  Requirement requires = ty_kind_of(effect)->requires;
  if (select->min == 0) return 0;
  bool takes_any = requires == ANY_CARD || requires == TAKES_KEYWORD;
  if (select->min > 1 || select->with || select->from || !takes_any) return NEED_SEARCH;
  if (select->among == TYCHE_AMONG_CARDS) return NEED_OTHER_CARD;
  return select->among == TYCHE_AMONG_HAZARDS ? NEED_HAZARD : NEED_SEARCH;
}

// A choice needs nothing if one branch is free, and what all its branches need if they agree.
static Demands choice_demands(TycheBranches branches) {
  Demands most = {0};
  bool one_is_free = false;
  for (uint32_t i = 0; i < branches.count; i++) {
    Demands branch = ty_demands(branches.items[i]);
    one_is_free |= branch.needs == 0;
    most.needs = i == 0 || branch.needs == most.needs ? branch.needs : NEED_SEARCH;
    if (branch.decisions > most.decisions) most.decisions = branch.decisions;
  }
  if (one_is_free) most.needs = 0;
  return ty_join_demands(most, (Demands){0, 1});
}

uint8_t ty_target_needs(TycheEffects effects) {
  uint8_t needs = 0;
  for (uint32_t i = 0; i < effects.count; i++) {
    const TycheEffect *effect = &effects.items[i];
    if (ty_takes_target(effect)) needs |= ty_target_keyword(effect) ? NEED_SEARCH : NEED_TARGET;
    for (uint32_t n = 0; effect->kind != TYCHE_FX_EACH && n < ty_nested_count(effect); n++) {
      needs |= ty_target_needs(ty_nested(effect, n));
    }
  }
  return needs;
}

// Of what is decided only once the play has begun, legality cares just for the target.
static Demands effect_demands(const TycheEffect *effect) {
  if (!ty_is_decided_early(effect)) return (Demands){ty_target_needs((TycheEffects){effect, 1}), 0};
  if (effect->kind == TYCHE_FX_CHOOSE) return choice_demands(effect->fork.branches);
  return (Demands){selection_needs(effect), 1};
}

Demands ty_demands(TycheEffects effects) {
  Demands all = {0};
  for (uint32_t i = 0; i < effects.count; i++) {
    all = ty_join_demands(all, effect_demands(&effects.items[i]));
  }
  return all;
}
