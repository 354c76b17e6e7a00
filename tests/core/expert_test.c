// The expert: what it learns, that it learns the same however the work is shared, and its solver.

#include <stdlib.h>
#include <string.h>

#include "bots/expert/loan.h"
#include "bots/expert/rows.h"
#include "invent.h"
#include "puzzle.h"

enum { BUDGET = 4, SEEDS = 40, INVENTED_GAMES = 40 };

static TycheAction move;

static void teach_course(TycheBrain *brain, TycheCourse course, bool backwards) {
  TycheBot *pupil = tyche_expert_new(setup, brain, BUDGET);
  if (!course.budget) course.budget = BUDGET;
  TycheLesson *lesson = tyche_lesson_new(brain, course);
  for (uint32_t count; (count = tyche_lesson_tasks(lesson)); tyche_lesson_review(lesson)) {
    assert_true(tyche_lesson_progress(lesson) < 1000);
    for (uint32_t i = 0; i < count; i++) {
      tyche_lesson_practise(lesson, backwards ? count - 1 - i : i, pupil, reducer);
    }
  }
  tyche_lesson_free(lesson);
  tyche_bot_free(pupil);
}

static void teach(TycheBrain *brain, bool backwards) {
  teach_course(brain, (TycheCourse){0}, backwards);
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
  Id rust = keyword("rust", .lasting = TYCHE_LASTS_RUN);
  card("key", .price = 2, .retain = true, .effect = DO(DEAL(30)));
  card("toy", .price = 1, .item = true, .effect = DO(APPLY(FIRST, rust, 1, AMONG(CARDS))));
  card("tap", .effect = DO(DEAL(1)));
  hazard("Rat", .cost = 2, .intents = BRANCHES(DO(DAMAGE(1)), DO(HEAL(0))));
  hazard("Gate", .cost = 30, .discardable = false, .on_end_of_turn = DO(DAMAGE(4)),
         .on_cleared = DO(FX(SURVIVE)));
  deal(.deck = "tap*6", .acts = "Rat*4 | Gate",
       TRIGGERS(ON(TURN_STARTED, .filters.condition = IF(AT_MOST, Q(TURN), 1),
                   .effect = DO(ASK(DO(HEAL(1)), DO(DAMAGE(1), SHOP(pool("wares", "key toy"),
                                                                    .cards.currency = gold)))))));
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
  assert_true(tyche_brain_learning(adapted).runs < learning.runs);
  assert_true(wins_with(adapted) >= SEEDS * 9 / 10);

  // It has nothing more to learn, so a lesson with an exam must leave it just as it was.
  char *before = text_of(adapted);
  teach_course(adapted, (TycheCourse){.examined = true}, false);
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

// The bot's seed decides only its guesses at the secrets, and none bears on this choice.
TEST(after_practice_a_reward_is_chosen_without_noise) {
  deal(.deck = "a*6", .acts = "X*9",
       TRIGGERS(ON(TURN_STARTED, .filters.condition = IF(AT_MOST, Q(TURN), 1),
                   .effect = DO(SHOP(pool("wares", "b c d"))))));
  TycheBrain *brain = tyche_brain_new(NULL);
  TycheBot *bot = tyche_expert_new(setup, brain, BUDGET);
  TycheLesson *lesson = tyche_lesson_new(brain, (TycheCourse){.budget = BUDGET});
  assert_true(tyche_lesson_tasks(lesson));
  tyche_lesson_practise(lesson, 1, bot, reducer);
  assert_int_equal(tyche_start(reducer, run, 1), TYCHE_OK);
  uint32_t first = 0;
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    tyche_bot_seed(bot, seed);
    assert_true(tyche_bot_action(bot, reducer, run, &move));
    assert_int_equal(move.type, TYCHE_ANSWER);
    if (!seed) first = move.picks[0].branch;
    assert_int_equal(move.picks[0].branch, first);
  }
  tyche_lesson_free(lesson);
  tyche_bot_free(bot);
  tyche_brain_free(brain);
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
  card("fork", .effect = DO(ASK(DO(HEAL(1)), DO(SHOP(stall, .cards.offered_count = 1, TO(DRAW_TOP),
                                                     .cards.optional = true),
                                                DRAW(1, 0)))));
  TycheBrain *brain = tyche_brain_new(NULL);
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
  }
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

