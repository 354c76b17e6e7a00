// Part of tyche.h: a batch of runs as an environment for reinforcement learning. An action is made
// in small choices, one a step, from a fixed list. docs/gymnasium.md describes them.

#ifndef TYCHE_ENVIRONMENT_H
#define TYCHE_ENVIRONMENT_H

// It belongs to the thread of its reducer.
typedef struct TycheEnv TycheEnv;

// A step's reward is the sum of what applies.
typedef struct {
  double win, loss;
  double step;     // for every one
  double illegal;  // for a choice that the mask forbids, which changes nothing
  double progress; // times the change in how much of the world is behind the run, from 0 to 1
  double gain;     // times the change in `resource`
  uint32_t resource;
} TycheRewards;

// What came of a step. Each of the last four ends the episode.
typedef enum {
  TYCHE_STEP_TAKEN,
  TYCHE_STEP_ILLEGAL,
  TYCHE_STEP_STARTED, // the episode is new
  TYCHE_STEP_WON,
  TYCHE_STEP_LOST,
  TYCHE_STEP_STALLED, // it has had its most steps
  TYCHE_STEP_FAILED,  // see tyche_env_failure
} TycheStepResult;

// The caller's arrays, which have a row for each run.
typedef struct {
  float *observations; // rows of tyche_env_features; nothing in them depends on a secret
  uint8_t *masks;      // rows of tyche_env_choices: 1 if it is legal, which at least one is
  double *rewards;
  uint8_t *results; // each a TycheStepResult
} TycheBatch;

// The setup and the reducer must outlive it. `most_steps` is for each episode; 0 is no limit.
// Returns NULL when memory runs out.
TycheEnv *tyche_env_new(const TycheSetup *setup, TycheReducer *reducer, uint32_t runs,
                        const TycheRewards *rewards, uint32_t most_steps);
void tyche_env_free(TycheEnv *env);

// How many there are. Both follow from the setup alone.
uint32_t tyche_env_features(const TycheEnv *env);
uint32_t tyche_env_choices(const TycheEnv *env);

// These write a name such as "hand/base:axe" as snprintf does. Past the last, it is empty.
int tyche_env_feature_name(const TycheEnv *env, uint32_t feature, char *text, size_t size);
int tyche_env_choice_name(const TycheEnv *env, uint32_t choice, char *text, size_t size);

// Starts an episode in each run, from its seed.
void tyche_env_reset(TycheEnv *env, const uint32_t *seeds, const TycheBatch *batch);

// Makes one choice in each run. A run whose episode has ended ignores its choice and starts the
// next, with a seed that is higher by the number of runs.
void tyche_env_step(TycheEnv *env, const uint32_t *choices, const TycheBatch *batch);

// Gives the legal choice that leads to a bot's action. Each run needs a bot of its own, which is
// seeded for each episode. Returns false if the choices so far have already left that action, or
// the episode has ended: the choice is then only a legal one.
bool tyche_env_advice(TycheEnv *env, uint32_t run, TycheBot *bot, uint32_t *choice);

// One of its runs, from 0, with its secrets; and the seed of that run's episode.
const TycheRun *tyche_env_run(const TycheEnv *env, uint32_t run);
uint32_t tyche_env_seed(const TycheEnv *env, uint32_t run);

// What went wrong in the latest action or deal that failed.
const char *tyche_env_failure(const TycheEnv *env);

#endif
