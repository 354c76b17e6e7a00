// A bot, and the memory that it thinks in.

#ifndef TYCHE_BOTS_BOT_H
#define TYCHE_BOTS_BOT_H

#include "bots/search/planner.h"

// What the bots that look ahead think with. They plan a line, follow it, and plan again when it is
// used up or the run departs from it.
typedef struct {
  Searcher searcher;
  Planner planner;
  Effort effort;
  Plan plan;
  uint32_t followed;             // steps of the plan
  uint64_t turn;                 // a hash of which turn of which scene it last moved in
  uint32_t actions;              // in that turn
  uint32_t turns;                // that it has moved in since it was seeded
  uint32_t idle_turns;           // in a row, in which it has got no further
  uint64_t stage;                // a hash of how far that is
  TycheRun trial, kept, stopped; // for practice, solving and playing a run out
  TycheSetup *nameless;          // what an expert practises on
  struct Solution *solution;
} Thinker;

struct TycheBot {
  const TycheSetup *setup;
  TycheBotKind kind;
  uint32_t budget;
  TycheRng rng;
  Thinker *thinker; // or NULL, for the bots that play at random
};

static inline bool ty_is_expert(const TycheBot *bot) {
  return bot->thinker && bot->thinker->searcher.evaluator.brain;
}

// Gives the move of a thinking bot whose searcher has a reducer. Returns whether it made a new
// plan.
bool ty_think(Thinker *thinker, const TycheRun *run, TycheAction *action);

// Plays on for at most so many actions. Returns false if one fails.
bool ty_play_out(Thinker *thinker, TycheRun *run, uint32_t most_actions);

// As tyche_start, but for a run of any setup or none, and the reducer's listener hears nothing.
static inline bool ty_deal_run(Thinker *thinker, TycheRun *run, const TycheSetup *setup,
                               uint32_t seed) {
  ty_prepare_run(run, setup, seed);
  return ty_take_action(&thinker->searcher, run, &ty_opening_deal);
}

#endif
