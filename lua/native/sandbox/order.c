// The fixed order of a table's keys: numbers ascending, strings by their bytes, false and true,
// then tables and functions in the order in which they were made.

#include <stdlib.h>
#include <string.h>

#include "sandbox/internal.h"

typedef enum { KEY_NUMBER, KEY_STRING, KEY_BOOLEAN, KEY_OBJECT, KEY_VIEW } KeyKind;

typedef struct {
  KeyKind kind;
  int slot; // where the key itself is kept meanwhile
  double number;
  bool is_float;
  lua_Integer integer; // also a string's length, or an object's birth
  const char *text;
} Key;

enum { KEY_COST = 4 };

// A view is made when first needed, so it takes the place of its target.
static Key object_key(lua_State *L, int index) {
  lua_pushvalue(L, index);
  KeyKind kind = view_unwrap(L, -1) == VIEW_DEEP ? KEY_VIEW : KEY_OBJECT;
  bool has_birth = lua_istable(L, -1) || (lua_isfunction(L, -1) && !lua_iscfunction(L, -1));
  if (!has_birth && !sandbox_of(L)->is_auditing) {
    fault_raise(L,
                "cannot go through a table that has a built-in %s as a key: it has no place in "
                "the order of keys",
                lua_isfunction(L, -1) ? "function" : "object");
  }
  Key key = {kind, .integer = has_birth ? (lua_Integer)memory_birth_of(L, -1) : 0};
  lua_pop(L, 1);
  return key;
}

static Key number_key(lua_State *L, int index) {
  Key key = {KEY_NUMBER, .number = lua_tonumber(L, index)};
  if (lua_isinteger(L, index)) {
    key.integer = lua_tointeger(L, index);
  } else {
    key.is_float = true;
  }
  return key;
}

static Key key_at(lua_State *L, int index) {
  size_t length;
  switch (lua_type(L, index)) {
  case LUA_TNUMBER: return number_key(L, index);
  case LUA_TBOOLEAN: return (Key){KEY_BOOLEAN, .integer = lua_toboolean(L, index)};
  case LUA_TSTRING: {
    const char *text = lua_tolstring(L, index, &length);
    return (Key){KEY_STRING, .text = text, .integer = (lua_Integer)length};
  }
  default: return object_key(L, index);
  }
}

static int compare_keys(const void *first, const void *second) {
  const Key *a = first;
  const Key *b = second;
  if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
  if (a->number != b->number) return a->number < b->number ? -1 : 1;
  if (a->is_float != b->is_float) return a->is_float ? 1 : -1; // 2^63 and the largest integers
  if (a->kind == KEY_STRING) {
    int order =
        memcmp(a->text, b->text, (size_t)(a->integer < b->integer ? a->integer : b->integer));
    if (order != 0) return order;
  }
  return (a->integer > b->integer) - (a->integer < b->integer);
}

static size_t comparison_cost(const Key *key) {
  return 1 + (key->kind == KEY_STRING ? (size_t)key->integer / BYTES_COPIED : 0);
}

void order_push_first_key(lua_State *L, int index) {
  index = lua_absindex(L, index);
  Key first = {0};
  lua_pushnil(L);
  int kept = lua_gettop(L);
  for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
    Key key = key_at(L, -2);
    if (lua_isnil(L, kept) || compare_keys(&key, &first) < 0) {
      first = key;
      lua_copy(L, -2, kept);
    }
    sandbox_charge(L, comparison_cost(&key));
  }
}

// Counts the keys, and charges for sorting them by a formula, since the number of comparisons
// depends on the order in which they are found.
static int count_keys(lua_State *L, int table, bool *is_list) {
  int count = 0;
  uint64_t round = 0;
  lua_Integer highest = 0;
  *is_list = true;
  for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
    Key key = key_at(L, -2);
    *is_list = *is_list && lua_isinteger(L, -2) && key.integer > 0;
    if (key.integer > highest) highest = key.integer;
    round += comparison_cost(&key);
    sandbox_charge(L, 1);
    count++;
  }
  *is_list = *is_list && highest == count;
  if (!*is_list) sandbox_charge(L, (size_t)count * KEY_COST);
  for (int left = count; left > 1 && !*is_list; left /= 2) sandbox_charge(L, round);
  return count;
}

static void fill_sorted(lua_State *L, int table, int count) {
  int sorted = lua_gettop(L);
  Key *keys = lua_newuserdatauv(L, (size_t)count * sizeof *keys, 0);
  lua_createtable(L, count, 0);
  int found = 0;
  for (lua_pushnil(L); lua_next(L, table); found++) {
    lua_copy(L, -2, -1);
    keys[found] = key_at(L, -1);
    keys[found].slot = found + 1;
    lua_rawseti(L, sorted + 2, found + 1);
  }
  qsort(keys, (size_t)count, sizeof *keys, compare_keys);
  for (int i = 0; i < count; i++) {
    lua_rawgeti(L, sorted + 2, keys[i].slot);
    lua_rawseti(L, sorted, i + 1);
  }
  lua_settop(L, sorted);
}

lua_Integer order_push_keys(lua_State *L, int index) {
  index = lua_absindex(L, index);
  bool is_list;
  int count = count_keys(L, index, &is_list);
  lua_createtable(L, count, 0);
  if (!is_list) fill_sorted(L, index, count);
  for (int i = 1; is_list && i <= count; i++) {
    lua_pushinteger(L, i);
    lua_rawseti(L, -2, i);
  }
  return count;
}

lua_Integer order_count_up_to(lua_State *L, int keys, lua_Integer count, int key) {
  Key wanted = key_at(L, key);
  lua_Integer low = 0;
  while (low < count) {
    lua_Integer middle = low + (count - low) / 2;
    lua_rawgeti(L, keys, middle + 1);
    Key found = key_at(L, -1);
    sandbox_charge(L, comparison_cost(&found));
    if (compare_keys(&found, &wanted) <= 0) {
      low = middle + 1;
    } else {
      count = middle;
    }
    lua_pop(L, 1);
  }
  return low;
}
