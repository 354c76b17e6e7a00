// Settling: the `on_draw` hooks and the triggers that an action's events set off.

#ifndef TYCHE_SETTLE_H
#define TYCHE_SETTLE_H

#include "reducer.h"

// The first event from this one on that a hook or a trigger waits for, or NULL.
static inline const TycheEvent *ty_next_awaited(const TycheReducer *reducer,
                                                const TycheEvent *event) {
  uint32_t awaited = reducer->run->summary.event_mask | reducer->hook_mask;
  for (; awaited && event < reducer->event_end; event++) {
    if (awaited >> event->type & 1) return event;
  }
  return NULL;
}

void ty_settle_from(TycheReducer *reducer, const TycheEvent *event);

// Takes each event that is not yet settled, in order, including those that settling adds.
static inline void ty_settle(TycheReducer *reducer) {
  const TycheEvent *event = ty_next_awaited(reducer, reducer->unsettled);
  if (event) ty_settle_from(reducer, event);
  reducer->unsettled = reducer->event_end;
}

#endif
