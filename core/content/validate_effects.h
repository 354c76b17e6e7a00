// The part of validation that is about effects, amounts and conditions.

#ifndef TYCHE_VALIDATE_EFFECTS_H
#define TYCHE_VALIDATE_EFFECTS_H

#include "content/validate.h"

typedef struct {
  const TycheDefinitions *definitions;
  const char *owner; // the definition being checked, or the one at fault
  const char *fault;
  bool may_cancel; // in the effect of an intercept that has an amount
} Check;

// Returns whether all is still well.
static inline bool ty_require(Check *check, bool holds, const char *fault) {
  if (!holds && !check->fault) check->fault = fault;
  return !check->fault;
}

void ty_check_ids(Check *check, uint32_t template, uint32_t keyword, uint32_t resource);
void ty_check_offer(Check *check, int32_t offered_count, int32_t choose_count);

// An amount or a condition may be NULL.
void ty_check_amount(Check *check, const TycheAmount *amount, unsigned depth);
void ty_check_condition(Check *check, const TycheCondition *condition, unsigned depth);

// The second is for a card's effect and what modifiers add to it.
void ty_check_effects(Check *check, TycheEffects effects);
void ty_check_played_effects(Check *check, TycheEffects effects);

#endif
