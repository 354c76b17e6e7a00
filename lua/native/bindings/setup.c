// RunModifiers from unlocks and a rung, and a world made ready for runs with them.

#include <stdlib.h>

#include "bindings/bindings.h"
#include "compiler/graph.h"
#include "compiler/schema.h"
#include "compiler/unlocks.h"

enum { SETUP_KILOBYTES = 32 };

typedef struct {
  uint32_t world, hero, ladder;
  int32_t rung;
  TycheIds unlocks, extra_cards;
} Options;

static const Type type_unlock_ids = LIST_OF("unlock_ids", id_types[KIND_UNLOCK]);
static const Type type_card_ids = LIST_OF("card_ids", id_types[KIND_CARD]);

// clang-format off
static const Field option_fields[] = {
  MEMBER(Options, world, id_types[KIND_WORLD]),
  MEMBER(Options, hero, id_types[KIND_HERO]),
  MEMBER(Options, unlocks, type_unlock_ids),
  MEMBER(Options, extra_cards, type_card_ids),
  MEMBER(Options, ladder, id_types[KIND_LADDER]),
  MEMBER(Options, rung, type_optional_natural),
  {0},
};
static const Type type_options = RECORD("options", Options, option_fields);

static const Field act_boon_fields[] = {
  MEMBER(TycheActBoon, pool, id_types[KIND_POOL]),
  MEMBER(TycheActBoon, templates, type_template_ids),
  MEMBER(TycheActBoon, offered_count, type_integer),
  MEMBER(TycheActBoon, choose_count, type_integer),
  MEMBER(TycheActBoon, optional, type_optional_flag),
  {0},
};
static const Type type_act_boon = RECORD("act_boon", TycheActBoon, act_boon_fields);

static const Field modifier_fields[] = {
  MEMBER(TycheModifiers, extra_start_hp, type_wide_integer),
  MEMBER(TycheModifiers, extra_start_energy, type_wide_integer),
  MEMBER(TycheModifiers, extra_start_light, type_wide_integer),
  MEMBER(TycheModifiers, extra_start_heat, type_wide_integer),
  MEMBER(TycheModifiers, extra_start_brace, type_wide_integer),
  MEMBER(TycheModifiers, hand_size_bonus_per_act, type_wide_integer),
  MEMBER(TycheModifiers, min_light_per_turn, type_wide_integer),
  MEMBER(TycheModifiers, min_energy_per_turn, type_wide_integer),
  MEMBER(TycheModifiers, keyword_damage_bonus, type_wide_integer),
  MEMBER(TycheModifiers, rarity_bonus, type_wide_integer),
  {"player_card_modifiers", &type_card_modifiers, .offset = offsetof(TycheModifiers, powers.card_modifiers)},
  {"triggers", &type_triggers, .offset = offsetof(TycheModifiers, powers.triggers)},
  {"intercepts", &type_intercepts, .offset = offsetof(TycheModifiers, powers.intercepts)},
  {0},
};
static const Type type_modifiers = RECORD("modifiers", TycheModifiers, modifier_fields);
// clang-format on

