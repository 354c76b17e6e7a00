// Settling: the `on_draw` hooks and the triggers that an action's events set off.

#ifndef TYCHE_SETTLE_H
#define TYCHE_SETTLE_H

#include "reducer.h"

void ty_settle_events(TycheReducer *reducer);

// Takes each event that is not yet settled, in order, including those that settling adds.
static inline void ty_settle(TycheReducer *reducer) {
  if (reducer->run->summary.event_mask | reducer->hook_mask) ty_settle_events(reducer);
  reducer->settled = reducer->event_count;
}

#endif
