// Making the cards that a run and a scene begin with.

#ifndef TYCHE_RULES_DEALING_H
#define TYCHE_RULES_DEALING_H

#include "rules/reducer.h"

// For an empty run: mints the deck and the acts, and puts the items in their row. In the built-in
// scene the rest of the deck is the draw pile itself.
void ty_mint_deck(TycheRun *run);

// For a scene with turns: shuffles a copy of each card of the deck into the draw pile.
void ty_deal_copies(TycheReducer *reducer);

#endif