static int compare_numbers(const void *a, const void *b) {
  return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

// Reads the options that are the second argument, and puts the unlocks in order of definition.
static Options check_options(lua_State *L, const Game *game, Arena *arena) {
  Options options = {0};
  read_argument(L, 2, game, arena, &type_options, &options);
  uint32_t *unlocks = (uint32_t *)options.unlocks.items;
  uint32_t count = 0;
  if (unlocks) qsort(unlocks, options.unlocks.count, sizeof *unlocks, compare_numbers);
  for (uint32_t i = 0; unlocks && i < options.unlocks.count; i++) {
    if (!count || unlocks[count - 1] != unlocks[i]) unlocks[count++] = unlocks[i];
  }
  options.unlocks.count = count;
  return options;
}

static Folded fold_options(lua_State *L, Arena *arena, const Registry *registry,
                           const Options *options) {
  const Definition *ladder = registry_at(registry, KIND_LADDER, options->ladder);
  Rungs rungs = ladder ? ladder->latest->ladder.rungs : (Rungs){0};
  luaL_argcheck(L, (uint32_t)options->rung <= rungs.count, 2, "its ladder has no such rung");
  rungs.count = (uint32_t)options->rung;
  return fold_unlocks(L, arena, registry, options->unlocks, rungs);
}

int build_modifiers(lua_State *L) {
  const Game *game = check_game(L, 1);
  Arena arena = push_arena(L);
  Options options = check_options(L, game, &arena);
  Folded folded = fold_options(L, &arena, game->registry, &options);
  Writer writer = {L, .registry = game->registry};
  write_record(&writer, &type_modifiers, &folded.modifiers);
  if (folded.modifiers.act_boon.pool) {
    write_record(&writer, &type_act_boon, &folded.modifiers.act_boon);
    lua_setfield(L, -2, "act_boon");
  }
  return 1;
}

static void default_hero(const Registry *registry, Options *options) {
  const Definition *world = registry_at(registry, KIND_WORLD, options->world);
  TycheIds heroes = world ? world->latest->world.heroes : (TycheIds){0};
  if (!options->hero && heroes.count) options->hero = heroes.items[0];
}

// Without a world there are no acts, as in a scenario.
static TycheWorld prepare_world(lua_State *L, Arena *arena, const Registry *registry,
                                const Options *options, uint32_t starter_deck) {
  const Definition *definition = registry_at(registry, KIND_WORLD, options->world);
  if (!definition) {
    return (TycheWorld){"scenario", options->hero, .hand_size = TYCHE_BASE_HAND_SIZE};
  }
  const World *given = &definition->latest->world;
  uint32_t number = starter_deck ? starter_deck : starting_deck(registry, given, options->hero);
  luaL_argcheck(L, number, 2, "neither its hero nor its world has a deck");
  TycheEntries deck = registry_at(registry, KIND_DECK, number)->latest->deck;
  uint32_t count = deck.count + options->extra_cards.count;
  TycheEntry *entries = arena_allocate(L, arena, count * sizeof *entries);
  for (uint32_t i = 0; i < count; i++) {
    entries[i] = i < deck.count ? deck.items[i]
                                : (TycheEntry){options->extra_cards.items[i - deck.count], 1};
  }
  TycheWorld world = given->rules;
  world.id = definition->id;
  world.hero = options->hero;
  world.deck = (TycheEntries){entries, count};
  return world;
}

// Gives the setup, and its options with full ids.
int new_setup(lua_State *L) {
  Game *game = check_game(L, 1);
  Arena arena = push_arena(L);
  lua_pushvalue(L, 1);
  lua_setfield(L, arena.anchor, "game");
  Options options = check_options(L, game, &arena);
  Folded folded = fold_options(L, &arena, game->registry, &options);
  default_hero(game->registry, &options);
  TycheWorld world = prepare_world(L, &arena, game->registry, &options, folded.starter_deck);
  SetupSources sources = {options.world, options.ladder, options.rung, options.unlocks};
  world.reach = find_reach(L, &arena, game->registry, &world, sources);

  Setup *setup = push_handle(L, SETUP_HANDLE, sizeof *setup, arena.anchor, SETUP_KILOBYTES);
  TycheError error;
  *setup = (Setup){ty_setup_new(game->content, &world, &folded.modifiers, &error), game};
  if (!setup->setup) {
    lua_pushstring(L, error.message);
    return lua_error(L);
  }
  write_record(&(Writer){L, .registry = game->registry}, &type_options, &options);
  return 2;
}

static int close_setup(lua_State *L) {
  Setup *setup = luaL_checkudata(L, 1, SETUP_HANDLE);
  ty_setup_free(setup->setup);
  setup->setup = NULL;
  return 0;
}

static int is_scripted(lua_State *L) {
  lua_pushboolean(L, tyche_setup_is_scripted(check_setup(L, 1)->setup));
  return 1;
}

static int reachable(lua_State *L) {
  const Setup *setup = check_setup(L, 1);
  TycheIds templates = setup->setup->reach.templates;
  lua_newtable(L);
  for (uint32_t i = 0; i < templates.count; i++) {
    set_boolean(L, template_id(setup->game, templates.items[i]), true);
  }
  return 1;
}

static int pointers(lua_State *L) {
  const Setup *setup = check_setup(L, 1);
  lua_pushlightuserdata(L, setup->setup);
  lua_pushlightuserdata(L, game_reducer(setup->game));
  return 2;
}

void open_setups(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"new_run", new_run},
      {"is_scripted", is_scripted},
      {"reachable", reachable},
      {"pointers", pointers},
      {NULL, NULL},
  };
  register_handle(L, SETUP_HANDLE, methods, close_setup);
}
