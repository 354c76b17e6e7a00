#include "rules/selecting.h"

#include <stdlib.h>

#include "base/rng.h"
#include "queries/candidates.h"
#include "rules/drawing.h"
#include "rules/questions.h"

static void keep_ids(const TycheRun *run, Selected *selected, const uint32_t *ids, uint32_t count) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < selected->count; i++) {
    uint32_t id = ty_card_at(run, selected->places[i]).id;
    uint32_t match = 0;
    while (match < count && ids[match] != id) match++;
    if (match < count) selected->places[kept++] = selected->places[i];
  }
  selected->count = kept;
}

// Moves the `wanted` cheapest to the front, or with a `sign` of -1 the dearest. Ties keep their
// order.
TY_APART static void rank_by_cost(TycheReducer *reducer, Selected *selected, uint32_t wanted,
                                  int32_t sign) {
  const TycheRun *run = reducer->run;
  int64_t keys[TYCHE_MAX_CARDS];
  uint32_t count = selected->count;
  for (uint32_t i = 0; i < count; i++) {
    int64_t cost = ty_cost(run, ty_card_at(run, selected->places[i]));
    keys[i] = (sign * cost + INT32_MAX) * NOWHERE + selected->places[i];
  }
  ty_charge(reducer, ty_min(wanted, count) * (count / 128));
  for (uint32_t rank = 0; rank < wanted && rank < count; rank++) {
    uint32_t best = rank;
    for (uint32_t i = rank + 1; i < count; i++) {
      if (keys[i] < keys[best]) best = i;
    }
    selected->places[rank] = (uint16_t)(keys[best] % NOWHERE);
    keys[best] = keys[rank];
  }
}

static void sort_into_zone_order(Selected *selected) {
  for (uint32_t i = 1; i < selected->count; i++) {
    uint16_t place = selected->places[i];
    uint32_t at = i;
    for (; at > 0 && selected->places[at - 1] > place; at--) {
      selected->places[at] = selected->places[at - 1];
    }
    selected->places[at] = place;
  }
}

static int compare_ids(const void *a, const void *b) {
  return (*(const uint32_t *)a > *(const uint32_t *)b) -
         (*(const uint32_t *)a < *(const uint32_t *)b);
}

// The player now knows those of the top cards that are shown one after another.
static void reveal(TycheState *state, const Selected *shown) {
  TycheZone zone = ty_zone_of(shown->places[0]);
  if (!ty_zones[zone].secret) return;
  uint32_t *seen = ty_pile(state, zone).seen;
  for (uint32_t i = 0; i < shown->count; i++) *seen += shown->places[i] == ty_place(zone, *seen);
}

TY_APART static void ask_player(TycheReducer *reducer, const Frame *frame,
                                const TycheEffect *selection, Selected *selected, uint32_t wanted) {
  TycheRun *run = reducer->run;
  uint32_t max = (uint32_t)ty_min(wanted, selected->count);
  uint32_t min = (uint32_t)ty_min(selection->min, max);
  if (!max || min == selected->count) return;
  TycheQuestion *question = ty_open_question(reducer, frame, selection, TYCHE_ASKS_CARDS);
  question->min = min;
  question->max = max;
  question->ordered = selection->top && ty_zones[question->from].cards;
  question->choice_count = selected->count;
  for (uint32_t i = 0; i < selected->count; i++) {
    question->choices[i] = ty_card_at(run, selected->places[i]).id;
  }
  if (question->ordered) {
    reveal(&run->state, selected);
  } else if (selection->from) {
    qsort(question->choices, question->choice_count, sizeof *question->choices, compare_ids);
  }
  const uint32_t *ids = NULL;
  uint32_t count = ty_ask_cards(reducer, &ids);
  selected->count = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t place = ty_find_place(run, ids[i]);
    if (place != NOWHERE) selected->places[selected->count++] = (uint16_t)place;
  }
}

