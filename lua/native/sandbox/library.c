// The standard library as mods get it. One master copy is built in the state's own globals, which
// no mod can reach, and each mod starts with a copy of that.

#include <lualib.h>

#include "sandbox/internal.h"

void library_wrap(lua_State *L, const char *name, lua_CFunction wrapper) {
  lua_getfield(L, -1, name);
  lua_pushcclosure(L, wrapper, 1);
  lua_setfield(L, -2, name);
}

// It runs in the wrapper's frame, so its errors name the function and line that the mod wrote.
int library_call_original(lua_State *L) {
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

void library_charge_arguments(lua_State *L, int first) {
  uint64_t work = CALL_COST;
  for (int i = lua_gettop(L); i >= first; i--) {
    work += 1 + (lua_type(L, i) == LUA_TSTRING ? lua_rawlen(L, i) / BYTES_SCANNED : 0);
  }
  sandbox_charge(L, work);
}

int library_call_charged(lua_State *L) {
  library_charge_arguments(L, 1);
  int results = library_call_original(L);
  sandbox_charge(L, (size_t)results);
  return results;
}

void library_wrap_all(lua_State *L, const char *const *names, lua_CFunction wrapper) {
  for (; *names; names++) library_wrap(L, *names, wrapper);
}

void library_remove(lua_State *L, const char *name) {
  lua_pushnil(L);
  lua_setfield(L, -2, name);
}

static void add_library(lua_State *L, const char *name, lua_CFunction open,
                        void (*adapt)(lua_State *)) {
  lua_pushcfunction(L, open);
  lua_call(L, 0, 1);
  adapt(L);
  lua_setfield(L, -2, name);
}

void library_open(lua_State *L) {
  lua_pushcfunction(L, luaopen_base);
  lua_call(L, 0, 1);
  library_adapt_base(L);
  library_adapt_traversal(L);
  add_library(L, LUA_MATHLIBNAME, luaopen_math, library_adapt_math);
  add_library(L, LUA_STRLIBNAME, luaopen_string, library_adapt_string);
  add_library(L, LUA_TABLIBNAME, luaopen_table, library_adapt_table);
  add_library(L, LUA_UTF8LIBNAME, luaopen_utf8, library_adapt_utf8);
  lua_pop(L, 1);
}

static void replace_by_copy(lua_State *L) {
  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, -3);) {
    if (lua_istable(L, -1)) replace_by_copy(L);
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, -4);
  }
  lua_remove(L, -2);
}

void library_push_copy(lua_State *L) {
  lua_pushglobaltable(L);
  replace_by_copy(L);
}
