// The length of a table. For one with holes, Lua's answer depends on how its string keys happened
// to hash, which differs between processes. This one depends on the contents alone.
//
// No metamethod catches `#` on a plain table, so source.c compiles `#x` as `"\0#x"^x`, which binds
// in just the same way and comes to the __pow of strings. The string names the operand for errors.

#include <string.h>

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

// What a name means in the function that called this one.
static const char *scope_of(lua_State *L, const char *name) {
  lua_Debug frame;
  const char *found;
  if (!lua_getstack(L, 1, &frame)) return "global";
  for (int i = 1; (found = lua_getlocal(L, &frame, i)); i++) {
    lua_pop(L, 1);
    if (strcmp(found, name) == 0) return "local";
  }
  lua_getinfo(L, "f", &frame);
  for (int i = 1; (found = lua_getupvalue(L, -1, i)); i++) {
    lua_pop(L, 1);
    if (strcmp(found, name) == 0) return "upvalue";
  }
  return "global";
}

static void refuse_length(lua_State *L, int type, const char *operand) {
  const char *naming = "";
  if (*operand == '.') {
    naming = lua_pushfstring(L, " (field '%s')", operand + 1);
  } else if (*operand) {
    naming = lua_pushfstring(L, " (%s '%s')", scope_of(L, operand), operand);
  }
  fault_raise(L, "attempt to get length of a %s value%s", lua_typename(L, type), naming);
}

static void push_length(lua_State *L, int index, const char *operand) {
  int type = lua_type(L, index);
  if (type == LUA_TSTRING) {
    lua_pushinteger(L, (lua_Integer)lua_rawlen(L, index));
  } else if (luaL_callmeta(L, index, "__len")) {
    return;
  } else if (type == LUA_TTABLE) {
    lua_pushinteger(L, length_raw(L, index));
  } else {
    refuse_length(L, type, operand);
  }
}

lua_Integer length_of(lua_State *L, int index) {
  int is_integer;
  push_length(L, index, "");
  lua_Integer length = lua_tointegerx(L, -1, &is_integer);
  if (!is_integer) fault_raise(L, "object length is not an integer");
  lua_pop(L, 1);
  return length;
}

static int length_or_power(lua_State *L) {
  size_t size = 0;
  const char *mark = lua_type(L, 1) == LUA_TSTRING ? lua_tolstring(L, 1, &size) : "";
  if (size < 2 || mark[0] || mark[1] != '#') return library_call_charged(L);
  push_length(L, 2, mark + 2);
  return 1;
}

void length_adapt_strings(lua_State *L) {
  library_wrap(L, "__pow", length_or_power);
}
