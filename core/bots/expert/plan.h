// Planning the rest of a turn.

#ifndef TYCHE_EXPERT_PLAN_H
#define TYCHE_EXPERT_PLAN_H

#include "bots/expert/brain.h"
#include "bots/expert/odds.h"

enum {
  ODDS_OF_A_WIN = 1000 * ODDS_UNIT,
  MAX_PLAN = 48, // actions
};

// A liking or a loathing for some of the things that a strategy could be built on.
typedef struct {
  uint32_t seed;
  int32_t strength; // the most log-odds for one of anything
} Whim;

// How positions are judged.
typedef struct {
  const TycheBrain *brain;
  Names names;
  Whim whim;
  uint32_t taste;     // the seed of this run's likings among rewards, or 0 for none
  bool shuns_failure; // otherwise it takes an action that fails, so that the author hears of it
  uint64_t work;      // a count of what was tried, which stands in for time
  Readings readings;
  Levels levels;
} Judge;

typedef struct {
  uint32_t length;
  struct {
    uint64_t look;          // of the run that it is meant for
    const uint32_t *action; // packed; valid until the planner's next plan
  } steps[MAX_PLAN];
  int32_t odds, best_odds; // where it leads, and where the best plan would but for the whim
  bool lucky;
} Plan;

typedef struct Planner Planner;

// It follows `width` lines of each sort at once. Returns NULL when memory runs out.
Planner *ty_planner_new(uint32_t width);
void ty_planner_free(Planner *planner);

// Finds the best line of at least one action. It takes the run's secrets for what they seem.
void ty_plan(Planner *planner, Judge *judge, TycheReducer *reducer, const TycheRun *run,
             TycheRng *rng, Plan *plan);

#endif
