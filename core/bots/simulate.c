// Playing a seeded run to its end, and counting what happened.

#include "bots/bot.h"

static void count_offers(const TycheReducer *reducer, TycheUse *uses) {
  for (uint32_t i = 0; i < reducer->offer_count; i++) {
    const TycheBoon *boon = &reducer->offers[i];
    for (uint32_t n = 0; n < boon->offered_count; n++) uses[boon->offered[n] - 1].offered++;
  }
}

static void count_action(const TycheReducer *reducer, const TycheAction *action,
                         TycheTally *tally) {
  if (action->type == TYCHE_PLAY) {
    tally->uses[reducer->events[0].card.template_id - 1].played++;
    tally->longest_turn = (int32_t)ty_max(tally->longest_turn, reducer->run->state.plays);
  } else if (action->type == TYCHE_CHOOSE_BOON) {
    tally->uses[action->template_id - 1].picked++;
  }
}

static void count_loss(const TycheReducer *reducer, TycheTally *tally) {
  const TycheState *state = &reducer->run->state;
  tally->losses[state->act_index][state->loss_cause]++;
  uint32_t culprit = reducer->events[reducer->event_count - 1].source.template_id;
  if (state->loss_cause == TYCHE_LOST_HP && culprit) tally->uses[culprit - 1].fatal++;
}

// A failed run is not wanted back, so no action needs a check or a copy to roll back to.
static TycheEnding play(TycheBot *bot, TycheReducer *reducer, TycheRun *run, TycheTally *tally) {
  TycheAction action;
  for (uint32_t actions = 0;; actions++) {
    count_offers(reducer, tally->uses);
    if (run->state.status == TYCHE_WON) return TYCHE_ENDED_WON;
    if (run->state.status == TYCHE_LOST) return TYCHE_ENDED_LOST;
    if (actions == TYCHE_STALL_ACTIONS) return TYCHE_ENDED_STALLED;
    if (!tyche_bot_action(bot, reducer, run, &action)) return TYCHE_ENDED_FAILED;
    if (ty_advance(reducer, run, &action) != TYCHE_OK) return TYCHE_ENDED_FAILED;
    tally->actions++;
    count_action(reducer, &action, tally);
  }
}

TycheEnding tyche_simulate(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t seed,
                           TycheTally *tally) {
  run->setup = bot->setup;
  run->templates = bot->setup->content->templates;
  tyche_bot_seed(bot, seed);
  TycheEnding ending = TYCHE_ENDED_FAILED;
  if (tyche_start(reducer, run, seed) == TYCHE_OK) ending = play(bot, reducer, run, tally);
  tally->endings[ending]++;
  tally->turns += (uint64_t)run->state.turn;
  if (ending == TYCHE_ENDED_LOST) count_loss(reducer, tally);
  if (ending == TYCHE_ENDED_FAILED) ty_reset_run(run);
  return ending;
}
