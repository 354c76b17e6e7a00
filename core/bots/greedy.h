// The greedy bot's judgement, which the search bot also uses to play its futures out.

#ifndef TYCHE_BOTS_GREEDY_H
#define TYCHE_BOTS_GREEDY_H

#include "bots/moves.h"
#include "bots/prices.h"
#include "reducer.h"

// What a bot thinks with.
typedef struct {
  Prices prices;
  TycheRng rng;
  TycheReducer *reducer;
  bool met_failure; // something that it tried ran into a limit or a script's error
  TycheRun trial;
} Mind;

// Lists the moves of an imagined run, rates them, and returns the best.
const Move *ty_rate_moves(Mind *mind, const TycheRun *run, Moves *moves);

#endif
