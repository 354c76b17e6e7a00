#include "validate.h"

#include <stdio.h>

#include "traits.h"

typedef struct {
  const TycheDefinitions *definitions;
  const char *owner; // the definition being checked, or the one at fault
  const char *fault;
} Check;

// Returns whether all is still well.
static bool require(Check *check, bool holds, const char *fault) {
  if (!holds && !check->fault) check->fault = fault;
  return !check->fault;
}

static void enter(Check *check, const char *id) {
  if (require(check, id != NULL, "the next definition has no id")) check->owner = id;
}

static void check_ids(Check *check, uint32_t template, uint32_t keyword, uint32_t resource) {
  require(check, ty_known_template(check->definitions, template), "unknown template");
  require(check, ty_known_keyword(check->definitions, keyword), "unknown keyword");
  require(check, ty_known_resource(check->definitions, resource), "unknown resource");
}

static void check_quantity(Check *check, TycheQuantity quantity) {
  if (quantity.kind < TYCHE_PER_RESOURCE) return;
  require(check, quantity.kind <= TYCHE_PER_OWN && quantity.subject, "unknown quantity");
  if (quantity.kind == TYCHE_PER_RESOURCE) {
    check_ids(check, 0, 0, quantity.subject);
  } else {
    check_ids(check, 0, quantity.subject, 0);
  }
}

static void check_amount(Check *check, const TycheAmount *amount) {
  require(check, amount->base >= 0 || amount->per.kind, "an amount is negative");
  check_quantity(check, amount->per);
}

static void check_condition(Check *check, const TycheCondition *condition, unsigned depth) {
  if (!condition) return;
  require(check, depth < TYCHE_MAX_NESTING, "conditions are nested too deep");
  require(check, condition->test <= TYCHE_IF_NONE, "unknown test");
  check_quantity(check, condition->quantity);
  for (uint32_t i = 0; !check->fault && i < condition->count; i++) {
    check_condition(check, &condition->parts[i], depth + 1);
  }
}

static bool has_required_fields(const TycheEffect *effect) {
#define IGNORE(...)
#define PRESENT(field) &&effect->field // NOLINT(bugprone-macro-parentheses): it joins a list
#define CASE(constant, name, fields, ...) \
  case TYCHE_FX_##constant: return true fields;
  switch (effect->kind) {
    TYCHE_PLAIN_EFFECTS(CASE, IGNORE, PRESENT, IGNORE) // NOLINT(bugprone-branch-clone)
    TYCHE_SELECTIONS(CASE, IGNORE, PRESENT, IGNORE)    // NOLINT(bugprone-branch-clone)
  default: return false;
  }
}

static void check_offer(Check *check, int32_t offered_count, int32_t choose_count) {
  require(check, offered_count >= 1 && offered_count <= TYCHE_MAX_OFFERED && choose_count >= 1,
          "a boon's counts are out of range");
}

static void check_addition(Check *check, const TycheEffect *effect) {
  require(check, (effect->template_id != 0) + (effect->pool != 0) + effect->threat == 1,
          "add_card takes one of a template, a pool and the threat");
  if (effect->pool || effect->to == TYCHE_TO_HAND) return;
  bool hazard = effect->threat || ty_names_template(check->definitions, effect->template_id, true);
  require(check, hazard == (effect->to >= TYCHE_TO_WORLD), "add_card has the wrong destination");
}

