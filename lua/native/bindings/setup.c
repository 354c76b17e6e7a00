// RunModifiers from unlocks and a rung, and a world made ready for runs with them.

#include <stdlib.h>

#include "bindings/bindings.h"
#include "compiler/schema.h"
#include "compiler/unlocks.h"

enum { SETUP_KILOBYTES = 32 };

typedef struct {
  uint32_t world, ladder;
  int32_t rung;
  TycheIds unlocks, extra_cards;
} Options;

static const Type type_unlock_ids = LIST_OF("unlock_ids", id_types[KIND_UNLOCK]);
static const Type type_card_ids = LIST_OF("card_ids", id_types[KIND_CARD]);

// clang-format off
static const Field option_fields[] = {
  MEMBER(Options, world, id_types[KIND_WORLD]),
  MEMBER(Options, unlocks, type_unlock_ids),
  MEMBER(Options, extra_cards, type_card_ids),
  MEMBER(Options, ladder, id_types[KIND_LADDER]),
  {"rung", &type_natural, offsetof(Options, rung), .sparse = true},
  {0},
};
static const Type type_options = RECORD("options", Options, option_fields);

static const Field act_boon_fields[] = {
  MEMBER(TycheActBoon, pool, id_types[KIND_POOL]),
  MEMBER(TycheActBoon, templates, type_template_ids),
  MEMBER(TycheActBoon, offered_count, type_integer),
  MEMBER(TycheActBoon, choose_count, type_integer),
  {"optional", &type_flag, offsetof(TycheActBoon, optional), .sparse = true},
  {0},
};
static const Type type_act_boon = RECORD("act_boon", TycheActBoon, act_boon_fields);

static const Field modifier_fields[] = {
  MEMBER(TycheModifiers, extra_start_hp, type_integer),
  MEMBER(TycheModifiers, extra_start_energy, type_integer),
  MEMBER(TycheModifiers, extra_start_light, type_integer),
  MEMBER(TycheModifiers, extra_start_heat, type_integer),
  MEMBER(TycheModifiers, extra_start_brace, type_integer),
  MEMBER(TycheModifiers, hand_size_bonus_per_act, type_integer),
  MEMBER(TycheModifiers, min_light_per_turn, type_integer),
  MEMBER(TycheModifiers, min_energy_per_turn, type_integer),
  MEMBER(TycheModifiers, keyword_damage_bonus, type_integer),
  MEMBER(TycheModifiers, rarity_bonus, type_integer),
  MEMBER(TycheModifiers, player_card_modifiers, type_card_modifiers),
  MEMBER(TycheModifiers, triggers, type_triggers),
  MEMBER(TycheModifiers, intercepts, type_intercepts),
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

// Without a world there are no acts, as in a scenario.
static TycheWorld prepare_world(lua_State *L, Arena *arena, const Registry *registry,
                                const Options *options, uint32_t starter_deck) {
  const Definition *definition = registry_at(registry, KIND_WORLD, options->world);
  if (!definition) {
    return (TycheWorld){"scenario", .start.hp = TYCHE_BASE_HP, .hand_size = TYCHE_BASE_HAND_SIZE};
  }
  const World *given = &definition->latest->world;
  TycheEntries deck =
      registry_at(registry, KIND_DECK, starter_deck ? starter_deck : given->deck)->latest->deck;
  uint32_t count = deck.count + options->extra_cards.count;
  TycheEntry *entries = arena_allocate(L, arena, count * sizeof *entries);
  for (uint32_t i = 0; i < count; i++) {
    entries[i] = i < deck.count ? deck.items[i]
                                : (TycheEntry){options->extra_cards.items[i - deck.count], 1};
  }
  TycheWorld world = given->rules;
  world.id = definition->id;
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
  TycheWorld world = prepare_world(L, &arena, game->registry, &options, folded.starter_deck);

  Setup *setup = push_handle(L, SETUP_HANDLE, sizeof *setup, arena.anchor, SETUP_KILOBYTES);
  TycheError error;
  *setup = (Setup){tyche_setup_new(game->content, &world, &folded.modifiers, &error), game};
  if (!setup->setup) {
    lua_pushstring(L, error.message);
    return lua_error(L);
  }
  write_record(&(Writer){L, .registry = game->registry}, &type_options, &options);
  return 2;
}

static int close_setup(lua_State *L) {
  Setup *setup = luaL_checkudata(L, 1, SETUP_HANDLE);
  tyche_setup_free(setup->setup);
  setup->setup = NULL;
  return 0;
}

static int is_scripted(lua_State *L) {
  lua_pushboolean(L, tyche_setup_is_scripted(check_setup(L, 1)->setup));
  return 1;
}

static int can_win(lua_State *L) {
  lua_pushboolean(L, tyche_setup_can_win(check_setup(L, 1)->setup));
  return 1;
}

static int reachable(lua_State *L) {
  const Setup *setup = check_setup(L, 1);
  const List *templates = &setup->game->registry->definitions[KIND_TEMPLATE];
  lua_newtable(L);
  for (uint32_t i = 0; i < templates->count; i++) {
    const Definition *template = templates->items[i];
    if (tyche_setup_reaches(setup->setup, template->number)) set_boolean(L, template->id, true);
  }
  return 1;
}

static int pointers(lua_State *L) {
  const Setup *setup = check_setup(L, 1);
  refuse_other_builds(L);
  lua_pushlightuserdata(L, setup->setup);
  lua_pushlightuserdata(L, game_reducer(setup->game));
  return 2;
}

void open_setups(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"new_run", new_run},     {"is_scripted", is_scripted}, {"can_win", can_win},
      {"reachable", reachable}, {"pointers", pointers},       {NULL, NULL},
  };
  register_handle(L, SETUP_HANDLE, methods, close_setup);
}
