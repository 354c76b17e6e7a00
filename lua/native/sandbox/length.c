// The length of a table. For one with holes, Lua's answer depends on how its string keys happened
// to hash, which differs between processes. This one depends on the contents alone.
//
// No metamethod catches `#` on a plain table, so source.c compiles `#x` as `true^x`, which binds
// in just the same way, and booleans get a __pow.

#include "sandbox/internal.h"

static bool holds(lua_State *L, int table, lua_Integer key) {
  bool held = lua_rawgeti(L, table, key) != LUA_TNIL;
  lua_pop(L, 1);
  return held;
}

lua_Integer length_raw(lua_State *L, int index) {
  index = lua_absindex(L, index);
  lua_Integer present = 0;
  lua_Integer absent = 1;
  size_t steps = 1;
  for (; holds(L, index, absent); steps++) {
    if (absent > LUA_MAXINTEGER / 2) fault_raise(L, "this table is too long to measure");
    present = absent;
    absent *= 2;
  }
  while (absent - present > 1) {
    lua_Integer middle = present + (absent - present) / 2;
    if (holds(L, index, middle)) {
      present = middle;
    } else {
      absent = middle;
    }
  }
  sandbox_charge(L, steps);
  return present;
}

static void push_length(lua_State *L, int index) {
  int type = lua_type(L, index);
  if (type == LUA_TSTRING) {
    lua_pushinteger(L, (lua_Integer)lua_rawlen(L, index));
  } else if (luaL_callmeta(L, index, "__len")) {
    return;
  } else if (type == LUA_TTABLE) {
    lua_pushinteger(L, length_raw(L, index));
  } else {
    fault_raise(L, "attempt to get length of a %s value", lua_typename(L, type));
  }
}

lua_Integer length_of(lua_State *L, int index) {
  int is_integer;
  push_length(L, index);
  lua_Integer length = lua_tointegerx(L, -1, &is_integer);
  if (!is_integer) fault_raise(L, "object length is not an integer");
  lua_pop(L, 1);
  return length;
}

static int length_operator(lua_State *L) {
  if (!lua_isboolean(L, 1) || !lua_toboolean(L, 1)) {
    return fault_raise(L, "attempt to perform arithmetic on a boolean value");
  }
  push_length(L, 2);
  return 1;
}

void length_open(lua_State *L) {
  lua_pushboolean(L, true);
  lua_createtable(L, 0, 1);
  lua_pushcfunction(L, length_operator);
  lua_setfield(L, -2, "__pow");
  lua_setmetatable(L, -2);
  lua_pop(L, 1);
}
