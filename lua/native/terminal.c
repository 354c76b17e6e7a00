// What drawing needs to know of the terminal. lua/types/native/terminal.lua describes it.

#include <lauxlib.h>

#include "os/os.h"

static int size(lua_State *L) {
  int columns, rows;
  if (!os_terminal_size(&columns, &rows)) return 0;
  lua_pushinteger(L, columns);
  lua_pushinteger(L, rows);
  return 2;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_terminal(lua_State *L) {
  static const luaL_Reg functions[] = {{"size", size}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
