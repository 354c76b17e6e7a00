#include "rules/resources.h"

void ty_add_to_counter(TycheReducer *reducer, uint32_t resource, int64_t amount) {
  TycheRun *run = reducer->run;
  const Counter *counter = ty_counter(run->setup->content, resource);
  int64_t before = ty_resource(run, resource);
  int64_t value = ty_clamp(before + amount, counter->printed.min, counter->max);
  if (value == before) return;
  ty_store_counter(run, resource, value);
  uint64_t moments = counter->powers->summary.moments;
  if (moments && (!before || !value)) {
    ty_summarise_powers(run, &run->summary);
    // What it added to hazards' costs may have gone with it.
    reducer->now.hook_mask |= moments & ty_bit(AT_HAZARD);
  }
  ty_emit(reducer, TYCHE_RESOURCE_CHANGED, (TycheCard){0}, resource,
          ty_saturate_signed(value - before), value);
}

void ty_add_to_health(TycheReducer *reducer, uint32_t resource, int64_t amount) {
  const int64_t *resources = reducer->run->state.resources;
  if (resource == TYCHE_HP_MAX) ty_set_resource(reducer, resource, resources[resource] + amount);
  int64_t hp = resources[TYCHE_HP] + (resource == TYCHE_HP ? amount : 0);
  ty_set_resource(reducer, TYCHE_HP,
                  resources[TYCHE_HP_MAX] ? ty_min(hp, resources[TYCHE_HP_MAX]) : hp);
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
    bool resets = counter->reset == TYCHE_RESETS_EACH_TURN;
    slot = change_listed(reducer, slot, resets ? counter->start - entry.value : 0);
  }
}

int64_t ty_absorb_with_counters(TycheReducer *reducer, int64_t amount) {
  const TycheRun *run = reducer->run;
  for (uint32_t slot = 0; amount && slot < run->state.counter_count;) {
    TycheEntry entry = run->state.counters[slot];
    bool armour = ty_counter(run->setup->content, entry.id)->printed.absorbs_damage;
    int64_t absorbed = armour ? ty_clamp(entry.value, 0, amount) : 0;
    slot = change_listed(reducer, slot, -absorbed);
    amount -= absorbed;
  }
  return amount;
}
