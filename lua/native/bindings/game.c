// Looking definitions up in a loaded game.

#include <string.h>

#include "bindings/bindings.h"
#include "compiler/lookup.h"
#include "compiler/schema.h"

static Kind check_kind(lua_State *L) {
  return (Kind)luaL_checkoption(L, 2, NULL, kind_names);
}

// For the arguments (game, kind, id). If there is none, it pushes the reason.
static const Definition *find_definition(lua_State *L) {
  const Registry *registry = check_game(L, 1)->registry;
  Kind kind = check_kind(L);
  size_t length;
  const char *id = luaL_checklstring(L, 3, &length);
  if (strlen(id) != length) id = "";
  const Definition *definition = lookup(registry, &(Subject){0}, kind, id);
  if (is_of_kind(definition, kind)) return definition;
  lua_pushstring(L, explain_lookup(registry, &(Subject){0}, kind, id).text);
  return NULL;
}

static int find(lua_State *L) {
  const Definition *definition = find_definition(L);
  if (definition) {
    lua_pushstring(L, definition->id);
    lua_pushstring(L, kind_names[definition->kind]);
  } else {
    lua_pushnil(L);
    lua_insert(L, -2);
  }
  return 2;
}

static const Definition *check_definition(lua_State *L) {
  const Definition *definition = find_definition(L);
  if (!definition) lua_error(L);
  return definition;
}

static int list_ids(lua_State *L) {
  const Registry *registry = check_game(L, 1)->registry;
  Kind kind = check_kind(L);
  bool only_patched = lua_toboolean(L, 3);
  const List *list = &registry->definitions[namespace_of(kind)];
  lua_newtable(L);
  for (uint32_t i = 0; i < list->count; i++) {
    const Definition *definition = list->items[i];
    if (!definition->mod || !is_of_kind(definition, kind)) continue;
    if (only_patched && !definition->latest->earlier) continue;
    lua_pushstring(L, definition->id);
    append_value(L);
  }
  return 1;
}

static int get_definition(lua_State *L) {
  bool for_digest = lua_toboolean(L, 4);
  const Definition *definition = check_definition(L);
  Writer writer = {L, check_game(L, 1)->registry, .for_digest = for_digest};
  write_definition(&writer, definition, definition->latest);
  return 1;
}

static int has_renames(lua_State *L) {
  lua_pushboolean(L, check_game(L, 1)->registry->has_renames);
  return 1;
}

// From the first to the latest.
static int list_versions(lua_State *L) {
  bool with_forms = lua_toboolean(L, 4);
  const Definition *definition = check_definition(L);
  Writer writer = {L, .registry = check_game(L, 1)->registry};
  int count = 0;
  for (const Version *version = definition->latest; version; version = version->earlier) count++;
  lua_createtable(L, count, 0);
  for (const Version *version = definition->latest; version; version = version->earlier) {
    lua_newtable(L);
    set_string(L, "mod", version->mod ? version->mod->id : NULL);
    set_string(L, "file", version->where.file);
    set_integer(L, "line", version->where.line);
    if (with_forms) {
      write_definition(&writer, definition, version);
      lua_setfield(L, -2, "definition");
    }
    lua_rawseti(L, -2, count--);
  }
  return 1;
}

void open_games(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"load_mod", load_mod},
      {"finish", finish_loading},
      {"diagnostics", list_diagnostics},
      {"settings", list_settings},
      {"begin_audit", begin_audit},
      {"audit_changes", list_audit_changes},
      {"met", list_met},
      {"find", find},
      {"ids", list_ids},
      {"definition", get_definition},
      {"has_renames", has_renames},
      {"versions", list_versions},
      {"modifiers", build_modifiers},
      {"setup", new_setup},
      {NULL, NULL},
  };
  register_handle(L, GAME_HANDLE, methods, close_game);
}
