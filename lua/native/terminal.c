// What drawing needs to know of the terminal. lua/types/native/terminal.lua describes it.

#include <locale.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include <lauxlib.h>

#define LOCALE "tyche.locale"

static int size(lua_State *L) {
  struct winsize window;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return 0;
  lua_pushinteger(L, window.ws_col);
  lua_pushinteger(L, window.ws_row);
  return 2;
}

// Asked in a UTF-8 locale of its own, because the program's locale belongs to the host.
static int character_width(lua_State *L) {
  wchar_t character = (wchar_t)luaL_checkinteger(L, 1);
  locale_t previous = uselocale(*(locale_t *)lua_touserdata(L, lua_upvalueindex(1)));
  int width = wcwidth(character);
  uselocale(previous);
  lua_pushinteger(L, width < 0 ? 1 : width);
  return 1;
}

static int free_locale(lua_State *L) {
  locale_t *locale = lua_touserdata(L, 1);
  if (*locale) freelocale(*locale);
  *locale = (locale_t)0;
  return 0;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_terminal(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"size", size}, {"character_width", character_width}, {NULL, NULL}};
  luaL_newlibtable(L, functions);
  locale_t *locale = lua_newuserdatauv(L, sizeof(locale_t), 0);
  *locale = (locale_t)0;
  luaL_newmetatable(L, LOCALE);
  lua_pushcfunction(L, free_locale);
  lua_setfield(L, -2, "__gc");
  lua_setmetatable(L, -2);
  *locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  luaL_setfuncs(L, functions, 1);
  return 1;
}
