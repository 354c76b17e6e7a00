// The brains that the process holds, by key. Every thread that asks for one key gets the same
// brain, and those that ask while it is being taught share the lesson's work.

#ifndef TYCHE_SIMULATOR_SHARED_BRAIN_H
#define TYCHE_SIMULATOR_SHARED_BRAIN_H

#include "tyche.h"

typedef struct SharedBrain SharedBrain;

// Where a brain comes from if it is not held yet: its text, if that is sound, or else a lesson.
typedef struct {
  const char *key, *text;
  size_t text_length;
  const TycheBrain *from;
  TycheCourse course;
} Order;

// Gives a held brain, or NULL when memory runs out. `is_new` says that it was not held yet.
SharedBrain *shared_brain_open(const Order *order, bool *is_new);

// A brain stays for as long as it is held. Both take NULL.
SharedBrain *shared_brain_hold(SharedBrain *shared);
void shared_brain_release(SharedBrain *shared);

// It changes until it is learnt, so until then it is only for the pupils of shared_brain_teach.
const TycheBrain *shared_brain_of(const SharedBrain *shared);

enum { LEARNT = 1000 };

uint32_t shared_brain_progress(SharedBrain *shared); // up to LEARNT

// Does one task of the lesson, or waits for those of other threads. Returns whether it did the
// last.
bool shared_brain_teach(SharedBrain *shared, TycheBot *pupil, TycheReducer *reducer);

#endif
