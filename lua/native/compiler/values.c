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

void store_integer(const Type *type, void *slot, int64_t value) {
  if (type->size == sizeof(int64_t)) {
    *(int64_t *)slot = value;
  } else {
    *(int32_t *)slot = (int32_t)value;
  }
}

int64_t stored_integer(const Type *type, const void *slot) {
  return type->size == sizeof(int64_t) ? *(const int64_t *)slot : *(const int32_t *)slot;
}

// What a script works out saturates, as the core's own arithmetic does.
static lua_Number saturated(const Reader *reader, const Type *type, lua_Number number) {
  const lua_Number most = (lua_Number)TYCHE_MAX_NUMBER;
  if (reader->mode != READ_IN_SCRIPT) return number;
  if (type->max == TYCHE_MAX_NUMBER && number > most) return most;
  return type->min == -TYCHE_MAX_NUMBER && number < -most ? -most : number;
}

void read_integer(Reader *reader, const Type *type, void *slot) {
  lua_State *L = reader->L;
  lua_Number number = saturated(reader, type, lua_tonumber(L, -1));
  bool too_low = number < (lua_Number)type->min;
  if (lua_type(L, -1) != LUA_TNUMBER) {
    reader_fault(reader, "must be a whole number, not %s%s", words_for_value(L).text,
                 lua_isnumber(L, -1) ? "; remove the quotes" : "");
  } else if (number != number) {
    reader_fault(reader, "must be a whole number, not NaN; look for a division by 0");
  } else if (too_low && type->min >= 0 && type->max >= INT32_MAX) {
    reader_fault(reader, "must be %lld or more, not %s", (long long)type->min,
                 words_for_value(L).text);
  } else if (too_low || number > (lua_Number)type->max) {
    reader_fault(reader, "must be from %lld to %lld, not %s", (long long)type->min,
                 (long long)type->max, words_for_value(L).text);
  } else if ((lua_Number)(int64_t)number != number) {
    reader_fault(reader, "must be a whole number, not %s; round it, or divide with //",
                 words_for_value(L).text);
  } else {
    store_integer(type, slot, (int64_t)number);
  }
}

void write_integer(const Writer *writer, const Type *type, const void *slot) {
  lua_pushinteger(writer->L, stored_integer(type, slot));
}

void write_optional_integer(const Writer *writer, const Type *type, const void *slot) {
  if (stored_integer(type, slot)) {
    write_integer(writer, type, slot);
  } else {
    lua_pushnil(writer->L);
  }
}

const Type type_integer = INTEGER(INT32_MIN, INT32_MAX);
const Type type_natural = INTEGER(0, INT32_MAX);
const Type type_positive = INTEGER(1, INT32_MAX);
const Type type_wide_integer = WIDE_INTEGER(-TYCHE_MAX_NUMBER, TYCHE_MAX_NUMBER);
const Type type_wide_natural = WIDE_INTEGER(0, TYCHE_MAX_NUMBER);
const Type type_wide_positive = WIDE_INTEGER(1, TYCHE_MAX_NUMBER);
const Type type_optional_natural = OPTIONAL_INTEGER(int32_t, 0, INT32_MAX);
const Type type_optional_wide_natural = OPTIONAL_INTEGER(int64_t, 0, TYCHE_MAX_NUMBER);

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

static void write_optional_flag(const Writer *writer, const Type *type, const void *slot) {
  if (*(const bool *)slot) {
    write_flag(writer, type, slot);
  } else {
    lua_pushnil(writer->L);
  }
}

const Type type_optional_flag = {"boolean", sizeof(bool), read_flag, .write = write_optional_flag};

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

static bool names_boolean(const char *word) {
  return strcmp(word, "true") == 0 || strcmp(word, "false") == 0;
}

void read_switch(Reader *reader, const Type *type, void *slot) {
  lua_State *L = reader->L;
  const char *word = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
  if (names_boolean(word)) word = "";
  if (lua_isboolean(L, -1)) word = lua_toboolean(L, -1) ? "true" : "false";
  int value = index_of(type->choices, word);
  if (value >= 0) {
    *(int *)slot = value;
    return;
  }
  Words wanted = {"true, false"};
  for (const char *const *name = type->choices; *name; name++) {
    if (!names_boolean(*name)) words_add(&wanted, " or \"%s\"", *name);
  }
  reader_expected(reader, wanted.text);
}

void write_switch(const Writer *writer, const Type *type, const void *slot) {
  const char *word = type->choices[*(const int *)slot];
  if (names_boolean(word)) {
    lua_pushboolean(writer->L, *word == 't');
  } else {
    lua_pushstring(writer->L, word);
  }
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

void write_optional_list(const Writer *writer, const Type *type, const void *slot) {
  AnyList list;
  memcpy(&list, slot, sizeof list);
  if (list.count) {
    write_list(writer, type, slot);
  } else {
    lua_pushnil(writer->L);
  }
}
