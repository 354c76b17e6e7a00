#include "bots/appraisal.h"

// Larger numbers than this are taken as this, which keeps every product in range.
enum { LARGE = 1000, TYPICAL_QUANTITY = 2 };

static void credit_resource(const Appraiser *appraiser, uint32_t resource, int64_t worth) {
  ty_add_credit(&appraiser->credits->resources[resource], worth * appraiser->weight / CERTAIN);
}

static void credit(const Appraiser *appraiser, TycheQuantity quantity, int64_t worth) {
  if (quantity.kind == TYCHE_PER_RESOURCE) {
    credit_resource(appraiser, quantity.subject, worth);
  } else if (quantity.kind >= TYCHE_PER_CARDS_WITH && quantity.kind <= TYCHE_PER_COUNT &&
             quantity.subject) {
    ty_add_credit(&appraiser->credits->keywords[quantity.subject],
                  worth * appraiser->weight / CERTAIN);
  }
}

static int64_t typical_or(const TycheAmount *amount, int64_t integer) {
  return amount ? ty_typical_amount(amount) : integer;
}

int32_t ty_typical_amount(const TycheAmount *amount) {
  int64_t typical = typical_or(amount->scaled_base, amount->base);
  if (amount->per.kind) {
    typical += typical_or(amount->scaled_each, amount->each) * TYPICAL_QUANTITY;
  }
  return ty_clamp(ty_min(typical, typical_or(amount->max, LARGE)), -LARGE, LARGE);
}

static int64_t worth_of(const Appraiser *appraiser, TycheAmount amount, int64_t unit) {
  credit(appraiser, amount.per, unit * ty_clamp(amount.each, -LARGE, LARGE));
  return unit * ty_max(0, ty_typical_amount(&amount));
}

// A threshold is the less likely to be reached the higher it is, and each point towards it earns
// its share of the stake.
static int32_t chance_of_reaching(const Appraiser *appraiser, TycheQuantity quantity,
                                  int64_t threshold, int32_t stake) {
  if (threshold <= 0) return CERTAIN;
  credit(appraiser, quantity, stake / threshold);
  return (int32_t)(TYPICAL_QUANTITY * (int64_t)CERTAIN / (threshold + TYPICAL_QUANTITY + 1));
}

static int32_t chance_of_all(const Appraiser *appraiser, const TycheCondition *condition,
                             bool holding, int32_t stake) {
  int32_t chance = CERTAIN;
  for (uint32_t i = 0; i < condition->count; i++) {
    int32_t part = ty_appraise_chance(appraiser, &condition->parts[i], holding ? stake : -stake);
    chance = chance * (holding ? part : CERTAIN - part) / CERTAIN;
  }
  return chance;
}

int32_t ty_appraise_chance(const Appraiser *appraiser, const TycheCondition *condition,
                           int32_t stake) {
  if (!condition) return CERTAIN;
  TycheQuantity quantity = condition->quantity;
  int64_t value = typical_or(condition->scaled_value, condition->value);
  switch (condition->test) {
  case TYCHE_IF_AT_LEAST: return chance_of_reaching(appraiser, quantity, value, stake);
  case TYCHE_IF_MORE: return chance_of_reaching(appraiser, quantity, value + 1, stake);
  case TYCHE_IF_LESS: return CERTAIN - chance_of_reaching(appraiser, quantity, value, -stake);
  case TYCHE_IF_AT_MOST:
    return CERTAIN - chance_of_reaching(appraiser, quantity, value + 1, -stake);
  case TYCHE_IF_ALL: return chance_of_all(appraiser, condition, true, stake);
  case TYCHE_IF_NONE: return chance_of_all(appraiser, condition, false, stake);
  case TYCHE_IF_ANY: return CERTAIN - chance_of_all(appraiser, condition, false, -stake);
  default: return CERTAIN / 2;
  }
}

static int64_t progress(const Appraiser *appraiser, const TycheEffect *effect, int64_t unit) {
  return worth_of(appraiser, effect->amount, unit) +
         worth_of(appraiser, effect->bonus.amount, unit / 2);
}

