// The latest dusks of a lesson, and how the brain is trained on them.

#ifndef TYCHE_EXPERT_MEMORY_H
#define TYCHE_EXPERT_MEMORY_H

#include "bots/expert/practice.h"

typedef struct Memory Memory;

// Trains `brain`, which must outlive it. Returns NULL when memory runs out.
Memory *ty_memory_new(TycheBrain *brain);
void ty_memory_free(Memory *memory);

// Gives the brain a gauge for each new key, and counts the task as evidence of each that it met.
// In a lesson's `first` round, their weights start at random.
void ty_learn_gauges(Memory *memory, const Practice *practice, bool first);

// Makes each gauge's usual level its mean in these.
void ty_centre_gauges(Memory *memory, const Practice *practices, uint32_t count);

// Returns how many dusks it can learn from.
uint32_t ty_remember(Memory *memory, const Practice *practice);

// Takes so many steps down the gradient, and moves the brain part of the way to where they lead.
// `pace` and `part` are chances.
void ty_train(Memory *memory, uint32_t steps, int32_t pace, int32_t part);

// Gives the brain what training has found.
void ty_publish(const Memory *memory);

#endif
