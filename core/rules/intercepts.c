#include "rules/intercepts.h"

#include "queries/interception.h"

typedef struct {
  Interception thing;
  TycheReducer *reducer;
  const Happening *happening;
} Intercepting;

static inline void begin(Intercepting *at, TycheReducer *reducer, const Happening *happening) {
  TycheInterception on = happening->on;
  at->thing.walk = (Walk){reducer->run,
                          AT_INTERCEPTION + on,
                          happening->dealer,
                          happening->about,
                          on == TYCHE_ON_KEYWORD ? happening->subject : 0,
                          on == TYCHE_ON_DEATH};
  at->thing.amount = happening->amount;
  at->thing.count = 0;
  at->reducer = reducer;
  at->happening = happening;
}

static inline bool is_running(const TycheReducer *reducer, const TychePower *intercept) {
  if (!intercept->effect.count) return false;
  for (const Frame *frame = reducer->frame; frame; frame = frame->outer) {
    if (frame->cause.power == intercept) return true;
  }
  return false;
}

TY_APART static bool passes_filters(const Intercepting *at, const IndexedPower *power) {
  const Happening *happening = at->happening;
  Occasion occasion = {.event = happening->on == TYCHE_ON_EMITTED ? happening->subject : 0,
                       .resource = happening->on == TYCHE_ON_GAIN ? happening->subject : 0,
                       .applied = at->thing.walk.applied,
                       .by_effect = at->reducer->frame->cause.by_effect,
                       .source = ty_source(at->reducer)};
  return ty_passes_filters(&at->thing.walk, &power->filters, &occasion);
}

static inline bool matches(const Intercepting *at, Match match) {
  TycheReducer *reducer = at->reducer;
  ty_charge_readers(reducer, 1);
  if (reducer->now.halted || is_running(reducer, match.power->power)) return false;
  if (match.power->filtered && !passes_filters(at, match.power)) return false;
  ty_observe(reducer, match.power, match.holder);
  return ty_match_holds(&at->thing, match);
}

static bool list_match(Walk *walk, const IndexedPower *power, TycheCard holder) {
  Intercepting *at = (Intercepting *)walk;
  Match match = {power, holder};
  if (!matches(at, match)) return !at->reducer->now.halted;
  if (at->thing.count == TYCHE_MAX_INTERCEPTS) {
    ty_fail_limit(at->reducer, TYCHE_FAILED_INTERCEPTS);
    return false;
  }
  at->thing.matches[at->thing.count++] = match;
  return true;
}

// Returns whether the thing is still to happen.
TY_INLINE bool run_effect(const Intercepting *at, Match match, int64_t amount) {
  Scope scope = ty_power_scope(&at->thing.walk, match.holder);
  Frame frame;
  ty_begin_frame(&frame, ty_power_cause(match.power, match.holder), scope.self, scope.target);
  frame.scope.dealer = scope.dealer;
  frame.scope.event_value = at->thing.amount;
  frame.scope.event_amount = amount;
  ty_run_alone(at->reducer, &frame, &match.power->power->effect);
  return !frame.cancelled && !at->reducer->now.halted;
}

TY_INLINE int64_t work_out(Intercepting *at) {
  ty_walk_powers(&at->thing.walk, list_match);
  if (at->reducer->now.halted) return CANCELLED;
  return at->thing.count ? ty_intercepted_amount(&at->thing) : at->thing.amount;
}

TY_APART int64_t ty_run_intercepts(TycheReducer *reducer, const Happening *happening) {
  Intercepting at;
  begin(&at, reducer, happening);
  int64_t amount = work_out(&at);
  // A shield that works once is not spent on what has already come to nothing.
  bool nullified = !amount && (happening->amount || happening->was_positive);
  for (uint32_t i = 0; i < at.thing.count && amount != CANCELLED; i++) {
    Match match = at.thing.matches[i];
    if (!match.power->power->effect.count || (nullified && match.power->can_cancel)) continue;
    if (!run_effect(&at, match, amount)) return CANCELLED;
  }
  return amount;
}

int64_t ty_foretell_intercepts(TycheReducer *reducer, const Happening *happening) {
  Intercepting at;
  begin(&at, reducer, happening);
  return ty_saturate(work_out(&at));
}

static bool try_against_death(Walk *walk, const IndexedPower *power, TycheCard holder) {
  const Intercepting *at = (Intercepting *)walk;
  Match match = {power, holder};
  if (matches(at, match)) run_effect(at, match, 0);
  return !at->reducer->now.halted && !walk->run->state.resources[TYCHE_HP];
}

void ty_intercept_death(TycheReducer *reducer) {
  Happening death = {TYCHE_ON_DEATH, .about = ty_source(reducer)};
  Intercepting at;
  begin(&at, reducer, &death);
  ty_walk_powers(&at.thing.walk, try_against_death);
}
