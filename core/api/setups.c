// The public reading of a setup: its names and its definitions.

#include <string.h>

#include "base/build.h"
#include "content/setup.h"

const char *tyche_version(void) {
  return TYCHE_VERSION;
}

bool tyche_setup_matches(const TycheSetup *setup) {
  return setup->build == ty_build;
}

uint32_t tyche_count(const TycheSetup *setup, TycheKind kind) {
  const TycheDefinitions *all = &setup->content->definitions;
  switch (kind) {
  case TYCHE_KIND_TEMPLATE: return ty_plain_hero(setup->content);
  case TYCHE_KIND_KEYWORD: return TYCHE_FIRST_KEYWORD - 1 + all->keywords.count;
  case TYCHE_KIND_RESOURCE: return TYCHE_FIRST_COUNTER - 1 + all->counters.count;
  case TYCHE_KIND_ZONE: return TYCHE_FIRST_MOD_ZONE - 1 + all->zones.count;
  case TYCHE_KIND_POOL: return all->pools.count;
  case TYCHE_KIND_SCENE: return all->scenes.count;
  case TYCHE_KIND_EVENT: return all->events.count;
  }
  return 0;
}

static bool exists(const TycheSetup *setup, TycheKind kind, uint32_t id) {
  return id && id <= tyche_count(setup, kind);
}

typedef struct {
  const char *id, *name;
} Names;

#define NAMES_OF(definition) ((Names){(definition).id, (definition).name})

static Names names_of(const TycheSetup *setup, TycheKind kind, uint32_t id) {
  static const Names resources[TYCHE_FIRST_COUNTER] = {
      [TYCHE_HP] = {"hp", "HP"},          [TYCHE_ENERGY] = {"energy", "Energy"},
      [TYCHE_LIGHT] = {"light", "Light"}, [TYCHE_HEAT] = {"heat", "Heat"},
      [TYCHE_BRACE] = {"brace", "Brace"}, [TYCHE_HP_MAX] = {"hp_max", "Max HP"},
  };
  const TycheContent *content = setup->content;
  if (!exists(setup, kind, id)) return (Names){NULL, NULL};
  switch (kind) {
  case TYCHE_KIND_TEMPLATE: return NAMES_OF(content->templates[id].printed);
  case TYCHE_KIND_KEYWORD: return NAMES_OF(content->keywords[id].printed);
  case TYCHE_KIND_RESOURCE:
    return id < TYCHE_FIRST_COUNTER ? resources[id] : NAMES_OF(ty_counter(content, id)->printed);
  case TYCHE_KIND_ZONE: return NAMES_OF(content->zones[id]);
  case TYCHE_KIND_SCENE: return NAMES_OF(content->scenes[id].printed);
  case TYCHE_KIND_EVENT: return NAMES_OF(content->definitions.events.items[id - 1]);
  case TYCHE_KIND_POOL: break;
  }
  return (Names){content->definitions.pools.items[id - 1].id, NULL};
}

const char *tyche_full_id(const TycheSetup *setup, TycheKind kind, uint32_t id) {
  return names_of(setup, kind, id).id;
}

const char *tyche_name(const TycheSetup *setup, TycheKind kind, uint32_t id) {
  Names names = names_of(setup, kind, id);
  return names.name ? names.name : names.id;
}

uint32_t tyche_find(const TycheSetup *setup, TycheKind kind, const char *full_id) {
  uint32_t id = tyche_count(setup, kind);
  while (id && strcmp(tyche_full_id(setup, kind, id), full_id) != 0) id--;
  return id;
}

TycheWorldInfo tyche_world_info(const TycheSetup *setup) {
  const TycheWorld *world = &setup->world;
  return (TycheWorldInfo){world->id, world->hero, world->acts.count + world->scenes.count};
}

