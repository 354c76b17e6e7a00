// A Lua state in a program that has the native modules linked in.

#include "linked.h"

#include <lauxlib.h>

#include "modules.h"
#include "platform.h"
#include "simulator/threads.h"

#define MODULE(name) int luaopen_##name(lua_State *L);
#include "library_modules.h"
#undef MODULE

void preload_linked(lua_State *L, const char *name, lua_CFunction open) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  luaL_gsub(L, name, "_", ".");
  lua_pushcfunction(L, open);
  lua_settable(L, -3);
  lua_pop(L, 1);
}

// This is all that a helper's state needs, since it is given the path.
static int link_modules(lua_State *L) {
  platform_enter();
  preload_linked(L, "dbd_sqlite3", open_sqlite_driver);
#define MODULE(name) preload_linked(L, #name, luaopen_##name);
#include "library_modules.h"
#undef MODULE
  return 0;
}

void prepare_linked(lua_State *L) {
  link_modules(L);
  lua_pushcfunction(L, link_modules);
  lua_setfield(L, LUA_REGISTRYINDEX, THREADS_PREPARE);
  lua_getglobal(L, "package");
  platform_push_modules(L);
  lua_pushliteral(L, "/?.lua;");
  lua_getfield(L, -3, "path");
  lua_concat(L, 3);
  lua_setfield(L, -2, "path");
}