static void check_own_fields(Check *check, const TycheEffect *effect) {
  require(check, has_required_fields(effect), "an effect lacks its kind or a required field");
  check_ids(check, effect->template_id, effect->keyword, effect->resource);
  check_ids(check, 0, effect->with, 0);
  check_ids(check, 0, effect->bonus.keyword, 0);
  require(check, effect->pool <= check->definitions->pools.count, "unknown pool");
  require(check, effect->resource != TYCHE_HP, "only damage and heal change HP");
  require(check,
          effect->to <= TYCHE_TO_WORLD_TOP && effect->pick <= TYCHE_PICK_SELF &&
              effect->among <= TYCHE_AMONG_HAND,
          "unknown destination, pick or among");
  check_amount(check, &effect->amount);
  check_amount(check, &effect->player);
  check_amount(check, &effect->world);
  check_quantity(check, effect->bonus.amount.per);
  check_condition(check, effect->condition, 0);
  require(check, effect->min >= 0 && effect->min <= effect->count && effect->heat >= 0,
          "a selection's numbers are out of range");
  switch (effect->kind) {
  case TYCHE_FX_ADD_CARD: check_addition(check, effect); break;
  case TYCHE_FX_OFFER_BOON:
    check_offer(check, effect->offered_count, effect->choose_count);
    require(check, effect->to < TYCHE_TO_WORLD, "a boon cannot go to the world");
    break;
  case TYCHE_FX_CHOOSE: require(check, effect->branches.count, "choose has no branch"); break;
  case TYCHE_FX_FREEZE: require(check, effect->turns > 0, "freeze has no turns"); break;
  case TYCHE_FX_APPLY_KEYWORD: require(check, effect->value > 0, "no value is applied"); break;
  default: break;
  }
}

static void check_effects(Check *check, TycheEffects effects, bool may_decide, unsigned depth) {
  for (uint32_t i = 0; !check->fault && i < effects.count; i++) {
    const TycheEffect *effect = &effects.items[i];
    if (!require(check, depth < TYCHE_MAX_NESTING, "effects are nested too deep")) return;
    check_own_fields(check, effect);
    require(check, may_decide || (effect->kind != TYCHE_FX_CHOOSE && !ty_is_player_pick(effect)),
            "a decision stands where the player is not asked");
    check_effects(check, effect->effect, false, depth + 1);
    check_effects(check, effect->otherwise, false, depth + 1);
    for (uint32_t branch = 0; branch < effect->branches.count; branch++) {
      check_effects(check, effect->branches.items[branch], may_decide, depth + 1);
    }
  }
}

static void check_keywords(Check *check, TycheEntries keywords) {
  require(check, keywords.count <= TYCHE_MAX_LISTED_KEYWORDS, "too many keywords");
  for (uint32_t i = 0; i < keywords.count; i++) {
    require(check, keywords.items[i].id && keywords.items[i].value >= 0, "a keyword is invalid");
    check_ids(check, 0, keywords.items[i].id, 0);
  }
}

static void check_triggers(Check *check, TycheTriggers triggers) {
  for (uint32_t i = 0; i < triggers.count; i++) {
    const TycheTrigger *trigger = &triggers.items[i];
    require(check, trigger->on < TYCHE_EVENT_TYPES, "unknown event type");
    check_ids(check, trigger->template_id, trigger->keyword, trigger->resource);
    check_condition(check, trigger->condition, 0);
    check_effects(check, trigger->effect, false, 0);
  }
}

static void check_modifiers(Check *check, TycheCardModifiers modifiers) {
  for (uint32_t i = 0; i < modifiers.count; i++) {
    const TycheCardModifier *modifier = &modifiers.items[i];
    check_ids(check, modifier->template_id, modifier->keyword, 0);
    check_condition(check, modifier->condition, 0);
    check_effects(check, modifier->prepend, true, 0);
    check_effects(check, modifier->replace, true, 0);
    check_effects(check, modifier->append, true, 0);
    check_keywords(check, modifier->add_keywords);
  }
}

static void check_template(Check *check, const TycheTemplate *template) {
  enter(check, template->id);
  require(check, template->cost >= 0 && template->rarity < TYCHE_RARITIES,
          "its cost or rarity is out of range");
  check_keywords(check, template->keywords);
  check_condition(check, template->playable, 0);
  check_effects(check, template->effect, true, 0);
  check_effects(check, template->on_draw, false, 0);
  check_effects(check, template->on_end_of_turn, false, 0);
  check_effects(check, template->on_partial_clear, false, 0);
  check_effects(check, template->on_cleared, false, 0);
  check_effects(check, template->on_discarded, false, 0);
}

