// `table.sort` as a merge sort. Lua's own is not stable, and picks some pivots by the clock.

#include <string.h>

#include "sandbox/internal.h"

enum { LIST = 1, ORDER, ELEMENTS };
enum { ELEMENT_COST = 2, COMPARISON_COST = 2 };

static bool comes_before(lua_State *L, int a, int b) {
  bool has_order = !lua_isnil(L, ORDER);
  if (has_order) lua_pushvalue(L, ORDER);
  bool is_text = lua_rawgeti(L, ELEMENTS, a) == LUA_TSTRING;
  sandbox_charge(L, COMPARISON_COST + (is_text ? lua_rawlen(L, -1) / BYTES_SCANNED : 0));
  lua_rawgeti(L, ELEMENTS, b);
  if (has_order) lua_call(L, 2, 1);
  bool before = has_order ? lua_toboolean(L, -1) : lua_compare(L, -2, -1, LUA_OPLT);
  lua_pop(L, has_order ? 1 : 2);
  return before;
}

// Sorts positions in ELEMENTS, so that an error in the order function leaves the list as it was.
static void sort_positions(lua_State *L, int *positions, int count, int *spare) {
  if (count < 2) return;
  int half = count / 2;
  sort_positions(L, positions, half, spare);
  sort_positions(L, positions + half, count - half, spare);
  memcpy(spare, positions, (size_t)half * sizeof *spare);
  for (int left = 0, right = half, to = 0; left < half; to++) {
    bool takes_right = right < count && comes_before(L, positions[right], spare[left]);
    positions[to] = takes_right ? positions[right++] : spare[left++];
  }
}

int library_sort(lua_State *L) {
  luaL_checktype(L, LIST, LUA_TTABLE);
  if (!lua_isnoneornil(L, ORDER)) luaL_checktype(L, ORDER, LUA_TFUNCTION);
  lua_settop(L, ORDER);
  lua_Integer length = length_of(L, LIST);
  if (length < 2) return 0;
  sandbox_charge(L, length < INT32_MAX ? (uint64_t)length * ELEMENT_COST : UINT64_MAX);
  int count = (int)length;
  lua_createtable(L, count, 0);
  int *positions = lua_newuserdatauv(L, (size_t)(count + count / 2) * sizeof *positions, 0);
  for (int i = 0; i < count; i++) {
    positions[i] = i + 1;
    sandbox_charge(L, 1);
    lua_geti(L, LIST, i + 1);
    lua_rawseti(L, ELEMENTS, i + 1);
  }
  sort_positions(L, positions, count, positions + count);
  for (int i = 0; i < count; i++) {
    sandbox_charge(L, 1);
    lua_rawgeti(L, ELEMENTS, positions[i]);
    lua_seti(L, LIST, i + 1);
  }
  return 0;
}
