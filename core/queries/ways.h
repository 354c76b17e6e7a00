// The ways to play a card: each path through its `choose` effects, with what that path asks for.

#ifndef TYCHE_WAYS_H
#define TYCHE_WAYS_H

#include "queries/effective.h"

// A `choose` and the branch taken, from 1; or a selection, its bounds and its candidates.
typedef struct {
  const TycheEffect *effect;
  uint32_t branch, min, max, candidate_count;
  uint32_t *places; // in the way's own array
} Decision;

struct TycheWay {
  bool targeted;
  uint64_t targets; // the places of the legal ones
  uint32_t decision_count;
  Decision decisions[TYCHE_MAX_DECISIONS];
  uint32_t places[4 * TYCHE_MAX_CARDS];
};

// A card about to be played.
typedef struct {
  const TycheRun *run;
  uint32_t place;
  uint64_t visible; // the unconcealed hazards
  Wording card;
} Play;

// Fills `way` along one path. The first `given` decisions take their branch from `way` itself.
// Later ones take it from `rng`, or take the first if that is NULL. Returns why the path is
// illegal, if it is.
TycheResult ty_trace_way(const Play *play, TycheWay *way, uint32_t given, TycheRng *rng);

// Find the first legal way, and the one after it. TYCHE_TOO_COMPLEX means that the search gave up;
// any other refusal, that there is no such way.
TycheResult ty_first_way(const Play *play, TycheWay *way);
TycheResult ty_next_way(const Play *play, TycheWay *way);

#endif
