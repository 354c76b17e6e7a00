#include "queries/effective.h"

#include <string.h>

#include "queries/active.h"

static inline Walk walk_about(const TycheRun *run, uint32_t place, uint32_t moment) {
  return (Walk){run, moment, run->state.hand[place].card, 0, false};
}

static inline Scope modifier_scope(const Walk *walk, TycheCard holder) {
  Scope scope = ty_power_scope(walk, holder);
  scope.in_modifier = true;
  return scope;
}

static inline bool holds_for(const Walk *walk, TycheCard holder, const TycheCondition *condition) {
  if (!condition) return true;
  Scope scope = modifier_scope(walk, holder);
  return ty_test(walk->run, &scope, condition);
}

static inline bool applies(const Walk *walk, const Power *power, TycheCard holder) {
  TycheCard card = walk->about;
  if (power->template_id && power->template_id != card.template_id) return false;
  if (power->keyword && !ty_marked_keyword(walk->run, card, power->keyword)) return false;
  if ((power->modifier->among == TYCHE_AMONG_ITEMS) != ty_printed(walk->run, card)->item) {
    return false;
  }
  return holds_for(walk, holder, power->condition);
}

static inline int32_t added_cost(const Walk *walk, const Power *power, TycheCard holder) {
  if (!power->modifier->add_cost) return 0;
  Scope scope = modifier_scope(walk, holder);
  return ty_signed_amount(walk->run, &scope, power->modifier->add_cost);
}

static inline bool add_part(Terms *terms, uint32_t *part_count, const TycheEffects *part) {
  if (!part->count) return false;
  terms->too_long = ++*part_count > TYCHE_MAX_PARTS;
  if (terms->too_long) terms->demands.needs |= NEED_SEARCH;
  return !terms->too_long;
}

static inline void fold_effect(Terms *terms, uint32_t *part_count, Wording *wording,
                               const Power *modifier) {
  const TycheCardModifier *printed = modifier->modifier;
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

typedef struct {
  Walk walk;
  Terms *terms;
  Wording *wording;
  int64_t cost;
  uint32_t part_count;
} Fold;

TY_INLINE bool fold_modifier(Walk *walk, const Power *power, TycheCard holder) {
  if (!applies(walk, power, holder)) return true;
  Fold *fold = (Fold *)walk;
  Terms *terms = fold->terms;
  const TycheCardModifier *printed = power->modifier;
  if (printed->has_energy_cost) fold->cost = printed->energy_cost;
  fold->cost += (int64_t)printed->add_energy_cost + added_cost(walk, power, holder);
  if (printed->has_exhaust) terms->exhaust = printed->exhaust;
  if (printed->has_retain) terms->retain = printed->retain;
  if (printed->add_keywords.count) terms->adds_keywords = true;
  if (!holds_for(walk, holder, printed->playable)) terms->barred = true;
  if (fold->wording && printed->name) fold->wording->name = printed->name;
  if (power->changes_effect) fold_effect(terms, &fold->part_count, fold->wording, power);
  return true;
}

void ty_fold_modifiers(const TycheRun *run, uint32_t place, Terms *terms, Wording *wording) {
  const Template *template = ty_template_at(run, place);
  Fold fold = {walk_about(run, place, AT_CARD), terms, wording, template->cost, 1};
  fold.cost += ty_applied_cost(run, fold.walk.about.id, false);
  ty_walk_powers(&fold.walk, fold_modifier);
  terms->energy_cost = ty_saturate(fold.cost);
  if (template->printed.item) terms->demands = ty_item_demands(terms->demands);
}

typedef struct {
  Walk walk;
  void (*add)(void *data, TycheEntries keywords);
  void *data;
} Additions;

static bool pass_addition(Walk *walk, const Power *power, TycheCard holder) {
  Additions *additions = (Additions *)walk;
  TycheEntries keywords = power->modifier->add_keywords;
  if (keywords.count && applies(walk, power, holder)) additions->add(additions->data, keywords);
  return true;
}

void ty_each_addition(const TycheRun *run, uint32_t place,
                      void (*add)(void *data, TycheEntries keywords), void *data) {
  Additions additions = {walk_about(run, place, AT_CARD), add, data};
  ty_walk_powers(&additions.walk, pass_addition);
}

typedef struct {
  Walk walk;
  uint32_t keyword;
  int64_t total;
} Sum;

static inline bool sum_keyword(Walk *walk, const Power *power, TycheCard holder) {
  Sum *sum = (Sum *)walk;
  int32_t added = ty_entry_value(power->modifier->add_keywords, sum->keyword);
  if (added && applies(walk, power, holder)) sum->total += added;
  return true;
}

int64_t ty_added_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  Sum sum = {walk_about(run, place, AT_CARD), keyword, 0};
  ty_walk_powers(&sum.walk, sum_keyword);
  return sum.total;
}

static bool sum_cost(Walk *walk, const Power *power, TycheCard holder) {
  if (applies(walk, power, holder)) ((Sum *)walk)->total += added_cost(walk, power, holder);
  return true;
}

int64_t ty_added_hazard_cost(const TycheRun *run, uint32_t place) {
  Sum sum = {walk_about(run, place, AT_HAZARD), 0, 0};
  ty_walk_powers(&sum.walk, sum_cost);
  return sum.total;
}

// What the lasting keywords of a card that has just left the game add to its cost.
static int64_t departed_cost(const TycheRun *run, uint32_t card, bool hazard) {
  const TycheContent *content = run->setup->content;
  int64_t cost = 0;
  for (const Departed *kept = run->departed; kept < run->departed + run->departed_count; kept++) {
    TycheApplied mark = kept->mark;
    if (mark.card == card && !kept->added &&
        ty_keyword_definition(content, mark.keyword)->lasting) {
      cost += ty_keyword_cost(content, mark.keyword, mark.value, hazard);
    }
  }
  return cost;
}

int32_t ty_cost(const TycheRun *run, TycheCard card) {
  const Template *template = &run->templates[card.template_id];
  bool hazard = template->printed.hazard;
  uint32_t place = ty_place_in_hand(run, card.id);
  if (place == NOWHERE) {
    return ty_saturate(template->cost + ty_applied_cost(run, card.id, hazard) +
                       departed_cost(run, card.id, hazard));
  }
  return hazard ? ty_hazard_cost(run, place) : ty_effective(run, place, NULL).energy_cost;
}

static void list_keyword(TycheEffective *out, uint32_t keyword, int32_t value) {
  if (!value) return;
  uint32_t i = 0;
  while (i < out->keyword_count && out->keywords[i].id != keyword) i++;
  if (i == out->keyword_count) out->keywords[out->keyword_count++] = (TycheEntry){keyword, 0};
  out->keywords[i].value = ty_saturate((int64_t)out->keywords[i].value + value);
}

static void list_keywords(void *out, TycheEntries keywords) {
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
  out->retain = terms.retain;
  while (card.first < card.end) out->parts[out->part_count++] = *card.first++;
  ty_each_addition(run, place, list_keywords, out);
}

bool tyche_effective(const TycheRun *run, uint32_t place, TycheEffective *effective) {
  const TycheState *state = &run->state;
  if (place >= state->hand_count) return false;
  const TycheTemplate *printed = &ty_template_at(run, place)->printed;
  memset(effective, 0, offsetof(TycheEffective, parts));
  effective->retain = false;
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
