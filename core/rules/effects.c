// What each plain effect does. The list in definitions/effects.h sends kind NAME to run_NAME.

#include "rules/effects.h"

#include "rules/drawing.h"
#include "rules/foes.h"
#include "rules/hits.h"
#include "rules/intercepts.h"
#include "rules/minting.h"
#include "rules/moves.h"
#include "rules/offers.h"
#include "rules/questions.h"
#include "rules/resources.h"
#include "rules/rolls.h"
#include "rules/scenes.h"
#include "rules/scripts.h"
#include "rules/turn.h"

#define run_add_card ty_add_cards
#define run_enter ty_put_in_line
#define run_offer ty_offer
#define run_offer_boon ty_offer_boon
#define run_script ty_call_script

// Makes an effect of a step that needs nothing of the frame.
#define STEP(name, statement)                                                              \
  static void run_##name(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) { \
    (void)frame;                                                                           \
    (void)effect;                                                                          \
    statement;                                                                             \
  }

STEP(fade_light, ty_fade_light(reducer))
STEP(recharge, ty_recharge(reducer))
STEP(refill, ty_refill(reducer))
STEP(destroy_pending, ty_destroy_pending(reducer))
STEP(discard_hand, ty_discard_hand(reducer))
STEP(end_turn, reducer->now.ends_turn = true)
STEP(leave, reducer->run->state.leaving = reducer->run->state.scene != 0)
STEP(survive, ty_end_run(reducer, TYCHE_WON, TYCHE_NOT_LOST))
STEP(cancel, reducer->frame->cancelled = true)

static void run_act(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  TycheZone row = effect->select.from;
  bool of_hand = !row || row == TYCHE_IN_HAND;
  ty_act(reducer, of_hand ? ty_hand_places(reducer->run) : ty_row_places(reducer->run, row));
}

static void run_gain(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  uint32_t resource = effect->change.resource;
  int64_t amount = ty_worth(reducer, frame, &effect->change.amount);
  // An hp_max of 0 is no cap, which a gain must not turn into a low one.
  if (resource == TYCHE_HP_MAX && !ty_resource(reducer->run, resource)) return;
  ty_add_resource(reducer, resource, ty_intercept_source(reducer, TYCHE_ON_GAIN, resource, amount));
}

static void run_lose(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  uint32_t resource = effect->change.resource;
  int64_t amount = ty_worth(reducer, frame, &effect->change.amount);
  if (resource == TYCHE_HP_MAX) amount = ty_min(amount, ty_spendable(reducer->run, resource));
  ty_add_resource(reducer, resource, -amount);
}

static void run_set(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  uint32_t resource = effect->change.resource;
  int64_t wanted = ty_signed_amount(reducer->run, &frame->scope, &effect->change.amount);
  ty_add_resource(reducer, resource, wanted - ty_resource(reducer->run, resource));
  if (resource == TYCHE_HP) ty_check_death(reducer);
}

static void run_draw(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int64_t cards = ty_worth(reducer, frame, &effect->draw.player);
  int64_t hazards = ty_worth(reducer, frame, &effect->draw.world);
  if (cards) ty_draw_cards(reducer, cards);
  if (hazards && ty_goes_on(reducer, frame)) ty_draw_hazards(reducer, hazards);
}

static void run_shuffle(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  ty_charge(reducer, ty_pile_count(&reducer->run->state, effect->select.from));
  ty_shuffle(reducer->run, effect->select.from);
}

static void run_force_destroy(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int64_t *pending = &reducer->run->state.pending_destroy;
  *pending = ty_saturate(*pending + ty_worth(reducer, frame, &effect->change.amount));
}

// The player is not shown the number, so the rest of the frame holds a secret.
static void run_roll(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int64_t low = ty_signed_amount(reducer->run, &frame->scope, &effect->roll.min);
  int64_t high = ty_signed_amount(reducer->run, &frame->scope, &effect->roll.max);
  frame->scope.rolled = ty_roll_between(reducer, low, high);
  frame->entangled = true;
}

static void run_note(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  frame->scope.noted = ty_signed_amount(reducer->run, &frame->scope, &effect->change.amount);
  frame->has_note = true;
}

