// What the C library knows of characters. lua/types/native/unicode.lua describes it.

#include <locale.h>
#include <wchar.h>
#include <wctype.h>

#include <lauxlib.h>

#define LOCALE "tyche.locale"

// A UTF-8 locale of the module's own, because the program's locale belongs to the host.
static locale_t enter_locale(lua_State *L) {
  return uselocale(*(locale_t *)lua_touserdata(L, lua_upvalueindex(1)));
}

static int character_width(lua_State *L) {
  wchar_t character = (wchar_t)luaL_checkinteger(L, 1);
  locale_t previous = enter_locale(L);
  int width = wcwidth(character);
  uselocale(previous);
  lua_pushinteger(L, width < 0 ? 1 : width);
  return 1;
}

// By way of the capital, since a letter such as sigma has two small forms.
static int fold_case(lua_State *L) {
  wint_t character = (wint_t)luaL_checkinteger(L, 1);
  locale_t previous = enter_locale(L);
  wint_t folded = towlower(towupper(character));
  uselocale(previous);
  lua_pushinteger(L, folded);
  return 1;
}

static int upper_case(lua_State *L) {
  wint_t character = (wint_t)luaL_checkinteger(L, 1);
  locale_t previous = enter_locale(L);
  wint_t capital = towupper(character);
  uselocale(previous);
  lua_pushinteger(L, capital);
  return 1;
}

static int free_locale(lua_State *L) {
  locale_t *locale = lua_touserdata(L, 1);
  if (*locale) freelocale(*locale);
  *locale = (locale_t)0;
  return 0;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_unicode(lua_State *L) {
  static const luaL_Reg functions[] = {{"character_width", character_width},
                                       {"fold_case", fold_case},
                                       {"upper_case", upper_case},
                                       {NULL, NULL}};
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
