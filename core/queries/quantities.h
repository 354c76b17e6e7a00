// Quantities, amounts and conditions: how content reads the state.

#ifndef TYCHE_QUANTITIES_H
#define TYCHE_QUANTITIES_H

#include "state/places.h"

// What a quantity can read besides the state. A card is all zeroes when there is none, and a
// template that is about to be drawn or offered is a card with id 0.
typedef struct {
  TycheCard self, target;
  uint32_t dealer;  // the id of the card that deals the attack at hand
  bool in_modifier; // which cannot see what modifiers do
  bool in_command;  // where `self` is the card that the player pointed at
  int32_t selected, cleared;
  int64_t event_amount, event_value, spent, rolled, emitted, dealt, noted;
} Scope;

static inline uint32_t ty_id_of(const Scope *scope, TycheWho who) {
  if (who == TYCHE_WHO_TARGET) return scope->target.id;
  if (who == TYCHE_WHO_HERO) return TYCHE_HERO_ID;
  return who == TYCHE_WHO_SELF ? scope->self.id : scope->dealer;
}

static inline TycheCard ty_who(const TycheRun *run, const Scope *scope, TycheWho who) {
  if (who == TYCHE_WHO_SELF) return scope->self;
  if (who == TYCHE_WHO_TARGET) return scope->target;
  return who == TYCHE_WHO_HERO ? run->state.hero.card : tyche_find_card(run, scope->dealer);
}

int64_t ty_quantity(const TycheRun *run, const Scope *scope, const TycheQuantity *quantity);
bool ty_test(const TycheRun *run, const Scope *scope, const TycheCondition *condition);

// What a formula comes to, before it is held at 0.
int64_t ty_work_out(const TycheRun *run, const Scope *scope, const TycheFormula *formula);

static inline int64_t ty_amount(const TycheRun *run, const Scope *scope,
                                const TycheAmount *amount) {
  return amount->formula ? ty_max(0, ty_work_out(run, scope, amount->formula)) : amount->number;
}

static inline int64_t ty_signed_amount(const TycheRun *run, const Scope *scope,
                                       const TycheAmount *amount) {
  return amount->formula ? ty_work_out(run, scope, amount->formula) : amount->number;
}

// For an amount that may be left out.
static inline int64_t ty_amount_or(const TycheRun *run, const Scope *scope,
                                   const TycheAmount *amount, int64_t otherwise) {
  return amount ? ty_amount(run, scope, amount) : otherwise;
}

static inline bool ty_holds(const TycheRun *run, const Scope *scope,
                            const TycheCondition *condition) {
  return !condition || ty_test(run, scope, condition);
}

// The same for a condition that is about no card.
static inline bool ty_holds_now(const TycheRun *run, const TycheCondition *condition) {
  static const Scope nothing;
  return ty_holds(run, &nothing, condition);
}

#endif
