// `pairs` and `next`, in the order of order.c.

#include "sandbox/internal.h"

// Pushes the first key after position `*done` that still has a value, and that value; or nil.
static int push_entry(lua_State *L, int table, ViewKind kind, int keys, lua_Integer *done) {
  while (lua_rawgeti(L, keys, *done + 1) != LUA_TNIL) {
    ++*done;
    sandbox_charge(L, 1);
    lua_pushvalue(L, -1);
    if (lua_rawget(L, table) != LUA_TNIL) {
      for (int i = 0; i < 2 && kind == VIEW_DEEP; i++) {
        lua_insert(L, -2);
        view_wrap(L);
      }
      return 2;
    }
    lua_pop(L, 2);
  }
  return 1;
}

static int ordered_next(lua_State *L);

// The upvalues of the function that `pairs` gives.
enum { GIVEN = 1, UNWRAPPED, SORTED_KEYS, KIND, DONE };

// Whether the arguments are the table, and the key that the last call gave.
static bool goes_on(lua_State *L, lua_Integer done) {
  lua_settop(L, 2);
  lua_rawgeti(L, lua_upvalueindex(SORTED_KEYS), done);
  return lua_rawequal(L, 1, lua_upvalueindex(GIVEN)) && lua_rawequal(L, 2, 3);
}

// It does what `next` does, without the search for its place. Without arguments it goes on.
static int step_pairs(lua_State *L) {
  ViewKind kind = (ViewKind)lua_tointeger(L, lua_upvalueindex(KIND));
  lua_Integer done = lua_tointeger(L, lua_upvalueindex(DONE));
  if (lua_gettop(L) && !goes_on(L, done)) return ordered_next(L);
  int results =
      push_entry(L, lua_upvalueindex(UNWRAPPED), kind, lua_upvalueindex(SORTED_KEYS), &done);
  lua_pushinteger(L, done);
  lua_replace(L, lua_upvalueindex(DONE));
  return results;
}

static int ordered_pairs(lua_State *L) {
  sandbox_charge(L, CALL_COST);
  luaL_checkany(L, 1);
  lua_settop(L, 1);
  lua_pushvalue(L, 1);
  ViewKind kind = view_unwrap(L, 2);
  if (luaL_getmetafield(L, 2, "__pairs") != LUA_TNIL) {
    lua_pushvalue(L, 1);
    lua_call(L, 1, 3);
    return 3;
  }
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_pushvalue(L, 1);
  lua_insert(L, 2);
  order_push_keys(L, 3);
  lua_pushinteger(L, kind);
  lua_pushinteger(L, 0);
  lua_pushcclosure(L, step_pairs, DONE);
  lua_pushvalue(L, 1);
  lua_pushnil(L);
  return 3;
}

// Pushes the sorted keys that `next` keeps for the tables it is in the middle of. They last for
// one budget, or what an action costs would depend on the one before.
static void push_traversals(lua_State *L) {
  Sandbox *sandbox = sandbox_of(L);
  if (!sandbox->has_traversals) {
    lua_newtable(L);
    lua_setfield(L, LUA_REGISTRYINDEX, SANDBOX_TRAVERSALS);
    sandbox->has_traversals = true;
  }
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_TRAVERSALS);
}

enum { TABLE = 1, KEY, TRAVERSALS, KEYS };

static void keep_keys(lua_State *L, int keys) {
  lua_pushvalue(L, TABLE);
  lua_pushvalue(L, keys);
  lua_rawset(L, TRAVERSALS);
}

// The first key needs no sorting, which keeps `next(t) == nil` cheap.
static int first_entry(lua_State *L, ViewKind kind) {
  keep_keys(L, KEY);
  lua_createtable(L, 1, 0);
  order_push_first_key(L, TABLE);
  lua_rawseti(L, KEYS, 1);
  lua_Integer done = 0;
  return push_entry(L, TABLE, kind, KEYS, &done);
}

static int ordered_next(lua_State *L) {
  sandbox_charge(L, CALL_COST);
  luaL_checktype(L, TABLE, LUA_TTABLE);
  lua_settop(L, KEY);
  ViewKind kind = view_unwrap(L, TABLE);
  if (kind == VIEW_DEEP) view_unwrap(L, KEY);
  push_traversals(L);
  if (lua_isnil(L, KEY)) return first_entry(L, kind);
  lua_pushvalue(L, TABLE);
  if (lua_rawget(L, TRAVERSALS) == LUA_TNIL) {
    lua_pop(L, 1);
    order_push_keys(L, TABLE);
    keep_keys(L, KEYS);
  }
  lua_Integer done = order_count_up_to(L, KEYS, (lua_Integer)lua_rawlen(L, KEYS), KEY);
  int results = push_entry(L, TABLE, kind, KEYS, &done);
  if (results == 1) keep_keys(L, lua_gettop(L));
  return results;
}

void library_adapt_traversal(lua_State *L) {
  static const luaL_Reg functions[] = {{"pairs", ordered_pairs}, {"next", ordered_next}, {0}};
  luaL_setfuncs(L, functions, 0);
}
