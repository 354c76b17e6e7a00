// The module `tyche.native.line`: a function that reads a line of standard input, and keeps only
// its first so many bytes. Lua's own `read` would hold a line of any length in memory.

#include <stdio.h>

#include <lauxlib.h>

static int read_line(lua_State *L) {
  size_t most = (size_t)luaL_checkinteger(L, 1);
  int byte = getchar();
  if (byte == EOF) return 0;
  luaL_Buffer line;
  luaL_buffinit(L, &line);
  for (; byte != EOF && byte != '\n'; byte = getchar()) {
    if (luaL_bufflen(&line) < most) luaL_addchar(&line, (char)byte);
  }
  luaL_pushresult(&line);
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_line(lua_State *L);

int luaopen_tyche_native_line(lua_State *L) {
  lua_pushcfunction(L, read_line);
  return 1;
}
