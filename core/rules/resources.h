// Changing resources, and taking damage.

#ifndef TYCHE_RULES_RESOURCES_H
#define TYCHE_RULES_RESOURCES_H

#include "rules/memory.h"

// Sets one of the five built-in resources, within its range.
static inline void ty_set_resource(TycheReducer *reducer, uint32_t resource, int64_t wanted) {
  int32_t *held = &reducer->run->state.resources[resource];
  int32_t value = ty_saturate(wanted);
  int32_t change = value - *held;
  if (!change) return;
  *held = value;
  ty_emit(reducer, TYCHE_RESOURCE_CHANGED, (TycheCard){0}, resource, change, value);
}

void ty_add_to_counter(TycheReducer *reducer, uint32_t resource, int64_t amount);

static inline void ty_add_resource(TycheReducer *reducer, uint32_t resource, int64_t amount) {
  if (resource >= TYCHE_FIRST_COUNTER) {
    ty_add_to_counter(reducer, resource, amount);
  } else {
    ty_set_resource(reducer, resource, reducer->run->state.resources[resource] + amount);
  }
}

void ty_reset_counters(TycheReducer *reducer);
void ty_take_damage(TycheReducer *reducer, int32_t amount, bool pierce);

#endif
