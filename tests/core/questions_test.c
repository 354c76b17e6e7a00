// Questions: which decisions are asked, what answers them, and a run that waits at one.

#include "puzzle.h"

static void draw_then_discard(void) {
  const TycheEffect effects[] = {DRAW(2, 0), PICK(DISCARD, .select.ask = true), HEAL(1)};
  card("sift", .effect = kept((TycheEffects){effects, 3}));
  position(.hand = "sift a X", .draw = "b c d");
  play("sift");
}

TEST(an_action_stops_at_a_question_and_the_answer_gives_only_the_new_events) {
  draw_then_discard();
  expect_events("card_played sift, card_drawn b, card_drawn c");
  assert_true(tyche_asked(reducer));
  expect_question("1 to 1 of a b c");
  expect_pile(PLAY, "sift");
  assert_int_equal(state->question.cause.card.template_id, named("sift"));
  assert_int_equal(state->question.effect_kind, TYCHE_FX_DISCARD);
  answer("c");
  expect_events("card_discarded c, hp 10->11");
  assert_false(tyche_asked(reducer));
  expect_question("");
  expect_pile(DISCARD, "sift c");
  expect_pile(PLAY, "");
}

TEST(at_a_question_only_a_legal_answer_is_taken) {
  draw_then_discard();
  expect_actions("answer a, answer b, answer c");
  expect_result(playing("a"), QUESTION_PENDING);
  expect_result(ending_turn(), QUESTION_PENDING);
  expect_result(answering("d"), BAD_SET);
  expect_result(answering("a b"), BAD_SET);
  expect_result(answering("-"), BAD_SET);
  expect_result(answering("1"), BAD_SET);
  expect_result(answering("a | b"), PICK_COUNT);
  answer("a");
  expect_result(answering("b"), NO_QUESTION);
}

TEST(each_of_these_turns_a_pick_into_a_question) {
  const TycheEffect late[] = {
      PICK(DISCARD, .select.ask = true),
      PICK(DISCARD, UP_TO(PER(1, 0, Q(TURN)))),
      PICK(DISCARD, .select.where = IF(ALL, .count = 0)),
      PICK(DISCARD, .select.only = named("a")),
      PICK(DESTROY, FROM(DECK)),
      PICK(MOVE, TO(DISCARD)),
      WHEN(IF(ALL, .count = 0), DO(PICK(DISCARD))),
      LOOP(AMOUNT(1), PICK(DISCARD)),
      FX(RANDOM, .fork.branches = BRANCHES(DO(PICK(DISCARD)))),
      ASK(DO(PICK(DISCARD))),
      EACH(FIRST, .body.effect = DO(PICK(DISCARD))),
  };
  for (size_t i = 0; i < sizeof late / sizeof *late; i++) {
    card("sift", .effect = {&late[i], 1});
    position(.hand = "sift a a");
    expect_result(playing("sift", .picks = "a"), PICK_COUNT);
    play("sift");
    expect_question("1 to 1 of a a");
  }
  assert_true(ty_is_decided_early(&(TycheEffect)PICK(DISCARD)));
  assert_false(ty_is_decided_early(&late[0]));
}

TEST(picks_before_the_play_and_questions_mix_in_one_effect) {
  card("mix", .effect = DO(ASK(DO(HEAL(1)), DO(HEAL(2))), PICK(DISCARD)));
  position(.hand = "mix a b");
  play("mix", .picks = "b");
  expect_question("branch 1 2");
  expect_result(answering("3"), BAD_BRANCH);
  answer("2");
  expect_events("hp 10->12, card_discarded b");
}

