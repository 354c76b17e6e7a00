// Quantities, amounts and conditions: how content reads the state.

#ifndef TYCHE_QUANTITIES_H
#define TYCHE_QUANTITIES_H

#include "run.h"

typedef struct {
  TycheCard self;          // id 0 when there is none
  const TycheEvent *event; // in a trigger
  bool unmodified;         // in a card modifier's test, which cannot see what modifiers add
} Scope;

int32_t ty_quantity(const TycheRun *run, const Scope *scope, TycheQuantity quantity);
bool ty_test(const TycheRun *run, const Scope *scope, const TycheCondition *condition);

static inline int32_t ty_amount(const TycheRun *run, const Scope *scope,
                                const TycheAmount *amount) {
  if (!amount->per.kind) return amount->base;
  return ty_saturate(amount->base + (int64_t)amount->each * ty_quantity(run, scope, amount->per));
}

static inline bool ty_holds(const TycheRun *run, const Scope *scope,
                            const TycheCondition *condition) {
  return !condition || ty_test(run, scope, condition);
}

#endif
