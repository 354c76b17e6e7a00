#include "traits.h"

static uint8_t selection_needs(const TycheEffect *effect) {
  if (effect->min == 0) return 0;
  if (effect->min > 1 || effect->with) return NEED_SEARCH;
  switch (effect->kind) {
  case TYCHE_FX_DISCARD: return NEED_OTHER_CARD;
  case TYCHE_FX_REPEL: return NEED_HAZARD;
  case TYCHE_FX_DESTROY:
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

static Demands effect_demands(const TycheEffect *effect) {
  if (ty_takes_target(effect)) {
    return (Demands){ty_target_keyword(effect) ? NEED_SEARCH : NEED_TARGET, 0};
  }
  if (ty_is_player_pick(effect)) return (Demands){selection_needs(effect), 1};
  if (effect->kind == TYCHE_FX_CHOOSE) return choice_demands(effect->branches);
  if (effect->kind == TYCHE_FX_WHEN) {
    return ty_join_demands(ty_demands(effect->effect), ty_demands(effect->otherwise));
  }
  return (Demands){0};
}

Demands ty_demands(TycheEffects effects) {
  Demands all = {0};
  for (uint32_t i = 0; i < effects.count; i++) {
    all = ty_join_demands(all, effect_demands(&effects.items[i]));
  }
  return all;
}

void ty_visit_effects(TycheEffects effects, EffectVisitor *visit, void *data) {
  for (uint32_t i = 0; i < effects.count; i++) {
    const TycheEffect *effect = &effects.items[i];
    visit(data, effect);
    ty_visit_effects(effect->effect, visit, data);
    ty_visit_effects(effect->otherwise, visit, data);
    for (uint32_t branch = 0; branch < effect->branches.count; branch++) {
      ty_visit_effects(effect->branches.items[branch], visit, data);
    }
  }
}

void ty_visit_template(const TycheTemplate *template, EffectVisitor *visit, void *data) {
  ty_visit_effects(template->effect, visit, data);
  ty_visit_effects(template->on_draw, visit, data);
  ty_visit_effects(template->on_end_of_turn, visit, data);
  ty_visit_effects(template->on_partial_clear, visit, data);
  ty_visit_effects(template->on_cleared, visit, data);
  ty_visit_effects(template->on_discarded, visit, data);
}

void ty_visit_triggers(TycheTriggers triggers, EffectVisitor *visit, void *data) {
  for (uint32_t i = 0; i < triggers.count; i++) {
    ty_visit_effects(triggers.items[i].effect, visit, data);
  }
}

void ty_visit_modifiers(TycheCardModifiers modifiers, EffectVisitor *visit, void *data) {
  for (uint32_t i = 0; i < modifiers.count; i++) {
    ty_visit_effects(modifiers.items[i].prepend, visit, data);
    ty_visit_effects(modifiers.items[i].replace, visit, data);
    ty_visit_effects(modifiers.items[i].append, visit, data);
  }
}

void ty_find_hope(void *found, const TycheEffect *effect) {
  bool gains_counter = effect->kind == TYCHE_FX_GAIN && effect->resource >= TYCHE_FIRST_COUNTER;
  *(bool *)found |= gains_counter || effect->kind == TYCHE_FX_ADD_CARD ||
                    effect->kind == TYCHE_FX_OFFER_BOON || effect->kind == TYCHE_FX_SURVIVE ||
                    effect->kind == TYCHE_FX_SCRIPT;
}
