// What a run counts for in a study: 1 for a win, or else the number that `--measure` names.

#ifndef TYCHE_SIMULATOR_SCORE_H
#define TYCHE_SIMULATOR_SCORE_H

#include "bindings/bindings.h"

typedef struct {
  enum { MEASURE_WINS, MEASURE_TURNS, MEASURE_RESOURCE } kind;
  uint32_t resource;
} Measure;

// Takes nil, "turns", or the full id of a resource. One that the game lacks is always 0.
Measure check_measure(lua_State *L, int index, const Game *game);

// `turns` is how many the run has had, in all its scenes.
int64_t score_of(Measure measure, const TycheRun *run, uint64_t turns);

#endif
