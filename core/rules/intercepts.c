#include "rules/intercepts.h"

typedef struct {
  const TycheIntercept *intercept;
  TycheCard holder;
} Match;

typedef struct {
  Walk walk;
  TycheReducer *reducer;
  uint32_t subject;
  int32_t amount; // the original
  uint32_t count;
  Match matches[TYCHE_MAX_INTERCEPTS];
} Interception;

static inline void begin(Interception *thing, TycheReducer *reducer, TycheInterception on,
                         TycheCard about, uint32_t subject, int32_t amount) {
  thing->walk = (Walk){reducer->run, AT_INTERCEPTION + on, about,
                       on == TYCHE_ON_KEYWORD ? subject : 0, on == TYCHE_ON_DEATH};
  thing->reducer = reducer;
  thing->subject = subject;
  thing->amount = amount;
  thing->count = 0;
}

static inline Scope scope_of(const Interception *thing, TycheCard holder) {
  Scope scope = ty_power_scope(&thing->walk, holder);
  scope.event_amount = scope.event_value = thing->amount;
  return scope;
}

static inline bool is_running(const TycheReducer *reducer, const TycheIntercept *intercept) {
  if (!intercept->effect.count) return false;
  for (const Frame *frame = reducer->frame; frame; frame = frame->outer) {
    if (frame->cause.intercept == intercept) return true;
  }
  return false;
}

TY_APART static bool passes_filters(const Interception *thing, const Power *power) {
  const TycheReducer *reducer = thing->reducer;
  bool is_gain = power->intercept->on == TYCHE_ON_GAIN;
  Occasion occasion = {is_gain ? thing->subject : 0, thing->walk.applied, reducer->frame->by_effect,
                       ty_source(reducer)};
  return ty_passes_filters(&thing->walk, power, &occasion);
}

static inline bool matches(const Interception *thing, const Power *power, TycheCard holder) {
  TycheReducer *reducer = thing->reducer;
  ty_charge_readers(reducer, 1);
  if (reducer->now.halted || is_running(reducer, power->intercept)) return false;
  if (power->filtered && !passes_filters(thing, power)) return false;
  ty_observe(reducer, power, holder);
  if (!power->condition) return true;
  Scope scope = scope_of(thing, holder);
  return ty_test(reducer->run, &scope, power->condition);
}

static bool list_match(Walk *walk, const Power *power, TycheCard holder) {
  Interception *thing = (Interception *)walk;
  if (!matches(thing, power, holder)) return !thing->reducer->now.halted;
  if (thing->count == TYCHE_MAX_INTERCEPTS) {
    ty_fail_limit(thing->reducer, TYCHE_FAILED_INTERCEPTS);
    return false;
  }
  thing->matches[thing->count++] = (Match){power->intercept, holder};
  return true;
}

static inline int32_t worth(const Interception *thing, const Match *match,
                            const TycheAmount *amount, bool may_be_negative) {
  if (ty_is_literal(amount)) return amount->base;
  Scope scope = scope_of(thing, match->holder);
  int32_t value = ty_scaled(thing->walk.run, &scope, amount);
  return may_be_negative ? value : ty_saturate(value);
}

TY_INLINE int32_t new_amount(const Interception *thing) {
  const Match *end = thing->matches + thing->count;
  int64_t sum = thing->amount;
  int64_t most = INT32_MAX;
  for (const Match *match = thing->matches; match < end; match++) {
    const TycheIntercept *intercept = match->intercept;
    if (intercept->add) sum += worth(thing, match, intercept->add, true);
    if (intercept->at_most) most = ty_min(most, worth(thing, match, intercept->at_most, false));
  }
  int64_t amount = ty_saturate(sum);
  for (const Match *match = thing->matches; match < end; match++) {
    const TycheAmount *percent = match->intercept->percent;
    if (percent) amount = ty_saturate(amount * worth(thing, match, percent, false) / 100);
  }
  return ty_saturate(ty_min(amount, most));
}

// Returns whether the thing is still to happen.
TY_INLINE bool run_effect(const Interception *thing, Match match, int32_t amount) {
  Scope scope = scope_of(thing, match.holder);
  Frame frame;
  ty_begin_frame(&frame, (TycheCause){match.holder, NULL, match.intercept}, scope.self,
                 scope.target);
  frame.scope.event_value = thing->amount;
  frame.scope.event_amount = amount;
  ty_run_alone(thing->reducer, &frame, &match.intercept->effect);
  return !frame.cancelled && !thing->reducer->now.halted;
}

TY_INLINE int32_t work_out(Interception *thing) {
  ty_walk_powers(&thing->walk, list_match);
  if (thing->reducer->now.halted) return CANCELLED;
  return thing->count ? new_amount(thing) : thing->amount;
}

TY_APART int32_t ty_run_intercepts(TycheReducer *reducer, TycheInterception on, TycheCard about,
                                   uint32_t subject, int32_t amount) {
  Interception thing; // Not initialised as a whole, since most of it is never used.
  begin(&thing, reducer, on, about, subject, amount);
  amount = work_out(&thing);
  for (uint32_t i = 0; i < thing.count && amount != CANCELLED; i++) {
    Match match = thing.matches[i];
    if (match.intercept->effect.count && !run_effect(&thing, match, amount)) return CANCELLED;
  }
  return amount;
}

int32_t ty_foretell_intercepts(TycheReducer *reducer, TycheInterception on, TycheCard about,
                               uint32_t subject, int32_t amount) {
  Interception thing;
  begin(&thing, reducer, on, about, subject, amount);
  return ty_saturate(work_out(&thing));
}

static bool try_against_death(Walk *walk, const Power *power, TycheCard holder) {
  const Interception *thing = (Interception *)walk;
  if (matches(thing, power, holder)) run_effect(thing, (Match){power->intercept, holder}, 0);
  return !thing->reducer->now.halted && !walk->run->state.resources[TYCHE_HP];
}

void ty_intercept_death(TycheReducer *reducer) {
  Interception thing;
  begin(&thing, reducer, TYCHE_ON_DEATH, ty_source(reducer), 0, 0);
  ty_walk_powers(&thing.walk, try_against_death);
}
