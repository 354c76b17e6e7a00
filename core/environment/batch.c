// The environment's public face: episodes, their rewards and their seeds.

#include <stdio.h>
#include <string.h>

#include "base/allocate.h"
#include "bots/features/survey.h"
#include "environment/advice.h"
#include "environment/observation.h"

typedef struct {
  TycheRun *run;
  uint32_t seed, steps;
  bool ended;       // and that has been reported
  bool undealt;     // the deal failed
  bool bot_seeded;  // for this episode
  bool advised;     // `advice` is for the action being drafted
  double potential; // the rewards for progress and gains are the changes in this
  Draft draft;
  TycheAction advice;
} Episode;

struct TycheEnv {
  TycheReducer *reducer;
  TycheRewards rewards;
  uint32_t count, most_steps;
  Episode *episodes;
  Layout layout;
  Traits traits;
  Draft scratch;
  char failure[1024];
};

TycheEnv *tyche_env_new(const TycheSetup *setup, TycheReducer *reducer, uint32_t runs,
                        const TycheRewards *rewards, uint32_t most_steps) {
  TycheEnv *env = tyche_setup_matches(setup) ? calloc(1, sizeof *env) : NULL;
  if (!env) return NULL;
  env->reducer = reducer;
  env->rewards = *rewards;
  env->most_steps = most_steps;
  env->episodes = ty_allocate(runs, sizeof *env->episodes);
  bool made =
      env->episodes && ty_init_layout(&env->layout, setup) && ty_find_traits(&env->traits, setup);
  while (made && env->count < runs) {
    Episode *episode = &env->episodes[env->count];
    episode->seed = env->count++ - runs; // so that without a reset, the seeds count from 0
    episode->ended = true;
    ty_close_draft(&episode->draft);
    made = (episode->run = tyche_run_new(setup));
  }
  if (made) return env;
  tyche_env_free(env);
  return NULL;
}

void tyche_env_free(TycheEnv *env) {
  if (!env) return;
  for (uint32_t i = 0; i < env->count; i++) tyche_run_free(env->episodes[i].run);
  ty_free_traits(&env->traits);
  ty_free_layout(&env->layout);
  free(env->episodes);
  free(env);
}

uint32_t tyche_env_features(const TycheEnv *env) {
  return env->layout.first[BLOCK_COUNT];
}

uint32_t tyche_env_choices(const TycheEnv *env) {
  return env->layout.length[AXIS_CHOICES];
}

int tyche_env_feature_name(const TycheEnv *env, uint32_t feature, char *text, size_t size) {
  return ty_name_feature(&env->layout, feature, text, size);
}

int tyche_env_choice_name(const TycheEnv *env, uint32_t choice, char *text, size_t size) {
  return ty_name_choice(&env->layout, choice, text, size);
}

const TycheRun *tyche_env_run(const TycheEnv *env, uint32_t run) {
  return run < env->count ? env->episodes[run].run : NULL;
}

uint32_t tyche_env_seed(const TycheEnv *env, uint32_t run) {
  return run < env->count ? env->episodes[run].seed : 0;
}

const char *tyche_env_failure(const TycheEnv *env) {
  return env->failure;
}

static double potential_of(const TycheRewards *rewards, const TycheRun *run) {
  double potential = 0;
  if (rewards->gain != 0)
    potential = rewards->gain * (double)tyche_resource(run, rewards->resource);
  if (rewards->progress == 0) return potential;
  return potential + rewards->progress * (run->state.status == TYCHE_WON ? 1 : ty_way_made(run));
}

static bool has_failed(TycheEnv *env, TycheResult result) {
  if (!result) return false;
  const char *text =
      result == TYCHE_FAILED ? tyche_failure(env->reducer) : tyche_result_text(result);
  (void)snprintf(env->failure, sizeof env->failure, "%s", text);
  return true;
}

static void begin_action(const TycheEnv *env, Episode *episode) {
  episode->advised = false;
  if (episode->undealt || episode->run->state.status != TYCHE_PLAYING) {
    ty_close_draft(&episode->draft);
  } else {
    ty_begin_draft(&episode->draft, &env->layout, episode->run);
  }
}

