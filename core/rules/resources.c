#include "rules/resources.h"

#include "rules/intercepts.h"

void ty_add_to_counter(TycheReducer *reducer, uint32_t resource, int64_t amount) {
  TycheRun *run = reducer->run;
  const Counter *counter = ty_counter(run->setup->content, resource);
  int32_t before = ty_resource(run, resource);
  int32_t value = ty_clamp(before + amount, counter->printed.min, counter->max);
  if (value == before) return;
  ty_store_counter(run, resource, value);
  if (counter->powers.bearing.moments && (!before || !value)) {
    ty_summarise_powers(run, &run->summary);
    // What it added to hazards' costs may have gone with it.
    reducer->now.hook_mask |= counter->powers.bearing.moments & ty_bit(AT_HAZARD);
  }
  ty_emit(reducer, TYCHE_RESOURCE_CHANGED, (TycheCard){0}, resource,
          ty_saturate_signed((int64_t)value - before), value);
}

// Changes the counter in a slot of the list, and returns the slot of the next.
static uint32_t change_listed(TycheReducer *reducer, uint32_t slot, int64_t amount) {
  const TycheState *state = &reducer->run->state;
  uint32_t listed = state->counter_count;
  if (amount) ty_add_to_counter(reducer, state->counters[slot].id, amount);
  return slot + (state->counter_count == listed);
}

void ty_reset_counters(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  for (uint32_t slot = 0; slot < run->state.counter_count;) {
    TycheEntry entry = run->state.counters[slot];
    const TycheCounter *counter = &ty_counter(run->setup->content, entry.id)->printed;
    slot = change_listed(reducer, slot, counter->reset ? (int64_t)counter->start - entry.value : 0);
  }
}

// Returns what the armour lets through.
static int32_t absorb(TycheReducer *reducer, int32_t amount) {
  const TycheRun *run = reducer->run;
  for (uint32_t slot = 0; amount && slot < run->state.counter_count;) {
    TycheEntry entry = run->state.counters[slot];
    bool armour = ty_counter(run->setup->content, entry.id)->printed.absorbs_damage;
    int32_t absorbed = armour ? ty_clamp(entry.value, 0, amount) : 0;
    slot = change_listed(reducer, slot, -absorbed);
    amount -= absorbed;
  }
  return amount;
}

TY_INLINE_ACROSS void ty_take_damage(TycheReducer *reducer, int32_t amount, bool pierce) {
  const TycheRun *run = reducer->run;
  if (!pierce) amount = absorb(reducer, ty_intercept_source(reducer, TYCHE_ON_DAMAGE, 0, amount));
  amount = ty_intercept_source(reducer, TYCHE_ON_HP_LOSS, 0, amount);
  if (!amount) return;
  ty_emit(reducer, TYCHE_DAMAGE_DEALT, (TycheCard){0}, 0, amount, 0);
  ty_add_resource(reducer, TYCHE_HP, -amount);
  if (run->state.resources[TYCHE_HP]) return;
  if (ty_is_intercepted(run, TYCHE_ON_DEATH)) ty_intercept_death(reducer);
  if (!run->state.resources[TYCHE_HP]) ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_HP);
}
