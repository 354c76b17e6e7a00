// The bots' moves: that they are legal, sensible, and blind to what the player cannot know.

#include <string.h>

#include "harness.h"
#include "invent.h"
#include "puzzle.h"

enum { GAMES = 150, STEPS = 25, SMALL_BUDGET = 6, SEEDS = 20 };

static TycheAction move;

static const TycheAction *move_of(TycheBotKind kind, uint32_t seed) {
  TycheBot *bot = tyche_bot_new(setup, kind, 0);
  tyche_bot_seed(bot, seed);
  assert_true(tyche_bot_action(bot, reducer, run, &move));
  tyche_bot_free(bot);
  return &move;
}

static void take_turn(TycheBotKind kind) {
  for (int32_t turn = state->turn; state->turn == turn && state->status == TYCHE_PLAYING;) {
    expect_result(move_of(kind, 1), OK);
  }
}

static bool same_action(const TycheAction *a, const TycheAction *b) {
  size_t picked = 0;
  for (uint32_t i = 0; i < a->pick_count; i++) picked += a->picks[i].count;
  return a->type == b->type && a->card == b->card && a->target == b->target &&
         a->template_id == b->template_id && a->command == b->command && a->lane == b->lane &&
         a->pick_count == b->pick_count &&
         !memcmp(a->picks, b->picks, a->pick_count * sizeof *a->picks) &&
         !memcmp(a->picked, b->picked, picked * sizeof *a->picked);
}

static void change_hazards_to_come(TycheRun *twin, Choices *choices) {
  TycheState *changed = &twin->state;
  if (changed->scene || (changed->question.kind && changed->question.from == TYCHE_IN_WORLD))
    return;
  const Pile *world = &changed->piles[TYCHE_IN_WORLD];
  for (uint32_t i = 0; i + world->seen < world->count; i++) {
    ty_edit_pile(changed, TYCHE_IN_WORLD)[i].template_id =
        INVENTED_CARDS + 1 + below(choices, INVENTED_HAZARDS);
  }
  ty_adopt_state(twin);
}

// Returns how many moves it checked, and frees the bot.
static uint32_t play_twins(const Invention *game, TycheBot *bot, Choices *choices) {
  static TycheAction twin_move;
  TycheRun *original = tyche_run_new(game->setup);
  TycheRun *twin = tyche_run_new(game->setup);
  TycheResult result = tyche_start(game->reducer, original, 1);
  uint32_t step = 0;
  for (; !result && step < STEPS && original->state.status == TYCHE_PLAYING; step++) {
    change_secrets(twin, original, choices);
    change_hazards_to_come(twin, choices);
    uint64_t hash = tyche_run_hash(original);
    tyche_bot_seed(bot, step);
    assert_true(tyche_bot_action(bot, game->reducer, original, &move));
    tyche_bot_seed(bot, step);
    assert_true(tyche_bot_action(bot, game->reducer, twin, &twin_move));
    assert_true(same_action(&move, &twin_move));
    assert_true(hash == tyche_run_hash(original));
    assert_int_equal(tyche_check(original, &move), TYCHE_OK);
    result = tyche_dispatch(game->reducer, original, &move);
  }
  tyche_run_free(twin);
  tyche_run_free(original);
  tyche_bot_free(bot);
  return step;
}

TEST(in_any_game_a_move_is_legal_and_the_same_whatever_the_piles_and_the_generator_hide) {
  uint32_t moves = 0;
  TycheBrain *brain = tyche_brain_new(NULL);
  for (uint32_t seed = 0; seed < GAMES; seed++) {
    Choices choices = {.rng = tyche_rng(seed)};
    Invention *game = invent(&choices);
    TycheBotKind kind = seed % 3 ? TYCHE_GREEDY_BOT : TYCHE_SEARCH_BOT;
    moves += play_twins(game, tyche_bot_new(game->setup, kind, SMALL_BUDGET), &choices);
    moves += play_twins(game, tyche_expert_new(game->setup, brain, SMALL_BUDGET), &choices);
    free_invention(game);
  }
  tyche_brain_free(brain);
  assert_true(moves > GAMES * STEPS / 2);
}

