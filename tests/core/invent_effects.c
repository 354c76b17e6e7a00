// Invented effects, with any fields that the compiler of mods would accept.

#include "invent_parts.h"

enum { MAX_DEPTH = 3 };

static TycheDestination destination_for_new(Invention *game, TycheSort sort) {
  TycheDestination to = invent_destination(game);
  return ty_may_go(to, sort) && ty_zone_at(to) != TYCHE_IN_EXHAUSTED ? to : 0;
}

static void fill_addition(Invention *game, TycheEffect *effect) {
  bool hazard = ONE_IN(2);
  effect->cards.to = destination_for_new(game, hazard ? TYCHE_SORT_HAZARD : TYCHE_SORT_ITEM);
  if (ONE_IN(4)) effect->select.count = invent_amount(game);
  if (effect->select.count.number > TYCHE_MAX_CARDS) effect->select.count.number = 2;
  if (hazard && ONE_IN(4)) effect->cards.hp = invent_size(game);
  if (ONE_IN(3)) {
    effect->cards.pool = 1 + BELOW(INVENTED_POOLS);
    if (ONE_IN(4)) effect->select.where = invent_condition(game);
    if (!game->choices->pinned) effect->cards.copies = (int32_t)BELOW(3);
  } else if (!hazard) {
    effect->cards.template_id = 1 + BELOW(INVENTED_CARDS);
  } else if (ONE_IN(3)) {
    effect->cards.threat = true;
  } else {
    effect->cards.template_id = 1 + INVENTED_CARDS + BELOW(INVENTED_HAZARDS);
  }
}

static void fill_offer(Invention *game, TycheEffect *effect) {
  static const TycheDestination for_boons[] = {TYCHE_TO_HAND, TYCHE_TO_DISCARD, TYCHE_IN_DECK,
                                               TYCHE_FIRST_MOD_ZONE, TYCHE_FIRST_MOD_ZONE + 1};
  bool boon = effect->kind == TYCHE_FX_OFFER_BOON;
  effect->cards.to = boon ? ONE_OF(for_boons) : destination_for_new(game, TYCHE_SORT_ITEM);
  if (!boon && ONE_IN(2)) effect->cards.currency = invent_resource(game);
  effect->cards.optional = ONE_IN(2);
  effect->cards.pool = 1 + BELOW(INVENTED_POOLS);
  effect->cards.offered_count = 1 + (int32_t)BELOW(4);
  effect->select.count.number = 1 + BELOW(2);
  if (ONE_IN(4)) effect->select.where = invent_condition(game);
}

static void fill_selector(Invention *game, TycheSelector *select) {
  if (!ONE_IN(4)) select->pick = ONE_IN(3) ? TYCHE_PICK_PLAYER : BELOW(TYCHE_PICK_DEALER + 1);
  if (ONE_IN(2)) select->count = invent_amount(game);
  select->min = select->count.formula || select->count.number > INT32_MAX
                    ? INT32_MAX
                    : (int32_t)select->count.number;
  if (select->min > TYCHE_MAX_HAND || (select->min && ONE_IN(2))) select->min = (int32_t)BELOW(2);
  if (ONE_IN(6)) select->with = invent_keyword(game);
  if (ONE_IN(12)) select->only = 1 + BELOW(INVENTED_TEMPLATES);
  if (ONE_IN(8)) select->where = invent_condition(game);
  select->ask = ONE_IN(6);
}

static void fill_source(Invention *game, TycheSelector *select) {
  select->among = BELOW(TYCHE_AMONG_ALL + 1);
  if (ONE_IN(2)) return;
  select->from = invent_zone(game);
  if (ONE_IN(2)) select->among = TYCHE_AMONG_ALL;
  select->refill = select->from == TYCHE_IN_DRAW && ONE_IN(2);
  bool has_top = select->from < TYCHE_FIRST_MOD_ZONE
                     ? select->from >= TYCHE_IN_DRAW && select->from != TYCHE_IN_DECK
                     : (select->from - TYCHE_FIRST_MOD_ZONE) % 2;
  if (has_top && ONE_IN(3)) select->top = invent_size(game);
}

