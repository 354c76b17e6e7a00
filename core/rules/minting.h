// Making cards.

#ifndef TYCHE_RULES_MINTING_H
#define TYCHE_RULES_MINTING_H

#include "rules/effects.h"

// How many of the `wanted` cards the run has room for. If not all, it says so with an event.
uint32_t ty_room_for_cards(TycheReducer *reducer, uint32_t wanted);

// What is made, and how it is announced.
typedef struct {
  uint32_t template_id;
  TycheDestination to; // as the effect gives it
  TycheEventType event;
  uint32_t original; // the card whose lasting keywords it gets, or 0
  int64_t hp;        // of a foe; or 0 to roll it
} Minting;

// Returns whether it made the card. It does not if the run, or the row that it is for, is full.
bool ty_mint(TycheReducer *reducer, Minting minting);

Runner ty_add_cards;

// Replaces a card, in its place, by a new one of the same kind.
void ty_transform(TycheReducer *reducer, uint32_t place, uint32_t template);

#endif
