// What each plain effect does. The list in tyche/effects.h sends kind NAME to run_NAME.

#include "rules/effects.h"

#include "base/rng.h"
#include "rules/drawing.h"
#include "rules/intercepts.h"
#include "rules/minting.h"
#include "rules/moves.h"
#include "rules/offers.h"
#include "rules/progress.h"
#include "rules/questions.h"
#include "rules/rarity.h"
#include "rules/resources.h"

#define run_deal_progress ty_deal_progress
#define run_deal_progress_all ty_deal_progress_all
#define run_offer ty_run_offer
#define run_script ty_run_script

static void run_damage(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_take_damage(reducer, ty_worth(reducer, frame, &effect->amount), effect->pierce);
}

static void run_heal(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int32_t amount = ty_worth(reducer, frame, &effect->amount);
  ty_add_resource(reducer, TYCHE_HP, ty_intercept_source(reducer, TYCHE_ON_HEAL, 0, amount));
}

static void run_gain(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int32_t amount = ty_worth(reducer, frame, &effect->amount);
  amount = ty_intercept_source(reducer, TYCHE_ON_GAIN, effect->resource, amount);
  ty_add_resource(reducer, effect->resource, amount);
}

static void run_lose(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_add_resource(reducer, effect->resource, -ty_worth(reducer, frame, &effect->amount));
}

static void run_draw(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int32_t cards = ty_worth(reducer, frame, &effect->player);
  int32_t hazards = ty_worth(reducer, frame, &effect->world);
  if (cards) ty_draw_cards(reducer, cards);
  if (hazards && !reducer->now.halted) ty_draw_hazards(reducer, hazards);
}

static void run_add_card(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  const TycheSetup *setup = reducer->run->setup;
  uint32_t template = effect->threat ? setup->world.threat : effect->template_id;
  const Tiers *tiers = effect->pool ? ty_tiers_for(setup->content, effect) : NULL;
  if ((tiers ? ty_tiers_empty(tiers) : !template) || !ty_room_for_card(reducer)) return;
  if (tiers) ty_weighted_draw(reducer, tiers, 1, &template);
  ty_mint(reducer, template, effect->to, TYCHE_CARD_ADDED, 0);
}

static void run_offer_boon(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  ty_offer_boon(reducer, effect);
}

static void run_force_destroy(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int32_t *pending = &reducer->run->state.pending_destroy;
  *pending = ty_saturate((int64_t)*pending + ty_worth(reducer, frame, &effect->amount));
}

static void run_destroy_self(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)effect;
  uint32_t place = ty_place_in_hand(reducer->run, frame->scope.self.id);
  if (place != NOWHERE) ty_remove(reducer, place, TYCHE_CARD_DESTROYED);
}

static void run_exile(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  const TycheRun *run = reducer->run;
  int32_t wanted = ty_worth(reducer, frame, &effect->amount);
  for (uint32_t depth = 0; depth < run->state.world_count && wanted > 0;) {
    uint32_t place = ty_place(TYCHE_IN_WORLD, depth);
    if (ty_printed(run, ty_card_at(run, place))->exilable) {
      ty_remove(reducer, place, TYCHE_HAZARD_EXILED);
      wanted--;
    } else {
      depth++;
    }
  }
}

static void run_survive(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  (void)effect;
  ty_end_run(reducer, TYCHE_WON, TYCHE_NOT_LOST);
}

static void run_when(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  bool holds = ty_holds(reducer->run, &frame->scope, effect->condition);
  ty_run_late(reducer, frame, holds ? &effect->effect : &effect->otherwise);
}

static void run_choose(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  if (frame->picks && ty_is_early_choice(effect)) {
    ty_run_effects(reducer, frame, &effect->branches.items[frame->picks++->branch - 1]);
    return;
  }
  uint32_t branch = ty_ask_choice(reducer, frame, effect);
  if (branch) ty_run_late(reducer, frame, &effect->branches.items[branch - 1]);
}

static void run_option(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_run_effects(reducer, frame, &effect->effect);
}

static void run_loop(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int32_t times = effect->effect.count ? ty_worth(reducer, frame, effect->times) : 0;
  for (; times > 0 && !reducer->now.halted; times--) {
    ty_run_late(reducer, frame, &effect->effect);
    ty_check_event_limit(reducer);
  }
}

static uint32_t roll_branch(TycheRng *rng, const TycheEffect *effect) {
  TycheIds weights = effect->weights;
  if (!weights.count) return ty_below(rng, effect->branches.count);
  uint32_t total = 0;
  for (uint32_t i = 0; i < weights.count; i++) total += weights.items[i];
  uint32_t branch = 0;
  for (uint32_t roll = ty_below(rng, total); roll >= weights.items[branch]; branch++) {
    roll -= weights.items[branch];
  }
  return branch;
}

static void run_random(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  bool entangled = frame->entangled;
  frame->entangled = true;
  ty_charge(reducer, effect->weights.count);
  uint32_t branch = roll_branch(ty_deciding_rng(reducer), effect);
  ty_run_late(reducer, frame, &effect->branches.items[branch]);
  frame->entangled = entangled;
}

static void run_cancel(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)reducer;
  (void)effect;
  frame->cancelled = true;
}

static void run_end_turn(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  (void)effect;
  reducer->now.ends_turn = true;
}

#define PLAIN(constant, name, ...) [TYCHE_FX_##constant] = run_##name,
#define SELECTION(constant, ...) [TYCHE_FX_##constant] = ty_run_selection,
static void (*const runners[])(TycheReducer *, Frame *,
                               const TycheEffect *) = {TYCHE_EFFECTS(PLAIN, SELECTION, , , )};

TY_INLINE_ACROSS void ty_run_effects(TycheReducer *reducer, Frame *frame,
                                     const TycheEffects *effects) {
  if (!effects->count) return;
  ty_charge_readers(reducer, effects->count);
  if (TY_RARELY(++reducer->now.depth > TYCHE_MAX_DEPTH)) ty_fail_limit(reducer, TYCHE_FAILED_DEPTH);
  const TycheEffect *effect = effects->items;
  const TycheEffect *last = effect + effects->count - 1;
  for (; effect < last && !reducer->now.halted; effect++)
    runners[effect->kind](reducer, frame, effect);
  if (!reducer->now.halted) runners[last->kind](reducer, frame, last);
  reducer->now.depth--;
}

TY_INLINE_ACROSS void ty_run_as_hook(TycheReducer *reducer, TycheCard card,
                                     const TycheEffects *effects) {
  Frame frame;
  ty_begin_frame(&frame, (TycheCause){.card = card}, card, card);
  ty_run_alone(reducer, &frame, effects);
}
