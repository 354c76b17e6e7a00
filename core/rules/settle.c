#include "rules/settle.h"

#include "rules/effects.h"
#include "rules/progress.h"

typedef struct {
  Walk walk;
  TycheReducer *reducer;
  const TycheEvent *event;
} Settling;

TY_APART static bool passes_filters(const Settling *settling, const Power *power) {
  const TycheEvent *event = settling->event;
  bool of_keyword = event->type == TYCHE_KEYWORD_APPLIED || event->type == TYCHE_KEYWORD_REMOVED;
  Occasion occasion = {.resource = event->type == TYCHE_RESOURCE_CHANGED ? event->subject : 0,
                       .applied = of_keyword ? event->subject : 0,
                       .by_effect = event->by_effect};
  return ty_passes_filters(&settling->walk, power, &occasion);
}

TY_INLINE bool try_trigger(Walk *walk, const Power *power, TycheCard holder) {
  const Settling *settling = (Settling *)walk;
  TycheReducer *reducer = settling->reducer;
  const TycheEvent *event = settling->event;
  ty_charge_readers(reducer, 1);
  if (reducer->now.halted) return false;
  walk->about = event->card; // an answer may have changed it
  if (power->filtered && !passes_filters(settling, power)) return true;
  ty_observe(reducer, power, holder);
  Scope scope = ty_power_scope(walk, holder);
  Frame frame;
  ty_begin_frame(&frame, (TycheCause){holder, power->trigger, NULL}, scope.self, scope.target);
  frame.event = event;
  frame.scope.event_amount = event->amount;
  if (event->type == TYCHE_RESOURCE_CHANGED || event->type == TYCHE_PROGRESS_DEALT) {
    frame.scope.event_value = event->value;
  }
  if (ty_holds(walk->run, &frame.scope, power->condition)) {
    ty_run_alone(reducer, &frame, &power->trigger->effect);
  }
  return true;
}

TY_INLINE void settle_event(TycheReducer *reducer, TycheEvent *event) {
  const TycheRun *run = reducer->run;
  reducer->unsettled = event;
  if (reducer->now.hook_mask >> event->type & 1) {
    const TycheEffects *hook = &ty_printed(run, event->card)->on_draw;
    if (hook->count && ty_place_in_hand(run, event->card.id) != NOWHERE) {
      ty_run_as_hook(reducer, event->card, hook);
    }
  }
  if (!(run->summary.moments >> event->type & 1)) return;
  if (run->summary.standing >> event->type & 1) ty_charge(reducer, run->state.counter_count);
  Settling settling = {{run, event->type, event->card, 0, true}, reducer, event};
  ty_walk_powers(&settling.walk, try_trigger);
}

TY_APART void ty_settle_from(TycheReducer *reducer, TycheEvent *event) {
  uint64_t awaited = ty_awaited(reducer);
  for (;;) {
    while ((event = ty_next_awaited(reducer, event, awaited)) < reducer->event_end) {
      if (reducer->now.halted) return;
      settle_event(reducer, event++);
      awaited = ty_awaited(reducer);
    }
    if (!(awaited & ty_bit(AT_HAZARD))) return;
    ty_check_event_limit(reducer);
    if (reducer->now.halted || !ty_clear_full_hazard(reducer)) return;
    awaited = ty_awaited(reducer);
  }
}
