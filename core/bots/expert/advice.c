// What an expert makes of a position, for hints and reviews.

#include "base/rng.h"
#include "bots/bot.h"
#include "bots/search/determinize.h"

static bool can_advise(const TycheBot *bot, const TycheRun *run) {
  return ty_is_expert(bot) && run->setup == bot->setup;
}

// Undoes ty_value_of_end. A loss would console for at least the way that the run has made.
static double in_units_of_aim(const TycheBot *bot, const TycheRun *run, double value) {
  const Goal *goal = &bot->thinker->searcher.evaluator.brain->record.goal;
  if (!ty_aims_at_counter(goal)) {
    double consolation = ty_value_of_end(goal, false, ty_way_made(run));
    return ty_bound((value - consolation) / (1 - consolation), 0, 1);
  }
  return goal->middle + goal->span * (goal->aim == TYCHE_AIM_HIGH ? value - 0.5 : 0.5 - value);
}

bool tyche_expert_estimate(TycheBot *bot, const TycheRun *run, double *value) {
  if (!can_advise(bot, run)) return false;
  Evaluator *evaluator = &bot->thinker->searcher.evaluator;
  if (run->state.status) {
    bool counts = ty_aims_at_counter(&evaluator->brain->record.goal);
    *value = counts ? ty_measure(evaluator, run) : run->state.status == TYCHE_WON;
    return true;
  }
  // The order of a pile would otherwise show in how the sums are rounded.
  TycheRun *copy = &bot->thinker->trial;
  tyche_run_copy(copy, run);
  ty_replace_secrets(copy, (Guess){0, 0});
  ty_begin_evaluating(evaluator, copy);
  *value = in_units_of_aim(bot, run, ty_evaluate(evaluator, copy, ty_phase_of(copy)).plain);
  return true;
}

bool tyche_expert_value(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                        const TycheAction *action, uint32_t guesses, double *value) {
  if (!can_advise(bot, run) || (action && tyche_check(run, action) != TYCHE_OK)) return false;
  if (run->state.status) return tyche_expert_estimate(bot, run, value);
  Thinker *thinker = bot->thinker;
  Searcher *searcher = &thinker->searcher;
  TycheAction own;
  TycheRng rng = searcher->rng;
  searcher->reducer = reducer;
  thinker->plan.line.length = 0;
  if (!action) ty_think(thinker, run, &own);
  searcher->rng = rng;
  searcher->shuns_failure = true;
  searcher->impatience = 0;
  double mean = ty_rate_action(&thinker->planner, searcher, run, action ? action : &own,
                               thinker->effort.breadth, guesses ? guesses : 1);
  searcher->shuns_failure = false;
  searcher->rng = rng;
  *value = in_units_of_aim(bot, run, mean);
  return mean >= 0;
}

uint32_t tyche_expert_wins(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                           uint32_t tries) {
  if (!can_advise(bot, run)) return 0;
  Thinker *thinker = bot->thinker;
  Searcher *searcher = &thinker->searcher;
  uint32_t wins = 0;
  searcher->reducer = reducer;
  for (Guess guess = {ty_next(&searcher->rng), 0}; guess.index < tries; guess.index++) {
    tyche_bot_seed(bot, ty_next(&searcher->rng));
    wins += ty_determinize(searcher, &thinker->trial, run, guess) &&
            ty_play_out(thinker, &thinker->trial, TYCHE_STALL_ACTIONS) &&
            thinker->trial.state.status == TYCHE_WON;
  }
  thinker->plan.line.length = 0;
  return wins;
}
