// One task of a lesson: a run, and some second tries at it, written down for the brain to study.

#ifndef TYCHE_EXPERT_PRACTICE_H
#define TYCHE_EXPERT_PRACTICE_H

#include "bots/expert/expert.h"

enum { MAX_DUSKS = 1024, MAX_NOTED = 1 << 16, GOES_ON = -1, UNTOLD = -2 };

typedef struct {
  uint32_t first, count; // of the readings
  int32_t chance;        // as the brain saw it
  int32_t regret;        // what whims cost in the turn after
  int32_t outcome;       // a chance, if the run ended before another dusk; or GOES_ON or UNTOLD
} Dusk;

typedef struct {
  // What to do
  uint32_t seed;
  int32_t daring;      // the chance of whims and of second tries
  int32_t consolation; // what a loss at the very end of the world counts for

  // What came of it
  bool earnest, won; // whether its first run was free of whims, and won
  int32_t longest_win;
  uint32_t runs;
  uint64_t work;
  uint32_t dusk_count, reading_count;
  Dusk dusks[MAX_DUSKS];
  Reading readings[MAX_NOTED];
} Practice;

void ty_practise(Practice *practice, TycheBot *bot, TycheReducer *reducer);

// Whether the bot wins a run with this brain in place of its own.
bool ty_wins_with(const TycheBrain *brain, TycheBot *bot, TycheReducer *reducer, uint32_t seed);

// Any whim, from the faint to the overriding.
Whim ty_any_whim(TycheRng *rng);

// How much of the world the run has put behind it, as a chance.
int32_t ty_way_made(const TycheRun *run);

#endif
