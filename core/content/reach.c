// Finds what a setup's runs can reach, so that content they never meet costs them nothing.

#include "base/memory.h"
#include "content/setup.h"

static void note(bool *has, uint32_t *list, uint32_t *count, uint32_t id) {
  if (!id || has[id]) return;
  has[id] = true;
  list[(*count)++] = id;
}

static void reach_template(Reach *reach, uint32_t id) {
  note(reach->has_template, reach->templates, &reach->template_count, id);
}

static void reach_keyword(Reach *reach, uint32_t id) {
  note(reach->has_keyword, reach->keywords, &reach->keyword_count, id);
}

static void reach_resource(Reach *reach, uint32_t id) {
  if (id >= TYCHE_FIRST_COUNTER) {
    note(reach->has_resource, reach->counters, &reach->counter_count, id);
  }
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
  reach_template(reach, effect->into);
  reach_resource(reach, effect->resource);
  reach_resource(reach, effect->currency);
  if (effect->threat) reach_template(reach, setup->world.threat);
  if (effect->pool) reach_tiers(reach, ty_tiers_for(setup->content, effect));
  if (effect->pool && effect->kind == TYCHE_FX_TRANSFORM) {
    reach_tiers(reach, ty_tiers(setup->content, effect->pool, true));
  }
  if (effect->kind == TYCHE_FX_APPLY_KEYWORD) reach_keyword(reach, effect->keyword);
  reach->scripted |= effect->kind == TYCHE_FX_SCRIPT;
  reach->survives |= effect->kind == TYCHE_FX_SURVIVE;
  reach->reads_exhausted |= effect->from == TYCHE_IN_EXHAUSTED;
}

static void reach_from_quantity(void *data, TycheQuantity quantity) {
  TycheSetup *setup = data;
  setup->reach.reads_exhausted |= quantity.zone == TYCHE_IN_EXHAUSTED;
}

static void reach_from_start(TycheSetup *setup, const Visitor *visitor) {
  for (uint32_t i = 0; i < setup->act_start[setup->world.acts.count]; i++) {
    reach_template(&setup->reach, setup->minted[i]);
  }
  for (uint32_t i = 0; i < setup->content->starting_counter_count; i++) {
    reach_resource(&setup->reach, setup->content->starting_counters[i].id);
  }
  reach_tiers(&setup->reach, &setup->act_boons);
  ty_visit_powers(visitor, TY_POWERS_OF(&setup->world));
  ty_visit_powers(visitor, ty_unlocked_powers(&setup->modifiers));
}

static void reach_from_template(Reach *reach, const Visitor *visitor, const Template *template) {
  ty_visit_template(visitor, &template->printed);
  reach_template(reach, template->printed.upgrades_to);
  for (uint32_t i = 0; i < template->powered_count; i++) reach_keyword(reach, template->powered[i]);
}

static bool allocate_reach(Reach *reach, const TycheDefinitions *definitions) {
  size_t template_ids = definitions->templates.count + 1;
  size_t resource_ids = definitions->counters.count + TYCHE_FIRST_COUNTER;
  size_t keyword_ids = definitions->keywords.count + TYCHE_FIRST_KEYWORD;
  reach->has_template = ty_allocate(template_ids, sizeof(bool));
  reach->has_resource = ty_allocate(resource_ids, sizeof(bool));
  reach->has_keyword = ty_allocate(keyword_ids, sizeof(bool));
  reach->templates = ty_allocate(template_ids, sizeof(uint32_t));
  reach->counters = ty_allocate(resource_ids, sizeof(uint32_t));
  reach->keywords = ty_allocate(keyword_ids, sizeof(uint32_t));
  return reach->has_template && reach->has_resource && reach->has_keyword && reach->templates &&
         reach->counters && reach->keywords;
}

bool ty_find_reach(TycheSetup *setup) {
  const TycheContent *content = setup->content;
  Reach *reach = &setup->reach;
  if (!allocate_reach(reach, &content->definitions)) return false;
  const Visitor visitor = {reach_from_effect, reach_from_quantity, setup};
  reach_from_start(setup, &visitor);
  for (uint32_t templates = 0, counters = 0, keywords = 0;;) {
    if (templates < reach->template_count) {
      reach_from_template(reach, &visitor, &content->templates[reach->templates[templates++]]);
    } else if (counters < reach->counter_count) {
      const TycheCounter *counter = &ty_counter(content, reach->counters[counters++])->printed;
      ty_visit_powers(&visitor, TY_POWERS_OF(counter));
    } else if (keywords < reach->keyword_count) {
      const TycheKeyword *keyword = ty_keyword_definition(content, reach->keywords[keywords++]);
      ty_visit_powers(&visitor, TY_POWERS_OF(keyword));
    } else {
      return true;
    }
  }
}

void ty_free_reach(Reach *reach) {
  free(reach->has_template);
  free(reach->has_resource);
  free(reach->has_keyword);
  free(reach->templates);
  free(reach->counters);
  free(reach->keywords);
}