TEST(a_question_asks_for_no_more_than_there_are_and_one_answer_is_not_asked) {
  card("purge", .effect = DO(PICK(DISCARD, .select.ask = true, .select.min = 3, UP_TO(3))));
  card("trim", .effect = DO(PICK(DISCARD, .select.ask = true, .select.min = 0, UP_TO(9))));
  position(.hand = "purge");
  play("purge");
  expect_question("");
  position(.hand = "purge a b");
  play("purge");
  expect_events("card_played purge, card_discarded a, card_discarded b");
  position(.hand = "trim a b");
  play("trim");
  expect_question("0 to 2 of a b");
  expect_actions("answer -, answer a, answer a b, answer b");
  expect_result(answering("a a"), BAD_SET);
  answer("b a");
  expect_events("card_discarded a, card_discarded b");
}

TEST(an_option_is_offered_only_while_its_condition_holds) {
  card("camp", .effect = DO(CHOOSE(OPTION("Rest", .body.effect = DO(HEAL(3))),
                                   OPTION("Forge", .condition = NEVER), DO(DAMAGE(1)))));
  card("lone", .effect = DO(CHOOSE(OPTION("No", .condition = NEVER), DO(HEAL(1)))));
  card("none", .effect = DO(CHOOSE(OPTION("No", .condition = NEVER, .body.effect = DO(HEAL(1))))));
  position(.hand = "camp lone none");
  play("camp");
  expect_question("branch 1 3");
  assert_string_equal(ty_question_label(&state->question, 1), "Rest");
  assert_string_equal(ty_question_label(&state->question, 2), "Forge");
  assert_null(ty_question_label(&state->question, 3));
  expect_result(answering("2"), BAD_BRANCH);
  answer("1");
  expect_events("hp 10->13");
  play("lone");
  expect_events("card_played lone, hp 13->14");
  play("none");
  expect_events("card_played none");
}

TEST(a_search_shows_a_pile_by_id_and_a_look_at_its_top_in_order) {
  card("bury", .effect = DO(AUTO(MOVE, FIRST, FROM(DRAW), TO(DRAW_BOTTOM))));
  card("seek", .effect = DO(PICK(MOVE, FROM(DRAW), TO(HAND))));
  card("scry", .effect = DO(PICK(MOVE, FROM(DRAW), .select.top = AMOUNT(4), TO(DISCARD))));
  position(.hand = "bury seek scry", .draw = "a b c d");
  play("bury");
  play("seek");
  expect_question("1 to 1 of a b c d");
  assert_false(state->question.ordered);
  answer("d");
  assert_int_equal(state->piles[TYCHE_IN_DRAW].seen, 0);
  play("scry");
  expect_question("1 to 1 of b c a");
  assert_true(state->question.ordered);
  answer("c");
  assert_int_equal(state->piles[TYCHE_IN_DRAW].seen, 2);
}

TEST(hooks_powers_and_the_opening_deal_may_ask) {
  hazard("Toll", .on_draw = DO(ASK(DO(DAMAGE(1)), DO(DAMAGE(2)))));
  deal(.deck = "a b", .acts = "Toll X",
       TRIGGERS(ON(TURN_ENDED, .effect = DO(CHOOSE(DO(HEAL(1)), DO(HEAL(2)))))));
  expect_question("branch 1 2");
  answer("2");
  expect_events("damage_dealt 2, hp 10->8");
  end_turn();
  assert_non_null(state->question.cause.power);
  assert_int_equal(state->turn, 1);
  answer("1");
  assert_int_equal(state->turn, 2);
  expect_resource(TYCHE_HP, 9);
}

TEST(a_question_comes_before_a_pending_boon) {
  card("wish", .effect = DO(OFFER(pool("gifts", "gem")), ASK(DO(HEAL(1)), DO(HEAL(2)))));
  position(.hand = "wish");
  play("wish");
  expect_result(choosing("gem"), QUESTION_PENDING);
  answer("1");
  expect_actions("choose_boon gem");
}

