// Invented triggers, intercepts and card modifiers.

#include "invent_parts.h"

static void fill_filters(Invention *game, TycheFilters *filters, bool held) {
  if (held) filters->mine = BELOW(3);
  if (held && ONE_IN(8)) filters->dealer = BELOW(3);
  if (ONE_IN(6)) filters->by_effect = BELOW(3);
  if (ONE_IN(12)) filters->about = BELOW(TYCHE_SORT_HERO + 1);
  if (ONE_IN(12)) filters->source = BELOW(TYCHE_SORT_HERO + 1);
  if (ONE_IN(16)) filters->applied = invent_keyword(game);
  if (ONE_IN(16)) filters->resource = invent_resource(game);
  if (ONE_IN(16)) filters->template_id = 1 + BELOW(INVENTED_TEMPLATES);
  if (ONE_IN(16)) filters->keyword = invent_keyword(game);
  if (ONE_IN(16)) filters->source_keyword = invent_keyword(game);
  if (ONE_IN(24)) filters->command = invent_name(game);
  if (ONE_IN(4)) filters->condition = invent_condition(game);
}

static TychePowerList invent_triggers(Invention *game, bool held) {
  uint32_t count = BELOW(3);
  TychePower *triggers = invent_memory(game, count, sizeof *triggers);
  for (TychePower *trigger = triggers; trigger < triggers + count; trigger++) {
    trigger->on = BELOW(TYCHE_EVENT_TYPES);
    if (trigger->on == TYCHE_EMITTED) trigger->filters.event = 1 + BELOW(INVENTED_EVENTS);
    fill_filters(game, &trigger->filters, held);
    trigger->effect = invent_effects(game);
  }
  return (TychePowerList){triggers, count};
}

static TychePowerList invent_intercepts(Invention *game, bool held) {
  uint32_t count = BELOW(3);
  TychePower *intercepts = invent_memory(game, count, sizeof *intercepts);
  for (TychePower *intercept = intercepts; intercept < intercepts + count; intercept++) {
    intercept->is_intercept = true;
    intercept->on = BELOW(TYCHE_ON_KINDS);
    if (intercept->on == TYCHE_ON_EMITTED) intercept->filters.event = 1 + BELOW(INVENTED_EVENTS);
    fill_filters(game, &intercept->filters, held);
    game->may_cancel = ty_interception_has_amount(intercept->on);
    if (game->may_cancel && ONE_IN(2)) intercept->add = invent_size(game);
    if (game->may_cancel && ONE_IN(6)) intercept->percent = invent_size(game);
    if (game->may_cancel && ONE_IN(4)) intercept->at_most = invent_size(game);
    if (intercept->on != TYCHE_ON_PRICE) intercept->effect = invent_hook(game, 2);
    game->may_cancel = false;
  }
  return (TychePowerList){intercepts, count};
}

static void fill_modifier(Invention *game, TycheCardModifier *modifier, bool held) {
  if (ONE_IN(2)) modifier->filters.template_id = 1 + BELOW(INVENTED_CARDS);
  if (ONE_IN(4)) modifier->filters.keyword = invent_keyword(game);
  if (ONE_IN(4)) modifier->filters.condition = invent_condition(game);
  if (held) modifier->filters.mine = BELOW(3);
  if (ONE_IN(4)) modifier->add_cost = invent_size(game);
  if (ONE_IN(4)) modifier->among = ONE_IN(2) ? TYCHE_AMONG_HAZARDS : TYCHE_AMONG_ITEMS;
  if (modifier->among == TYCHE_AMONG_HAZARDS) return;
  if (ONE_IN(8)) modifier->playable = invent_condition(game);
  modifier->has_retain = ONE_IN(4);
  modifier->retain = ONE_IN(2);
  modifier->has_energy_cost = ONE_IN(4);
  modifier->add_energy_cost = invent_number(game, 3) - 1;
  modifier->has_exhaust = ONE_IN(4);
  modifier->has_replace = ONE_IN(6);
  if (modifier->has_replace) modifier->replace = invent_effects(game);
  modifier->prepend = invent_hook(game, 4);
  modifier->append = invent_hook(game, 4);
  modifier->add_keywords = invent_keywords(game);
}

TychePowers invent_powers(Invention *game, bool held, uint32_t odds) {
  TychePowers powers = {0};
  if (ONE_IN(odds)) powers.triggers = invent_triggers(game, held);
  if (ONE_IN(odds)) powers.intercepts = invent_intercepts(game, held);
  uint32_t count = ONE_IN(odds) ? BELOW(5) / 2 : 0;
  TycheCardModifier *modifiers = invent_memory(game, count, sizeof *modifiers);
  for (uint32_t i = 0; i < count; i++) fill_modifier(game, &modifiers[i], held);
  powers.card_modifiers = (TycheCardModifiers){modifiers, count};
  return powers;
}
