#include "resources.h"

void ty_add_to_counter(TycheReducer *reducer, uint32_t resource, int64_t amount) {
  TycheRun *run = reducer->run;
  int32_t before = tyche_resource(run, resource);
  int32_t value = ty_clamp(before + amount, 0, ty_counter(run->setup->content, resource)->max);
  if (value == before) return;
  ty_store_counter(run, resource, value);
  if (!before || !value) ty_summarise_counters(run, &run->summary);
  ty_emit(reducer, TYCHE_RESOURCE_CHANGED, (TycheCard){0}, resource, value - before, value);
}

void ty_reset_counters(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  for (TycheEntry entry = {0}; (entry = ty_counter_after(&run->state, entry.id)).id;) {
    const TycheCounter *counter = &ty_counter(run->setup->content, entry.id)->printed;
    if (counter->reset) ty_add_to_counter(reducer, entry.id, (int64_t)counter->start - entry.value);
  }
}

void ty_take_damage(TycheReducer *reducer, int32_t amount) {
  const TycheRun *run = reducer->run;
  for (TycheEntry entry = {0}; amount && (entry = ty_counter_after(&run->state, entry.id)).id;) {
    if (!ty_counter(run->setup->content, entry.id)->printed.absorbs_damage) continue;
    int32_t absorbed = (int32_t)ty_min(amount, entry.value);
    ty_add_to_counter(reducer, entry.id, -absorbed);
    amount -= absorbed;
  }
  if (!amount) return;
  ty_emit(reducer, TYCHE_DAMAGE_DEALT, (TycheCard){0}, 0, amount, 0);
  ty_add_resource(reducer, TYCHE_HP, -amount);
  if (!run->state.resources[TYCHE_HP]) ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_HP);
}
