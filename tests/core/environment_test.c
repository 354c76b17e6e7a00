// The environment in known positions: its choices, observations, rewards and episodes.

#include <stdio.h>
#include <string.h>

#include "puzzle.h"

enum { RUNS = 2, MOST_FEATURES = 4096, MOST_CHOICES = 256 };

static TycheEnv *env;
static float observations[RUNS * MOST_FEATURES];
static uint8_t masks[RUNS * MOST_CHOICES], results[RUNS];
static double rewards[RUNS];
static const TycheBatch batch = {observations, masks, rewards, results};

static void open_batch(uint32_t runs, TycheRewards wanted, uint32_t most_steps) {
  tyche_env_free(env);
  env = tyche_env_new(setup, reducer, runs, &wanted, most_steps);
  assert_true(tyche_env_features(env) <= MOST_FEATURES && tyche_env_choices(env) <= MOST_CHOICES);
  tyche_env_reset(env, (uint32_t[]){7, 8}, &batch);
}

static void open_one(void) {
  open_batch(1, (TycheRewards){0}, 0);
}

static uint32_t index_of(int (*name_of)(const TycheEnv *, uint32_t, char *, size_t),
                         const char *wanted) {
  char name[100];
  for (uint32_t i = 0; name_of(env, i, name, sizeof name); i++) {
    if (!strcmp(name, wanted)) return i;
  }
  fail_msg("nothing is called %s", wanted);
  return 0;
}

static int feature(const char *name) {
  return (int)observations[index_of(tyche_env_feature_name, name)];
}

static TycheStepResult take(const char *name) {
  uint32_t choice = index_of(tyche_env_choice_name, name);
  tyche_env_step(env, (uint32_t[]){choice, choice}, &batch);
  return results[0];
}

static const char *describe_mask(void) {
  static char text[1000];
  size_t length = 0;
  for (uint32_t choice = 0; choice < tyche_env_choices(env); choice++) {
    if (!masks[choice]) continue;
    if (length) text[length++] = ' ';
    length += (size_t)tyche_env_choice_name(env, choice, text + length, sizeof text - length);
  }
  return text;
}

#define expect_mask(text) assert_string_equal(describe_mask(), text)
#define choose(name) assert_int_equal(take(name), TYCHE_STEP_TAKEN)

// A fight that does this as it begins, and nothing else.
#define open_fight(...)                        \
  fight("fight", .on_enter = DO(__VA_ARGS__)); \
  deal(.scenes = "fight");                     \
  open_one()

TEST(a_card_is_chosen_by_its_template_and_twin_foes_by_number) {
  card("axe", .effect = DO(HIT(2)));
  foe("Rat", 5, MOVES(MOVE("bite", .effect = DO(HIT(3)))));
  open_fight(MAKE("axe", TO(HAND)), MAKE("axe", TO(HAND)), MAKE("Rat", ), MAKE("Rat", ));
  expect_mask("end_turn axe");
  assert_int_equal(feature("in/hand/axe"), 2);
  assert_int_equal(feature("seat/1/threat"), 3);
  choose("axe");
  expect_mask("1 2");
  assert_int_equal(feature("subject/axe"), 1);
  choose("2");
  assert_int_equal(feature("seat/1/hp"), 5);
  assert_int_equal(feature("seat/2/hp"), 3);
  assert_int_equal(feature("in/discard/axe"), 1);
}

TEST(a_pick_may_not_take_the_card_that_a_later_one_needs) {
  Id metal = keyword("metal");
  card("iron", .keywords = ENTRIES({metal, 1}));
  card("forge", .effect = DO(PICK(DISCARD), PICK(DISCARD, .select.with = metal)));
  open_fight(MAKE("forge", TO(HAND)), MAKE("iron", TO(HAND)), MAKE("a", TO(HAND)),
             MAKE("b", TO(HAND)));
  choose("forge");
  expect_mask("a b");
  assert_int_equal(take("iron"), TYCHE_STEP_ILLEGAL);
  choose("b");
  assert_string_equal(describe_hand(tyche_env_run(env, 0)), "a");
}

TEST(a_branch_is_not_offered_if_a_pick_in_it_would_starve_another) {
  card("trade", .effect = DO(PICK(DISCARD), CHOOSE(DO(HEAL(1)), DO(PICK(DISCARD)), DO(HEAL(2)))));
  open_fight(MAKE("trade", TO(HAND)), MAKE("a", TO(HAND)));
  choose("trade");
  expect_mask("1 3");
}

TEST(each_of_a_hundred_different_copies_in_a_pile_can_be_picked) {
  Id age = keyword("age", .persistent = true, .lasting = TYCHE_LASTS_SCENE);
  card("dig", .effect = DO(PICK(RECALL)));
  open_fight(MAKE("dig", TO(HAND)), LOOP(AMOUNT(100), MAKE("coin", TO(DISCARD)),
                                         APPLY(ALL, age, 1, FROM(DISCARD), AMONG(CARDS))));
  for (int wanted = 0; wanted < 100; wanted++) {
    open_one();
    choose("dig");
    assert_int_equal(feature("run/listed"), 100);
    for (int page = 0; page < wanted / 8; page++) choose("more");
    expect_mask(wanted < 96 ? "more 1 2 3 4 5 6 7 8" : "1 2 3 4");
    char name[20];
    (void)snprintf(name, sizeof name, "number/%d/age", wanted % 8 + 1);
    assert_int_equal(feature(name), wanted + 1);
    choose(((char[]){(char)('1' + wanted % 8), 0}));
    const TycheState *after = &tyche_env_run(env, 0)->state;
    assert_int_equal(ty_applied_value(after, ty_pile_cards(after, TYCHE_IN_DRAW)->id, age),
                     wanted + 1);
  }
}

