// The loss checks: three for the built-in scene, and one for the others.

#ifndef TYCHE_RULES_LOSS_H
#define TYCHE_RULES_LOSS_H

#include "rules/reducer.h"

// Makes the check that is due, unless a boon is pending: a rescue card is chosen first.
void ty_check_loss(TycheReducer *reducer);

// Loses a run in which the player, though free to act, has no action.
void ty_check_for_action(TycheReducer *reducer);

#endif
