// Intercepts: changing something that is about to happen.

#ifndef TYCHE_RULES_INTERCEPTS_H
#define TYCHE_RULES_INTERCEPTS_H

#include "rules/effects.h"

// In place of an amount: the thing does not happen, or the action has stopped.
enum { CANCELLED = -1 };

static inline bool ty_is_intercepted(const TycheRun *run, TycheInterception on) {
  return run->summary.moments >> (AT_INTERCEPTION + on) & 1;
}

// Both return the new amount, but only the first runs the intercepts' effects. `subject` is the
// resource that is gained, or the keyword that is applied.
int32_t ty_run_intercepts(TycheReducer *reducer, TycheInterception on, TycheCard about,
                          uint32_t subject, int32_t amount);
int32_t ty_foretell_intercepts(TycheReducer *reducer, TycheInterception on, TycheCard about,
                               uint32_t subject, int32_t amount);

// For all that does not happen at 0.
static inline int32_t ty_intercept(TycheReducer *reducer, TycheInterception on, TycheCard about,
                                   uint32_t subject, int32_t amount) {
  if (!ty_is_intercepted(reducer->run, on) || !amount) return amount;
  return (int32_t)ty_max(0, ty_run_intercepts(reducer, on, about, subject, amount));
}

// The same for what is about its source.
static inline int32_t ty_intercept_source(TycheReducer *reducer, TycheInterception on,
                                          uint32_t subject, int32_t amount) {
  if (!ty_is_intercepted(reducer->run, on)) return amount;
  return ty_intercept(reducer, on, ty_source(reducer), subject, amount);
}

// Runs each `death` intercept in turn, for as long as HP is 0.
void ty_intercept_death(TycheReducer *reducer);

#endif
