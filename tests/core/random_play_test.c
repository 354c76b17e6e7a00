// The harness on invented games.

#include "harness.h"
#include "invent.h"
#include "suite.h"

enum { GAMES = 1500, STEPS = 100 };

TEST(random_play_keeps_every_promise) {
  Met met = {0};
  for (uint32_t seed = 0; seed < GAMES; seed++) {
    Choices choices = {.rng = tyche_rng(seed)};
    Invention *game = invent(&choices);
    const char *fault = play_checked(game->setup, game->reducer, &choices, STEPS, &met);
    free_invention(game);
    if (fault) fail_msg("game %u: %s", seed, fault);
  }
  assert_true(met.refused && met.failed);
  assert_int_equal(met.action_types | 1U << TYCHE_DEAL, (2U << TYCHE_REORDER) - 1);
  assert_int_equal(met.event_types, (UINT64_C(1) << TYCHE_EVENT_TYPES) - 1);
}

int main(void) {
  return run_suite("random play");
}
