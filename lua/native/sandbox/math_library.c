// `math`, with the run's generator in place of Lua's.

#include "sandbox/internal.h"

static int math_random(lua_State *L) {
  const Sandbox *sandbox = sandbox_of(L);
  library_charge_arguments(L, 1);
  if (!sandbox->random) {
    return fault_raise(L, "math.random works only in a script during a run, because every load "
                          "must give the same content; use a pool or a script for chance");
  }
  int count = lua_gettop(L);
  if (count == 0) {
    const uint32_t steps = UINT32_C(1) << 31;
    lua_pushnumber(L, (double)sandbox->random(sandbox->random_data, steps) / steps);
    return 1;
  }
  if (count > 2) return fault_raise(L, "wrong number of arguments to 'random'");
  lua_Integer low = count == 2 ? luaL_checkinteger(L, 1) : 1;
  lua_Integer high = luaL_checkinteger(L, count);
  luaL_argcheck(L, low <= high, count, "interval is empty");
  lua_Unsigned span = (lua_Unsigned)high - (lua_Unsigned)low;
  luaL_argcheck(L, span < (lua_Unsigned)1 << 53, count, "interval is too large");
  lua_pushinteger(L, low + sandbox->random(sandbox->random_data, (int64_t)span + 1));
  return 1;
}

static int math_randomseed(lua_State *L) {
  return fault_raise(L, "math.randomseed is not for mods: math.random follows the run's seed");
}

void library_adapt_math(lua_State *L) {
  static const luaL_Reg replaced[] = {
      {"random", math_random}, {"randomseed", math_randomseed}, {0}};
  for (lua_pushnil(L); lua_next(L, -2);) {
    if (lua_isfunction(L, -1)) lua_pushcclosure(L, library_call_charged, 1);
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, -4);
  }
  luaL_setfuncs(L, replaced, 0);
}