static int64_t change_resource(const Appraiser *appraiser, const TycheEffect *effect, int sign) {
  if (sign > 0) credit_resource(appraiser, effect->resource, appraiser->hunch);
  return worth_of(appraiser, effect->amount,
                  (int64_t)sign * appraiser->prices->resources[effect->resource]);
}

static int64_t mean_of_pool(const Appraiser *appraiser, const TycheEffect *effect) {
  const Tiers *tiers = ty_tiers_for(appraiser->setup->content, effect);
  uint32_t count = (uint32_t)ty_min(tiers->start[TYCHE_RARITIES], LARGE);
  int64_t sum = 0;
  for (uint32_t i = 0; i < count; i++) sum += appraiser->prices->templates[tiers->templates[i]];
  return count ? sum / count : 0;
}

static int64_t add_card(const Appraiser *appraiser, const TycheEffect *effect) {
  if (effect->pool) return mean_of_pool(appraiser, effect);
  uint32_t template = effect->threat ? appraiser->setup->world.threat : effect->template_id;
  return appraiser->prices->templates[template];
}

static int64_t when(const Appraiser *appraiser, const TycheEffect *effect) {
  int32_t otherwise = ty_appraise(appraiser, effect->otherwise);
  int32_t stake = ty_appraise(appraiser, effect->effect) - otherwise;
  return otherwise + stake * ty_appraise_chance(appraiser, effect->condition, stake) / CERTAIN;
}

static int64_t best_branch(const Appraiser *appraiser, TycheBranches branches) {
  int64_t best = -WORTH_WIN;
  for (uint32_t i = 0; i < branches.count; i++) {
    best = ty_max(best, ty_appraise(appraiser, branches.items[i]));
  }
  return best;
}

static int64_t mean_branch(const Appraiser *appraiser, const TycheEffect *effect) {
  int64_t sum = 0;
  int64_t total = 0;
  for (uint32_t i = 0; i < effect->branches.count; i++) {
    int64_t weight = effect->weights.count ? effect->weights.items[i] : 1;
    sum += weight * ty_appraise(appraiser, effect->branches.items[i]);
    total += weight;
  }
  return sum / ty_max(total, 1);
}

// A point of the currency is worth a share of the card that it helps to buy.
static int64_t offer(const Appraiser *appraiser, const TycheEffect *effect) {
  if (!effect->currency) return ty_max(mean_of_pool(appraiser, effect), WORTH_CARD);
  credit_resource(appraiser, effect->currency, 2);
  return WORTH_CARD / 2;
}

static int64_t worth_of_selecting_one(const Appraiser *appraiser, const TycheEffect *effect) {
  int64_t keyword = appraiser->prices->keywords[effect->keyword];
  switch (effect->kind) {
  case TYCHE_FX_DISCARD: return -WORTH_DRAW;
  case TYCHE_FX_DESTROY:
    if (effect->among != TYCHE_AMONG_CARDS) return WORTH_CLEARING / 2;
    return effect->with || effect->pick == TYCHE_PICK_PLAYER ? WORTH_DRAW : -WORTH_CARD;
  case TYCHE_FX_FREEZE: return -WORTH_DRAW * ty_min(effect->turns + INT64_C(1), 4) / 2;
  case TYCHE_FX_THAW:
    if (effect->heat) credit_resource(appraiser, TYCHE_HEAT, WORTH_DRAW / effect->heat);
    return WORTH_DRAW;
  case TYCHE_FX_APPLY_KEYWORD:
    if (effect->keyword == TYCHE_CONCEALED) credit_resource(appraiser, TYCHE_LIGHT, WORTH_DRAW);
    if (effect->among != TYCHE_AMONG_CARDS) {
      keyword -= ty_keyword_cost(appraiser->setup->content, effect->keyword,
                                 appraiser->prices->progress, true);
    }
    return ty_bound_worth(keyword) * ty_min(typical_or(effect->scaled_value, effect->value), LARGE);
  case TYCHE_FX_MOVE: return effect->to == TYCHE_TO_HAND ? 2 * WORTH_DRAW : WORTH_DRAW / 2;
  case TYCHE_FX_COPY:
  case TYCHE_FX_UPGRADE: return WORTH_CARD / 2;
  case TYCHE_FX_PLAY: return WORTH_ENERGY;
  case TYCHE_FX_EACH: return ty_appraise(appraiser, effect->effect);
  default: return WORTH_DRAW;
  }
}

