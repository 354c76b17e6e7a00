#include "turn.h"

#include <string.h>

#include "boons.h"
#include "effects.h"
#include "marks.h"
#include "resources.h"
#include "settle.h"
#include "zones.h"

enum { OPENING_HAZARDS = TYCHE_BASE_HAND_SIZE - TYCHE_START_PLAYER_CARDS };

static void refill(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  int32_t size = tyche_hand_size(run);
  int32_t held = (int32_t)ty_count_bits(run->summary.hazards);
  ty_draw_hazards(reducer, (int32_t)ty_min(ty_max(1, OPENING_HAZARDS - held), size - held));
  ty_draw_cards(reducer, size - (int32_t)run->state.hand_count);
  run->state.refilled_without_cards = !ty_unfrozen_cards(run);
}

static void force_destruction(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  if (!state->pending_destroy) return;
  int32_t braced = (int32_t)ty_min(state->pending_destroy, state->resources[TYCHE_BRACE]);
  TycheEffect destroy = {TYCHE_FX_DESTROY, .pick = TYCHE_PICK_RANDOM,
                         .count = state->pending_destroy - braced};
  state->pending_destroy = 0;
  ty_add_resource(reducer, TYCHE_BRACE, -braced);
  if (destroy.count) ty_run_selection(reducer, &(Frame){.target = 0}, &destroy);
}

// Moves a resource by `step`, but to no less than its floor.
static void step_resource(TycheReducer *reducer, uint32_t resource, int64_t step, int32_t floor) {
  ty_set_resource(reducer, resource, ty_max(reducer->run->state.resources[resource] + step, floor));
}

static void start_turn(TycheReducer *reducer) {
  const TycheModifiers *modifiers = &reducer->run->setup->modifiers;
  TycheState *state = &reducer->run->state;
  state->turn = ty_saturate((int64_t)state->turn + 1);
  state->plays = state->progress = 0;
  state->tally_count = 0;
  ty_emit_plain(reducer, TYCHE_TURN_STARTED, 0, state->turn);

  step_resource(reducer, TYCHE_LIGHT, -1, modifiers->min_light_per_turn);
  ty_reset_counters(reducer);
  ty_age_marks(reducer);
  step_resource(reducer, TYCHE_ENERGY, 1, modifiers->min_energy_per_turn);
  refill(reducer);
  force_destruction(reducer);
  ty_settle(reducer);
}

static void lift_innate_cards(TycheRun *run) {
  TycheCard *pile = run->state.draw;
  uint32_t top = run->state.draw_count; // the lifted cards lie from here up
  for (uint32_t above = top; above > 0; above--) {
    TycheCard card = pile[above - 1];
    if (!run->templates[card.template_id].printed.innate) continue;
    memmove(&pile[above - 1], &pile[above], (top - above) * sizeof card);
    pile[--top] = card;
  }
}

void ty_deal(TycheReducer *reducer) {
  const TycheSetup *setup = reducer->run->setup;
  TycheState *state = &reducer->run->state;
  uint32_t cards = setup->act_start[0];
  for (uint32_t i = 0; i < cards; i++) {
    state->draw[cards - 1 - i] = (TycheCard){i + 1, setup->minted[i]};
  }
  state->draw_count = cards;
  state->future_id = cards + 1;
  state->future_count = setup->act_start[setup->world.acts.count] - cards;
  state->next_id = state->future_id + state->future_count;

  ty_shuffle_draw(reducer);
  lift_innate_cards(reducer->run);
  if (state->future_count) ty_bring_act(reducer, 0);
  start_turn(reducer);
  state->rewarded_act = state->act_index;
}

static void run_end_of_turn_hooks(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  TycheCard hooked[TYCHE_MAX_HAND];
  uint32_t count = 0;
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    hooked[count] = run->state.hand[place].card;
    count += ty_template_at(run, place)->printed.on_end_of_turn.count > 0;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (ty_place_in_hand(run, hooked[i].id) == NOWHERE) continue;
    ty_run_hook(reducer, hooked[i], &run->templates[hooked[i].template_id].printed.on_end_of_turn);
  }
}

static void discard_hand(TycheReducer *reducer) {
  uint64_t leaving = ty_unfrozen_cards(reducer->run);
  for (uint64_t rest = leaving; rest; rest &= rest - 1) {
    if (ty_template_at(reducer->run, ty_lowest_bit(rest))->printed.retain) leaving ^= rest & -rest;
  }
  ty_discard_cards(reducer, leaving);
}

void ty_end_turn(TycheReducer *reducer) {
  ty_emit_plain(reducer, TYCHE_TURN_ENDED, 0, 0);
  run_end_of_turn_hooks(reducer);
  if (reducer->halted) return;

  discard_hand(reducer);
  ty_settle(reducer);
  if (reducer->halted) return;

  start_turn(reducer);
  if (reducer->halted) return;

  ty_offer_act_boons(reducer);
  reducer->run->state.loss_check_due = true;
}