// The brain has had no lesson, so it goes by the rule of thumb, to which HP is good.
TEST(a_loan_is_worth_what_its_cards_do_in_one_turn_and_nothing_for_being_owned) {
  Id blank = card("blank", .item = true, .price = 99);
  Id salve = card("salve", .effect = DO(HEAL(5)));
  Id flask = card("flask", .item = true, .exhaust = true, .effect = DO(HEAL(5)));
  Id rat = hazard("Rat", .cost = 9);
  position(.hand = "X", .draw = "a*29", .world = "X*9", .hp = 5);
  uint64_t hash = tyche_run_hash(run);
  TycheBrain *brain = tyche_brain_new(NULL);
  TycheBot *bot = tyche_expert_new(setup, brain, 0);
  Loan none, loan;
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){0, 0}, 2, &none));
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){blank, 0}, 2, &loan));
  assert_true(loan.value == none.value && loan.share == 1 && !loan.is_spent && loan.is_idle);
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){salve, blank}, 2, &loan));
  assert_true(loan.value > none.value && loan.share > 0.1 && loan.share < 0.2 && !loan.is_spent);
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){flask, 0}, 2, &loan));
  assert_true(loan.value > none.value && loan.is_spent);
  assert_false(ty_lend(bot, reducer, run, (uint32_t[]){rat, 0}, 2, &loan));
  assert_true(hash == tyche_run_hash(run));
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

TEST(a_card_that_is_not_lent_is_drawn_as_a_blank) {
  card("a", .effect = DO(HEAL(1)));
  Id idle = card("idle", .cost = 9);
  Id salve = card("salve", .effect = DO(HEAL(5)));
  position(.hand = "X", .draw = "a*29", .world = "X*9", .hp = 2);
  TycheBrain *brain = tyche_brain_new(NULL);
  TycheBot *bot = tyche_expert_new(setup, brain, 0);
  Loan none, blank, loan;
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){0, 0}, 0, &none));
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){salve, idle}, 0, &blank));
  assert_true(blank.value < none.value);
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){idle, salve}, 1, &loan));
  assert_true(loan.value == blank.value && loan.is_idle);
  assert_true(ty_lend(bot, reducer, run, (uint32_t[]){salve, idle}, 1, &loan));
  assert_true(loan.value > blank.value && !loan.is_idle);
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

