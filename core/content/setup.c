#include "content/setup.h"

#include <stdio.h>
#include <string.h>

#include "base/allocate.h"
#include "base/build.h"
#include "content/hope.h"

// Appends each copy to `minted`, keeping those from `start` on in byte order of their ids.
static uint32_t mint_in_order(TycheSetup *setup, uint32_t start, TycheEntries entries) {
  const Template *templates = setup->content->templates;
  uint32_t *minted = setup->minted;
  uint32_t end = start;
  for (uint32_t i = 0; i < entries.count; i++) {
    TycheEntry entry = entries.items[i];
    const char *id = templates[entry.id].printed.id;
    uint32_t at = end;
    while (at > start && strcmp(templates[minted[at - 1]].printed.id, id) > 0) at--;
    memmove(minted + at + entry.value, minted + at, (end - at) * sizeof *minted);
    for (int64_t copy = 0; copy < entry.value; copy++) minted[at++] = entry.id;
    end += (uint32_t)entry.value;
  }
  return end;
}

static void plan_minting(TycheSetup *setup) {
  setup->act_start[0] = mint_in_order(setup, 0, setup->world.deck);
  for (uint32_t act = 0; act < setup->world.acts.count; act++) {
    setup->act_start[act + 1] =
        mint_in_order(setup, setup->act_start[act], setup->world.acts.items[act]);
  }
  setup->deck_is_plain = true;
  setup->minted_powers = setup->content->templates[setup->world.hero].summary;
  for (uint32_t i = 0; i < setup->act_start[setup->world.acts.count]; i++) {
    const Template *template = &setup->content->templates[setup->minted[i]];
    ty_join_summary(&setup->minted_powers, &template->summary);
    if (template->printed.item || template->printed.innate) setup->deck_is_plain = false;
  }
}

// Gives each pile the room that most runs will need.
static void plan_piles(TycheSetup *setup) {
  uint32_t deck = setup->act_start[0];
  uint32_t rooms[MAX_ZONES] = {[TYCHE_IN_PLAY] = 1, [TYCHE_IN_EXHAUSTED] = PILE_SLACK};
  // Three times half the limit fits, whatever the acts hold.
  rooms[TYCHE_IN_DRAW] = rooms[TYCHE_IN_DISCARD] =
      (uint32_t)ty_min(deck + PILE_SLACK, TYCHE_MAX_CARDS / 2);
  if (setup->world.scenes.count) {
    rooms[TYCHE_IN_DECK] = (uint32_t)ty_min(deck, TYCHE_MAX_CARDS / 2);
  } else if (setup->world.acts.count) {
    rooms[TYCHE_IN_WORLD] =
        (uint32_t)ty_min(setup->act_start[1] - deck + PILE_SLACK, TYCHE_MAX_CARDS / 2);
  }
  for (TycheZone zone = 0; zone < setup->content->zone_count; zone++) {
    setup->piles[zone] =
        (Pile){.start = (uint16_t)setup->piled_size, .room = (uint16_t)rooms[zone]};
    setup->piled_size += rooms[zone];
  }
}

static int64_t last_value(TycheEntries entries, uint32_t id, int64_t otherwise) {
  for (uint32_t i = 0; i < entries.count; i++) {
    if (entries.items[i].id == id) otherwise = entries.items[i].value;
  }
  return otherwise;
}

// What a resource or counter starts at, before the modifiers.
static int64_t start_of(const TycheSetup *setup, uint32_t id, int64_t usual) {
  const TycheTemplate *hero = &setup->content->templates[setup->world.hero].printed;
  int64_t value = last_value(setup->world.start, id, usual);
  if (hero->hp.high && (id == TYCHE_HP || id == TYCHE_HP_MAX)) value = hero->hp.high;
  return last_value(hero->start, id, value);
}

static void plan_resources(TycheSetup *setup) {
  const TycheModifiers *modifiers = &setup->modifiers;
  const int64_t extras[TYCHE_FIRST_COUNTER] = {
      [TYCHE_ENERGY] = modifiers->extra_start_energy,
      [TYCHE_LIGHT] = modifiers->extra_start_light,
      [TYCHE_HEAT] = modifiers->extra_start_heat,
      [TYCHE_BRACE] = modifiers->extra_start_brace,
  };
  int64_t *resources = setup->resources;
  for (uint32_t id = TYCHE_ENERGY; id < TYCHE_FIRST_COUNTER; id++) {
    resources[id] = ty_saturate(start_of(setup, id, 0) + extras[id]);
  }
  int64_t most = TYCHE_MAX_NUMBER;
  if (resources[TYCHE_HP_MAX]) {
    most = ty_clamp(resources[TYCHE_HP_MAX] + modifiers->extra_start_hp, 1, most);
    resources[TYCHE_HP_MAX] = most;
  }
  setup->printed_hp = ty_max(1, start_of(setup, TYCHE_HP, TYCHE_BASE_HP));
  resources[TYCHE_HP] = ty_clamp(setup->printed_hp + modifiers->extra_start_hp, 1, most);
}

