// Proves, where it can, that a type of action cannot fail, so that it needs no copy to roll back
// to. It bounds the action's weight: its events and effects, with all that they set off. A loop, a
// script or a kind of effect that is not listed here weighs too much, which is always safe.

#include <stddef.h>

#include "setup.h"

enum { TOO_MUCH = TYCHE_MAX_EVENTS + 1 };

// The hooks that progress runs are weighed once, like an event type.
enum { PROGRESS_HOOKS = TYCHE_EVENT_TYPES, CAUSES };

typedef struct {
  const TycheSetup *setup;
  int64_t known[CAUSES]; // 0 until weighed
} Scales;

static int64_t weigh_effects(Scales *scales, TycheEffects effects);

// The heaviest of one effect or hook, over all the templates in reach.
#define WEIGH_WORST(scales, member) weigh_worst(scales, offsetof(TycheTemplate, member))
static int64_t weigh_worst(Scales *scales, size_t offset) {
  const TycheSetup *setup = scales->setup;
  int64_t worst = 0;
  for (uint32_t i = 0; i < setup->reach.template_count; i++) {
    const char *printed =
        (const char *)&setup->content->templates[setup->reach.templates[i]].printed;
    worst = ty_max(worst, weigh_effects(scales, *(const TycheEffects *)(printed + offset)));
  }
  return worst;
}

static const TycheCounter *counter_in_reach(const TycheSetup *setup, uint32_t index) {
  return &ty_counter(setup->content, setup->reach.counters[index])->printed;
}

static int64_t weigh_triggers(Scales *scales, TycheTriggers triggers, unsigned type) {
  int64_t weight = 0;
  for (uint32_t i = 0; i < triggers.count; i++) {
    if (triggers.items[i].on == type) weight += 1 + weigh_effects(scales, triggers.items[i].effect);
  }
  return weight;
}

// The weight of one event, with all that settling it may do.
static int64_t weigh(Scales *scales, unsigned cause) {
  if (scales->known[cause]) return scales->known[cause];
  scales->known[cause] = TOO_MUCH; // This is what a loop finds when it comes back here.
  const TycheSetup *setup = scales->setup;
  int64_t weight = 1 + weigh_triggers(scales, setup->world.triggers, cause) +
                   weigh_triggers(scales, setup->modifiers.triggers, cause);
  for (uint32_t i = 0; i < setup->reach.counter_count; i++) {
    weight += weigh_triggers(scales, counter_in_reach(setup, i)->triggers, cause);
  }
  if (cause == TYCHE_CARD_DRAWN || cause == TYCHE_HAZARD_DRAWN) {
    weight += WEIGH_WORST(scales, on_draw);
  } else if (cause == PROGRESS_HOOKS) {
    weight += ty_max(WEIGH_WORST(scales, on_cleared), WEIGH_WORST(scales, on_partial_clear));
  }
  return scales->known[cause] = ty_min(weight, TOO_MUCH);
}

static int64_t weigh_many(Scales *scales, int64_t count, unsigned cause) {
  return count ? count * weigh(scales, cause) : 0;
}

static int64_t at_most(const TycheAmount *amount, int64_t limit) {
  return amount->per.kind ? limit : ty_min(amount->base, limit);
}

static int64_t weigh_draws(Scales *scales, int64_t cards, int64_t hazards) {
  return weigh_many(scales, cards, TYCHE_CARD_DRAWN) +
         weigh_many(scales, ty_min(cards, 1), TYCHE_DECK_SHUFFLED) +
         weigh_many(scales, hazards, TYCHE_HAZARD_DRAWN) +
         weigh_many(scales, hazards, TYCHE_ACT_ADVANCED);
}

static int64_t weigh_progress(Scales *scales) {
  return weigh(scales, TYCHE_PROGRESS_DEALT) + weigh(scales, TYCHE_HAZARD_CLEARED) +
         weigh(scales, PROGRESS_HOOKS);
}

// Something is added, or a limit says that it was not.
static int64_t weigh_addition(Scales *scales, unsigned cause) {
  return ty_max(weigh(scales, cause), weigh(scales, TYCHE_LIMIT_REACHED));
}

