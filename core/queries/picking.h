// Filling a way's sets. They may share no card, so a card is only taken when every set can still
// reach its minimum: whoever picks through this never meets a dead end.

#ifndef TYCHE_PICKING_H
#define TYCHE_PICKING_H

#include "queries/ways.h"

// A play picks only from the rows and the discard pile, so those places are numbered together.
enum { PICKABLE_PLACES = TYCHE_MAX_HAND + TYCHE_MAX_CARDS };

static inline uint32_t ty_pickable(uint32_t place) {
  return ty_is_held(place) ? place : TYCHE_MAX_HAND + ty_depth_of(place);
}

typedef struct {
  const TycheWay *way;
  bool contested;                       // two sets, or more, are in the way
  uint16_t count[TYCHE_MAX_DECISIONS];  // how many each set holds
  uint16_t passed[TYCHE_MAX_DECISIONS]; // how many of its first candidates it may no longer take
  bool taken[PICKABLE_PLACES];
} Picking;

void ty_begin_picking(Picking *picking, const TycheRun *run, const TycheWay *way);

// Whether every set can still reach its minimum.
bool ty_can_finish(const Picking *picking);

// Adds a candidate, by its index, to a decision's set, passing over the candidates before it.
// Returns false, and adds nothing, if that card is taken or some set could then not be finished.
bool ty_take(Picking *picking, uint32_t decision, uint32_t candidate);
void ty_put_back(Picking *picking, uint32_t decision, uint32_t candidate);

#endif
