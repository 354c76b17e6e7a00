#include "zones.h"

#include <string.h>

#include "marks.h"
#include "preview.h"
#include "rng.h"

TycheCard ty_take_from_hand(TycheRun *run, uint32_t place) {
  TycheState *state = &run->state;
  TycheCard card = state->hand[place].card;
  uint32_t after = --state->hand_count - place;
  memmove(&state->hand[place], &state->hand[place + 1], after * sizeof(TycheHeld));
  run->summary.hazards = ty_remove_bit(run->summary.hazards, place);
  if (run->summary.frozen) run->summary.frozen = ty_remove_bit(run->summary.frozen, place);
  if (state->applied_count) ty_forget_applied(state, card.id);
  return card;
}

uint32_t ty_take_all_from_hand(TycheReducer *reducer, uint64_t places, TycheEventType event,
                               TycheCard *taken) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  uint32_t count = ty_count_bits(places);
  uint32_t left = count;
  uint32_t kept = 0;
  uint64_t hazards = 0;
  uint64_t frozen = 0;
  for (uint32_t place = 0, end = state->hand_count; place < end; place++) {
    TycheHeld held = state->hand[place];
    if (places & ty_bit(place)) {
      taken[--left] = held.card;
      if (state->applied_count) ty_forget_applied(state, held.card.id);
      ty_emit_card(reducer, event, held.card);
    } else {
      hazards |= ((run->summary.hazards >> place) & 1) << kept;
      frozen |= (uint64_t)(held.frozen != 0) << kept;
      state->hand[kept++] = held;
    }
  }
  state->hand_count = kept;
  run->summary.hazards = hazards;
  run->summary.frozen = frozen;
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

static inline void draw(TycheReducer *reducer, TycheCard card, TycheEventType event) {
  put_in_hand(reducer->run, card, event == TYCHE_HAZARD_DRAWN);
  if (reducer->run->templates[card.template_id].printed.on_draw.count) {
    reducer->hook_mask |= 1U << event;
  }
  ty_emit_card(reducer, event, card);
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

void ty_draw_cards(TycheReducer *reducer, int32_t count) {
  TycheState *state = &reducer->run->state;
  for (int64_t left = ty_min(count, TYCHE_MAX_HAND - state->hand_count); left > 0; left--) {
    if (!state->draw_count && !reshuffle(reducer)) return;
    draw(reducer, state->draw[--state->draw_count], TYCHE_CARD_DRAWN);
  }
}

void ty_draw_hazards(TycheReducer *reducer, int32_t count) {
  TycheState *state = &reducer->run->state;
  for (int64_t left = ty_min(count, TYCHE_MAX_HAND - state->hand_count); left > 0; left--) {
    if (!state->world_count && !advance_act(reducer)) return;
    draw(reducer, state->world[--state->world_count], TYCHE_HAZARD_DRAWN);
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
