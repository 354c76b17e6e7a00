// Running effects, and the frames that they run in.

#ifndef TYCHE_RULES_EFFECTS_H
#define TYCHE_RULES_EFFECTS_H

#include "rules/memory.h"

void ty_run_effects(TycheReducer *reducer, Frame *frame, const TycheEffects *effects);

// The same where no decision can have been made before the play.
static inline void ty_run_late(TycheReducer *reducer, Frame *frame, const TycheEffects *effects) {
  const TychePick *picks = frame->picks;
  frame->picks = NULL;
  ty_run_effects(reducer, frame, effects);
  frame->picks = picks;
}

// In two halves, since compilers clear a struct of this size with a slow instruction.
TY_INLINE void ty_begin_frame(Frame *frame, TycheCause cause, TycheCard self, TycheCard target) {
  memset(frame, 0, offsetof(Frame, cancelled));
  frame->cause = cause;
  frame->by_effect = true;
  frame->scope.self = self;
  frame->scope.target = target;
  memset(&frame->cancelled, 0, sizeof *frame - offsetof(Frame, cancelled));
}

// Runs a new frame, whose effect is the parts from `part` to just before `end`.
TY_INLINE void ty_run_frame(TycheReducer *reducer, Frame *frame, const TycheEffects *const *part,
                            const TycheEffects *const *end) {
  frame->outer = reducer->frame;
  reducer->frame = frame;
  do ty_run_effects(reducer, frame, *part);
  while (++part < end);
  reducer->frame = frame->outer;
}

static inline void ty_run_alone(TycheReducer *reducer, Frame *frame, const TycheEffects *effects) {
  ty_run_frame(reducer, frame, &effects, &effects + 1);
}

void ty_run_as_hook(TycheReducer *reducer, TycheCard card, const TycheEffects *effects);

static inline void ty_run_hook(TycheReducer *reducer, TycheCard card, const TycheEffects *hook) {
  if (hook->count) ty_run_as_hook(reducer, card, hook);
}

static inline int32_t ty_worth(const TycheReducer *reducer, const Frame *frame,
                               const TycheAmount *amount) {
  return ty_amount(reducer->run, &frame->scope, amount);
}

// The card that makes things happen at the moment, if one does.
static inline TycheCard ty_source(const TycheReducer *reducer) {
  return reducer->frame->cause.card;
}

void ty_run_selection(TycheReducer *reducer, Frame *frame, const TycheEffect *selection);
void ty_run_script(TycheReducer *reducer, Frame *frame, const TycheEffect *effect);

#endif
