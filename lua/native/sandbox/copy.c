// Copying plain data from one Lua state to another.

#include "sandbox/internal.h"

enum { DEEPEST_TABLE = 64 };

static bool copy_at_depth(Copier *copier, int depth);

static bool copy_table(Copier *copier, int depth) {
  lua_State *from = copier->from;
  lua_State *to = copier->to;
  if (depth > DEEPEST_TABLE || !lua_checkstack(from, 4)) return false;
  lua_newtable(to);
  for (lua_pushnil(from); lua_next(from, -2);) {
    if (!copy_at_depth(copier, depth + 1)) return false;
    lua_pushvalue(from, -1);
    if (!copy_at_depth(copier, depth + 1)) return false;
    lua_insert(to, -2);
    lua_rawset(to, -3);
  }
  return true;
}

static bool copy_at_depth(Copier *copier, int depth) {
  lua_State *from = copier->from;
  lua_State *to = copier->to;
  int type = lua_type(from, -1);
  if (type == LUA_TSTRING) copier->bytes += lua_rawlen(from, -1);
  if (++copier->values > copier->most_values || copier->bytes > COPY_MOST_BYTES) return false;
  luaL_checkstack(to, 4, NULL);
  if (type == LUA_TTABLE) {
    if (!copy_table(copier, depth)) return false;
  } else if (type == LUA_TSTRING) {
    lua_pushlstring(to, lua_tostring(from, -1), lua_rawlen(from, -1));
  } else if (lua_isinteger(from, -1)) {
    lua_pushinteger(to, lua_tointeger(from, -1));
  } else if (type == LUA_TNUMBER) {
    lua_pushnumber(to, lua_tonumber(from, -1));
  } else if (type == LUA_TBOOLEAN) {
    lua_pushboolean(to, lua_toboolean(from, -1));
  } else if (type == LUA_TNIL) {
    lua_pushnil(to);
  } else {
    copier->push_other(copier);
  }
  lua_pop(from, 1);
  return true;
}

bool copy_value(Copier *copier) {
  return copy_at_depth(copier, 1);
}
