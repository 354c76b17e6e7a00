// The greedy bot's judgement, which the search bot also uses to play its futures out.

#ifndef TYCHE_BOTS_GREEDY_H
#define TYCHE_BOTS_GREEDY_H

#include "bots/moves.h"
#include "bots/prices.h"
#include "reducer/perform.h"

// What a bot thinks with.
typedef struct {
  Prices prices;
  TycheRng rng;
  TycheReducer *reducer;
  bool met_failure; // something that it tried ran into a limit or a script's error
  TycheRun trial;
} Mind;

enum { GRACE_TURNS = 20 };

// A turn draws a hazard, so a run that lasts far more turns than its world has hazards is getting
// nowhere. This is for how many turns that has been so.
static inline int32_t ty_turns_overdue(const TycheRun *run) {
  const TycheSetup *setup = run->setup;
  uint32_t hazards = setup->act_start[setup->world.acts.count] - setup->act_start[0];
  return ty_saturate(run->state.turn - GRACE_TURNS - 2 * (int64_t)hazards);
}

// Lists the moves of an imagined run, rates them, and returns the best.
const Move *ty_rate_moves(Mind *mind, const TycheRun *run, Moves *moves);

#endif
