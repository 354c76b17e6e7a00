#include "definitions/effects.h"

#define AMONG(constant) .among = TYCHE_AMONG_##constant
#define EMITS(constant) .has_event = true, .event = TYCHE_##constant
#define PLAIN(constant, word) {.name = #word},
#define SELECTION(constant, word, handler, requirement, flags, ...) \
  {.name = #word, .selects = true, .requires = (requirement), .traits = (flags), __VA_ARGS__},
const EffectKind ty_effect_kinds[TYCHE_EFFECT_KINDS] = {TYCHE_EFFECTS(PLAIN, SELECTION)};

TycheEffect ty_new_effect(TycheEffectKind kind) {
  const EffectKind *line = &ty_effect_kinds[kind];
  return (TycheEffect){
      .kind = kind,
      .select = {line->pick, line->among, line->from, .min = 1, .count = {.number = 1}},
      .cards = {.to = line->to},
  };
}

uint32_t ty_nested_count(const TycheEffect *effect) {
  switch (effect->kind) {
  case TYCHE_FX_CHOOSE:
  case TYCHE_FX_RANDOM: return effect->fork.branches.count;
  case TYCHE_FX_WHEN: return 2;
  case TYCHE_FX_OPTION:
  case TYCHE_FX_LOOP:
  case TYCHE_FX_EACH: return 1;
  default: return 0;
  }
}

TycheEffects ty_nested(const TycheEffect *effect, uint32_t index) {
  bool forks = effect->kind == TYCHE_FX_CHOOSE || effect->kind == TYCHE_FX_RANDOM;
  if (forks) return effect->fork.branches.items[index];
  return index ? effect->body.otherwise : effect->body.effect;
}

bool ty_any_effect(TycheEffects effects, bool (*test)(const void *data, const TycheEffect *effect),
                   const void *data) {
  for (uint32_t i = 0; i < effects.count; i++) {
    const TycheEffect *effect = &effects.items[i];
    if (test(data, effect)) return true;
    for (uint32_t list = 0; list < ty_nested_count(effect); list++) {
      if (ty_any_effect(ty_nested(effect, list), test, data)) return true;
    }
  }
  return false;
}
