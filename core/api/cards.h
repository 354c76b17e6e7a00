// What the public functions may tell of a card.

#ifndef TYCHE_API_CARDS_H
#define TYCHE_API_CARDS_H

#include "state/places.h"

// The card at a place, but with template 0 if it is concealed, and all zeroes if the player does
// not know that it exists.
TycheCard ty_card_as_shown(const TycheRun *run, uint32_t place);

#endif
