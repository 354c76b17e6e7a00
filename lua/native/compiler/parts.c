// Moves and commands: the parts of a definition that have ids of their own.

#include <string.h>

#include <lauxlib.h>

#include "compiler/api.h"
#include "compiler/links.h"
#include "compiler/schema.h"
#include "tables.h"

// A table from "move" and "command" to the set of the ids of all such parts.
#define PART_IDS "tyche.part_ids"

typedef struct {
  const char *id, *name;
} Part;

static void read_part_id(Reader *reader, const Type *type, void *slot) {
  type_text.read(reader, type, slot);
  const char *id = *(const char **)slot;
  if (!id || is_bare_id(id)) return;
  reader_fault(
      reader,
      "must be 1 to 128 of the letters A to Z, digits, _ and -; what players see goes in name");
}

const Type type_part_id = {"string", sizeof(char *), read_part_id, .write = write_text};

static Part *part_at(const Type *part, AnyList list, uint32_t index) {
  return (Part *)(void *)(list.items + index * part->size);
}

static void check_unique(Reader *reader, const Type *type, AnyList list, uint32_t index) {
  const char *id = part_at(type->item, list, index)->id;
  reader_charge(reader, index);
  for (uint32_t earlier = 0; earlier < index; earlier++) {
    const char *other = part_at(type->item, list, earlier)->id;
    if (!other || strcmp(other, id) != 0) continue;
    reader_step_in(reader, (Step){.index = index + 1});
    reader_fault_in(reader, "id", "%s is a duplicate: %s[%u] already has it; rename one of them",
                    words_quoted(id).text, type->name, earlier + 1);
    reader_step_out(reader);
    return;
  }
}

void read_parts(Reader *reader, const Type *type, void *slot) {
  if (lua_istable(reader->L, -1)) sandbox_unwrap(reader->L, -1);
  if (lua_istable(reader->L, -1) && lua_rawlen(reader->L, -1) > (size_t)type->max) {
    reader_fault(reader, "is past the limit of %d %s; remove some", (int)type->max, type->name);
    return;
  }
  read_list(reader, type, slot);
  AnyList list;
  memcpy(&list, slot, sizeof list);
  for (uint32_t i = 0; i < list.count && i < type->max; i++) {
    Part *part = part_at(type->item, list, i);
    if (!part->id) continue;
    if (!part->name) part->name = title_case(reader, part->id);
    check_unique(reader, type, list, i);
  }
}

// `offset` is that of the list of parts in a Version.
static void index_parts_of(lua_State *L, const List *definitions, const Type *part, size_t offset) {
  lua_newtable(L);
  for (uint32_t i = 0; i < definitions->count; i++) {
    AnyList list;
    memcpy(&list, (char *)((Definition *)definitions->items[i])->latest + offset, sizeof list);
    for (uint32_t n = 0; n < list.count; n++) set_boolean(L, part_at(part, list, n)->id, true);
  }
  lua_setfield(L, -2, part->name);
}

void index_parts(lua_State *L, const Registry *registry) {
  lua_newtable(L);
  index_parts_of(L, &registry->definitions[KIND_TEMPLATE], &type_move,
                 offsetof(Version, template.moves));
  index_parts_of(L, &registry->definitions[KIND_SCENE], &type_command,
                 offsetof(Version, scene.commands));
  lua_setfield(L, LUA_REGISTRYINDEX, PART_IDS);
}

bool names_some_part(const Reader *reader, const Type *part, const char *id) {
  lua_State *L = reader->L;
  if (reader->mode == READ_IN_HOST) return true; // the index is in the sandbox
  lua_getfield(L, LUA_REGISTRYINDEX, PART_IDS);
  lua_getfield(L, -1, part->name);
  bool found = lua_getfield(L, -1, id) != LUA_TNIL;
  lua_pop(L, 3);
  return found;
}

static void warn_of_unknown_command(Reader *reader, void *slot) {
  const char *id = *(const char **)slot;
  if (names_some_part(reader, &type_command, id)) return;
  reader_warn(reader, "never matches, because no scene has a command %s; correct the id",
              words_quoted(id).text);
}

static void read_command_filter(Reader *reader, const Type *type, void *slot) {
  read_part_id(reader, type, slot);
  check_last(reader, warn_of_unknown_command, slot);
}

const Type type_command_filter = {"string", sizeof(char *), read_command_filter,
                                  .write = write_text};
