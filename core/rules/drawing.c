#include "rules/drawing.h"

#include "rules/intercepts.h"
#include "rules/moves.h"

void ty_bring_act(TycheRun *run, uint32_t act) {
  const TycheSetup *setup = run->setup;
  TycheState *state = &run->state;
  const uint32_t *templates = setup->minted + setup->act_start[act];
  uint32_t count = setup->act_start[act + 1] - setup->act_start[act];
  for (uint32_t i = 0; i < count; i++) {
    state->world[count - 1 - i] = (TycheCard){state->future_id + i, templates[i]};
  }
  state->world_count = count;
  state->future_id += count;
  state->future_count -= count;
  ty_shuffle(run, TYCHE_IN_WORLD);
}

// What only some draws need, for the last `count` in hand.
TY_APART static void receive(TycheReducer *reducer, uint32_t count, TycheEventType event) {
  TycheRun *run = reducer->run;
  for (uint32_t place = run->state.hand_count - count; place < run->state.hand_count; place++) {
    const TycheTemplate *printed = &ty_template_at(run, place)->printed;
    if (printed->on_draw.count) reducer->now.hook_mask |= ty_bit(event);
    if (printed->item) run->summary.items |= ty_bit(place);
    ty_return_to_hand(run, run->state.hand[place].card.id);
  }
}

// Draws from the top of a pile for as long as it lasts. Returns how many are still wanted.
TY_INLINE uint32_t draw_from(TycheReducer *reducer, TycheZone zone, uint32_t wanted,
                             TycheEventType event) {
  TycheRun *run = reducer->run;
  Pile pile = ty_pile(&run->state, zone);
  uint32_t count = (uint32_t)ty_min(wanted, *pile.count);
  const TycheCard *top = pile.cards + *pile.count;
  TycheHeld *held = &run->state.hand[run->state.hand_count];
  if (zone == TYCHE_IN_WORLD) run->summary.hazards |= ty_bits_below(count) << run->state.hand_count;
  run->state.hand_count += count;
  *pile.count -= count;
  // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only secret piles are drawn from
  if (TY_RARELY(*pile.seen)) *pile.seen -= (uint32_t)ty_min(count, *pile.seen);
  uint32_t notable = run->departed_count;
  TycheEvent *drawn = ty_emit_many(reducer, count);
  const Frame *frame = reducer->frame;
  for (const TycheHeld *end = held + count; held < end; held++) {
    TycheCard card = *--top;
    *held = (TycheHeld){card, 0, 0};
    notable |= run->templates[card.template_id].notable;
    ty_word_event(drawn++, frame, event, card, 0, 0, 0);
  }
  if (notable) receive(reducer, count, event);
  return wanted - count;
}

bool ty_reshuffle(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  if (!state->discard_count) return false;
  memcpy(state->draw, state->discard, state->discard_count * sizeof(TycheCard));
  state->draw_count = state->discard_count;
  state->discard_count = 0;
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

static uint32_t room_for(const TycheState *state, int32_t count) {
  return (uint32_t)ty_clamp(count, 0, TYCHE_MAX_HAND - (int32_t)state->hand_count);
}

TY_INLINE_ACROSS void ty_draw_cards(TycheReducer *reducer, int32_t count) {
  TycheState *state = &reducer->run->state;
  count = ty_intercept_source(reducer, TYCHE_ON_DRAW, 0, count);
  for (uint32_t left = room_for(state, count);
       left && (state->draw_count || ty_reshuffle(reducer));) {
    left = draw_from(reducer, TYCHE_IN_DRAW, left, TYCHE_CARD_DRAWN);
  }
}

TY_INLINE_ACROSS void ty_draw_hazards(TycheReducer *reducer, int32_t count) {
  TycheState *state = &reducer->run->state;
  for (uint32_t left = room_for(state, count);
       left && (state->world_count || advance_act(reducer));) {
    left = draw_from(reducer, TYCHE_IN_WORLD, left, TYCHE_HAZARD_DRAWN);
  }
}