TycheTemplateInfo tyche_template_info(const TycheSetup *setup, uint32_t template_id) {
  if (!exists(setup, TYCHE_KIND_TEMPLATE, template_id)) return (TycheTemplateInfo){0};
  const TycheTemplate *printed = &setup->content->templates[template_id].printed;
  return (TycheTemplateInfo){
      .sort = ty_sort_of(printed),
      .rarity = printed->rarity,
      .foe = printed->foe,
      .exhaust = printed->exhaust,
      .retain = printed->retain,
      .innate = printed->innate,
      .spend_all = printed->spend_all,
      .unique = printed->unique,
      .discardable = printed->hazard && printed->discardable,
      .cost = printed->cost,
      .price = printed->price,
      .hp_low = printed->hp.low,
      .hp_high = printed->hp.high,
      .upgrades_to = printed->upgrades_to,
      .move_count = printed->moves.count + printed->intents.count,
  };
}

TycheMoveInfo tyche_move_info(const TycheSetup *setup, uint32_t template_id, uint32_t move) {
  TycheTemplateInfo foe = tyche_template_info(setup, template_id);
  if (!foe.foe || !move || move > foe.move_count) return (TycheMoveInfo){0};
  const TycheMove *printed = &setup->content->templates[template_id].printed.moves.items[move - 1];
  return (TycheMoveInfo){printed->id, printed->name ? printed->name : printed->id, printed->text};
}

TycheKeywordInfo tyche_keyword_info(const TycheSetup *setup, uint32_t keyword) {
  if (!exists(setup, TYCHE_KIND_KEYWORD, keyword)) return (TycheKeywordInfo){0};
  const Keyword *kind = &setup->content->keywords[keyword];
  return (TycheKeywordInfo){kind->printed.min, kind->printed.absorbs_damage, kind->wears_off};
}

TycheResourceInfo tyche_resource_info(const TycheSetup *setup, uint32_t resource) {
  if (!exists(setup, TYCHE_KIND_RESOURCE, resource)) return (TycheResourceInfo){0};
  if (resource < TYCHE_FIRST_COUNTER) return (TycheResourceInfo){.max = TYCHE_MAX_NUMBER};
  const Counter *counter = ty_counter(setup->content, resource);
  const TycheCounter *printed = &counter->printed;
  return (TycheResourceInfo){printed->min, counter->max, printed->decimals, printed->absorbs_damage,
                             printed->hidden};
}

TycheZoneInfo tyche_zone_info(const TycheSetup *setup, TycheZone zone) {
  if (!exists(setup, TYCHE_KIND_ZONE, zone)) return (TycheZoneInfo){0};
  const TycheZoneDefinition *printed = &setup->content->zones[zone];
  uint32_t size = zone == TYCHE_IN_HERO ? 1 : (uint32_t)printed->size;
  return (TycheZoneInfo){printed->row,    printed->lasting, printed->secret,
                         printed->spread, printed->reorder, printed->row ? size : 0};
}

TycheSceneInfo tyche_scene_info(const TycheSetup *setup, uint32_t scene) {
  if (scene > tyche_count(setup, TYCHE_KIND_SCENE)) return (TycheSceneInfo){0};
  const TycheScene *printed = &setup->content->scenes[scene].printed;
  uint32_t count = printed->commands.count;
  return (TycheSceneInfo){printed->has_turns, printed->map.floors.count > 0,
                          count ? ty_command_id(scene, 1) : 0, count};
}

TycheCommandInfo tyche_command_info(const TycheSetup *setup, uint32_t command) {
  uint32_t scene = ty_command_scene(command);
  if (ty_command_number(command) - 1 >= tyche_scene_info(setup, scene).command_count) {
    return (TycheCommandInfo){0};
  }
  const TycheCommand *printed = ty_command(setup->content, command);
  return (TycheCommandInfo){printed->id,   printed->name ? printed->name : printed->id,
                            printed->text, scene,
                            printed->from, printed->currency};
}

TychePowerInfo tyche_power_info(const TychePower *power) {
  if (!power) return (TychePowerInfo){0};
  const char *on =
      power->is_intercept ? ty_interception_name(power->on) : tyche_event_name(power->on);
  return (TychePowerInfo){power->owner, on, power->filters.event, power->is_intercept};
}
