// Action sequences: the bytes invent a game, and then choose its legal and garbled actions.

#include <stdio.h>
#include <stdlib.h>

#include "../core/harness.h"
#include "../core/invent.h"
#include "target.h"

enum { STEPS = 100 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  // Half of the bytes each, so that a change to the actions keeps the game.
  Choices content = {tyche_rng(size ? bytes[0] : 0), bytes, size / 2, false};
  Choices actions = {tyche_rng(0), bytes + size / 2, size - size / 2, false};
  Invention *game = invent(&content);
  const char *fault = play_checked(game->setup, game->reducer, &actions, STEPS, &(Met){0});
  free_invention(game);
  if (fault) {
    (void)fprintf(stderr, "%s\n", fault);
    abort();
  }
  return 0;
}
