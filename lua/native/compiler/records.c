// Tables with named fields, and those whose `kind` says which fields they have.

#include <stdalign.h>
#include <string.h>

#include <lauxlib.h>

#include "compiler/schema.h"
#include "tables.h"

uint32_t list_fields(const Type *record, const Field *fields[MAX_FIELDS]) {
  uint32_t count = 0;
  for (const Field *field = record->fields; field->name; field++) fields[count++] = field;
  for (const Field *field = record->shared; field && field->name; field++) fields[count++] = field;
  return count;
}

bool has_key(lua_State *L, const char *key) {
  lua_pushstring(L, key);
  bool has = lua_rawget(L, -2) != LUA_TNIL;
  lua_pop(L, 1);
  return has;
}

int push_only_field(Reader *reader, Keys keys, const char *const *names) {
  int index = keys.name_count == 1 && !keys.length ? index_of(names, keys.names[0]) : -1;
  if (index < 0) {
    Words words = {""};
    words_add_advice(&words, keys.name_count == 1 ? keys.names[0] : "", names, "use one of");
    if (keys.name_count == 1 && !keys.length) {
      reader_fault(reader, "cannot have the key %s%s", words_quoted(keys.names[0]).text,
                   words.text);
    } else {
      reader_fault(reader, "must have exactly one key%s", words.text);
    }
    return -1;
  }
  lua_pushstring(reader->L, names[index]);
  lua_rawget(reader->L, -2);
  return index;
}

static bool is_same(const char *a, const char *b) {
  return *a == *b && strcmp(a, b) == 0;
}

// Returns `count` if there is none of that name.
static uint32_t find_field(const Field *const *fields, uint32_t count, const char *name) {
  uint32_t i = 0;
  while (i < count && !is_same(fields[i]->name, name)) i++;
  return i;
}

static bool is_ignored(const Type *record, const char *key) {
  return record->ignored && is_same(record->ignored, key);
}

// Suggests the first of the fields' names that the table does not have yet.
static void report_item(Reader *reader, const char *const *names) {
  lua_State *L = reader->L;
  while (names[1] && has_key(L, *names)) names++;
  lua_rawgeti(L, -1, 1);
  if (lua_istable(L, -1) && has_key(L, "kind")) {
    reader_fault(reader, "holds an effect outside any field; to give several, put them in braces, "
                         "as in effect = { first, second }");
  } else {
    reader_fault(reader, "holds %s without a field's name; write it as %s = ...",
                 words_for_value(L).text, *names);
  }
  lua_pop(L, 1);
}

// Returns the fields that they were most likely meant for, a bit for each.
static uint64_t report_strays(Reader *reader, const Type *record, const Field *const *fields,
                              uint32_t count) {
  const char *names[MAX_FIELDS + 2] = {is_ignored(record, "id") ? "id" : NULL};
  const char **next = *names ? names + 1 : names;
  for (uint32_t i = 0; i < count; i++) *next++ = fields[i]->name;
  Keys keys = reader_keys(reader);
  uint64_t meant = keys.length && !record->has_items ? UINT64_MAX : 0;
  if (meant) report_item(reader, names);
  for (uint32_t i = 0; i < keys.name_count && reader_count(reader); i++) {
    const char *key = keys.names[i];
    if (is_ignored(record, key) || find_field(fields, count, key) < count) continue;
    const char *closest = words_closest(key, names);
    if (closest) meant |= UINT64_C(1) << find_field(fields, count, closest);
    Words advice = {""};
    words_add_advice(&advice, key, names, "it has");
    reader_fault_in(reader, key, "is not a field of %s%s", record->name, advice.text);
  }
  return meant;
}

// Pushes the value of each field, in one pass over the table. Returns whether that was all it held.
static bool push_values(lua_State *L, const Type *record, const Field *const *fields,
                        uint32_t count) {
  int table = lua_gettop(L);
  bool all_known = true;
  lua_settop(L, table + (int)count + 1);
  while (lua_next(L, table)) {
    size_t length = 0;
    const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tolstring(L, -2, &length) : "";
    uint32_t i = find_field(fields, count, key);
    if (i < count && strlen(key) == length) {
      lua_copy(L, -1, table + 1 + (int)i);
    } else if (!is_ignored(record, key)) {
      all_known = false;
    }
    lua_pop(L, 1);
  }
  return all_known;
}

void set_fallback(const Field *field, void *slot) {
  if (!field->fallback) return;
  if (field->type->size == sizeof(bool)) {
    *(bool *)slot = true;
  } else {
    // An amount begins with its number.
    store_integer(field->type->size > sizeof(int32_t) ? &type_wide_integer : &type_integer, slot,
                  field->fallback);
  }
}

// Reads the value on top of the stack into its place in the record.
static void read_field(Reader *reader, const Field *field, char *record) {
  Step step = {.key = field->name};
  reader->record = record;
  if (field->given) *(bool *)(record + field->given) = true;
  bool outer = reader->brings;
  reader->brings = field->brings;
  read_value(reader, step, field->type, record + field->offset);
  reader->brings = outer;
}

