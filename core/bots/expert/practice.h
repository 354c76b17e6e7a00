// One task of a lesson: some runs, and second tries at them, written down for training.

#ifndef TYCHE_EXPERT_PRACTICE_H
#define TYCHE_EXPERT_PRACTICE_H

#include "bots/bot.h"

enum { MAX_NOTES = 4096, MAX_NOTED_SIGNALS = 1 << 18 };

// A position within a turn learns from the next horizon, and a horizon from the next or the end.
typedef enum { WITHIN_TURN, END_OF_TURN, OTHER_HORIZON, RUN_WON, RUN_LOST, RUN_CUT_SHORT } NoteKind;

typedef struct {
  NoteKind kind;
  uint8_t output_row;
  uint32_t first, count; // of the signals
  float heuristic;
  float value;  // as the brain saw it; for a run that is won or lost, its ty_measure
  float offset; // how much better its best line is than the one that was played to the next horizon
} Note;

// Of the runs that were played from the start with no preference but for rewards.
typedef struct {
  uint32_t runs, wins;
  double measures, squares; // the sums of their measures, and of the squares of those
  uint64_t turns;           // of the wins, and
  uint64_t longest_scenes;  // of the longest scene of each
} Results;

typedef struct {
  // What to do
  uint32_t seed;
  double daring;       // from 0 to 1: how often it explores, and tries a run again
  uint32_t least_work; // it begins runs until it has done so much

  // What came of it
  Results earnest;
  uint32_t runs, first_runs; // all, and those from the start
  uint64_t work;
  uint32_t note_count, signal_count, new_count;
  Note notes[MAX_NOTES];
  Signal signals[MAX_NOTED_SIGNALS];
  uint64_t new_keys[MAX_NEW_INPUTS]; // of the signals whose inputs are from MAX_INPUTS on
} Practice;

void ty_practise(Practice *practice, TycheBot *pupil);

// In log-odds: anything from the faint to the overriding.
float ty_any_strength(TycheRng *rng);

#endif
