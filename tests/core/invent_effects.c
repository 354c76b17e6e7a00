#include "invent_effects.h"

#include <stdlib.h>

#include "content/zones.h"

enum { MAX_DEPTH = 3 };

void *invent_memory(Invention *game, size_t count, size_t size) {
  struct Block *block = calloc(1, sizeof *block + count * size);
  if (!block) abort();
  block->next = game->blocks;
  game->blocks = block;
  return block + 1;
}

int32_t invent_number(Invention *game, uint32_t usual_bound) {
  static const int32_t vast[] = {63, 64, 65, 1024, INT32_MAX - 1, INT32_MAX};
  return ONE_IN(40) ? vast[BELOW(6)] : (int32_t)BELOW(usual_bound);
}

// Mostly one of three, so that effects meet the same keywords.
uint32_t invent_keyword(Invention *game) {
  return TYCHE_CONCEALED + BELOW(ONE_IN(4) ? INVENTED_KEYWORDS + 1 : 3);
}

// Any but HP.
uint32_t invent_resource(Invention *game) {
  return TYCHE_ENERGY + BELOW(TYCHE_FIRST_COUNTER - TYCHE_ENERGY + INVENTED_COUNTERS);
}

// One of the numbers below `end` that `fits` accepts.
static uint32_t invent_among(Invention *game, uint32_t end, bool fits(uint32_t)) {
  uint32_t fitting[TYCHE_ZONES + TYCHE_DESTINATIONS];
  uint32_t count = 0;
  for (uint32_t i = 0; i < end; i++) {
    if (fits(i)) fitting[count++] = i;
  }
  if (!count) abort();
  return fitting[BELOW(count)];
}

static bool is_countable(uint32_t zone) {
  return ty_is_countable(zone);
}

static bool is_selectable(uint32_t zone) {
  return ty_is_selectable(zone);
}

static bool takes_moved(uint32_t to) {
  return to != TYCHE_TO_HOME;
}

static bool takes_new(uint32_t to) {
  return ty_takes_new(to, false) || ty_takes_new(to, true);
}

static TycheQuantity invent_quantity(Invention *game) {
  TycheQuantity quantity = {
      .kind = TYCHE_PER_TURN + BELOW(game->classic ? TYCHE_PER_OWN : TYCHE_QUANTITY_KINDS - 1)};
  if (quantity.kind == TYCHE_PER_RESOURCE) {
    quantity.subject = ONE_IN(6) ? TYCHE_HP : invent_resource(game);
  } else if (quantity.kind == TYCHE_PER_COUNT) {
    quantity.zone = invent_among(game, TYCHE_ZONES, is_countable);
    if (ONE_IN(2)) quantity.subject = invent_keyword(game);
  } else if (quantity.kind > TYCHE_PER_RESOURCE && quantity.kind < TYCHE_PER_COUNT) {
    quantity.subject = invent_keyword(game);
  }
  return quantity;
}

static TycheAmount invent_amount(Invention *game) {
  TycheAmount amount = {.base = invent_number(game, 4)};
  if (ONE_IN(5)) {
    amount.each = invent_number(game, 4) - 1;
    amount.per = invent_quantity(game);
    if (MAYBE(4)) amount.divide = 1 + invent_number(game, 3) / 2;
    if (MAYBE(4)) amount.max = invent_size(game);
    if (MAYBE(6)) amount.scaled_base = invent_size(game);
    if (MAYBE(6)) amount.scaled_each = invent_size(game);
  }
  return amount;
}

const TycheAmount *invent_size(Invention *game) {
  TycheAmount *amount = invent_memory(game, 1, sizeof *amount);
  *amount = invent_amount(game);
  return amount;
}

static void fill_condition(Invention *game, TycheCondition *condition, uint32_t depth) {
  condition->test = BELOW(depth < 2 ? TYCHE_IF_NONE + 1 : TYCHE_IF_ALL);
  if (condition->test < TYCHE_IF_ALL) {
    condition->quantity = invent_quantity(game);
    condition->value = invent_number(game, 3);
    if (MAYBE(6)) condition->scaled_value = invent_size(game);
    return;
  }
  condition->count = BELOW(3);
  TycheCondition *parts = invent_memory(game, condition->count, sizeof *parts);
  for (uint32_t i = 0; i < condition->count; i++) fill_condition(game, &parts[i], depth + 1);
  condition->parts = parts;
}

