// Actions as tables, and listing those that are legal.

#include <string.h>

#include "bindings/bindings.h"
#include "compiler/lookup.h"
#include "queries/ways.h"

static const char *const action_names[] = {"play",      "discard", "choose_boon", "end_turn",
                                           "skip_boon", "answer",  "deal",        "command",
                                           "travel",    "reorder", NULL};

// Pops an id, which is 0 if it is absent. One out of range is no card's, so the core refuses it.
static uint32_t pop_id(lua_State *L) {
  lua_Integer id = lua_tointeger(L, -1);
  bool absent = lua_isnil(L, -1);
  lua_pop(L, 1);
  if (absent) return 0;
  return id > 0 && id < UINT32_MAX ? (uint32_t)id : UINT32_MAX;
}

// Counts past the limits stay in the action, for the core to refuse.
static TychePick pop_pick(lua_State *L, TycheAction *action, uint32_t *picked) {
  if (!lua_istable(L, -1)) return (TychePick){.branch = pop_id(L)};
  TychePick pick = {.count = (uint32_t)lua_rawlen(L, -1)};
  for (uint32_t n = 1; n <= pick.count && *picked < TYCHE_MAX_CARDS; n++) {
    lua_rawgeti(L, -1, n);
    action->picked[(*picked)++] = pop_id(L);
  }
  lua_pop(L, 1);
  return pick;
}

static void pop_picks(lua_State *L, TycheAction *action) {
  action->pick_count = lua_istable(L, -1) ? (uint32_t)lua_rawlen(L, -1) : 0;
  uint32_t picked = 0;
  for (uint32_t i = 0; i < action->pick_count && i < TYCHE_MAX_DECISIONS; i++) {
    lua_rawgeti(L, -1, i + 1);
    action->picks[i] = pop_pick(L, action, &picked);
  }
  lua_pop(L, 1);
}

// To the core, declining and picking no card are the same, so each is made illegal for the other.
static void pop_answer(lua_State *L, TycheQuestionKind asked, TycheAction *action) {
  bool wants_branch = asked == TYCHE_ASKS_BRANCH;
  bool is_set = lua_istable(L, -1);
  bool declines = lua_type(L, -1) == LUA_TNUMBER && lua_tonumber(L, -1) == 0;
  action->pick_count = 1;
  action->picks[0] = pop_pick(L, action, &(uint32_t){0});
  if (wants_branch && declines) action->picks[0].branch = 0;
  if (wants_branch && is_set) action->picks[0] = (TychePick){.branch = UINT32_MAX};
}

uint32_t find_command(const TycheRun *run, const char *name) {
  const TycheScene *scene = &run->scene->printed;
  for (uint32_t i = 0; name && i < scene->commands.count; i++) {
    if (strcmp(scene->commands.items[i].id, name) == 0)
      return ty_command_id(run->state.scene, i + 1);
  }
  return 0;
}

// tyche.host.actions.steps has checked its shape, and words the errors.
void check_action(lua_State *L, int index, const Run *run, TycheAction *action) {
  luaL_checktype(L, index, LUA_TTABLE);
  lua_getfield(L, index, "type");
  action->type = (TycheActionType)luaL_checkoption(L, -1, NULL, action_names);
  lua_getfield(L, index, "template");
  const char *id = lua_tostring(L, -1);
  const Definition *template =
      id ? lookup(run->game->registry, &(Subject){0}, KIND_CARD, id) : NULL;
  action->template_id = template ? template->number : 0;
  lua_getfield(L, index, "command");
  action->command = find_command(run->run, lua_tostring(L, -1));
  lua_pop(L, 3);
  lua_getfield(L, index, "lane");
  action->lane = pop_id(L);
  lua_getfield(L, index, "place");
  action->place = pop_id(L);
  lua_getfield(L, index, "card");
  action->card = pop_id(L);
  lua_getfield(L, index, "target");
  action->target = pop_id(L);
  if (action->type == TYCHE_ANSWER) {
    lua_getfield(L, index, "pick");
    pop_answer(L, run->run->state.question.kind, action);
  } else {
    lua_getfield(L, index, "picks");
    pop_picks(L, action);
  }
}

static void push_pick(lua_State *L, TychePick pick, const uint32_t *picked) {
  if (pick.branch) {
    lua_pushinteger(L, pick.branch);
  } else {
    push_integers(L, picked, pick.count);
  }
}

static void push_picks(lua_State *L, const TycheAction *action) {
  const uint32_t *picked = action->picked;
  lua_createtable(L, (int)action->pick_count, 0);
  for (const TychePick *pick = action->picks; pick < action->picks + action->pick_count; pick++) {
    push_pick(L, *pick, picked);
    append_value(L);
    if (!pick->branch) picked += pick->count;
  }
}

static void set_answer(lua_State *L, const TycheAction *action, TycheQuestionKind asked) {
  TychePick pick = action->picks[0];
  if (asked == TYCHE_ASKS_BRANCH) {
    set_integer(L, "pick", pick.branch);
  } else if (asked == TYCHE_ASKS_CARDS || pick.branch || pick.count) {
    push_pick(L, pick, action->picked);
    lua_setfield(L, -2, "pick");
  }
}

