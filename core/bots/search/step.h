// Trying one move on a copy of a run, and what every part of a search shares.

#ifndef TYCHE_BOTS_STEP_H
#define TYCHE_BOTS_STEP_H

#include "bots/evaluator.h"
#include "reducer/perform.h"

typedef struct {
  TycheReducer *reducer;
  Evaluator evaluator;
  TycheRng rng;
  uint64_t work;      // a count of what was tried, which stands in for time
  double impatience;  // how much the odds of a line are raised for each hazard's worth of progress
  bool deviates;      // for practice: it takes any of the best few lines
  bool sees_secrets;  // so that nothing is luck
  bool shuns_failure; // otherwise it takes an action that fails, so that the author hears of it
} Searcher;

// A search goes no further than a horizon: the end of a turn or a scene, or in a scene whose turn
// cannot be ended, a stroke of luck. The position there is valued, and is not fit to be played on.
typedef enum { GOES_ON, AT_HORIZON, AT_THE_END, AT_A_FAILURE } Arrival;

typedef struct {
  Arrival arrival;
  Phase phase;
  bool lucky;     // something that the player cannot know came into it
  float progress; // that lasts, in hazards; a search adds that of the line's earlier steps
} Outcome;

// Makes `to` what a legal action makes of `from`.
Outcome ty_step(Searcher *searcher, TycheRun *to, const TycheRun *from, const TycheAction *action);

// Takes a legal action in full, as far as the next decision. Returns false if it fails.
bool ty_take_action(Searcher *searcher, TycheRun *run, const TycheAction *action);

Value ty_value_of(Searcher *searcher, const TycheRun *run, Outcome outcome);

// A hash of what the player sees, whatever the order of the hand and the piles. `_table` leaves out
// the answers that the pending action has had.
uint64_t ty_hash_view(const TycheRun *run);
uint64_t ty_hash_table(const TycheRun *run);
uint64_t ty_hash_answers(const TycheRun *run);

static inline bool ty_is_choosing(const TycheRun *run) {
  return run->state.boon_count || run->state.question.kind;
}

// Values that differ by less are taken as equal, which lets the shorter of two lines win.
static inline double ty_tolerance(double value) {
  return 1e-10 + 2e-5 * ty_bound(value * (1 - value), 0, 1);
}

#endif
