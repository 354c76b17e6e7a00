// Narrowing a selection's candidates to the selected cards.

#ifndef TYCHE_RULES_SELECTING_H
#define TYCHE_RULES_SELECTING_H

#include "rules/reducer.h"

// Which of its cards a frame means by a pick that names one.
static inline TycheWho ty_who_is_picked(const TycheRun *run, const Frame *frame, TychePicker pick) {
  if (pick < TYCHE_PICK_VICTIM) return (TycheWho)(pick - TYCHE_PICK_SELF);
  if (!ty_printed(run, frame->cause.card)->hazard) return TYCHE_WHO_TARGET;
  return pick == TYCHE_PICK_VICTIM ? TYCHE_WHO_HERO : TYCHE_WHO_SELF;
}

void ty_select(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
               Selected *selected);

#endif
