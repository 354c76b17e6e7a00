// The Lua module that plays the soak's runs: play(setup, reducer, first_seed, runs).

#include <lauxlib.h>

#include "../core/harness.h"

enum { MAX_ACTIONS = 5000, RUNS_PER_HARNESS_RUN = 1000 };

static const char *play_quickly(TycheReducer *reducer, TycheRun *run, uint32_t seed, Met *met) {
  if (tyche_start(reducer, run, seed)) return tyche_failure(reducer);
  TycheRng rng = tyche_rng(~seed);
  TycheAction action;
  for (uint32_t i = 0; i < MAX_ACTIONS && tyche_random_action(run, &rng, &action); i++) {
    TycheResult result = tyche_dispatch(reducer, run, &action);
    if (result) return result == TYCHE_FAILED ? tyche_failure(reducer) : tyche_result_text(result);
    met->accepted++;
    const char *fault = action.type == TYCHE_END_TURN ? tyche_run_fault(run) : NULL;
    if (fault) return fault;
  }
  return tyche_run_fault(run);
}

// Returns the number of actions, or nil, the fault and its seed.
static int play(lua_State *L) {
  const TycheSetup *setup = lua_touserdata(L, 1);
  TycheReducer *reducer = lua_touserdata(L, 2);
  uint32_t seed = (uint32_t)luaL_checkinteger(L, 3);
  uint32_t end = seed + (uint32_t)luaL_checkinteger(L, 4);
  TycheRun *run = tyche_run_new(setup);
  Met met = {0};
  const char *fault = NULL;
  for (; !fault && seed < end; seed++) {
    fault = play_quickly(reducer, run, seed, &met);
    if (fault || seed % RUNS_PER_HARNESS_RUN) continue;
    fault = play_checked(setup, reducer, &(Choices){.rng = tyche_rng(seed)}, MAX_ACTIONS, &met);
  }
  tyche_run_free(run);
  if (!fault) {
    lua_pushinteger(L, (lua_Integer)met.accepted);
    return 1;
  }
  lua_pushnil(L);
  lua_pushstring(L, fault);
  lua_pushinteger(L, seed - 1);
  return 3;
}

__attribute__((visibility("default"))) int luaopen_checked_play(lua_State *L) {
  lua_pushcfunction(L, play);
  return 1;
}
