// What each plain effect does. The list in tyche.h sends kind NAME to run_NAME.

#include "effects.h"

#include <string.h>

#include "boons.h"
#include "effective.h"
#include "rarity.h"
#include "resources.h"
#include "zones.h"

static inline int32_t worth(const TycheReducer *reducer, const Frame *frame,
                            const TycheAmount *amount) {
  return ty_amount(reducer->run, &frame->scope, amount);
}

// An amount of progress, and what it becomes against a hazard with the bonus keyword.
typedef struct {
  int32_t plain, with_bonus;
  uint32_t keyword;
} Progress;

static Progress progress_of(const TycheReducer *reducer, const Frame *frame,
                            const TycheEffect *effect) {
  int32_t amount = worth(reducer, frame, &effect->amount);
  int64_t bonus = (int64_t)worth(reducer, frame, &effect->bonus.amount) +
                  reducer->run->setup->modifiers.keyword_damage_bonus;
  return (Progress){amount, ty_saturate(amount + bonus), effect->bonus.keyword};
}

static void deal_to(TycheReducer *reducer, uint32_t id, Progress progress) {
  TycheRun *run = reducer->run;
  uint32_t place = ty_place_in_hand(run, id);
  if (place == NOWHERE || !(run->summary.hazards & ty_bit(place))) return;
  bool earns_bonus = progress.keyword && ty_marked_keyword(run, place, progress.keyword);
  int32_t amount = earns_bonus ? progress.with_bonus : progress.plain;

  TycheHeld *held = &run->state.hand[place];
  TycheCard hazard = held->card;
  held->progress = ty_saturate((int64_t)held->progress + amount);
  run->state.progress = ty_saturate((int64_t)run->state.progress + amount);
  ty_emit(reducer, TYCHE_PROGRESS_DEALT, hazard, 0, amount, held->progress);

  const TycheTemplate *printed = &run->templates[hazard.template_id].printed;
  if (held->progress < ty_hazard_cost(run, place)) {
    ty_run_hook(reducer, hazard, &printed->on_partial_clear);
    return;
  }
  ty_take_from_hand(run, place);
  ty_emit_card(reducer, TYCHE_HAZARD_CLEARED, hazard);
  ty_run_hook(reducer, hazard, &printed->on_cleared);
}

static void run_deal_progress(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  deal_to(reducer, frame->target, progress_of(reducer, frame, effect));
}

static void run_deal_progress_all(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  Progress progress = progress_of(reducer, frame, effect);
  uint32_t ids[TYCHE_MAX_HAND];
  uint32_t count = 0;
  for (uint64_t rest = reducer->run->summary.hazards; rest; rest &= rest - 1) {
    ids[count++] = reducer->run->state.hand[ty_lowest_bit(rest)].card.id;
  }
  for (uint32_t i = 0; i < count && !reducer->halted; i++) deal_to(reducer, ids[i], progress);
}

static void run_damage(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_take_damage(reducer, worth(reducer, frame, &effect->amount));
}

static void run_heal(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_add_resource(reducer, TYCHE_HP, worth(reducer, frame, &effect->amount));
}

static void run_gain(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_add_resource(reducer, effect->resource, worth(reducer, frame, &effect->amount));
}

static void run_lose(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_add_resource(reducer, effect->resource, -worth(reducer, frame, &effect->amount));
}

static void run_draw(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int32_t cards = worth(reducer, frame, &effect->player);
  int32_t hazards = worth(reducer, frame, &effect->world);
  if (cards) ty_draw_cards(reducer, cards);
  if (hazards) ty_draw_hazards(reducer, hazards);
}

static void add_from_pool(TycheReducer *reducer, const TycheEffect *effect) {
  const TycheSetup *setup = reducer->run->setup;
  const Pool *pool = &setup->content->pools[effect->pool - 1];
  bool hazard = effect->to >= TYCHE_TO_WORLD;
  const Tiers *tiers = hazard ? &pool->hazards : &pool->cards;
  if (ty_tiers_empty(tiers) || !ty_room_for_card(reducer)) return;
  uint32_t template = 0;
  ty_weighted_draw(reducer, tiers, hazard ? 0 : setup->modifiers.rarity_bonus, 1, &template);
  ty_mint(reducer, template, effect->to, TYCHE_CARD_ADDED);
}

static void run_add_card(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  uint32_t template = effect->threat ? reducer->run->setup->world.threat : effect->template_id;
  if (effect->pool) {
    add_from_pool(reducer, effect);
  } else if (template && ty_room_for_card(reducer)) {
    ty_mint(reducer, template, effect->to, TYCHE_CARD_ADDED);
  }
}

static void run_offer_boon(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  ty_offer_boon(reducer, effect);
}

static void run_force_destroy(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int32_t *pending = &reducer->run->state.pending_destroy;
  *pending = ty_saturate((int64_t)*pending + worth(reducer, frame, &effect->amount));
}

static void run_destroy_self(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)effect;
  uint32_t place = ty_place_in_hand(reducer->run, frame->scope.self.id);
  if (place == NOWHERE) return;
  ty_emit_card(reducer, TYCHE_CARD_DESTROYED, ty_take_from_hand(reducer->run, place));
}

static void run_exile(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  TycheState *state = &reducer->run->state;
  int32_t wanted = worth(reducer, frame, &effect->amount);
  for (uint32_t above = state->world_count; above > 0 && wanted > 0; above--) {
    TycheCard *hazard = &state->world[above - 1];
    if (!reducer->run->templates[hazard->template_id].printed.exilable) continue;
    ty_emit_card(reducer, TYCHE_HAZARD_EXILED, *hazard);
    memmove(hazard, hazard + 1, (state->world_count-- - above) * sizeof *hazard);
    wanted--;
  }
}

static void run_survive(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  (void)effect;
  ty_end_run(reducer, TYCHE_WON, TYCHE_NOT_LOST);
}

static void run_when(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  bool holds = ty_holds(reducer->run, &frame->scope, effect->condition);
  ty_run_effects(reducer, frame, holds ? &effect->effect : &effect->otherwise);
}

static void run_choose(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only a play, with its picks, may choose
  uint32_t branch = frame->picks++->branch;
  ty_run_effects(reducer, frame, &effect->branches.items[branch - 1]);
}

static void run_script(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_run_script(reducer, frame, effect);
}

void ty_run_effects(TycheReducer *reducer, Frame *frame, const TycheEffects *effects) {
  if (!effects->count) return;
  // Any effect may read keywords, and so test every card modifier.
  ty_charge(reducer, (int64_t)effects->count * (1 + reducer->run->summary.modifier_count));
  if (++reducer->depth > TYCHE_MAX_DEPTH) ty_fail_runaway(reducer, "effects 200 deep");
  const TycheEffect *effect = effects->items;
  for (uint32_t left = effects->count; left && !reducer->halted; left--, effect++) {
#define RUN(constant, name, ...) \
  case TYCHE_FX_##constant: run_##name(reducer, frame, effect); break;
    switch (effect->kind) {
      TYCHE_PLAIN_EFFECTS(RUN, , , )
    default: ty_run_selection(reducer, frame, effect); break;
    }
  }
  reducer->depth--;
}
