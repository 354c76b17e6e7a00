// Changing resources and counters.

#ifndef TYCHE_RULES_RESOURCES_H
#define TYCHE_RULES_RESOURCES_H

#include "rules/reducer.h"

// Sets a built-in resource, within the range of numbers. It knows nothing of `hp_max`.
static inline void ty_set_resource(TycheReducer *reducer, uint32_t resource, int64_t wanted) {
  int64_t *held = &reducer->run->state.resources[resource];
  int64_t value = ty_saturate(wanted);
  int64_t change = value - *held;
  if (!change) return;
  *held = value;
  ty_emit(reducer, TYCHE_RESOURCE_CHANGED, (TycheCard){0}, resource, change, value);
}

void ty_add_to_counter(TycheReducer *reducer, uint32_t resource, int64_t amount);
void ty_add_to_health(TycheReducer *reducer, uint32_t resource, int64_t amount);

static inline void ty_add_resource(TycheReducer *reducer, uint32_t resource, int64_t amount) {
  if (resource >= TYCHE_FIRST_COUNTER) {
    ty_add_to_counter(reducer, resource, amount);
  } else if (resource == TYCHE_HP || resource == TYCHE_HP_MAX) {
    ty_add_to_health(reducer, resource, amount);
  } else {
    ty_set_resource(reducer, resource, reducer->run->state.resources[resource] + amount);
  }
}

// Returns those that reset with each turn to their start.
void ty_reset_counters(TycheReducer *reducer);

// Spends the counters that are armour. Returns what they let through.
int64_t ty_absorb_with_counters(TycheReducer *reducer, int64_t amount);

#endif
