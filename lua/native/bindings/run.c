// A run's handle: starting it, changing it and asking about it.

#include <inttypes.h>
#include <stdio.h>

#include "bindings/bindings.h"
#include "queries/quantities.h"
#include "reducer/preview.h"

enum { RUN_KILOBYTES = 64, MOST_GUESSES = 4096 };

static TycheRun *push_run(lua_State *L, const Setup *setup, int parent) {
  Run *run = push_handle(L, RUN_HANDLE, sizeof *run, parent, RUN_KILOBYTES);
  *run = (Run){tyche_run_new(setup->setup), setup, setup->game};
  if (!run->run) luaL_error(L, "not enough memory");
  return run->run;
}

int new_run(lua_State *L) {
  push_run(L, check_setup(L, 1), 1);
  return 1;
}

static int clone_run(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_getiuservalue(L, 1, 1);
  tyche_run_copy(push_run(L, run->setup, lua_gettop(L)), run->run);
  return 1;
}

static int close_run(lua_State *L) {
  Run *run = luaL_checkudata(L, 1, RUN_HANDLE);
  tyche_run_free(run->run);
  run->run = NULL;
  return 0;
}

// Gives true; or nil, the reason, the result's name and, after a failure, its cause.
static int push_result(lua_State *L, const Game *game, TycheResult result) {
#define NAME(constant, name, text) #name,
  static const char *const names[] = {TYCHE_RESULTS(NAME)};
  if (result == TYCHE_OK) {
    lua_pushboolean(L, true);
    return 1;
  }
  lua_pushnil(L);
  lua_pushstring(L,
                 result == TYCHE_FAILED ? tyche_failure(game->reducer) : tyche_result_text(result));
  lua_pushstring(L, names[result]);
  if (result != TYCHE_FAILED) return 3;
  push_failure(L, game);
  return 4;
}

// The same, with the events in place of true.
static int push_outcome(lua_State *L, const Game *game, TycheResult result) {
  if (result != TYCHE_OK) return push_result(L, game, result);
  push_events(L, game);
  return 1;
}

static void back_up(lua_State *L, const Run *run) {
  if (!run->game->backup) run->game->backup = tyche_run_new(run->setup->setup);
  if (!run->game->backup) luaL_error(L, "not enough memory");
  tyche_run_copy(run->game->backup, run->run);
}

static int push_events_of(lua_State *L) {
  push_events(L, lua_touserdata(L, 1));
  return 1;
}

// The outcome of a change since `back_up`, which is taken back if its events find no memory.
static int push_change(lua_State *L, const Run *run, TycheResult result) {
  if (result != TYCHE_OK) return push_result(L, run->game, result);
  lua_pushcfunction(L, push_events_of);
  lua_pushlightuserdata(L, run->game);
  if (lua_pcall(L, 1, 1, 0) == LUA_OK) return 1;
  tyche_run_copy(run->run, run->game->backup);
  return lua_error(L);
}

static int start(lua_State *L) {
  const Run *run = check_run(L, 1);
  uint32_t seed = (uint32_t)luaL_checkinteger(L, 2);
  return push_outcome(L, run->game, tyche_start(run->game->reducer, run->run, seed));
}

static int dispatch(lua_State *L) {
  const Run *run = check_run(L, 1);
  bool quietly = lua_toboolean(L, 3);
  TycheAction action;
  check_action(L, 2, run, &action);
  back_up(L, run);
  TycheResult result = tyche_dispatch(run->game->reducer, run->run, &action);
  return quietly ? push_result(L, run->game, result) : push_change(L, run, result);
}

static int preview(lua_State *L) {
  const Run *run = check_run(L, 1);
  TycheAction action;
  check_action(L, 2, run, &action);
  bool certain;
  TycheResult result = tyche_preview(run->game->reducer, run->run, &action, &certain);
  int count = push_outcome(L, run->game, result);
  if (result != TYCHE_OK) return count;
  set_boolean(L, "uncertain", !certain);
  if (tyche_asked(run->game->reducer)) set_boolean(L, "asks", true);
  lua_pushboolean(L, ty_preview_pried(run->game->reducer));
  return count + 1;
}

