#include "content/validate_effects.h"

#include "content/traits.h"
#include "content/zones.h"

void ty_check_ids(Check *check, uint32_t template, uint32_t keyword, uint32_t resource) {
  ty_require(check, ty_known_template(check->definitions, template), "unknown template");
  ty_require(check, ty_known_keyword(check->definitions, keyword), "unknown keyword");
  ty_require(check, ty_known_resource(check->definitions, resource), "unknown resource");
}

static void check_quantity(Check *check, TycheQuantity quantity) {
  ty_require(check, quantity.kind < TYCHE_QUANTITY_KINDS && ty_is_countable(quantity.zone),
             "unknown quantity");
  if (quantity.kind < TYCHE_PER_RESOURCE || quantity.kind > TYCHE_PER_COUNT) return;
  ty_require(check, quantity.subject || quantity.kind == TYCHE_PER_COUNT, "unknown quantity");
  if (quantity.kind == TYCHE_PER_RESOURCE) {
    ty_check_ids(check, 0, 0, quantity.subject);
  } else {
    ty_check_ids(check, 0, quantity.subject, 0);
  }
}

void ty_check_amount(Check *check, const TycheAmount *amount, unsigned depth) {
  if (!amount || !ty_require(check, depth < TYCHE_MAX_NESTING, "amounts are nested too deep")) {
    return;
  }
  ty_require(check, amount->divide >= 0, "an amount is divided by less than 1");
  check_quantity(check, amount->per);
  ty_check_amount(check, amount->scaled_base, depth + 1);
  ty_check_amount(check, amount->scaled_each, depth + 1);
  ty_check_amount(check, amount->max, depth + 1);
}

static void check_size(Check *check, const TycheAmount *amount) {
  ty_require(check, !amount || amount->base >= 0 || !ty_is_literal(amount),
             "an amount is negative");
  ty_check_amount(check, amount, 0);
}

void ty_check_condition(Check *check, const TycheCondition *condition, unsigned depth) {
  if (!condition) return;
  ty_require(check, depth < TYCHE_MAX_NESTING, "conditions are nested too deep");
  ty_require(check, condition->test <= TYCHE_IF_NONE, "unknown test");
  check_quantity(check, condition->quantity);
  ty_check_amount(check, condition->scaled_value, 0);
  for (uint32_t i = 0; !check->fault && i < condition->count; i++) {
    ty_check_condition(check, &condition->parts[i], depth + 1);
  }
}

static bool has_required_fields(const TycheEffect *effect) {
#define IGNORE(...)
#define PRESENT(field) &&effect->field // NOLINT(bugprone-macro-parentheses): it joins a list
#define CASE(constant, name, fields) \
  case TYCHE_FX_##constant: return true fields;
  switch (effect->kind) {
    TYCHE_EFFECTS(CASE, CASE, IGNORE, PRESENT, IGNORE) // NOLINT(bugprone-branch-clone)
  default: return false;
  }
}

void ty_check_offer(Check *check, int32_t offered_count, int32_t choose_count) {
  ty_require(check, offered_count >= 1 && offered_count <= TYCHE_MAX_OFFERED && choose_count >= 1,
             "a boon's counts are out of range");
}

static void check_addition(Check *check, const TycheEffect *effect) {
  ty_require(check, (effect->template_id != 0) + (effect->pool != 0) + effect->threat == 1,
             "add_card takes one of a template, a pool and the threat");
  bool hazard = effect->threat || ty_names_template(check->definitions, effect->template_id, true);
  if (effect->pool) hazard = !ty_may_go(effect->to, false);
  ty_require(check, ty_takes_new(effect->to, hazard), "add_card has the wrong destination");
}

static void check_weights(Check *check, const TycheEffect *effect) {
  uint64_t total = effect->weights.count ? 0 : effect->branches.count;
  for (uint32_t i = 0; i < effect->weights.count; i++) total += effect->weights.items[i];
  ty_require(check, !effect->weights.count || effect->weights.count == effect->branches.count,
             "random takes one weight for each branch");
  ty_require(check, total > 0 && total <= UINT32_MAX, "random's total weight is out of range");
}

_Static_assert(TY_ENDS_WITH(TycheEffect, weights), "check the new member below, then name it here");

