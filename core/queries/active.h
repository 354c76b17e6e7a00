// The one walk over the active powers, for triggers, card modifiers and intercepts alike. Its
// caller first tests the summary's `moments`, so that absent powers cost nothing.

#ifndef TYCHE_ACTIVE_H
#define TYCHE_ACTIVE_H

#include "queries/quantities.h"

// The first member of whatever a visitor needs.
typedef struct {
  const TycheRun *run;
  uint32_t moment;
  TycheCard about;  // id 0 when there is none
  uint32_t applied; // the keyword that is being applied, if an intercept is to ignore its own
  bool restless;    // the visitor changes the run
} Walk;

// Meets a power that is active and passes `mine`. `holder` has id 0 unless the power is held.
// Returns whether to go on.
typedef bool PowerVisitor(Walk *walk, const Power *power, TycheCard holder);

TY_INLINE bool ty_walk_standing(Walk *walk, PowerVisitor *visit, bool restless) {
  const TycheRun *run = walk->run;
  const TycheState *state = &run->state;
  uint32_t moment = walk->moment;
  const Powers *powers = &run->setup->powers;
  if (powers->bearing.moments >> moment & 1) {
    const Power *end = powers->items + powers->start[moment + 1];
    for (const Power *power = powers->items + powers->start[moment]; power < end; power++) {
      if (!visit(walk, power, (TycheCard){0})) return false;
    }
  }
  for (uint32_t slot = 0; slot < state->counter_count; slot++) {
    TycheEntry counter = state->counters[slot];
    powers = &ty_counter(run->setup->content, counter.id)->powers;
    if (!counter.value || !(powers->bearing.moments >> moment & 1)) continue;
    for (uint32_t i = powers->start[moment]; i < powers->start[moment + 1]; i++) {
      if (restless && !ty_resource(run, counter.id)) break;
      if (!visit(walk, &powers->items[i], (TycheCard){0})) return false;
    }
    // Effects add counters to the list and take them off it.
    if (restless) slot = ty_counter_slot(state, counter.id + 1) - 1;
  }
  return true;
}

void ty_walk_with_holders(Walk *walk, PowerVisitor *visit);

// Visits the world's powers, the modifiers', the counters', and then each holder's. A restless
// visitor may apply a keyword that the run has never borne, whose powers then take their turn.
TY_INLINE void ty_walk_powers(Walk *walk, PowerVisitor *visit) {
  uint64_t held = walk->run->borne.moments;
  if (walk->restless) held |= walk->run->setup->content->of_keywords.moments;
  if (held >> walk->moment & 1) {
    ty_walk_with_holders(walk, visit);
  } else {
    ty_walk_standing(walk, visit, walk->restless);
  }
}

// What a power's conditions, amounts and effects call `self` and the target.
static inline Scope ty_power_scope(const Walk *walk, TycheCard holder) {
  return (Scope){.self = holder.id ? holder : walk->about,
                 .target = walk->about.id ? walk->about : holder};
}

// What a trigger's or an intercept's filters are tested against.
typedef struct {
  uint32_t resource, applied;
  bool by_effect;
  TycheCard source;
} Occasion;

bool ty_passes_filters(const Walk *walk, const Power *power, const Occasion *occasion);

// How many steps it takes to read a keyword.
int64_t ty_reading_weight(const TycheRun *run);

#endif