static int64_t selection(const Appraiser *appraiser, const TycheEffect *effect) {
  int64_t one = worth_of_selecting_one(appraiser, effect);
  int64_t count = typical_or(effect->scaled_count, effect->count);
  if (effect->pick == TYCHE_PICK_PLAYER && one < 0) count = ty_min(count, effect->min);
  return one * (effect->pick == TYCHE_PICK_ALL ? TYPICAL_QUANTITY : ty_min(count, 3));
}

static int64_t appraise_one(const Appraiser *appraiser, const TycheEffect *effect) {
  const Prices *prices = appraiser->prices;
  switch (effect->kind) {
  case TYCHE_FX_DEAL_PROGRESS: return progress(appraiser, effect, prices->progress);
  case TYCHE_FX_DEAL_PROGRESS_ALL: return progress(appraiser, effect, prices->progress * 3 / 2);
  case TYCHE_FX_DAMAGE: return worth_of(appraiser, effect->amount, -prices->hp);
  case TYCHE_FX_HEAL: return worth_of(appraiser, effect->amount, prices->hp * 2 / 3);
  case TYCHE_FX_GAIN: return change_resource(appraiser, effect, 1);
  case TYCHE_FX_LOSE: return change_resource(appraiser, effect, -1);
  case TYCHE_FX_DRAW:
    return worth_of(appraiser, effect->player, WORTH_DRAW) +
           worth_of(appraiser, effect->world, -WORTH_DRAW);
  case TYCHE_FX_ADD_CARD: return add_card(appraiser, effect);
  case TYCHE_FX_OFFER_BOON:
  case TYCHE_FX_OFFER: return offer(appraiser, effect);
  case TYCHE_FX_LOOP:
    return worth_of(appraiser, *effect->times, ty_appraise(appraiser, effect->effect));
  case TYCHE_FX_RANDOM: return mean_branch(appraiser, effect);
  case TYCHE_FX_OPTION: return when(appraiser, effect);
  case TYCHE_FX_END_TURN: return -WORTH_ENERGY;
  case TYCHE_FX_FORCE_DESTROY:
    credit_resource(appraiser, TYCHE_BRACE, WORTH_CARD);
    return worth_of(appraiser, effect->amount, -WORTH_CARD);
  case TYCHE_FX_EXILE: return worth_of(appraiser, effect->amount, WORTH_HP / 2);
  case TYCHE_FX_SURVIVE: return WORTH_WIN;
  case TYCHE_FX_WHEN: return when(appraiser, effect);
  case TYCHE_FX_CHOOSE: return best_branch(appraiser, effect->branches);
  case TYCHE_FX_SCRIPT: return appraiser->hunch < 0 ? -WORTH_HP : WORTH_CLEARING / 2;
#define NOTHING(...)
#define CASE(constant, ...) case TYCHE_FX_##constant:
    TYCHE_EFFECTS(NOTHING, CASE, , , )
    return selection(appraiser, effect);
  case TYCHE_FX_DESTROY_SELF:
  case TYCHE_FX_CANCEL:
  case TYCHE_EFFECT_KINDS: break;
  }
  return 0;
}

int32_t ty_appraise(const Appraiser *appraiser, TycheEffects effects) {
  int64_t worth = 0;
  for (uint32_t i = 0; i < effects.count; i++) worth += appraise_one(appraiser, &effects.items[i]);
  return ty_bound_worth(worth);
}
