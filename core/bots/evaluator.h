// Valuing a position without trying any move: by the heuristic, and by a brain if there is one.

#ifndef TYCHE_BOTS_EVALUATOR_H
#define TYCHE_BOTS_EVALUATOR_H

#include "bots/expert/brain.h"
#include "bots/features/features.h"

enum {
  MAX_SIGNALS = 1024, // of one part of a position; more are left out
  MAX_NEW_INPUTS = 2048,
  CACHED_HOLDINGS = 8,
};

// Both are chances of winning, or whatever else the brain aims at, from 0 to 1.
typedef struct {
  double explored; // with the noise of exploration, which is what a search goes by
  double plain;
} Value;

// What some of a position's features add up to.
typedef struct {
  Row hidden;
  float heuristic, noise;
} Sums;

typedef struct {
  const TycheBrain *brain; // or NULL, and then nothing below is used
  Extractor extractor;
  uint32_t counter; // that the brain aims at

  // By slot and sign: the number of its input, from 1; or 0 if that has yet to be looked up. The
  // inputs that the brain lacks are numbered on from MAX_INPUTS.
  uint16_t *numbers;
  uint32_t inputs_known; // by the brain, when those were looked up
  uint32_t new_count;
  uint64_t new_keys[MAX_NEW_INPUTS];

  bool explores;
  uint32_t noise_seed;
  float strength;
  float noise[MAX_INPUTS + MAX_NEW_INPUTS]; // by input: log-odds for each level
  float usual_noise;                        // of the position that is being decided

  uint32_t features_read; // since its user last cleared this
  uint32_t cached;        // ever, since the cache was last cleared
  uint64_t hashes[CACHED_HOLDINGS];
  Sums holdings[CACHED_HOLDINGS];
  Signal signals[2 * MAX_SIGNALS];
  Term terms[2 * MAX_SIGNALS];
} Evaluator;

// For a zeroed one. Returns false when memory runs out. Free it either way.
bool ty_init_evaluator(Evaluator *evaluator, const TycheSetup *setup, const TycheBrain *brain);
void ty_free_evaluator(Evaluator *evaluator);

// Takes up a brain, or the same one after it has changed.
void ty_use_brain(Evaluator *evaluator, const TycheBrain *brain);

// Comes before the values for one decision, so that they depend on nothing earlier.
void ty_begin_evaluating(Evaluator *evaluator, const TycheRun *run);

// The run may be over.
Value ty_evaluate(Evaluator *evaluator, const TycheRun *run, Phase phase);

// The `measure` of ty_value_of_end.
double ty_measure(const Evaluator *evaluator, const TycheRun *run);

// The signals are valid until the evaluator is next used.
Observation ty_observe_position(Evaluator *evaluator, const TycheRun *run, Phase phase);

// Gives the player a random preference for each reward, as large as the doubt about it; and with a
// `strength`, in log-odds, one for or against a third of all that a strategy could be built on.
void ty_explore(Evaluator *evaluator, uint32_t seed, float strength);
void ty_stop_exploring(Evaluator *evaluator);

#endif
