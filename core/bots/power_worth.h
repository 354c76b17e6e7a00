// What powers are worth to the player, guessed from their definitions alone.

#ifndef TYCHE_BOTS_POWER_WORTH_H
#define TYCHE_BOTS_POWER_WORTH_H

#include "bots/appraisal.h"

// For each of them acting once.
int64_t ty_appraise_powers(const Appraiser *appraiser, PrintedPowers powers);

#endif
