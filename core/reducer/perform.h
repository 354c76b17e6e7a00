// Performing an action that is known to be legal.

#ifndef TYCHE_PERFORM_H
#define TYCHE_PERFORM_H

#include "rules/memory.h"

extern const TycheAction ty_opening_deal;

// Empties a run, and seeds it for that deal.
static inline void ty_prepare_run(TycheRun *run, uint32_t seed) {
  ty_reset_run(run);
  run->state.rng = tyche_rng(seed);
}

// Follows ty_begin. If it fails or pauses, the run's state is fit only to be overwritten.
void ty_perform(TycheReducer *reducer, const TycheAction *action);

// For a run that is not wanted back after a failure. The reducer's guesser answers each question.
static inline TycheResult ty_advance(TycheReducer *reducer, TycheRun *run,
                                     const TycheAction *action) {
  ty_begin(reducer, run);
  ty_perform(reducer, action);
  return reducer->now.failed ? TYCHE_FAILED : TYCHE_OK;
}

// As tyche_dispatch, but with no check.
TycheResult ty_commit(TycheReducer *reducer, TycheRun *run, const TycheAction *action,
                      Asking asking);

#endif
