// Which cards a selection may take. Checking a play and resolving it both ask here.

#ifndef TYCHE_CANDIDATES_H
#define TYCHE_CANDIDATES_H

#include "queries/quantities.h"

// Lists the candidates' places in zone order, leaving out the places in the rows that `excluded`
// has. Returns how many there are. `scope` may be NULL for a pick that is made before the play.
uint32_t ty_list_candidates(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                            uint64_t excluded, uint32_t *places);

// For a pick of one of the frame's cards, in place of that: its place if it is a candidate, or
// NOWHERE.
uint32_t ty_find_candidate(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                           TycheWho who);

// Whether such a pick takes its card wherever it is, and not only where the selection looks.
bool ty_names_card(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                   TycheWho who);

// Whether a zone is the hand, `draw` and `discard` together. The built-in scene deals no copies, so
// there those are the deck.
static inline bool ty_is_loose_deck(const TycheRun *run, TycheZone zone) {
  return zone == TYCHE_IN_DECK && !run->state.scene;
}

// The most of its candidates that a selection takes: its count, as far as the player can pay.
static inline uint32_t ty_most_picked(const TycheRun *run, const Scope *scope,
                                      const TycheEffect *selection, uint32_t candidates) {
  const TycheSelector *select = &selection->select;
  int64_t most = candidates;
  if (select->pick < TYCHE_PICK_ALL) most = ty_min(most, ty_amount(run, scope, &select->count));
  if (TY_RARELY(selection->kind == TYCHE_FX_THAW) && selection->heat) {
    most = ty_min(most, run->state.resources[TYCHE_HEAT] / selection->heat);
  }
  return (uint32_t)most;
}

// The number of a foe's move with that id, from 1; or 0.
uint32_t ty_find_move(const TycheTemplate *foe, const char *id);

#endif