// A run that fails or ends as it is dealt has one step all the same, which reports that.
static void start(TycheEnv *env, Episode *episode, uint32_t seed) {
  episode->seed = seed;
  episode->steps = 0;
  episode->ended = episode->bot_seeded = false;
  episode->undealt = has_failed(env, tyche_start(env->reducer, episode->run, seed));
  episode->potential = potential_of(&env->rewards, episode->run);
  begin_action(env, episode);
}

static TycheStepResult finish_action(TycheEnv *env, Episode *episode, double *reward) {
  TycheRun *run = episode->run;
  bool acts = episode->draft.step != STEP_OVER;
  if (episode->undealt ||
      (acts && has_failed(env, tyche_dispatch(env->reducer, run, &episode->draft.action)))) {
    return TYCHE_STEP_FAILED;
  }
  double potential = potential_of(&env->rewards, run);
  *reward += potential - episode->potential;
  episode->potential = potential;
  begin_action(env, episode);
  if (run->state.status == TYCHE_PLAYING) return TYCHE_STEP_TAKEN;
  *reward += run->state.status == TYCHE_WON ? env->rewards.win : env->rewards.loss;
  return run->state.status == TYCHE_WON ? TYCHE_STEP_WON : TYCHE_STEP_LOST;
}

static TycheStepResult step(TycheEnv *env, Episode *episode, uint32_t choice, double *reward) {
  if (episode->ended) {
    *reward = 0;
    start(env, episode, episode->seed + env->count);
    return TYCHE_STEP_STARTED;
  }
  DraftResult drafted = ty_choose(&episode->draft, &env->layout, episode->run, choice);
  TycheStepResult result = drafted == CHOICE_REFUSED ? TYCHE_STEP_ILLEGAL : TYCHE_STEP_TAKEN;
  *reward = env->rewards.step + (drafted == CHOICE_REFUSED ? env->rewards.illegal : 0);
  if (drafted == DRAFT_COMPLETE) result = finish_action(env, episode, reward);
  bool is_last = env->most_steps && ++episode->steps == env->most_steps;
  if (is_last && result < TYCHE_STEP_WON) result = TYCHE_STEP_STALLED;
  // A stalled episode keeps its options, since a learner values what would have come next.
  if (result == TYCHE_STEP_FAILED) ty_close_draft(&episode->draft);
  episode->ended = result >= TYCHE_STEP_WON;
  return result;
}

static void show(const TycheEnv *env, size_t index, const TycheBatch *batch) {
  const Episode *episode = &env->episodes[index];
  uint8_t *mask = batch->masks + index * tyche_env_choices(env);
  memset(mask, 0, tyche_env_choices(env));
  ty_mark_choices(&episode->draft, mask);
  ty_write_observation(&env->layout, &env->traits, episode->run, &episode->draft,
                       batch->observations + index * tyche_env_features(env));
}

void tyche_env_reset(TycheEnv *env, const uint32_t *seeds, const TycheBatch *batch) {
  for (uint32_t i = 0; i < env->count; i++) {
    start(env, &env->episodes[i], seeds[i]);
    batch->rewards[i] = 0;
    batch->results[i] = TYCHE_STEP_STARTED;
    show(env, i, batch);
  }
}

void tyche_env_step(TycheEnv *env, const uint32_t *choices, const TycheBatch *batch) {
  for (uint32_t i = 0; i < env->count; i++) {
    batch->results[i] = (uint8_t)step(env, &env->episodes[i], choices[i], &batch->rewards[i]);
    show(env, i, batch);
  }
}

bool tyche_env_advice(TycheEnv *env, uint32_t run, TycheBot *bot, uint32_t *choice) {
  if (run >= env->count) return false;
  Episode *episode = &env->episodes[run];
  const Draft *draft = &episode->draft;
  if (!episode->advised && !episode->ended && draft->step != STEP_OVER) {
    if (!episode->bot_seeded) tyche_bot_seed(bot, episode->seed);
    episode->bot_seeded = true;
    episode->advised = tyche_bot_action(bot, env->reducer, episode->run, &episode->advice);
  }
  if (!episode->advised) ty_begin_action(&episode->advice, TYCHE_DEAL); // no option leads to it
  *choice = ty_choice_towards(draft, episode->run, &episode->advice);
  return episode->advised && !episode->ended &&
         ty_is_on_the_way(draft, &env->scratch, &env->layout, episode->run, &episode->advice);
}
