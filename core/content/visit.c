#include "content/visit.h"

#include "base/numbers.h"

static void visit_amount(const Visitor *visitor, const TycheAmount *amount) {
  if (!amount || !visitor->quantity) return;
  visitor->quantity(visitor->data, amount->per);
  visit_amount(visitor, amount->scaled_base);
  visit_amount(visitor, amount->scaled_each);
  visit_amount(visitor, amount->max);
}

static void visit_condition(const Visitor *visitor, const TycheCondition *condition) {
  if (!condition || !visitor->quantity) return;
  visitor->quantity(visitor->data, condition->quantity);
  visit_amount(visitor, condition->scaled_value);
  for (uint32_t i = 0; i < condition->count; i++) visit_condition(visitor, &condition->parts[i]);
}

static void visit_branches(const Visitor *visitor, TycheBranches branches) {
  for (uint32_t i = 0; i < branches.count; i++) ty_visit_effects(visitor, branches.items[i]);
}

_Static_assert(
    TY_ENDS_WITH(TycheEffect, weights),
    "visit the new member if it is an amount, a condition or effects; then name it here");

void ty_visit_effects(const Visitor *visitor, TycheEffects effects) {
  for (uint32_t i = 0; i < effects.count; i++) {
    const TycheEffect *effect = &effects.items[i];
    visitor->effect(visitor->data, effect);
    const TycheAmount *amounts[] = {
        &effect->amount, &effect->bonus.amount, &effect->player,
        &effect->world,  effect->scaled_count,  effect->scaled_value,
        effect->top,     effect->times,         effect->removed,
    };
    for (size_t n = 0; n < sizeof amounts / sizeof(const TycheAmount *); n++) {
      visit_amount(visitor, amounts[n]);
    }
    visit_condition(visitor, effect->condition);
    visit_condition(visitor, effect->where);
    ty_visit_effects(visitor, effect->effect);
    ty_visit_effects(visitor, effect->otherwise);
    visit_branches(visitor, effect->branches);
  }
}

void ty_visit_powers(const Visitor *visitor, PrintedPowers powers) {
  for (uint32_t i = 0; i < powers.triggers.count; i++) {
    visit_condition(visitor, powers.triggers.items[i].condition);
    ty_visit_effects(visitor, powers.triggers.items[i].effect);
  }
  for (uint32_t i = 0; i < powers.card_modifiers.count; i++) {
    const TycheCardModifier *modifier = &powers.card_modifiers.items[i];
    visit_condition(visitor, modifier->condition);
    visit_condition(visitor, modifier->playable);
    visit_amount(visitor, modifier->add_cost);
    ty_visit_effects(visitor, modifier->prepend);
    ty_visit_effects(visitor, modifier->replace);
    ty_visit_effects(visitor, modifier->append);
  }
  for (uint32_t i = 0; i < powers.intercepts.count; i++) {
    const TycheIntercept *intercept = &powers.intercepts.items[i];
    visit_condition(visitor, intercept->condition);
    visit_amount(visitor, intercept->add);
    visit_amount(visitor, intercept->percent);
    visit_amount(visitor, intercept->at_most);
    ty_visit_effects(visitor, intercept->effect);
  }
}

void ty_visit_template(const Visitor *visitor, const TycheTemplate *template) {
  visit_condition(visitor, template->playable);
  ty_visit_effects(visitor, template->effect);
  ty_visit_effects(visitor, template->on_draw);
  ty_visit_effects(visitor, template->on_end_of_turn);
  ty_visit_effects(visitor, template->on_partial_clear);
  ty_visit_effects(visitor, template->on_cleared);
  ty_visit_effects(visitor, template->on_discarded);
  visit_branches(visitor, template->intents);
  ty_visit_powers(visitor, TY_POWERS_OF(template));
}