static int forecast(lua_State *L) {
  const Run *run = check_run(L, 1);
  TycheAction action;
  check_action(L, 2, run, &action);
  luaL_checktype(L, 3, LUA_TTABLE);
  luaL_argcheck(L, lua_rawlen(L, 3) <= MOST_GUESSES, 3, "too many guesses");
  uint32_t list[MOST_GUESSES];
  Guesses guesses = {list, (uint32_t)lua_rawlen(L, 3), .of_draws = lua_toboolean(L, 4)};
  for (uint32_t i = 0; i < guesses.count; i++) {
    lua_rawgeti(L, 3, i + 1);
    list[i] = (uint32_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
  }
  bool whole = ty_forecast(run->game->reducer, run->run, &action, &guesses);
  push_events(L, run->game);
  set_boolean(L, "whole", whole);
  set_boolean(L, "asks", guesses.asked);
  set_integer(L, "ways", guesses.ways);
  set_boolean(L, "at_roll", guesses.at_roll);
  if (guesses.hash) set_integer(L, "hash", (lua_Integer)guesses.hash);
  return 1;
}

static int concede(lua_State *L) {
  const Run *run = check_run(L, 1);
  back_up(L, run);
  return push_change(L, run, tyche_concede(run->game->reducer, run->run));
}

static int usable(lua_State *L) {
  const Run *run = check_run(L, 1);
  return push_result(L, run->game, tyche_usable(run->run, (uint32_t)luaL_checkinteger(L, 2)));
}

static int legal(lua_State *L) {
  const Run *run = check_run(L, 1);
  TycheAction action;
  check_action(L, 2, run, &action);
  return push_result(L, run->game, tyche_check(run->run, &action));
}

static int price(lua_State *L) {
  const TycheRun *run = check_run(L, 1)->run;
  uint32_t command = find_command(run, luaL_checkstring(L, 2));
  lua_pushinteger(L, tyche_price(run, command, (uint32_t)luaL_optinteger(L, 3, 0)));
  return 1;
}

static int resource(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_settop(L, 2);
  Arena arena = push_arena(L);
  uint32_t id = 0;
  read_argument(L, 2, run->game, &arena, &id_types[KIND_COUNTER], &id);
  lua_pushinteger(L, tyche_resource(run->run, id));
  return 1;
}

static int scene(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_pushstring(L, registry_id(run->game->registry, KIND_SCENE, run->run->state.scene));
  return 1;
}

static int find_fault(lua_State *L) {
  lua_pushstring(L, tyche_run_fault(check_run(L, 1)->run));
  return 1;
}

static int hash(lua_State *L) {
  char digits[17];
  (void)snprintf(digits, sizeof digits, "%016" PRIx64, tyche_run_hash(check_run(L, 1)->run));
  lua_pushstring(L, digits);
  return 1;
}

static int intensity(lua_State *L) {
  lua_pushnumber(L, tyche_intensity(check_run(L, 1)->run));
  return 1;
}

static int holds(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_settop(L, 2);
  Arena arena = push_arena(L);
  const TycheCondition *condition;
  read_argument(L, 2, run->game, &arena, &type_condition, (void *)&condition);
  lua_pushboolean(L, ty_holds_now(run->run, condition));
  return 1;
}

void open_runs(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"clone", clone_run},
      {"start", start},
      {"dispatch", dispatch},
      {"preview", preview},
      {"forecast", forecast},
      {"concede", concede},
      {"usable", usable},
      {"legal", legal},
      {"price", price},
      {"resource", resource},
      {"scene", scene},
      {"actions", list_actions},
      {"ways", list_ways},
      {"random_action", pick_random_action},
      {"question", get_question},
      {"before", get_before},
      {"outlook", get_outlook},
      {"position", get_position},
      {"set_position", set_position},
      {"hand", get_hand},
      {"rows", get_rows},
      {"concealed", get_concealed},
      {"fault", find_fault},
      {"hash", hash},
      {"intensity", intensity},
      {"holds", holds},
      {NULL, NULL},
  };
  register_handle(L, RUN_HANDLE, methods, close_run);
}
