#include "rules/settle.h"

#include "rules/effects.h"
#include "rules/hits.h"

typedef struct {
  Walk walk;
  TycheReducer *reducer;
  const TycheEvent *event;
} Settling;

TY_APART static bool passes_filters(const Settling *settling, const IndexedPower *power) {
  const TycheEvent *event = settling->event;
  Occasion occasion = {.by_effect = event->cause.by_effect, .source = event->cause.card};
  switch (event->type) {
  case TYCHE_KEYWORD_APPLIED:
  case TYCHE_KEYWORD_REMOVED:
  case TYCHE_HIT_ABSORBED: occasion.applied = event->subject; break;
  case TYCHE_SCENE_STARTED:
  case TYCHE_SCENE_ENDED: occasion.scene = event->subject; break;
  case TYCHE_RESOURCE_CHANGED: occasion.resource = event->subject; break;
  case TYCHE_COMMAND_USED: occasion.command = event->subject; break;
  case TYCHE_EMITTED: occasion.event = event->subject; break;
  default: break;
  }
  return ty_passes_filters(&settling->walk, &power->filters, &occasion);
}

TY_INLINE bool try_trigger(Walk *walk, const IndexedPower *power, TycheCard holder) {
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
  ty_begin_frame(&frame, ty_power_cause(power, holder), scope.self, scope.target);
  frame.event = event;
  frame.scope.dealer = scope.dealer;
  frame.scope.event_amount = event->amount;
  if (event->type == TYCHE_RESOURCE_CHANGED || event->type == TYCHE_PROGRESS_DEALT ||
      event->type == TYCHE_HAZARD_HEALED) {
    frame.scope.event_value = event->value;
  }
  if (ty_holds(walk->run, &frame.scope, power->filters.condition)) {
    ty_run_alone(reducer, &frame, &power->power->effect);
  }
  return true;
}

static inline uint32_t dealer_of(const TycheEvent *event) {
  bool on_hero = event->type == TYCHE_DAMAGE_DEALT || event->card.id == TYCHE_HERO_ID;
  const uint64_t hits =
      ty_bit(TYCHE_DAMAGE_DEALT) | ty_bit(TYCHE_PROGRESS_DEALT) | ty_bit(TYCHE_HIT_ABSORBED);
  return hits >> event->type & 1 ? ty_dealer(&event->cause, on_hero) : 0;
}

TY_INLINE void settle_event(TycheReducer *reducer, TycheEvent *event) {
  const TycheRun *run = reducer->run;
  reducer->unsettled = event;
  if (reducer->now.hook_mask >> event->type & 1) {
    const TycheEffects *hook = &ty_printed(run, event->card)->on_draw;
    if (hook->count && ty_held_place(run, event->card.id) != NOWHERE) {
      ty_run_hook(reducer, event->card, hook);
    }
  }
  uint32_t subject = event->type == TYCHE_DAMAGE_DEALT ? TYCHE_HERO_ID : event->card.id;
  uint32_t dealer = dealer_of(event);
  if (!(ty_moments_for(run, subject, dealer) >> event->type & 1)) return;
  if (run->summary.standing >> event->type & 1) ty_charge(reducer, run->state.counter_count);
  Settling settling = {{run, event->type, dealer, event->card, 0, true}, reducer, event};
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
