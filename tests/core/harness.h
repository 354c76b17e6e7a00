// The random-play harness: plays a run, and at every step checks what must hold in any game.

#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include "choices.h"

// What the runs so far have met, to show that the checks had something to check.
typedef struct {
  uint64_t accepted, refused, failed;
  uint64_t action_types; // a bit for each that was accepted
  uint64_t event_types;  // a bit for each
} Met;

// Plays up to `steps` actions. Returns NULL, or the first promise that was broken.
const char *play_checked(const TycheSetup *setup, TycheReducer *reducer, Choices *choices,
                         uint32_t steps, Met *met);

// Makes `twin` a copy of the run with another seed, generator and order of each secret pile.
void change_secrets(TycheRun *twin, const TycheRun *run, Choices *choices);

#endif
