#include "queries/effective.h"

#include <string.h>

#include "queries/active.h"

static inline Walk walk_about(const TycheRun *run, uint32_t place, uint32_t moment) {
  return (Walk){run, moment, .about = run->state.held[place].card};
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

static inline bool applies(const Walk *walk, const IndexedPower *power, TycheCard holder) {
  TycheCard card = walk->about;
  const TycheFilters *filters = &power->filters;
  if (filters->template_id && filters->template_id != card.template_id) return false;
  if (filters->keyword && ty_marked_keyword(walk->run, card, filters->keyword) <= 0) return false;
  if ((power->modifier->among == TYCHE_AMONG_ITEMS) != ty_printed(walk->run, card)->item) {
    return false;
  }
  return holds_for(walk, holder, filters->condition);
}

static inline int64_t added_cost(const Walk *walk, const IndexedPower *power, TycheCard holder) {
  if (!power->modifier->add_cost) return 0;
  Scope scope = modifier_scope(walk, holder);
  return ty_signed_amount(walk->run, &scope, power->modifier->add_cost);
}

static inline bool add_part(Terms *terms, uint32_t *part_count, const TycheEffects *part) {
  if (!part->count) return false;
  terms->too_long = ++*part_count > MAX_PARTS;
  if (terms->too_long) terms->demands.needs |= NEED_SEARCH;
  return !terms->too_long;
}

static inline void fold_effect(Terms *terms, uint32_t *part_count, Wording *wording,
                               const IndexedPower *modifier) {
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

TY_INLINE bool fold_modifier(Walk *walk, const IndexedPower *power, TycheCard holder) {
  if (!applies(walk, power, holder)) return true;
  Fold *fold = (Fold *)walk;
  Terms *terms = fold->terms;
  const TycheCardModifier *printed = power->modifier;
  if (printed->has_energy_cost) {
    fold->cost = printed->energy_cost;
    terms->made_free = !printed->energy_cost;
  }
  fold->cost = ty_add(fold->cost, printed->add_energy_cost + added_cost(walk, power, holder));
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
  uint32_t card = fold.walk.about.id;
  if (ty_may_be_marked(run, card)) fold.cost += ty_applied_cost(run, card, false);
  ty_walk_powers(&fold.walk, fold_modifier);
  terms->energy_cost = ty_saturate(fold.cost);
  if (template->printed.item) terms->demands = ty_item_demands(terms->demands);
}

typedef struct {
  Walk walk;
  void (*add)(void *data, TycheEntries keywords);
  void *data;
} Additions;

static bool pass_addition(Walk *walk, const IndexedPower *power, TycheCard holder) {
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

static inline bool sum_keyword(Walk *walk, const IndexedPower *power, TycheCard holder) {
  Sum *sum = (Sum *)walk;
  int64_t added = ty_entry_value(power->modifier->add_keywords, sum->keyword);
  if (added && applies(walk, power, holder)) sum->total = ty_add(sum->total, added);
  return true;
}

int64_t ty_added_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  Sum sum = {walk_about(run, place, AT_CARD), keyword, 0};
  ty_walk_powers(&sum.walk, sum_keyword);
  return sum.total;
}

static bool sum_cost(Walk *walk, const IndexedPower *power, TycheCard holder) {
  Sum *sum = (Sum *)walk;
  if (applies(walk, power, holder))
    sum->total = ty_add(sum->total, added_cost(walk, power, holder));
  return true;
}

int64_t ty_added_hazard_cost(const TycheRun *run, uint32_t place) {
  Sum sum = {walk_about(run, place, AT_HAZARD), 0, 0};
  if (run->summary.moments & ty_bit(AT_HAZARD)) ty_walk_powers(&sum.walk, sum_cost);
  return sum.total + ty_applied_cost(run, sum.walk.about.id, true);
}

int64_t ty_applied_cost(const TycheRun *run, uint32_t card, bool hazard) {
  int64_t cost = 0;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    const TycheApplied *mark = &run->state.applied[i];
    if (mark->card != card) continue;
    cost = ty_add(cost, ty_keyword_cost(run->setup->content, mark->keyword, mark->value, hazard));
  }
  return cost;
}

// What the lasting keywords of a card that has just left the game add to its cost.
static int64_t remembered_cost(const TycheRun *run, uint32_t card, bool hazard) {
  const TycheContent *content = run->setup->content;
  int64_t cost = 0;
  for (uint32_t i = 0; i < run->remembered_count; i++) {
    TycheApplied mark = run->remembered[i].mark;
    if (mark.card == card && !run->remembered[i].added &&
        ty_keyword_definition(content, mark.keyword)->lasting) {
      cost = ty_add(cost, ty_keyword_cost(content, mark.keyword, mark.value, hazard));
    }
  }
  return cost;
}

int64_t ty_cost(const TycheRun *run, TycheCard card) {
  const Template *template = &run->templates[card.template_id];
  bool hazard = template->printed.hazard;
  uint32_t place = ty_held_place(run, card.id);
  if (place != NOWHERE) {
    return hazard ? ty_hazard_cost(run, place) : ty_effective(run, place, NULL).energy_cost;
  }
  return ty_saturate(template->cost + (template->printed.foe ? template->printed.hp.low : 0) +
                     ty_applied_cost(run, card.id, hazard) + remembered_cost(run, card.id, hazard));
}