static bool plan_counters(TycheSetup *setup) {
  uint32_t count = setup->content->definitions.counters.count;
  setup->counters = ty_allocate(count, sizeof(TycheEntry));
  for (uint32_t i = 0; setup->counters && i < count; i++) {
    const Counter *counter = &setup->content->counters[i];
    uint32_t id = i + TYCHE_FIRST_COUNTER;
    int64_t usual = counter->printed.start;
    int64_t value = ty_clamp(start_of(setup, id, usual), counter->printed.min, counter->max);
    if (value == usual && !counter->acts_from_start) continue;
    setup->counters[setup->counter_count++] = (TycheEntry){id, value};
  }
  return setup->counters;
}

static bool plan_reach(TycheSetup *setup) {
  if (setup->world.reach) {
    setup->reach = *setup->world.reach;
    return true;
  }
  const TycheDefinitions *all = &setup->content->definitions;
  size_t count = TYCHE_FIRST_COUNTER + all->templates.count + all->keywords.count +
                 all->counters.count + all->scenes.count;
  uint32_t *ids = setup->all_ids = ty_allocate(count, sizeof *ids);
  if (!ids) return false;
  for (uint32_t id = 0; id < count; id++) ids[id] = id;
  setup->reach = (TycheReach){{ids + 1, all->templates.count},
                              {ids + TYCHE_FIRST_KEYWORD, all->keywords.count},
                              {ids + TYCHE_FIRST_COUNTER, all->counters.count},
                              {ids + 1, all->scenes.count},
                              .scripted = true};
  return true;
}

static bool compile(TycheSetup *setup) {
  const TycheContent *content = setup->content;
  if (!setup->world.hero) setup->world.hero = ty_plain_hero(content);
  plan_minting(setup);
  plan_piles(setup);
  plan_resources(setup);
  setup->hopeful = ty_powers_give_hope(content, &setup->world.powers) ||
                   ty_powers_give_hope(content, &setup->modifiers.powers) ||
                   content->templates[setup->world.hero].hopeful;
  setup->world_powers = ty_index_powers(&setup->world.powers, 0);
  setup->unlocked_powers = ty_index_powers(&setup->modifiers.powers, 0);
  return setup->world_powers && setup->unlocked_powers && plan_counters(setup) &&
         plan_reach(setup) &&
         ty_compile_act_boons(&setup->act_boons, &content->definitions,
                              setup->modifiers.act_boon.templates);
}

// What only shows once the deck, which an unlock may replace, has met the world.
static const char *size_fault(const TycheContent *content, const TycheWorld *world) {
  int64_t cards = 0;
  int64_t items = 0;
  for (uint32_t i = 0; i < world->deck.count; i++) {
    TycheEntry entry = world->deck.items[i];
    cards += entry.value;
    if (content->templates[entry.id].printed.item) items += entry.value;
  }
  if (world->scenes.count && cards > TYCHE_MAX_CARDS / 2) {
    return "its deck holds more than 1,024 cards, and a scene must copy them all";
  }
  for (uint32_t act = 0; act < world->acts.count; act++) {
    TycheEntries hazards = world->acts.items[act];
    for (uint32_t i = 0; i < hazards.count; i++) cards += hazards.items[i].value;
  }
  if (world->acts.count + world->scenes.count > TYCHE_MAX_ACTS) return "it has over 1,024 acts";
  if (cards > TYCHE_MAX_CARDS) return "its deck and acts hold more than 2,048 cards";
  return items > TYCHE_MAX_HAND ? "its deck holds more than 64 items" : NULL;
}

TycheSetup *ty_setup_new(const TycheContent *content, const TycheWorld *world,
                         const TycheModifiers *modifiers, TycheError *error) {
  const char *fault = size_fault(content, world);
  TycheSetup *setup = fault ? NULL : ty_allocate(1, sizeof(TycheSetup));
  if (setup) {
    setup->build = ty_build;
    setup->content = content;
    setup->world = *world;
    if (modifiers) setup->modifiers = *modifiers;
    if (compile(setup)) return setup;
  }
  ty_setup_free(setup);
  (void)snprintf(error->message, sizeof error->message, "%s: %s", world->id ? world->id : "world",
                 fault ? fault : "not enough memory");
  return NULL;
}

void ty_setup_free(TycheSetup *setup) {
  if (!setup) return;
  ty_free_index(setup->world_powers);
  ty_free_index(setup->unlocked_powers);
  free(setup->act_boons.templates);
  free(setup->counters);
  free(setup->all_ids);
  free(setup);
}

const Tiers *ty_tiers_for(const TycheSetup *setup, const TycheEffect *effect) {
  TycheDestination to = effect->cards.to;
  const Tiers *cards = ty_tiers(setup, effect->cards.pool, POOL_CARDS);
  if (effect->kind != TYCHE_FX_ADD_CARD) return cards;
  if (ty_zone_at(to) >= TYCHE_FIRST_MOD_ZONE) return ty_tiers(setup, effect->cards.pool, POOL_ALL);
  if (!ty_may_go(to, TYCHE_SORT_ITEM)) return ty_tiers(setup, effect->cards.pool, POOL_HAZARDS);
  return to || ty_tiers_count(cards) ? cards : ty_tiers(setup, effect->cards.pool, POOL_FOES);
}

bool tyche_setup_is_scripted(const TycheSetup *setup) {
  return setup->reach.scripted;
}

bool tyche_setup_reaches(const TycheSetup *setup, uint32_t template_id) {
  for (uint32_t i = 0; i < setup->reach.templates.count; i++) {
    if (setup->reach.templates.items[i] == template_id) return true;
  }
  return false;
}
