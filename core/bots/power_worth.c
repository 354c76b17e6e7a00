#include "bots/power_worth.h"

static int64_t worth_of_triggers(const Appraiser *appraiser, TycheTriggers triggers) {
  int64_t worth = 0;
  for (uint32_t i = 0; i < triggers.count; i++) {
    int32_t stake = ty_appraise(appraiser, triggers.items[i].effect);
    worth += stake * ty_appraise_chance(appraiser, triggers.items[i].condition, stake) / CERTAIN;
  }
  return worth;
}

static int64_t worth_of_modifiers(const Appraiser *appraiser, TycheCardModifiers modifiers) {
  int64_t worth = 0;
  for (uint32_t i = 0; i < modifiers.count; i++) {
    const TycheCardModifier *modifier = &modifiers.items[i];
    int64_t saved = modifier->has_energy_cost * (1 - (int64_t)modifier->energy_cost);
    if (modifier->add_cost) saved -= ty_typical_amount(modifier->add_cost);
    int32_t unit =
        modifier->among == TYCHE_AMONG_HAZARDS ? appraiser->prices->progress : WORTH_ENERGY;
    int32_t stake = ty_bound_worth(
        (saved - modifier->add_energy_cost) * unit + ty_appraise(appraiser, modifier->prepend) +
        ty_appraise(appraiser, modifier->replace) / 2 + ty_appraise(appraiser, modifier->append));
    worth += stake * ty_appraise_chance(appraiser, modifier->condition, stake) / CERTAIN;
  }
  return worth;
}

// What one more of the intercepted amount is worth.
static int64_t unit_of(const Prices *prices, const TycheIntercept *intercept) {
  switch (intercept->on) {
  case TYCHE_ON_PROGRESS: return prices->progress;
  case TYCHE_ON_DAMAGE:
  case TYCHE_ON_HP_LOSS: return -prices->hp;
  case TYCHE_ON_HEAL: return prices->hp / 2;
  case TYCHE_ON_GAIN: return prices->resources[intercept->resource];
  case TYCHE_ON_DRAW: return WORTH_DRAW;
  case TYCHE_ON_PLAY: return WORTH_ENERGY;
  default: return 0;
  }
}

static int64_t worth_of_intercepts(const Appraiser *appraiser, TycheIntercepts intercepts) {
  const int64_t typical = 3;
  int64_t worth = 0;
  for (uint32_t i = 0; i < intercepts.count; i++) {
    const TycheIntercept *intercept = &intercepts.items[i];
    int64_t amount = ty_max(0, typical + (intercept->add ? ty_typical_amount(intercept->add) : 0));
    amount *= intercept->percent ? ty_typical_amount(intercept->percent) : CERTAIN;
    if (intercept->at_most)
      amount = ty_min(amount, (int64_t)ty_typical_amount(intercept->at_most) * CERTAIN);
    int32_t stake = ty_bound_worth((amount - typical * CERTAIN) *
                                       unit_of(appraiser->prices, intercept) / CERTAIN +
                                   ty_appraise(appraiser, intercept->effect));
    worth += stake * ty_appraise_chance(appraiser, intercept->condition, stake) / CERTAIN;
  }
  return worth;
}

int64_t ty_appraise_powers(const Appraiser *appraiser, PrintedPowers powers) {
  return worth_of_triggers(appraiser, powers.triggers) +
         worth_of_modifiers(appraiser, powers.card_modifiers) +
         worth_of_intercepts(appraiser, powers.intercepts);
}
