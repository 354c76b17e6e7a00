// What drawing needs to know of the terminal. lua/types/native/terminal.lua describes it.

#include <sys/ioctl.h>
#include <unistd.h>

#include <lauxlib.h>

static int size(lua_State *L) {
  struct winsize window;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return 0;
  lua_pushinteger(L, window.ws_col);
  lua_pushinteger(L, window.ws_row);
  return 2;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_terminal(lua_State *L) {
  static const luaL_Reg functions[] = {{"size", size}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
