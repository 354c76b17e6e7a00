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

static bool has_room(Effective *card) {
  if (card->end - card->first == TYCHE_MAX_PARTS) card->too_long = true;
  return !card->too_long;
}

static void fold_effect(Effective *card, const Modifier *modifier) {
  const TycheCardModifier *printed = &modifier->printed;
  if (printed->has_replace) {
    card->first = TYCHE_MAX_PARTS;
    card->end = TYCHE_MAX_PARTS + 1;
    card->parts[card->first] = &printed->replace;
    card->demands = modifier->replace;
    card->too_long = false;
  }
  if (printed->prepend.count && has_room(card)) {
    card->parts[--card->first] = &printed->prepend;
    card->demands = ty_join_demands(modifier->prepend, card->demands);
  }
  if (printed->append.count && has_room(card)) {
    card->parts[card->end++] = &printed->append;
    card->demands = ty_join_demands(card->demands, modifier->append);
  }
}

void ty_fold_modifiers(const TycheRun *run, uint32_t place, Effective *card) {
  Modifiers walk = modifiers_of(run, place);
  for (const Modifier *modifier; (modifier = next_modifier(&walk));) {
    const TycheCardModifier *printed = &modifier->printed;
    int64_t cost = printed->has_energy_cost ? printed->energy_cost : card->energy_cost;
    card->energy_cost = ty_saturate(cost + printed->add_energy_cost);
    if (printed->has_exhaust) card->exhaust = printed->exhaust;
    if (printed->name) card->name = printed->name;
    fold_effect(card, modifier);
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
  Effective card;
  ty_effective(run, place, &card);
  return card.energy_cost;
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
  Effective card;
  ty_effective(run, place, &card);
  out->name = card.name;
  out->cost = card.energy_cost;
  out->exhaust = card.exhaust;
  for (uint32_t i = card.first; i < card.end; i++) out->parts[out->part_count++] = card.parts[i];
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
