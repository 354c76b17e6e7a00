// Drawing cards and hazards, and filling their piles again.

#ifndef TYCHE_RULES_DRAWING_H
#define TYCHE_RULES_DRAWING_H

#include "rules/reducer.h"

// Makes the world pile of an act's hazards, shuffled.
void ty_bring_act(TycheRun *run, uint32_t act);

// Makes an empty draw pile of the discard pile, shuffled. Returns whether that had any card.
bool ty_reshuffle(TycheReducer *reducer);

// The first is intercepted.
void ty_draw_cards(TycheReducer *reducer, int64_t count);
void ty_draw_hazards(TycheReducer *reducer, int64_t count);

#endif