static void fill_hit(Invention *game, TycheEffect *effect) {
  TycheEffectKind kind = effect->kind;
  effect->hit.amount = invent_amount(game);
  if (kind == TYCHE_FX_HIT && ONE_IN(2)) fill_selector(game, &effect->select);
  if (kind == TYCHE_FX_HIT && ONE_IN(6)) effect->select.from = invent_zone(game);
  if (kind == TYCHE_FX_HEAL && ONE_IN(2)) effect->select.pick = BELOW(TYCHE_PICK_DEALER + 1);
  effect->hit.pierce = (kind == TYCHE_FX_HIT || kind == TYCHE_FX_DAMAGE) && ONE_IN(4);
  if (kind == TYCHE_FX_HEAL || kind == TYCHE_FX_DAMAGE || !ONE_IN(4)) return;
  TycheBonus *bonus = invent_memory(game, 1, sizeof *bonus);
  bonus->keyword = invent_keyword(game);
  bonus->amount = invent_amount(game);
  effect->hit.bonus = bonus;
}

static TycheAmount invent_change(Invention *game) {
  TycheAmount amount = invent_amount(game);
  if (ONE_IN(4)) amount.number = -amount.number;
  return amount;
}

static void fill_selection(Invention *game, TycheEffect *effect) {
  TycheEffectKind kind = effect->kind;
  fill_selector(game, &effect->select);
  bool anywhere = !(ty_effect_kinds[kind].traits & CONFINED) && kind != TYCHE_FX_INTEND;
  if (anywhere) fill_source(game, &effect->select);
  switch (kind) {
  case TYCHE_FX_MOVE: effect->cards.to = invent_destination(game); break;
  case TYCHE_FX_COPY:
    effect->cards.to = destination_for_new(game, ONE_IN(2) ? TYCHE_SORT_HAZARD : TYCHE_SORT_ITEM);
    break;
  case TYCHE_FX_FREEZE: effect->turns = 1 + invent_integer(game, 4) / 2; break;
  case TYCHE_FX_THAW: effect->heat = invent_number(game, 2); break;
  case TYCHE_FX_EACH: effect->body.effect = invent_effects(game); break;
  case TYCHE_FX_INTEND: effect->move = invent_name(game); break;
  case TYCHE_FX_APPLY_KEYWORD:
  case TYCHE_FX_REMOVE_KEYWORD:
    effect->keyword.keyword = invent_keyword(game);
    effect->keyword.value = (kind == TYCHE_FX_APPLY_KEYWORD ? invent_change : invent_amount)(game);
    break;
  case TYCHE_FX_TRANSFORM:
    if (ONE_IN(2)) effect->cards.pool = 1 + BELOW(INVENTED_POOLS);
    if (!effect->cards.pool) effect->cards.template_id = 1 + BELOW(INVENTED_TEMPLATES);
    break;
  default: break;
  }
}

static void fill_fork(Invention *game, TycheEffect *effect) {
  uint32_t count = 1 + BELOW(3);
  TycheEffects *branches = invent_memory(game, count, sizeof *branches);
  for (uint32_t i = 0; i < count; i++) {
    branches[i] = invent_effects(game);
    if (effect->kind != TYCHE_FX_CHOOSE || !ONE_IN(4)) continue;
    TycheEffect *option = invent_memory(game, 1, sizeof *option);
    *option = ty_new_effect(TYCHE_FX_OPTION);
    option->text = "option";
    option->body.effect = branches[i];
    if (ONE_IN(2)) option->condition = invent_condition(game);
    branches[i] = (TycheEffects){option, 1};
  }
  effect->fork.branches = (TycheBranches){branches, count};
  effect->select.ask = ONE_IN(6);
  static const uint32_t weights[] = {1, 0, 5};
  if (ONE_IN(2)) effect->fork.weights = (TycheIds){weights, count};
}

// Commoner kinds stand in for what is not allowed here, and for most endings, so that runs last.
static TycheEffectKind invent_kind(Invention *game) {
  static const TycheEffectKind common[] = {TYCHE_FX_HIT, TYCHE_FX_DEAL_PROGRESS, TYCHE_FX_MOVE,
                                           TYCHE_FX_APPLY_KEYWORD, TYCHE_FX_ADD_CARD};
  TycheEffectKind kind = BELOW(game->choices->pinned ? TYCHE_FX_NOTE : TYCHE_EFFECT_KINDS);
  bool barred = kind == TYCHE_FX_OPTION || (kind == TYCHE_FX_CANCEL && !game->may_cancel) ||
                (kind == TYCHE_FX_SCRIPT && !game->scripted) ||
                ((kind == TYCHE_FX_SURVIVE || kind == TYCHE_FX_DEFEAT) && !ONE_IN(6));
  return barred || ONE_IN(8) ? ONE_OF(common) : kind;
}

