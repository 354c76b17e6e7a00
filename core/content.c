#include "content.h"

#include <stdlib.h>

#include "validate.h"

void *ty_allocate(size_t count, size_t size) {
  return calloc(count ? count : 1, size);
}

static Terms printed_terms(const TycheTemplate *printed) {
  if (printed->hazard) return (Terms){.demands.needs = printed->discardable ? 0 : NEED_CHECK};
  Terms terms = {printed->cost, ty_demands(printed->effect), .exhaust = printed->exhaust};
  if (printed->playable) terms.demands.needs |= NEED_CHECK;
  return terms;
}

static uint64_t snags_of(const Template *template, uint32_t id) {
  const TycheTemplate *printed = &template->printed;
  unsigned needs = template->terms.demands.needs;
  if (printed->hazard) return printed->discardable ? 0 : SNAG_ALWAYS;
  uint64_t snags = (needs & SNAG_NEEDS) | ty_cost_snag(printed->cost) | ty_template_snag(id);
  if (needs & (NEED_SEARCH | NEED_CHECK)) snags |= SNAG_DOUBT;
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    snags |= ty_keyword_snag(printed->keywords.items[i].id);
  }
  return snags;
}

static Template compile_template(const TycheContent *content, uint32_t id) {
  const TycheTemplate *printed = &content->definitions.templates.items[id - 1];
  Template template = {
      .printed = *printed,
      .terms = printed_terms(printed),
      .cost = printed->cost,
      .concealed = ty_entry_value(printed->keywords, TYCHE_CONCEALED),
  };
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    TycheEntry keyword = printed->keywords.items[i];
    template.keyword_mask |= ty_keyword_bit(keyword.id);
    if (printed->hazard) template.cost += ty_keyword_cost(content, keyword.id, keyword.value);
  }
  template.snags = snags_of(&template, id);
  ty_visit_template(printed, ty_find_hope, &template.hopeful);
  return template;
}

static bool compile_templates(TycheContent *content) {
  uint32_t count = content->definitions.templates.count;
  content->templates = ty_allocate(count + 2, sizeof(Template));
  if (!content->templates) return false;
  for (uint32_t id = 1; id <= count; id++) content->templates[id] = compile_template(content, id);
  // The unknowns are as harmless as can be, so that a preview never foretells a loss from them.
  content->templates[UNKNOWN_CARD] =
      (Template){.snags = ty_template_snag(UNKNOWN_CARD), .hopeful = true, .printed = {.id = "?"}};
  content->templates[ty_unknown_hazard(content)] = (Template){
      .cost = INT32_MAX,
      .printed = {.id = "?", .hazard = true, .discardable = true, .exilable = true},
  };
  return true;
}

static uint64_t modifier_snags(const TycheCardModifier *modifier) {
  if (modifier->template_id) return ty_template_snag(modifier->template_id);
  return modifier->keyword ? ty_keyword_snag(modifier->keyword) : SNAG_MODIFIERS;
}

static void note_modified(Modified *modified, const Modifier *modifier) {
  const TycheCardModifier *printed = &modifier->printed;
  Demands added = ty_join_demands(modifier->prepend, modifier->append);
  modified->any |= modifier_snags(printed);
  if (printed->energy_cost > 0 || printed->add_energy_cost > 0 || printed->has_replace ||
      added.needs || added.decisions) {
    modified->hindered |= modifier_snags(printed);
  } else if (printed->has_energy_cost || printed->add_energy_cost) {
    modified->discounted |= modifier_snags(printed);
  }
}

Modifier *ty_compile_modifiers(TycheCardModifiers modifiers, Modified *modified) {
  Modifier *compiled = ty_allocate(modifiers.count, sizeof(Modifier));
  for (uint32_t i = 0; compiled && i < modifiers.count; i++) {
    const TycheCardModifier *printed = &modifiers.items[i];
    compiled[i] = (Modifier){
        ty_demands(printed->prepend),
        ty_demands(printed->replace),
        ty_demands(printed->append),
        .changes_effect = printed->prepend.count || printed->has_replace || printed->append.count,
        .printed = *printed,
    };
    note_modified(modified, &compiled[i]);
  }
  return compiled;
}

