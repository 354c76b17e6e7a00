#include "compiler/api.h"

#include <lauxlib.h>

#include "compiler/presentation.h"
#include "compiler/schema.h"
#include "compiler/settings.h"
#include "compiler/unlocks.h"
#include "tables.h"

void push_constants(lua_State *L) {
  static const struct {
    const char *name;
    lua_Integer value;
  } constants[] = {
      {"base_hand_size", TYCHE_BASE_HAND_SIZE},
      {"start_player_cards", TYCHE_START_PLAYER_CARDS},
      {"base_hp", TYCHE_BASE_HP},
      {"destiny_slots", DESTINY_SLOTS},
      {"max_hand", TYCHE_MAX_HAND},
      {"max_cards", TYCHE_MAX_CARDS},
      {"max_exhausted", TYCHE_MAX_CARDS},
      {"max_boons", TYCHE_MAX_BOONS},
      {"max_offered", TYCHE_MAX_OFFERED},
      {"max_applied", TYCHE_MAX_APPLIED},
      {"max_lasting", TYCHE_MAX_LASTING},
      {"max_decisions", TYCHE_MAX_DECISIONS},
      {"max_questions", TYCHE_MAX_QUESTIONS},
      {"max_branches", TYCHE_MAX_BRANCHES},
      {"max_intercepts", TYCHE_MAX_INTERCEPTS},
      {"max_events", TYCHE_MAX_EVENTS},
      {"max_depth", TYCHE_MAX_DEPTH},
      {"max_steps", TYCHE_MAX_STEPS},
      {"max_templates", TYCHE_MAX_TEMPLATES},
      {"max_keywords", TYCHE_MAX_KEYWORDS},
      {"max_counters", TYCHE_MAX_COUNTERS},
      {"max_scenes", TYCHE_MAX_SCENES},
      {"max_zones", TYCHE_MAX_MOD_ZONES},
      {"max_mod_events", MAX_MOD_EVENTS},
      {"max_acts", TYCHE_MAX_ACTS},
      {"max_commands", TYCHE_MAX_COMMANDS},
      {"max_moves", TYCHE_MAX_MOVES},
      {"max_lanes", TYCHE_MAX_LANES},
      {"max_floors", TYCHE_MAX_FLOORS},
      {"max_maps", TYCHE_MAX_MAPS},
      {"max_line", TYCHE_MAX_LINE},
      {"max_number", TYCHE_MAX_NUMBER},
      {"max_nesting", TYCHE_MAX_NESTING},
      {"max_memory", SANDBOX_MEMORY_LIMIT},
  };
  lua_createtable(L, 0, LENGTH(constants));
  for (size_t i = 0; i < LENGTH(constants); i++) {
    set_integer(L, constants[i].name, constants[i].value);
  }
}

// An unknown name is nil, which lets a mod test for something newer.
static int index_unknown(lua_State *L) {
  if (lua_type(L, 2) != LUA_TSTRING) return 0;
  sandbox_charge(L, 500);
  const char *word = lua_tostring(L, 2);
  const char *names[KINDS + 8] = {[KINDS] = "patch", "setting", "formerly", "game",
                                  "words",           "fx",      "mods"};
  for (Kind kind = 0; kind < KINDS; kind++) {
    names[kind] = is_definable(kind) ? kind_names[kind] : "";
  }
  Words words = {""};
  words_add(&words, "tyche.%.64s does not exist", word);
  if (find_variant(&effect_variants, word) >= 0) {
    words_add(&words, "; write tyche.fx.%s", word);
  } else {
    words_add_advice(&words, word, names, "tyche has");
  }
  sandbox_explain_nil(L, word, words.text);
  return 0;
}

void refuse_colon(lua_State *L, lua_CFunction index, const char *example) {
  if (!lua_istable(L, 1) || luaL_getmetafield(L, 1, "__index") == LUA_TNIL) return;
  if (lua_tocfunction(L, -1) == index) {
    luaL_error(L, "call this with a dot and not a colon, as in %s", example);
  }
  lua_pop(L, 1);
}

Registry *check_loading(lua_State *L) {
  Registry *registry = lua_touserdata(L, lua_upvalueindex(1));
  if (!registry->loading) {
    luaL_error(L, "content cannot be defined or patched during a run; do it while the mod loads");
  }
  refuse_colon(L, index_unknown, "tyche.card { ... }");
  return registry;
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
    if (!is_definable(kind)) continue;
    lua_pushlightuserdata(L, registry);
    lua_pushinteger(L, kind);
    lua_pushcclosure(L, define, 2);
    lua_setfield(L, -2, kind_names[kind]);
  }
  static const luaL_Reg calls[] = {
      {"patch", patch},         {"setting", declare_setting},         {"game", declare_game},
      {"words", declare_words}, {"formerly", declare_former_counter}, {NULL, NULL}};
  lua_pushlightuserdata(L, registry);
  luaL_setfuncs(L, calls, 1);
  push_fx(L, registry);
  lua_setfield(L, -2, "fx");
  push_dependencies(L, registry->loading);
  lua_setfield(L, -2, "mods");
  push_constants(L);
  lua_setfield(L, -2, "constants");
  set_string(L, "version", TYCHE_VERSION);

  lua_createtable(L, 0, 1);
  lua_pushcfunction(L, index_unknown);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, -2);
  return 1;
}
