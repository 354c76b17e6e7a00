#include "invent.h"

#include <stdio.h>
#include <stdlib.h>

#include "invent_parts.h"
#include "rules/scripts.h"

static void fill_foe(Invention *game, TycheTemplate *template) {
  template->foe = template->keeps_progress = true;
  template->discardable = false;
  template->hp.low = template->hp.high = 1 + invent_number(game, 12) / 2;
  if (ONE_IN(3)) template->hp.high += BELOW(4);
  template->on_enter = invent_hook(game, 4);
  uint32_t count = BELOW(4);
  TycheMove *moves = invent_memory(game, count, sizeof *moves);
  for (uint32_t i = 0; i < count; i++) {
    moves[i].id = invented_names[i];
    moves[i].effect = invent_effects(game);
    moves[i].weight = (int32_t)BELOW(4);
    if (ONE_IN(3)) moves[i].at_most = 1 + (int32_t)BELOW(2);
    if (ONE_IN(6)) moves[i].condition = invent_condition(game);
    if (ONE_IN(4)) moves[i].next = BELOW(count + 1);
  }
  template->moves.items = moves;
  template->moves.count = count;
  template->first = BELOW(count + 1);
}

static void fill_hazard(Invention *game, TycheTemplate *template) {
  template->hazard = true;
  template->exilable = !ONE_IN(4);
  template->on_partial_clear = invent_hook(game, 5);
  template->on_cleared = invent_hook(game, 3);
  if (ONE_IN(2)) template->upgrades_to = 1 + INVENTED_CARDS + BELOW(INVENTED_HAZARDS);
  if (ONE_IN(game->of_scenes ? 2 : 6)) {
    fill_foe(game, template);
    return;
  }
  template->cost = invent_number(game, 5);
  template->discardable = !ONE_IN(4);
  template->on_discarded = invent_hook(game, 3);
  template->keeps_progress = ONE_IN(3);
  uint32_t count = ONE_IN(3) ? 1 + BELOW(3) : 0;
  TycheEffects *intents = invent_memory(game, count, sizeof *intents);
  for (uint32_t i = 0; i < count; i++) intents[i] = invent_effects(game);
  template->intents = (TycheBranches){intents, count};
}

static void fill_card(Invention *game, TycheTemplate *template) {
  template->cost = invent_number(game, 2);
  template->exhaust = ONE_IN(4);
  template->retain = ONE_IN(8);
  template->innate = ONE_IN(8);
  template->item = ONE_IN(6) && !game->vast;
  template->spend_all = ONE_IN(8);
  template->price = invent_number(game, 3);
  if (ONE_IN(8)) template->playable = invent_condition(game);
  if (ONE_IN(2)) template->upgrades_to = 1 + BELOW(INVENTED_CARDS);
  template->effect = invent_effects(game);
}

static void fill_hero(Invention *game, TycheTemplate *template) {
  static const TycheEntry other_pool = {1, 2};
  static const TycheEntry purse = {TYCHE_FIRST_COUNTER, 5};
  template->hero = true;
  if (ONE_IN(2)) template->hp.low = template->hp.high = 10 + BELOW(40);
  if (ONE_IN(2)) template->pools = (TycheEntries){&other_pool, 1};
  if (ONE_IN(2)) template->start = (TycheEntries){&purse, 1};
}

static TycheTemplate invent_template(Invention *game, uint32_t id) {
  TycheTemplate template = {.id = invented_names[id - 1]};
  template.keywords = invent_keywords(game);
  template.powers = invent_powers(game, true, id == INVENTED_HERO ? 2 : 5);
  if (id == INVENTED_HERO) {
    fill_hero(game, &template);
    return template;
  }
  (id > INVENTED_CARDS ? fill_hazard : fill_card)(game, &template);
  template.rarity = BELOW(TYCHE_RARITIES);
  template.unique = ONE_IN(8);
  template.indestructible = ONE_IN(8);
  template.on_draw = invent_hook(game, 6);
  template.on_end_of_turn = invent_hook(game, template.hazard ? 3 : 8);
  return template;
}

