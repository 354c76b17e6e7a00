// `tyche.fx`: the constructors of effects. They only build plain tables, and remember their line.

#include <lauxlib.h>

#include "compiler/api.h"
#include "compiler/schema.h"

// A table with weak keys, from each constructed table to its SourceLine.
#define LINES "tyche.lines"

#define REGISTRY lua_upvalueindex(1)
#define KIND lua_upvalueindex(2)
#define VARIANT lua_upvalueindex(3)

enum { CONSTRUCTOR_COST = 10 };

void push_weak_table(lua_State *L, const char *name) {
  if (luaL_getsubtable(L, LUA_REGISTRYINDEX, name)) return;
  lua_createtable(L, 0, 1);
  lua_pushliteral(L, "k");
  lua_setfield(L, -2, "__mode");
  lua_setmetatable(L, -2);
}

const SourceLine *constructor_line(lua_State *L) {
  push_weak_table(L, LINES);
  lua_pushvalue(L, -2);
  lua_rawget(L, -2);
  const SourceLine *line = lua_touserdata(L, -1);
  lua_pop(L, 2);
  return line;
}

static void remember_line(lua_State *L, Registry *registry) {
  SourceLine *line = arena_allocate(L, &registry->arena, sizeof *line);
  *line = sandbox_where(L);
  push_weak_table(L, LINES);
  lua_pushvalue(L, -2);
  lua_pushlightuserdata(L, line);
  lua_rawset(L, -3);
  lua_pop(L, 1);
}

// The argument may be used again, so it is copied. What is read from a view goes through the view.
static void copy_fields(lua_State *L) {
  lua_pushvalue(L, 1);
  sandbox_unwrap(L, -1);
  bool is_view = !lua_rawequal(L, 1, -1);
  for (lua_pushnil(L); lua_next(L, 3); lua_settop(L, 4)) {
    sandbox_charge(L, CONSTRUCTOR_COST);
    if (is_view && lua_istable(L, 4)) continue;
    lua_pushvalue(L, 4);
    lua_pushvalue(L, is_view ? 4 : 5);
    if (is_view) lua_gettable(L, 1);
    lua_rawset(L, 2);
  }
  lua_settop(L, 2);
}

// Arguments without names fill the required fields, then a selection's `count` or else the rest.
uint32_t list_positions(const Variant *variant, const char *names[MAX_FIELDS]) {
  uint32_t count = 0;
  if (variant->record.has_items) return 0;
  for (const Field *field = variant->record.fields; field->name; field++) {
    if (field->required) names[count++] = field->name;
  }
  if (is_selection(variant) && !count) names[count++] = "count";
  for (const Field *field = variant->record.fields; field->name; field++) {
    if (!field->required) names[count++] = field->name;
  }
  return count;
}

// Any that are left over become items, which are branches or scenes, or else a fault.
static void place_arguments(lua_State *L, const Variant *variant, int argument_count) {
  const char *names[MAX_FIELDS];
  int named = variant ? (int)list_positions(variant, names) : 0;
  sandbox_charge(L, (size_t)argument_count);
  for (int i = 0; i < argument_count; i++) {
    lua_pushvalue(L, i + 1);
    if (i < named) {
      lua_setfield(L, -2, names[i]);
    } else {
      lua_rawseti(L, -2, i + 1 - named);
    }
  }
}

// A lone table has the fields, unless it is an effect or an amount.
static bool is_table_of_fields(lua_State *L) {
  if (!lua_istable(L, 1)) return false;
  lua_pushvalue(L, 1);
  sandbox_unwrap(L, -1);
  bool is_value = has_key(L, "kind") || has_key(L, "per");
  lua_pop(L, 1);
  return !is_value;
}

static int index_misspelt(lua_State *L);

static int construct(lua_State *L) {
  Registry *registry = lua_touserdata(L, REGISTRY);
  refuse_colon(L, index_misspelt, "fx.damage(1)");
  int argument_count = lua_gettop(L);
  bool has_fields = argument_count == 1 && is_table_of_fields(L);
  sandbox_charge(L, CONSTRUCTOR_COST);
  lua_createtable(L, 0, 2);
  if (has_fields) {
    copy_fields(L);
  } else {
    place_arguments(L, lua_touserdata(L, VARIANT), argument_count);
  }
  lua_pushvalue(L, KIND);
  lua_setfield(L, -2, "kind");
  if (registry->loading) remember_line(L, registry);
  return 1;
}

// A misspelt constructor still makes a table, so that the load goes on and reports it with the
// other faults. Any other name is nil, which lets a mod test for a newer kind of effect.
static int index_misspelt(lua_State *L) {
  if (lua_type(L, 2) != LUA_TSTRING) return 0;
  sandbox_charge(L, 50 * (size_t)CONSTRUCTOR_COST);
  const char *word = lua_tostring(L, 2);
  const char *names[MAX_VARIANTS];
  list_variants(&effect_variants, names);
  Words words = {""};
  if (find_variant(&unlock_variants, word) >= 0) {
    words_add(&words,
              "fx.%s does not exist; an unlock's effect is a plain table, as in "
              "{ kind = \"%s\", ... }",
              word, word);
  } else if (!words_closest(word, names)) {
    words_add(&words, "fx.%.64s does not exist", word);
    words_add_advice(&words, word, names, "the kinds of effect are");
  } else {
    lua_pushvalue(L, REGISTRY);
    lua_pushvalue(L, 2);
    lua_pushcclosure(L, construct, 2);
    return 1;
  }
  sandbox_explain_nil(L, word, words.text);
  return 0;
}

void push_fx(lua_State *L, Registry *registry) {
  lua_createtable(L, 0, (int)effect_variants.count);
  for (uint32_t i = 0; i < effect_variants.count; i++) {
    const Variant *variant = &effect_variants.items[i];
    lua_pushlightuserdata(L, registry);
    lua_pushstring(L, variant->record.name);
    lua_pushlightuserdata(L, (void *)variant);
    lua_pushcclosure(L, construct, 3);
    lua_setfield(L, -2, variant->record.name);
  }
  lua_createtable(L, 0, 1);
  lua_pushlightuserdata(L, registry);
  lua_pushcclosure(L, index_misspelt, 1);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, -2);
}
