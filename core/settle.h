// Settling: the `on_draw` hooks and the triggers that an action's events set off.

#ifndef TYCHE_SETTLE_H
#define TYCHE_SETTLE_H

#include "reducer.h"

// The types of event that a hook or a trigger waits for.
static inline uint32_t ty_awaited(const TycheReducer *reducer) {
  return reducer->run->summary.event_mask | reducer->hook_mask;
}

void ty_settle_events(TycheReducer *reducer);

// Takes each event that is not yet settled, in order, including those that settling adds.
static inline void ty_settle(TycheReducer *reducer) {
  if (ty_awaited(reducer)) ty_settle_events(reducer);
  reducer->unsettled = reducer->event_end;
}

#endif
