// How well a run is going: the sum of what the player has and has still to face.

#ifndef TYCHE_BOTS_STANDING_H
#define TYCHE_BOTS_STANDING_H

#include "bots/prices.h"
#include "state/run.h"

// What a card is worth for being in hand, where it may be of use.
enum { WORTH_HELD = 30 };

int64_t ty_standing(const Prices *prices, const TycheRun *run);

// What has been gained since the standing was `before`. Nothing beats a win or is worse than a
// loss.
int32_t ty_gain(const Prices *prices, const TycheRun *run, int64_t before);

#endif
