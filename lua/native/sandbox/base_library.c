// The basic functions, as mods get them.

#include <math.h>
#include <stdio.h>

#include "sandbox/internal.h"

enum { FLOAT_TEXT_COST = 16, CAUGHT_ERROR_COST = 100, PRINT_COST = 1000, PRINTED_BYTE_COST = 10 };

const char *library_push_text(lua_State *L, int index, size_t *length) {
  index = lua_absindex(L, index);
  int type = lua_type(L, index);
  bool is_float = type == LUA_TNUMBER && !lua_isinteger(L, index);
  sandbox_charge(L, is_float ? FLOAT_TEXT_COST : CALL_COST);
  if (is_float && isnan(lua_tonumber(L, index))) {
    lua_pushliteral(L, "nan"); // its sign depends on the processor
  } else if (type == LUA_TNIL || type == LUA_TBOOLEAN || lua_isstring(L, index)) {
    luaL_tolstring(L, index, NULL);
  } else if (!luaL_callmeta(L, index, "__tostring")) {
    lua_pushstring(L, lua_typename(L, type));
  } else if (!lua_isstring(L, -1)) {
    fault_raise(L, "'__tostring' must return a string");
  }
  return lua_tolstring(L, -1, length);
}

static int base_tostring(lua_State *L) {
  luaL_checkany(L, 1);
  library_push_text(L, 1, NULL);
  return 1;
}

// Control codes, those of C1 in UTF-8 included, could take over the player's terminal.
static void add_printable(luaL_Buffer *line, const unsigned char *text, size_t length) {
  for (size_t i = 0; i < length; i++) {
    bool is_c1 = text[i] == 0xC2 && text[i + 1] >= 0x80 && text[i + 1] < 0xA0;
    bool is_c0 = (text[i] < ' ' && text[i] != '\t' && text[i] != '\n') || text[i] == 0x7F;
    luaL_addchar(line, is_c0 || is_c1 ? '?' : (char)text[i]);
    i += is_c1;
  }
}

static int base_print(lua_State *L) {
  int count = lua_gettop(L);
  sandbox_charge(L, PRINT_COST);
  for (int i = 1; i <= count; i++) {
    size_t length;
    library_push_text(L, i, &length);
    sandbox_charge(L, PRINTED_BYTE_COST * ((uint64_t)length + 1));
    lua_replace(L, i);
  }
  luaL_Buffer line;
  luaL_buffinit(L, &line);
  for (int i = 1; i <= count; i++) {
    if (i > 1) luaL_addchar(&line, '\t');
    add_printable(&line, (const unsigned char *)lua_tostring(L, i), lua_rawlen(L, i));
  }
  luaL_addchar(&line, '\n');
  fwrite(luaL_buffaddr(&line), 1, luaL_bufflen(&line), stderr);
  return 0;
}

// Calls the function at `function` with what is above it. Running out of work or memory is not an
// error that a mod may catch.
static bool try_call(lua_State *L, int function, int results) {
  int arguments = lua_gettop(L) - function;
  sandbox_charge(L, CALL_COST + (size_t)arguments);
  int status = lua_pcall(L, arguments, results, 0);
  if (status == LUA_OK) return true;
  budget_is_halted(sandbox_of(L), status);
  sandbox_charge(L, CAUGHT_ERROR_COST);
  return false;
}

static int base_pcall(lua_State *L) {
  luaL_checkany(L, 1);
  lua_pushnil(L);
  lua_insert(L, 1);
  bool succeeded = try_call(L, 2, LUA_MULTRET);
  luaL_checkstack(L, 1, NULL);
  lua_pushboolean(L, succeeded);
  lua_replace(L, 1);
  return lua_gettop(L);
}

// The handler runs after the stack has unwound, because as Lua's own message handler it could run
// with hooks off. Without the debug library that makes no difference to it.
static int base_xpcall(lua_State *L) {
  luaL_checktype(L, 2, LUA_TFUNCTION);
  lua_pushvalue(L, 1);
  lua_copy(L, 2, 1);
  lua_replace(L, 2);
  bool succeeded = try_call(L, 2, LUA_MULTRET);
  luaL_checkstack(L, 1, NULL);
  if (!succeeded) {
    lua_pushvalue(L, 1);
    lua_insert(L, 2);
    try_call(L, 2, 1);
  }
  lua_pushboolean(L, succeeded);
  lua_replace(L, 1);
  return lua_gettop(L);
}

// The metatables of strings and booleans are shared by all mods.
static int base_getmetatable(lua_State *L) {
  luaL_checkany(L, 1);
  if (lua_istable(L, 1)) return library_call_original(L);
  lua_pushnil(L);
  return 1;
}

static int base_rawget(lua_State *L) {
  library_charge_arguments(L, 2);
  luaL_checkany(L, 2);
  bool is_view = view_unwrap(L, 1) == VIEW_DEEP;
  if (is_view) view_unwrap(L, 2);
  library_call_original(L);
  if (is_view) view_wrap(L);
  return 1;
}

static int base_rawset(lua_State *L) {
  library_charge_arguments(L, 2);
  luaL_checkany(L, 3);
  lua_settop(L, 3);
  lua_pushvalue(L, 1);
  if (view_unwrap(L, -1) == VIEW_NONE) return library_call_original(L);
  lua_pop(L, 1);
  lua_settable(L, 1);
  return 1;
}

static int base_rawlen(lua_State *L) {
  if (!lua_istable(L, 1)) return library_call_original(L);
  view_unwrap(L, 1);
  lua_pushinteger(L, length_raw(L, 1));
  return 1;
}

// Finding a level walks the stack.
static int base_error(lua_State *L) {
  lua_Integer level = luaL_optinteger(L, 2, 1);
  sandbox_charge(L, level > 0 ? (size_t)level : 0);
  return library_call_original(L);
}

// For functions that only pass their arguments on.
static int call_counted(lua_State *L) {
  sandbox_charge(L, (size_t)lua_gettop(L));
  return library_call_original(L);
}

void library_adapt_base(lua_State *L) {
  static const char *const removed[] = {"collectgarbage", "dofile", "load",
                                        "loadfile",       "warn",   "_G"};
  static const luaL_Reg replaced[] = {
      {"pcall", base_pcall},       {"print", base_print},   {"setmetatable", metatables_set},
      {"tostring", base_tostring}, {"xpcall", base_xpcall}, {NULL, NULL},
  };
  for (size_t i = 0; i < sizeof removed / sizeof *removed; i++) library_remove(L, removed[i]);
  luaL_setfuncs(L, replaced, 0);
  library_wrap(L, "assert", call_counted);
  library_wrap(L, "error", base_error);
  library_wrap(L, "getmetatable", base_getmetatable);
  library_wrap(L, "rawequal", library_call_charged);
  library_wrap(L, "rawget", base_rawget);
  library_wrap(L, "rawlen", base_rawlen);
  library_wrap(L, "rawset", base_rawset);
  library_wrap(L, "select", call_counted);
  library_wrap(L, "tonumber", library_call_charged);
}
