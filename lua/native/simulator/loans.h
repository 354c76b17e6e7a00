// Lending cards to an expert for a turn, here and there in the runs that it has played: see
// core/bots/expert/loan.h.

#ifndef TYCHE_SIMULATOR_LOANS_H
#define TYCHE_SIMULATOR_LOANS_H

#include "simulator/score.h"

enum { MOST_LOAN_TURNS = 12 }; // of one run

typedef struct LoanResult LoanResult;

// Starts zeroed, but for the first field.
typedef struct {
  const Setup *setup;

  LoanResult *results;
  size_t count, capacity;
  bool out_of_memory;

  // Of the present run
  uint32_t seed, turn_count;
  TycheRng rng;
  TycheRun *turns[MOST_LOAN_TURNS]; // a fair sample of those that it ended
} Loans;

void loans_begin(Loans *loans, uint32_t seed);

// Notes a run that is about to end its turn.
void loans_note(Loans *loans, const TycheRun *run);

// Makes the loans of the run that has just ended.
void loans_make(Loans *loans, TycheBot *bot);

// Pushes a list of them. lua/types/native/bots.lua describes it.
void loans_push(lua_State *L, const Loans *loans);

void loans_free(Loans *loans);

#endif
