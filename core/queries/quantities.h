// Quantities, amounts and conditions: how content reads the state.

#ifndef TYCHE_QUANTITIES_H
#define TYCHE_QUANTITIES_H

#include "state/places.h"

// What a quantity can read besides the state. A card has id 0 when there is none.
typedef struct {
  TycheCard self, target;
  int32_t event_amount, event_value;
  int32_t selected, cleared, spent;
  bool in_modifier; // which cannot see what modifiers do
} Scope;

int32_t ty_quantity(const TycheRun *run, const Scope *scope, TycheQuantity quantity);
bool ty_test(const TycheRun *run, const Scope *scope, const TycheCondition *condition);

// An amount that is not an integer, before it is held at 0.
int32_t ty_scaled(const TycheRun *run, const Scope *scope, const TycheAmount *amount);

static inline int32_t ty_amount(const TycheRun *run, const Scope *scope,
                                const TycheAmount *amount) {
  return ty_is_literal(amount) ? amount->base : ty_saturate(ty_scaled(run, scope, amount));
}

static inline int32_t ty_signed_amount(const TycheRun *run, const Scope *scope,
                                       const TycheAmount *amount) {
  return ty_is_literal(amount) ? amount->base : ty_scaled(run, scope, amount);
}

// For a field that is an integer unless it is given as an amount.
static inline int32_t ty_amount_or(const TycheRun *run, const Scope *scope,
                                   const TycheAmount *amount, int32_t integer) {
  return amount ? ty_amount(run, scope, amount) : integer;
}

static inline bool ty_holds(const TycheRun *run, const Scope *scope,
                            const TycheCondition *condition) {
  return !condition || ty_test(run, scope, condition);
}

#endif
