// The steps of a turn.

#ifndef TYCHE_RULES_TURN_H
#define TYCHE_RULES_TURN_H

#include "rules/memory.h"

// Mints and shuffles the cards of an empty run, and starts its first turn.
void ty_deal(TycheReducer *reducer);

// Runs a card's `on_end_of_turn`, and then its intent, for as long as it is in hand.
void ty_act_at_end(TycheReducer *reducer, uint32_t id);

// Ends this turn and starts the next.
void ty_end_turn(TycheReducer *reducer);

#endif
