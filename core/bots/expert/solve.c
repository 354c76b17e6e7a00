// Looking for a win with the secrets known. The expert plans in the real run, and after a loss goes
// back to some turn of its furthest attempt and explores from there.

#include <stdlib.h>

#include "base/rng.h"
#include "bots/expert/practice.h"
#include "bots/search/packing.h"

enum {
  WORK_PER_BUDGET = 100000,
  WORK_OF_A_TRY = 100,
  TRIES_PER_START = 40, // after so many that get no further, it starts afresh
  ATTEMPT_WORDS = 1 << 16,
};

typedef struct {
  float way_made;
  uint32_t count, length; // actions, and their words
  uint32_t words[ATTEMPT_WORDS];
} Attempt;

typedef struct Solution {
  Attempt best, latest;
} Solution;

// Repeats so many of the best attempt's actions, and plays on. Returns whether it won.
static bool attempt(TycheBot *bot, uint32_t seed, uint32_t repeated, bool explores) {
  Thinker *thinker = bot->thinker;
  Attempt *latest = &thinker->solution->latest;
  TycheRun *run = &thinker->trial;
  TycheAction action;
  uint32_t choices = 0;
  latest->count = latest->length = 0;
  latest->way_made = 0;
  if (!ty_deal_run(thinker, run, bot->setup, seed)) return false;
  while (run->state.status == TYCHE_PLAYING && latest->count < TYCHE_STALL_ACTIONS &&
         latest->length + MOST_PACKED <= ATTEMPT_WORDS) {
    if (latest->count++ < repeated) {
      ty_unpack(&action, &thinker->solution->best.words[latest->length]);
    } else if (explores && ty_is_choosing(run) && !ty_below(&bot->rng, ++choices + 1)) {
      tyche_random_action(run, &bot->rng, ty_begin_action(&action, TYCHE_ANSWER));
    } else {
      ty_think(thinker, run, &action);
    }
    latest->length += ty_pack(&latest->words[latest->length], &action);
    if (!ty_take_action(&thinker->searcher, run, &action)) return false;
  }
  latest->way_made = ty_way_made(run);
  return run->state.status == TYCHE_WON;
}

static bool search(TycheBot *bot, uint32_t seed) {
  Searcher *searcher = &bot->thinker->searcher;
  Attempt *best = &bot->thinker->solution->best;
  const Attempt *latest = &bot->thinker->solution->latest;
  TycheRng rng = tyche_rng(seed);
  uint32_t fruitless = 0;
  ty_use_brain(&searcher->evaluator, searcher->evaluator.brain);
  searcher->work = 0;
  best->count = 0;
  best->way_made = -1;
  for (uint32_t tries = 0; searcher->work < (uint64_t)bot->budget * WORK_PER_BUDGET; tries++) {
    tyche_bot_seed(bot, ty_next(&rng));
    searcher->sees_secrets = searcher->shuns_failure = true;
    float strength = ty_any_strength(&rng);
    if (tries) ty_explore(&searcher->evaluator, ty_next(&rng), strength);
    searcher->work += WORK_OF_A_TRY;
    bool afresh = ++fruitless == TRIES_PER_START;
    uint32_t repeated = afresh || !ty_below(&rng, 4) ? 0 : ty_below(&rng, best->count);
    if (attempt(bot, seed, repeated, tries % 2)) return true;
    if (afresh || latest->way_made > best->way_made) fruitless = 0;
    if (afresh || latest->way_made >= best->way_made) {
      memcpy(best, latest, offsetof(Attempt, words) + latest->length * sizeof(uint32_t));
    }
  }
  return false;
}

bool tyche_solve(TycheBot *bot, TycheReducer *reducer, uint32_t seed) {
  if (!ty_is_expert(bot)) return false;
  Thinker *thinker = bot->thinker;
  if (!thinker->solution) thinker->solution = malloc(sizeof(Solution));
  if (!thinker->solution) return false;
  thinker->searcher.reducer = reducer;
  bool solved = search(bot, seed);
  if (!solved) thinker->solution->latest.length = 0;
  tyche_bot_seed(bot, seed);
  return solved;
}

bool tyche_solution(const TycheBot *bot, uint32_t *cursor, TycheAction *action) {
  const Solution *solution = bot->thinker ? bot->thinker->solution : NULL;
  if (!solution || *cursor >= solution->latest.length) return false;
  *cursor += ty_unpack(action, &solution->latest.words[*cursor]);
  return true;
}