const TycheCondition *invent_condition(Invention *game) {
  TycheCondition *condition = invent_memory(game, 1, sizeof *condition);
  fill_condition(game, condition, 0);
  return condition;
}

static void fill_addition(Invention *game, TycheEffect *effect) {
  effect->to =
      invent_among(game, game->classic ? TYCHE_TO_WORLD_TOP + 1 : TYCHE_DESTINATIONS, takes_new);
  bool hazard = !tyche_may_go(effect->to, false) || (effect->to == TYCHE_TO_HAND && ONE_IN(2));
  if (ONE_IN(3)) {
    effect->pool = 1 + BELOW(INVENTED_POOLS);
  } else if (!hazard) {
    effect->template_id = 1 + BELOW(INVENTED_CARDS);
  } else if (ONE_IN(3)) {
    effect->threat = true;
  } else {
    effect->template_id = 1 + INVENTED_CARDS + BELOW(INVENTED_TEMPLATES - INVENTED_CARDS);
  }
}

static void widen_selection(Invention *game, TycheEffect *effect) {
  TycheEffectKind kind = effect->kind;
  if (ONE_IN(5)) effect->pick = ONE_IN(2) ? TYCHE_PICK_LAST : TYCHE_PICK_TARGET;
  if (ONE_IN(8)) effect->among = TYCHE_AMONG_ITEMS;
  if (ONE_IN(8)) effect->only = 1 + BELOW(INVENTED_TEMPLATES);
  if (ONE_IN(8)) effect->where = invent_condition(game);
  if (ONE_IN(8)) effect->scaled_count = invent_size(game);
  if (ONE_IN(4)) effect->scaled_value = effect->removed = invent_size(game);
  effect->ask = ONE_IN(6);
  if ((kind == TYCHE_FX_DESTROY || kind >= TYCHE_FX_APPLY_KEYWORD) && ONE_IN(2)) {
    effect->from = invent_among(game, TYCHE_ZONES, is_selectable);
    effect->refill = effect->from == TYCHE_IN_DRAW && ONE_IN(2);
    if (ONE_IN(3)) effect->top = invent_size(game);
  }
  if (kind == TYCHE_FX_MOVE) effect->to = invent_among(game, TYCHE_DESTINATIONS, takes_moved);
  if (kind == TYCHE_FX_COPY) {
    effect->to = ONE_IN(2) ? TYCHE_TO_HOME : invent_among(game, TYCHE_DESTINATIONS, takes_new);
  }
  if (kind == TYCHE_FX_EACH) effect->effect = invent_effects(game, false);
  if (kind != TYCHE_FX_TRANSFORM) return;
  if (ONE_IN(2)) {
    effect->pool = 1 + BELOW(INVENTED_POOLS);
  } else {
    effect->into = 1 + BELOW(INVENTED_TEMPLATES);
  }
}

static void fill_selection(Invention *game, TycheEffect *effect, bool may_decide) {
  effect->pick = may_decide && ONE_IN(2) ? TYCHE_PICK_PLAYER : 1 + BELOW(TYCHE_PICK_SELF);
  effect->count = ONE_IN(2) ? 1 : invent_number(game, 4);
  effect->min = ONE_IN(2) || effect->count == 0 ? effect->count : (int32_t)BELOW(2);
  effect->among = BELOW(TYCHE_AMONG_HAND + 1);
  if (ONE_IN(6)) effect->with = invent_keyword(game);
  effect->keyword = invent_keyword(game);
  effect->heat = invent_number(game, 2);
  effect->turns = effect->value = 1 + invent_number(game, 4) / 2;
  if (!game->classic) widen_selection(game, effect);
}