TEST(a_concealed_hazard_and_the_world_pile_are_not_observed) {
  Id deep = keyword("deep");
  hazard("Shade", .cost = 3, .keywords = ENTRIES({TYCHE_CONCEALED, 1}));
  hazard("Ghoul", .cost = 5, .keywords = ENTRIES({TYCHE_CONCEALED, 1}, {deep, 2}),
         .on_end_of_turn = DO(DAMAGE(4)));
  named("a");
  static float first[MOST_FEATURES];
  deal(.deck = "a*8", .acts = "Shade*9");
  open_one();
  assert_true(feature("in/hand/other") && feature("size/world"));
  expect_mask("end_turn other a");
  memcpy(first, observations, sizeof first);
  deal(.deck = "a*8", .acts = "Ghoul*9");
  open_one();
  assert_memory_equal(first, observations, tyche_env_features(env) * sizeof *first);
}

TEST(a_hidden_counter_is_not_observed) {
  counter("fate", .hidden = true);
  counter("gold", .start = 4);
  open_fight(HEAL(0));
  assert_int_equal(feature("resource/gold"), 4);
  char name[100];
  for (uint32_t i = 0; tyche_env_feature_name(env, i, name, sizeof name); i++) {
    assert_null(strstr(name, "fate"));
  }
}

TEST(rewards_add_up_and_the_step_after_the_last_starts_the_next_seed) {
  card("axe", .effect = DO(HIT(9)));
  foe("Rat", 5, MOVES(MOVE("bite", .effect = DO(HIT(3)))));
  card("a", .playable = NEVER);
  fight("fight", .on_enter = DO(MAKE("Rat", )), .turn_start = DO(MAKE("axe", TO(HAND))),
        .ends_when = IF(EQUAL, COUNT(FOES, 0), 0));
  deal(.scenes = "fight");
  open_batch(2, (TycheRewards){1000, -2000, -1, -50, .gain = 10, .resource = TYCHE_HP}, 0);
  assert_int_equal(take("a"), TYCHE_STEP_ILLEGAL);
  assert_true(rewards[0] == -51);
  choose("end_turn");
  assert_true(rewards[0] == -31);
  assert_int_equal(take("axe"), TYCHE_STEP_WON);
  assert_true(rewards[0] == 999 && rewards[1] == 999);
  expect_mask("done");
  assert_int_equal(take("axe"), TYCHE_STEP_STARTED);
  assert_true(rewards[0] == 0);
  assert_int_equal(tyche_env_seed(env, 0), 9);
  assert_int_equal(tyche_env_seed(env, 1), 10);
  for (int turn = 1; turn < 4; turn++) choose("end_turn");
  assert_int_equal(take("end_turn"), TYCHE_STEP_LOST);
  assert_true(rewards[0] == -2011);
}

TEST(an_episode_is_cut_off_at_its_most_steps_or_by_a_failure) {
  card("spell", .effect = DO(SCRIPT(1)));
  open_fight(MAKE("spell", TO(HAND)));
  assert_int_equal(take("spell"), TYCHE_STEP_FAILED);
  assert_string_equal(tyche_env_failure(env), tyche_failure(reducer));
  open_batch(1, (TycheRewards){0}, 2);
  choose("end_turn");
  assert_int_equal(take("end_turn"), TYCHE_STEP_STALLED);
  assert_int_equal(take("end_turn"), TYCHE_STEP_STARTED);
}

TEST(a_run_that_is_over_as_it_is_dealt_says_so_at_its_first_step) {
  deal(.scenes = "blank");
  open_batch(1, (TycheRewards){.win = 1}, 0);
  expect_mask("done");
  assert_int_equal(take("done"), TYCHE_STEP_WON);
  assert_true(rewards[0] == 1);
}

TEST(advice_follows_the_bot_and_says_when_the_choices_have_left_its_action) {
  card("axe", .effect = DO(HIT(5)));
  card("dud", .effect = DO(HIT(0), DAMAGE(5)));
  foe("Rat", 5, MOVES(MOVE("bite", .effect = DO(HIT(8)))));
  foe("Ox", 90, MOVES(MOVE("wait", )));
  open_fight(MAKE("axe", TO(HAND)), MAKE("dud", TO(HAND)), MAKE("Ox", ), MAKE("Rat", ));
  TycheBot *bot = tyche_bot_new(setup, TYCHE_GREEDY_BOT, 0);
  uint32_t choice = 0;
  assert_true(tyche_env_advice(env, 0, bot, &choice));
  assert_int_equal(choice, index_of(tyche_env_choice_name, "axe"));
  choose("axe");
  assert_true(tyche_env_advice(env, 0, bot, &choice));
  assert_int_equal(choice, index_of(tyche_env_choice_name, "Rat"));
  open_one();
  choose("dud");
  assert_false(tyche_env_advice(env, 0, bot, &choice));
  assert_true(masks[choice]);
  tyche_bot_free(bot);
}

int main(void) {
  int failures = run_suite("environment");
  tyche_env_free(env);
  return failures;
}
