// Choosing a line. The beam finds the candidates, and those that meet luck then race: each is
// valued in the same guesses at the secrets, and drops out once it is clearly behind.

#ifndef TYCHE_BOTS_PLANNER_H
#define TYCHE_BOTS_PLANNER_H

#include "bots/search/beam.h"

enum { MAX_GUESSES = 512 };

typedef struct {
  Breadth breadth;
  uint32_t least_work, most_work; // of a race
  uint32_t rollout_work;          // of a second one among its leaders, which plays each outcome on
  uint32_t turns_ahead;           // the horizons that a rollout goes past
} Effort;

typedef struct {
  Line line;
  Value value;
  bool progresses;
  double regret; // how much the noise of exploration cost
} Plan;

typedef struct {
  Beam *beam, *rollout_beam;
  TycheRun root, guessed, steps[2], rollout_root;
  float results[MAX_ENDINGS + MAX_GAMBLES][MAX_GUESSES];
} Planner;

// For a zeroed one. Returns false when memory runs out. Free it either way.
bool ty_init_planner(Planner *planner, uint32_t most_width);
void ty_free_planner(Planner *planner);

// Reads no secret of the run, unless the searcher sees them. Returns false if it found no line.
bool ty_plan(Planner *planner, Searcher *searcher, const TycheRun *run, const Effort *effort,
             bool with_plays, Plan *plan);

// The mean value of a legal action over so many guesses, with the rest of the turn played on. It is
// negative if no secrets were found that fit the run.
double ty_rate_action(Planner *planner, Searcher *searcher, const TycheRun *run,
                      const TycheAction *action, Breadth breadth, uint32_t guesses);

#endif
