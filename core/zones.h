// Moving cards between the hand and the piles, and making new ones.

#ifndef TYCHE_ZONES_H
#define TYCHE_ZONES_H

#include "reducer.h"

void ty_close_gap(TycheRun *run, uint32_t place);

// The card's marks vanish.
static inline TycheCard ty_take_from_hand(TycheRun *run, uint32_t place) {
  TycheHeld *gap = &run->state.hand[place];
  TycheCard card = gap->card;
  run->summary.hazards = ty_remove_bit(run->summary.hazards, place);
  if (--run->state.hand_count >= TYCHE_BASE_HAND_SIZE || run->summary.frozen ||
      run->state.applied_count) {
    ty_close_gap(run, place);
  } else {
    // In the usual hand, moving a fixed number of places is quicker than counting them.
    gap[0] = gap[1], gap[1] = gap[2], gap[2] = gap[3], gap[3] = gap[4], gap[4] = gap[5];
  }
  return card;
}

// Takes cards from the hand in order, with an event each, and returns how many. They are written to
// `taken` so that, seen as a pile, the first is topmost.
uint32_t ty_take_all_from_hand(TycheReducer *reducer, uint64_t places, TycheEventType event,
                               TycheCard *taken);

void ty_discard_cards(TycheReducer *reducer, uint64_t places);

void ty_shuffle_draw(TycheReducer *reducer);
void ty_shuffle_world(TycheReducer *reducer);

// Makes the world pile of the next act's hazards, shuffled.
void ty_bring_act(TycheReducer *reducer, uint32_t act);

void ty_draw_cards(TycheReducer *reducer, int32_t count);
void ty_draw_hazards(TycheReducer *reducer, int32_t count);

// Whether one more card may be made. If not, it says so with an event.
bool ty_room_for_card(TycheReducer *reducer);

// Makes a card, for which there must be room, and announces it with `event`.
void ty_mint(TycheReducer *reducer, uint32_t template, TycheDestination to, TycheEventType event);

#endif
