#include "rules/turn.h"

#include "rules/drawing.h"
#include "rules/foes.h"
#include "rules/intercepts.h"
#include "rules/moves.h"
#include "rules/offers.h"
#include "rules/resources.h"
#include "rules/scenes.h"
#include "rules/settle.h"

enum { OPENING_HAZARDS = TYCHE_BASE_HAND_SIZE - TYCHE_START_PLAYER_CARDS };

// Moves a resource by `step`, but to no less than its floor.
static void step_resource(TycheReducer *reducer, uint32_t resource, int64_t step, int64_t floor) {
  ty_set_resource(reducer, resource, ty_max(reducer->run->state.resources[resource] + step, floor));
}

TY_INLINE_ACROSS void ty_fade_light(TycheReducer *reducer) {
  step_resource(reducer, TYCHE_LIGHT, -1, reducer->run->setup->modifiers.min_light_per_turn);
}

TY_INLINE_ACROSS void ty_recharge(TycheReducer *reducer) {
  step_resource(reducer, TYCHE_ENERGY, 1, reducer->run->setup->modifiers.min_energy_per_turn);
}

TY_INLINE_ACROSS void ty_refill(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  int64_t size = ty_hand_size(run);
  int64_t held = ty_count_bits(run->summary.hazards & ~run->summary.beside);
  ty_draw_hazards(reducer, ty_min(ty_max(1, OPENING_HAZARDS - held), size - held));
  uint64_t apart = run->summary.beside | run->summary.items;
  int64_t wanted = size - run->state.held_count + (TY_RARELY(apart) ? ty_count_bits(apart) : 0);
  if (wanted > 0 && !reducer->now.halted) ty_draw_cards(reducer, wanted);
  if (reducer->now.halted) return;
  run->state.refilled_without_cards = !ty_unfrozen_cards(run);
}

TY_APART void ty_destroy_pending(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  int64_t braced = ty_min(state->pending_destroy, state->resources[TYCHE_BRACE]);
  TycheEffect destroy = ty_new_effect(TYCHE_FX_DESTROY);
  destroy.select.pick = TYCHE_PICK_RANDOM;
  destroy.select.count.number = state->pending_destroy - braced;
  state->pending_destroy = 0;
  ty_add_resource(reducer, TYCHE_BRACE, -braced);
  if (destroy.select.count.number) ty_run_destroy(reducer, &(Frame){.outer = NULL}, &destroy);
}

TY_APART static uint64_t without_retained(const TycheRun *run, uint64_t places) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    if (ty_effective(run, ty_lowest_bit(rest), NULL).retain) places ^= rest & -rest;
  }
  return places;
}

TY_INLINE_ACROSS void ty_discard_hand(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  uint64_t leaving = ty_unfrozen_cards(run);
  if (TY_RARELY((run->summary.moments & ty_bit(AT_RETAINING)) | run->summary.modified.retained)) {
    leaving = without_retained(run, leaving);
  }
  ty_discard_cards(reducer, leaving);
}

void ty_start_turn(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  bool built_in = !state->scene;
  state->turn += state->turn < INT32_MAX;
  reducer->now.turns++;
  state->plays = 0;
  state->progress = 0;
  state->tally_count = 0;
  ty_emit_plain(reducer, TYCHE_TURN_STARTED, 0, state->turn);

  if (built_in) ty_fade_light(reducer);
  ty_reset_counters(reducer);
  ty_age_marks(reducer);
  if (built_in) {
    ty_recharge(reducer);
    ty_refill(reducer);
    if (state->pending_destroy && !reducer->now.halted) ty_destroy_pending(reducer);
  } else {
    ty_run_for_scene(reducer, &reducer->run->scene->printed.turn_start, false);
  }
  ty_settle(reducer);
}

// Settles, and returns whether the turn's end is to go on.
TY_INLINE bool settle_and_go_on(TycheReducer *reducer) {
  ty_settle(reducer);
  return !reducer->now.halted && !ty_scene_is_over(reducer->run);
}

static bool take_foe_turn(TycheReducer *reducer) {
  const TycheScene *scene = &reducer->run->scene->printed;
  reducer->now.foe_turn = true;
  if (scene->has_foe_turn) {
    ty_run_for_scene(reducer, &scene->foe_turn, false);
  } else {
    ty_act(reducer, reducer->run->summary.foes);
  }
  bool going_on = settle_and_go_on(reducer);
  reducer->now.foe_turn = false;
  return going_on;
}

void ty_end_turn(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  const TycheScene *scene = &run->scene->printed;
  if (TY_RARELY(ty_is_intercepted(run, TYCHE_ON_END_TURN))) {
    ty_run_intercepts(reducer, &(Happening){.on = TYCHE_ON_END_TURN});
  }
  ty_emit_plain(reducer, TYCHE_TURN_ENDED, 0, 0);
  if (scene->has_turn_end) {
    ty_run_for_scene(reducer, &scene->turn_end, false);
  } else {
    ty_act(reducer, ty_hand_places(run));
    if (!reducer->now.halted) ty_discard_hand(reducer);
  }
  if (!settle_and_go_on(reducer)) return;
  if ((scene->has_foe_turn || run->summary.foes) && !take_foe_turn(reducer)) return;
  if (TY_RARELY(reducer->stops_before_turn) && !reducer->now.replaying) {
    ty_halt(reducer);
    return;
  }

  ty_start_turn(reducer);
  if (reducer->now.halted || run->state.scene) return;
  ty_offer_act_boons(reducer);
  run->state.loss_check_due = true;
}
