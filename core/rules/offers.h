// Offering cards from a pool: as a boon, which waits in a queue, or at once as a question.

#ifndef TYCHE_RULES_OFFERS_H
#define TYCHE_RULES_OFFERS_H

#include "rules/effects.h"

// Queues the boon of an `offer_boon` effect.
Runner ty_offer_boon;

// Queues Fortune's boon for each act entered since this was last done.
void ty_offer_act_boons(TycheReducer *reducer);

void ty_choose_boon(TycheReducer *reducer, uint32_t template);
void ty_skip_boon(TycheReducer *reducer);

Runner ty_offer;

#endif