// Returns how many of the first places are then wanted.
static uint32_t apply_pick(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                           Selected *selected) {
  const TycheRun *run = reducer->run;
  uint32_t wanted =
      (uint32_t)ty_amount_or(run, &frame->scope, selection->scaled_count, selection->count);
  if (selection->pick == TYCHE_PICK_ALL) wanted = selected->count;
  wanted = (uint32_t)ty_min(wanted, ty_affordable(run, selection));
  switch (selection->pick) {
  case TYCHE_PICK_PLAYER:
    if (frame->picks && ty_is_early_pick(selection)) {
      keep_ids(run, selected, frame->picked, frame->picks->count);
      frame->picked += frame->picks++->count;
    } else {
      ask_player(reducer, frame, selection, selected, wanted);
    }
    break;
  case TYCHE_PICK_RANDOM:
    if (selected->count < 2) break;
    ty_shuffle_places(ty_deciding_rng(reducer), selected->places, selected->count);
    break;
  case TYCHE_PICK_CHEAPEST: rank_by_cost(reducer, selected, wanted, 1); break;
  case TYCHE_PICK_DEAREST: rank_by_cost(reducer, selected, wanted, -1); break;
  case TYCHE_PICK_LAST:
    if (wanted >= selected->count) break;
    memmove(selected->places, selected->places + selected->count - wanted,
            wanted * sizeof *selected->places);
    break;
  case TYCHE_PICK_ALL:
  case TYCHE_PICK_FIRST:
  case TYCHE_PICK_SELF:
  case TYCHE_PICK_TARGET: break;
  }
  return wanted;
}

// What only a selection that looks beyond the hand, or tests each candidate, needs first.
TY_APART static void prepare(TycheReducer *reducer, const Frame *frame,
                             const TycheEffect *selection) {
  const TycheState *state = &reducer->run->state;
  if (selection->refill && !state->draw_count &&
      !ty_names_card(reducer->run, &frame->scope, selection)) {
    ty_reshuffle(reducer);
  }
  uint32_t count = state->hand_count;
  if (ty_zones[selection->from].cards) count = ty_pile_count(state, selection->from);
  if (selection->from == TYCHE_IN_DECK) count += state->draw_count + state->discard_count;
  ty_charge_readers(reducer, count);
}

// An item in use stays in the hand, and cannot be played again meanwhile.
static inline uint64_t busy_places(const TycheReducer *reducer, const TycheEffect *selection) {
  if (!TY_RARELY(selection->kind == TYCHE_FX_PLAY)) return 0;
  uint64_t places = 0;
  for (const Playing *playing = reducer->now.playing; playing; playing = playing->outer) {
    uint32_t place = ty_place_in_hand(reducer->run, playing->card.id);
    if (place != NOWHERE) places |= ty_bit(place);
  }
  return places;
}

TY_APART static void select_among(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                                  Selected *selected) {
  const TycheRun *run = reducer->run;
  selected->count = ty_list_candidates(run, &frame->scope, selection,
                                       busy_places(reducer, selection), selected->places);
  uint32_t wanted = apply_pick(reducer, frame, selection, selected);
  selected->count = reducer->now.halted ? 0 : (uint32_t)ty_min(selected->count, wanted);
  sort_into_zone_order(selected);
  for (uint32_t i = 0; i < selected->count; i++) {
    selected->cards[i] = ty_card_at(run, selected->places[i]);
  }
}

TY_APART static bool is_free_to_take(const TycheReducer *reducer, const TycheEffect *selection,
                                     uint32_t place) {
  return ty_affordable(reducer->run, selection) &&
         !(ty_is_in_hand(place) && (busy_places(reducer, selection) & ty_bit(place)));
}

TY_INLINE_ACROSS void ty_select(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                                Selected *selected) {
  const TycheRun *run = reducer->run;
  selected->count = 0;
  if (TY_RARELY(selection->from || selection->where)) prepare(reducer, frame, selection);
  if (selection->pick == TYCHE_PICK_SELF || selection->pick == TYCHE_PICK_TARGET) {
    uint32_t place = ty_find_candidate(run, &frame->scope, selection);
    if (place == NOWHERE) return;
    bool may_be_barred = selection->kind == TYCHE_FX_THAW || selection->kind == TYCHE_FX_PLAY;
    if (TY_RARELY(may_be_barred) && !is_free_to_take(reducer, selection, place)) return;
    selected->count = 1;
    selected->places[0] = (uint16_t)place;
    selected->cards[0] = ty_card_at(run, place);
  } else if (frame->picks && ty_is_early_pick(selection) && !frame->picks->count) {
    frame->picks++;
  } else {
    select_among(reducer, frame, selection, selected);
  }
}
