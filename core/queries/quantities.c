#include "queries/quantities.h"

#include "queries/effective.h"

static inline int64_t keyword_at(const TycheRun *run, const Scope *scope, uint32_t place,
                                 uint32_t keyword) {
  return scope->in_modifier ? ty_marked_keyword(run, ty_card_at(run, place), keyword)
                            : ty_keyword(run, place, keyword);
}

// How many of some places in the rows have the keyword, which may be 0 for any.
static int64_t count_held(const TycheRun *run, const Scope *scope, uint64_t places,
                          uint32_t keyword) {
  if (!keyword) return ty_count_bits(places);
  int64_t count = 0;
  for (; places; places &= places - 1) {
    count += keyword_at(run, scope, ty_lowest_bit(places), keyword) > 0;
  }
  return count;
}

static int64_t total_in_rows(const TycheRun *run, const Scope *scope, uint32_t keyword) {
  int64_t sum = keyword_at(run, scope, HERO_PLACE, keyword);
  for (uint32_t place = 0; place < run->state.held_count; place++) {
    sum += keyword_at(run, scope, place, keyword);
  }
  return ty_saturate_signed(sum);
}

// A preview knows the erased cards of the draw pile only as a whole, and only as they are printed.
static int64_t count_erased(const TycheRun *run, TycheZone zone, uint32_t keyword) {
  const Blindness *blind = run->blind;
  const TycheCard *cards = ty_pile_cards(&run->state, zone);
  uint32_t unknown = 0;
  uint32_t erased = 0;
  for (uint32_t i = 0; i < ty_pile_count(&run->state, zone); i++) {
    unknown += ty_is_unknown(run, cards[i]);
    erased += cards[i].id >= FIRST_ERASED_ID;
  }
  if (!unknown) return 0;
  if (zone != TYCHE_IN_DRAW || unknown != erased || erased != blind->drawable_count ||
      run->keywords[keyword].printed.lasting) {
    ty_meet_erased(run, zone != TYCHE_IN_DRAW);
    return 0;
  }
  int64_t count = 0;
  for (uint32_t i = 0; i < erased; i++) {
    count += ty_printed_keyword(&run->templates[blind->drawable[i].template_id], keyword) > 0;
  }
  return count;
}

static int64_t count_in_pile(const TycheRun *run, TycheZone zone, uint32_t keyword) {
  uint32_t size = ty_pile_count(&run->state, zone);
  if (!keyword) return size;
  const TycheCard *cards = ty_pile_cards(&run->state, zone);
  int64_t count = run->blind ? count_erased(run, zone, keyword) : 0;
  for (uint32_t i = 0; i < size; i++) {
    count += ty_printed_keyword(&run->templates[cards[i].template_id], keyword) > 0;
  }
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    const TycheApplied *mark = &run->state.applied[i];
    uint32_t place = mark->keyword == keyword ? ty_find_place(run, mark->card) : NOWHERE;
    if (ty_pile_of(place) != zone) continue;
    TycheCard card = ty_card_at(run, place);
    int64_t printed = ty_printed_keyword(&run->templates[card.template_id], keyword);
    count += (printed + mark->value > 0) - (printed > 0);
  }
  return count;
}

static int64_t count_in(const TycheRun *run, const Scope *scope, TycheZone zone, uint32_t keyword) {
  if (zone == TYCHE_IN_HAND) return count_held(run, scope, ty_cards_in_hand(run), keyword);
  if (zone == TYCHE_IN_HERO) return !keyword || keyword_at(run, scope, HERO_PLACE, keyword) > 0;
  if (zone == TYCHE_IN_DECK && !run->state.scene) {
    return count_held(run, scope, ty_cards_in_hand(run), keyword) +
           count_in_pile(run, TYCHE_IN_DRAW, keyword) +
           count_in_pile(run, TYCHE_IN_DISCARD, keyword);
  }
  return ty_zone(run, zone)->row ? count_held(run, scope, ty_row_places(run, zone), keyword)
                                 : count_in_pile(run, zone, keyword);
}

static int64_t cost_of(const TycheRun *run, const Scope *scope, TycheCard card) {
  if (!scope->in_modifier) return ty_cost(run, card);
  uint32_t place = ty_printed(run, card)->foe ? ty_held_place(run, card.id) : NOWHERE;
  return place == NOWHERE ? ty_printed(run, card)->cost : run->state.held[place].hp;
}

static int64_t progress_of(const TycheRun *run, TycheCard card) {
  uint32_t place = ty_held_place(run, card.id);
  return place == NOWHERE ? 0 : run->state.held[place].progress;
}

// A hazard's is the progress that it would take to clear it.
static int64_t hp_of(const TycheRun *run, const Scope *scope, TycheCard card) {
  if (card.id == TYCHE_HERO_ID) return run->state.resources[TYCHE_HP];
  if (!ty_printed(run, card)->hazard || ty_held_place(run, card.id) == NOWHERE) return 0;
  return ty_max(0, cost_of(run, scope, card) - progress_of(run, card));
}

// From 1 at the left. The hand has no order that rules can read.
static int64_t place_in_row(const TycheRun *run, TycheCard card) {
  uint32_t place = ty_held_place(run, card.id);
  if (!ty_is_held(place)) return 0;
  TycheZone row = ty_zone_of(run, place);
  if (row == TYCHE_IN_HAND) return 0;
  return 1 + ty_count_bits(ty_row_places(run, row) & ty_bits_below(place));
}

