// The functions of tyche/environment.h that run mods' scripts, for a caller whose stack may be too
// small for a recursive one. The library exports these in their place. Each returns false if it
// could not begin.

#include "platform.h"
#include "tyche.h"

#pragma GCC visibility push(default)
bool tyche_rpc_env_reset(TycheEnv *env, const uint32_t *seeds, const TycheBatch *batch);
bool tyche_rpc_env_step(TycheEnv *env, const uint32_t *choices, const TycheBatch *batch);
// For every run, each with its own bot. `sure` has what tyche_env_advice returns.
bool tyche_rpc_env_advice(TycheEnv *env, TycheBot *const *bots, uint32_t *choices, bool *sure);
#pragma GCC visibility pop

// A thread for each step would cost more than most steps do.
static bool run_deep(void (*work)(void *), void *data) {
  if (!platform_has_deep_stack()) return platform_run(work, data);
  work(data);
  return true;
}

typedef struct {
  void (*function)(TycheEnv *, const uint32_t *, const TycheBatch *);
  TycheEnv *env;
  const uint32_t *numbers;
  const TycheBatch *batch;
} Advance;

static void advance(void *data) {
  const Advance *call = data;
  call->function(call->env, call->numbers, call->batch);
}

bool tyche_rpc_env_reset(TycheEnv *env, const uint32_t *seeds, const TycheBatch *batch) {
  return run_deep(advance, &(Advance){tyche_env_reset, env, seeds, batch});
}

bool tyche_rpc_env_step(TycheEnv *env, const uint32_t *choices, const TycheBatch *batch) {
  return run_deep(advance, &(Advance){tyche_env_step, env, choices, batch});
}

typedef struct {
  TycheEnv *env;
  TycheBot *const *bots;
  uint32_t *choices;
  bool *sure;
} Advice;

static void advise(void *data) {
  const Advice *call = data;
  for (uint32_t run = 0; tyche_env_run(call->env, run); run++) {
    call->sure[run] = tyche_env_advice(call->env, run, call->bots[run], &call->choices[run]);
  }
}

bool tyche_rpc_env_advice(TycheEnv *env, TycheBot *const *bots, uint32_t *choices, bool *sure) {
  return run_deep(advise, &(Advice){env, bots, choices, sure});
}
