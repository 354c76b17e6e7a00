// Looking for a win with the secrets known. The expert plans in the real run, and after a loss goes
// back to some turn of its furthest attempt and tries again under a whim.

#include "bots/bot.h"
#include "bots/expert/line.h"
#include "bots/expert/practice.h"

enum {
  WORK_PER_BUDGET = 60000,
  WORK_OF_A_TRY = 100,
  TRIES_PER_START = 40, // after so many that get no further, it starts afresh
};

typedef struct {
  TycheBot *bot;
  TycheReducer *reducer;
  TycheRun *run;
  uint32_t seed;
  TycheAction action;
  Attempt *best, *latest;
} Solver;

// Repeats so many of the best attempt's actions, and plays on. Returns whether it won.
static bool attempt(Solver *solver, uint32_t repeated) {
  Attempt *latest = solver->latest;
  const TycheState *state = &solver->run->state;
  TycheAction *action = &solver->action;
  latest->count = latest->length = 0;
  latest->score = 0;
  if (!ty_deal_run(solver->reducer, solver->run, solver->bot->setup, solver->seed)) return false;
  while (state->status == TYCHE_PLAYING && latest->count < TYCHE_STALL_ACTIONS &&
         latest->length + MOST_PACKED <= ATTEMPT_WORDS) {
    if (latest->count++ < repeated) {
      ty_unpack(action, &solver->best->words[latest->length]);
    } else {
      ty_expert_action(solver->bot, solver->reducer, solver->run, action);
    }
    latest->length += ty_pack(&latest->words[latest->length], action);
    if (ty_commit(solver->reducer, solver->run, action, ASK_NOBODY) != TYCHE_OK) return false;
  }
  latest->score = ty_way_made(solver->run);
  return state->status == TYCHE_WON;
}

static bool search(Solver *solver) {
  Expert *expert = solver->bot->expert;
  TycheRng rng = tyche_rng(solver->seed);
  uint32_t fruitless = 0;
  expert->judge.work = 0;
  solver->best->count = 0;
  solver->best->score = -1;
  for (uint32_t tries = 0; expert->judge.work < (uint64_t)solver->bot->budget * WORK_PER_BUDGET;
       tries++) {
    tyche_bot_seed(solver->bot, ty_next(&rng));
    expert->sees_secrets = expert->judge.shuns_failure = true;
    if (tries) expert->judge.whim = ty_any_whim(&rng);
    expert->judge.work += WORK_OF_A_TRY;
    bool afresh = ++fruitless == TRIES_PER_START;
    if (attempt(solver, afresh ? 0 : ty_below(&rng, solver->best->count))) return true;
    if (afresh || solver->latest->score > solver->best->score) fruitless = 0;
    if (afresh || solver->latest->score >= solver->best->score) {
      memcpy(solver->best, solver->latest,
             offsetof(Attempt, words) + solver->latest->length * sizeof(uint32_t));
    }
  }
  return false;
}

bool tyche_solve(TycheBot *bot, TycheReducer *reducer, uint32_t seed) {
  Expert *expert = bot->expert;
  if (!expert) return false;
  Solver solver = {bot, reducer, &bot->mind.trial, seed, .best = &expert->best, &expert->latest};
  bool solved = search(&solver);
  if (!solved) expert->latest.length = 0;
  tyche_bot_seed(bot, seed);
  return solved;
}

bool tyche_solution(const TycheBot *bot, uint32_t *cursor, TycheAction *action) {
  if (!bot->expert || *cursor >= bot->expert->latest.length) return false;
  *cursor += ty_unpack(action, &bot->expert->latest.words[*cursor]);
  return true;
}
