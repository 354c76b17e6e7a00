// Listing some of the legal actions. These assume that the player is free to act.

#ifndef TYCHE_LISTING_H
#define TYCHE_LISTING_H

#include "queries/legality.h"

// Visits each action that plays the playable card at `place`, until `visit` returns false. Returns
// whether it saw them all.
bool ty_each_play(const TycheRun *run, const HandSummary *hand, uint32_t place,
                  bool (*visit)(void *data, const TycheAction *action), void *data);

// The same for the scene's commands, and then the lanes of its map.
bool ty_each_scene_action(const TycheRun *run, bool (*visit)(void *data, const TycheAction *action),
                          void *data);

#endif
