// Running effects, and the frames that they run in.

#ifndef TYCHE_RULES_EFFECTS_H
#define TYCHE_RULES_EFFECTS_H

#include "rules/reducer.h"

void ty_run_effects(TycheReducer *reducer, Frame *frame, const TycheEffects *effects);

// The same where no decision can have been made before the play.
static inline void ty_run_late(TycheReducer *reducer, Frame *frame, const TycheEffects *effects) {
  const TychePick *picks = frame->picks;
  frame->picks = NULL;
  ty_run_effects(reducer, frame, effects);
  frame->picks = picks;
}

// In pieces, since compilers clear a struct of this size with a slow instruction.
TY_INLINE void ty_begin_frame(Frame *frame, TycheCause cause, TycheCard self, TycheCard target) {
  frame->cause = cause;
  frame->scope.self = self;
  frame->scope.target = target;
  memset(&frame->scope.dealer, 0, sizeof frame->scope - offsetof(Scope, dealer));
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

// Runs a hook or a move of a card, which is its `self` and its target. `index` is as in TycheCause.
void ty_run_for_card(TycheReducer *reducer, TycheCard card, const TycheEffects *effects,
                     TycheOrigin origin, uint32_t index);

static inline void ty_run_hook(TycheReducer *reducer, TycheCard card, const TycheEffects *hook) {
  if (hook->count) ty_run_for_card(reducer, card, hook, TYCHE_ORIGIN_HOOK, 0);
}

// Runs effects of the scene. Its hooks are `by_effect`, and the steps of its turn are not.
void ty_run_for_scene(TycheReducer *reducer, const TycheEffects *effects, bool by_effect);

static inline int64_t ty_worth(const TycheReducer *reducer, const Frame *frame,
                               const TycheAmount *amount) {
  return ty_amount(reducer->run, &frame->scope, amount);
}

// The card that makes things happen at the moment, if one does.
static inline TycheCard ty_source(const TycheReducer *reducer) {
  return reducer->frame->cause.card;
}

typedef void Runner(TycheReducer *reducer, Frame *frame, const TycheEffect *effect);

// Each kind of selection has a runner, ty_run_NAME.
#define TY_NO_RUNNER(...)
#define TY_DECLARE_RUNNER(constant, name, ...) Runner ty_run_##name;
TYCHE_EFFECTS(TY_NO_RUNNER, TY_DECLARE_RUNNER)

#endif