// One is deadly to keep and the other to discard. They are concealed when `light` is 0.
static TycheActionType move_against(const char *hand, TycheBotKind kind, int32_t light,
                                    uint32_t seed) {
  forget_puzzle();
  forget_definitions();
  TycheEntries depth = ENTRIES({TYCHE_CONCEALED, 1});
  hazard("Bomb", .cost = 9, .keywords = depth, .on_end_of_turn = DO(DAMAGE(99)));
  hazard("Mine", .cost = 9, .keywords = depth, .on_discarded = DO(DAMAGE(99)));
  position(.hand = hand, .draw = "a*9", .world = "X*9", .acts = "Bomb Mine", .light = light);
  return move_of(kind, seed)->type;
}

TEST(a_move_is_the_same_whichever_hazard_is_concealed) {
  for (TycheBotKind kind = TYCHE_GREEDY_BOT; kind <= TYCHE_SEARCH_BOT; kind++) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
      assert_int_equal(move_against("Bomb", kind, 0, seed), move_against("Mine", kind, 0, seed));
    }
    assert_int_equal(move_against("Bomb", kind, 1, 0), TYCHE_DISCARD);
    assert_int_equal(move_against("Mine", kind, 1, 0), TYCHE_END_TURN);
  }
}

TEST(greedy_adds_cards_up_to_clear_the_hazard_that_they_can_finish) {
  card("axe", .cost = 1, .effect = DO(DEAL(2)));
  hazard("Wall", .cost = 9, .discardable = false, .on_end_of_turn = DO(DAMAGE(2)));
  hazard("Door", .cost = 4, .discardable = false, .on_end_of_turn = DO(DAMAGE(1)));
  position(.hand = "Wall Door axe axe", .draw = "a*9", .energy = 2);
  take_turn(TYCHE_GREEDY_BOT);
  expect_hand("Wall a a a a a");
}

TEST(greedy_saves_its_energy_when_it_can_finish_nothing) {
  card("axe", .cost = 1, .effect = DO(DEAL(2)));
  hazard("Wall", .cost = 9, .discardable = false);
  position(.hand = "Wall axe axe", .draw = "a*9", .energy = 2);
  take_turn(TYCHE_GREEDY_BOT);
  expect_resource(TYCHE_ENERGY, 3);
}

TEST(greedy_discards_what_hurts_but_never_the_way_to_win) {
  hazard("Fire", .cost = 9, .on_end_of_turn = DO(DAMAGE(1)));
  hazard("Exit", .cost = 9, .on_end_of_turn = DO(DAMAGE(1)), .on_cleared = DO(FX(SURVIVE)));
  deal(.deck = "a*9", .acts = "Fire Exit");
  take_turn(TYCHE_GREEDY_BOT);
  expect_hand("Exit a a a a a");
}

TEST(greedy_keeps_room_in_its_hand_for_a_card) {
  hazard("Charm", .cost = 9, .on_end_of_turn = DO(HEAL(1)), .on_discarded = DO(DAMAGE(1)));
  position(.hand = "Charm*5", .draw = "a*9", .world = "Charm*9");
  take_turn(TYCHE_GREEDY_BOT);
  assert_int_equal(state->status, TYCHE_PLAYING);
}

TEST(search_pays_for_a_lasting_power_and_not_for_a_lasting_curse) {
  Id mending = counter("mending", TRIGGERS(ON(TURN_STARTED, .effect = DO(HEAL(1)))));
  Id rot = counter("rot", TRIGGERS(ON(TURN_STARTED, .effect = DO(DAMAGE(1)))));
  card("mend", .cost = 1, .exhaust = true, .effect = DO(GAIN(mending, 1)));
  card("fester", .effect = DO(GAIN(rot, 1)));
  deal(.deck = "mend fester a*4", .acts = "X*9", .energy = 0);
  for (int turn = 0; turn < 2; turn++) take_turn(TYCHE_SEARCH_BOT);
  expect_resource(mending, 1);
  expect_resource(rot, 0);
}

