// Listing the actions that play one card.

#ifndef TYCHE_LISTING_H
#define TYCHE_LISTING_H

#include "queries/legality.h"

// Visits each action that plays the playable card at `place`, until `visit` returns false. Returns
// whether it saw them all.
bool ty_each_play(const TycheRun *run, const HandSummary *hand, uint32_t place,
                  bool (*visit)(void *data, const TycheAction *action), void *data);

#endif
