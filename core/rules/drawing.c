#include "rules/drawing.h"

#include "rules/foes.h"
#include "rules/intercepts.h"
#include "rules/moves.h"

void ty_bring_act(TycheRun *run, uint32_t act) {
  const TycheSetup *setup = run->setup;
  TycheState *state = &run->state;
  const uint32_t *templates = setup->minted + setup->act_start[act];
  uint32_t count = setup->act_start[act + 1] - setup->act_start[act];
  TycheCard *cards = ty_extend_pile(state, TYCHE_IN_WORLD, count);
  for (uint32_t i = 0; i < count; i++) {
    cards[count - 1 - i] = (TycheCard){state->future_id + i, templates[i]};
  }
  state->future_id += count;
  state->future_count -= count;
  ty_shuffle(run, TYCHE_IN_WORLD);
}

// What only some draws need, for the last `count` in hand.
TY_APART static void receive(TycheReducer *reducer, uint32_t count, TycheEventType event) {
  TycheRun *run = reducer->run;
  uint32_t foes[TYCHE_MAX_HAND];
  uint32_t foe_count = 0;
  for (uint32_t place = run->state.held_count - count; place < run->state.held_count; place++) {
    const TycheTemplate *printed = &ty_template_at(run, place)->printed;
    if (printed->on_draw.count) reducer->now.hook_mask |= ty_bit(event);
    if (printed->item) run->summary.items |= ty_bit(place);
    if (printed->foe) foes[foe_count++] = run->state.held[place].card.id;
    ty_take_seat(run, &run->state.held[place]);
  }
  for (uint32_t i = 0; i < foe_count; i++) ty_enter_foe(reducer, foes[i], 0);
}

// Draws from the top of a pile for as long as it lasts. Returns how many are still wanted.
TY_INLINE uint32_t draw_from(TycheReducer *reducer, TycheZone zone, uint32_t wanted,
                             TycheEventType event) {
  TycheRun *run = reducer->run;
  Pile *pile = &run->state.piles[zone];
  uint32_t count = (uint32_t)ty_min(wanted, pile->count);
  if (zone == TYCHE_IN_DRAW && ty_is_guessing(run)) ty_guess_draws(run, count);
  const TycheCard *top = ty_pile_cards(&run->state, zone) + pile->count;
  TycheHeld *held = &run->state.held[run->state.held_count];
  if (zone == TYCHE_IN_WORLD) run->summary.hazards |= ty_bits_below(count) << run->state.held_count;
  run->state.held_count += count;
  pile->count -= (uint16_t)count;
  if (TY_RARELY(pile->seen)) pile->seen -= (uint16_t)ty_min(count, pile->seen);
  uint64_t notable = run->remembered_count;
  if (zone == TYCHE_IN_DRAW) notable |= run->summary.moments & ty_bit(AT_DRAWING);
  TycheEvent *drawn = ty_emit_many(reducer, count);
  const Frame *frame = reducer->frame;
  for (const TycheHeld *end = held + count; held < end; held++) {
    TycheCard card = *--top;
    *held = (TycheHeld){.card = card};
    if (zone == TYCHE_IN_WORLD) notable |= run->templates[card.template_id].notable;
    ty_fill_event(drawn++, frame, event, card, 0, 0, 0);
  }
  if (notable) receive(reducer, count, event);
  return wanted - count;
}

bool ty_reshuffle(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  uint32_t count = ty_pile_count(state, TYCHE_IN_DISCARD);
  if (!count) return false;
  TycheCard *cards = ty_extend_pile(state, TYCHE_IN_DRAW, count);
  memcpy(cards, ty_pile_cards(state, TYCHE_IN_DISCARD), count * sizeof *cards);
  state->piles[TYCHE_IN_DISCARD].count = 0;
  ty_shuffle(reducer->run, TYCHE_IN_DRAW);
  ty_emit_plain(reducer, TYCHE_DECK_SHUFFLED, 0, 0);
  return true;
}

static bool advance_act(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  if (!state->future_count) return false;
  ty_bring_act(reducer->run, (uint32_t)++state->act_index);
  ty_emit_plain(reducer, TYCHE_ACT_ADVANCED, 0, state->act_index);
  return true;
}

static uint32_t room_for(const TycheState *state, int64_t count) {
  return (uint32_t)ty_clamp(count, 0, TYCHE_MAX_HAND - state->held_count);
}

TY_INLINE_ACROSS void ty_draw_cards(TycheReducer *reducer, int64_t count) {
  TycheState *state = &reducer->run->state;
  count = ty_intercept_source(reducer, TYCHE_ON_DRAW, 0, count);
  for (uint32_t left = room_for(state, count);
       left && (ty_pile_count(state, TYCHE_IN_DRAW) || ty_reshuffle(reducer));) {
    left = draw_from(reducer, TYCHE_IN_DRAW, left, TYCHE_CARD_DRAWN);
  }
}

// A foe that is drawn may fill the rows as it enters, or end the run.
TY_INLINE_ACROSS void ty_draw_hazards(TycheReducer *reducer, int64_t count) {
  TycheState *state = &reducer->run->state;
  for (uint32_t left = room_for(state, count);
       left && (ty_pile_count(state, TYCHE_IN_WORLD) || advance_act(reducer));) {
    left = draw_from(reducer, TYCHE_IN_WORLD, left, TYCHE_HAZARD_DRAWN);
    if (left) left = reducer->now.halted ? 0 : room_for(state, left);
  }
}