static int64_t scenes_entered(const TycheRun *run, uint32_t keyword) {
  int64_t count = 0;
  for (uint32_t i = 0; i < run->state.visit_count; i++) {
    Tally visits = run->state.visits[i];
    TycheEntries keywords = run->setup->content->scenes[visits.id].printed.keywords;
    if (!keyword || ty_entry_value(keywords, keyword) > 0) count += visits.count;
  }
  return count;
}

TY_APART int64_t ty_quantity(const TycheRun *run, const Scope *scope,
                             const TycheQuantity *quantity) {
  const TycheState *state = &run->state;
  uint32_t subject = quantity->subject;
  switch (quantity->kind) {
  case TYCHE_PER_RESOURCE: return ty_resource(run, subject);
  case TYCHE_PER_TURN: return state->turn;
  case TYCHE_PER_ACT_INDEX: return state->act_index;
  case TYCHE_PER_FLOOR: return state->map_count ? ty_current_map(state)->floor : 0;
  case TYCHE_PER_PLAYS: return state->plays;
  case TYCHE_PER_TEMPLATE_PLAYS:
    return ty_tally(state->tallies, state->tally_count, scope->self.template_id);
  case TYCHE_PER_PROGRESS: return state->progress;
  case TYCHE_PER_HAZARDS: return ty_count_bits(run->summary.hazards);
  case TYCHE_PER_CARDS_WITH:
    return count_held(run, scope, ty_bits_below(state->held_count), subject) +
           count_in(run, scope, TYCHE_IN_HERO, subject);
  case TYCHE_PER_TOTAL: return total_in_rows(run, scope, subject);
  case TYCHE_PER_SCENE: return ty_entry_value(run->scene->printed.keywords, subject);
  case TYCHE_PER_ENTERED: return scenes_entered(run, subject);
  case TYCHE_PER_COUNT: return count_in(run, scope, quantity->zone, subject);
  case TYCHE_PER_KEYWORD:
    return (scope->in_modifier ? ty_marked_keyword
                               : ty_whole_keyword)(run, ty_who(run, scope, quantity->who), subject);
  case TYCHE_PER_COST: return cost_of(run, scope, ty_who(run, scope, quantity->who));
  case TYCHE_PER_CARD_PROGRESS: return progress_of(run, ty_who(run, scope, quantity->who));
  case TYCHE_PER_HP: return hp_of(run, scope, ty_who(run, scope, quantity->who));
  case TYCHE_PER_PRICE: return ty_printed(run, ty_who(run, scope, quantity->who))->price;
  case TYCHE_PER_PLACE: return place_in_row(run, ty_who(run, scope, quantity->who));
  case TYCHE_PER_EVENT_AMOUNT: return scope->event_amount;
  case TYCHE_PER_EVENT_VALUE: return scope->event_value;
  case TYCHE_PER_SELECTED: return scope->selected;
  case TYCHE_PER_CLEARED: return scope->cleared;
  case TYCHE_PER_SPENT: return scope->spent;
  case TYCHE_PER_ROLLED: return scope->rolled;
  case TYCHE_PER_EMITTED: return scope->emitted;
  case TYCHE_PER_DEALT: return scope->dealt;
  case TYCHE_PER_NOTED: return scope->noted;
  case TYCHE_QUANTITY_KINDS: break;
  }
  return 0;
}

// A status mostly reads its own value, and does so for every hit.
TY_INLINE int64_t measure(const TycheRun *run, const Scope *scope, const TycheQuantity *quantity) {
  if (quantity->kind == TYCHE_PER_KEYWORD && quantity->who == TYCHE_WHO_SELF &&
      !scope->in_modifier) {
    return ty_whole_keyword(run, scope->self, quantity->subject);
  }
  return ty_quantity(run, scope, quantity);
}

TY_APART static int64_t scale(const TycheRun *run, const Scope *scope, const TycheFormula *formula,
                              int64_t per) {
  if (formula->divide > 1) per = (per - (per < 0 ? formula->divide - 1 : 0)) / formula->divide;
  int64_t value = ty_amount(run, scope, &formula->base) +
                  ty_multiply(ty_amount(run, scope, &formula->each), per);
  if (formula->max) value = ty_min(value, ty_amount(run, scope, formula->max));
  return ty_saturate_signed(value);
}

int64_t ty_work_out(const TycheRun *run, const Scope *scope, const TycheFormula *formula) {
  int64_t per = measure(run, scope, &formula->per);
  uintptr_t nested =
      (uintptr_t)formula->base.formula | (uintptr_t)formula->each.formula | (uintptr_t)formula->max;
  bool is_plain =
      !nested && formula->each.number == 1 && formula->divide <= 1 && !formula->base.number;
  return is_plain ? per : scale(run, scope, formula, per);
}

TY_APART static bool any_part_is(const TycheRun *run, const Scope *scope,
                                 const TycheCondition *condition, bool wanted) {
  for (uint32_t i = 0; i < condition->count; i++) {
    if (ty_test(run, scope, &condition->parts[i]) == wanted) return true;
  }
  return false;
}

bool ty_test(const TycheRun *run, const Scope *scope, const TycheCondition *condition) {
  if (condition->test >= TYCHE_IF_ALL) {
    bool found = any_part_is(run, scope, condition, condition->test != TYCHE_IF_ALL);
    return found == (condition->test == TYCHE_IF_ANY);
  }
  int64_t value = measure(run, scope, &condition->quantity);
  int64_t other = ty_amount(run, scope, &condition->value);
  switch (condition->test) {
  case TYCHE_IF_LESS: return value < other;
  case TYCHE_IF_AT_MOST: return value <= other;
  case TYCHE_IF_EQUAL: return value == other;
  case TYCHE_IF_UNEQUAL: return value != other;
  case TYCHE_IF_AT_LEAST: return value >= other;
  default: return value > other;
  }
}
