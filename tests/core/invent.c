#include "invent.h"

#include <stdio.h>
#include <stdlib.h>

#include "invent_effects.h"

static const char *const names[INVENTED_TEMPLATES] = {"a", "b", "c", "d", "e", "f", "g",
                                                      "h", "U", "V", "W", "X", "Y", "Z"};

static TycheEffects invent_hook(Invention *game, uint32_t odds) {
  return ONE_IN(odds) ? invent_effects(game, false) : (TycheEffects){0};
}

static TycheEntries invent_keywords(Invention *game) {
  uint32_t count = BELOW(5) / 2;
  TycheEntry *entries = invent_memory(game, count, sizeof *entries);
  for (uint32_t i = 0; i < count; i++) {
    entries[i].id = invent_keyword(game);
    entries[i].value = invent_number(game, 3);
  }
  return (TycheEntries){entries, count};
}

static TycheTriggers invent_triggers(Invention *game, bool held) {
  uint32_t count = BELOW(3);
  TycheTrigger *triggers = invent_memory(game, count, sizeof *triggers);
  for (TycheTrigger *trigger = triggers; trigger < triggers + count; trigger++) {
    trigger->on = BELOW(game->classic ? TYCHE_ITEM_USED : TYCHE_EVENT_TYPES);
    if (MAYBE(6)) trigger->by_effect = BELOW(3);
    if (MAYBE(12)) trigger->applied = invent_keyword(game);
    if (held) trigger->mine = BELOW(3);
    if (ONE_IN(12)) trigger->resource = invent_resource(game);
    if (ONE_IN(12)) trigger->template_id = 1 + BELOW(INVENTED_TEMPLATES);
    if (ONE_IN(12)) trigger->keyword = invent_keyword(game);
    if (ONE_IN(4)) trigger->condition = invent_condition(game);
    trigger->effect = invent_effects(game, false);
  }
  return (TycheTriggers){triggers, count};
}

static TycheCardModifiers invent_card_modifiers(Invention *game, bool held) {
  uint32_t count = BELOW(5) / 2;
  TycheCardModifier *modifiers = invent_memory(game, count, sizeof *modifiers);
  for (TycheCardModifier *modifier = modifiers; modifier < modifiers + count; modifier++) {
    if (ONE_IN(2)) modifier->template_id = 1 + BELOW(INVENTED_CARDS);
    if (ONE_IN(4)) modifier->keyword = invent_keyword(game);
    if (ONE_IN(4)) modifier->condition = invent_condition(game);
    if (held) modifier->mine = BELOW(3);
    if (MAYBE(4)) modifier->add_cost = invent_size(game);
    if (MAYBE(4)) modifier->among = ONE_IN(2) ? TYCHE_AMONG_HAZARDS : TYCHE_AMONG_ITEMS;
    if (modifier->among == TYCHE_AMONG_HAZARDS) continue;
    if (MAYBE(8)) modifier->playable = invent_condition(game);
    modifier->has_retain = MAYBE(4);
    modifier->retain = MAYBE(2);
    modifier->has_energy_cost = ONE_IN(4);
    modifier->add_energy_cost = invent_number(game, 3) - 1;
    modifier->has_exhaust = ONE_IN(4);
    modifier->has_replace = ONE_IN(6);
    if (modifier->has_replace) modifier->replace = invent_effects(game, true);
    if (ONE_IN(4)) modifier->prepend = invent_effects(game, true);
    if (ONE_IN(4)) modifier->append = invent_effects(game, true);
    modifier->add_keywords = invent_keywords(game);
  }
  return (TycheCardModifiers){modifiers, count};
}

static TycheIntercepts invent_intercepts(Invention *game, bool held) {
  uint32_t count = game->classic ? 0 : BELOW(5) / 2;
  TycheIntercept *intercepts = invent_memory(game, count, sizeof *intercepts);
  for (TycheIntercept *intercept = intercepts; intercept < intercepts + count; intercept++) {
    intercept->on = BELOW(TYCHE_ON_KINDS);
    if (held) intercept->mine = BELOW(3);
    if (ONE_IN(8)) intercept->by_effect = BELOW(3);
    if (ONE_IN(8)) intercept->source = BELOW(TYCHE_BY_ITEM + 1);
    if (ONE_IN(12)) intercept->source_keyword = invent_keyword(game);
    if (ONE_IN(4)) intercept->condition = invent_condition(game);
    game->may_cancel = tyche_interception_has_amount(intercept->on);
    if (game->may_cancel && ONE_IN(2)) intercept->add = invent_size(game);
    if (game->may_cancel && ONE_IN(8)) intercept->percent = invent_size(game);
    if (game->may_cancel && ONE_IN(4)) intercept->at_most = invent_size(game);
    intercept->effect = invent_hook(game, 2);
    game->may_cancel = false;
  }
  return (TycheIntercepts){intercepts, count};
}

