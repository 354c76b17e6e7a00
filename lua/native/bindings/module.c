// The module `tyche.native`, on which lua/tyche builds the public API.

#include "base/build.h"
#include "bindings/bindings.h"
#include "compiler/api.h"
#include "compiler/schema.h"
#include "suggest.h"

static int suggest(lua_State *L) {
  Suggestion suggestion = suggestion_for(luaL_checkstring(L, 1));
  luaL_checktype(L, 2, LUA_TTABLE);
  for (lua_Integer i = 1; lua_rawgeti(L, 2, i) == LUA_TSTRING; i++) {
    suggestion_offer(&suggestion, lua_tostring(L, -1));
    lua_pop(L, 1);
  }
  lua_pushstring(L, suggestion.best);
  return 1;
}

static int seeded_rng(lua_State *L) {
  TycheRng rng = tyche_rng((uint32_t)luaL_checkinteger(L, 1));
  uint32_t words[] = {rng.a, rng.b, rng.c, rng.d};
  push_integers(L, words, LENGTH(words));
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native(lua_State *L);

int luaopen_tyche_native(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"new_game", new_game}, {"schema", describe_schema},
      {"suggest", suggest},   {"rng", seeded_rng},
      {NULL, NULL},
  };
  open_games(L);
  open_setups(L);
  open_runs(L);
  luaL_newlib(L, functions);
  push_constants(L);
  lua_setfield(L, -2, "constants");
  set_string(L, "version", TYCHE_VERSION);
  set_integer(L, "build", ty_build);
  set_integer(L, "hero_id", TYCHE_HERO_ID);
  return 1;
}
