#include "content/content.h"

#include "base/allocate.h"
#include "content/hope.h"

static bool compile_keyword(Keyword *keyword, uint32_t id) {
  const TycheKeyword *printed = &keyword->printed;
  uint64_t blocker = ty_keyword_blocker(id);
  keyword->powers = ty_index_powers(&printed->powers, blocker);
  if (!keyword->powers) return false;
  keyword->summary = keyword->powers->summary;
  if (printed->energy_cost) {
    ty_join_modified(&keyword->summary.modified, &(Modified){.any = blocker, .hindered = blocker});
  }
  if (printed->cost) keyword->summary.moments |= ty_bit(AT_COST);
  if (printed->absorbs_damage) keyword->summary.moments |= ty_bit(AT_ABSORBING);
  if (id == TYCHE_CONCEALED) keyword->summary.moments |= ty_bit(AT_CONCEALING);
  if (printed->reset) keyword->summary.moments |= ty_bit(AT_RESET);
  keyword->wears_off = !printed->persistent && !printed->lasting && !printed->reset;
  if (keyword->wears_off) keyword->summary.moments |= ty_bit(AT_WEARING);
  uint64_t of_fields = keyword->summary.moments & ~keyword->powers->summary.moments;
  for (uint32_t role = 0; role < ROLES; role++) {
    keyword->by_role[role] = keyword->powers->by_role[role] | of_fields;
    for (uint32_t part = 0; part <= role; part++)
      keyword->by_roles[role] |= keyword->by_role[part & role];
  }
  return true;
}

static bool compile_keywords(TycheContent *content) {
  uint32_t end = content->definitions.keywords.count + TYCHE_FIRST_KEYWORD;
  content->keywords = ty_allocate(end, sizeof(Keyword));
  if (!content->keywords) return false;
  content->keywords[TYCHE_CONCEALED].printed.id = "concealed";
  for (uint32_t id = 0; id < end; id++) {
    Keyword *keyword = &content->keywords[id];
    if (id >= TYCHE_FIRST_KEYWORD) {
      keyword->printed = content->definitions.keywords.items[id - TYCHE_FIRST_KEYWORD];
    }
    if (!compile_keyword(keyword, id)) return false;
    content->keyword_moments |= keyword->summary.moments;
    content->resets_in_piles |= keyword->printed.reset && keyword->printed.lasting;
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

static uint64_t blockers_of(const Template *template, uint32_t id) {
  const TycheTemplate *printed = &template->printed;
  unsigned needs = template->terms.demands.needs;
  if (printed->hazard) return printed->discardable ? 0 : BLOCKER_ALWAYS;
  uint64_t blockers = (needs & BLOCKER_NEEDS) | ty_cost_blocker(template->terms.energy_cost) |
                      ty_template_blocker(id);
  const TycheCondition *playable = printed->playable;
  if (playable && playable->test == TYCHE_IF_ANY && !playable->count) {
    blockers |= BLOCKER_ALWAYS;
  } else if (needs & (NEED_SEARCH | NEED_CHECK)) {
    blockers |= BLOCKER_DOUBT;
  }
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    blockers |= ty_keyword_blocker(printed->keywords.items[i].id);
  }
  return blockers;
}

static void hold(Template *template, const PowerIndex *powers) {
  ty_join_summary(&template->summary, &powers->summary);
  for (uint32_t role = 0; role < ROLES; role++) template->by_role[role] |= powers->by_role[role];
  template->modifier_count += powers->modifier_count;
}

static void list_powered(Template *template, uint32_t keyword, const PowerIndex *powers) {
  uint32_t at = 0;
  while (at < template->powered_count && template->powered[at] < keyword) at++;
  if (at < template->powered_count && template->powered[at] == keyword) return;
  for (uint32_t i = template->powered_count++; i > at; i--) {
    template->powered[i] = template->powered[i - 1];
  }
  template->powered[at] = keyword;
  hold(template, powers);
}

static bool compile_held_powers(Template *template, const TycheContent *content, uint32_t id) {
  template->powers = ty_index_powers(&template->printed.powers, ty_template_blocker(id));
  if (!template->powers) return false;
  hold(template, template->powers);
  TycheEntries keywords = template->printed.keywords;
  for (uint32_t i = 0; i < keywords.count; i++) {
    const PowerIndex *powers = content->keywords[keywords.items[i].id].powers;
    if (!keywords.items[i].value || !powers || !powers->summary.moments) continue;
    if (!template->powered) template->powered = ty_allocate(keywords.count, sizeof(uint32_t));
    if (!template->powered) return false;
    list_powered(template, keywords.items[i].id, powers);
  }
  return true;
}

static uint64_t moments_of_fields(const Template *template) {
  const TycheTemplate *printed = &template->printed;
  uint64_t moments = template->concealed ? ty_bit(AT_CONCEALING) : 0;
  if (printed->hazard) return moments;
  if (printed->retain) moments |= ty_bit(AT_RETAINING);
  if (template->acts_at_end) moments |= ty_bit(AT_TURN_END);
  return template->notable ? moments | ty_bit(AT_DRAWING) : moments;
}

static bool compile_template(const TycheContent *content, uint32_t id,
                             const TycheTemplate *printed) {
  Template *template = &content->templates[id];
  *template = (Template){
      .printed = *printed,
      .sort = ty_sort_of(printed),
      .cost = printed->foe ? 0 : printed->cost,
      .concealed = ty_entry_value(printed->keywords, TYCHE_CONCEALED),
      .acts_at_end = printed->on_end_of_turn.count || printed->hazard,
  };
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    TycheEntry keyword = printed->keywords.items[i];
    template->keyword_mask |= ty_keyword_bit(keyword.id);
    template->cost = ty_add(template->cost,
                            ty_keyword_cost(content, keyword.id, keyword.value, printed->hazard));
  }
  template->terms = printed_terms(template);
  template->blockers = blockers_of(template, id);
  template->notable = printed->on_draw.count || printed->item || printed->foe;
  template->summary.moments = moments_of_fields(template);
  return compile_held_powers(template, content, id);
}

