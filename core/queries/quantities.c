#include "queries/quantities.h"

#include "queries/effective.h"

// Sums a keyword over some places in hand, counting at most `cap` for each.
static int32_t sum_in_hand(const TycheRun *run, const Scope *scope, uint64_t places,
                           uint32_t keyword, int32_t cap) {
  if (!keyword) return (int32_t)ty_count_bits(places);
  int64_t sum = 0;
  for (; places; places &= places - 1) {
    uint32_t place = ty_lowest_bit(places);
    sum += ty_min(scope->in_modifier ? ty_marked_keyword(run, run->state.hand[place].card, keyword)
                                     : ty_keyword(run, place, keyword),
                  cap);
  }
  return ty_saturate(sum);
}

// A preview knows the erased cards of the draw pile only as a whole, and only as they are printed.
static int32_t count_erased(const TycheRun *run, TycheZone zone, uint32_t keyword) {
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
      ty_keyword_definition(run->setup->content, keyword)->lasting) {
    ty_meet_secret(run);
    return 0;
  }
  int32_t count = 0;
  for (uint32_t i = 0; i < erased; i++) {
    count += ty_printed_keyword(&run->templates[blind->drawable[i].template_id], keyword) > 0;
  }
  return count;
}

static int32_t count_in_pile(const TycheRun *run, TycheZone zone, uint32_t keyword) {
  uint32_t size = ty_pile_count(&run->state, zone);
  if (!keyword) return (int32_t)size;
  const TycheCard *cards = ty_pile_cards(&run->state, zone);
  int32_t count = run->blind ? count_erased(run, zone, keyword) : 0;
  for (uint32_t i = 0; i < size; i++) {
    count += ty_printed_keyword(&run->templates[cards[i].template_id], keyword) > 0;
  }
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    if (run->state.applied[i].keyword != keyword) continue;
    uint32_t place = ty_find_place(run, run->state.applied[i].card);
    count += ty_zone_of(place) == zone &&
             !ty_printed_keyword(&run->templates[ty_card_at(run, place).template_id], keyword);
  }
  return count;
}

static int32_t count_in(const TycheRun *run, const Scope *scope, TycheZone zone, uint32_t keyword) {
  switch (zone) {
  case TYCHE_IN_HAND: return sum_in_hand(run, scope, ty_cards_in_hand(run), keyword, 1);
  case TYCHE_IN_ITEMS: return sum_in_hand(run, scope, run->summary.items, keyword, 1);
  case TYCHE_IN_DECK:
    return count_in(run, scope, TYCHE_IN_HAND, keyword) +
           count_in_pile(run, TYCHE_IN_DRAW, keyword) +
           count_in_pile(run, TYCHE_IN_DISCARD, keyword);
  default: return count_in_pile(run, zone, keyword);
  }
}

static inline int32_t keyword_of(const TycheRun *run, const Scope *scope, TycheCard card,
                                 uint32_t keyword) {
  return scope->in_modifier ? ty_marked_keyword(run, card, keyword)
                            : ty_whole_keyword(run, card, keyword);
}

static int32_t cost_of(const TycheRun *run, const Scope *scope, TycheCard card) {
  if (!card.id) return 0;
  return scope->in_modifier ? ty_printed(run, card)->cost : ty_cost(run, card);
}

static int32_t progress_of(const TycheRun *run, TycheCard card) {
  uint32_t place = ty_place_in_hand(run, card.id);
  return place == NOWHERE ? 0 : run->state.hand[place].progress;
}

int32_t ty_quantity(const TycheRun *run, const Scope *scope, TycheQuantity quantity) {
  const TycheState *state = &run->state;
  switch (quantity.kind) {
  case TYCHE_PER_RESOURCE: return ty_resource(run, quantity.subject);
  case TYCHE_PER_TURN: return state->turn;
  case TYCHE_PER_ACT_INDEX: return state->act_index;
  case TYCHE_PER_PLAYS: return state->plays;
  case TYCHE_PER_TEMPLATE_PLAYS:
    return ty_entry_value((TycheEntries){state->tallies, state->tally_count},
                          scope->self.template_id);
  case TYCHE_PER_PROGRESS: return state->progress;
  case TYCHE_PER_HAZARDS: return (int32_t)ty_count_bits(run->summary.hazards);
  case TYCHE_PER_EVENT_AMOUNT: return scope->event_amount;
  case TYCHE_PER_EVENT_VALUE: return scope->event_value;
  case TYCHE_PER_CARDS_WITH:
  case TYCHE_PER_TOTAL:
    return sum_in_hand(run, scope, ty_bits_below(state->hand_count), quantity.subject,
                       quantity.kind == TYCHE_PER_TOTAL ? INT32_MAX : 1);
  case TYCHE_PER_OWN: return keyword_of(run, scope, scope->self, quantity.subject);
  case TYCHE_PER_TARGET: return keyword_of(run, scope, scope->target, quantity.subject);
  case TYCHE_PER_COUNT: return count_in(run, scope, quantity.zone, quantity.subject);
  case TYCHE_PER_OWN_COST: return cost_of(run, scope, scope->self);
  case TYCHE_PER_TARGET_COST: return cost_of(run, scope, scope->target);
  case TYCHE_PER_OWN_PROGRESS: return progress_of(run, scope->self);
  case TYCHE_PER_TARGET_PROGRESS: return progress_of(run, scope->target);
  case TYCHE_PER_SELECTED: return scope->selected;
  case TYCHE_PER_CLEARED: return scope->cleared;
  case TYCHE_PER_SPENT: return scope->spent;
  case TYCHE_PER_NOTHING:
  case TYCHE_QUANTITY_KINDS: break;
  }
  return 0;
}

int32_t ty_scaled(const TycheRun *run, const Scope *scope, const TycheAmount *amount) {
  int64_t per = ty_quantity(run, scope, amount->per);
  if (amount->divide > 1) per = (per - (per < 0 ? amount->divide - 1 : 0)) / amount->divide;
  int64_t value = ty_amount_or(run, scope, amount->scaled_base, amount->base) +
                  ty_amount_or(run, scope, amount->scaled_each, amount->each) * per;
  if (amount->max) value = ty_min(value, ty_amount(run, scope, amount->max));
  return ty_saturate_signed(value);
}

static bool any_part_is(const TycheRun *run, const Scope *scope, const TycheCondition *condition,
                        bool wanted) {
  for (uint32_t i = 0; i < condition->count; i++) {
    if (ty_test(run, scope, &condition->parts[i]) == wanted) return true;
  }
  return false;
}

bool ty_test(const TycheRun *run, const Scope *scope, const TycheCondition *condition) {
  int32_t value = ty_quantity(run, scope, condition->quantity);
  int32_t other = ty_amount_or(run, scope, condition->scaled_value, condition->value);
  switch (condition->test) {
  case TYCHE_IF_LESS: return value < other;
  case TYCHE_IF_AT_MOST: return value <= other;
  case TYCHE_IF_EQUAL: return value == other;
  case TYCHE_IF_UNEQUAL: return value != other;
  case TYCHE_IF_AT_LEAST: return value >= other;
  case TYCHE_IF_MORE: return value > other;
  case TYCHE_IF_ALL: return !any_part_is(run, scope, condition, false);
  case TYCHE_IF_ANY: return any_part_is(run, scope, condition, true);
  default: return !any_part_is(run, scope, condition, true);
  }
}

bool tyche_holds(const TycheRun *run, const TycheCondition *condition) {
  const Scope scope = {0};
  return ty_holds(run, &scope, condition);
}
