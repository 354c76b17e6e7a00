// A card that leaves its row, or the game, is remembered with its keywords until the action ends.
// So a hazard's `on_cleared` can read the status that it was cleared with.

#ifndef TYCHE_RULES_REMEMBERING_H
#define TYCHE_RULES_REMEMBERING_H

#include "rules/reducer.h"

// Takes a card's applied keywords out of the state, and remembers them.
void ty_remember_marks(TycheRun *run, uint32_t card, bool lasting_too);

static inline void ty_leave_row(TycheRun *run, uint32_t card) {
  if (ty_may_be_marked(run, card)) ty_remember_marks(run, card, false);
}

static inline void ty_leave_game(TycheRun *run, uint32_t card) {
  if (ty_may_be_marked(run, card)) ty_remember_marks(run, card, true);
}

// For a card that is about to be played: what card modifiers add to it.
void ty_remember_added_keywords(TycheRun *run, uint32_t place);

// For a card that has come back to a row.
void ty_forget_remembered(TycheRun *run, uint32_t card);

#endif