static void fill_choice(Invention *game, TycheEffect *effect) {
  uint32_t count = 1 + BELOW(3);
  TycheEffects *branches = invent_memory(game, count, sizeof *branches);
  for (uint32_t i = 0; i < count; i++) {
    branches[i] = invent_effects(game, true);
    if (effect->kind != TYCHE_FX_CHOOSE || !MAYBE(4)) continue;
    TycheEffect *option = invent_memory(game, 1, sizeof *option);
    *option = (TycheEffect){.kind = TYCHE_FX_OPTION, .text = "option", .effect = branches[i]};
    if (ONE_IN(2)) option->condition = invent_condition(game);
    branches[i] = (TycheEffects){option, 1};
  }
  effect->branches = (TycheBranches){branches, count};
  effect->ask = MAYBE(6);
  static const uint32_t weights[] = {1, 0, 5};
  if (MAYBE(2)) effect->weights = (TycheIds){weights, count};
}

// Progress stands in for what is not allowed here, and for most wins, so that runs last.
static TycheEffectKind invent_kind(Invention *game, bool may_decide) {
  TycheEffectKind kind = BELOW(game->classic ? TYCHE_FX_LOOP : TYCHE_EFFECT_KINDS);
  bool barred = (kind == TYCHE_FX_CHOOSE && !may_decide) || kind == TYCHE_FX_OPTION ||
                (kind == TYCHE_FX_CANCEL && !game->may_cancel) ||
                (kind == TYCHE_FX_SCRIPT && !game->scripted) ||
                (kind == TYCHE_FX_SURVIVE && !ONE_IN(4));
  return barred ? TYCHE_FX_DEAL_PROGRESS : kind;
}

static void fill_effect(Invention *game, TycheEffect *effect, bool may_decide) {
  effect->kind = invent_kind(game, may_decide);
  switch (effect->kind) {
  case TYCHE_FX_DEAL_PROGRESS:
  case TYCHE_FX_DEAL_PROGRESS_ALL:
    effect->amount = invent_amount(game);
    if (ONE_IN(3)) effect->bonus.keyword = invent_keyword(game);
    if (effect->bonus.keyword) effect->bonus.amount = invent_amount(game);
    break;
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE:
    effect->resource = invent_resource(game);
    effect->amount = invent_amount(game);
    break;
  case TYCHE_FX_DRAW:
    effect->player = invent_amount(game);
    effect->world = invent_amount(game);
    break;
  case TYCHE_FX_ADD_CARD: fill_addition(game, effect); break;
  case TYCHE_FX_OFFER:
    effect->count = 1 + (int32_t)BELOW(2);
    if (ONE_IN(2)) effect->currency = invent_resource(game);
    // fall through
  case TYCHE_FX_OFFER_BOON:
    effect->optional = MAYBE(2);
    effect->pool = 1 + BELOW(INVENTED_POOLS);
    effect->offered_count = 1 + (int32_t)BELOW(4);
    effect->choose_count = 1 + (int32_t)BELOW(2);
    effect->to = ONE_IN(2) ? TYCHE_TO_DISCARD : TYCHE_TO_HAND;
    break;
  case TYCHE_FX_WHEN:
    effect->condition = invent_condition(game);
    effect->effect = invent_effects(game, false);
    effect->otherwise = invent_effects(game, false);
    break;
  case TYCHE_FX_LOOP:
    effect->times = invent_size(game);
    effect->effect = invent_effects(game, false);
    break;
  case TYCHE_FX_RANDOM:
  case TYCHE_FX_CHOOSE: fill_choice(game, effect); break;
  case TYCHE_FX_SCRIPT:
    effect->script = 1 + BELOW(INVENTED_SCRIPTS);
    effect->target = ONE_IN(2);
    break;
  default:
    if (tyche_is_selection(effect->kind)) {
      fill_selection(game, effect, may_decide);
    } else {
      effect->amount = invent_amount(game);
      effect->pierce = MAYBE(4);
    }
  }
}

TycheEffects invent_effects(Invention *game, bool may_decide) {
  uint32_t count = game->depth == MAX_DEPTH ? 0 : 1 + BELOW(ONE_IN(4) ? 4 : 2);
  TycheEffect *effects = invent_memory(game, count, sizeof *effects);
  may_decide |= !game->classic;
  game->depth++;
  for (uint32_t i = 0; i < count; i++) fill_effect(game, &effects[i], may_decide);
  game->depth--;
  return (TycheEffects){effects, count};
}