#define HOLD_POWERS(owner)                                                    \
  if (ONE_IN(5)) (owner)->triggers = invent_triggers(game, true);             \
  if (ONE_IN(5)) (owner)->card_modifiers = invent_card_modifiers(game, true); \
  if (ONE_IN(4)) (owner)->intercepts = invent_intercepts(game, true)

static void widen_template(Invention *game, TycheTemplate *template) {
  HOLD_POWERS(template);
  template->indestructible = ONE_IN(8);
  uint32_t first = template->hazard ? INVENTED_CARDS + 1 : 1;
  if (ONE_IN(2)) template->upgrades_to = first + BELOW(INVENTED_TEMPLATES - INVENTED_CARDS);
  if (!template->hazard) {
    template->item = ONE_IN(6) && !game->vast;
    template->spend_all = ONE_IN(8);
    template->price = invent_number(game, 3);
    return;
  }
  template->keeps_progress = ONE_IN(3);
  uint32_t count = ONE_IN(3) ? 1 + BELOW(3) : 0;
  TycheEffects *intents = invent_memory(game, count, sizeof *intents);
  for (uint32_t i = 0; i < count; i++) intents[i] = invent_effects(game, false);
  template->intents = (TycheBranches){intents, count};
}

static void widen_keyword(Invention *game, TycheKeyword *keyword) {
  HOLD_POWERS(keyword);
  keyword->lasting = ONE_IN(3);
  keyword->keeps_highest = ONE_IN(4);
  if (ONE_IN(4)) keyword->energy_cost = invent_number(game, 3) - 1;
}

static void fill_template(Invention *game, TycheTemplate *template) {
  template->rarity = BELOW(TYCHE_RARITIES);
  template->keywords = invent_keywords(game);
  template->cost = invent_number(game, template->hazard ? 5 : 2);
  template->on_draw = invent_hook(game, 6);
  template->on_end_of_turn = invent_hook(game, template->hazard ? 3 : 8);
  if (template->hazard) {
    template->discardable = !ONE_IN(4);
    template->exilable = !ONE_IN(4);
    template->on_partial_clear = invent_hook(game, 5);
    template->on_cleared = invent_hook(game, 3);
    template->on_discarded = invent_hook(game, 3);
  } else {
    template->exhaust = ONE_IN(4);
    template->retain = ONE_IN(8);
    template->innate = ONE_IN(8);
    if (ONE_IN(8)) template->playable = invent_condition(game);
    template->effect = invent_effects(game, true);
  }
  if (!game->classic) widen_template(game, template);
}

static void fill_counter(Invention *game, TycheCounter *counter) {
  counter->start = ONE_IN(3) ? (int32_t)BELOW(3) : 0;
  counter->has_max = ONE_IN(3);
  counter->max = counter->start + (int32_t)BELOW(4);
  counter->reset = ONE_IN(3);
  counter->absorbs_damage = ONE_IN(3);
  counter->triggers = invent_triggers(game, false);
  counter->card_modifiers = invent_card_modifiers(game, false);
  counter->intercepts = invent_intercepts(game, false);
  if (MAYBE(3)) counter->min = -invent_number(game, 4);
}

static TycheIds invent_ids(Invention *game) {
  uint32_t count = BELOW(12);
  uint32_t *ids = invent_memory(game, count, sizeof *ids);
  for (uint32_t i = 0; i < count; i++) ids[i] = 1 + BELOW(INVENTED_TEMPLATES);
  return (TycheIds){ids, count};
}

static TycheDefinitions invent_definitions(Invention *game) {
  TycheTemplate *templates = invent_memory(game, INVENTED_TEMPLATES, sizeof *templates);
  TycheKeyword *keywords = invent_memory(game, INVENTED_KEYWORDS, sizeof *keywords);
  TycheCounter *counters = invent_memory(game, INVENTED_COUNTERS, sizeof *counters);
  TychePool *pools = invent_memory(game, INVENTED_POOLS, sizeof *pools);
  for (uint32_t i = 0; i < INVENTED_TEMPLATES; i++) {
    templates[i] = (TycheTemplate){.id = names[i], .hazard = i >= INVENTED_CARDS};
    fill_template(game, &templates[i]);
  }
  for (uint32_t i = 0; i < INVENTED_KEYWORDS; i++) {
    keywords[i] = (TycheKeyword){.id = names[i], .cost = invent_number(game, 3) - 1};
    keywords[i].persistent = ONE_IN(3);
    if (!game->classic) widen_keyword(game, &keywords[i]);
  }
  for (uint32_t i = 0; i < INVENTED_COUNTERS; i++) {
    counters[i].id = names[i];
    fill_counter(game, &counters[i]);
  }
  for (uint32_t i = 0; i < INVENTED_POOLS; i++) pools[i] = (TychePool){names[i], invent_ids(game)};
  return (TycheDefinitions){{templates, INVENTED_TEMPLATES},
                            {keywords, INVENTED_KEYWORDS},
                            {counters, INVENTED_COUNTERS},
                            {pools, INVENTED_POOLS}};
}

