// The expert: what it learns, that it learns the same however the work is shared, and its solver.

#include <stdlib.h>
#include <string.h>

#include "puzzle.h"

enum { BUDGET = 4, SEEDS = 40 };

static TycheAction move;

static void teach(TycheBrain *brain, bool backwards) {
  TycheBot *pupil = tyche_expert_new(setup, brain, BUDGET);
  TycheLesson *lesson = tyche_lesson_new(brain, BUDGET);
  for (uint32_t count; (count = tyche_lesson_tasks(lesson)); tyche_lesson_review(lesson)) {
    assert_true(tyche_lesson_progress(lesson) < 1000);
    for (uint32_t i = 0; i < count; i++) {
      tyche_lesson_practise(lesson, backwards ? count - 1 - i : i, pupil, reducer);
    }
  }
  tyche_lesson_free(lesson);
  tyche_bot_free(pupil);
}

static char *text_of(const TycheBrain *brain) {
  size_t length = tyche_brain_write(brain, NULL, 0);
  char *text = calloc(length + 1, 1);
  tyche_brain_write(brain, text, length);
  return text;
}

static uint32_t wins_with(const TycheBrain *brain) {
  TycheBot *bot = tyche_expert_new(setup, brain, BUDGET);
  uint32_t wins = 0;
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    tyche_bot_seed(bot, seed);
    assert_int_equal(tyche_start(reducer, run, seed), TYCHE_OK);
    while (tyche_bot_action(bot, reducer, run, &move)) expect_result(&move, OK);
    wins += state->status == TYCHE_WON;
  }
  tyche_bot_free(bot);
  return wins;
}

// Only a key opens the Gate. It is for sale on the first turn, but buying it costs HP.
static void at_the_gate(void (*test)(void)) {
  Id gold = counter("gold", .start = 2);
  Id rust = keyword("rust", .lasting = true);
  card("key", .price = 2, .retain = true, .effect = DO(DEAL(30)));
  card("toy", .price = 1, .item = true, .effect = DO(AUTO(APPLY_KEYWORD, FIRST, .keyword = rust)));
  card("tap", .effect = DO(DEAL(1)));
  hazard("Rat", .cost = 2, .intents = BRANCHES(DO(DAMAGE(1)), DO(HEAL(0))));
  hazard("Gate", .cost = 30, .discardable = false, .on_end_of_turn = DO(DAMAGE(4)),
         .on_cleared = DO(FX(SURVIVE)));
  deal(.deck = "tap*6", .acts = "Rat*4 | Gate",
       .triggers = TRIGGERS(
           ON(TURN_STARTED, .condition = IF(AT_MOST, Q(TURN), 1),
              .effect = DO(ASK(DO(HEAL(1)),
                               DO(DAMAGE(1), SHOP(pool("wares", "key toy"), .currency = gold)))))));
  test();
}

static void learn_and_adapt(void) {
  TycheBrain *brain = tyche_brain_new(NULL);
  assert_int_equal(wins_with(brain), 0);
  teach(brain, false);
  assert_true(wins_with(brain) >= SEEDS * 9 / 10);
  TycheLearning learning = tyche_brain_learning(brain);
  assert_true(learning.runs > 100 && learning.curve[TYCHE_LESSON_STAGES - 1].wins > 0);

  TycheBrain *adapted = tyche_brain_new(brain);
  teach(adapted, false);
  assert_true(tyche_brain_learning(adapted).runs < learning.runs / 2);
  assert_true(wins_with(adapted) >= SEEDS * 9 / 10);

  // It has nothing more to learn, so a third lesson must leave it just as it was.
  char *before = text_of(adapted);
  teach(adapted, false);
  char *after = text_of(adapted);
  assert_true(!strcmp(before, after));
  free(before);
  free(after);
  tyche_brain_free(adapted);
  tyche_brain_free(brain);
}

TEST(a_lesson_finds_the_purchase_that_wins_and_adapting_keeps_it) {
  at_the_gate(learn_and_adapt);
}

