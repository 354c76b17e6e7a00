#include "effective.h"

#include <string.h>

#include "quantities.h"

// Walks the card modifiers that apply to one card: the run's, then each active counter's.
typedef struct {
  const TycheRun *run;
  uint32_t place, next_counter;
  const Modifier *next, *end;
} Modifiers;

static inline Modifiers modifiers_of(const TycheRun *run, uint32_t place) {
  const Modifier *first = run->setup->card_modifiers;
  return (Modifiers){run, place, 0, first,
                     first + run->setup->modifiers.player_card_modifiers.count};
}

static inline bool applies(const TycheRun *run, uint32_t place, const TycheCardModifier *modifier) {
  TycheCard card = run->state.hand[place].card;
  if (modifier->template_id && modifier->template_id != card.template_id) return false;
  if (modifier->keyword && !ty_marked_keyword(run, place, modifier->keyword)) return false;
  return !modifier->condition ||
         ty_test(run, &(Scope){.self = card, .unmodified = true}, modifier->condition);
}

static inline const Modifier *next_modifier(Modifiers *walk) {
  const TycheRun *run = walk->run;
  for (;;) {
    while (walk->next < walk->end) {
      const Modifier *modifier = walk->next++;
      if (applies(run, walk->place, &modifier->printed)) return modifier;
    }
    if (walk->next_counter == run->state.counter_count) return NULL;
    TycheEntry entry = run->state.counters[walk->next_counter++];
    if (!entry.value) continue;
    const Counter *counter = ty_counter(run->setup->content, entry.id);
    walk->next = counter->modifiers;
    walk->end = walk->next + counter->printed.card_modifiers.count;
  }
}

static inline bool add_part(Terms *terms, uint32_t *part_count, const TycheEffects *part) {
  if (!part->count) return false;
  terms->too_long = ++*part_count > TYCHE_MAX_PARTS;
  if (terms->too_long) terms->demands.needs |= NEED_SEARCH;
  return !terms->too_long;
}

static inline void fold_effect(Terms *terms, uint32_t *part_count, Wording *wording,
                               const Modifier *modifier) {
  const TycheCardModifier *printed = &modifier->printed;
  if (printed->has_replace) {
    terms->demands =
        ty_join_demands(modifier->replace, (Demands){terms->demands.needs & NEED_CHECK, 0});
    terms->too_long = false;
    *part_count = 1;
    if (wording) ty_reword(wording, &printed->replace);
  }
  if (add_part(terms, part_count, &printed->prepend)) {
    terms->demands = ty_join_demands(modifier->prepend, terms->demands);
    if (wording) *--wording->first = &printed->prepend;
  }
  if (add_part(terms, part_count, &printed->append)) {
    terms->demands = ty_join_demands(terms->demands, modifier->append);
    if (wording) *wording->end++ = &printed->append;
  }
}

void ty_fold_modifiers(const TycheRun *run, uint32_t place, Terms *terms, Wording *wording) {
  uint32_t part_count = 1;
  Modifiers walk = modifiers_of(run, place);
  for (const Modifier *modifier; (modifier = next_modifier(&walk));) {
    const TycheCardModifier *printed = &modifier->printed;
    int64_t cost = printed->has_energy_cost ? printed->energy_cost : terms->energy_cost;
    terms->energy_cost = ty_saturate(cost + printed->add_energy_cost);
    if (printed->has_exhaust) terms->exhaust = printed->exhaust;
    if (wording && printed->name) wording->name = printed->name;
    if (modifier->changes_effect) fold_effect(terms, &part_count, wording, modifier);
  }
}

int64_t ty_added_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  int64_t added = 0;
  Modifiers walk = modifiers_of(run, place);
  for (const Modifier *modifier; (modifier = next_modifier(&walk));) {
    added += ty_entry_value(modifier->printed.add_keywords, keyword);
  }
  return added;
}

uint64_t ty_with_keyword(const TycheRun *run, uint64_t places, uint32_t keyword) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (!ty_keyword(run, place, keyword)) places &= ~ty_bit(place);
  }
  return places;
}

uint64_t ty_concealed_by_marks(const TycheRun *run) {
  uint64_t concealed = 0;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    int32_t depth = ty_marked_keyword(run, place, TYCHE_CONCEALED);
    concealed |= (uint64_t)(depth > run->state.resources[TYCHE_LIGHT]) << place;
  }
  return concealed;
}

int32_t ty_hazard_cost(const TycheRun *run, uint32_t place) {
  const TycheState *state = &run->state;
  int64_t cost = ty_template_at(run, place)->cost;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    const TycheApplied *mark = &state->applied[i];
    if (mark->card != state->hand[place].card.id) continue;
    cost += ty_keyword_cost(run->setup->content, mark->keyword, mark->value);
  }
  return ty_saturate(cost);
}

int32_t ty_cost(const TycheRun *run, uint32_t place) {
  if (place >= IN_DISCARD) return run->templates[ty_card_at(run, place).template_id].printed.cost;
  if (run->summary.hazards & ty_bit(place)) return ty_hazard_cost(run, place);
  return ty_effective(run, place, NULL).energy_cost;
}

static void list_keyword(TycheEffective *out, uint32_t keyword, int32_t value) {
  if (!value) return;
  uint32_t i = 0;
  while (i < out->keyword_count && out->keywords[i].id != keyword) i++;
  if (i == out->keyword_count) out->keywords[out->keyword_count++] = (TycheEntry){keyword, 0};
  out->keywords[i].value = ty_saturate((int64_t)out->keywords[i].value + value);
}

static void list_keywords(TycheEffective *out, TycheEntries keywords) {
  for (uint32_t i = 0; i < keywords.count; i++) {
    list_keyword(out, keywords.items[i].id, keywords.items[i].value);
  }
}

static void describe_card(const TycheRun *run, uint32_t place, TycheEffective *out) {
  Wording card;
  Terms terms = ty_effective(run, place, &card);
  out->name = card.name;
  out->cost = terms.energy_cost;
  out->exhaust = terms.exhaust;
  while (card.first < card.end) out->parts[out->part_count++] = *card.first++;
  Modifiers walk = modifiers_of(run, place);
  for (const Modifier *modifier; (modifier = next_modifier(&walk));) {
    list_keywords(out, modifier->printed.add_keywords);
  }
}

bool tyche_effective(const TycheRun *run, uint32_t place, TycheEffective *effective) {
  const TycheState *state = &run->state;
  if (place >= state->hand_count) return false;
  const TycheTemplate *printed = &ty_template_at(run, place)->printed;
  memset(effective, 0, offsetof(TycheEffective, parts));
  list_keywords(effective, printed->keywords);
  for (uint32_t i = 0; i < state->applied_count; i++) {
    const TycheApplied *mark = &state->applied[i];
    if (mark->card == state->hand[place].card.id)
      list_keyword(effective, mark->keyword, mark->value);
  }
  if (printed->hazard) {
    effective->name = printed->name;
    effective->cost = ty_hazard_cost(run, place);
    effective->concealed = !(ty_visible_hazards(run) & ty_bit(place));
  } else {
    describe_card(run, place, effective);
  }
  return true;
}
