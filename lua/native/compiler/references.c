// Ids of other definitions, alone or each with a number.

#include <string.h>

#include "compiler/links.h"
#include "compiler/renames.h"
#include "compiler/schema.h"

void read_id(Reader *reader, const Type *type, void *slot) {
  const char *id = reader_string(reader, "an id in quotes");
  if (id) link_id(reader, type->kind, id, slot);
}

const char *written_id(const Writer *writer, Kind kind, uint32_t number) {
  const Definition *definition =
      writer->for_digest ? registry_at(writer->registry, kind, number) : NULL;
  return definition ? first_id(definition) : linked_id(writer->registry, kind, number);
}

void write_id(const Writer *writer, const Type *type, const void *slot) {
  lua_pushstring(writer->L, written_id(writer, type->kind, *(const uint32_t *)slot));
}

#define ID(constant, name) \
  [KIND_##constant] = {name "_id", sizeof(uint32_t), read_id, write_id, .kind = KIND_##constant}

const Type id_types[KINDS] = {
    ID(CARD, "card"),        ID(HAZARD, "hazard"), ID(TEMPLATE, "template"), ID(KEYWORD, "keyword"),
    ID(COUNTER, "resource"), ID(POOL, "pool"),     ID(DECK, "deck"),         ID(WORLD, "world"),
    ID(UNLOCK, "unlock"),    ID(FEAT, "feat"),     ID(LADDER, "ladder"),
};

// A patch gets full ids as keys. Setting the bare one beside it would add to the value, unseen.
static void check_spelling(Reader *reader, const char *id) {
  lua_State *L = reader->L;
  if (!reader->subject.version || !reader->subject.version->earlier) return;
  const char *full_id = lua_pushfstring(L, "base:%s", id);
  lua_pushvalue(L, -1);
  if (lua_rawget(L, -3) != LUA_TNIL) {
    reader_fault(reader, "also has the key \"%s\"; set that one, in full, and not \"%s\"", full_id,
                 id);
  }
  lua_pop(L, 2);
}

// Each id is a key with its number, or an item that counts 1: { "ablaze", concealed = 2 }.
void read_entries(Reader *reader, const Type *type, void *slot) {
  lua_State *L = reader->L;
  if (!reader_enter(reader, "a table of ids, as in { name = 2 }")) return;
  Keys keys = reader_keys(reader);
  uint32_t count = keys.length + keys.name_count;
  TycheEntry *entry = reader_allocate(reader, count * sizeof *entry);
  *(TycheEntries *)slot = (TycheEntries){entry, count};
  for (uint32_t i = 1; i <= keys.length; i++, entry++) {
    lua_rawgeti(L, -1, i);
    read_value(reader, (Step){.index = i}, &id_types[type->kind], &entry->id);
    entry->value = 1;
    lua_pop(L, 1);
  }
  for (uint32_t i = 0; i < keys.name_count; i++, entry++) {
    check_spelling(reader, keys.names[i]);
    lua_pushstring(L, keys.names[i]);
    read_id(reader, &id_types[type->kind], &entry->id);
    lua_rawget(L, -2);
    read_value(reader, (Step){.key = keys.names[i]}, type->item, &entry->value);
    lua_pop(L, 1);
  }
  reader_leave(reader);
}

void write_entries(const Writer *writer, const Type *type, const void *slot) {
  lua_State *L = writer->L;
  const TycheEntries *entries = slot;
  lua_createtable(L, 0, (int)entries->count);
  for (uint32_t i = 0; i < entries->count; i++) {
    TycheEntry entry = entries->items[i];
    const char *id = written_id(writer, type->kind, entry.id);
    if (!id || (!entry.value && type->kind != KIND_COUNTER)) continue;
    lua_getfield(L, -1, id);
    lua_pushinteger(L, lua_tointeger(L, -1) + entry.value);
    lua_setfield(L, -3, id);
    lua_pop(L, 1);
  }
  follow_renames(writer, type->kind);
}

const Type type_keywords = ENTRIES("keywords", KIND_KEYWORD, type_natural);
const Type type_template_ids = LIST_OF("template_ids", id_types[KIND_TEMPLATE]);