TEST(greedy_samples_a_card_that_has_too_many_ways_to_list) {
  card("purge", .effect = DO(PICK(DISCARD, .select.min = 10, UP_TO(10)), FX(SURVIVE)));
  position(.hand = "purge a*40");
  take_turn(TYCHE_GREEDY_BOT);
  assert_int_equal(state->status, TYCHE_WON);
}

TEST(greedy_leaves_a_loop_that_the_restless_bot_never_does) {
  card("echo", .exhaust = true, .effect = DO(ADD(HAND, .cards.template_id = named("echo"))));
  position(.hand = "echo X");
  for (int plays = 0; plays < 200; plays++) expect_result(move_of(TYCHE_RESTLESS_BOT, 1), OK);
  assert_int_equal(state->plays, 200);
  assert_int_not_equal(move_of(TYCHE_GREEDY_BOT, 1)->type, TYCHE_PLAY);
}

TEST(a_thinking_bot_makes_a_sacrifice_that_wins_the_turn) {
  card("strain", .effect = DO(DAMAGE(5), GAIN(TYCHE_ENERGY, 3)));
  card("ram", .cost = 3, .effect = DO(DEAL(9)));
  hazard("Exit", .cost = 9, .discardable = false, .on_cleared = DO(FX(SURVIVE)));
  for (TycheBotKind kind = TYCHE_GREEDY_BOT; kind <= TYCHE_SEARCH_BOT; kind++) {
    position(.hand = "strain ram Exit");
    take_turn(kind);
    assert_int_equal(state->status, TYCHE_WON);
  }
}

#define WIN_OR_DIE(wins, deaths) \
  DO(EFFECT(TYCHE_FX_RANDOM,     \
            .fork = {BRANCHES(DO(FX(SURVIVE)), DO(DAMAGE(99))), IDS(wins, deaths)}))

TEST(a_thinking_bot_takes_the_better_of_two_gambles_whatever_it_guesses) {
  card("long_shot", .effect = WIN_OR_DIE(1, 2));
  card("good_bet", .effect = WIN_OR_DIE(3, 1));
  hazard("Doom", .cost = 9, .discardable = false, .on_end_of_turn = DO(DAMAGE(99)));
  position(.hand = "long_shot good_bet Doom");
  for (TycheBotKind kind = TYCHE_GREEDY_BOT; kind <= TYCHE_SEARCH_BOT; kind++) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
      assert_int_equal(move_of(kind, seed)->card, card_id("good_bet"));
    }
  }
}

TEST(a_thinking_bot_guards_against_a_blow_that_may_not_come) {
  Id guard = counter("guard", .absorbs_damage = true, .reset = TYCHE_RESETS_EACH_TURN);
  card("duck", .exhaust = true, .effect = DO(DAMAGE(1), GAIN(guard, 99)));
  hazard("Archer", .cost = 9, .discardable = false,
         .on_end_of_turn = DO(FX(RANDOM, .fork.branches = BRANCHES(DO(HEAL(0)), DO(DAMAGE(99))))));
  position(.hand = "duck Archer", .draw = "a*9");
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    assert_int_equal(move_of(TYCHE_GREEDY_BOT, seed)->type, TYCHE_PLAY);
  }
}

TEST(a_question_that_follows_a_roll_is_answered_by_trying_it) {
  Id gifts = pool("gifts", "b c d e f g crown");
  card("crown", .on_draw = DO(FX(SURVIVE)));
  card("well", .effect = DO(FX(ROLL, .roll = {{1}, {6}}), ASK(DO(DAMAGE(5)), DO(HEAL(5))),
                            SHOP(gifts, TO(DRAW_TOP)), DRAW(1, 0)));
  uint32_t crowns = 0;
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    position(.hand = "well X", .draw = "a*9", .world = "X*9", .seed = seed);
    play("well");
    assert_true(run->pending.entangled);
    expect_result(move_of(TYCHE_GREEDY_BOT, seed), OK);
    expect_resource(TYCHE_HP, 15);
    bool offers_crown = strstr(describe_question(run), "crown");
    expect_result(move_of(TYCHE_GREEDY_BOT, seed), OK);
    assert_int_equal(state->status == TYCHE_WON, offers_crown);
    crowns += offers_crown;
  }
  assert_in_range(crowns, 1, SEEDS - 1);
}

