// The moves that a bot considers: the legal actions, less those that repeat another.

#ifndef TYCHE_BOTS_MOVES_H
#define TYCHE_BOTS_MOVES_H

#include "state/run.h"

enum { MAX_MOVES = 2 * TYCHE_MAX_HAND };

typedef struct {
  int32_t rating; // how much the greedy bot likes it
  uint32_t place; // of the card or hazard that it uses
  TycheAction action;
} Move;

typedef struct {
  uint32_t count;
  uint8_t copies[TYCHE_MAX_HAND]; // by place: how many in hand that place's moves stand for
  Move list[MAX_MOVES];
} Moves;

// Where a card has too many ways to be played, `rng` samples them. The run must not be over.
void ty_list_moves(Moves *moves, const TycheRun *run, TycheRng *rng);

#endif
