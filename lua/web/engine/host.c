// The engine of the web page: one Lua state, which serves the protocol. The native modules are
// linked in, and Lua's files are in emscripten's file system, where src/engine/worker.ts puts them.

#include <stdlib.h>

#include <lauxlib.h>
#include <lualib.h>

#include "modules.h"

#define MODULE(name) int luaopen_##name(lua_State *L);
#include "native_modules.h"
#undef MODULE

static void preload(lua_State *L, const char *name, lua_CFunction open) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  luaL_gsub(L, name, "_", ".");
  lua_pushcfunction(L, open);
  lua_settable(L, -3);
  lua_pop(L, 1);
}

static lua_State *new_host(void) {
  lua_State *L = luaL_newstate();
  if (!L) abort();
  luaL_openlibs(L);
  preload(L, "dbd_sqlite3", open_sqlite_driver);
  preload(L, "tyche_native_browser", open_browser);
#define MODULE(name) preload(L, #name, luaopen_##name);
#include "native_modules.h"
#undef MODULE
  return L;
}

static void require(lua_State *L, const char *module) {
  lua_getglobal(L, "require");
  lua_pushstring(L, module);
  lua_call(L, 1, 1);
}

// The reply is good until the next call.
const char *host_call(const char *request) {
  static lua_State *L;
  if (!L) L = new_host();
  lua_settop(L, 0);
  require(L, "tyche.web.stand_ins");
  require(L, "tyche.page_main");
  lua_pushstring(L, request);
  lua_call(L, 1, 1);
  return lua_tostring(L, -1);
}