// At most 256 copies, so that a deck and three acts always fit, and sometimes only just.
static TycheEntries invent_copies(Invention *game, uint32_t first, uint32_t end, bool vast) {
  uint32_t count = end - first;
  TycheEntry *entries = invent_memory(game, count, sizeof *entries);
  for (uint32_t i = 0; i < count; i++) {
    entries[i] = (TycheEntry){first + i, (int32_t)(vast ? 256 / count : !i + BELOW(3))};
  }
  return (TycheEntries){entries, count};
}

static TycheWorld invent_world(Invention *game) {
  TycheWorld world = {.id = "invented", .acts.count = 1 + BELOW(3)};
  bool vast = game->vast = ONE_IN(30);
  world.deck = invent_copies(game, 1, INVENTED_CARDS + 1, vast);
  TycheEntries *acts = invent_memory(game, world.acts.count, sizeof *acts);
  for (uint32_t i = 0; i < world.acts.count; i++) {
    acts[i] = invent_copies(game, INVENTED_CARDS + 1, INVENTED_TEMPLATES + 1, vast);
  }
  world.acts.items = acts;
  world.threat = ONE_IN(4) ? 0 : INVENTED_TEMPLATES;
  world.start.hp = 5 + (int32_t)BELOW(40);
  world.start.light = invent_number(game, 4);
  world.start.heat = invent_number(game, 4);
  world.start.brace = invent_number(game, 4);
  world.hand_size = ONE_IN(8) ? 1 + (int32_t)BELOW(70) : TYCHE_BASE_HAND_SIZE;
  world.triggers = invent_triggers(game, false);
  world.intercepts = invent_intercepts(game, false);
  return world;
}

static TycheModifiers invent_modifiers(Invention *game) {
  TycheModifiers all = {0};
  if (ONE_IN(3)) return all;
  int32_t *numbers[] = {&all.extra_start_hp,       &all.extra_start_energy,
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
  all.player_card_modifiers = invent_card_modifiers(game, false);
  all.triggers = invent_triggers(game, false);
  all.intercepts = invent_intercepts(game, false);
  all.act_boon.optional = MAYBE(2);
  return all;
}

// The first script asks what to aim its effects at, the second may not, and the third may then
// fail.
static void run_script(void *data, TycheCall *call, uint32_t script) {
  const Invention *game = data;
  if (script == 2 && tyche_call_random(call, 2)) return;
  uint32_t target = 0;
  if (script == 1 && !game->classic) {
    uint32_t count = 0;
    TycheZone zone = tyche_call_ask(call, (const char *[]){"draw", "discard"}, 2);
    const TycheCard *pile = tyche_call_pile(call, zone, &count);
    if (count) target = pile[count - 1].id;
  }
  tyche_call_apply(call, game->scripts[script - 1], target);
  if (script == 3 && !tyche_call_random(call, 4)) tyche_call_fail(call, "unlucky");
}

static Invention *invent_game(Choices *choices, bool classic) {
  Invention *game = calloc(1, sizeof *game);
  if (!game) abort();
  game->choices = choices;
  game->classic = classic;
  game->scripted = ONE_IN(4);
  TycheWorld world = invent_world(game);
  TycheModifiers modifiers = invent_modifiers(game);
  TycheDefinitions definitions = invent_definitions(game);
  for (uint32_t i = 0; game->scripted && i < INVENTED_SCRIPTS; i++) {
    game->scripts[i] = invent_effects(game, false);
  }
  TycheError error;
  game->content = tyche_content_new(&definitions, &error);
  if (game->content) game->setup = tyche_setup_new(game->content, &world, &modifiers, &error);
  if (!game->setup) {
    (void)fprintf(stderr, "an invented game was refused: %s\n", error.message);
    abort();
  }
  game->reducer = tyche_reducer_new(run_script, game);
  return game;
}

Invention *invent(Choices *choices) {
  return invent_game(choices, false);
}

Invention *invent_classic(Choices *choices) {
  return invent_game(choices, true);
}

void free_invention(Invention *game) {
  tyche_reducer_free(game->reducer);
  tyche_setup_free(game->setup);
  tyche_content_free(game->content);
  while (game->blocks) {
    struct Block *block = game->blocks;
    game->blocks = block->next;
    free(block);
  }
  free(game);
}
