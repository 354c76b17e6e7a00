// The module `tyche.native.bots`: the core's bots, and the tallies of the runs that they play.

#include <stdlib.h>

#include "bindings/bindings.h"
#include "simulator/bots.h"
#include "simulator/review.h"
#include "simulator/score.h"
#include "tables.h"

#define BOT_HANDLE "tyche.native.Bot"

enum { BOT_KILOBYTES = 128 };

Bot *check_bot(lua_State *L, int index) {
  Bot *bot = luaL_checkudata(L, index, BOT_HANDLE);
  luaL_argcheck(L, bot->bot && bot->setup->setup && bot->setup->game->content, index,
                "it is closed");
  return bot;
}

static void free_tally(Bot *bot) {
  if (bot->tally) free(bot->tally->uses);
  free(bot->tally);
  bot->tally = NULL;
}

static int close_bot(lua_State *L) {
  Bot *bot = luaL_checkudata(L, 1, BOT_HANDLE);
  tyche_bot_free(bot->bot);
  tyche_run_free(bot->run);
  free_tally(bot);
  shared_brain_release(bot->brain);
  *bot = (Bot){0};
  return 0;
}

// The second argument is a kind of bot, or the brain of an expert.
static int new_bot(lua_State *L) {
  static const char *const kinds[] = {"random", "greedy", "search", "restless", NULL};
  const Setup *setup = check_setup(L, 1);
  SharedBrain *brain = lua_isuserdata(L, 2) ? check_brain(L, 2) : NULL;
  int kind = brain ? 0 : luaL_checkoption(L, 2, NULL, kinds);
  lua_Integer budget = luaL_optinteger(L, 3, brain ? TYCHE_EXPERT_BUDGET : TYCHE_DEFAULT_BUDGET);
  luaL_argcheck(L, budget >= 1 && budget <= TYCHE_MAX_BUDGET, 3, "out of range");
  Bot *bot = push_handle(L, BOT_HANDLE, sizeof *bot, 1, BOT_KILOBYTES);
  *bot =
      (Bot){.run = tyche_run_new(setup->setup), .setup = setup, .brain = shared_brain_hold(brain)};
  bot->bot = brain ? tyche_expert_new(setup->setup, shared_brain_of(brain), (uint32_t)budget)
                   : tyche_bot_new(setup->setup, (TycheBotKind)kind, (uint32_t)budget);
  return bot->bot && bot->run ? 1 : luaL_error(L, "not enough memory");
}

static int seed_bot(lua_State *L) {
  tyche_bot_seed(check_bot(L, 1)->bot, (uint32_t)luaL_checkinteger(L, 2));
  return 0;
}

static int give_action(lua_State *L) {
  Bot *bot = check_bot(L, 1);
  const Run *run = check_run(L, 2);
  TycheAction action;
  if (!tyche_bot_action(bot->bot, game_reducer(run->game), run->run, &action)) return 0;
  push_next_action(L, run, &action);
  return 1;
}

static int count_wins(lua_State *L) {
  Bot *bot = check_bot(L, 1);
  TycheReducer *reducer = game_reducer(bot->setup->game);
  uint32_t tries = (uint32_t)luaL_checkinteger(L, 3);
  lua_pushinteger(L, tyche_expert_wins(bot->bot, reducer, check_run(L, 2)->run, tries));
  return 1;
}

static int give_value(lua_State *L) {
  enum { RUN = 2, GUESSES, ACTION };
  Bot *bot = check_bot(L, 1);
  const Run *run = check_run(L, RUN);
  uint32_t guesses = (uint32_t)luaL_checkinteger(L, GUESSES);
  bool given = !lua_isnoneornil(L, ACTION);
  TycheAction action;
  if (given) check_action(L, ACTION, run, &action);
  double value = 0;
  TycheReducer *reducer = game_reducer(run->game);
  if (!tyche_expert_value(bot->bot, reducer, run->run, given ? &action : NULL, guesses, &value))
    return 0;
  lua_pushnumber(L, value);
  return 1;
}

static int give_estimate(lua_State *L) {
  double value = 0;
  if (!tyche_expert_estimate(check_bot(L, 1)->bot, check_run(L, 2)->run, &value)) return 0;
  lua_pushnumber(L, value);
  return 1;
}

static int solve(lua_State *L) {
  Bot *bot = check_bot(L, 1);
  const Game *game = bot->setup->game;
  uint32_t seed = (uint32_t)luaL_checkinteger(L, 2);
  if (!tyche_solve(bot->bot, game_reducer(game), seed)) return 0;
  lua_newtable(L);
  TycheAction action;
  for (uint32_t cursor = 0; tyche_solution(bot->bot, &cursor, &action); append_value(L)) {
    push_action(L, game, &action, TYCHE_ASKS_NOTHING);
  }
  return 1;
}

// Pushes a table of the counts above 0, by name. Returns false, and pushes nothing, if none is.
static bool push_counts(lua_State *L, const uint64_t *counts, const char *const *names, int end) {
  bool any = false;
  for (int i = 1; i < end; i++) {
    if (!counts[i]) continue;
    if (!any) lua_newtable(L);
    any = true;
    set_integer(L, names[i], (lua_Integer)counts[i]);
  }
  return any;
}

