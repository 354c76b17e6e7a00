#include "zones.h"

#include <string.h>

#include "marks.h"
#include "preview.h"
#include "rng.h"

void ty_close_gap(TycheRun *run, uint32_t place) {
  TycheState *state = &run->state;
  TycheHeld *gap = &state->hand[place];
  ty_forget_applied(state, gap->card.id);
  run->summary.frozen = ty_remove_bit(run->summary.frozen, place);
  memmove(gap, gap + 1, (state->hand_count - place) * sizeof *gap);
}

uint32_t ty_take_all_from_hand(TycheReducer *reducer, uint64_t places, TycheEventType event,
                               TycheCard *taken) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  uint32_t count = ty_count_bits(places);
  TycheCard *next = taken + count;
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    *--next = state->hand[ty_lowest_bit(rest)].card;
    ty_emit_card(reducer, event, *next);
  }
  for (uint32_t i = 0; state->applied_count && i < count; i++)
    ty_forget_applied(state, taken[i].id);

  uint64_t staying = ty_bits_below(state->hand_count) & ~places;
  TycheHeld *kept = state->hand;
  for (uint64_t rest = staying; rest; rest &= rest - 1) *kept++ = state->hand[ty_lowest_bit(rest)];
  state->hand_count -= count;
  run->summary.hazards = ty_pack_bits(run->summary.hazards, staying);
  run->summary.frozen = ty_pack_bits(run->summary.frozen, staying);
  return count;
}

void ty_discard_cards(TycheReducer *reducer, uint64_t places) {
  if (!places) return;
  TycheState *state = &reducer->run->state;
  TycheCard *top = state->discard + state->discard_count;
  state->discard_count += ty_take_all_from_hand(reducer, places, TYCHE_CARD_DISCARDED, top);
}

static void shuffle(TycheReducer *reducer, TycheCard *cards, uint32_t count) {
  ty_shuffle_cards(&reducer->run->state.rng, cards, count);
  if (reducer->blind) ty_hide_pile(reducer->run, cards, count);
}

void ty_shuffle_draw(TycheReducer *reducer) {
  shuffle(reducer, reducer->run->state.draw, reducer->run->state.draw_count);
}

void ty_shuffle_world(TycheReducer *reducer) {
  shuffle(reducer, reducer->run->state.world, reducer->run->state.world_count);
}

void ty_bring_act(TycheReducer *reducer, uint32_t act) {
  const TycheSetup *setup = reducer->run->setup;
  TycheState *state = &reducer->run->state;
  const uint32_t *templates = setup->minted + setup->act_start[act];
  uint32_t count = setup->act_start[act + 1] - setup->act_start[act];
  for (uint32_t i = 0; i < count; i++) {
    state->world[count - 1 - i] = (TycheCard){state->future_id + i, templates[i]};
  }
  state->world_count = count;
  state->future_id += count;
  state->future_count -= count;
  ty_shuffle_world(reducer);
}

static inline void put_in_hand(TycheRun *run, TycheCard card, bool hazard) {
  if (hazard) run->summary.hazards |= ty_bit(run->state.hand_count);
  run->state.hand[run->state.hand_count++] = (TycheHeld){card, 0, 0};
}

// Draws from the top of a pile for as long as it lasts. Returns how many are still wanted.
static inline uint32_t draw_from(TycheReducer *reducer, const TycheCard *pile, uint32_t *pile_count,
                                 uint32_t wanted, TycheEventType event) {
  TycheRun *run = reducer->run;
  uint32_t count = (uint32_t)ty_min(wanted, *pile_count);
  const TycheCard *top = pile + *pile_count;
  TycheHeld *held = &run->state.hand[run->state.hand_count];
  if (event == TYCHE_HAZARD_DRAWN)
    run->summary.hazards |= ty_bits_below(count) << run->state.hand_count;
  run->state.hand_count += count;
  *pile_count -= count;
  uint32_t hooks = 0;
  for (const TycheHeld *end = held + count; held < end; held++) {
    *held = (TycheHeld){*--top, 0, 0};
    hooks |= run->templates[top->template_id].printed.on_draw.count;
    ty_emit_card(reducer, event, *top);
  }
  if (hooks) reducer->hook_mask |= 1U << event;
  return wanted - count;
}

static bool reshuffle(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  if (!state->discard_count) return false;
  memcpy(state->draw, state->discard, state->discard_count * sizeof(TycheCard));
  state->draw_count = state->discard_count;
  state->discard_count = 0;
  ty_shuffle_draw(reducer);
  ty_emit_plain(reducer, TYCHE_DECK_SHUFFLED, 0, 0);
  return true;
}

static bool advance_act(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  if (!state->future_count) return false;
  ty_bring_act(reducer, (uint32_t)++state->act_index);
  ty_emit_plain(reducer, TYCHE_ACT_ADVANCED, 0, state->act_index);
  return true;
}

static uint32_t room_for(const TycheState *state, int32_t count) {
  return (uint32_t)ty_clamp(count, 0, TYCHE_MAX_HAND - (int32_t)state->hand_count);
}

void ty_draw_cards(TycheReducer *reducer, int32_t count) {
  TycheState *state = &reducer->run->state;
  for (uint32_t left = room_for(state, count); left && (state->draw_count || reshuffle(reducer));) {
    left = draw_from(reducer, state->draw, &state->draw_count, left, TYCHE_CARD_DRAWN);
  }
}

void ty_draw_hazards(TycheReducer *reducer, int32_t count) {
  TycheState *state = &reducer->run->state;
  for (uint32_t left = room_for(state, count);
       left && (state->world_count || advance_act(reducer));) {
    left = draw_from(reducer, state->world, &state->world_count, left, TYCHE_HAZARD_DRAWN);
  }
}

bool ty_room_for_card(TycheReducer *reducer) {
  const TycheState *state = &reducer->run->state;
  uint32_t live = state->hand_count + state->draw_count + state->discard_count +
                  state->world_count + state->future_count + reducer->resolving;
  if (live < TYCHE_MAX_CARDS && state->next_id < INT32_MAX) return true;
  ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_CARDS, 0);
  return false;
}

void ty_mint(TycheReducer *reducer, uint32_t template, TycheDestination to, TycheEventType event) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  TycheCard card = {state->next_id++, template};
  bool hazard = run->templates[template].printed.hazard;
  if (to == TYCHE_TO_HAND && state->hand_count == TYCHE_MAX_HAND) {
    to = hazard ? TYCHE_TO_WORLD_TOP : TYCHE_TO_DISCARD;
  }
  switch (to) {
  case TYCHE_TO_HAND: put_in_hand(run, card, hazard); break;
  case TYCHE_TO_DISCARD: state->discard[state->discard_count++] = card; break;
  case TYCHE_TO_DRAW_TOP: state->draw[state->draw_count++] = card; break;
  case TYCHE_TO_WORLD:
  case TYCHE_TO_WORLD_TOP: state->world[state->world_count++] = card; break;
  }
  if (to == TYCHE_TO_WORLD) ty_shuffle_world(reducer);
  ty_emit(reducer, event, card, to, 0, 0);
}
