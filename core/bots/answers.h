// Answering a question at random.

#ifndef TYCHE_BOTS_ANSWERS_H
#define TYCHE_BOTS_ANSWERS_H

#include "state/run.h"

// A guesser, which takes a TycheRng.
void ty_random_answer(void *rng, const TycheRun *run, TycheAction *answer);

#endif
