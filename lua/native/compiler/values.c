// Numbers, flags, text, choices and lists.

#include <string.h>

#include <lauxlib.h>

#include "compiler/schema.h"

void read_value(Reader *reader, Step step, const Type *type, void *slot) {
  if (!step.key && lua_isnil(reader->L, -1)) return; // a hole, which reader_keys reports
  reader_step_in(reader, step);
  if (reader_count(reader)) type->read(reader, type, slot);
  reader_step_out(reader);
}

int index_of(const char *const *names, const char *word) {
  for (int i = 0; names[i]; i++) {
    if (strcmp(names[i], word) == 0) return i;
  }
  return -1;
}

void read_integer(Reader *reader, const Type *type, void *slot) {
  lua_State *L = reader->L;
  lua_Number number = lua_tonumber(L, -1);
  int whole = false;
  if (lua_type(L, -1) != LUA_TNUMBER) {
    reader_fault(reader, "must be a whole number, not %s%s", words_for_value(L).text,
                 lua_isnumber(L, -1) ? "; remove the quotes" : "");
  } else if (number != number) {
    reader_fault(reader, "must be a whole number, not NaN; look for a division by 0");
  } else if (number < type->min && type->min >= 0 && type->max == INT32_MAX) {
    reader_fault(reader, "must be %d or more, not %s", type->min, words_for_value(L).text);
  } else if (number < type->min || number > type->max) {
    reader_fault(reader, "must be from %d to %d, not %s", type->min, type->max,
                 words_for_value(L).text);
  } else {
    *(int32_t *)slot = (int32_t)lua_tointegerx(L, -1, &whole);
    if (whole) return;
    reader_fault(reader, "must be a whole number, not %s; round it, or divide with //",
                 words_for_value(L).text);
  }
}

void write_integer(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  lua_pushinteger(writer->L, *(const int32_t *)slot);
}

const Type type_integer = INTEGER(INT32_MIN, INT32_MAX);
const Type type_natural = INTEGER(0, INT32_MAX);
const Type type_positive = INTEGER(1, INT32_MAX);

static void read_flag(Reader *reader, const Type *type, void *slot) {
  (void)type;
  if (!lua_isboolean(reader->L, -1)) reader_expected(reader, "true or false");
  *(bool *)slot = lua_toboolean(reader->L, -1);
}

static void write_flag(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  lua_pushboolean(writer->L, *(const bool *)slot);
}

const Type type_flag = {"boolean", sizeof(bool), .read = read_flag, .write = write_flag};

static void read_inverse(Reader *reader, const Type *type, void *slot) {
  read_flag(reader, type, slot);
  *(bool *)slot = !*(bool *)slot;
}

static void write_inverse(const Writer *writer, const Type *type, const void *slot) {
  write_flag(writer, type, &(bool){!*(const bool *)slot});
}

const Type type_inverse_flag = {"boolean", sizeof(bool), read_inverse, .write = write_inverse};

static void read_text(Reader *reader, const Type *type, void *slot) {
  (void)type;
  const char *text = reader_string(reader, "a string");
  if (text) *(const char **)slot = arena_copy(reader->L, reader->arena, text);
}

void write_text(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  lua_pushstring(writer->L, *(const char *const *)slot);
}

const Type type_text = {"string", sizeof(char *), .read = read_text, .write = write_text};

void read_choice(Reader *reader, const Type *type, void *slot) {
  const char *word = lua_type(reader->L, -1) == LUA_TSTRING ? lua_tostring(reader->L, -1) : "";
  for (int value = 0; *word && type->choices[value]; value++) {
    if (strcmp(type->choices[value], word) != 0) continue;
    *(int *)slot = value;
    return;
  }
  Words words = *word ? words_quoted(word) : words_for_value(reader->L);
  words_add_advice(&words, word, type->choices, "use one of");
  reader_fault(reader, "cannot be %s", words.text);
}

void write_choice(const Writer *writer, const Type *type, const void *slot) {
  const char *word = type->choices[*(const int *)slot];
  lua_pushstring(writer->L, word && *word ? word : NULL);
}

void read_list(Reader *reader, const Type *type, void *slot) {
  if (!reader_enter(reader, "a list")) return;
  uint32_t count = reader_length(reader);
  char *items = reader_allocate(reader, count * type->item->size);
  for (uint32_t i = 0; i < count; i++) {
    lua_rawgeti(reader->L, -1, i + 1);
    read_value(reader, (Step){.index = i + 1}, type->item, items + i * type->item->size);
    lua_pop(reader->L, 1);
  }
  memcpy(slot, &(AnyList){items, count}, sizeof(AnyList));
  reader_leave(reader);
}

void write_list(const Writer *writer, const Type *type, const void *slot) {
  AnyList list;
  memcpy(&list, slot, sizeof list);
  luaL_checkstack(writer->L, LUA_MINSTACK, NULL);
  lua_createtable(writer->L, (int)list.count, 0);
  for (uint32_t i = 0; i < list.count; i++) {
    type->item->write(writer, type->item, list.items + i * type->item->size);
    lua_rawseti(writer->L, -2, i + 1);
  }
}
