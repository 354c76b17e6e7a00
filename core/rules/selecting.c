#include "rules/selecting.h"

#include <stdlib.h>

#include "queries/candidates.h"
#include "rules/drawing.h"
#include "rules/questions.h"
#include "rules/rolls.h"

// Moves the `wanted` cheapest to the front, or with a `sign` of -1 the dearest. Ties go by zone
// order.
TY_APART static void rank_by_cost(TycheReducer *reducer, Selected *selected, uint32_t wanted,
                                  int64_t sign) {
  const TycheRun *run = reducer->run;
  int64_t costs[TYCHE_MAX_CARDS];
  uint32_t *places = selected->places;
  uint32_t count = selected->count;
  for (uint32_t i = 0; i < count; i++) costs[i] = sign * ty_cost(run, ty_card_at(run, places[i]));
  ty_charge(reducer, (int64_t)wanted * (count / 128));
  for (uint32_t rank = 0; rank < wanted && rank < count; rank++) {
    uint32_t best = rank;
    for (uint32_t i = rank + 1; i < count; i++) {
      if (costs[i] < costs[best] || (costs[i] == costs[best] && places[i] < places[best])) best = i;
    }
    uint32_t place = places[best];
    places[best] = places[rank];
    costs[best] = costs[rank];
    places[rank] = place;
  }
}

