// Playing seeded runs to their ends, and what is counted.

#include <string.h>

#include "puzzle.h"

enum { TEMPLATES = 16 };

static TycheTally tally;
static uint64_t uses[TEMPLATES][TYCHE_USES];

static void simulate(TycheBotKind kind, uint32_t runs) {
  memset(uses, 0, sizeof uses);
  tally = (TycheTally){.uses = uses};
  TycheBot *bot = tyche_bot_new(setup, kind, 0);
  for (uint32_t seed = 0; seed < runs; seed++) tyche_simulate(bot, reducer, run, seed, &tally);
  tyche_bot_free(bot);
}

#define expect_uses(name, use, count) assert_int_equal(uses[named(name)][TYCHE_USE_##use], count)

TEST(a_win_counts_its_actions_and_what_became_of_each_card) {
  card("key", .effect = DO(OFFER(pool("loot", "dud exit"))), .exhaust = true);
  card("exit", .effect = DO(FX(SURVIVE)));
  hazard("Wall", .cost = 9, .discardable = false);
  deal(.deck = "key", .acts = "Wall");
  simulate(TYCHE_GREEDY_BOT, 3);
  assert_int_equal(tally.endings[TYCHE_ENDED_WON], 3);
  assert_int_equal(tally.actions, 9);
  assert_int_equal(tally.turns, 3);
  assert_int_equal(tally.longest_turn, 2);
  expect_uses("key", DRAWN, 3);
  expect_uses("dud", OFFERED, 3);
  expect_uses("dud", PICKED, 0);
  expect_uses("exit", PICKED, 3);
  expect_uses("exit", PLAYED, 3);
}

TEST(a_loss_counts_its_act_its_cause_and_the_hazard_that_dealt_it) {
  hazard("Doom", .cost = 9, .on_draw = DO(DAMAGE(99)));
  deal(.deck = "a*9", .acts = "X X | Doom");
  simulate(TYCHE_RANDOM_BOT, 5);
  assert_int_equal(tally.endings[TYCHE_ENDED_LOST], 5);
  assert_int_equal(tally.losses[1][TYCHE_LOST_HP], 5);
  expect_uses("Doom", FATAL, 5);
}

TEST(a_run_that_cannot_end_stalls_at_the_limit) {
  hazard("Wall", .cost = 9, .discardable = false);
  deal(.deck = "a", .acts = "Wall");
  simulate(TYCHE_SEARCH_BOT, 1);
  assert_int_equal(tally.endings[TYCHE_ENDED_STALLED], 1);
  assert_int_equal(tally.actions, TYCHE_STALL_ACTIONS);
}

TEST(a_failed_action_or_deal_fails_the_run_and_leaves_it_empty) {
  hazard("Glitch", .cost = 9, .on_draw = DO(SCRIPT(1)));
  try_deal(.deck = "a*9", .acts = "X*3 Glitch");
  simulate(TYCHE_RANDOM_BOT, 20);
  assert_int_equal(tally.endings[TYCHE_ENDED_FAILED], 20);
  expect_failure("script host");
  expect_hand("");
}

static void note_action(void *data, const TycheReducer *watched, const TycheRun *now,
                        const TycheAction *action) {
  size_t count;
  assert_non_null(tyche_events(watched, &count));
  assert_true(count > 0);
  assert_int_equal(now->state.status == TYCHE_WON, action->type == TYCHE_PLAY);
  ((int *)data)[action->type]++;
}

TEST(a_watcher_sees_the_deal_and_each_action_of_any_bot) {
  card("exit", .effect = DO(FX(SURVIVE)));
  hazard("Wall", .cost = 9, .discardable = false);
  deal(.deck = "exit", .acts = "Wall");
  for (TycheBotKind kind = TYCHE_RANDOM_BOT; kind <= TYCHE_GREEDY_BOT; kind++) {
    int seen[TYCHE_DEAL + 1] = {0};
    tally = (TycheTally){.uses = uses, .watch = note_action, .watch_data = seen};
    TycheBot *bot = tyche_bot_new(setup, kind, 0);
    for (uint32_t seed = 0; seed < 9; seed++) tyche_simulate(bot, reducer, run, seed, &tally);
    tyche_bot_free(bot);
    assert_int_equal(seen[TYCHE_DEAL], 9);
    assert_int_equal(seen[TYCHE_PLAY], 9);
    assert_int_equal(seen[TYCHE_PLAY] + seen[TYCHE_END_TURN], tally.actions);
  }
}

int main(void) {
  return run_suite("simulate");
}
