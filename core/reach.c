// Finds what a setup's runs can reach, so that content they never meet costs them nothing.

#include "setup.h"

static void reach_template(Reach *reach, uint32_t id) {
  if (!id || reach->has_template[id]) return;
  reach->has_template[id] = true;
  reach->templates[reach->template_count++] = id;
}

static void reach_resource(Reach *reach, uint32_t id) {
  if (id < TYCHE_FIRST_COUNTER || reach->has_resource[id]) return;
  reach->has_resource[id] = true;
  reach->counters[reach->counter_count++] = id;
}

static void reach_tiers(Reach *reach, const Tiers *tiers) {
  for (uint32_t i = 0; i < tiers->start[TYCHE_RARITIES]; i++) {
    reach_template(reach, tiers->templates[i]);
  }
}

static void reach_from_effect(void *data, const TycheEffect *effect) {
  TycheSetup *setup = data;
  Reach *reach = &setup->reach;
  reach_template(reach, effect->template_id);
  reach_resource(reach, effect->resource);
  if (effect->threat) reach_template(reach, setup->world.threat);
  if (effect->pool) {
    const Pool *pool = &setup->content->pools[effect->pool - 1];
    reach_tiers(reach, effect->to >= TYCHE_TO_WORLD ? &pool->hazards : &pool->cards);
  }
  reach->scripted |= effect->kind == TYCHE_FX_SCRIPT;
}

static void reach_from_start(TycheSetup *setup) {
  for (uint32_t i = 0; i < setup->act_start[setup->world.acts.count]; i++) {
    reach_template(&setup->reach, setup->minted[i]);
  }
  for (uint32_t i = 0; i < setup->content->starting_counter_count; i++) {
    reach_resource(&setup->reach, setup->content->starting_counters[i].id);
  }
  reach_tiers(&setup->reach, &setup->act_boons);
  ty_visit_triggers(setup->world.triggers, reach_from_effect, setup);
  ty_visit_triggers(setup->modifiers.triggers, reach_from_effect, setup);
  ty_visit_modifiers(setup->modifiers.player_card_modifiers, reach_from_effect, setup);
}

bool ty_find_reach(TycheSetup *setup) {
  const TycheContent *content = setup->content;
  size_t template_ids = content->definitions.templates.count + 1;
  size_t resource_ids = content->definitions.counters.count + TYCHE_FIRST_COUNTER;
  Reach *reach = &setup->reach;
  reach->has_template = ty_allocate(template_ids, sizeof(bool));
  reach->has_resource = ty_allocate(resource_ids, sizeof(bool));
  reach->templates = ty_allocate(template_ids, sizeof(uint32_t));
  reach->counters = ty_allocate(resource_ids, sizeof(uint32_t));
  if (!reach->has_template || !reach->has_resource || !reach->templates || !reach->counters) {
    return false;
  }

  reach_from_start(setup);
  uint32_t templates_done = 0;
  uint32_t counters_done = 0;
  while (templates_done < reach->template_count || counters_done < reach->counter_count) {
    if (templates_done < reach->template_count) {
      const Template *template = &content->templates[reach->templates[templates_done++]];
      ty_visit_template(&template->printed, reach_from_effect, setup);
    } else {
      const Counter *counter = ty_counter(content, reach->counters[counters_done++]);
      ty_visit_triggers(counter->printed.triggers, reach_from_effect, setup);
      ty_visit_modifiers(counter->printed.card_modifiers, reach_from_effect, setup);
    }
  }
  return true;
}
