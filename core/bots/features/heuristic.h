// A judgement of a position that needs no lesson: HP, cards and progress are good, and hazards are
// bad. It is all that `greedy` and `search` know, and what the expert's network adds to.

#ifndef TYCHE_BOTS_HEURISTIC_H
#define TYCHE_BOTS_HEURISTIC_H

#include "bots/features/survey.h"

// The two add up to log-odds of winning. They split the position as its features do.
float ty_judge_holdings(const TycheRun *run, const Survey *survey);
float ty_judge_situation(const TycheRun *run, const Survey *survey);

// Whether clearing a hazard wins the run.
bool ty_is_finale(const TycheTemplate *printed);

#endif
