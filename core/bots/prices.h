// Prices for everything in a setup, worked out once for each bot.

#ifndef TYCHE_BOTS_PRICES_H
#define TYCHE_BOTS_PRICES_H

#include "bots/appraisal.h"

// What it costs to carry a hazard into the next turn, in the place of a card.
enum { WORTH_CLOG = -40 };

// Returns false when memory runs out. Free the prices either way.
bool ty_find_prices(Prices *prices, const TycheSetup *setup);
void ty_free_prices(Prices *prices);

// Whether a hazard is worth so much that it can only be the way to win.
static inline bool ty_is_finale(const Prices *prices, uint32_t hazard) {
  return prices->templates[hazard] > WORTH_WIN / 8;
}

#endif