// The card "shells" hides one of two numbers, and asks which. A right guess wins.
static void expect_a_blind_guess(void) {
  uint32_t branches = 0;
  uint32_t wins = 0;
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    position(.hand = "shells X", .draw = "a*9", .world = "X*9", .seed = seed);
    play("shells");
    expect_result(move_of(TYCHE_SEARCH_BOT, 1), OK);
    branches |= 1U << move.picks[0].branch;
    wins += state->status == TYCHE_WON;
  }
  assert_true(branches == 2 || branches == 4);
  assert_in_range(wins, 1, SEEDS - 1);
}

TEST(trying_an_answer_never_uses_the_roll_that_the_action_holds) {
  card("shells", .effect = DO(FX(ROLL, .roll = {{0}, {1}}),
                              ASK(DO(WHEN(IF(EQUAL, Q(ROLLED), 0), DO(FX(SURVIVE)))),
                                  DO(WHEN(IF(EQUAL, Q(ROLLED), 1), DO(FX(SURVIVE)))))));
  expect_a_blind_guess();
}

TEST(nor_a_number_that_it_noted_by_chance) {
  TycheEffect zero = FX(NOTE, .change.amount = {0});
  TycheEffect one = FX(NOTE, .change.amount = {1});
  TycheEffect hide = FX(RANDOM, .fork.branches = BRANCHES(DO(zero), DO(one)));
  card("shells", .effect = DO(hide, ASK(DO(WHEN(IF(EQUAL, Q(NOTED), 0), DO(FX(SURVIVE)))),
                                        DO(WHEN(IF(EQUAL, Q(NOTED), 1), DO(FX(SURVIVE)))))));
  expect_a_blind_guess();
}

TEST(a_set_with_too_many_ways_to_list_is_built_a_card_at_a_time) {
  const char *const curses[] = {"v", "w", "x", "y", "z"};
  const TycheCondition *never = NEVER;
  TycheEffects sting = DO(DAMAGE(1));
  for (int i = 0; i < 5; i++) card(curses[i], .playable = never, .on_end_of_turn = sting);
  card("purge", .effect = DO(PICK(DESTROY, .select.min = 5, UP_TO(5))));
  card("sift", .effect = DO(PICK(DESTROY, .select.min = 0, UP_TO(6), .select.ask = true)));
  for (int asked = 0; asked < 2; asked++) {
    position(.hand = asked ? "sift a v b w c x d y e z f g X" : "purge a v b w c x d y e z f g X",
             .world = "X*9");
    take_turn(TYCHE_GREEDY_BOT);
    expect_resource(TYCHE_HP, 10);
  }
}

TEST(a_thinking_bot_uses_commands_and_finishes_a_fight_that_it_could_wait_in_for_ever) {
  Id guard = counter("guard", .absorbs_damage = true, .reset = TYCHE_RESETS_EACH_TURN);
  card("cut", .cost = 1, .effect = DO(HIT(1)));
  card("ward", .cost = 1, .effect = DO(GAIN(guard, 3)));
  foe("Rat", 3, MOVES(MOVE("bite", .effect = DO(HIT(3)))));
  fight("cellar", .on_enter = DO(MAKE("Rat", )), .turn_start = DO(SET(TYCHE_ENERGY, 1), DRAW(2, 0)),
        .ends_when = IF(EQUAL, Q(HAZARDS), 0));
  scene("inn", COMMANDS({"brawl", .effect = DO(DAMAGE(4), FX(LEAVE))}, {"wait"},
                        {"sleep", .effect = DO(HEAL(4), FX(LEAVE))}));
  for (TycheBotKind kind = TYCHE_GREEDY_BOT; kind <= TYCHE_SEARCH_BOT; kind++) {
    deal(.scenes = "inn cellar", .deck = "cut ward");
    TycheBot *bot = tyche_bot_new(setup, kind, 0);
    for (int moves = 0; moves < 80 && tyche_bot_action(bot, reducer, run, &move); moves++)
      expect_result(&move, OK);
    tyche_bot_free(bot);
    assert_int_equal(state->status, TYCHE_WON);
    expect_resource(TYCHE_HP, 8);
  }
}

