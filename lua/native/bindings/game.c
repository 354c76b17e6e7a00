// Looking definitions up in a loaded game.

#include <string.h>

#include "bindings/bindings.h"
#include "compiler/graph.h"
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
    Writer writer = {L, .registry = check_game(L, 1)->registry};
    lua_pushstring(L, written_id(&writer, definition->kind, definition->number));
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
    // A foe is not listed as a hazard, so that a loop over the kinds meets it once.
    if (!definition->mod || (definition->kind != kind && is_definable(kind))) continue;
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

static int list_edges(lua_State *L) {
  push_edges(L, check_game(L, 1)->registry, check_definition(L));
  return 1;
}

// The built-in ones first.
static int list_zones(lua_State *L) {
  const Game *game = check_game(L, 1);
  lua_newtable(L);
  for (TycheZone number = 1; number < game->content->zone_count; number++) {
    const TycheZoneDefinition *zone = &game->content->zones[number];
    lua_newtable(L);
    set_string(L, "id", registry_id(game->registry, KIND_ZONE, number));
    set_string(L, "name", zone->name);
    set_boolean(L, "built_in", number < TYCHE_FIRST_MOD_ZONE);
    set_boolean(L, "row", zone->row);
    set_boolean(L, "lasting", zone->lasting);
    set_boolean(L, "secret", zone->secret);
    set_boolean(L, "spread", zone->spread);
    set_boolean(L, "reorder", zone->reorder);
    set_boolean(L, "holds_cards", ty_may_go(number, TYCHE_SORT_ITEM));
    set_boolean(L, "holds_hazards", ty_may_go(number, TYCHE_SORT_HAZARD));
    if (zone->row && zone->size < TYCHE_MAX_HAND) set_integer(L, "size", zone->size);
    append_value(L);
  }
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
      {"source", describe_source},
      {"finish", finish_loading},
      {"diagnostics", list_diagnostics},
      {"settings", list_settings},
      {"presentations", list_presentations},
      {"begin_audit", begin_audit},
      {"audit_changes", list_audit_changes},
      {"begin_watch", begin_watch},
      {"watched", list_watched},
      {"met", list_met},
      {"find", find},
      {"ids", list_ids},
      {"definition", get_definition},
      {"edges", list_edges},
      {"zones", list_zones},
      {"has_renames", has_renames},
      {"versions", list_versions},
      {"modifiers", build_modifiers},
      {"setup", new_setup},
      {NULL, NULL},
  };
  register_handle(L, GAME_HANDLE, methods, close_game);
}
