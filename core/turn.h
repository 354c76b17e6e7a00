// The steps of a turn.

#ifndef TYCHE_TURN_H
#define TYCHE_TURN_H

#include "reducer.h"

// Mints and shuffles the cards of an empty run, and starts its first turn.
void ty_deal(TycheReducer *reducer);

// Ends this turn and starts the next.
void ty_end_turn(TycheReducer *reducer);

#endif
