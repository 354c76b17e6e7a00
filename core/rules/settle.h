// Settling: the `on_draw` hooks and the triggers that an action's events set off.

#ifndef TYCHE_RULES_SETTLE_H
#define TYCHE_RULES_SETTLE_H

#include "rules/memory.h"

// The types of event that a hook or a trigger waits for, and whether a hazard's cost may change.
static inline uint64_t ty_awaited(const TycheReducer *reducer) {
  return (reducer->run->summary.moments | reducer->now.hook_mask) &
         (ty_bits_below(TYCHE_EVENT_TYPES) | ty_bit(AT_HAZARD));
}

void ty_settle_events(TycheReducer *reducer);

// Takes each event that is not yet settled, in order, including those that settling adds.
static inline void ty_settle(TycheReducer *reducer) {
  if (ty_awaited(reducer)) ty_settle_events(reducer);
  reducer->unsettled = reducer->event_end;
}

#endif