TEST(a_thinking_bot_gives_the_answer_that_is_best) {
  card("curse", .playable = NEVER, .on_end_of_turn = DO(DAMAGE(3)));
  card("axe", .effect = DO(DEAL(5)));
  card("camp",
       .effect = DO(ASK(DO(DAMAGE(3)), DO(HEAL(3)), DO(DAMAGE(1))), PICK(DESTROY, FROM(DRAW))));
  for (TycheBotKind kind = TYCHE_GREEDY_BOT; kind <= TYCHE_SEARCH_BOT; kind++) {
    position(.hand = "camp X", .draw = "axe curse axe", .world = "X*9", .deck = "axe*3 curse camp");
    play("camp");
    expect_result(move_of(kind, 1), OK);
    expect_resource(TYCHE_HP, 13);
    expect_result(move_of(kind, 1), OK);
    expect_events("card_destroyed curse");
  }
}

TEST(the_random_bot_gives_every_answer_and_skips_a_boon_sometimes) {
  card("trim", .effect = DO(PICK(DISCARD, .select.ask = true, .select.min = 0, UP_TO(2)),
                            OFFER(pool("gifts", "gem"), .cards.optional = true)));
  unsigned hands = 0;
  unsigned skips = 0;
  for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
    position(.hand = "trim a b");
    play("trim");
    expect_result(move_of(TYCHE_RANDOM_BOT, seed), OK);
    const char *hand = describe_hand(run);
    hands |= 1U << ((strchr(hand, 'a') != NULL) + 2 * (strchr(hand, 'b') != NULL));
    skips += move_of(TYCHE_RANDOM_BOT, seed)->type == TYCHE_SKIP_BOON;
  }
  assert_int_equal(hands, 15);
  assert_in_range(skips, 1, 2 * SEEDS - 1);
}

TEST(a_thinking_bot_remembers_the_top_card_that_it_has_seen) {
  card("key", .on_draw = DO(FX(SURVIVE)));
  card("mine", .on_draw = DO(DAMAGE(99)));
  card("stack", .effect = DO(AUTO(RECALL, FIRST)));
  card("peek", .effect = DO(ASK(DO(DRAW(1, 0)), DO(HEAL(1)))));
  for (TycheBotKind kind = TYCHE_GREEDY_BOT; kind <= TYCHE_SEARCH_BOT; kind++) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
      position(.hand = "stack peek X", .draw = "mine*9", .discard = "key");
      play("stack");
      play("peek");
      expect_result(move_of(kind, seed), OK);
      assert_int_equal(state->status, TYCHE_WON);
    }
  }
}

TEST(greedy_uses_an_item_when_that_gains_something_and_otherwise_keeps_it) {
  card("bomb", .item = true, .exhaust = true, .effect = DO(DEAL(9)));
  card("rattle", .item = true);
  hazard("Exit", .cost = 9, .discardable = false, .on_cleared = DO(FX(SURVIVE)));
  position(.hand = "rattle X", .draw = "a*9");
  assert_int_not_equal(move_of(TYCHE_GREEDY_BOT, 1)->type, TYCHE_PLAY);
  position(.hand = "rattle bomb Exit", .draw = "a*9");
  take_turn(TYCHE_GREEDY_BOT);
  assert_int_equal(state->status, TYCHE_WON);
}

TEST(a_bot_takes_a_failing_move_rather_than_hide_the_fault) {
  card("broken", .effect = DO(SCRIPT(1)));
  position(.hand = "a broken X");
  expect_result(move_of(TYCHE_GREEDY_BOT, 1), FAILED);
  expect_result(move_of(TYCHE_SEARCH_BOT, 1), FAILED);
}

TEST(a_bot_has_no_move_in_a_run_that_is_over) {
  position(.hand = "a X");
  tyche_concede(reducer, run);
  TycheBot *bot = tyche_bot_new(setup, TYCHE_GREEDY_BOT, 0);
  assert_false(tyche_bot_action(bot, reducer, run, &move));
  tyche_bot_free(bot);
}

int main(void) {
  return run_suite("bots");
}
