// Settling: the `on_draw` hooks and the triggers that an action's events set off.

#ifndef TYCHE_RULES_SETTLE_H
#define TYCHE_RULES_SETTLE_H

#include "rules/reducer.h"

// The types of event that a hook or a trigger waits for, and whether a hazard's cost may change.
static inline uint64_t ty_awaited(const TycheReducer *reducer) {
  return (reducer->run->summary.moments | reducer->now.hook_mask) &
         (ty_bits_below(TYCHE_EVENT_TYPES) | ty_bit(AT_HAZARD));
}

// Most events are awaited by nothing.
static inline TycheEvent *ty_next_awaited(const TycheReducer *reducer, TycheEvent *event,
                                          uint64_t awaited) {
  while (event < reducer->event_end && !(awaited >> event->type & 1)) event++;
  return event;
}

void ty_settle_from(TycheReducer *reducer, TycheEvent *event);

// Takes each event that is not yet settled, in order, including those that settling adds.
static inline void ty_settle(TycheReducer *reducer) {
  uint64_t awaited = ty_awaited(reducer);
  if (awaited) {
    TycheEvent *event = ty_next_awaited(reducer, reducer->unsettled, awaited);
    if (event < reducer->event_end || (awaited & ty_bit(AT_HAZARD))) ty_settle_from(reducer, event);
  }
  reducer->unsettled = reducer->event_end;
}

#endif
