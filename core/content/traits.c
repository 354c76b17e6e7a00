#include "content/traits.h"

#include "content/zones.h"

static uint8_t selection_needs(const TycheEffect *effect) {
  if (effect->min == 0) return 0;
  if (effect->min > 1 || effect->with) return NEED_SEARCH;
  switch (effect->kind) {
  case TYCHE_FX_DISCARD: return NEED_OTHER_CARD;
  case TYCHE_FX_REPEL: return NEED_HAZARD;
  case TYCHE_FX_APPLY_KEYWORD:
    if (effect->among == TYCHE_AMONG_HAND) return NEED_SEARCH;
    return effect->among == TYCHE_AMONG_CARDS ? NEED_OTHER_CARD : NEED_HAZARD;
  default: return NEED_SEARCH;
  }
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

// Of what is decided only once the play has begun, legality cares just for the target.
static uint8_t target_needs(const TycheEffect *effect);

static uint8_t list_target_needs(TycheEffects effects) {
  uint8_t needs = 0;
  for (uint32_t i = 0; i < effects.count; i++) needs |= target_needs(&effects.items[i]);
  return needs;
}

static uint8_t target_needs(const TycheEffect *effect) {
  if (ty_takes_target(effect)) return ty_target_keyword(effect) ? NEED_SEARCH : NEED_TARGET;
  if (effect->kind == TYCHE_FX_EACH) return 0;
  uint8_t needs = list_target_needs(effect->effect) | list_target_needs(effect->otherwise);
  for (uint32_t i = 0; i < effect->branches.count; i++) {
    needs |= list_target_needs(effect->branches.items[i]);
  }
  return needs;
}

bool ty_may_take_target(TycheEffects effects) {
  return list_target_needs(effects) != 0;
}

static Demands effect_demands(const TycheEffect *effect) {
  if (ty_is_early_pick(effect)) return (Demands){selection_needs(effect), 1};
  if (effect->kind == TYCHE_FX_CHOOSE && ty_is_early_choice(effect)) {
    return choice_demands(effect->branches);
  }
  return (Demands){target_needs(effect), 0};
}

Demands ty_demands(TycheEffects effects) {
  Demands all = {0};
  for (uint32_t i = 0; i < effects.count; i++) {
    all = ty_join_demands(all, effect_demands(&effects.items[i]));
  }
  return all;
}

bool tyche_is_selection(TycheEffectKind kind) {
  return kind < TYCHE_EFFECT_KINDS && ty_is_selection(kind);
}

bool tyche_is_decided_early(const TycheEffect *effect) {
  return effect->kind == TYCHE_FX_CHOOSE ? ty_is_early_choice(effect) : ty_is_early_pick(effect);
}

bool tyche_may_go(TycheDestination to, bool hazard) {
  return to < TYCHE_DESTINATIONS && ty_may_go(to, hazard);
}
