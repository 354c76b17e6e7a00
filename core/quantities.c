#include "quantities.h"

#include "effective.h"

static int32_t keyword_in_scope(const TycheRun *run, const Scope *scope, uint32_t place,
                                uint32_t keyword) {
  return scope->unmodified ? ty_marked_keyword(run, place, keyword)
                           : ty_keyword(run, place, keyword);
}

// Sums a keyword over the hand, counting at most `cap` for each card.
static int32_t sum_over_hand(const TycheRun *run, const Scope *scope, uint32_t keyword,
                             int32_t cap) {
  int64_t sum = 0;
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    sum += ty_min(keyword_in_scope(run, scope, place, keyword), cap);
  }
  return ty_saturate(sum);
}

static int32_t own_keyword(const TycheRun *run, const Scope *scope, uint32_t keyword) {
  uint32_t place = ty_place_in_hand(run, scope->self.id);
  if (place != NOWHERE) return keyword_in_scope(run, scope, place, keyword);
  return ty_printed_keyword(&run->templates[scope->self.template_id], keyword);
}

int32_t ty_quantity(const TycheRun *run, const Scope *scope, TycheQuantity quantity) {
  const TycheState *state = &run->state;
  switch (quantity.kind) {
  case TYCHE_PER_RESOURCE: return tyche_resource(run, quantity.subject);
  case TYCHE_PER_TURN: return state->turn;
  case TYCHE_PER_ACT_INDEX: return state->act_index;
  case TYCHE_PER_PLAYS: return state->plays;
  case TYCHE_PER_TEMPLATE_PLAYS:
    return ty_entry_value((TycheEntries){state->tallies, state->tally_count},
                          scope->self.template_id);
  case TYCHE_PER_PROGRESS: return state->progress;
  case TYCHE_PER_HAZARDS: return (int32_t)ty_count_bits(run->summary.hazards);
  case TYCHE_PER_EVENT_AMOUNT: return scope->event ? scope->event->amount : 0;
  case TYCHE_PER_CARDS_WITH: return sum_over_hand(run, scope, quantity.subject, 1);
  case TYCHE_PER_TOTAL: return sum_over_hand(run, scope, quantity.subject, INT32_MAX);
  case TYCHE_PER_OWN: return own_keyword(run, scope, quantity.subject);
  default: return 0;
  }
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
  switch (condition->test) {
  case TYCHE_IF_LESS: return value < condition->value;
  case TYCHE_IF_AT_MOST: return value <= condition->value;
  case TYCHE_IF_EQUAL: return value == condition->value;
  case TYCHE_IF_UNEQUAL: return value != condition->value;
  case TYCHE_IF_AT_LEAST: return value >= condition->value;
  case TYCHE_IF_MORE: return value > condition->value;
  case TYCHE_IF_ALL: return !any_part_is(run, scope, condition, false);
  case TYCHE_IF_ANY: return any_part_is(run, scope, condition, true);
  default: return !any_part_is(run, scope, condition, true);
  }
}

bool tyche_holds(const TycheRun *run, const TycheCondition *condition) {
  const Scope scope = {0};
  return ty_holds(run, &scope, condition);
}
