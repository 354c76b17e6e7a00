#include "bots/expert/expert.h"

#include <stdlib.h>

#include "bots/answers.h"
#include "bots/bot.h"
#include "bots/expert/line.h"
#include "bots/imagine.h"

enum { WIDTH = 6, MIN_WIDTH = 3, MAX_WIDTH = 64, GRACE = 30 };

TycheBot *tyche_expert_new(const TycheSetup *setup, const TycheBrain *brain, uint32_t budget) {
  TycheBot *bot = tyche_bot_new(setup, TYCHE_GREEDY_BOT, budget ? budget : TYCHE_EXPERT_BUDGET);
  if (!bot) return NULL;
  Expert *expert = bot->expert = calloc(1, sizeof *expert);
  if (expert) {
    uint32_t width = ty_square_root((uint64_t)WIDTH * WIDTH * bot->budget / TYCHE_EXPERT_BUDGET);
    expert->planner = ty_planner_new((uint32_t)ty_clamp(width, MIN_WIDTH, MAX_WIDTH));
    expert->judge.brain = brain;
  }
  if (expert && expert->planner && ty_find_names(&expert->judge.names, setup)) return bot;
  tyche_bot_free(bot);
  return NULL;
}

void ty_expert_free(Expert *expert) {
  if (!expert) return;
  ty_planner_free(expert->planner);
  ty_free_names(&expert->judge.names);
  free(expert);
}

void ty_expert_reset(Expert *expert) {
  expert->plan.length = expert->followed = 0;
  expert->judge.whim = (Whim){0};
  expert->judge.shuns_failure = expert->sees_secrets = false;
}

static bool follow_plan(Expert *expert, const TycheRun *run, TycheAction *action) {
  const Plan *plan = &expert->plan;
  if (expert->followed == plan->length) return false;
  if (plan->steps[expert->followed].look != ty_look(&expert->judge.names, run)) return false;
  ty_unpack(action, plan->steps[expert->followed++].action);
  return tyche_check(run, action) == TYCHE_OK;
}

void ty_expert_action(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                      TycheAction *action) {
  Expert *expert = bot->expert;
  Judge *judge = &expert->judge;
  TycheRng *rng = &bot->mind.rng;
  reducer->guess = ty_likely_answer;
  reducer->guess_data = &bot->mind.prices;
  if (follow_plan(expert, run, action)) return;
  if (ty_must_guess(run) && !expert->sees_secrets) {
    ty_likely_answer(&bot->mind.prices, run, action);
    return;
  }
  // A run far longer than any that it has won is getting nowhere, so it tries other things.
  int64_t overdue = run->state.turn - 2 * (int64_t)judge->brain->longest_win - GRACE;
  if (overdue > 0 && judge->brain->longest_win) {
    judge->whim = (Whim){ty_next(rng), ty_clamp(overdue * ODDS_UNIT / 16, 0, 8 * ODDS_UNIT)};
  }
  const TycheRun *seen = run;
  // An action can follow only one guess, so a run that is itself made up keeps its own until the
  // action's last question.
  bool forked = run->state.question.kind && run->pending.fork;
  if (!expert->sees_secrets && !forked) {
    ty_imagine(&expert->imagined, run, &bot->mind.prices, rng);
    seen = &expert->imagined;
  }
  ty_plan(expert->planner, judge, reducer, seen, rng, &expert->plan);
  expert->regret += ty_chance_of(expert->plan.best_odds) - ty_chance_of(expert->plan.odds);
  expert->regret = (int32_t)ty_min(expert->regret, SURE);
  ty_unpack(action, expert->plan.steps[0].action);
  expert->followed = 1;
  if (forked) expert->plan.length = 1;
  // A wrong guess at a concealed hazard can make a move that the real run does not allow.
  if (tyche_check(run, action) != TYCHE_OK) tyche_random_action(run, rng, action);
}

bool ty_play_out(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t most_actions) {
  TycheAction action;
  for (uint32_t taken = 0; !run->state.status && taken < most_actions; taken++) {
    ty_expert_action(bot, reducer, run, &action);
    if (ty_commit(reducer, run, &action, ASK_NOBODY) != TYCHE_OK) return false;
  }
  return run->state.status == TYCHE_WON;
}

uint32_t tyche_expert_wins(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                           uint32_t tries) {
  if (!bot->expert || run->setup != bot->setup) return 0;
  TycheRun *trial = &bot->expert->kept;
  uint32_t wins = 0;
  while (tries--) {
    ty_expert_reset(bot->expert);
    ty_imagine(trial, run, &bot->mind.prices, &bot->mind.rng);
    wins += ty_play_out(bot, reducer, trial, TYCHE_STALL_ACTIONS);
  }
  ty_expert_reset(bot->expert);
  return wins;
}
