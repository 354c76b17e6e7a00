// Playing a seeded run to its end, and counting what happened.

#include "bots/answers.h"
#include "bots/bot.h"
#include "bots/random.h"

// Every event is counted as something, because a test for the wanted ones would cost more.
TY_INLINE void count_uses(const TycheReducer *reducer, uint64_t (*uses)[TYCHE_USES]) {
  static const uint32_t use_of[TYCHE_EVENT_TYPES] = {
      [TYCHE_CARD_DRAWN] = TYCHE_USE_DRAWN,           [TYCHE_HAZARD_DRAWN] = TYCHE_USE_DRAWN,
      [TYCHE_CARD_ADDED] = TYCHE_USE_ADDED,           [TYCHE_BOON_CHOSEN] = TYCHE_USE_PICKED,
      [TYCHE_CARD_PLAYED] = TYCHE_USE_PLAYED,         [TYCHE_HAZARD_CLEARED] = TYCHE_USE_CLEARED,
      [TYCHE_HAZARD_DISCARDED] = TYCHE_USE_DISCARDED, [TYCHE_ITEM_USED] = TYCHE_USE_PLAYED,
  };
  const TycheEvent *end = reducer->event_end;
  for (const TycheEvent *event = ty_new_events(reducer); event != end; event++) {
    ((uint64_t *)uses)[event->card.template_id * TYCHE_USES + use_of[event->type]]++;
  }
  for (uint32_t i = 0; i < reducer->now.offering_count; i++) {
    Offering offering = reducer->offerings[i];
    uses[offering.template_id][offering.taken ? TYCHE_USE_PICKED : TYCHE_USE_OFFERED]++;
  }
}

static void count_loss(const TycheReducer *reducer, TycheTally *tally) {
  const TycheState *state = &reducer->run->state;
  tally->losses[state->act_index][state->loss_cause]++;
  uint32_t culprit = reducer->event_end[-1].cause.card.template_id;
  tally->uses[culprit][TYCHE_USE_FATAL]++;
}

// The bots that play at random need no copy to roll back to, since they answer as they are asked
// and a failed run is not wanted back. The others stop at a question, to think.
TY_INLINE TycheResult take(TycheReducer *reducer, TycheRun *run, const TycheAction *action,
                           bool at_random) {
  return at_random ? ty_advance(reducer, run, action) : ty_commit(reducer, run, action, ASK_NOBODY);
}

TY_INLINE TycheEnding play(TycheBot *bot, TycheReducer *reducer, TycheRun *run, TycheTally *tally,
                           TycheBotKind kind, bool watched) {
  // A watcher must see each question, so then every bot stops at them.
  bool at_random = !watched && (kind == TYCHE_RANDOM_BOT || kind == TYCHE_RESTLESS_BOT);
  if (take(reducer, run, &ty_opening_deal, at_random)) return TYCHE_ENDED_FAILED;
  TycheAction action;
  const TycheAction *last = &ty_opening_deal;
  uint32_t actions = 0;
  uint64_t turns = 0; // that were reached without a failure
  for (;; actions++) {
    if (at_random) actions += reducer->now.asked + reducer->now.asked_earlier;
    count_uses(reducer, tally->uses);
    turns += reducer->now.turns;
    if (watched) tally->watch(tally->watch_data, reducer, run, last);
    last = &action;
    if (run->state.plays > tally->longest_turn) tally->longest_turn = run->state.plays;
    if (run->state.status != TYCHE_PLAYING || actions >= TYCHE_STALL_ACTIONS) break;
    if (kind == TYCHE_RANDOM_BOT) {
      tyche_random_action(run, &bot->rng, &action);
    } else if (kind == TYCHE_RESTLESS_BOT) {
      ty_restless_action(run, &bot->rng, &action);
    } else {
      tyche_bot_action(bot, reducer, run, &action);
    }
    if (take(reducer, run, &action, at_random)) break;
  }
  tally->actions += actions;
  tally->turns += turns;
  if (reducer->now.failed) return TYCHE_ENDED_FAILED;
  if (run->state.status == TYCHE_PLAYING) return TYCHE_ENDED_STALLED;
  return run->state.status == TYCHE_WON ? TYCHE_ENDED_WON : TYCHE_ENDED_LOST;
}

// The two cases whose speed matters most each have a loop of their own.
TY_APART static TycheEnding play_random(TycheBot *bot, TycheReducer *reducer, TycheRun *run,
                                        TycheTally *tally) {
  return play(bot, reducer, run, tally, TYCHE_RANDOM_BOT, false);
}

TY_APART static TycheEnding play_restless(TycheBot *bot, TycheReducer *reducer, TycheRun *run,
                                          TycheTally *tally) {
  return play(bot, reducer, run, tally, TYCHE_RESTLESS_BOT, false);
}

TY_APART static TycheEnding play_any(TycheBot *bot, TycheReducer *reducer, TycheRun *run,
                                     TycheTally *tally) {
  if (!tally->watch && bot->kind == TYCHE_RANDOM_BOT) return play_random(bot, reducer, run, tally);
  if (!tally->watch && bot->kind == TYCHE_RESTLESS_BOT)
    return play_restless(bot, reducer, run, tally);
  return play(bot, reducer, run, tally, bot->kind, tally->watch);
}

TycheEnding tyche_simulate(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t seed,
                           TycheTally *tally) {
  tyche_bot_seed(bot, seed);
  ty_prepare_run(run, bot->setup, seed);
  reducer->guess = ty_random_answer;
  reducer->guess_data = &bot->rng;
  TycheEnding ending = play_any(bot, reducer, run, tally);
  tally->endings[ending]++;
  if (ending == TYCHE_ENDED_LOST) count_loss(reducer, tally);
  if (ending == TYCHE_ENDED_FAILED) ty_reset_run(run, bot->setup);
  return ending;
}