void push_action(lua_State *L, const Game *game, const TycheAction *action,
                 TycheQuestionKind asked) {
  lua_createtable(L, 0, 4);
  set_string(L, "type", action_names[action->type]);
  switch (action->type) {
  case TYCHE_PLAY:
  case TYCHE_DISCARD: set_integer(L, "card", action->card); break;
  case TYCHE_CHOOSE_BOON: set_string(L, "template", template_id(game, action->template_id)); break;
  case TYCHE_ANSWER: set_answer(L, action, asked); break;
  case TYCHE_COMMAND:
    set_string(L, "command", ty_command(game->content, action->command)->id);
    break;
  case TYCHE_TRAVEL: set_integer(L, "lane", action->lane); break;
  case TYCHE_REORDER:
    set_integer(L, "card", action->card);
    set_integer(L, "place", action->place);
    break;
  case TYCHE_END_TURN:
  case TYCHE_SKIP_BOON:
  case TYCHE_DEAL: break;
  }
  bool is_play = action->type == TYCHE_PLAY;
  if ((is_play || action->type == TYCHE_COMMAND) && action->target) {
    set_integer(L, "target", action->target);
  }
  if (!is_play || !action->pick_count) return;
  push_picks(L, action);
  lua_setfield(L, -2, "picks");
}

void push_next_action(lua_State *L, const Run *run, const TycheAction *action) {
  push_action(L, run->game, action, run->run->state.question.kind);
}

static void push_listed_action(lua_State *L, const Run *run, const void *item) {
  push_next_action(L, run, item);
}

// The ways of a card share their effects, so each is written once, and kept in the table at 2.
static void push_shared_effect(lua_State *L, const Run *run, const TycheEffect *effect) {
  if (lua_rawgetp(L, 2, effect) != LUA_TNIL) return;
  lua_pop(L, 1);
  type_effect.write(&(Writer){L, .registry = run->game->registry}, &type_effect, effect);
  lua_pushvalue(L, -1);
  lua_rawsetp(L, 2, effect);
}

static void push_decision(lua_State *L, const Run *run, const Decision *decision) {
  lua_newtable(L);
  push_shared_effect(L, run, decision->effect);
  lua_setfield(L, -2, "effect");
  if (decision->branch) {
    set_integer(L, "branch", decision->branch);
    return;
  }
  set_integer(L, "min", decision->min);
  set_integer(L, "max", decision->max);
  lua_newtable(L);
  for (uint32_t i = 0; i < decision->candidate_count; i++) {
    lua_pushinteger(L, ty_card_at(run->run, decision->places[i]).id);
    append_value(L);
  }
  lua_setfield(L, -2, "candidates");
}

static void push_way(lua_State *L, const Run *run, const void *item) {
  const TycheWay *way = item;
  lua_newtable(L);
  for (uint32_t i = 0; i < way->decision_count; i++) {
    push_decision(L, run, &way->decisions[i]);
    append_value(L);
  }
  if (!way->targeted) return;
  push_held_ids(L, run->run, way->targets);
  lua_setfield(L, -2, "targets");
}

// The core calls back for each item, and no Lua error may jump through it. So each is pushed under
// protection, onto the list at the top of the stack; below that list is a table for `push` to use.
typedef struct {
  lua_State *L;
  const Run *run;
  void (*push)(lua_State *L, const Run *run, const void *item);
  const void *item;
  lua_Integer room;
  int status;
} Listing;

static int append_item(lua_State *L) {
  const Listing *listing = lua_touserdata(L, 1);
  listing->push(L, listing->run, listing->item);
  append_value(L);
  return 0;
}

static bool visit(Listing *listing, const void *item) {
  lua_State *L = listing->L;
  if (listing->room-- == 0) return false;
  if (!listing->push) return true;
  listing->item = item;
  lua_pushcfunction(L, append_item);
  lua_pushlightuserdata(L, listing);
  lua_pushvalue(L, -4);
  lua_pushvalue(L, -4);
  listing->status = lua_pcall(L, 3, 0, 0);
  return listing->status == LUA_OK;
}

static bool visit_action(void *listing, const TycheAction *action) {
  return visit(listing, action);
}

static bool visit_way(void *listing, const TycheWay *way) {
  return visit(listing, way);
}

// Gives nothing if there are more than the second argument.
int list_actions(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_Integer limit = luaL_checkinteger(L, 2);
  if (!tyche_each_action(run->run, visit_action, &(Listing){.room = limit})) return 0;
  Listing listing = {L, run, push_listed_action, .room = limit};
  lua_pushnil(L);
  lua_newtable(L);
  tyche_each_action(run->run, visit_action, &listing);
  return listing.status == LUA_OK ? 1 : lua_error(L);
}

// Gives no more than the third argument, and whether those were all.
int list_ways(lua_State *L) {
  const Run *run = check_run(L, 1);
  uint32_t card = (uint32_t)luaL_checkinteger(L, 2);
  Listing listing = {L, run, push_way, .room = luaL_checkinteger(L, 3)};
  lua_newtable(L);
  lua_newtable(L);
  bool complete = tyche_each_way(run->run, card, visit_way, &listing);
  if (listing.status != LUA_OK) return lua_error(L);
  lua_pushboolean(L, complete);
  return 2;
}

int pick_random_action(lua_State *L) {
  const Run *run = check_run(L, 1);
  TycheRng rng = tyche_rng((uint32_t)luaL_checkinteger(L, 2));
  TycheAction action;
  if (!tyche_random_action(run->run, &rng, &action)) return 0;
  push_next_action(L, run, &action);
  return 1;
}