void read_record(Reader *reader, const Type *type, void *slot) {
  lua_State *L = reader->L;
  if (!reader_enter(reader, "a table")) return;
  const Field *fields[MAX_FIELDS];
  uint32_t count = list_fields(type, fields);
  uint32_t faults = reader->faults;
  int table = lua_gettop(L);
  uint64_t misspelt = 0;
  if (!push_values(L, type, fields, count)) {
    lua_pushvalue(L, table);
    misspelt = report_strays(reader, type, fields, count);
  }
  for (uint32_t i = 0; i < count; i++) {
    const Field *field = fields[i];
    set_fallback(field, (char *)slot + field->offset);
    if (!lua_isnil(L, table + 1 + (int)i)) {
      lua_pushvalue(L, table + 1 + (int)i);
      read_field(reader, field, slot);
      lua_pop(L, 1);
    } else if (field->required && !(misspelt >> i & 1)) {
      reader_fault_in(reader, field->name, "is missing; every %s needs one", type->name);
    }
  }
  lua_settop(L, table);
  if (type->finish && reader->faults == faults) type->finish(reader, slot);
  reader_leave(reader);
}

static bool is_empty_table(lua_State *L) {
  if (!lua_istable(L, -1)) return false;
  lua_pushnil(L);
  if (!lua_next(L, -2)) return true;
  lua_pop(L, 2);
  return false;
}

// A field at its default is left out of a digest, so that the schema can grow without changing the
// digests in saves. The field's canonical form is on top of the stack.
static bool counts_in_digest(lua_State *L, const Field *field, const void *member) {
  if (field->required || field->given || field->varies) return true;
  if (lua_istable(L, -1)) return !is_empty_table(L);
  // An amount has padding where pointers are 32 bits wide, so its bytes cannot be compared.
  if (field->type->write == write_amount) return lua_tointeger(L, -1) != field->fallback;
  alignas(max_align_t) char blank[sizeof(Version)];
  memset(blank, 0, field->type->size);
  set_fallback(field, blank);
  return memcmp(member, blank, field->type->size) != 0;
}

void write_record(const Writer *writer, const Type *type, const void *slot) {
  const Field *fields[MAX_FIELDS];
  uint32_t count = list_fields(type, fields);
  luaL_checkstack(writer->L, LUA_MINSTACK, NULL);
  lua_createtable(writer->L, 0, (int)count);
  for (uint32_t i = 0; i < count; i++) {
    const Field *field = fields[i];
    if (field->given && !*(const bool *)((const char *)slot + field->given)) continue;
    const char *member = (const char *)slot + field->offset;
    field->type->write(writer, field->type, member);
    if (!writer->for_digest || counts_in_digest(writer->L, field, member)) {
      lua_setfield(writer->L, -2, field->name);
    } else {
      lua_pop(writer->L, 1);
    }
  }
}

int find_variant(const Variants *variants, const char *name) {
  int kind = (int)variants->count - 1;
  while (kind >= 0 && !is_same(variants->items[kind].record.name, name)) kind--;
  return kind;
}

void list_variants(const Variants *variants, const char *names[MAX_VARIANTS]) {
  for (uint32_t i = 0; i < variants->count; i++) names[i] = variants->items[i].record.name;
  names[variants->count] = NULL;
}

// Where a kind of the other family belongs; or NULL if the word is none.
static const char *home_of(const Variants *variants, const char *word) {
  bool in_unlock = variants == &unlock_variants;
  if (find_variant(in_unlock ? &effect_variants : &unlock_variants, word) < 0) return NULL;
  return in_unlock ? "an unlock runs one through { kind = \"trigger\", on = ..., effect = ... }"
                   : "it belongs in the effect of a tyche.unlock";
}

static void report_kind(Reader *reader, const Variants *variants, const char *word) {
  const char *names[MAX_VARIANTS];
  list_variants(variants, names);
  Words words = {""};
  if (lua_isnil(reader->L, -1)) {
    words_add(&words, "is missing; every %s needs one, as in { kind = \"%s\", amount = 1 }",
              variants->noun, variants == &unlock_variants ? "rarity_bonus" : "damage");
  } else {
    words_add(&words, "%s is not a kind of %s",
              *word ? words_quoted(word).text : words_for_value(reader->L).text, variants->noun);
    const char *home = home_of(variants, word);
    if (home) words_add(&words, "; %s", home);
    if (!home) words_add_advice(&words, word, names, "the kinds are");
  }
  reader_fault_in(reader, "kind", "%s", words.text);
}

int read_kind(Reader *reader, const Variants *variants) {
  lua_State *L = reader->L;
  lua_pushliteral(L, "kind");
  const char *word = lua_rawget(L, -2) == LUA_TSTRING ? lua_tostring(L, -1) : "";
  int kind = find_variant(variants, word);
  if (kind < 0) report_kind(reader, variants, word);
  lua_pop(L, 1);
  return kind;
}

void write_variant(const Writer *writer, const Variant *variant, const void *whole) {
  write_record(writer, &variant->record, (const char *)whole + variant->offset);
  set_string(writer->L, "kind", variant->record.name);
}
