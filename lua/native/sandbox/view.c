// Read-only views of another mod's tables. A view is an empty table whose metatable knows its
// target, and whatever table is read through it is a view too.

#include "sandbox/internal.h"

// Their addresses are keys in a view's metatable, which no mod can make.
static const char deep_target = 'd';
static const char shallow_target = 's';

void view_mark(lua_State *L, int target, bool deep) {
  lua_pushvalue(L, target);
  lua_rawsetp(L, -2, deep ? &deep_target : &shallow_target);
  lua_pushboolean(L, false);
  lua_setfield(L, -2, "__metatable");
}

ViewKind view_unwrap(lua_State *L, int index) {
  index = lua_absindex(L, index);
  if (!lua_istable(L, index) || !lua_getmetatable(L, index)) return VIEW_NONE;
  ViewKind kind = VIEW_DEEP;
  if (lua_rawgetp(L, -1, &deep_target) == LUA_TNIL) {
    lua_pop(L, 1);
    kind = lua_rawgetp(L, -1, &shallow_target) == LUA_TNIL ? VIEW_NONE : VIEW_SHALLOW;
  }
  if (kind != VIEW_NONE) lua_copy(L, -1, index);
  lua_pop(L, 2);
  return kind;
}

void sandbox_unwrap(lua_State *L, int index) {
  view_unwrap(L, index);
}

static int view_index(lua_State *L) {
  sandbox_charge(L, 2 * (size_t)CALL_COST);
  view_unwrap(L, 1);
  view_unwrap(L, 2);
  lua_gettable(L, 1);
  view_wrap(L);
  return 1;
}

static int view_assign(lua_State *L) {
  return fault_raise(L,
                     "cannot set \"%s\": this table belongs to another mod's module, and is "
                     "read-only; change a copy of it, or use tyche.patch",
                     library_push_text(L, 2, NULL));
}

static int view_length(lua_State *L) {
  view_unwrap(L, 1);
  lua_pushinteger(L, length_of(L, 1));
  return 1;
}

static int view_call(lua_State *L) {
  sandbox_charge(L, CALL_COST + (size_t)lua_gettop(L));
  view_unwrap(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

static int view_text(lua_State *L) {
  view_unwrap(L, 1);
  library_push_text(L, 1, NULL);
  return 1;
}

static void push_new_view(lua_State *L, int target) {
  static const luaL_Reg methods[] = {
      {"__index", view_index}, {"__newindex", view_assign}, {"__len", view_length},
      {"__call", view_call},   {"__tostring", view_text},   {NULL, NULL},
  };
  // Whether the view exists already depends on what ran before, so making it must be free.
  Budget *budget = &sandbox_of(L)->budget;
  uint64_t spent = budget->spent;
  lua_newtable(L);
  lua_createtable(L, 0, 7);
  luaL_setfuncs(L, methods, 0);
  view_mark(L, target, true);
  lua_setmetatable(L, -2);
  budget->spent = spent;
}

void view_wrap(lua_State *L) {
  if (!lua_istable(L, -1)) return;
  int target = lua_gettop(L);
  sandbox_charge(L, 2 * (size_t)CALL_COST);
  view_unwrap(L, target);
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_VIEWS);
  lua_pushvalue(L, target);
  if (lua_rawget(L, -2) == LUA_TNIL) {
    push_new_view(L, target);
    lua_pushvalue(L, target);
    lua_pushvalue(L, -2);
    lua_rawset(L, target + 1);
  }
  lua_copy(L, -1, target);
  lua_settop(L, target);
}
