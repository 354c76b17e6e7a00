#include "compiler/renames.h"

#include <string.h>

#include <lauxlib.h>

#include "compiler/api.h"
#include "compiler/lookup.h"

enum { MAX_FORMER_IDS = 100, LOOKUP_COST = 20, ALIAS_COST = 200 };

static void read_former_id(Reader *reader, const Type *type, void *slot) {
  (void)type;
  const char *id = reader_string(reader, "an id in quotes");
  if (!id) return;
  Definition *definition = reader->subject.definition;
  if (!definition->mod) return; // it has no id, which has been said
  id = without_mod(definition->mod, id);
  const Definition *twin = lookup_own(reader->registry, definition->mod, definition->kind, id);
  if (reader->subject.version->earlier) {
    *(const char **)slot = twin ? twin->id : "";
  } else if (strchr(id, ':')) {
    reader_fault(reader, "%s is another mod's; list only ids that this mod gave it",
                 words_quoted(id).text);
  } else if (twin == definition) {
    reader_fault(reader, "is the id that it has now; list only earlier ones");
  } else if (check_new_id(reader, definition->kind, id)) {
    Definition *alias = registry_add_alias(reader->L, reader->registry, definition, id);
    *(const char **)slot = alias->id;
  }
}

static const Type type_former_id = {"string", sizeof(char *), read_former_id, .write = write_text};

static bool is_unchanged(const Version *version) {
  bool same = version->formerly.count == version->earlier->formerly.count;
  for (uint32_t i = 0; same && i < version->formerly.count; i++) {
    same = strcmp(version->formerly.items[i], version->earlier->formerly.items[i]) == 0;
  }
  return same;
}

static void read_formerly(Reader *reader, const Type *type, void *slot) {
  if (!lua_istable(reader->L, -1)) {
    reader_expected(reader, "a list of ids, as in { \"old_id\" }");
    return;
  }
  sandbox_unwrap(reader->L, -1);
  if (lua_rawlen(reader->L, -1) > MAX_FORMER_IDS) {
    reader_fault(reader, "is past the limit of 100 ids; leave out those that were never released");
    return;
  }
  read_list(reader, type, slot);
  const Version *version = reader->subject.version;
  if (version->earlier && !reader->faults && !is_unchanged(version)) {
    reader_fault(reader, "cannot be changed by a patch; leave it as it is");
  }
}

const Type type_formerly = {"former_ids", sizeof(AnyList), read_formerly, write_optional_list,
                            .item = &type_former_id};

int declare_former_counter(lua_State *L) {
  Registry *registry = check_loading(L);
  sandbox_charge(L, ALIAS_COST);
  lua_settop(L, 2);
  Reader reader;
  reader_begin(&reader, L, registry, READ_DEFINITION,
               (Subject){registry->loading, .kind = "tyche.formerly", .where = sandbox_where(L)});
  const char *name = lua_type(L, 1) == LUA_TSTRING ? lua_tostring(L, 1) : "";
  Definition *resource = lookup_own(registry, NULL, KIND_COUNTER, name);
  if (!resource || lua_type(L, 2) != LUA_TSTRING) {
    reader_fault(&reader, "takes a built-in resource and the id of the counter that it replaces, "
                          "as in tyche.formerly(\"hp_max\", \"my_cap\")");
    return 0;
  }
  reader.subject.id = arena_copy(L, reader.arena, lua_tostring(L, 2));
  if (check_new_id(&reader, KIND_COUNTER, reader.subject.id)) {
    registry_add_alias(L, registry, resource, reader.subject.id);
  }
  return 0;
}

// For the arguments (table, key): replaces a former id by the present one.
static void update_key(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  sandbox_charge(L, LOOKUP_COST);
  size_t length = 0;
  const char *id = lua_type(L, 2) == LUA_TSTRING ? lua_tolstring(L, 2, &length) : "";
  if (length > MAX_TEXT || !strchr(id, ':')) return;
  const Definition *definition = lookup(lua_touserdata(L, lua_upvalueindex(1)), &(Subject){0},
                                        (Kind)lua_tointeger(L, lua_upvalueindex(2)), id);
  if (!definition) return;
  lua_pushstring(L, definition->id);
  lua_replace(L, 2);
}

static int get_entry(lua_State *L) {
  lua_settop(L, 2);
  update_key(L);
  lua_rawget(L, 1);
  return 1;
}

static int set_entry(lua_State *L) {
  lua_settop(L, 3);
  update_key(L);
  lua_rawset(L, 1);
  return 0;
}

void follow_renames(const Writer *writer, Kind kind) {
  static const luaL_Reg methods[] = {{"__index", get_entry}, {"__newindex", set_entry}, {0}};
  lua_State *L = writer->L;
  if (!writer->for_patch || !writer->registry->has_renames) return;
  lua_createtable(L, 0, 3);
  lua_pushlightuserdata(L, (void *)writer->registry);
  lua_pushinteger(L, kind);
  luaL_setfuncs(L, methods, 2);
  lua_pushboolean(L, false);
  lua_setfield(L, -2, "__metatable");
  lua_setmetatable(L, -2);
}

bool follows_renames(lua_State *L) {
  if (luaL_getmetafield(L, -1, "__index") == LUA_TNIL) return false;
  bool follows = lua_tocfunction(L, -1) == get_entry;
  lua_pop(L, 1);
  return follows;
}
