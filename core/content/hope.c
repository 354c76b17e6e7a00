#include "content/hope.h"

typedef struct {
  const TycheContent *content;
  bool found;
} Search;

static bool gives_hope(const TycheContent *content, const TycheEffect *effect) {
  if (effect->from == TYCHE_IN_EXHAUSTED) return true;
  switch (effect->kind) {
  case TYCHE_FX_ADD_CARD:
  case TYCHE_FX_OFFER_BOON:
  case TYCHE_FX_OFFER:
  case TYCHE_FX_TRANSFORM:
  case TYCHE_FX_UPGRADE:
  case TYCHE_FX_SURVIVE:
  case TYCHE_FX_SCRIPT: return true;
  case TYCHE_FX_GAIN: return effect->resource >= TYCHE_FIRST_COUNTER;
  case TYCHE_FX_LOSE:
    return effect->resource >= TYCHE_FIRST_COUNTER &&
           ty_counter(content, effect->resource)->printed.min < 0;
  case TYCHE_FX_APPLY_KEYWORD: return content->keywords[effect->keyword].hopeful;
  // These work only with what the run has, and whatever hope that gives is already counted.
  case TYCHE_FX_DEAL_PROGRESS:
  case TYCHE_FX_DEAL_PROGRESS_ALL:
  case TYCHE_FX_DAMAGE:
  case TYCHE_FX_HEAL:
  case TYCHE_FX_DRAW:
  case TYCHE_FX_FORCE_DESTROY:
  case TYCHE_FX_DESTROY_SELF:
  case TYCHE_FX_EXILE:
  case TYCHE_FX_WHEN:
  case TYCHE_FX_CHOOSE:
  case TYCHE_FX_DISCARD:
  case TYCHE_FX_DESTROY:
  case TYCHE_FX_REPEL:
  case TYCHE_FX_RECALL:
  case TYCHE_FX_FREEZE:
  case TYCHE_FX_THAW:
  case TYCHE_FX_REMOVE_KEYWORD:
  case TYCHE_FX_LOOP:
  case TYCHE_FX_RANDOM:
  case TYCHE_FX_OPTION:
  case TYCHE_FX_CANCEL:
  case TYCHE_FX_END_TURN:
  case TYCHE_FX_MOVE:
  case TYCHE_FX_COPY:
  case TYCHE_FX_PLAY:
  case TYCHE_FX_EACH:
  case TYCHE_EFFECT_KINDS: break;
  }
  return false;
}

static void look_at(void *data, const TycheEffect *effect) {
  Search *search = data;
  search->found |= gives_hope(search->content, effect);
}

bool ty_powers_give_hope(const TycheContent *content, PrintedPowers powers) {
  Search search = {content, false};
  ty_visit_powers(&(Visitor){look_at, NULL, &search}, powers);
  return search.found;
}

// A keyword's powers may apply another, so this goes round until nothing changes.
static void find_in_keywords(TycheContent *content) {
  Keyword *end = content->keywords + TYCHE_FIRST_KEYWORD + content->definitions.keywords.count;
  for (bool changed = true; changed;) {
    changed = false;
    for (Keyword *keyword = content->keywords; keyword < end; keyword++) {
      if (keyword->hopeful) continue;
      keyword->hopeful = ty_powers_give_hope(content, TY_POWERS_OF(&keyword->printed));
      changed |= keyword->hopeful;
    }
  }
}

void ty_find_hope(TycheContent *content) {
  find_in_keywords(content);
  for (uint32_t id = 1; id <= content->definitions.templates.count; id++) {
    Template *template = &content->templates[id];
    Search search = {content, false};
    ty_visit_template(&(Visitor){look_at, NULL, &search}, &template->printed);
    for (uint32_t i = 0; i < template->powered_count; i++) {
      search.found |= content->keywords[template->powered[i]].hopeful;
    }
    template->hopeful = search.found;
  }
  for (uint32_t i = 0; i < content->definitions.counters.count; i++) {
    Counter *counter = &content->counters[i];
    counter->hopeful = ty_powers_give_hope(content, TY_POWERS_OF(&counter->printed));
  }
}