static bool compile_counter(Counter *counter, const TycheCounter *printed) {
  counter->printed = *printed;
  counter->max = printed->has_max ? printed->max : INT32_MAX;
  for (uint32_t i = 0; i < printed->triggers.count; i++) {
    counter->event_mask |= 1U << printed->triggers.items[i].on;
  }
  counter->acts_from_start =
      printed->start > 0 &&
      (printed->absorbs_damage || counter->event_mask || printed->card_modifiers.count);
  ty_visit_triggers(printed->triggers, ty_find_hope, &counter->hopeful);
  ty_visit_modifiers(printed->card_modifiers, ty_find_hope, &counter->hopeful);
  counter->modifiers = ty_compile_modifiers(printed->card_modifiers, &counter->modified);
  return counter->modifiers != NULL;
}

static bool compile_counters(TycheContent *content) {
  uint32_t count = content->definitions.counters.count;
  content->counters = ty_allocate(count, sizeof(Counter));
  content->starting_counters = ty_allocate(count, sizeof(TycheEntry));
  if (!content->counters || !content->starting_counters) return false;
  for (uint32_t i = 0; i < count; i++) {
    Counter *counter = &content->counters[i];
    if (!compile_counter(counter, &content->definitions.counters.items[i])) return false;
    if (counter->acts_from_start) {
      content->starting_counters[content->starting_counter_count++] =
          (TycheEntry){i + TYCHE_FIRST_COUNTER, counter->printed.start};
    }
  }
  return true;
}

bool ty_compile_tiers(Tiers *tiers, const TycheContent *content, TycheIds ids,
                      bool (*wanted)(const TycheTemplate *), bool *seen) {
  tiers->templates = ty_allocate(ids.count, sizeof(uint32_t));
  if (!tiers->templates) return false;
  uint32_t count = 0;
  for (TycheRarity rarity = 0; rarity < TYCHE_RARITIES; rarity++) {
    for (uint32_t i = 0; i < ids.count; i++) {
      uint32_t id = ids.items[i];
      const TycheTemplate *template = &content->templates[id].printed;
      if (template->rarity != rarity || seen[id] || !wanted(template)) continue;
      seen[id] = true;
      tiers->templates[count++] = id;
    }
    tiers->start[rarity + 1] = count;
  }
  for (uint32_t i = 0; i < count; i++) seen[tiers->templates[i]] = false;
  return true;
}

static bool is_card(const TycheTemplate *template) {
  return !template->hazard;
}

static bool is_hazard(const TycheTemplate *template) {
  return template->hazard;
}

static bool compile_pools(TycheContent *content) {
  const TycheDefinitions *definitions = &content->definitions;
  content->pools = ty_allocate(definitions->pools.count, sizeof(Pool));
  bool *seen = ty_allocate(definitions->templates.count + 1, sizeof(bool));
  bool done = content->pools && seen;
  for (uint32_t i = 0; done && i < definitions->pools.count; i++) {
    TycheIds ids = definitions->pools.items[i].cards;
    done = ty_compile_tiers(&content->pools[i].cards, content, ids, is_card, seen) &&
           ty_compile_tiers(&content->pools[i].hazards, content, ids, is_hazard, seen);
  }
  free(seen);
  return done;
}

TycheContent *tyche_content_new(const TycheDefinitions *definitions, TycheError *error) {
  if (!ty_validate_definitions(definitions, error)) return NULL;
  TycheContent *content = ty_allocate(1, sizeof(TycheContent));
  if (content) {
    content->definitions = *definitions;
    if (compile_templates(content) && compile_counters(content) && compile_pools(content)) {
      return content;
    }
  }
  tyche_content_free(content);
  *error = (TycheError){"not enough memory"};
  return NULL;
}

void tyche_content_free(TycheContent *content) {
  if (!content) return;
  for (uint32_t i = 0; content->counters && i < content->definitions.counters.count; i++) {
    free(content->counters[i].modifiers);
  }
  for (uint32_t i = 0; content->pools && i < content->definitions.pools.count; i++) {
    free(content->pools[i].cards.templates);
    free(content->pools[i].hazards.templates);
  }
  free(content->templates);
  free(content->counters);
  free(content->starting_counters);
  free(content->pools);
  free(content);
}