static void sort_into_zone_order(Selected *selected) {
  for (uint32_t i = 1; i < selected->count; i++) {
    uint32_t place = selected->places[i];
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
static void reveal(TycheRun *run, TycheZone zone, const Selected *shown) {
  Pile *pile = &run->state.piles[zone];
  for (uint32_t i = 0; ty_zone(run, zone)->secret && i < shown->count; i++) {
    pile->seen += shown->places[i] == ty_place(zone, pile->seen);
  }
}

// Returns how many of the candidates the player picks, and gives their ids.
TY_APART static uint32_t ask_player(TycheReducer *reducer, const Frame *frame,
                                    const TycheEffect *selection, const Selected *candidates,
                                    uint32_t most, const uint32_t **ids) {
  TycheRun *run = reducer->run;
  Question *question = ty_open_question(reducer, frame, selection, TYCHE_ASKS_CARDS);
  bool from_pile = !ty_zone(run, question->from)->row;
  question->min = (uint32_t)ty_min(selection->select.min, most);
  question->max = most;
  question->ordered = selection->select.top && from_pile && !ty_is_loose_deck(run, question->from);
  question->choice_count = candidates->count;
  for (uint32_t i = 0; i < candidates->count; i++) {
    question->choices[i] = ty_card_at(run, candidates->places[i]).id;
  }
  if (question->ordered) {
    reveal(run, question->from, candidates);
  } else if (from_pile) {
    qsort(question->choices, question->choice_count, sizeof *question->choices, compare_ids);
  }
  return ty_ask_cards(reducer, ids);
}

// Whether the pick came with the play or is the answer to a question, it is a list of ids.
static void let_player_pick(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                            Selected *selected, uint32_t most) {
  bool early = frame->picks && ty_is_early_pick(selection);
  if (!early && (!most || (most == selected->count && (uint32_t)selection->select.min >= most)))
    return;
  const uint32_t *ids = frame->picked;
  uint32_t count =
      early ? frame->picks++->count : ask_player(reducer, frame, selection, selected, most, &ids);
  if (early) frame->picked += count;
  // A card that was picked before the play may no longer be a candidate. After a question it still
  // is, but may be in another place.
  uint32_t candidates = selected->count;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t place = ty_find_place(reducer->run, ids[i]);
    uint32_t at = kept;
    while (early && at < candidates && selected->places[at] != place) at++;
    if (place == NOWHERE || (early && at == candidates)) continue;
    selected->places[at] = selected->places[kept];
    selected->places[kept++] = place;
  }
  selected->count = kept;
  sort_into_zone_order(selected);
}

static void pick_at_random(TycheReducer *reducer, Selected *selected, uint32_t wanted) {
  if (selected->count < 2) return;
  if (!ty_is_guessing(reducer->run)) {
    ty_shuffle_places(ty_deciding_rng(reducer), selected->places, selected->count);
    return;
  }
  for (uint32_t i = 0, at = 0; i < wanted; i++, at++) {
    at = ty_guess_next(reducer->run, at, selected->count, wanted - i);
    selected->places[i] = selected->places[at];
  }
}

// Brings the `wanted` that are picked to the front.
static void apply_pick(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                       Selected *selected, uint32_t wanted) {
  switch (selection->select.pick) {
  case TYCHE_PICK_PLAYER: let_player_pick(reducer, frame, selection, selected, wanted); break;
  case TYCHE_PICK_RANDOM: pick_at_random(reducer, selected, wanted); break;
  case TYCHE_PICK_CHEAPEST: rank_by_cost(reducer, selected, wanted, 1); break;
  case TYCHE_PICK_DEAREST: rank_by_cost(reducer, selected, wanted, -1); break;
  case TYCHE_PICK_LAST:
    memmove(selected->places, selected->places + selected->count - wanted,
            wanted * sizeof *selected->places);
    break;
  default: break;
  }
}

// What only a selection that looks beyond the hand, or tests each candidate, needs first.
TY_APART static void prepare(TycheReducer *reducer, const Frame *frame,
                             const TycheEffect *selection) {
  const TycheRun *run = reducer->run;
  const TycheState *state = &run->state;
  const TycheSelector *select = &selection->select;
  if (select->refill && !ty_pile_count(state, TYCHE_IN_DRAW)) {
    bool named =
        select->pick >= TYCHE_PICK_SELF &&
        ty_names_card(run, &frame->scope, selection, ty_who_is_picked(run, frame, select->pick));
    if (!named) ty_reshuffle(reducer);
  }
  uint32_t count = state->held_count;
  if (ty_is_loose_deck(run, select->from)) {
    count += ty_pile_count(state, TYCHE_IN_DRAW) + ty_pile_count(state, TYCHE_IN_DISCARD);
  } else if (select->from && !ty_zone(run, select->from)->row) {
    count = ty_pile_count(state, select->from);
  }
  ty_charge_readers(reducer, count);
}

// An item in use stays in its row, and cannot be played again meanwhile.
static inline uint64_t busy_places(const TycheReducer *reducer, const TycheEffect *selection) {
  if (!TY_RARELY(selection->kind == TYCHE_FX_PLAY)) return 0;
  uint64_t places = 0;
  for (const Playing *playing = reducer->now.playing; playing; playing = playing->outer) {
    uint32_t place = ty_held_place(reducer->run, playing->card.id);
    if (place != NOWHERE) places |= ty_bit(place);
  }
  return places;
}

TY_APART static void select_among(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                                  Selected *selected) {
  const TycheRun *run = reducer->run;
  selected->count = 0;
  if (frame->picks && ty_is_early_pick(selection) && !frame->picks->count) {
    frame->picks++;
    return;
  }
  selected->count = ty_list_candidates(run, &frame->scope, selection,
                                       busy_places(reducer, selection), selected->places);
  uint32_t wanted = ty_most_picked(run, &frame->scope, selection, selected->count);
  apply_pick(reducer, frame, selection, selected, wanted);
  selected->count = reducer->now.halted ? 0 : (uint32_t)ty_min(selected->count, wanted);
  sort_into_zone_order(selected);
  for (uint32_t i = 0; i < selected->count; i++) {
    selected->cards[i] = ty_card_at(run, selected->places[i]);
  }
}

TY_INLINE_ACROSS void ty_select(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                                Selected *selected) {
  const TycheRun *run = reducer->run;
  const TycheSelector *select = &selection->select;
  if (TY_RARELY(select->from || select->where)) prepare(reducer, frame, selection);
  if (select->pick < TYCHE_PICK_SELF) {
    select_among(reducer, frame, selection, selected);
    return;
  }
  uint32_t place =
      ty_find_candidate(run, &frame->scope, selection, ty_who_is_picked(run, frame, select->pick));
  bool is_busy = ty_is_held(place) && (busy_places(reducer, selection) >> place & 1);
  selected->count = place == NOWHERE || is_busy ? 0 : ty_most_picked(run, NULL, selection, 1);
  if (!selected->count) return;
  selected->places[0] = place;
  selected->cards[0] = ty_card_at(run, place);
}
