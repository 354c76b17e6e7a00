// Running effects.

#ifndef TYCHE_EFFECTS_H
#define TYCHE_EFFECTS_H

#include "quantities.h"
#include "reducer.h"

// What a list of effects runs with. The picks are those of a play, used up in order.
typedef struct {
  Scope scope;
  uint32_t target;
  const TychePick *picks;
  const uint32_t *picked;
} Frame;

void ty_run_effects(TycheReducer *reducer, Frame *frame, const TycheEffects *effects);

// Runs a hook, or with a `trigger` that trigger for its `event`. The target of either is `self`.
static inline void ty_run_caused(TycheReducer *reducer, TycheCard self, const TycheTrigger *trigger,
                                 const TycheEvent *event, const TycheEffects *effects) {
  Frame frame = {{.self = self, .event = event}, .target = self.id};
  Cause outer = reducer->cause;
  reducer->cause = (Cause){trigger ? (TycheCard){0} : self, trigger};
  ty_run_effects(reducer, &frame, effects);
  reducer->cause = outer;
}

static inline void ty_run_hook(TycheReducer *reducer, TycheCard card, const TycheEffects *hook) {
  if (hook->count) ty_run_caused(reducer, card, NULL, NULL, hook);
}

void ty_run_selection(TycheReducer *reducer, Frame *frame, const TycheEffect *selection);
void ty_run_script(TycheReducer *reducer, Frame *frame, const TycheEffect *effect);

#endif
