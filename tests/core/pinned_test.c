// Replays whose hashes are pinned, so that every compiler, optimisation level and machine must play
// the same games. A pin changes only with the rules, the hash, or how games are invented.

#include "invent.h"
#include "suite.h"

enum { GAMES = 300, STEPS = 100, MAX_LISTED = 200 };

typedef struct {
  TycheRng rng;
  uint32_t seen;
  TycheAction action;
} Sample;

// Sampling the listed actions keeps the pin apart from how the bots choose.
static bool sample_action(void *data, const TycheAction *action) {
  Sample *sample = data;
  if (!tyche_rng_below(&sample->rng, ++sample->seen)) sample->action = *action;
  return sample->seen < MAX_LISTED;
}

static uint64_t replay(uint64_t hash, uint32_t seed) {
  Choices choices = {.rng = tyche_rng(seed), .pinned = true};
  Invention *game = invent(&choices);
  TycheRun *run = tyche_run_new(game->setup);
  Sample sample = {.rng = tyche_rng(seed)};
  TycheResult result = tyche_start(game->reducer, run, seed);
  for (uint32_t step = 0; result == TYCHE_OK && step < STEPS; step++) {
    size_t event_count = 0;
    tyche_events(game->reducer, &event_count);
    hash = hash * 31 + tyche_run_hash(run) + event_count;
    sample.seen = 0;
    tyche_each_action(run, sample_action, &sample);
    result = tyche_dispatch(game->reducer, run, &sample.action);
  }
  tyche_run_free(run);
  free_invention(game);
  return hash;
}

TEST(games_with_every_rule_replay_to_the_pinned_hash) {
  uint64_t hash = 0;
  for (uint32_t seed = 0; seed < GAMES; seed++) hash = replay(hash, seed);
  assert_int_equal(hash, UINT64_C(0x71b6b37307221995));
}

int main(void) {
  return run_suite("pinned");
}
