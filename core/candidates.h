// Which cards a selection may take. Checking a play and resolving it both ask here.

#ifndef TYCHE_CANDIDATES_H
#define TYCHE_CANDIDATES_H

#include "run.h"

// Lists the candidates' places in zone order, leaving out the places in hand that `excluded` has.
// Returns how many there are.
uint32_t ty_list_candidates(const TycheRun *run, const TycheEffect *selection, uint64_t excluded,
                            uint16_t *places);

// The most cards that the player can pay to have selected.
static inline int32_t ty_affordable(const TycheRun *run, const TycheEffect *selection) {
  if (selection->kind != TYCHE_FX_THAW || !selection->heat) return INT32_MAX;
  return run->state.resources[TYCHE_HEAT] / selection->heat;
}

#endif
