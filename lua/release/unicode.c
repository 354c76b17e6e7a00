// `tyche.native.unicode` in a release, which cannot count on a locale. The tables are those that
// come with its line editor.

#include <lauxlib.h>
#include <utf8.h>

static int character_width(lua_State *L) {
  lua_pushinteger(L, utf8_width((int)luaL_checkinteger(L, 1)));
  return 1;
}

// By way of the capital, since a letter such as sigma has two small forms.
static int fold_case(lua_State *L) {
  lua_pushinteger(L, utf8_lower(utf8_upper((int)luaL_checkinteger(L, 1))));
  return 1;
}

static int upper_case(lua_State *L) {
  lua_pushinteger(L, utf8_upper((int)luaL_checkinteger(L, 1)));
  return 1;
}

int luaopen_tyche_native_unicode(lua_State *L) {
  static const luaL_Reg functions[] = {{"character_width", character_width},
                                       {"fold_case", fold_case},
                                       {"upper_case", upper_case},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
