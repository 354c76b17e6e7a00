// The brains that the process holds, by key. Every thread that asks for one key gets the same
// brain, and those that ask while it is being taught share the lesson's work.

#ifndef TYCHE_SIMULATOR_SHELF_H
#define TYCHE_SIMULATOR_SHELF_H

#include "tyche.h"

typedef struct Shelved Shelved;

// Where a brain comes from if it is not on the shelf: its text, if that is sound, or else a lesson.
typedef struct {
  const char *key, *text;
  size_t text_length;
  const TycheBrain *from;
  uint32_t budget;
} Order;

// Gives a held brain, or NULL when memory runs out. `is_new` says that it was not on the shelf.
Shelved *shelf_open(const Order *order, bool *is_new);

// A brain stays for as long as it is held. Both take NULL.
Shelved *shelf_hold(Shelved *shelved);
void shelf_release(Shelved *shelved);

// It changes until it is learnt, so until then it is only for the pupils of shelf_teach.
const TycheBrain *shelf_brain(const Shelved *shelved);

enum { LEARNT = 1000 };

uint32_t shelf_progress(Shelved *shelved); // up to LEARNT

// Does one task of the lesson, or waits for those of other threads. Returns whether it did the
// last.
bool shelf_teach(Shelved *shelved, TycheBot *pupil, TycheReducer *reducer);

#endif
