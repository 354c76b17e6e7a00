// Moving cards between the hand and the piles, and making new ones.

#ifndef TYCHE_ZONES_H
#define TYCHE_ZONES_H

#include "reducer.h"

// The card's marks vanish.
TycheCard ty_take_from_hand(TycheRun *run, uint32_t place);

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
