// Part of tyche.h: bots and simulation.

#ifndef TYCHE_BOTS_H
#define TYCHE_BOTS_H

// The generator that runs use. A bot brings its own, so that it never disturbs the run's.
TycheRng tyche_rng(uint32_t seed);
uint32_t tyche_rng_below(TycheRng *rng, uint32_t bound);

// Picks evenly among each playable card, each discardable hazard, each command, each lane and
// ending the turn, then fills the target and the decisions at random. Returns false when the run is
// over.
bool tyche_random_action(const TycheRun *run, TycheRng *rng, TycheAction *action);

// A bot plays the runs of one setup, and belongs to one thread at a time. It remembers only its
// plan for the turn, until it is seeded. It looks ahead only in copies whose piles, concealed
// hazards and luck it has made up, so what the player cannot know never affects its move.
typedef struct TycheBot TycheBot;

typedef enum {
  TYCHE_RANDOM_BOT,   // tyche_random_action
  TYCHE_GREEDY_BOT,   // plays the turn that leaves it best placed, by a rule of thumb
  TYCHE_SEARCH_BOT,   // also plays its best lines two turns on, for as long as `budget` allows
  TYCHE_RESTLESS_BOT, // plays at random for as long as it can, and so finds endless turns
} TycheBotKind;

enum {
  TYCHE_DEFAULT_BUDGET = 48,
  TYCHE_MAX_BUDGET = 1000000,
  TYCHE_STALL_ACTIONS = 5000, // a run that is still going after these is given up as stalled
};

// Only the search bot has a `budget`; 0 is the default. Returns NULL when memory runs out.
TycheBot *tyche_bot_new(const TycheSetup *setup, TycheBotKind kind, uint32_t budget);
void tyche_bot_free(TycheBot *bot);

// Seeds the bot's generator as tyche_simulate does for the run with this seed.
void tyche_bot_seed(TycheBot *bot, uint32_t seed);

// Gives a legal move, looking ahead with the reducer. Returns false when the run is over or of
// another setup.
bool tyche_bot_action(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                      TycheAction *action);

typedef enum {
  TYCHE_ENDED_WON,
  TYCHE_ENDED_LOST,
  TYCHE_ENDED_STALLED,
  TYCHE_ENDED_FAILED, // an action or the opening deal failed
  TYCHE_ENDINGS
} TycheEnding;

// What is counted for each template.
typedef enum {
  TYCHE_USE_OTHER, // the events that have no count of their own
  TYCHE_USE_DRAWN,
  TYCHE_USE_ADDED,
  TYCHE_USE_OFFERED, // as a boon, like the next
  TYCHE_USE_PICKED,
  TYCHE_USE_PLAYED,
  TYCHE_USE_CLEARED, // a hazard, like the next
  TYCHE_USE_DISCARDED,
  TYCHE_USE_FATAL, // it dealt a run's last damage
  TYCHE_USES
} TycheUse;

// Totals over any number of runs. Zero it, and give `uses` a zeroed row for every id from 0 to one
// past the last template, which is the plain hero.
typedef struct {
  uint64_t endings[TYCHE_ENDINGS];
  uint64_t actions, turns;
  int32_t longest_turn;                               // in plays
  uint64_t (*uses)[TYCHE_USES];                       // by template id
  uint64_t losses[TYCHE_MAX_ACTS][TYCHE_LOSS_CAUSES]; // by act index and cause

  // If it is set, it sees the run and the reducer's events after the deal, and after each action
  // that does not fail. It may not use the reducer.
  void (*watch)(void *data, const TycheReducer *reducer, const TycheRun *run,
                const TycheAction *action);
  void *watch_data;
} TycheTally;

// Starts `run` afresh on the bot's setup, plays it to its end, and adds it to the tally. A failure
// leaves the run empty, and tyche_failure says what it was.
TycheEnding tyche_simulate(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t seed,
                           TycheTally *tally);

#endif
