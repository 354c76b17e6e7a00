// The module `tyche.native.browser`, by which Lua calls the services of src/engine/services.ts.
// Strings go in, and one comes back.

#include "modules.h"

#include <stdbool.h>

#include <lauxlib.h>

// In imports.js.
void browser_give(const char *bytes, size_t size);
size_t browser_serve(void);     // gives the size of the result
bool browser_take(char *bytes); // false if that is the reason for a failure

static int call(lua_State *L) {
  int given = lua_gettop(L);
  for (int i = 1; i <= given; i++) luaL_checkstring(L, i);
  for (int i = 1; i <= given; i++) browser_give(lua_tostring(L, i), lua_rawlen(L, i));
  size_t size = browser_serve();
  luaL_Buffer result;
  bool served = browser_take(luaL_buffinitsize(L, &result, size));
  luaL_pushresultsize(&result, size);
  return served ? 1 : lua_error(L);
}

int open_browser(lua_State *L) {
  lua_pushcfunction(L, call);
  return 1;
}
