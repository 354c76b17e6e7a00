// Determinizing: making up what the player cannot know, so that a copy of a run can be played on.

#ifndef TYCHE_BOTS_DETERMINIZE_H
#define TYCHE_BOTS_DETERMINIZE_H

#include "bots/search/step.h"

// One of a series of guesses at the secrets. Over a series, the first roll and the first card drawn
// come out evenly, so a mean needs fewer guesses than independent ones would.
typedef struct {
  uint32_t series, index;
} Guess;

// Gives the run other secrets, which depend only on the guess and on what the player sees: the
// order of the secret piles, the hazards in the world pile and those concealed, the seed and the
// generator. A run at a question needs ty_determinize instead.
void ty_replace_secrets(TycheRun *run, Guess guess);

// Makes `to` a run that looks to the player just like `from`. Returns false if `from` is at a
// question, and no made-up past was found that leads to it.
bool ty_determinize(Searcher *searcher, TycheRun *to, const TycheRun *from, Guess guess);

#endif