static bool compile_templates(TycheContent *content) {
  // The unknowns are as harmless as can be, so that a preview never foretells a loss from them.
  static const TycheTemplate unknown_card = {.id = "?"};
  static const TycheTemplate unknown_hazard = {
      .id = "?", .hazard = true, .discardable = true, .exilable = true, .cost = TYCHE_MAX_NUMBER};
  static const TycheTemplate plain_hero = {.id = "hero", .name = "Hero", .hero = true};
  content->templates = ty_allocate(ty_unknown_hazard(content) + 1, sizeof(Template));
  bool done = content->templates && compile_template(content, UNKNOWN_CARD, &unknown_card) &&
              compile_template(content, ty_unknown_hazard(content), &unknown_hazard) &&
              compile_template(content, ty_plain_hero(content), &plain_hero);
  for (uint32_t i = 0; done && i < content->definitions.templates.count; i++) {
    done = compile_template(content, i + 1, &content->definitions.templates.items[i]);
  }
  return done;
}

static bool compile_counters(TycheContent *content) {
  content->counters = ty_allocate(content->definitions.counters.count, sizeof(Counter));
  if (!content->counters) return false;
  for (uint32_t i = 0; i < content->definitions.counters.count; i++) {
    const TycheCounter *printed = &content->definitions.counters.items[i];
    const PowerIndex *powers = ty_index_powers(&printed->powers, 0);
    if (!powers) return false;
    content->counters[i] = (Counter){
        .max = printed->has_max ? printed->max : TYCHE_MAX_NUMBER,
        .acts_from_start = printed->start && (printed->absorbs_damage || powers->summary.moments),
        .powers = powers,
        .printed = *printed,
    };
  }
  return true;
}

// FNV-1a.
static uint32_t hash_name(const char *name) {
  uint32_t hash = 0x811c9dc5U;
  for (; *name; name++) hash = (hash ^ (unsigned char)*name) * 0x01000193U;
  return hash;
}

// Most fights end so, and test it after every action.
static bool says_no_foes(const TycheCondition *condition) {
  return condition && condition->test == TYCHE_IF_EQUAL &&
         condition->quantity.kind == TYCHE_PER_COUNT && condition->quantity.zone == TYCHE_IN_FOES &&
         !condition->quantity.subject && !condition->value.number && !condition->value.formula;
}

static bool compile_scenes(TycheContent *content) {
  // Its turn is in rules/turn.c. All else about it is a scene's defaults.
  static const TycheScene built_in = {.id = "", .has_turns = true};
  content->scenes = ty_allocate(content->definitions.scenes.count + 1, sizeof(Scene));
  if (!content->scenes) return false;
  for (uint32_t id = 0; id <= content->definitions.scenes.count; id++) {
    const TycheScene *printed = id ? &content->definitions.scenes.items[id - 1] : &built_in;
    content->scenes[id] = (Scene){
        .powers = ty_index_powers(&printed->powers, 0),
        .ends_without_foes = says_no_foes(printed->ends_when),
        .name_hash = hash_name(printed->id),
        .waits = printed->has_turns || printed->commands.count || printed->map.floors.count,
        .is_plain = printed->has_turns && !printed->commands.count && !printed->can_end_turn &&
                    !printed->can_play,
        .printed = *printed,
    };
    if (!content->scenes[id].powers) return false;
  }
  return true;
}

static void compile_zones(TycheContent *content) {
  content->zone_count = TYCHE_FIRST_MOD_ZONE + content->definitions.zones.count;
  for (TycheZone id = 0; id < content->zone_count; id++) {
    TycheZoneDefinition *zone = &content->zones[id];
    if (id < TYCHE_FIRST_MOD_ZONE) {
      *zone = ty_built_in_zones[id];
    } else {
      *zone = content->definitions.zones.items[id - TYCHE_FIRST_MOD_ZONE];
      zone->holds = HOLDS_ALL;
    }
    if (!zone->size) zone->size = TYCHE_MAX_HAND;
  }
}

TycheContent *ty_content_new(const TycheDefinitions *definitions) {
  TycheContent *content = ty_allocate(1, sizeof(TycheContent));
  if (!content) return NULL;
  content->definitions = *definitions;
  content->pools = ty_compile_pools(definitions);
  compile_zones(content);
  if (content->pools && compile_keywords(content) && compile_templates(content) &&
      compile_counters(content) && compile_scenes(content)) {
    ty_find_hope(content);
    return content;
  }
  ty_content_free(content);
  return NULL;
}

void ty_content_free(TycheContent *content) {
  if (!content) return;
  const TycheDefinitions *definitions = &content->definitions;
  for (uint32_t id = 0; content->templates && id <= ty_unknown_hazard(content); id++) {
    ty_free_index(content->templates[id].powers);
    free(content->templates[id].powered);
  }
  for (uint32_t i = 0; content->keywords && i < definitions->keywords.count; i++) {
    ty_free_index(content->keywords[i + TYCHE_FIRST_KEYWORD].powers);
  }
  for (uint32_t i = 0; content->counters && i < definitions->counters.count; i++) {
    ty_free_index(content->counters[i].powers);
  }
  for (uint32_t id = 0; content->scenes && id <= definitions->scenes.count; id++) {
    ty_free_index(content->scenes[id].powers);
  }
  ty_free_pools(content->pools, definitions->pools.count);
  free(content->templates);
  free(content->keywords);
  free(content->counters);
  free(content->scenes);
  free(content);
}