static void run_emit(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  uint32_t event = effect->change.resource;
  TycheCard about = frame->scope.target;
  int64_t amount = ty_worth(reducer, frame, &effect->change.amount);
  if (ty_is_intercepted(reducer->run, TYCHE_ON_EMITTED)) {
    amount = ty_run_intercepts(
        reducer, &(Happening){TYCHE_ON_EMITTED, event, .about = about, .amount = amount});
  }
  frame->scope.emitted = ty_max(0, amount);
  if (amount != CANCELLED) ty_emit(reducer, TYCHE_EMITTED, about, event, amount, 0);
}

static void run_defeat(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  TycheState *state = &reducer->run->state;
  size_t size = effect->text ? strlen(effect->text) + 1 : 0;
  if (size && size <= sizeof state->defeat) {
    state->defeat_size = (uint32_t)size;
    memcpy(state->defeat, effect->text, size);
  }
  ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_DEFEAT);
}

static void run_when(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  bool holds = ty_holds(reducer->run, &frame->scope, effect->condition);
  ty_run_late(reducer, frame, holds ? &effect->body.effect : &effect->body.otherwise);
}

static void run_choose(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  const TycheEffects *branches = effect->fork.branches.items;
  if (frame->picks && ty_is_early_choice(effect)) {
    ty_run_effects(reducer, frame, &branches[frame->picks++->branch - 1]);
    return;
  }
  uint32_t branch = ty_ask_choice(reducer, frame, effect);
  if (branch) ty_run_late(reducer, frame, &branches[branch - 1]);
}

static void run_option(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  ty_run_effects(reducer, frame, &effect->body.effect);
}

static void run_loop(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  int64_t times = effect->body.effect.count ? ty_worth(reducer, frame, &effect->body.times) : 0;
  for (; times > 0 && ty_goes_on(reducer, frame); times--) {
    ty_run_late(reducer, frame, &effect->body.effect);
    ty_check_event_limit(reducer);
  }
}

static void run_random(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  TycheIds weights = effect->fork.weights;
  bool entangled = frame->entangled;
  ty_charge(reducer, weights.count);
  int64_t branch = weights.count ? ty_roll_by_weight(reducer, weights.items, weights.count)
                                 : ty_roll(reducer, effect->fork.branches.count);
  frame->entangled = true;
  ty_run_late(reducer, frame, &effect->fork.branches.items[branch]);
  frame->entangled = entangled || ty_keeps_number(frame);
}

#define PLAIN(constant, name) [TYCHE_FX_##constant] = run_##name,
#define SELECTION(constant, name, ...) [TYCHE_FX_##constant] = ty_run_##name,
static Runner *const runners[] = {TYCHE_EFFECTS(PLAIN, SELECTION)};

TY_APART static void run_silently(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  bool was_silent = frame->cause.silent;
  frame->cause.silent = true;
  runners[effect->kind](reducer, frame, effect);
  frame->cause.silent = was_silent;
}

TY_INLINE_ACROSS void ty_run_effects(TycheReducer *reducer, Frame *frame,
                                     const TycheEffects *effects) {
  if (!effects->count) return;
  ty_charge_readers(reducer, effects->count);
  if (TY_RARELY(++reducer->now.depth > TYCHE_MAX_DEPTH)) ty_fail_limit(reducer, TYCHE_FAILED_DEPTH);
  const TycheEffect *end = effects->items + effects->count;
  for (const TycheEffect *effect = effects->items; effect < end && ty_goes_on(reducer, frame);
       effect++) {
    (TY_RARELY(effect->silent) ? run_silently : runners[effect->kind])(reducer, frame, effect);
  }
  reducer->now.depth--;
}

TY_INLINE_ACROSS void ty_run_for_card(TycheReducer *reducer, TycheCard card,
                                      const TycheEffects *effects, TycheOrigin origin,
                                      uint32_t index) {
  Frame frame;
  ty_begin_frame(&frame, (TycheCause){card, NULL, index, origin, .by_effect = true}, card, card);
  ty_run_alone(reducer, &frame, effects);
}

void ty_run_for_scene(TycheReducer *reducer, const TycheEffects *effects, bool by_effect) {
  if (!effects->count) return;
  TycheCause cause = {
      .index = reducer->run->state.scene, .origin = TYCHE_ORIGIN_SCENE, .by_effect = by_effect};
  Frame frame;
  ty_begin_frame(&frame, cause, (TycheCard){0}, (TycheCard){0});
  ty_run_alone(reducer, &frame, effects);
}