static void check_common_fields(Check *check, const TycheEffect *effect) {
  ty_require(check, has_required_fields(effect), "an effect lacks its kind or a required field");
  ty_check_ids(check, effect->template_id, effect->keyword, effect->resource);
  ty_check_ids(check, effect->only, effect->with, effect->currency);
  ty_check_ids(check, effect->into, effect->bonus.keyword, 0);
  ty_require(check, effect->pool <= check->definitions->pools.count, "unknown pool");
  ty_require(check, effect->resource != TYCHE_HP && effect->currency != TYCHE_HP,
             "only damage and heal change HP");
  ty_require(check,
             effect->to < TYCHE_DESTINATIONS && effect->pick <= TYCHE_PICK_TARGET &&
                 effect->among <= TYCHE_AMONG_ITEMS && ty_is_selectable(effect->from),
             "unknown destination, pick or among");
  const TycheAmount *sizes[] = {&effect->amount,      &effect->player, &effect->world,
                                effect->scaled_count, effect->top,     effect->scaled_value,
                                effect->times,        effect->removed};
  for (size_t i = 0; i < sizeof sizes / sizeof(const TycheAmount *); i++) {
    check_size(check, sizes[i]);
  }
  ty_check_amount(check, &effect->bonus.amount, 0);
  ty_check_condition(check, effect->condition, 0);
  ty_check_condition(check, effect->where, 0);
  ty_require(check,
             effect->min >= 0 && (effect->scaled_count || effect->min <= effect->count) &&
                 effect->heat >= 0,
             "a selection's numbers are out of range");
  ty_require(check, !effect->refill || effect->from == TYCHE_IN_DRAW,
             "only the draw pile is refilled");
}

static void check_own_fields(Check *check, const TycheEffect *effect) {
  switch (effect->kind) {
  case TYCHE_FX_ADD_CARD: check_addition(check, effect); break;
  case TYCHE_FX_OFFER_BOON:
  case TYCHE_FX_OFFER:
    ty_check_offer(check, effect->offered_count,
                   effect->kind == TYCHE_FX_OFFER ? effect->count : effect->choose_count);
    ty_require(check, ty_takes_new(effect->to, false), "a boon cannot go to the world");
    break;
  case TYCHE_FX_CHOOSE: ty_require(check, effect->branches.count, "choose has no branch"); break;
  case TYCHE_FX_RANDOM: check_weights(check, effect); break;
  case TYCHE_FX_FREEZE: ty_require(check, effect->turns > 0, "freeze has no turns"); break;
  case TYCHE_FX_APPLY_KEYWORD:
    ty_require(check, effect->value > 0 || effect->scaled_value, "no value is applied");
    break;
  case TYCHE_FX_LOOP: ty_require(check, effect->times, "loop has no times"); break;
  case TYCHE_FX_CANCEL:
    ty_require(check, check->may_cancel, "cancel stands outside an intercept with an amount");
    break;
  case TYCHE_FX_MOVE: ty_require(check, effect->to != TYCHE_TO_HOME, "move has no home"); break;
  case TYCHE_FX_COPY:
    ty_require(check, effect->to != TYCHE_TO_EXHAUSTED, "a copy cannot be exhausted");
    break;
  case TYCHE_FX_TRANSFORM:
    ty_require(check, !effect->into != !effect->pool, "transform takes a template or a pool");
    break;
  default: break;
  }
}

// `early` says whether a decision in this list may be made before the play.
static void check_list(Check *check, TycheEffects effects, bool is_branch, bool early,
                       unsigned depth) {
  for (uint32_t i = 0; !check->fault && i < effects.count; i++) {
    const TycheEffect *effect = &effects.items[i];
    if (!ty_require(check, depth < TYCHE_MAX_NESTING, "effects are nested too deep")) return;
    check_common_fields(check, effect);
    if (check->fault) return;
    check_own_fields(check, effect);
    ty_require(check, effect->kind != TYCHE_FX_OPTION || (is_branch && effects.count == 1),
               "an option must be a whole branch of choose");
    bool is_choice = effect->kind == TYCHE_FX_CHOOSE;
    bool is_early = early && is_choice && ty_is_early_choice(effect);
    ty_require(check, !is_choice || is_early || effect->branches.count <= TYCHE_MAX_BRANCHES,
               "a question has more than 1,024 branches");
    check_list(check, effect->effect, false, false, depth + 1);
    check_list(check, effect->otherwise, false, false, depth + 1);
    for (uint32_t branch = 0; branch < effect->branches.count; branch++) {
      check_list(check, effect->branches.items[branch], is_choice, is_early, depth + 1);
    }
  }
}

void ty_check_effects(Check *check, TycheEffects effects) {
  check_list(check, effects, false, false, 0);
}

void ty_check_played_effects(Check *check, TycheEffects effects) {
  check_list(check, effects, false, true, 0);
}

const char *ty_applied_effects_fault(const TycheDefinitions *definitions, TycheEffects effects,
                                     bool may_cancel) {
  Check check = {definitions, NULL, NULL, may_cancel};
  ty_check_effects(&check, effects);
  return check.fault;
}
