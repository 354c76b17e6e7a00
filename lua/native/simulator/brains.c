// The module `tyche.native.brains`: what the expert has learnt, and the lessons that teach it.

#include "base/build.h"
#include "simulator/bots.h"

#define BRAIN_HANDLE "tyche.native.Brain"

enum { BRAIN_KILOBYTES = 1024 };

SharedBrain *check_brain(lua_State *L, int index) {
  SharedBrain *shared = *(SharedBrain **)luaL_checkudata(L, index, BRAIN_HANDLE);
  luaL_argcheck(L, shared, index, "it is closed");
  return shared;
}

static const TycheBrain *check_learnt(lua_State *L, int index) {
  SharedBrain *shared = check_brain(L, index);
  luaL_argcheck(L, shared_brain_progress(shared) == LEARNT, index, "it is still learning");
  return shared_brain_of(shared);
}

static int close_brain(lua_State *L) {
  SharedBrain **handle = (SharedBrain **)luaL_checkudata(L, 1, BRAIN_HANDLE);
  shared_brain_release(*handle);
  *handle = NULL;
  return 0;
}

// The table keeps the counter's id alive.
static TycheCourse check_course(lua_State *L, int index) {
  static const char *const aims[] = {"win", "few_turns", "high", "low", NULL};
  TycheCourse course;
  luaL_checktype(L, index, LUA_TTABLE);
  lua_getfield(L, index, "budget");
  course.budget = (uint32_t)luaL_checkinteger(L, -1);
  lua_getfield(L, index, "lesson");
  course.seed = (uint32_t)luaL_optinteger(L, -1, 1);
  lua_getfield(L, index, "aim");
  course.aim = (TycheAim)luaL_checkoption(L, -1, "win", aims);
  course.counter = lua_getfield(L, index, "counter") == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
  course.examined = lua_getfield(L, index, "examined") != LUA_TNIL;
  lua_pop(L, 5);
  return course;
}

static int open_brain(lua_State *L) {
  enum { KEY = 1, COURSE, FROM, TEXT };
  Order order = {.key = luaL_checkstring(L, KEY), .course = check_course(L, COURSE)};
  order.from = lua_isnoneornil(L, FROM) ? NULL : check_learnt(L, FROM);
  order.text = luaL_optlstring(L, TEXT, NULL, &order.text_length);
  SharedBrain **handle =
      (SharedBrain **)push_handle(L, BRAIN_HANDLE, sizeof(void *), KEY, BRAIN_KILOBYTES);
  bool is_new;
  *handle = shared_brain_open(&order, &is_new);
  if (!*handle) return luaL_error(L, "not enough memory");
  lua_pushboolean(L, is_new);
  return 2;
}

static int give_progress(lua_State *L) {
  lua_pushnumber(L, (lua_Number)shared_brain_progress(check_brain(L, 1)) / LEARNT);
  return 1;
}

static int teach(lua_State *L) {
  SharedBrain *shared = check_brain(L, 1);
  const Bot *pupil = check_bot(L, 2);
  luaL_argcheck(L, pupil->brain == shared, 2, "it has another brain");
  lua_pushboolean(L, shared_brain_teach(shared, pupil->bot, game_reducer(pupil->setup->game)));
  return 1;
}

static int give_text(lua_State *L) {
  const TycheBrain *brain = check_learnt(L, 1);
  size_t size = tyche_brain_write(brain, NULL, 0);
  luaL_Buffer text;
  tyche_brain_write(brain, luaL_buffinitsize(L, &text, size), size);
  luaL_pushresultsize(&text, size);
  return 1;
}

static int give_learning(lua_State *L) {
  TycheLearning learning = tyche_brain_learning(check_learnt(L, 1));
  lua_newtable(L);
  set_integer(L, "runs", learning.runs);
  set_boolean(L, "levelled", learning.levelled);
  lua_newtable(L);
  for (int stage = 0; stage < TYCHE_LESSON_STAGES; stage++) {
    lua_newtable(L);
    set_integer(L, "runs", learning.curve[stage].runs);
    set_integer(L, "wins", learning.curve[stage].wins);
    append_value(L);
  }
  lua_setfield(L, -2, "curve");
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_brains(lua_State *L);

int luaopen_tyche_native_brains(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"progress", give_progress}, {"teach", teach},       {"text", give_text},
      {"learning", give_learning}, {"close", close_brain}, {NULL, NULL},
  };
  static const luaL_Reg functions[] = {{"open", open_brain}, {NULL, NULL}};
  register_handle(L, BRAIN_HANDLE, methods, close_brain);
  luaL_newlib(L, functions);
  lua_pushfstring(L, "%s-%I", TYCHE_VERSION, (lua_Integer)ty_build);
  lua_setfield(L, -2, "BUILD");
  return 1;
}