static void fill_tally(lua_State *L, const TycheTally *tally, const Registry *registry) {
  static const char *const use_names[TYCHE_USES] = {
      "other", "drawn", "added", "offered", "picked", "played", "cleared", "discarded", "fatal"};
  set_integer(L, "actions", (lua_Integer)tally->actions);
  set_integer(L, "turns", (lua_Integer)tally->turns);
  set_integer(L, "longest_turn", tally->longest_turn);
  lua_newtable(L);
  for (int act = 0; act < TYCHE_MAX_ACTS; act++) {
    if (push_counts(L, tally->losses[act], loss_cause_names, TYCHE_LOSS_CAUSES)) {
      lua_rawseti(L, -2, act + 1);
    }
  }
  lua_setfield(L, -2, "losses");
  lua_newtable(L);
  for (uint32_t id = 1; id <= registry->definitions[KIND_TEMPLATE].count; id++) {
    if (push_counts(L, tally->uses[id], use_names, TYCHE_USES)) {
      lua_setfield(L, -2, registry_id(registry, KIND_TEMPLATE, id));
    }
  }
  lua_setfield(L, -2, "uses");
}

static int play_runs(lua_State *L) {
  enum { SEED = 2, COUNT, REVIEW, MEASURE, TALLY, REASONS, SCORES };
  Bot *bot = check_bot(L, 1);
  uint32_t seed = (uint32_t)luaL_checkinteger(L, SEED);
  lua_Integer count = luaL_checkinteger(L, COUNT);
  const Game *game = bot->setup->game;
  TycheReducer *reducer = game_reducer(game);
  Review *review = optional_review(L, REVIEW, game);
  Measure measure = check_measure(L, MEASURE, game);
  free_tally(bot);
  TycheTally *tally = bot->tally = calloc(1, sizeof *tally);
  size_t templates = game->registry->definitions[KIND_TEMPLATE].count;
  if (tally) tally->uses = calloc(templates + 2, sizeof *tally->uses);
  if (!tally || !tally->uses) return luaL_error(L, "not enough memory");

  lua_settop(L, MEASURE);
  lua_newtable(L);
  lua_newtable(L);
  lua_newtable(L);
  luaL_Buffer endings;
  luaL_buffinit(L, &endings);
  for (lua_Integer played = 0; played < count; played++) {
    if (review) review_begin(review, tally, seed);
    uint64_t turns = tally->turns;
    TycheEnding ending = tyche_simulate(bot->bot, reducer, bot->run, seed++, tally);
    luaL_addchar(&endings, "wlsf"[ending]);
    bool has_score = ending != TYCHE_ENDED_FAILED;
    int64_t score = has_score ? score_of(measure, bot->run, tally->turns - turns) : 0;
    if (measure.kind != MEASURE_WINS) {
      lua_pushinteger(L, score);
      lua_rawseti(L, SCORES, played + 1);
    }
    if (ending == TYCHE_ENDED_FAILED) {
      lua_pushstring(L, tyche_failure(reducer));
      lua_rawseti(L, REASONS, played + 1);
    }
    if (review) review_end(review, has_score ? bot->bot : NULL, score);
  }
  luaL_pushresult(&endings);
  lua_setfield(L, TALLY, "endings");
  if (measure.kind != MEASURE_WINS) lua_setfield(L, TALLY, "scores");
  lua_settop(L, REASONS);
  lua_setfield(L, TALLY, "reasons");
  fill_tally(L, tally, game->registry);
  return 1;
}

static int give_score(lua_State *L) {
  const Run *run = check_run(L, 1);
  uint64_t turns = (uint64_t)luaL_checkinteger(L, 3);
  lua_pushinteger(L, score_of(check_measure(L, 2, run->game), run->run, turns));
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_bots(lua_State *L);

int luaopen_tyche_native_bots(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"play", play_runs}, {"seed", seed_bot},    {"action", give_action},     {"wins", count_wins},
      {"solve", solve},    {"value", give_value}, {"estimate", give_estimate}, {NULL, NULL},
  };
  static const luaL_Reg functions[] = {
      {"new", new_bot}, {"review", new_review}, {"score", give_score}, {NULL, NULL}};
  register_review(L);
  register_handle(L, BOT_HANDLE, methods, close_bot);
  luaL_getmetatable(L, BOT_HANDLE);
  lua_pushcfunction(L, close_bot);
  lua_setfield(L, -2, "__close");
  luaL_newlib(L, functions);
  set_integer(L, "DEFAULT_BUDGET", TYCHE_DEFAULT_BUDGET);
  set_integer(L, "EXPERT_BUDGET", TYCHE_EXPERT_BUDGET);
  set_integer(L, "MAX_BUDGET", TYCHE_MAX_BUDGET);
  set_integer(L, "STALL_ACTIONS", TYCHE_STALL_ACTIONS);
  return 1;
}
