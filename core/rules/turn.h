// The steps of a turn.

#ifndef TYCHE_RULES_TURN_H
#define TYCHE_RULES_TURN_H

#include "rules/reducer.h"

// Both settle. The second goes on to start the next turn, unless the scene is over by then.
void ty_start_turn(TycheReducer *reducer);
void ty_end_turn(TycheReducer *reducer);

// The steps that the built-in scene takes, and that another may take as effects.
void ty_fade_light(TycheReducer *reducer);
void ty_recharge(TycheReducer *reducer);
void ty_refill(TycheReducer *reducer);
void ty_destroy_pending(TycheReducer *reducer);
void ty_discard_hand(TycheReducer *reducer);

#endif
