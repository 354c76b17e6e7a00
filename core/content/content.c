#include "content/content.h"

#include "base/memory.h"
#include "content/hope.h"
#include "content/validate.h"

static bool compile_keywords(TycheContent *content) {
  uint32_t end = content->definitions.keywords.count + TYCHE_FIRST_KEYWORD;
  content->keywords = ty_allocate(end, sizeof(Keyword));
  if (!content->keywords) return false;
  content->keywords[TYCHE_CONCEALED].printed.id = "concealed";
  for (uint32_t id = TYCHE_FIRST_KEYWORD; id < end; id++) {
    Keyword *keyword = &content->keywords[id];
    keyword->printed = content->definitions.keywords.items[id - TYCHE_FIRST_KEYWORD];
    uint64_t snag = ty_keyword_snag(id);
    if (keyword->printed.energy_cost)
      keyword->powers.bearing.modified = (Modified){snag, snag, 0, 0};
    PrintedPowers printed = TY_POWERS_OF(&keyword->printed);
    if (!ty_compile_powers(&keyword->powers, &printed, 1, snag)) return false;
    ty_join_bearing(&content->of_keywords, &keyword->powers.bearing);
  }
  return true;
}

static Terms printed_terms(const Template *template) {
  const TycheTemplate *printed = &template->printed;
  if (printed->hazard) return (Terms){.demands.needs = printed->discardable ? 0 : NEED_CHECK};
  Terms terms = {ty_saturate(template->cost), ty_demands(printed->effect),
                 .exhaust = printed->exhaust, .retain = printed->retain};
  if (printed->item) terms.demands = ty_item_demands(terms.demands);
  if (printed->playable) terms.demands.needs |= NEED_CHECK;
  return terms;
}

static uint64_t snags_of(const Template *template, uint32_t id) {
  const TycheTemplate *printed = &template->printed;
  unsigned needs = template->terms.demands.needs;
  if (printed->hazard) return printed->discardable ? 0 : SNAG_ALWAYS;
  uint64_t snags =
      (needs & SNAG_NEEDS) | ty_cost_snag(template->terms.energy_cost) | ty_template_snag(id);
  if (needs & (NEED_SEARCH | NEED_CHECK)) snags |= SNAG_DOUBT;
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    snags |= ty_keyword_snag(printed->keywords.items[i].id);
  }
  return snags;
}

static void list_powered(Template *template, uint32_t keyword, const Powers *powers) {
  uint32_t at = 0;
  while (at < template->powered_count && template->powered[at] < keyword) at++;
  if (at < template->powered_count && template->powered[at] == keyword) return;
  for (uint32_t i = template->powered_count++; i > at; i--) {
    template->powered[i] = template->powered[i - 1];
  }
  template->powered[at] = keyword;
  template->modifier_count += powers->modifier_count;
  ty_join_bearing(&template->bearing, &powers->bearing);
}

static bool compile_held_powers(Template *template, const TycheContent *content, uint32_t id) {
  PrintedPowers printed = TY_POWERS_OF(&template->printed);
  if (!ty_compile_powers(&template->powers, &printed, 1, ty_template_snag(id))) return false;
  template->bearing = template->powers.bearing;
  template->modifier_count = template->powers.modifier_count;
  TycheEntries keywords = template->printed.keywords;
  for (uint32_t i = 0; i < keywords.count; i++) {
    const Powers *powers = &content->keywords[keywords.items[i].id].powers;
    if (!keywords.items[i].value || !powers->bearing.moments) continue;
    if (!template->powered) template->powered = ty_allocate(keywords.count, sizeof(uint32_t));
    if (!template->powered) return false;
    list_powered(template, keywords.items[i].id, powers);
  }
  return true;
}

static bool compile_template(const TycheContent *content, uint32_t id) {
  const TycheTemplate *printed = &content->definitions.templates.items[id - 1];
  Template *template = &content->templates[id];
  *template = (Template){
      .printed = *printed,
      .cost = printed->cost,
      .concealed = ty_entry_value(printed->keywords, TYCHE_CONCEALED),
      .notable = printed->on_draw.count || printed->item,
      .acts_at_end = printed->on_end_of_turn.count || printed->hazard,
  };
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    TycheEntry keyword = printed->keywords.items[i];
    template->keyword_mask |= ty_keyword_bit(keyword.id);
    template->cost += ty_keyword_cost(content, keyword.id, keyword.value, printed->hazard);
  }
  template->terms = printed_terms(template);
  template->snags = snags_of(template, id);
  return compile_held_powers(template, content, id);
}

static bool compile_templates(TycheContent *content) {
  uint32_t count = content->definitions.templates.count;
  content->templates = ty_allocate(count + 2, sizeof(Template));
  if (!content->templates) return false;
  for (uint32_t id = 1; id <= count; id++) {
    if (!compile_template(content, id)) return false;
  }
  // The unknowns are as harmless as can be, so that a preview never foretells a loss from them.
  content->templates[UNKNOWN_CARD] =
      (Template){.snags = ty_template_snag(UNKNOWN_CARD), .hopeful = true, .printed = {.id = "?"}};
  content->templates[ty_unknown_hazard(content)] = (Template){
      .cost = INT32_MAX,
      .acts_at_end = true,
      .printed = {.id = "?", .hazard = true, .discardable = true, .exilable = true},
  };
  return true;
}

static bool compile_counter(Counter *counter, const TycheCounter *printed) {
  counter->printed = *printed;
  counter->max = printed->has_max ? printed->max : INT32_MAX;
  PrintedPowers powers = TY_POWERS_OF(printed);
  if (!ty_compile_powers(&counter->powers, &powers, 1, 0)) return false;
  counter->acts_from_start =
      printed->start && (printed->absorbs_damage || counter->powers.bearing.moments);
  return true;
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

TycheContent *tyche_content_new(const TycheDefinitions *definitions, TycheError *error) {
  if (!ty_validate_definitions(definitions, error)) return NULL;
  TycheContent *content = ty_allocate(1, sizeof(TycheContent));
  if (content) {
    content->definitions = *definitions;
    content->pools = ty_compile_pools(definitions);
    if (content->pools && compile_keywords(content) && compile_templates(content) &&
        compile_counters(content)) {
      ty_find_hope(content);
      return content;
    }
  }
  tyche_content_free(content);
  *error = (TycheError){"not enough memory"};
  return NULL;
}

void tyche_content_free(TycheContent *content) {
  if (!content) return;
  const TycheDefinitions *definitions = &content->definitions;
  for (uint32_t i = 0; content->templates && i < definitions->templates.count; i++) {
    ty_free_powers(&content->templates[i + 1].powers);
    free(content->templates[i + 1].powered);
  }
  for (uint32_t i = 0; content->keywords && i < definitions->keywords.count; i++) {
    ty_free_powers(&content->keywords[i + TYCHE_FIRST_KEYWORD].powers);
  }
  for (uint32_t i = 0; content->counters && i < definitions->counters.count; i++) {
    ty_free_powers(&content->counters[i].powers);
  }
  ty_free_pools(content->pools, definitions->pools.count);
  free(content->templates);
  free(content->keywords);
  free(content->counters);
  free(content->starting_counters);
  free(content);
}
