// The module `tyche.native.browser`, by which Lua calls the services of src/engine/services.ts.
// Strings go in, and strings come back.

#include "modules.h"

#include <lauxlib.h>

// In imports.js.
void browser_give(const char *bytes, size_t size);
int browser_serve(void); // the number of results, or -1 and the reason as the one result
size_t browser_result_size(int index);
void browser_copy_result(int index, char *bytes);

static int call(lua_State *L) {
  int given = lua_gettop(L);
  for (int i = 1; i <= given; i++) luaL_checkstring(L, i);
  for (int i = 1; i <= given; i++) browser_give(lua_tostring(L, i), lua_rawlen(L, i));
  int count = browser_serve();
  for (int i = 0; i < (count < 0 ? 1 : count); i++) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    luaL_Buffer buffer;
    size_t size = browser_result_size(i);
    browser_copy_result(i, luaL_buffinitsize(L, &buffer, size));
    luaL_pushresultsize(&buffer, size);
  }
  return count < 0 ? lua_error(L) : count;
}

int open_browser(lua_State *L) {
  lua_pushcfunction(L, call);
  return 1;
}
