// The random bot's way of filling a play, which the other bots use to sample.

#ifndef TYCHE_BOTS_RANDOM_H
#define TYCHE_BOTS_RANDOM_H

#include "queries/legality.h"

// Makes a legal action for one of the places that ty_usable_places gives.
void ty_random_use(const TycheRun *run, const HandSummary *hand, uint32_t place, TycheRng *rng,
                   TycheAction *action);

// The restless bot's move. It plays a card or uses a command whenever it can, and ends a turn only
// when it cannot.
bool ty_restless_action(const TycheRun *run, TycheRng *rng, TycheAction *action);

#endif