static int64_t weigh_own(Scales *scales, const TycheEffect *effect) {
  int64_t zone = effect->kind == TYCHE_FX_RECALL ? TYCHE_MAX_CARDS : TYCHE_MAX_HAND;
  int64_t selected = effect->pick == TYCHE_PICK_ALL ? zone : ty_clamp(effect->count, 1, (int)zone);
  switch (effect->kind) {
  case TYCHE_FX_DEAL_PROGRESS: return weigh_progress(scales);
  case TYCHE_FX_DEAL_PROGRESS_ALL: return TYCHE_MAX_HAND * weigh_progress(scales);
  case TYCHE_FX_DAMAGE:
    return weigh(scales, TYCHE_DAMAGE_DEALT) +
           weigh_many(scales, 1 + scales->setup->reach.counter_count, TYCHE_RESOURCE_CHANGED);
  case TYCHE_FX_HEAL:
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE: return weigh(scales, TYCHE_RESOURCE_CHANGED);
  case TYCHE_FX_DRAW:
    return weigh_draws(scales, at_most(&effect->player, zone), at_most(&effect->world, zone));
  case TYCHE_FX_ADD_CARD: return weigh_addition(scales, TYCHE_CARD_ADDED);
  case TYCHE_FX_OFFER_BOON: return weigh_addition(scales, TYCHE_BOON_OFFERED);
  case TYCHE_FX_DESTROY_SELF: return weigh(scales, TYCHE_CARD_DESTROYED);
  case TYCHE_FX_EXILE:
    return weigh_many(scales, at_most(&effect->amount, TYCHE_MAX_CARDS), TYCHE_HAZARD_EXILED);
  case TYCHE_FX_DISCARD: return selected * weigh(scales, TYCHE_CARD_DISCARDED);
  case TYCHE_FX_DESTROY: return selected * weigh(scales, TYCHE_CARD_DESTROYED);
  case TYCHE_FX_REPEL: return selected * weigh(scales, TYCHE_HAZARD_REPELLED);
  case TYCHE_FX_RECALL: return selected * weigh(scales, TYCHE_CARD_RECALLED);
  case TYCHE_FX_FREEZE: return selected * weigh(scales, TYCHE_CARD_FROZEN);
  case TYCHE_FX_THAW:
    return selected * weigh(scales, TYCHE_CARD_THAWED) + weigh(scales, TYCHE_RESOURCE_CHANGED);
  case TYCHE_FX_APPLY_KEYWORD: return selected * weigh_addition(scales, TYCHE_KEYWORD_APPLIED);
  case TYCHE_FX_REMOVE_KEYWORD: return selected * weigh(scales, TYCHE_KEYWORD_REMOVED);
  case TYCHE_FX_FORCE_DESTROY:
  case TYCHE_FX_SURVIVE:
  case TYCHE_FX_WHEN:
  case TYCHE_FX_CHOOSE: return 0;
  default: return TOO_MUCH;
  }
}

typedef struct {
  Scales *scales;
  int64_t weight;
} Sum;

static void add_weight(void *data, const TycheEffect *effect) {
  Sum *sum = data;
  sum->weight = ty_min(sum->weight + 1 + weigh_own(sum->scales, effect), TOO_MUCH);
}

static int64_t weigh_effects(Scales *scales, TycheEffects effects) {
  Sum sum = {scales, 0};
  ty_visit_effects(effects, add_weight, &sum);
  return sum.weight;
}

static int64_t weigh_play(Scales *scales) {
  const TycheSetup *setup = scales->setup;
  Sum added = {scales, 0};
  ty_visit_modifiers(setup->modifiers.player_card_modifiers, add_weight, &added);
  for (uint32_t i = 0; i < setup->reach.counter_count; i++) {
    ty_visit_modifiers(counter_in_reach(setup, i)->card_modifiers, add_weight, &added);
  }
  return weigh(scales, TYCHE_CARD_PLAYED) + weigh(scales, TYCHE_RESOURCE_CHANGED) +
         WEIGH_WORST(scales, effect) + added.weight + weigh(scales, TYCHE_CARD_EXHAUSTED);
}

static int64_t weigh_end_turn(Scales *scales) {
  const TycheSetup *setup = scales->setup;
  int64_t each_card = WEIGH_WORST(scales, on_end_of_turn) + weigh(scales, TYCHE_CARD_DISCARDED) +
                      weigh(scales, TYCHE_CARD_THAWED) + weigh(scales, TYCHE_CARD_DESTROYED) +
                      weigh_many(scales, TYCHE_MAX_APPLIED, TYCHE_KEYWORD_REMOVED);
  return weigh(scales, TYCHE_TURN_ENDED) + weigh(scales, TYCHE_TURN_STARTED) +
         TYCHE_MAX_HAND * each_card + weigh_draws(scales, TYCHE_MAX_HAND, 2) +
         weigh_many(scales, 3 + setup->reach.counter_count, TYCHE_RESOURCE_CHANGED) +
         setup->world.acts.count * weigh_addition(scales, TYCHE_BOON_OFFERED);
}

// The most steps that one unit of weight can be charged.
static int64_t steps_per_weight(const TycheSetup *setup) {
  int64_t steps = 1 + (int64_t)setup->modifiers.player_card_modifiers.count;
  for (uint32_t i = 0; i < setup->reach.counter_count; i++) {
    const TycheCounter *counter = counter_in_reach(setup, i);
    steps += 1 + (int64_t)counter->card_modifiers.count + counter->triggers.count;
  }
  return steps;
}

// Depth needs no bound of its own: only a loop through progress can go past twice the nesting.
void ty_find_failures(TycheSetup *setup) {
  Scales scales = {.setup = setup};
  int64_t weights[] = {
      [TYCHE_PLAY] = weigh_play(&scales),
      [TYCHE_DISCARD] = weigh(&scales, TYCHE_HAZARD_DISCARDED) + WEIGH_WORST(&scales, on_discarded),
      [TYCHE_CHOOSE_BOON] = weigh_addition(&scales, TYCHE_BOON_CHOSEN),
      [TYCHE_END_TURN] = weigh_end_turn(&scales),
  };
  for (TycheActionType type = TYCHE_PLAY; type <= TYCHE_END_TURN; type++) {
    int64_t weight = weights[type] + 1; // The run may end.
    setup->may_fail[type] =
        weight >= TOO_MUCH || weight * steps_per_weight(setup) > TYCHE_MAX_STEPS;
  }
}
