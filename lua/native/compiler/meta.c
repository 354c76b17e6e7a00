// `meta`: plain data, copied so that its mod cannot change it later.

#include <stdlib.h>
#include <string.h>

#include <lauxlib.h>

#include "compiler/schema.h"

typedef struct Datum {
  int type;
  bool is_integer;
  size_t count; // of bytes; or of `items`, in which each key is followed by its value
  union {
    lua_Integer integer; // a boolean too
    lua_Number number;
    const char *bytes;
    const struct Datum *items;
  };
} Datum;

static void push_datum(lua_State *L, const Datum *datum) {
  luaL_checkstack(L, 3, NULL);
  if (!datum) {
    lua_pushnil(L);
  } else if (datum->type == LUA_TSTRING) {
    lua_pushlstring(L, datum->bytes, datum->count);
  } else if (datum->type == LUA_TTABLE) {
    lua_newtable(L);
    for (size_t i = 0; i < datum->count; i += 2) {
      push_datum(L, &datum->items[i]);
      push_datum(L, &datum->items[i + 1]);
      lua_rawset(L, -3);
    }
  } else if (datum->is_integer) {
    lua_pushinteger(L, datum->integer);
  } else if (datum->type == LUA_TNUMBER) {
    lua_pushnumber(L, datum->number);
  } else {
    lua_pushboolean(L, (int)datum->integer);
  }
}

// Copies the value on top of the stack, if it is a string, a number or a boolean.
static bool copy_scalar(Reader *reader, Datum *datum) {
  lua_State *L = reader->L;
  *datum = (Datum){lua_type(L, -1), lua_isinteger(L, -1), .integer = lua_toboolean(L, -1)};
  if (datum->type == LUA_TSTRING) {
    const char *bytes = lua_tolstring(L, -1, &datum->count);
    reader_charge(reader, datum->count / 4);
    datum->bytes = memcpy(reader_allocate(reader, datum->count + 1), bytes, datum->count);
  } else if (datum->is_integer) {
    datum->integer = lua_tointeger(L, -1);
  } else if (datum->type == LUA_TNUMBER) {
    datum->number = lua_tonumber(L, -1);
  }
  return datum->type == LUA_TSTRING || datum->type == LUA_TNUMBER || datum->type == LUA_TBOOLEAN;
}

// Any fixed order will do: it makes the first fault the same in every process.
static int compare_keys(const void *a, const void *b) {
  const Datum *left = a;
  const Datum *right = b;
  if (left->type != right->type) return left->type - right->type;
  if (left->type == LUA_TSTRING) return strcmp(left->bytes, right->bytes);
  return (left->integer > right->integer) - (left->integer < right->integer);
}

static const Type type_datum;

static void copy_table(Reader *reader, Datum *table) {
  lua_State *L = reader->L;
  size_t count = 0;
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) count += 2;
  reader_charge(reader, 4 * count);
  Datum *items = reader_allocate(reader, count * sizeof *items);
  bool plain_keys = true;
  lua_pushnil(L);
  for (Datum *key = items; lua_next(L, -2); key += 2) {
    lua_pop(L, 1);
    plain_keys &= copy_scalar(reader, key);
  }
  if (!plain_keys) {
    reader_fault(reader, "has a table or function as a key; meta holds only plain data");
    return;
  }
  qsort(items, count / 2, 2 * sizeof *items, compare_keys);
  for (Datum *key = items; key < items + count; key += 2) {
    Step step = {key->type == LUA_TSTRING ? key->bytes : NULL,
                 .index = key->is_integer * key->integer};
    push_datum(L, key);
    lua_rawget(L, -2);
    read_value(reader, step, &type_datum, key + 1);
    lua_pop(L, 1);
  }
  *table = (Datum){LUA_TTABLE, .count = count, .items = items};
}

static void read_datum(Reader *reader, const Type *type, void *slot) {
  (void)type;
  if (copy_scalar(reader, slot)) return;
  if (!reader_enter(reader, "plain data: a string, number, boolean or table")) return;
  copy_table(reader, slot);
  reader_leave(reader);
}

static const Type type_datum = {.read = read_datum};

static void read_meta(Reader *reader, const Type *type, void *slot) {
  Datum *datum = reader_allocate(reader, sizeof *datum);
  read_datum(reader, type, datum);
  *(const void **)slot = datum;
}

static void write_meta(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  push_datum(writer->L, *(const void *const *)slot);
}

const Type type_meta = {"any", sizeof(void *), .read = read_meta, .write = write_meta};