TEST(the_expert_samples_what_has_too_many_ways_to_list) {
  card("purge",
       .effect = DO(PICK(DISCARD, .select.min = 10, UP_TO(10)),
                    PICK(DISCARD, .select.ask = true, .select.min = 9, UP_TO(9)), FX(SURVIVE)));
  position(.hand = "purge a*30");
  TycheBrain *brain = tyche_brain_new(NULL);
  TycheBot *bot = tyche_expert_new(setup, brain, 0);
  while (state->turn == 1 && tyche_bot_action(bot, reducer, run, &move)) expect_result(&move, OK);
  assert_int_equal(state->status, TYCHE_WON);
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

// Four turns to deal 10. `safe` deals 2, and `wild` 6 one time in three, and otherwise nothing.
static void at_the_wall(const char *safe, const char *wild, const char *deck, void (*test)(void)) {
  forget_puzzle();
  forget_definitions();
  const TycheCondition *once = IF(EQUAL, Q(PLAYS), 0);
  card(safe, .playable = once, .effect = DO(DEAL(2)));
  card(wild, .playable = once,
       .effect = DO(FX(RANDOM, .fork = {BRANCHES(DO(DEAL(6)), DO(DEAL(0))), IDS(1, 2)})));
  hazard("Wall", .cost = 10, .keeps_progress = true, .discardable = false,
         .on_end_of_turn = DO(DAMAGE(1)), .on_cleared = DO(FX(SURVIVE)));
  deal(.deck = deck, .acts = "Wall", .hp = 4);
  test();
}

// Of the first position: with the expert's own move, and if it passes the turn.
static void find_values(TycheCourse course, double values[2]) {
  TycheBrain *brain = tyche_brain_new(NULL);
  teach_course(brain, course, false);
  TycheBot *bot = tyche_expert_new(setup, brain, 0);
  assert_true(tyche_expert_value(bot, reducer, run, NULL, 90, &values[0]));
  assert_true(tyche_expert_value(bot, reducer, run, ending_turn(), 90, &values[1]));
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

// A win takes one big roll and two safe plays, or two big rolls. So the best play rolls until it
// must stop or has its one, and wins 1/3 + 2/9 + 4/81 of the time. A first turn passed leaves
// 1/3 + 2/27.
static void value_the_moves(void) {
  double values[2];
  find_values((TycheCourse){.budget = 40}, values);
  assert_float_equal(values[0], 49.0 / 81, 0.05);
  assert_float_equal(values[1], 11.0 / 27, 0.05);
}

TEST(the_value_of_a_move_is_its_chance_of_winning) {
  at_the_wall("safe", "wild", "safe wild", value_the_moves);
}

static double first_values[2][2];

static void note_first_values(void) {
  for (uint32_t seed = 0; seed < 2; seed++)
    find_values((TycheCourse){.budget = 1, .seed = seed}, first_values[seed]);
}

TEST(a_lesson_depends_on_its_seed_and_not_on_any_name) {
  at_the_wall("safe", "wild", "safe wild", note_first_values);
  double before[2][2];
  memcpy(before, first_values, sizeof before);
  at_the_wall("zebra", "ant", "zebra ant", note_first_values);
  // The cards are dealt in another order, which shows only in how sums are rounded.
  for (int seed = 0; seed < 2; seed++)
    assert_float_equal(before[seed][0], first_values[seed][0], 1e-5);
  assert_float_not_equal(before[0][0], before[1][0], 1e-3);
}

static void play_for(TycheCourse course) {
  TycheBrain *brain = tyche_brain_new(NULL);
  teach_course(brain, course, false);
  TycheBot *bot = tyche_expert_new(setup, brain, 0);
  assert_int_equal(tyche_start(reducer, run, 1), TYCHE_OK);
  while (tyche_bot_action(bot, reducer, run, &move)) expect_result(&move, OK);
  tyche_bot_free(bot);
  tyche_brain_free(brain);
}

// One play a turn, and the run ends with the sixth. Sowing three times and then reaping gives 9.
TEST(a_brain_can_aim_at_a_counter_or_at_an_early_win) {
  Id grain = counter("grain");
  Id fields = counter("fields");
  const TycheCondition *once = IF(EQUAL, Q(PLAYS), 0);
  card("sow", .playable = once, .effect = DO(GAIN(fields, 1)));
  card("reap", .playable = once, .effect = DO(GAIN(grain, PER(0, 1, RESOURCE(fields)))));
  card("leave", .playable = IF(AT_LEAST, RESOURCE(fields), 2), .effect = DO(FX(SURVIVE)));
  hazard("Winter", .cost = 9, .discardable = false);
  deal(.deck = "sow reap leave", .acts = "Winter",
       TRIGGERS(
           ON(TURN_ENDED, .filters.condition = IF(EQUAL, Q(TURN), 6), .effect = DO(FX(SURVIVE)))));
  play_for((TycheCourse){.aim = TYCHE_AIM_HIGH, .counter = "grain"});
  expect_resource(grain, 9);
  play_for((TycheCourse){.aim = TYCHE_AIM_LOW, .counter = "grain"});
  expect_resource(grain, 0);
  play_for((TycheCourse){.aim = TYCHE_AIM_AT_FEW_TURNS});
  assert_int_equal(state->turn, 2);
}

static void check_run(void *data, const TycheReducer *used, const TycheRun *watched,
                      const TycheAction *action) {
  (void)used, (void)action;
  assert_null(tyche_run_fault(watched));
  ++*(uint32_t *)data;
}

TEST(any_game_can_be_practised_and_then_played) {
  static uint64_t uses[INVENTED_HERO + 2][TYCHE_USES];
  static TycheTally tally = {.uses = uses, .watch = check_run};
  uint32_t steps = 0;
  tally.watch_data = &steps;
  for (uint32_t seed = 0; seed < INVENTED_GAMES; seed++) {
    Choices choices = {.rng = tyche_rng(seed)};
    Invention *game = invent(&choices);
    TycheBrain *brain = tyche_brain_new(NULL);
    TycheBot *bot = tyche_expert_new(game->setup, brain, 1);
    TycheLesson *lesson = tyche_lesson_new(brain, (TycheCourse){.budget = 1});
    for (int round = 0; round < 2 && tyche_lesson_tasks(lesson); round++) {
      for (uint32_t task = 0; task < 2; task++)
        tyche_lesson_practise(lesson, task, bot, game->reducer);
      tyche_lesson_review(lesson);
    }
    TycheRun *played = tyche_run_new(game->setup);
    tyche_simulate(bot, game->reducer, played, seed, &tally);
    tyche_run_free(played);
    tyche_lesson_free(lesson);
    tyche_bot_free(bot);
    tyche_brain_free(brain);
    free_invention(game);
  }
  assert_true(steps > 5 * INVENTED_GAMES);
}

TEST(the_vector_loops_give_the_bits_of_the_portable_ones) {
  enum { ROWS = 20 };
  static Row rows[2][ROWS];
  Term terms[ROWS];
  float outputs[2];
  for (int path = 0; path < 2; path++) {
    const RowLoops *loops = path ? ty_row_loops() : &ty_portable_loops;
    TycheRng rng = tyche_rng(1);
    Row sum = {0};
    for (uint32_t row = 0; row < ROWS; row++) {
      terms[row] = (Term){tyche_rng_below(&rng, ROWS), (float)tyche_rng_below(&rng, 99) / 37};
      for (int i = 0; i < LANES; i++)
        rows[path][row].lane[i] = (float)tyche_rng_below(&rng, 999) / 499 - 1;
    }
    loops->gather(&sum, rows[path], terms, ROWS);
    outputs[path] = loops->activate(&sum, &rows[path][0]);
    loops->scatter(rows[path], &sum, terms, ROWS);
    loops->blend(rows[path], rows[path] + ROWS / 2, 0.3F, ROWS / 2);
  }
  assert_memory_equal(rows[0], rows[1], sizeof rows[0]);
  assert_memory_equal(&outputs[0], &outputs[1], sizeof *outputs);
}

int main(void) {
  return run_suite("expert");
}
