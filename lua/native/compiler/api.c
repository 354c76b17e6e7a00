#include "compiler/api.h"

#include <lauxlib.h>

#include "compiler/schema.h"
#include "suggest.h"
#include "tables.h"

void push_constants(lua_State *L) {
  static const struct {
    const char *name;
    lua_Integer value;
  } constants[] = {
      {"base_hand_size", TYCHE_BASE_HAND_SIZE},
      {"start_player_cards", TYCHE_START_PLAYER_CARDS},
      {"base_hp", TYCHE_BASE_HP},
      {"max_hand", TYCHE_MAX_HAND},
      {"max_cards", TYCHE_MAX_CARDS},
      {"max_boons", TYCHE_MAX_BOONS},
      {"max_offered", TYCHE_MAX_OFFERED},
      {"max_applied", TYCHE_MAX_APPLIED},
      {"max_decisions", TYCHE_MAX_DECISIONS},
      {"max_events", TYCHE_MAX_EVENTS},
      {"max_depth", TYCHE_MAX_DEPTH},
      {"max_steps", TYCHE_MAX_STEPS},
      {"max_templates", TYCHE_MAX_TEMPLATES},
      {"max_keywords", TYCHE_MAX_KEYWORDS},
      {"max_counters", TYCHE_MAX_COUNTERS},
      {"max_nesting", TYCHE_MAX_NESTING},
      {"max_memory", SANDBOX_MEMORY_LIMIT},
  };
  lua_createtable(L, 0, LENGTH(constants));
  for (size_t i = 0; i < LENGTH(constants); i++) {
    set_integer(L, constants[i].name, constants[i].value);
  }
}

Registry *check_loading(lua_State *L) {
  Registry *registry = lua_touserdata(L, lua_upvalueindex(1));
  if (!registry->loading) {
    luaL_error(L, "content cannot be defined or patched during a run; do it while the mod loads");
  }
  return registry;
}

// A name that is close to none is nil, which lets a mod test for something newer.
static int index_misspelt(lua_State *L) {
  if (lua_type(L, 2) != LUA_TSTRING) return 0;
  sandbox_charge(L, 500);
  Suggestion suggestion = suggestion_for(lua_tostring(L, 2));
  for (Kind kind = 0; kind < KINDS; kind++) {
    if (kind != KIND_TEMPLATE) suggestion_offer(&suggestion, kind_names[kind]);
  }
  suggestion_offer(&suggestion, "patch");
  suggestion_offer(&suggestion, "mods");
  if (!suggestion.best) return 0;
  return luaL_error(L, "tyche.%s does not exist; did you mean \"%s\"?", suggestion.word,
                    suggestion.best);
}

static void push_dependencies(lua_State *L, const Mod *mod) {
  lua_newtable(L);
  for (uint32_t i = 0; i < mod->dependencies.count; i++) {
    set_string(L, mod->dependencies.items[i].id, mod->dependencies.items[i].version);
  }
}

int push_mod_api(lua_State *L) {
  Registry *registry = lua_touserdata(L, 1);
  lua_newtable(L);
  for (Kind kind = 0; kind < KINDS; kind++) {
    if (kind == KIND_TEMPLATE) continue;
    lua_pushlightuserdata(L, registry);
    lua_pushinteger(L, kind);
    lua_pushcclosure(L, define, 2);
    lua_setfield(L, -2, kind_names[kind]);
  }
  lua_pushlightuserdata(L, registry);
  lua_pushcclosure(L, patch, 1);
  lua_setfield(L, -2, "patch");
  push_fx(L, registry);
  lua_setfield(L, -2, "fx");
  push_dependencies(L, registry->loading);
  lua_setfield(L, -2, "mods");
  push_constants(L);
  lua_setfield(L, -2, "constants");
  set_string(L, "version", TYCHE_VERSION);

  lua_createtable(L, 0, 1);
  lua_pushcfunction(L, index_misspelt);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, -2);
  return 1;
}
