#include "content/hope.h"

// The other kinds work only with what the run has, and whatever hope that gives is already counted.
static bool gives_hope(const void *data, const TycheEffect *effect) {
  const TycheContent *content = data;
  if (effect->select.from == TYCHE_IN_EXHAUSTED) return true;
  switch (effect->kind) {
  case TYCHE_FX_ADD_CARD:
  case TYCHE_FX_OFFER_BOON:
  case TYCHE_FX_OFFER:
  case TYCHE_FX_TRANSFORM:
  case TYCHE_FX_UPGRADE:
  case TYCHE_FX_SURVIVE:
  case TYCHE_FX_SCRIPT: return true;
  case TYCHE_FX_GAIN:
  case TYCHE_FX_SET: return effect->change.resource >= TYCHE_FIRST_COUNTER;
  case TYCHE_FX_LOSE:
    return effect->change.resource >= TYCHE_FIRST_COUNTER &&
           ty_counter(content, effect->change.resource)->printed.min < 0;
  case TYCHE_FX_APPLY_KEYWORD: return content->keywords[effect->keyword.keyword].hopeful;
  default: return false;
  }
}

bool ty_powers_give_hope(const TycheContent *content, const TychePowers *powers) {
  return ty_any_effect_of_powers(powers, gives_hope, content);
}

// A keyword's powers may apply another, so this goes round until nothing changes.
static void find_in_keywords(TycheContent *content) {
  Keyword *end = content->keywords + TYCHE_FIRST_KEYWORD + content->definitions.keywords.count;
  for (bool changed = true; changed;) {
    changed = false;
    for (Keyword *keyword = content->keywords; keyword < end; keyword++) {
      if (keyword->hopeful) continue;
      keyword->hopeful = ty_powers_give_hope(content, &keyword->printed.powers);
      changed |= keyword->hopeful;
    }
  }
}

// A hazard is hope in itself.
static bool template_gives_hope(const TycheContent *content, const Template *template) {
  const TycheTemplate *printed = &template->printed;
  bool found = printed->hazard || ty_powers_give_hope(content, &printed->powers) ||
               ty_any_effect(printed->effect, gives_hope, content) ||
               ty_any_effect(printed->on_draw, gives_hope, content) ||
               ty_any_effect(printed->on_end_of_turn, gives_hope, content);
  for (uint32_t i = 0; i < template->powered_count; i++) {
    found |= content->keywords[template->powered[i]].hopeful;
  }
  return found;
}

void ty_find_hope(TycheContent *content) {
  find_in_keywords(content);
  for (uint32_t id = 0; id <= ty_unknown_hazard(content); id++) {
    Template *template = &content->templates[id];
    template->hopeful = id == UNKNOWN_CARD || template_gives_hope(content, template);
  }
  for (uint32_t i = 0; i < content->definitions.counters.count; i++) {
    Counter *counter = &content->counters[i];
    counter->hopeful = ty_powers_give_hope(content, &counter->printed.powers);
  }
}