static void fill_effect(Invention *game, TycheEffect *effect) {
  static const TycheZone piles[] = {TYCHE_IN_DRAW, TYCHE_IN_DISCARD, TYCHE_IN_WORLD, TYCHE_IN_DECK,
                                    TYCHE_FIRST_MOD_ZONE + 1};
  static const TycheZone rows[] = {TYCHE_IN_HAND, TYCHE_IN_ITEMS, TYCHE_IN_HERO, TYCHE_IN_FOES,
                                   TYCHE_FIRST_MOD_ZONE};
  *effect = ty_new_effect(invent_kind(game));
  effect->silent = ONE_IN(16);
  switch (effect->kind) {
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE:
    effect->change.resource = invent_resource(game);
    // fall through
  case TYCHE_FX_FORCE_DESTROY: effect->change.amount = invent_amount(game); break;
  case TYCHE_FX_SET:
    effect->change.resource = ONE_IN(8) ? TYCHE_HP : invent_resource(game);
    effect->change.amount = invent_change(game);
    break;
  case TYCHE_FX_NOTE: effect->change.amount = invent_change(game); break;
  case TYCHE_FX_EMIT:
    effect->change.resource = 1 + BELOW(INVENTED_EVENTS);
    effect->change.amount = invent_amount(game);
    break;
  case TYCHE_FX_ROLL:
    effect->roll.min = invent_change(game);
    effect->roll.max = invent_amount(game);
    break;
  case TYCHE_FX_DRAW:
    effect->draw.player = invent_amount(game);
    effect->draw.world = invent_amount(game);
    break;
  case TYCHE_FX_WHEN:
    effect->condition = invent_condition(game);
    effect->body.effect = invent_effects(game);
    effect->body.otherwise = invent_effects(game);
    break;
  case TYCHE_FX_LOOP:
    effect->body.times = invent_amount(game);
    effect->body.effect = invent_effects(game);
    break;
  case TYCHE_FX_SCRIPT:
    effect->script.number = 1 + BELOW(INVENTED_SCRIPTS);
    effect->script.target = ONE_IN(2);
    break;
  case TYCHE_FX_ENTER:
    effect->enter.scenes = invent_scene_ids(game);
    effect->enter.one_of = ONE_IN(2);
    break;
  case TYCHE_FX_ADD_CARD: fill_addition(game, effect); break;
  case TYCHE_FX_OFFER:
  case TYCHE_FX_OFFER_BOON: fill_offer(game, effect); break;
  case TYCHE_FX_RANDOM:
  case TYCHE_FX_CHOOSE: fill_fork(game, effect); break;
  case TYCHE_FX_SHUFFLE: effect->select.from = ONE_OF(piles); break;
  case TYCHE_FX_ACT: effect->select.from = ONE_OF(rows); break;
  case TYCHE_FX_DEFEAT: effect->text = "defeated"; break;
  case TYCHE_FX_EXILE: effect->select.count = invent_amount(game); break;
  case TYCHE_FX_DESTROY_SELF: break;
  default:
    if (!ty_effect_kinds[effect->kind].selects) break;
    (ty_effect_kinds[effect->kind].requires == VICTIMS ? fill_hit : fill_selection)(game, effect);
  }
}

TycheEffects invent_effects(Invention *game) {
  uint32_t count = game->depth == MAX_DEPTH ? 0 : 1 + BELOW(ONE_IN(4) ? 4 : 2);
  TycheEffect *effects = invent_memory(game, count, sizeof *effects);
  game->depth++;
  for (uint32_t i = 0; i < count; i++) fill_effect(game, &effects[i]);
  game->depth--;
  return (TycheEffects){effects, count};
}

TycheEffects invent_hook(Invention *game, uint32_t odds) {
  return ONE_IN(odds) ? invent_effects(game) : (TycheEffects){0};
}
