#include "rules/turn.h"

#include "rules/drawing.h"
#include "rules/intercepts.h"
#include "rules/moves.h"
#include "rules/offers.h"
#include "rules/resources.h"
#include "rules/settle.h"

enum { OPENING_HAZARDS = TYCHE_BASE_HAND_SIZE - TYCHE_START_PLAYER_CARDS };

static void refill(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  int32_t size = ty_hand_size(run);
  int32_t held = (int32_t)ty_count_bits(run->summary.hazards);
  ty_draw_hazards(reducer, (int32_t)ty_min(ty_max(1, OPENING_HAZARDS - held), size - held));
  int32_t wanted = size - (int32_t)run->state.hand_count;
  if (TY_RARELY(run->summary.items)) wanted += (int32_t)ty_count_bits(run->summary.items);
  if (wanted > 0) ty_draw_cards(reducer, wanted);
  if (reducer->now.halted) return;
  run->state.refilled_without_cards = !ty_unfrozen_cards(run);
}

TY_APART static void force_destruction(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  int32_t braced = (int32_t)ty_min(state->pending_destroy, state->resources[TYCHE_BRACE]);
  TycheEffect destroy = {TYCHE_FX_DESTROY, .pick = TYCHE_PICK_RANDOM,
                         .count = state->pending_destroy - braced};
  state->pending_destroy = 0;
  ty_add_resource(reducer, TYCHE_BRACE, -braced);
  if (destroy.count) ty_run_selection(reducer, &(Frame){.by_effect = false}, &destroy);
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
  if (state->pending_destroy && !reducer->now.halted) force_destruction(reducer);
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

// They are taken in the order minted. Any beyond a full hand stay in the deck.
static void take_items(TycheRun *run) {
  for (uint32_t depth = 0;
       depth < run->state.draw_count && run->state.hand_count < TYCHE_MAX_HAND;) {
    uint32_t place = ty_place(TYCHE_IN_DRAW, depth);
    if (ty_printed(run, ty_card_at(run, place))->item) {
      ty_put(run, ty_lift(run, place), TYCHE_TO_HAND, 0);
    } else {
      depth++;
    }
  }
}

void ty_deal(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  const TycheSetup *setup = run->setup;
  TycheState *state = &run->state;
  uint32_t cards = setup->act_start[0];
  for (uint32_t i = 0; i < cards; i++) {
    state->draw[cards - 1 - i] = (TycheCard){i + 1, setup->minted[i]};
  }
  state->draw_count = cards;
  state->future_id = cards + 1;
  state->future_count = setup->act_start[setup->world.acts.count] - cards;
  state->next_id = state->future_id + state->future_count;

  if (!setup->deck_is_plain) take_items(run);
  ty_shuffle(run, TYCHE_IN_DRAW);
  if (!setup->deck_is_plain) lift_innate_cards(run);
  if (state->future_count) ty_bring_act(run, 0);
  start_turn(reducer);
  state->rewarded_act = state->act_index;
}

TY_INLINE_ACROSS void ty_act_at_end(TycheReducer *reducer, uint32_t id) {
  TycheRun *run = reducer->run;
  uint32_t place = ty_place_in_hand(run, id);
  if (place == NOWHERE) return;
  TycheCard card = run->state.hand[place].card;
  ty_run_hook(reducer, card, &ty_printed(run, card)->on_end_of_turn);
  TycheBranches intents = ty_printed(run, card)->intents;
  if (!intents.count || reducer->now.halted || ty_place_in_hand(run, id) == NOWHERE) return;
  card = ty_as_held(run, card);
  intents = ty_printed(run, card)->intents;
  if (!intents.count) return;
  uint32_t intent = ty_next_intent(&run->state, id);
  run->marked |= ty_card_bit(id);
  ty_set_next_intent(&run->state, id, (intent + 1) % intents.count);
  ty_run_hook(reducer, card, &intents.items[intent]);
}

// Every hazard is listed, so that the list tells nothing of a concealed one.
static void run_end_of_turn_hooks(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  uint32_t ids[TYCHE_MAX_HAND];
  uint32_t count = 0;
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    ids[count] = run->state.hand[place].card.id;
    count += ty_template_at(run, place)->acts_at_end;
  }
  for (uint32_t i = 0; i < count && !reducer->now.halted; i++) ty_act_at_end(reducer, ids[i]);
}

static void discard_hand(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  uint64_t leaving = ty_unfrozen_cards(run);
  bool modified = run->summary.modified.retained;
  for (uint64_t rest = leaving; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (TY_RARELY(modified) ? ty_effective(run, place, NULL).retain
                            : ty_template_at(run, place)->terms.retain) {
      leaving ^= rest & -rest;
    }
  }
  ty_discard_cards(reducer, leaving);
}

void ty_end_turn(TycheReducer *reducer) {
  if (TY_RARELY(ty_is_intercepted(reducer->run, TYCHE_ON_END_TURN))) {
    ty_run_intercepts(reducer, TYCHE_ON_END_TURN, (TycheCard){0}, 0, 0);
  }
  ty_emit_plain(reducer, TYCHE_TURN_ENDED, 0, 0);
  run_end_of_turn_hooks(reducer);
  if (reducer->now.halted) return;

  discard_hand(reducer);
  ty_settle(reducer);
  if (TY_RARELY(reducer->stops_at_dusk) && !reducer->now.replaying) ty_halt(reducer);
  if (reducer->now.halted) return;

  start_turn(reducer);
  if (reducer->now.halted) return;

  ty_offer_act_boons(reducer);
  reducer->run->state.loss_check_due = true;
}
