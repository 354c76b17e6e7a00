// Ids of other definitions, alone or each with a number.

#include <string.h>

#include "base/numbers.h"
#include "compiler/graph.h"
#include "compiler/links.h"
#include "compiler/lookup.h"
#include "compiler/renames.h"
#include "compiler/schema.h"

void read_id(Reader *reader, const Type *type, void *slot) {
  const char *id = reader_string(reader, "an id in quotes");
  if (id) link_id(reader, type->kind, id, slot);
}

const char *written_id(const Writer *writer, Kind kind, uint32_t number) {
  const Definition *definition = registry_at(writer->registry, kind, number);
  if (!definition) return linked_id(writer->registry, kind, number);
  if (writer->for_digest) return first_id(definition);
  bool is_taken = definition->sure_id && is_used_by_a_mod(writer->registry, kind, definition->id);
  return is_taken ? definition->sure_id : definition->id;
}

void write_id(const Writer *writer, const Type *type, const void *slot) {
  lua_pushstring(writer->L, written_id(writer, type->kind, *(const uint32_t *)slot));
}

#define ID(constant, name) \
  [KIND_##constant] = {name "_id", sizeof(uint32_t), read_id, write_id, .kind = KIND_##constant}

const Type id_types[KINDS] = {
    ID(CARD, "card"),        ID(HAZARD, "hazard"), ID(TEMPLATE, "template"), ID(KEYWORD, "keyword"),
    ID(COUNTER, "resource"), ID(POOL, "pool"),     ID(DECK, "deck"),         ID(WORLD, "world"),
    ID(UNLOCK, "unlock"),    ID(FEAT, "feat"),     ID(LADDER, "ladder"),     ID(FOE, "foe"),
    ID(HERO, "hero"),        ID(SCENE, "scene"),   ID(EVENT, "event"),       ID(ZONE, "zone"),
    ID(ROW, "row"),          ID(PILE, "pile"),
};

static void refuse_hero(Reader *reader, void *slot) {
  const Definition *definition = registry_at(reader->registry, KIND_TEMPLATE, *(uint32_t *)slot);
  if (!definition || definition->kind != KIND_HERO) return;
  reader_fault(reader, "%s is a hero, not a card or hazard; list it in a world's heroes",
               words_quoted(definition->id).text);
}

static void read_made_template(Reader *reader, const Type *type, void *slot) {
  read_id(reader, type, slot);
  check_when_linked(reader, *(uint32_t *)slot, refuse_hero, slot);
}

const Type type_made_template = {"template_id", sizeof(uint32_t), read_made_template, write_id,
                                 .kind = KIND_TEMPLATE};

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

void read_key(Reader *reader, Kind kind, const char *key, uint32_t *slot) {
  check_spelling(reader, key);
  lua_pushstring(reader->L, key);
  reader_step_in(reader, (Step){.key = key, .is_subject = true});
  read_id(reader, &id_types[kind], slot);
  reader_step_out(reader);
  lua_rawget(reader->L, -2);
}

int64_t sum_of_entries(TycheEntries entries) {
  int64_t sum = 0;
  for (uint32_t i = 0; i < entries.count; i++) sum = ty_add(sum, entries.items[i].value);
  return sum;
}

static void read_entry_value(Reader *reader, Step step, const Type *type, TycheEntry *entry) {
  union {
    int32_t narrow;
    int64_t wide;
  } value = {.wide = 0};
  read_value(reader, step, type, &value);
  entry->value = stored_integer(type, &value);
  // No copies of a card bring nothing.
  Edge *edge = reader->last_edge;
  if (!entry->value && edge && edge->slot == &entry->id) edge->brings = false;
}

// Each id is a key with its number, or an item that counts 1: { "ablaze", concealed = 2 }.
void read_entries(Reader *reader, const Type *type, void *slot) {
  lua_State *L = reader->L;
  if (!reader_enter(reader, "a table of ids, as in { name = 2 }")) return;
  Keys keys = reader_keys(reader);
  uint32_t count = keys.length + keys.name_count;
  if (type->kind == KIND_KEYWORD && count > TYCHE_MAX_KEYWORDS + 1) {
    reader_fault(reader, "lists more keywords than there can be; give each once, with its value");
  }
  TycheEntry *entry = reader_allocate(reader, count * sizeof *entry);
  *(TycheEntries *)slot = (TycheEntries){entry, count};
  for (uint32_t i = 1; i <= keys.length; i++, entry++) {
    lua_rawgeti(L, -1, i);
    read_value(reader, (Step){.index = i}, &id_types[type->kind], &entry->id);
    entry->value = 1;
    lua_pop(L, 1);
  }
  for (uint32_t i = 0; i < keys.name_count; i++, entry++) {
    read_key(reader, type->kind, keys.names[i], &entry->id);
    read_entry_value(reader, (Step){.key = keys.names[i]}, type->item, entry);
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
    lua_pushinteger(L, ty_saturate_signed(lua_tointeger(L, -1) + entry.value));
    lua_setfield(L, -3, id);
    lua_pop(L, 1);
  }
  follow_renames(writer, type->kind);
}

const Type type_keywords = ENTRIES("keywords", KIND_KEYWORD, type_wide_natural);
const Type type_template_ids = LIST_OF("template_ids", type_made_template);
const Type type_scene_ids = LIST_OF("scene_ids", id_types[KIND_SCENE]);
