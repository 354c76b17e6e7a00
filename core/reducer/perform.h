// Performing an action that is known to be legal.

#ifndef TYCHE_PERFORM_H
#define TYCHE_PERFORM_H

#include "rules/reducer.h"

extern const TycheAction ty_opening_deal;

// Empties a run, gives it that setup, and seeds it for that deal.
static inline void ty_prepare_run(TycheRun *run, const TycheSetup *setup, uint32_t seed) {
  ty_reset_run(run, setup);
  run->state.rng = tyche_rng(seed);
  if (setup->world.scenes.count) run->state.seed = seed;
}

// Follows ty_begin. If it fails or pauses, the run's state is fit only to be overwritten.
void ty_perform(TycheReducer *reducer, const TycheAction *action);

// Leaves the run at the question that the action has paused at.
void ty_stop_at_question(TycheReducer *reducer, const TycheAction *action);

// For a run that is not wanted back after a failure. The reducer's guesser answers each question,
// unless the action has gone through many scenes: the run is then left at one.
static inline TycheResult ty_advance(TycheReducer *reducer, TycheRun *run,
                                     const TycheAction *action) {
  ty_begin(reducer, run);
  ty_perform(reducer, action);
  if (!TY_RARELY(reducer->now.halted)) return TYCHE_OK;
  if (reducer->now.failed) return TYCHE_FAILED;
  if (reducer->now.paused) ty_stop_at_question(reducer, action);
  return TYCHE_OK;
}

// As tyche_dispatch, but with no check.
TycheResult ty_commit(TycheReducer *reducer, TycheRun *run, const TycheAction *action,
                      Asking asking);

#endif
