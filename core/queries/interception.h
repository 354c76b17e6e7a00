// The arithmetic of intercepts, which is the same for what happens and for what is only shown.

#ifndef TYCHE_INTERCEPTION_H
#define TYCHE_INTERCEPTION_H

#include "queries/active.h"

typedef struct {
  const IndexedPower *power;
  TycheCard holder;
} Match;

// Too large to initialise as a whole, and mostly unused.
typedef struct {
  Walk walk;
  int64_t amount; // the original
  uint32_t count;
  Match matches[TYCHE_MAX_INTERCEPTS];
} Interception;

static inline Scope ty_interception_scope(const Interception *thing, TycheCard holder) {
  Scope scope = ty_power_scope(&thing->walk, holder);
  scope.event_amount = scope.event_value = thing->amount;
  return scope;
}

static inline bool ty_match_holds(const Interception *thing, Match match) {
  if (!match.power->filters.condition) return true;
  Scope scope = ty_interception_scope(thing, match.holder);
  return ty_test(thing->walk.run, &scope, match.power->filters.condition);
}

// The amount after every `add`, then every `percent`, then every `at_most` of the matches.
int64_t ty_intercepted_amount(const Interception *thing);

// What something costs after the `price` intercepts. `command` is 0 for an offer.
int64_t ty_intercepted_price(const TycheRun *run, int64_t price, uint32_t currency, TycheCard card,
                             uint32_t command);

#endif
