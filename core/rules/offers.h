// Offering cards from a pool: as a boon, which waits in a queue, or at once as a question.

#ifndef TYCHE_RULES_OFFERS_H
#define TYCHE_RULES_OFFERS_H

#include "rules/memory.h"

// Queues the boon of an `offer_boon` effect.
void ty_offer_boon(TycheReducer *reducer, const TycheEffect *effect);

// Queues Fortune's boon for each act entered since this was last done.
void ty_offer_act_boons(TycheReducer *reducer);

void ty_choose_boon(TycheReducer *reducer, uint32_t template);
void ty_skip_boon(TycheReducer *reducer);

void ty_run_offer(TycheReducer *reducer, Frame *frame, const TycheEffect *effect);

#endif
