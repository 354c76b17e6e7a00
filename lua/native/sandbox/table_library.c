// `table`, with each element charged before it is touched, and lengths as length.c gives them.

#include "sandbox/internal.h"

enum { ELEMENT_COST = 2, NUMBER_TEXT_COST = 16 };

static lua_Integer checked_length(lua_State *L) {
  library_charge_arguments(L, 2);
  luaL_checktype(L, 1, LUA_TTABLE);
  return length_of(L, 1);
}

// Elements are charged one by one, because metamethods can make each of them slow.
static void get_element(lua_State *L, lua_Integer index) {
  sandbox_charge(L, ELEMENT_COST);
  lua_geti(L, 1, index);
}

static void move_element(lua_State *L, lua_Integer from, lua_Integer to) {
  get_element(L, from);
  lua_seti(L, 1, to);
}

static int table_insert(lua_State *L) {
  lua_Integer length = checked_length(L);
  luaL_argcheck(L, length >= 0 && length < LUA_MAXINTEGER, 1, "length out of bounds");
  lua_Integer position = length + 1;
  if (lua_gettop(L) == 3) {
    position = luaL_checkinteger(L, 2);
    luaL_argcheck(L, position >= 1 && position <= length + 1, 2, "position out of bounds");
  } else if (lua_gettop(L) != 2) {
    return fault_raise(L, "wrong number of arguments to 'insert'");
  }
  for (lua_Integer i = length; i >= position; i--) move_element(L, i, i + 1);
  lua_seti(L, 1, position);
  return 0;
}

static int table_remove(lua_State *L) {
  lua_Integer length = checked_length(L);
  lua_Integer position = luaL_optinteger(L, 2, length);
  luaL_argcheck(L, position == length || (position >= 1 && position - 1 <= length), 2,
                "position out of bounds");
  lua_geti(L, 1, position);
  for (; position < length; position++) move_element(L, position + 1, position);
  lua_pushnil(L);
  lua_seti(L, 1, position);
  return 1;
}

static void add_element(lua_State *L, luaL_Buffer *joined, lua_Integer index) {
  int type = lua_geti(L, 1, index);
  if (!lua_isstring(L, -1)) {
    fault_raise(L, "invalid value (%s) at index %I in table for 'concat'", lua_typename(L, type),
                index);
  }
  sandbox_charge(L, type == LUA_TNUMBER ? NUMBER_TEXT_COST : lua_rawlen(L, -1) / BYTES_COPIED);
  luaL_addvalue(joined);
}

static int table_concat(lua_State *L) {
  lua_Integer length = checked_length(L);
  size_t separator_length;
  const char *separator = luaL_optlstring(L, 2, "", &separator_length);
  lua_Integer first = luaL_optinteger(L, 3, 1);
  lua_Integer last = luaL_optinteger(L, 4, length);
  luaL_Buffer joined;
  luaL_buffinit(L, &joined);
  for (lua_Integer i = first; i <= last; i++) {
    sandbox_charge(L, ELEMENT_COST + separator_length / BYTES_COPIED);
    add_element(L, &joined, i);
    if (i == last) break;
    luaL_addlstring(&joined, separator, separator_length);
  }
  luaL_pushresult(&joined);
  return 1;
}

static int table_unpack(lua_State *L) {
  library_charge_arguments(L, 2);
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_Integer first = luaL_optinteger(L, 2, 1);
  lua_Integer last = lua_isnoneornil(L, 3) ? length_of(L, 1) : luaL_checkinteger(L, 3);
  if (first > last) return 0;
  lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
  if (span > INT32_MAX / 2 || !lua_checkstack(L, (int)span + LUA_MINSTACK)) {
    return fault_raise(L, "too many results to unpack");
  }
  for (int i = 0; i <= (int)span; i++) get_element(L, first + i);
  return (int)span + 1;
}

static int table_move(lua_State *L) {
  library_charge_arguments(L, 2);
  lua_Integer first = luaL_checkinteger(L, 2);
  lua_Integer last = luaL_checkinteger(L, 3);
  lua_Integer to = luaL_checkinteger(L, 4);
  int target = lua_isnoneornil(L, 5) ? 1 : 5;
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_checktype(L, target, LUA_TTABLE);
  if (first <= last) {
    luaL_argcheck(L, first > 0 || last < LUA_MAXINTEGER + first, 3, "too many elements to move");
    lua_Integer span = last - first;
    luaL_argcheck(L, to <= LUA_MAXINTEGER - span, 4, "destination wrap around");
    bool backwards = to > first && to <= last && lua_rawequal(L, 1, target);
    for (lua_Integer i = 0; i <= span; i++) {
      lua_Integer offset = backwards ? span - i : i;
      get_element(L, first + offset);
      lua_seti(L, target, to + offset);
    }
  }
  lua_pushvalue(L, target);
  return 1;
}

void library_adapt_table(lua_State *L) {
  static const luaL_Reg replaced[] = {
      {"concat", table_concat},
      {"insert", table_insert},
      {"move", table_move},
      {"remove", table_remove},
      {"sort", library_sort},
      {"unpack", table_unpack},
      {NULL, NULL},
  };
  luaL_setfuncs(L, replaced, 0);
  library_wrap(L, "pack", library_call_charged);
}
