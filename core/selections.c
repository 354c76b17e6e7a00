// Selections: narrowing the candidates to the selected cards, and what each kind does to those.
// The list in tyche.h sends kind NAME to run_NAME.

#include <string.h>

#include "candidates.h"
#include "effective.h"
#include "effects.h"
#include "marks.h"
#include "resources.h"
#include "rng.h"
#include "zones.h"

typedef struct {
  uint32_t count;
  uint16_t places[TYCHE_MAX_CARDS];
} Selected;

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
static void rank_by_cost(const TycheRun *run, Selected *selected, uint32_t wanted, int32_t sign) {
  int32_t costs[PLACES];
  uint16_t *places = selected->places;
  for (uint32_t i = 0; i < selected->count; i++) costs[places[i]] = sign * ty_cost(run, places[i]);
  for (uint32_t rank = 0; rank < wanted && rank < selected->count; rank++) {
    uint32_t best = rank;
    for (uint32_t i = rank + 1; i < selected->count; i++) {
      if (costs[places[i]] < costs[places[best]]) best = i;
    }
    uint16_t place = places[best];
    memmove(places + rank + 1, places + rank, (best - rank) * sizeof *places);
    places[rank] = place;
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

static void select_cards(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
                         Selected *selected) {
  const TycheRun *run = reducer->run;
  selected->count = ty_list_candidates(run, selection, 0, selected->places);
  uint32_t wanted = (uint32_t)selection->count;
  switch (selection->pick) {
  case TYCHE_PICK_PLAYER:
    keep_ids(run, selected, frame->picked, frame->picks->count);
    frame->picked += frame->picks++->count;
    break;
  case TYCHE_PICK_SELF:
    keep_ids(run, selected, &frame->scope.self.id, 1);
    wanted = 1;
    break;
  case TYCHE_PICK_RANDOM:
    if (selected->count < 2) break;
    ty_shuffle_places(ty_deciding_rng(reducer), selected->places, selected->count);
    break;
  case TYCHE_PICK_CHEAPEST: rank_by_cost(run, selected, wanted, 1); break;
  case TYCHE_PICK_DEAREST: rank_by_cost(run, selected, wanted, -1); break;
  case TYCHE_PICK_ALL: wanted = selected->count; break;
  case TYCHE_PICK_FIRST: break;
  }
  selected->count =
      (uint32_t)ty_min(ty_min(selected->count, wanted), ty_affordable(run, selection));
  sort_into_zone_order(selected);
}

static uint64_t as_bits(const Selected *selected) {
  uint64_t bits = 0;
  for (uint32_t i = 0; i < selected->count; i++) bits |= ty_bit(selected->places[i]);
  return bits;
}

static void run_discard(TycheReducer *reducer, const TycheEffect *effect, const Selected *cards) {
  (void)effect;
  ty_discard_cards(reducer, as_bits(cards));
}

static void run_destroy(TycheReducer *reducer, const TycheEffect *effect, const Selected *cards) {
  (void)effect;
  TycheCard gone[TYCHE_MAX_HAND];
  ty_take_all_from_hand(reducer, as_bits(cards), TYCHE_CARD_DESTROYED, gone);
}

static void run_repel(TycheReducer *reducer, const TycheEffect *effect, const Selected *cards) {
  (void)effect;
  TycheState *state = &reducer->run->state;
  memmove(state->world + cards->count, state->world, state->world_count * sizeof(TycheCard));
  state->world_count +=
      ty_take_all_from_hand(reducer, as_bits(cards), TYCHE_HAZARD_REPELLED, state->world);
  ty_shuffle_world(reducer);
}

static void run_recall(TycheReducer *reducer, const TycheEffect *effect, const Selected *cards) {
  (void)effect;
  TycheState *state = &reducer->run->state;
  state->draw_count += cards->count;
  for (uint32_t i = 0; i < cards->count; i++) {
    // Each card already taken lay above this one, and has left it that much less deep.
    uint32_t above = cards->places[i] - IN_DISCARD - i;
    TycheCard *card = &state->discard[--state->discard_count - above];
    state->draw[state->draw_count - 1 - i] = *card;
    ty_emit_card(reducer, TYCHE_CARD_RECALLED, *card);
    memmove(card, card + 1, above * sizeof *card);
  }
}

static void run_freeze(TycheReducer *reducer, const TycheEffect *effect, const Selected *cards) {
  for (uint32_t i = 0; i < cards->count; i++) ty_freeze(reducer, cards->places[i], effect->turns);
}

static void run_thaw(TycheReducer *reducer, const TycheEffect *effect, const Selected *cards) {
  ty_add_resource(reducer, TYCHE_HEAT, -(int64_t)effect->heat * cards->count);
  for (uint32_t i = 0; i < cards->count; i++) ty_thaw(reducer, cards->places[i]);
}

static void run_apply_keyword(TycheReducer *reducer, const TycheEffect *effect,
                              const Selected *cards) {
  for (uint32_t i = 0; i < cards->count; i++) {
    ty_apply_keyword(reducer, cards->places[i], effect->keyword, effect->value);
  }
}

static void run_remove_keyword(TycheReducer *reducer, const TycheEffect *effect,
                               const Selected *cards) {
  for (uint32_t i = 0; i < cards->count; i++) {
    ty_remove_keyword(reducer, cards->places[i], effect->keyword);
  }
}

void ty_run_selection(TycheReducer *reducer, Frame *frame, const TycheEffect *selection) {
  if (selection->pick == TYCHE_PICK_PLAYER && !frame->picks->count) {
    frame->picks++;
    return;
  }
  Selected selected;
  select_cards(reducer, frame, selection, &selected);
  if (!selected.count) return;
#define RUN(constant, name, ...) \
  case TYCHE_FX_##constant: run_##name(reducer, selection, &selected); break;
  switch (selection->kind) {
    TYCHE_SELECTIONS(RUN, , , )
  default: break;
  }
}