static TycheKeyword invent_status(Invention *game, const char *id) {
  TycheKeyword keyword = {.id = id, .cost = invent_number(game, 3) - 1};
  keyword.persistent = ONE_IN(3);
  keyword.powers = invent_powers(game, true, 4);
  if (ONE_IN(2)) keyword.lasting = BELOW(TYCHE_LASTS_RUN + 1);
  keyword.keeps_highest = ONE_IN(4);
  keyword.absorbs_damage = ONE_IN(3);
  keyword.reset = ONE_IN(4);
  if (ONE_IN(4)) keyword.min = -invent_number(game, 4);
  if (ONE_IN(4)) keyword.energy_cost = invent_number(game, 3) - 1;
  return keyword;
}

static TycheCounter invent_counter(Invention *game, const char *id) {
  TycheCounter counter = {.id = id, .start = ONE_IN(3) ? BELOW(3) : 0};
  counter.has_max = ONE_IN(3);
  counter.max = counter.start + BELOW(4);
  if (ONE_IN(3)) counter.min = -invent_number(game, 4);
  if (ONE_IN(2)) counter.reset = BELOW(TYCHE_RESETS_EACH_SCENE + 1);
  counter.absorbs_damage = ONE_IN(3);
  counter.powers = invent_powers(game, false, 1);
  return counter;
}

static TycheZoneDefinition invent_mod_zone(Invention *game, uint32_t index) {
  TycheZoneDefinition zone = {.id = invented_names[index], .row = index % 2 == 0};
  zone.lasting = ONE_IN(2);
  zone.reorder = zone.row && ONE_IN(2);
  zone.size = zone.row ? (int32_t)BELOW(4) : 0;
  zone.secret = !zone.row && ONE_IN(2);
  zone.spread = !zone.row && !zone.secret && ONE_IN(2);
  return zone;
}

static TycheIds invent_ids(Invention *game) {
  uint32_t count = BELOW(12);
  uint32_t *ids = invent_memory(game, count, sizeof *ids);
  for (uint32_t i = 0; i < count; i++) ids[i] = 1 + BELOW(INVENTED_TEMPLATES);
  return (TycheIds){ids, count};
}

// Gives a list of the definitions that many items, each of which `item` makes for the index `i`.
#define FILL(list, type, length, item)                                     \
  do {                                                                     \
    type *items = invent_memory(game, length, sizeof *items); /* NOLINT */ \
    for (uint32_t i = 0; i < (length); i++) items[i] = (item);             \
    all.list.items = items;                                                \
    all.list.count = (length);                                             \
  } while (0)

static TycheDefinitions invent_definitions(Invention *game) {
  TycheDefinitions all = {0};
  FILL(templates, TycheTemplate, INVENTED_HERO, invent_template(game, i + 1));
  FILL(keywords, TycheKeyword, INVENTED_KEYWORDS, invent_status(game, invented_names[i]));
  FILL(counters, TycheCounter, INVENTED_COUNTERS, invent_counter(game, invented_names[i]));
  FILL(pools, TychePool, INVENTED_POOLS, ((TychePool){invented_names[i], invent_ids(game)}));
  FILL(zones, TycheZoneDefinition, INVENTED_ZONES, invent_mod_zone(game, i));
  FILL(scenes, TycheScene, INVENTED_SCENES, invent_scene(game, invented_names[i]));
  FILL(events, TycheModEvent, INVENTED_EVENTS, (TycheModEvent){.id = invented_names[i]});
  return all;
}

// In a vast game there are so many that the run is at its limit of cards, or only just under it.
static TycheEntries invent_copies(Invention *game, uint32_t first, uint32_t count) {
  uint32_t most = TYCHE_MAX_CARDS / (game->of_scenes ? 2 : 4);
  TycheEntry *entries = invent_memory(game, count, sizeof *entries);
  for (uint32_t i = 0; i < count; i++) {
    entries[i] = (TycheEntry){first + i, game->vast ? most / count : !i + BELOW(3)};
  }
  return (TycheEntries){entries, count};
}

