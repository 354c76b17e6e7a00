// The queue of boons.

#ifndef TYCHE_BOONS_H
#define TYCHE_BOONS_H

#include "reducer.h"

// Queues the boon of an `offer_boon` effect.
void ty_offer_boon(TycheReducer *reducer, const TycheEffect *effect);

// Queues Fortune's boon for each act entered since this was last done.
void ty_offer_act_boons(TycheReducer *reducer);

void ty_choose_boon(TycheReducer *reducer, uint32_t template);

#endif
