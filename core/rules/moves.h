// The one way to move a card: lift it from its place, and put it at a destination.

#ifndef TYCHE_RULES_MOVES_H
#define TYCHE_RULES_MOVES_H

#include "rules/marks.h"

// Takes a place out of the hand, and does nothing about the marks that are listed elsewhere.
static inline void ty_close_gap(TycheRun *run, uint32_t place) {
  Summary *summary = &run->summary;
  TycheHeld *gap = &run->state.hand[place];
  summary->hazards = ty_remove_bit(summary->hazards, place);
  if (TY_RARELY(summary->frozen | summary->items)) {
    summary->frozen = ty_remove_bit(summary->frozen, place);
    summary->items = ty_remove_bit(summary->items, place);
  }
  if (TY_RARELY(--run->state.hand_count >= TYCHE_BASE_HAND_SIZE)) {
    memmove(gap, gap + 1, (run->state.hand_count - place) * sizeof *gap);
  } else {
    // In the usual hand, moving a fixed number of places is quicker than counting them.
    gap[0] = gap[1], gap[1] = gap[2], gap[2] = gap[3], gap[3] = gap[4], gap[4] = gap[5];
  }
}

TycheCard ty_lift_from_pile(TycheRun *run, uint32_t place);

// The places after it in its zone come down by one.
static inline TycheCard ty_lift(TycheRun *run, uint32_t place) {
  if (!ty_is_in_hand(place)) return ty_lift_from_pile(run, place);
  TycheCard card = run->state.hand[place].card;
  ty_close_gap(run, place);
  ty_leave_hand(run, card.id);
  return card;
}

// Lifts the selected cards, whose places then mean nothing more.
void ty_lift_all(TycheRun *run, const Selected *selected);

// Where a card really goes, since a full hand sends it elsewhere.
static inline TycheDestination ty_destination(const TycheRun *run, TycheCard card,
                                              TycheDestination to) {
  if (to != TYCHE_TO_HAND || run->state.hand_count < TYCHE_MAX_HAND) return to;
  return ty_printed(run, card)->hazard ? TYCHE_TO_WORLD_TOP : TYCHE_TO_DISCARD;
}

// Puts a card that is in no zone at a destination that has room. On top means under the `above`
// that were put there with it. Call ty_finish_putting after the last.
void ty_put(TycheRun *run, TycheCard card, TycheDestination to, uint32_t above);

void ty_shuffle(TycheRun *run, TycheZone zone);

static inline void ty_finish_putting(TycheRun *run, TycheDestination to) {
  if (ty_destinations[to].placing == SHUFFLED_IN) ty_shuffle(run, ty_destinations[to].zone);
}

// Takes a card out of the game.
static inline TycheCard ty_remove(TycheReducer *reducer, uint32_t place, TycheEventType event) {
  TycheCard card = ty_lift(reducer->run, place);
  ty_leave_game(reducer->run, card.id);
  ty_emit_card(reducer, event, card);
  return card;
}

// Does to some places in hand what lifting and putting would, at once, as every turn's end needs.
void ty_discard_cards(TycheReducer *reducer, uint64_t places);

#endif
