// Training a brain's weights on a replay buffer, by stochastic gradient descent. The trainer has
// its own copy of them, so that it can work while others play with the brain.

#ifndef TYCHE_EXPERT_TRAINER_H
#define TYCHE_EXPERT_TRAINER_H

#include "bots/expert/replay_buffer.h"

typedef struct Trainer Trainer;

// The brain must outlive it. Returns NULL when memory runs out.
Trainer *ty_trainer_new(TycheBrain *brain, uint32_t seed);
void ty_trainer_free(Trainer *trainer);

// Sets the hidden units of a new brain apart, once it has its first inputs.
void ty_randomise_weights(Trainer *trainer);

// Makes each input's usual level its mean in the buffer, which changes no value.
void ty_centre_inputs(Trainer *trainer, const ReplayBuffer *buffer);

typedef struct {
  uint32_t horizon_steps, turn_steps;
  double pace; // from 0 to 1
  double part; // of the way that the brain goes, to where those steps lead
} Training;

void ty_train(Trainer *trainer, ReplayBuffer *buffer, Training training);

// Gives the brain what training has found.
void ty_publish(const Trainer *trainer);

#endif
