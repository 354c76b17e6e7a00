// Intercepts: changing something that is about to happen.

#ifndef TYCHE_RULES_INTERCEPTS_H
#define TYCHE_RULES_INTERCEPTS_H

#include "rules/effects.h"

// In place of an amount: the thing does not happen, or the action has stopped.
enum { CANCELLED = -1 };

typedef struct {
  TycheInterception on;
  uint32_t subject; // the resource that is gained, the keyword that is applied, or the mod's event
  TycheCard about;
  int64_t amount;
  uint32_t dealer;   // the id of the card that deals it, if it is an attack
  bool was_positive; // before the intercepts of an earlier step
} Happening;

static inline bool ty_is_intercepted(const TycheRun *run, TycheInterception on) {
  return run->summary.moments >> (AT_INTERCEPTION + on) & 1;
}

// A closer look, for one that is.
TY_INLINE bool ty_may_intercept(const TycheRun *run, TycheInterception on, uint32_t about,
                                uint32_t dealer) {
  return ty_moments_for(run, about, dealer) >> (AT_INTERCEPTION + on) & 1;
}

// Both return the new amount, but only the first runs the intercepts' effects.
int64_t ty_run_intercepts(TycheReducer *reducer, const Happening *happening);
int64_t ty_foretell_intercepts(TycheReducer *reducer, const Happening *happening);

// For all that does not happen at 0.
static inline int64_t ty_intercept(TycheReducer *reducer, TycheInterception on, TycheCard about,
                                   uint32_t subject, int64_t amount) {
  if (!ty_is_intercepted(reducer->run, on) || !amount ||
      !ty_may_intercept(reducer->run, on, about.id, 0))
    return amount;
  return ty_max(0, ty_run_intercepts(reducer, &(Happening){on, subject, about, .amount = amount}));
}

// The same for what is about its source.
static inline int64_t ty_intercept_source(TycheReducer *reducer, TycheInterception on,
                                          uint32_t subject, int64_t amount) {
  if (!ty_is_intercepted(reducer->run, on)) return amount;
  return ty_intercept(reducer, on, ty_source(reducer), subject, amount);
}

// Runs each `death` intercept in turn, for as long as HP is 0.
void ty_intercept_death(TycheReducer *reducer);

#endif
