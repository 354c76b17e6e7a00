// A run's handle: starting it, changing it and asking about it.

#include <inttypes.h>
#include <stdio.h>

#include "bindings/bindings.h"

enum { RUN_KILOBYTES = 64 };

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
  return count;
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

static int hand(lua_State *L) {
  const Run *run = check_run(L, 1);
  push_hand(L, run->game, run->run, true);
  lua_pushinteger(L, tyche_hand_size(run->run));
  return 2;
}

// Far cheaper than the whole hand, since the host asks after every step.
static int concealed(lua_State *L) {
  const Run *run = check_run(L, 1);
  const TycheState *state = tyche_run_state(run->run);
  TycheEffective card;
  lua_newtable(L);
  for (uint32_t place = 0; tyche_effective(run->run, place, &card); place++) {
    if (!card.concealed) continue;
    lua_pushinteger(L, state->hand[place].card.id);
    append_value(L);
  }
  lua_createtable(L, (int)state->hand_count, 0);
  for (uint32_t place = 0; place < state->hand_count; place++) {
    lua_pushinteger(L, state->hand[place].card.id);
    append_value(L);
  }
  lua_pushinteger(L, state->next_id);
  return 3;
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
  lua_pushboolean(L, tyche_holds(run->run, condition));
  return 1;
}

void open_runs(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"clone", clone_run},
      {"start", start},
      {"dispatch", dispatch},
      {"preview", preview},
      {"concede", concede},
      {"usable", usable},
      {"actions", list_actions},
      {"ways", list_ways},
      {"random_action", pick_random_action},
      {"question", get_question},
      {"before", get_before},
      {"outlook", get_outlook},
      {"position", get_position},
      {"set_position", set_position},
      {"hand", hand},
      {"concealed", concealed},
      {"hash", hash},
      {"intensity", intensity},
      {"holds", holds},
      {NULL, NULL},
  };
  register_handle(L, RUN_HANDLE, methods, close_run);
}