TEST(an_answer_that_fails_leaves_the_run_at_its_question) {
  card("risk", .effect = DO(HEAL(1), ASK(DO(HEAL(1), SCRIPT(1)), DO(HEAL(2)))));
  position(.hand = "risk");
  play("risk");
  expect_result(answering("1"), FAILED);
  expect_question("branch 1 2");
  answer("2");
  expect_resource(TYCHE_HP, 13);
}

TEST(a_run_at_a_question_is_cloned_and_is_restored_from_its_steps) {
  card("twice", .effect = DO(LOOP(AMOUNT(2), PICK(DISCARD))));
  position(.hand = "twice a b c");
  assert_false(tyche_run_step(run, 0, &(TycheAction){0}));
  play("twice");
  uint64_t first = tyche_run_hash(run);
  answer("b");
  assert_int_not_equal(tyche_run_hash(run), first);

  TycheRun *other = tyche_run_new(setup);
  expect_within(ty_set_state(other, state), "at a question");
  assert_null(ty_set_state(other, &run->pending.before));
  static TycheAction step;
  uint32_t steps = 0;
  for (; tyche_run_step(run, steps, &step); steps++) {
    assert_int_equal(tyche_dispatch(reducer, other, &step), TYCHE_OK);
  }
  assert_int_equal(steps, 2);
  assert_int_equal(tyche_run_hash(other), tyche_run_hash(run));

  tyche_run_copy(other, run);
  answer("a");
  assert_int_equal(tyche_dispatch(reducer, other, answering("c")), TYCHE_OK);
  expect_hand("c");
  assert_string_equal(describe_hand(other), "a");
  tyche_run_free(other);
}

TEST(a_run_can_be_conceded_at_a_question) {
  draw_then_discard();
  assert_int_equal(tyche_concede(reducer, run), TYCHE_OK);
  expect_events("run_lost conceded");
  expect_question("");
  assert_null(tyche_run_fault(run));
}

TEST(a_preview_stops_at_a_question_and_that_of_an_answer_hides_the_rest) {
  card("fork", .effect = DO(DRAW(1, 0), ASK(DO(HEAL(1)), DO(DRAW(1, 0)))));
  position(.hand = "fork", .draw = "a b");
  bool certain = false;
  tyche_preview(reducer, run, playing("fork"), &certain);
  expect_events("card_played fork, card_drawn ?");
  assert_true(tyche_asked(reducer));
  play("fork");
  tyche_preview(reducer, run, answering("1"), &certain);
  expect_events("hp 10->11");
  assert_true(certain);
  tyche_preview(reducer, run, answering("2"), &certain);
  expect_events("card_drawn ?");
  assert_false(certain);
}

TEST(an_action_may_ask_256_questions_and_no_more) {
  for (int32_t times = 256; times <= 257; times++) {
    card("nag", .effect = DO(LOOP(AMOUNT(times), CHOOSE(DO(HEAL(1)), DO(HEAL(2))))));
    position(.hand = "nag");
    play("nag");
    for (int i = 0; i < 255; i++) answer("1");
    assert_int_equal(attempt(answering("1")), times == 256 ? TYCHE_OK : TYCHE_FAILED);
  }
  expect_failure("256 questions");
  assert_int_equal(tyche_failure_cause(reducer).kind, TYCHE_FAILED_QUESTIONS);
}

TEST(the_answers_of_an_action_may_hold_16384_cards_and_no_more) {
  card("nag",
       .effect = DO(LOOP(AMOUNT(99), PICK(EACH, FROM(DISCARD), .select.min = 0, UP_TO(512)))));
  position(.hand = "nag", .discard = "a*512");
  play("nag");
  static TycheAction all = {TYCHE_ANSWER, .pick_count = 1, .picks = {{0, 512}}};
  for (uint32_t i = 0; i < 512; i++) all.picked[i] = state->question.choices[i];
  for (int i = 0; i < 32; i++) expect_result(&all, OK);
  expect_result(answering("a"), FAILED);
  expect_failure("16,384 cards");
  answer("-");
}

int main(void) {
  return run_suite("questions");
}
