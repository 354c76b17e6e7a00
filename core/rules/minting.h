// Making cards.

#ifndef TYCHE_RULES_MINTING_H
#define TYCHE_RULES_MINTING_H

#include "rules/memory.h"

// Whether one more card may be live, besides the `coming`. If not, it says so with an event.
bool ty_room_besides(TycheReducer *reducer, uint32_t coming);

static inline bool ty_room_for_card(TycheReducer *reducer) {
  return ty_room_besides(reducer, 0);
}

// Makes a card, for which there must be room, and announces it with `event`. It gets the lasting
// keywords of the card `original`, unless that is 0.
void ty_mint(TycheReducer *reducer, uint32_t template, TycheDestination to, TycheEventType event,
             uint32_t original);

// Replaces a card, in its place, by a new one of the same kind.
void ty_transform(TycheReducer *reducer, uint32_t place, uint32_t template);

#endif
