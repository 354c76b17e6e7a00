// Playing a seeded run to its end, and counting what happened.

#include "bots/bot.h"

// Every event is counted as something, because a test for the wanted ones would cost more.
static void count_uses(const TycheReducer *reducer, uint64_t (*uses)[TYCHE_USES]) {
  static const uint32_t use_of[TYCHE_EVENT_TYPES] = {
      [TYCHE_CARD_DRAWN] = TYCHE_USE_DRAWN,           [TYCHE_HAZARD_DRAWN] = TYCHE_USE_DRAWN,
      [TYCHE_CARD_ADDED] = TYCHE_USE_ADDED,           [TYCHE_BOON_CHOSEN] = TYCHE_USE_PICKED,
      [TYCHE_CARD_PLAYED] = TYCHE_USE_PLAYED,         [TYCHE_HAZARD_CLEARED] = TYCHE_USE_CLEARED,
      [TYCHE_HAZARD_DISCARDED] = TYCHE_USE_DISCARDED,
  };
  for (const TycheEvent *event = reducer->events; event < reducer->event_end; event++) {
    ((uint64_t *)uses)[event->card.template_id * TYCHE_USES + use_of[event->type]]++;
  }
  for (uint32_t i = 0; i < reducer->offer_count; i++) {
    const TycheBoon *boon = &reducer->offers[i];
    for (uint32_t n = 0; n < boon->offered_count; n++) uses[boon->offered[n]][TYCHE_USE_OFFERED]++;
  }
}

static void count_loss(const TycheReducer *reducer, TycheTally *tally) {
  const TycheState *state = &reducer->run->state;
  tally->losses[state->act_index][state->loss_cause]++;
  uint32_t culprit = reducer->event_end[-1].source.template_id;
  tally->uses[culprit][TYCHE_USE_FATAL]++;
}

// A failed run is not wanted back, so no action needs a check or a copy to roll back to.
static TycheEnding play(TycheBot *bot, TycheReducer *reducer, TycheRun *run, TycheTally *tally) {
  TycheAction action;
  uint32_t actions = 0;
  int32_t turn; // the last one that was reached without a failure
  for (;; actions++) {
    count_uses(reducer, tally->uses);
    turn = run->state.turn;
    if (run->state.plays > tally->longest_turn) tally->longest_turn = run->state.plays;
    if (run->state.status != TYCHE_PLAYING || actions == TYCHE_STALL_ACTIONS) break;
    if (bot->kind == TYCHE_RANDOM_BOT) {
      tyche_random_action(run, &bot->mind.rng, &action);
    } else {
      tyche_bot_action(bot, reducer, run, &action);
    }
    if (ty_advance(reducer, run, &action) != TYCHE_OK) break;
  }
  tally->actions += actions;
  tally->turns += (uint64_t)turn;
  if (reducer->failed) return TYCHE_ENDED_FAILED;
  if (run->state.status == TYCHE_PLAYING) return TYCHE_ENDED_STALLED;
  return run->state.status == TYCHE_WON ? TYCHE_ENDED_WON : TYCHE_ENDED_LOST;
}

TycheEnding tyche_simulate(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t seed,
                           TycheTally *tally) {
  run->setup = bot->setup;
  run->templates = bot->setup->content->templates;
  tyche_bot_seed(bot, seed);
  TycheEnding ending = TYCHE_ENDED_FAILED;
  if (tyche_start(reducer, run, seed) == TYCHE_OK) ending = play(bot, reducer, run, tally);
  tally->endings[ending]++;
  if (ending == TYCHE_ENDED_LOST) count_loss(reducer, tally);
  if (ending == TYCHE_ENDED_FAILED) ty_reset_run(run);
  return ending;
}