static void learn_twice(void) {
  TycheBrain *brains[3] = {tyche_brain_new(NULL), tyche_brain_new(NULL)};
  teach(brains[0], false);
  teach(brains[1], true);
  char *text = text_of(brains[0]);
  size_t length = strlen(text);
  brains[2] = tyche_brain_read(text, length);
  for (int i = 0; i < 3; i++) {
    char *again = text_of(brains[i]);
    assert_true(!strcmp(again, text));
    free(again);
    tyche_brain_free(brains[i]);
  }
  assert_null(tyche_brain_read(text, length - 1));
  text[length / 2] = text[length / 2] == '0' ? '1' : '0';
  assert_null(tyche_brain_read(text, length));
  free(text);
}

TEST(a_brain_is_the_same_in_whatever_order_its_tasks_are_done_and_after_a_trip_through_text) {
  at_the_gate(learn_twice);
}

static void solve(void) {
  TycheBrain *brain = tyche_brain_new(NULL);
  TycheBot *bot = tyche_expert_new(setup, brain, BUDGET);
  assert_true(tyche_solve(bot, reducer, 7));
  assert_int_equal(tyche_start(reducer, run, 7), TYCHE_OK);
  for (uint32_t cursor = 0; tyche_solution(bot, &cursor, &move);) expect_result(&move, OK);
  assert_int_equal(state->status, TYCHE_WON);
  tyche_bot_free(bot);

  deal(.deck = "tap*6", .acts = "Gate");
  bot = tyche_expert_new(setup, brain, 1);
  assert_false(tyche_solve(bot, reducer, 7));
  assert_false(tyche_solution(bot, &(uint32_t){0}, &move));
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

TEST(the_solver_gives_a_win_that_replays_or_else_nothing) {
  at_the_gate(solve);
}

// The stall has one of two wares, drawn after the first question: a win, or a loss that cannot be
// declined. So the second question must be planned in the secrets that were made up at the first.
TEST(a_plan_through_two_questions_never_sees_the_true_roll_between_them) {
  card("crown", .on_draw = DO(FX(SURVIVE)));
  card("adder", .on_draw = DO(DAMAGE(99)));
  Id stall = pool("stall", "crown adder");
  card("fork", .effect = DO(ASK(DO(HEAL(1)),
                                DO(SHOP(stall, .offered_count = 1, TO(DRAW_TOP), .optional = true),
                                   DRAW(1, 0)))));
  TycheBrain *brain = tyche_brain_new(NULL);
  uint32_t branches = 0;
  for (uint32_t guess = 0; guess < 8; guess++) {
    uint32_t first = 0;
    for (uint32_t seed = 0; seed < 8; seed++) {
      position(.hand = "fork X", .draw = "a*9", .world = "X*9", .seed = seed);
      play("fork");
      TycheBot *bot = tyche_expert_new(setup, brain, 0);
      tyche_bot_seed(bot, guess);
      assert_true(tyche_bot_action(bot, reducer, run, &move));
      tyche_bot_free(bot);
      if (!seed) first = move.picks[0].branch;
      assert_int_equal(move.picks[0].branch, first);
    }
    branches |= 1U << first;
  }
  assert_int_equal(branches, 6);
  tyche_brain_free(brain);
}

TEST(the_chance_of_a_win_comes_from_guesses_and_leaves_the_run_alone) {
  card("crown", .on_draw = DO(FX(SURVIVE)));
  card("adder", .on_draw = DO(DAMAGE(99)));
  card("peek", .effect = DO(ASK(DO(DRAW(1, 0)), DO(DAMAGE(99)))));
  position(.hand = "peek X", .draw = "adder crown", .world = "X*9");
  play("peek");
  uint64_t hash = tyche_run_hash(run);
  TycheBrain *brain = tyche_brain_new(NULL);
  TycheBot *bot = tyche_expert_new(setup, brain, 0);
  assert_in_range(tyche_expert_wins(bot, reducer, run, 200), 70, 130);
  assert_true(hash == tyche_run_hash(run));
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

TEST(the_expert_samples_what_has_too_many_ways_to_list) {
  card("purge", .effect = DO(PICK(DISCARD, .min = 10, .count = 10),
                             PICK(DISCARD, .ask = true, .min = 9, .count = 9), FX(SURVIVE)));
  position(.hand = "purge a*30");
  TycheBrain *brain = tyche_brain_new(NULL);
  TycheBot *bot = tyche_expert_new(setup, brain, 0);
  while (state->turn == 1 && tyche_bot_action(bot, reducer, run, &move)) expect_result(&move, OK);
  assert_int_equal(state->status, TYCHE_WON);
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

int main(void) {
  return run_suite("expert");
}
