// Monte Carlo search by successive halving. In each round every move that is left is played out in
// the same imagined futures, so that luck cancels, and the worse half of them is dropped.

#include "base/rng.h"
#include "bots/bot.h"
#include "bots/imagine.h"
#include "bots/standing.h"

enum {
  ROUNDS = 3, // of halving, from MAX_SEARCHED moves to one; they share the budget
  TURNS_AHEAD = 2,
  MAX_STEPS = 60,
  WORTH_DELAY = 8, // for each step, so that a win is not put off nor a loss hurried
};

// What a move gains by the time that the greedy bot has played a few turns on from it.
static int32_t play_out(TycheBot *bot, const TycheRun *run, const Move *move, TycheRng future) {
  Mind *mind = &bot->mind;
  TycheRun *imagined = &bot->imagined;
  const TycheState *state = &imagined->state;
  ty_imagine(imagined, run, &mind->prices, &future);
  int64_t standing = ty_standing(&mind->prices, imagined);
  if (tyche_check(imagined, &move->action) != TYCHE_OK) {
    move = ty_rate_moves(mind, imagined, &bot->replies);
  }
  for (int32_t steps = 0; !mind->met_failure; steps++) {
    mind->met_failure = ty_advance(mind->reducer, imagined, &move->action) != TYCHE_OK;
    if (mind->met_failure) break;
    if (state->status == TYCHE_WON) return WORTH_WIN - steps * WORTH_DELAY;
    if (state->status == TYCHE_LOST) return WORTH_LOSS + steps;
    if (state->turn - run->state.turn >= TURNS_AHEAD || steps == MAX_STEPS) {
      return ty_gain(&mind->prices, imagined, standing);
    }
    move = ty_rate_moves(mind, imagined, &bot->replies);
  }
  return 0;
}

// Stable, so that a tie goes to the move that the greedy bot prefers.
static void sort_by_total(const Move **moves, int64_t *totals, uint32_t count) {
  for (uint32_t end = 1; end < count; end++) {
    const Move *move = moves[end];
    int64_t total = totals[end];
    uint32_t at = end;
    for (; at > 0 && totals[at - 1] < total; at--) {
      moves[at] = moves[at - 1];
      totals[at] = totals[at - 1];
    }
    moves[at] = move;
    totals[at] = total;
  }
}

const Move *ty_search(TycheBot *bot, const TycheRun *run, const Move **moves, uint32_t count) {
  const Move *greedy = moves[0];
  int64_t totals[MAX_SEARCHED] = {0};
  for (; count > 1; count = (count + 1) / 2) {
    uint32_t futures = (uint32_t)ty_max(1, bot->budget / (ROUNDS * count));
    for (; futures; futures--) {
      TycheRng future = tyche_rng(ty_next(&bot->mind.rng));
      for (uint32_t i = 0; i < count; i++) totals[i] += play_out(bot, run, moves[i], future);
      // A failure can take long to reach, and would be reached again and again.
      if (bot->mind.met_failure) return greedy;
    }
    sort_by_total(moves, totals, count);
  }
  return moves[0];
}
