// The loops that the benchmark times, as the Lua module `probe`.

#include <stdlib.h>
#include <time.h>

#include "bindings/handles.h"
#include "content/setup.h"

static int now(lua_State *L) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  lua_pushnumber(L, (double)time.tv_sec + (double)time.tv_nsec / 1e9);
  return 1;
}

// Plays seeded runs of a setup with the random bot, or if the third argument is true the restless
// one, as `tyche sim` does. Gives actions and wins.
static int play_runs(lua_State *L) {
  const Setup *setup = luaL_checkudata(L, 1, SETUP_HANDLE);
  lua_Integer runs = luaL_checkinteger(L, 2);
  TycheTally *tally = calloc(1, sizeof *tally);
  void *uses = calloc(setup->setup->content->definitions.templates.count + 2, sizeof *tally->uses);
  TycheBot *bot =
      tyche_bot_new(setup->setup, lua_toboolean(L, 3) ? TYCHE_RESTLESS_BOT : TYCHE_RANDOM_BOT, 0);
  TycheRun *run = tyche_run_new(setup->setup);
  if (!tally || !uses || !bot || !run) abort();
  tally->uses = uses;
  for (uint32_t seed = 0; seed < runs; seed++) {
    tyche_simulate(bot, game_reducer(setup->game), run, seed, tally);
  }
  lua_pushinteger(L, (lua_Integer)tally->actions);
  lua_pushinteger(L, (lua_Integer)tally->endings[TYCHE_ENDED_WON]);
  tyche_run_free(run);
  tyche_bot_free(bot);
  free(uses);
  free(tally);
  return 2;
}

// The same as a program would: each action is checked, and can be undone. Gives the actions.
static int dispatch_runs(lua_State *L) {
  const Setup *setup = luaL_checkudata(L, 1, SETUP_HANDLE);
  lua_Integer runs = luaL_checkinteger(L, 2);
  TycheReducer *reducer = game_reducer(setup->game);
  TycheRun *run = tyche_run_new(setup->setup);
  if (!run) abort();
  TycheRng rng = tyche_rng(1);
  TycheAction action;
  lua_Integer actions = 0;
  for (uint32_t seed = 0; seed < runs; seed++) {
    if (tyche_start(reducer, run, seed)) abort();
    for (; tyche_random_action(run, &rng, &action); actions++) {
      if (tyche_dispatch(reducer, run, &action)) abort();
    }
  }
  tyche_run_free(run);
  lua_pushinteger(L, actions);
  return 1;
}

static int copy(lua_State *L) {
  const Run *original = luaL_checkudata(L, 1, RUN_HANDLE);
  TycheRun *clone = tyche_run_new(original->setup->setup);
  if (!clone) abort();
  for (lua_Integer left = luaL_checkinteger(L, 2); left > 0; left--) {
    tyche_run_copy(clone, original->run);
  }
  tyche_run_free(clone);
  return 0;
}

__attribute__((visibility("default"))) int luaopen_probe(lua_State *L);

int luaopen_probe(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"now", now}, {"play", play_runs}, {"dispatch", dispatch_runs}, {"copy", copy}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
