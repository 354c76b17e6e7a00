#include "settle.h"

#include "effects.h"
#include "resources.h"

static void run_on_draw(TycheReducer *reducer, TycheCard card) {
  const TycheEffects *hook = &reducer->run->templates[card.template_id].printed.on_draw;
  if (hook->count && ty_place_in_hand(reducer->run, card.id) != NOWHERE) {
    ty_run_hook(reducer, card, hook);
  }
}

static bool passes_filters(const TycheRun *run, const TycheTrigger *trigger,
                           const TycheEvent *event) {
  if (trigger->resource &&
      (event->type != TYCHE_RESOURCE_CHANGED || event->subject != trigger->resource)) {
    return false;
  }
  if (trigger->template_id && event->card.template_id != trigger->template_id) return false;
  return !trigger->keyword ||
         ty_printed_keyword(&run->templates[event->card.template_id], trigger->keyword);
}

static void try_trigger(TycheReducer *reducer, const TycheTrigger *trigger,
                        const TycheEvent *event) {
  Scope scope = {.self = event->card, .event = event};
  ty_charge(reducer, 1 + reducer->run->summary.modifier_count);
  if (!reducer->halted && passes_filters(reducer->run, trigger, event) &&
      ty_holds(reducer->run, &scope, trigger->condition)) {
    ty_run_caused(reducer, event->card, trigger, event, &trigger->effect);
  }
}

static void try_counter_triggers(TycheReducer *reducer, const TycheEvent *event) {
  const TycheRun *run = reducer->run;
  for (TycheEntry entry = {0}; (entry = ty_counter_after(&run->state, entry.id)).id;) {
    const Counter *counter = ty_counter(run->setup->content, entry.id);
    ty_charge(reducer, 1);
    if (!(counter->event_mask & (1U << event->type))) continue;
    TycheTriggers triggers = counter->printed.triggers;
    ty_charge(reducer, triggers.count);
    for (uint32_t i = 0; i < triggers.count && tyche_resource(run, entry.id); i++) {
      if (triggers.items[i].on == event->type) try_trigger(reducer, &triggers.items[i], event);
    }
  }
}

// Most events are awaited by nothing, and the loop over them is quicker without this in it.
__attribute__((noinline)) static void settle_event(TycheReducer *reducer, const TycheEvent *event) {
  const TycheSetup *setup = reducer->run->setup;
  if (reducer->hook_mask >> event->type & 1) run_on_draw(reducer, event->card);
  uint32_t end = setup->trigger_start[event->type + 1];
  for (uint32_t i = setup->trigger_start[event->type]; i < end; i++) {
    try_trigger(reducer, setup->triggers[i], event);
  }
  if (reducer->run->state.counter_count) try_counter_triggers(reducer, event);
}

void ty_settle_events(TycheReducer *reducer) {
  uint32_t awaited = ty_awaited(reducer);
  for (const TycheEvent *event = reducer->unsettled; event < reducer->event_end; event++) {
    if (!(awaited >> event->type & 1)) continue;
    if (reducer->halted) return;
    settle_event(reducer, event);
    awaited = ty_awaited(reducer);
  }
}
