// The Lua module that plays the soak's runs: play(setup, reducer, first_seed, runs).

#include <lauxlib.h>

#include "../core/harness.h"

// Random play seldom gets far, so now and then the greedy bot takes a run into the later acts.
enum { GREEDY_EVERY = 50, HARNESS_EVERY = 1000 };

static const char *play_run(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t seed,
                            Met *met) {
  if (tyche_start(reducer, run, seed)) return tyche_failure(reducer);
  tyche_bot_seed(bot, seed);
  TycheAction action;
  const char *fault = tyche_run_fault(run);
  for (uint32_t i = 0; !fault && i < TYCHE_STALL_ACTIONS; i++) {
    if (tyche_status(run) != TYCHE_PLAYING) break;
    if (!tyche_bot_action(bot, reducer, run, &action)) return "a live run has no move";
    TycheResult result = tyche_dispatch(reducer, run, &action);
    if (result) return result == TYCHE_FAILED ? tyche_failure(reducer) : tyche_result_text(result);
    met->accepted++;
    fault = tyche_run_fault(run);
  }
  return fault;
}

// Returns the number of actions, or nil, the fault and its seed.
static int play(lua_State *L) {
  const TycheSetup *setup = lua_touserdata(L, 1);
  TycheReducer *reducer = lua_touserdata(L, 2);
  uint32_t seed = (uint32_t)luaL_checkinteger(L, 3);
  uint32_t end = seed + (uint32_t)luaL_checkinteger(L, 4);
  TycheRun *run = tyche_run_new(setup);
  TycheBot *random = tyche_bot_new(setup, TYCHE_RANDOM_BOT, 0);
  TycheBot *greedy = tyche_bot_new(setup, TYCHE_GREEDY_BOT, 0);
  Met met = {0};
  const char *fault = NULL;
  for (; !fault && seed < end; seed++) {
    fault = play_run(random, reducer, run, seed, &met);
    if (!fault && seed % GREEDY_EVERY == 0) fault = play_run(greedy, reducer, run, seed, &met);
    if (fault || seed % HARNESS_EVERY) continue;
    Choices choices = {.rng = tyche_rng(seed)};
    fault = play_checked(setup, reducer, &choices, TYCHE_STALL_ACTIONS, &met);
  }
  tyche_bot_free(random);
  tyche_bot_free(greedy);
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
