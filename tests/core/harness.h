// The random-play harness: plays a run, and at every step checks what must hold in any game.

#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include "choices.h"

// What the runs so far have met, to show that the checks had something to check.
typedef struct {
  uint64_t accepted, refused, failed, answered;
  uint64_t event_types; // a bit for each
} Met;

// Plays up to `steps` actions. Returns NULL, or the first promise that was broken.
const char *play_checked(const TycheSetup *setup, TycheReducer *reducer, Choices *choices,
                         uint32_t steps, Met *met);

#endif
