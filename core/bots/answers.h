// Answering a question without trying anything.

#ifndef TYCHE_BOTS_ANSWERS_H
#define TYCHE_BOTS_ANSWERS_H

#include "state/run.h"

// Both are guessers. The first takes a TycheRng, and the second Prices.
void ty_random_answer(void *rng, const TycheRun *run, TycheAction *answer);
void ty_likely_answer(void *prices, const TycheRun *run, TycheAction *answer);

#endif
