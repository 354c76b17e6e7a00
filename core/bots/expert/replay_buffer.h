// The replay buffer: the latest positions of a lesson, and what each should be valued at.

#ifndef TYCHE_EXPERT_REPLAY_BUFFER_H
#define TYCHE_EXPERT_REPLAY_BUFFER_H

#include "bots/expert/practice.h"

enum { SAMPLE_SIGNALS = 249, HORIZON_SAMPLES = 1 << 15, TURN_SAMPLES = 1 << 14 };

typedef struct {
  uint8_t kind; // a NoteKind
  uint8_t output_row;
  uint16_t count;
  float heuristic, offset;
  float value, target; // when it was last trained on
  uint64_t next;       // the number of the horizon or the end that it learns from
  Signal signals[SAMPLE_SIGNALS];
} Sample;

// The two kinds of position are kept apart, since horizons are the scarcer and last the longer.
typedef struct {
  uint64_t horizon_count, turn_count; // ever
  double lambda;                    // the share of a target that comes from beyond the next horizon
  Sample horizons[HORIZON_SAMPLES]; // with the ends of runs among them
  Sample turns[TURN_SAMPLES];
} ReplayBuffer;

// Stores a task's notes. The brain gets an input for each new key, and counts the task as evidence
// of each input that it met.
void ty_remember(ReplayBuffer *buffer, TycheBrain *brain, Practice *practice);

// One at random, or NULL if that one has nothing to learn from.
Sample *ty_pick_sample(ReplayBuffer *buffer, bool within_turn, TycheRng *rng);

float ty_target_of(const ReplayBuffer *buffer, const Goal *goal, const Sample *sample);

#endif