static void check_counter(Check *check, const TycheCounter *counter) {
  enter(check, counter->id);
  require(check, counter->start >= 0 && (!counter->has_max || counter->start <= counter->max),
          "its start is out of range");
  check_triggers(check, counter->triggers);
  check_modifiers(check, counter->card_modifiers);
}

static void check_templates(Check *check, TycheIds ids) {
  for (uint32_t i = 0; i < ids.count; i++) {
    require(check, ids.items[i], "unknown template");
    check_ids(check, ids.items[i], 0, 0);
  }
}

// Returns how many cards the entries make.
static int64_t check_copies(Check *check, TycheEntries entries, bool hazards) {
  int64_t total = 0;
  for (uint32_t i = 0; i < entries.count; i++) {
    require(check, ty_names_template(check->definitions, entries.items[i].id, hazards),
            "a deck holds only cards, and an act only hazards");
    require(check, entries.items[i].value >= 0, "a number of copies is negative");
    total += entries.items[i].value;
  }
  return total;
}

static bool report(const Check *check, TycheError *error) {
  if (!check->fault) return true;
  (void)snprintf(error->message, sizeof error->message, "%s: %s", check->owner, check->fault);
  return false;
}

bool ty_validate_definitions(const TycheDefinitions *definitions, TycheError *error) {
  Check check = {definitions, "definitions", NULL};
  require(&check,
          definitions->templates.count <= TYCHE_MAX_TEMPLATES &&
              definitions->keywords.count <= TYCHE_MAX_KEYWORDS &&
              definitions->counters.count <= TYCHE_MAX_COUNTERS,
          "too many templates, keywords or counters");
  for (uint32_t i = 0; !check.fault && i < definitions->templates.count; i++) {
    check_template(&check, &definitions->templates.items[i]);
  }
  for (uint32_t i = 0; !check.fault && i < definitions->keywords.count; i++) {
    enter(&check, definitions->keywords.items[i].id);
  }
  for (uint32_t i = 0; !check.fault && i < definitions->counters.count; i++) {
    check_counter(&check, &definitions->counters.items[i]);
  }
  for (uint32_t i = 0; !check.fault && i < definitions->pools.count; i++) {
    enter(&check, definitions->pools.items[i].id);
    check_templates(&check, definitions->pools.items[i].cards);
  }
  return report(&check, error);
}

static void check_world(Check *check, const TycheWorld *world) {
  int64_t cards = check_copies(check, world->deck, false);
  for (uint32_t i = 0; !check->fault && i < world->acts.count; i++) {
    int64_t hazards = check_copies(check, world->acts.items[i], true);
    require(check, hazards > 0, "an act is empty");
    cards += hazards;
  }
  require(check, cards <= TYCHE_MAX_CARDS, "its deck and acts hold more than 1,024 cards");
  require(check, !world->threat || ty_names_template(check->definitions, world->threat, true),
          "its threat is not a hazard");
  require(check, world->start.hp > 0 && world->hand_size > 0, "it has no HP or no hand size");
  check_triggers(check, world->triggers);
}

bool ty_validate_setup(const TycheDefinitions *definitions, const TycheWorld *world,
                       const TycheModifiers *modifiers, TycheError *error) {
  Check check = {definitions, world->id ? world->id : "world", NULL};
  check_world(&check, world);
  enter(&check, "modifiers");
  check_triggers(&check, modifiers->triggers);
  check_modifiers(&check, modifiers->player_card_modifiers);
  const TycheActBoon *boon = &modifiers->act_boon;
  require(&check, boon->pool <= definitions->pools.count, "unknown pool");
  check_templates(&check, boon->templates);
  if (boon->pool) check_offer(&check, boon->offered_count, boon->choose_count);
  return report(&check, error);
}

const char *ty_applied_effects_fault(const TycheDefinitions *definitions, TycheEffects effects) {
  Check check = {definitions, NULL, NULL};
  check_effects(&check, effects, false, 0);
  return check.fault;
}
