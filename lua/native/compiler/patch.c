// `tyche.patch`: a mod edits the canonical form of another's definition, which is then read anew.

#include <string.h>

#include <lauxlib.h>

#include "compiler/api.h"
#include "compiler/lookup.h"
#include "compiler/schema.h"

enum { PATCH_COST = 200, COPY_COST = 20 };

static const Type type_kind = CHOICE(kind_names);

// Returns NULL when there is nothing to patch, which is a fault unless an optional mod is absent.
static Definition *read_arguments(Reader *reader) {
  lua_State *L = reader->L;
  const Subject *subject = &reader->subject;
  if (lua_isnil(L, 3)) {
    reader_fault(reader, "takes a kind, an id and a function, as in "
                         "tyche.patch(\"card\", \"mod:id\", function(card) ... end)");
    return NULL;
  }
  int kind = KIND_TEMPLATE;
  lua_pushvalue(L, 1);
  read_value(reader, (Step){.key = "kind"}, &type_kind, &kind);
  reader_step_in(reader, (Step){.key = "fn"});
  lua_pushvalue(L, 3);
  if (!lua_isfunction(L, 3)) reader_expected(reader, "a function that edits the definition");
  reader->steps[0].key = "id";
  lua_pushvalue(L, 2);
  const char *id = reader_string(reader, "an id in quotes");
  if (reader->faults || names_absent_mod(subject->mod, id)) return NULL;

  Definition *definition = lookup(reader->registry, subject, kind, id);
  if (!is_of_kind(definition, kind)) {
    reader_fault(reader, "%s", explain_lookup(reader->registry, subject, kind, id).text);
  } else if (!definition->mod) {
    reader_fault(reader, "\"%s\" is built in, and cannot be patched", id);
  } else if (definition->mod == subject->mod) {
    reader_fault(reader, "\"%s\" is this mod's own; change it where it is defined", id);
  }
  reader_step_out(reader);
  return reader->faults ? NULL : definition;
}

// Pushes the edited definition: the table that the function was given, unless it returns another.
static void push_edited(lua_State *L, const Registry *registry, const Definition *definition) {
  write_definition(&(Writer){L, registry, .for_patch = true}, definition, definition->latest);
  lua_pushvalue(L, 3);
  lua_pushvalue(L, -2);
  lua_call(L, 1, 1);
  if (!lua_istable(L, -1)) lua_pop(L, 1);
  sandbox_unwrap(L, -1);
}

static void check_id(Reader *reader, const Definition *definition) {
  lua_State *L = reader->L;
  lua_pushliteral(L, "id");
  const char *id = lua_rawget(L, -2) == LUA_TSTRING ? lua_tostring(L, -1) : "";
  Subject author = {.mod = definition->mod};
  if (lookup(reader->registry, &author, definition->kind, id) != definition) {
    reader_fault_in(reader, "id",
                    "cannot be changed by a patch; to rename it for players, set name");
  }
  lua_pop(L, 1);
}

int patch(lua_State *L) {
  Registry *registry = check_loading(L);
  sandbox_charge(L, PATCH_COST);
  lua_settop(L, 3);
  Reader reader;
  reader_begin(&reader, L, registry, READ_DEFINITION,
               (Subject){registry->loading, .kind = "tyche.patch", .where = sandbox_where(L)});
  Definition *definition = read_arguments(&reader);
  // What is wrong with a faulty definition has been said, and is not this mod's doing.
  if (!definition || definition->latest->faulty) return 0;

  const Version *earlier = definition->latest;
  sandbox_charge(L, earlier->value_count * (size_t)COPY_COST);
  push_edited(L, registry, definition);

  Version *version = reader_allocate(&reader, sizeof *version);
  version->earlier = earlier;
  reader.subject.version = version;
  reader.subject.kind = kind_names[definition->kind];
  reader.subject.id = definition->id;
  if (definition->latest != earlier)
    reader_fault(&reader, "is patched within its own patch; use one");
  check_id(&reader, definition);
  read_version(&reader, definition);
  if (!version->faulty) definition->latest = version;
  return 0;
}
