// For practice: changing a run behind the rules' back, in ways that keep it valid.

#ifndef TYCHE_EXPERT_PERTURB_H
#define TYCHE_EXPERT_PERTURB_H

#include "state/run.h"

// Gives a run that waits on no choice fresh luck, and perhaps a card or a resource more or less. If
// it went on to be lost it may get more HP, and if to be won it gets less, so that both stay close.
void ty_perturb(TycheRun *run, bool was_won, TycheRng *rng);

// Gives the player a card or an item, unless the template is neither or there is no room. Call
// ty_adopt_state afterwards.
bool ty_grant_card(TycheRun *run, uint32_t template);

#endif
