// The one way to move a card: lift it from its place, and put it at a destination.

#ifndef TYCHE_RULES_MOVES_H
#define TYCHE_RULES_MOVES_H

#include "queries/destinations.h"
#include "rules/marks.h"
#include "rules/remembering.h"

// Takes a place out of the rows, and does nothing about the marks that are listed elsewhere.
TY_INLINE void ty_close_gap(TycheRun *run, uint32_t place) {
  Summary *summary = &run->summary;
  summary->hazards = ty_remove_bit(summary->hazards, place);
  if (TY_RARELY(summary->frozen | summary->items)) {
    summary->frozen = ty_remove_bit(summary->frozen, place);
    summary->items = ty_remove_bit(summary->items, place);
  }
  TycheHeld *gap = &run->state.held[place];
  if (TY_RARELY(gap->row)) {
    summary->beside >>= 1;
    summary->foes >>= gap->row == TYCHE_IN_FOES;
  }
  memmove(gap, gap + 1, (--run->state.held_count - place) * sizeof *gap);
}

// The places after it in its pile, or in the rows, come down by one.
TY_INLINE TycheCard ty_lift(TycheRun *run, uint32_t place) {
  if (!ty_is_held(place))
    return ty_take_from_pile(&run->state, ty_pile_of(place), ty_depth_of(place));
  TycheCard card = run->state.held[place].card;
  ty_close_gap(run, place);
  ty_leave_row(run, card.id);
  return card;
}

// For a card that has just come into a row: it is no longer remembered as it was when it left one,
// and a foe has its lowest HP until that is rolled.
void ty_take_seat(TycheRun *run, TycheHeld *held);

// Puts a card that is in no zone at a destination, which ty_destination has given and which is not
// a full row. On top means under the `above` that were put there with it. Returns where it went,
// since the hand may overflow. Call ty_finish_putting after the last.
TycheDestination ty_put(TycheRun *run, TycheCard card, TycheDestination to, uint32_t above);

void ty_shuffle(TycheRun *run, TycheZone zone);

static inline void ty_finish_putting(TycheRun *run, TycheDestination to) {
  if (to & TYCHE_SHUFFLED) ty_shuffle(run, ty_zone_at(to));
}

// Moves the selected cards, and leaves in `selected` those that found room. Each emits the event of
// the selection's kind, or if that has none, the one that suits its way.
void ty_move_cards(TycheReducer *reducer, Selected *selected, TycheDestination to,
                   const EffectKind *kind);

// Moves a card in a row to another place in it, from 1.
void ty_reorder(TycheRun *run, uint32_t card, uint32_t place);

// Takes a card out of the game.
static inline TycheCard ty_remove(TycheReducer *reducer, uint32_t place, TycheEventType event) {
  TycheCard card = ty_lift(reducer->run, place);
  ty_leave_game(reducer->run, card.id);
  ty_emit_card(reducer, event, card);
  return card;
}

// Does to some unfrozen cards in hand what lifting and putting would, at once, as every turn's end
// needs.
void ty_discard_cards(TycheReducer *reducer, uint64_t places);

#endif
