// The loss check.

#ifndef TYCHE_RULES_LOSS_H
#define TYCHE_RULES_LOSS_H

#include "rules/memory.h"

// Makes the check that is due, unless a boon is pending: a rescue card is chosen first.
void ty_check_loss(TycheReducer *reducer);

#endif
