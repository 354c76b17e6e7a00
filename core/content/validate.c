#include "content/validate.h"

#include <stdio.h>

#include "content/validate_effects.h"
#include "content/visit.h"

static void enter(Check *check, const char *id) {
  if (ty_require(check, id != NULL, "the next definition has no id")) check->owner = id;
}

static void check_keywords(Check *check, TycheEntries keywords) {
  ty_require(check, keywords.count <= TYCHE_MAX_LISTED_KEYWORDS, "too many keywords");
  for (uint32_t i = 0; i < keywords.count; i++) {
    ty_require(check, keywords.items[i].id && keywords.items[i].value >= 0, "a keyword is invalid");
    ty_check_ids(check, 0, keywords.items[i].id, 0);
  }
}

static void check_trigger(Check *check, const TycheTrigger *trigger) {
  ty_require(check, trigger->on < TYCHE_EVENT_TYPES, "unknown event type");
  ty_require(check, trigger->mine <= TYCHE_NO && trigger->by_effect <= TYCHE_NO, "unknown filter");
  ty_check_ids(check, trigger->template_id, trigger->keyword, trigger->resource);
  ty_check_ids(check, 0, trigger->applied, 0);
  ty_check_condition(check, trigger->condition, 0);
  ty_check_effects(check, trigger->effect);
}

static void check_modifier(Check *check, const TycheCardModifier *modifier) {
  ty_require(check,
             modifier->mine <= TYCHE_NO && modifier->among <= TYCHE_AMONG_ITEMS &&
                 modifier->among != TYCHE_AMONG_HAND,
             "unknown filter");
  ty_check_ids(check, modifier->template_id, modifier->keyword, 0);
  ty_check_condition(check, modifier->condition, 0);
  ty_check_condition(check, modifier->playable, 0);
  ty_check_amount(check, modifier->add_cost, 0);
  ty_check_played_effects(check, modifier->prepend);
  ty_check_played_effects(check, modifier->replace);
  ty_check_played_effects(check, modifier->append);
  check_keywords(check, modifier->add_keywords);
}

static void check_intercept(Check *check, const TycheIntercept *intercept) {
  ty_require(check, intercept->on < TYCHE_ON_KINDS, "unknown interception");
  ty_require(check,
             intercept->mine <= TYCHE_NO && intercept->by_effect <= TYCHE_NO &&
                 intercept->source <= TYCHE_BY_ITEM,
             "unknown filter");
  ty_check_ids(check, intercept->template_id, intercept->keyword, intercept->resource);
  ty_check_ids(check, 0, intercept->applied, 0);
  ty_check_ids(check, 0, intercept->source_keyword, 0);
  ty_check_condition(check, intercept->condition, 0);
  ty_check_amount(check, intercept->add, 0);
  ty_check_amount(check, intercept->percent, 0);
  ty_check_amount(check, intercept->at_most, 0);
  check->may_cancel = tyche_interception_has_amount(intercept->on);
  ty_check_effects(check, intercept->effect);
  check->may_cancel = false;
}

static void check_powers(Check *check, PrintedPowers powers) {
  for (uint32_t i = 0; i < powers.triggers.count; i++) {
    check_trigger(check, &powers.triggers.items[i]);
  }
  for (uint32_t i = 0; i < powers.card_modifiers.count; i++) {
    check_modifier(check, &powers.card_modifiers.items[i]);
  }
  for (uint32_t i = 0; i < powers.intercepts.count; i++) {
    check_intercept(check, &powers.intercepts.items[i]);
  }
}

static void check_template(Check *check, const TycheTemplate *template) {
  enter(check, template->id);
  ty_require(check,
             template->cost >= 0 && template->price >= 0 && template->rarity < TYCHE_RARITIES,
             "its cost or rarity is out of range");
  ty_require(check, template->hazard ? !template->item : !template->intents.count,
             "only a card is an item, and only a hazard has intents");
  ty_require(check,
             !template->upgrades_to ||
                 ty_names_template(check->definitions, template->upgrades_to, template->hazard),
             "its upgrade is not a template of its kind");
  check_keywords(check, template->keywords);
  ty_check_condition(check, template->playable, 0);
  ty_check_played_effects(check, template->effect);
  ty_check_effects(check, template->on_draw);
  ty_check_effects(check, template->on_end_of_turn);
  ty_check_effects(check, template->on_partial_clear);
  ty_check_effects(check, template->on_cleared);
  ty_check_effects(check, template->on_discarded);
  for (uint32_t i = 0; i < template->intents.count; i++) {
    ty_check_effects(check, template->intents.items[i]);
  }
  check_powers(check, TY_POWERS_OF(template));
}