static TycheWorld invent_world(Invention *game) {
  TycheWorld world = {.id = "invented", .deck = invent_copies(game, 1, INVENTED_CARDS)};
  if (game->of_scenes) world.scenes = invent_scene_ids(game);
  world.acts.count = game->of_scenes ? 0 : 1 + BELOW(3);
  TycheEntries *acts = invent_memory(game, world.acts.count, sizeof *acts);
  for (uint32_t i = 0; i < world.acts.count; i++) {
    acts[i] = invent_copies(game, INVENTED_CARDS + 1, INVENTED_HAZARDS);
  }
  world.acts.items = acts;
  world.hero = ONE_IN(2) ? INVENTED_HERO : 0;
  world.threat = ONE_IN(4) ? 0 : INVENTED_TEMPLATES;
  TycheEntry *start = invent_memory(game, TYCHE_BRACE, sizeof *start);
  for (uint32_t id = TYCHE_HP; id <= TYCHE_BRACE; id++) {
    start[id - 1] = (TycheEntry){id, id == TYCHE_HP ? 5 + BELOW(40) : invent_number(game, 4)};
  }
  world.start = (TycheEntries){start, TYCHE_BRACE};
  world.hand_size = ONE_IN(8) ? 1 + (int32_t)BELOW(70) : TYCHE_BASE_HAND_SIZE;
  world.powers = invent_powers(game, false, 1);
  return world;
}

static TycheModifiers invent_modifiers(Invention *game) {
  TycheModifiers all = {0};
  if (ONE_IN(3)) return all;
  int64_t *numbers[] = {&all.extra_start_hp,       &all.extra_start_energy,
                        &all.extra_start_light,    &all.extra_start_heat,
                        &all.extra_start_brace,    &all.hand_size_bonus_per_act,
                        &all.min_light_per_turn,   &all.min_energy_per_turn,
                        &all.keyword_damage_bonus, &all.rarity_bonus};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    *numbers[i] = invent_number(game, 3);
    if (ONE_IN(4)) *numbers[i] = -*numbers[i];
  }
  all.act_boon = (TycheActBoon){.pool = BELOW(INVENTED_POOLS + 1), .offered_count = 3};
  all.act_boon.choose_count = 1 + (int32_t)BELOW(2);
  all.act_boon.templates = invent_ids(game);
  all.act_boon.optional = ONE_IN(2);
  all.powers = invent_powers(game, false, 1);
  return all;
}

// The first script asks what to aim its effects at, the second may not apply them, and the third
// may then fail.
static void run_script(void *data, TycheCall *call, uint32_t script) {
  const Invention *game = data;
  if (script == 2 && ty_call_random(call, 2)) return;
  uint32_t target = 0;
  if (script == 1) {
    uint32_t count = 0;
    uint32_t number = ty_call_ask(call, (const char *[]){"draw", "discard"}, 2);
    TycheZone zone = number == 1 ? TYCHE_IN_DRAW : TYCHE_IN_DISCARD;
    ty_call_look(call, zone);
    const TycheCard *pile = tyche_pile(ty_call_info(call).run, zone, &count);
    if (count) target = pile[count - 1].id;
  }
  ty_call_apply(call, game->scripts[script - 1], target);
  if (script == 3 && !ty_call_random(call, 4)) ty_call_fail(call, "unlucky");
}

Invention *invent(Choices *choices) {
  Invention *game = calloc(1, sizeof *game);
  if (!game) abort();
  game->choices = choices;
  game->of_scenes = !ONE_IN(3);
  game->scripted = ONE_IN(4);
  game->vast = ONE_IN(40);
  TycheWorld world = invent_world(game);
  TycheModifiers modifiers = invent_modifiers(game);
  TycheDefinitions definitions = invent_definitions(game);
  for (uint32_t i = 0; game->scripted && i < INVENTED_SCRIPTS; i++) {
    game->scripts[i] = invent_effects(game);
  }
  TycheError error = {"not enough memory"};
  game->content = ty_content_new(&definitions);
  if (game->content) game->setup = ty_setup_new(game->content, &world, &modifiers, &error);
  if (!game->setup) {
    (void)fprintf(stderr, "an invented game was refused: %s\n", error.message);
    abort();
  }
  game->reducer = tyche_reducer_new(run_script, game);
  return game;
}

void free_invention(Invention *game) {
  tyche_reducer_free(game->reducer);
  ty_setup_free(game->setup);
  ty_content_free(game->content);
  while (game->blocks) {
    struct Block *block = game->blocks;
    game->blocks = block->next;
    free(block);
  }
  free(game);
}
