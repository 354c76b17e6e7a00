// The moves that a search tries: the legal actions, less those that repeat another.

#ifndef TYCHE_BOTS_MOVES_H
#define TYCHE_BOTS_MOVES_H

#include "state/run.h"

typedef struct {
  double (*try_move)(void *data, const TycheAction *action); // gives how good it is
  void *data;
  TycheRng *rng;
  uint32_t most_sets; // where a choice of cards has more ways, it is built a card at a time
  bool with_plays;    // otherwise it leaves out plays and commands, if anything else is legal
} MoveTrial;

// Ending the turn comes first, and so do declining and the smaller sets.
void ty_try_moves(const TycheRun *run, const MoveTrial *trial);

#endif
