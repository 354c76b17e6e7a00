// The expert bot: it plans a turn in an imagined copy of the run, follows the plan, and plans again
// when the run departs from it.

#ifndef TYCHE_EXPERT_EXPERT_H
#define TYCHE_EXPERT_EXPERT_H

#include "bots/expert/plan.h"

enum { ATTEMPT_WORDS = 1 << 16 };

// One of the solver's.
typedef struct {
  int64_t score;
  uint32_t count, length; // actions, and their words
  uint32_t words[ATTEMPT_WORDS];
} Attempt;

typedef struct Expert {
  Planner *planner;
  Plan plan;
  uint32_t followed; // steps of the plan
  int32_t regret;    // the chance of winning that whims have cost, for whoever resets it
  bool sees_secrets;
  Judge judge;
  TycheRun imagined;
  TycheRun dusk, kept; // for practice and for solving
  Attempt best, latest;
} Expert;

void ty_expert_free(Expert *expert);

// Forgets the plan and the whim.
void ty_expert_reset(Expert *expert);

// The run must not be over.
void ty_expert_action(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                      TycheAction *action);

// Plays on for at most so many actions. Returns whether it won.
bool ty_play_out(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t most_actions);

#endif
