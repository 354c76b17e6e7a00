// Changing resources, and taking damage.

#ifndef TYCHE_RESOURCES_H
#define TYCHE_RESOURCES_H

#include "reducer.h"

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

// The first listed counter after this resource, or one with id 0. Walking by id stays right while
// effects add counters to the list and take them off it.
static inline TycheEntry ty_counter_after(const TycheState *state, uint32_t resource) {
  if (!state->counter_count) return (TycheEntry){0};
  uint32_t slot = ty_counter_slot(state, resource + 1);
  return slot < state->counter_count ? state->counters[slot] : (TycheEntry){0};
}

void ty_reset_counters(TycheReducer *reducer);
void ty_take_damage(TycheReducer *reducer, int32_t amount);

#endif
