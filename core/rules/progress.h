// Dealing progress, and clearing hazards.

#ifndef TYCHE_RULES_PROGRESS_H
#define TYCHE_RULES_PROGRESS_H

#include "rules/memory.h"

// What an effect would deal, before any intercept.
typedef struct {
  int32_t plain, with_bonus;
  uint32_t keyword;
} Blow;

static inline Blow ty_blow(const TycheRun *run, const Scope *scope, const TycheEffect *effect) {
  int32_t amount = ty_amount(run, scope, &effect->amount);
  if (!effect->bonus.keyword) return (Blow){amount, 0, 0};
  int64_t bonus = (int64_t)ty_amount(run, scope, &effect->bonus.amount) +
                  run->setup->modifiers.keyword_damage_bonus;
  return (Blow){amount, ty_saturate(amount + bonus), effect->bonus.keyword};
}

static inline int32_t ty_blow_against(const TycheRun *run, Blow blow, TycheCard hazard) {
  return blow.keyword && ty_marked_keyword(run, hazard, blow.keyword) ? blow.with_bonus
                                                                      : blow.plain;
}

void ty_deal_progress(TycheReducer *reducer, Frame *frame, const TycheEffect *effect);
void ty_deal_progress_all(TycheReducer *reducer, Frame *frame, const TycheEffect *effect);

// Clears the first hazard whose cost has come down to its progress. Returns whether there was one.
bool ty_clear_full_hazard(TycheReducer *reducer);

#endif
