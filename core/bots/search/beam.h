// A beam search of what is certain. It goes an action at a time, merges lines that differ only in
// their order, and ends each line at a horizon or at its first stroke of luck.

#ifndef TYCHE_BOTS_BEAM_H
#define TYCHE_BOTS_BEAM_H

#include "bots/search/step.h"

enum { MAX_LINE = 32, MAX_ENDINGS = 8, MAX_GAMBLES = 8, MAX_WIDTH = 64 };

typedef struct {
  uint32_t width;     // the lines that it follows at once
  uint32_t endings;   // how many to keep of the best lines that reach a horizon
  uint32_t gambles;   // and of those that stop at luck
  uint32_t most_sets; // see MoveTrial
} Breadth;

// A line that may be the best.
typedef struct {
  uint32_t last_step, length;
  Value value; // if it is lucky, in only one guess at the secrets or a few
  bool lucky, progresses;
  uint64_t kind; // of a gamble: which card or command it ends with
} Candidate;

typedef struct {
  uint32_t count;
  Candidate list[MAX_ENDINGS + MAX_GAMBLES]; // the endings with the best first, then the gambles
  double best_certain;                       // the best plain value of any line that met no luck
} Candidates;

// The actions of a line, each with the hash of the view that it is meant for. They are packed, and
// valid until the beam's next search.
typedef struct {
  uint32_t length;
  struct {
    uint64_t view;
    const uint32_t *action;
  } steps[MAX_LINE];
} Line;

typedef struct Beam Beam;

// Returns NULL when memory runs out.
Beam *ty_beam_new(uint32_t most_width);
void ty_beam_free(Beam *beam);

// The run's secrets must have been made up. `with_plays` is as in MoveTrial.
void ty_search(Beam *beam, Searcher *searcher, const TycheRun *run, Breadth breadth,
               bool with_plays, Candidates *found);

void ty_read_line(const Beam *beam, const Candidate *candidate, Line *line);

// For practice: has each search keep a copy of one of the positions that it looked further into.
// `shortfall` is how much less than its best line that position led to. NULL if it kept none.
void ty_keep_sidelines(Beam *beam, bool keep);
const TycheRun *ty_sideline(const Beam *beam, double *shortfall);

#endif