static void check_counter(Check *check, const TycheCounter *counter) {
  enter(check, counter->id);
  ty_require(check,
             counter->min > INT32_MIN && counter->start >= counter->min &&
                 (!counter->has_max || counter->start <= counter->max),
             "its start is out of range");
  check_powers(check, TY_POWERS_OF(counter));
}

static void check_templates(Check *check, TycheIds ids) {
  for (uint32_t i = 0; i < ids.count; i++) {
    ty_require(check, ids.items[i], "unknown template");
    ty_check_ids(check, ids.items[i], 0, 0);
  }
}

// Returns how many cards the entries make.
static int64_t check_copies(Check *check, TycheEntries entries, bool hazards) {
  int64_t total = 0;
  for (uint32_t i = 0; i < entries.count; i++) {
    ty_require(check, ty_names_template(check->definitions, entries.items[i].id, hazards),
               "a deck holds only cards, and an act only hazards");
    ty_require(check, entries.items[i].value >= 0, "a number of copies is negative");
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
  Check check = {definitions, "definitions", NULL, false};
  ty_require(&check,
             definitions->templates.count <= TYCHE_MAX_TEMPLATES &&
                 definitions->keywords.count <= TYCHE_MAX_KEYWORDS &&
                 definitions->counters.count <= TYCHE_MAX_COUNTERS,
             "too many templates, keywords or counters");
  for (uint32_t i = 0; !check.fault && i < definitions->templates.count; i++) {
    check_template(&check, &definitions->templates.items[i]);
  }
  for (uint32_t i = 0; !check.fault && i < definitions->keywords.count; i++) {
    enter(&check, definitions->keywords.items[i].id);
    check_powers(&check, TY_POWERS_OF(&definitions->keywords.items[i]));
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

static int64_t count_items(const Check *check, TycheEntries deck) {
  int64_t items = 0;
  for (uint32_t i = 0; i < deck.count; i++) {
    if (check->definitions->templates.items[deck.items[i].id - 1].item)
      items += deck.items[i].value;
  }
  return items;
}

static void check_world(Check *check, const TycheWorld *world) {
  int64_t cards = check_copies(check, world->deck, false);
  for (uint32_t i = 0; !check->fault && i < world->acts.count; i++) {
    int64_t hazards = check_copies(check, world->acts.items[i], true);
    ty_require(check, hazards > 0, "an act is empty");
    cards += hazards;
  }
  ty_require(check, cards <= TYCHE_MAX_CARDS, "its deck and acts hold more than 1,024 cards");
  ty_require(check, !world->threat || ty_names_template(check->definitions, world->threat, true),
             "its threat is not a hazard");
  ty_require(check, world->start.hp > 0 && world->hand_size > 0, "it has no HP or no hand size");
  ty_require(check, check->fault || count_items(check, world->deck) <= TYCHE_MAX_HAND,
             "its deck holds more than 64 items");
  check_powers(check, TY_POWERS_OF(world));
}

bool ty_validate_setup(const TycheDefinitions *definitions, const TycheWorld *world,
                       const TycheModifiers *modifiers, TycheError *error) {
  Check check = {definitions, world->id ? world->id : "world", NULL, false};
  check_world(&check, world);
  enter(&check, "modifiers");
  check_powers(&check, ty_unlocked_powers(modifiers));
  const TycheActBoon *boon = &modifiers->act_boon;
  ty_require(&check, boon->pool <= definitions->pools.count, "unknown pool");
  check_templates(&check, boon->templates);
  if (boon->pool) ty_check_offer(&check, boon->offered_count, boon->choose_count);
  return report(&check, error);
}
