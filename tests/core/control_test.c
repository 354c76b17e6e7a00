// Effects that run others: `loop`, `random`, `each`, `play` and `end_turn`; and what frames count.

#include "puzzle.h"

TEST(a_loop_works_out_its_times_once) {
  card("stoke", .effect = DO(LOOP(AMOUNT(PER(0, 1, RESOURCE(TYCHE_HEAT))), GAIN(TYCHE_HEAT, 1))));
  position(.hand = "stoke", .heat = 3);
  play("stoke");
  expect_resource(TYCHE_HEAT, 6);
}

TEST(a_card_that_spends_all_needs_its_cost_and_knows_what_it_spent) {
  card("blitz", .spend_all = true, .cost = 1, .effect = DO(HEAL(PER(0, 1, Q(SPENT)))));
  position(.hand = "blitz blitz", .energy = 4);
  play("blitz");
  expect_events("card_played blitz, energy 4->0, hp 10->14");
  expect_result(playing("blitz"), NO_ENERGY);
}

TEST(random_rolls_once_below_the_total_weight) {
  card("dice", .effect = DO(FX(RANDOM, .fork.weights = IDS(1, 0, 3),
                               .fork.branches = BRANCHES(DO(HEAL(1)), DO(HEAL(2)), DO(HEAL(3))))));
  for (uint32_t seed = 0; seed < 20; seed++) {
    position(.hand = "dice", .seed = seed);
    play("dice");
    TycheRng rng = tyche_rng(seed);
    expect_resource(TYCHE_HP, tyche_rng_below(&rng, 4) ? 13 : 11);
    assert_memory_equal(&state->rng, &rng, sizeof rng);
  }
}

TEST(each_aims_at_every_selected_card_even_one_that_has_gone_and_needs_no_target) {
  hazard("Keg", .cost = 1, .on_cleared = DO(AUTO(DESTROY, LAST, AMONG(HAZARDS))));
  card("volley", .effect = DO(EACH(ALL, AMONG(HAZARDS), .body.effect = DO(DEAL(1), HEAL(1))),
                              GAIN(TYCHE_HEAT, PER(0, 1, Q(SELECTED))),
                              GAIN(TYCHE_LIGHT, PER(0, 1, Q(CLEARED)))));
  position(.hand = "volley Keg X Y");
  play("volley");
  expect_hand("X(progress 1)");
  expect_among_events("hp 12->13, heat 0->3, light 0->1");
}

TEST(a_target_is_needed_for_any_arm_that_is_decided_later) {
  Id wet = keyword("wet");
  card("soak", .effect = DO(ASK({0}, DO(APPLY(TARGET, wet, 1)))));
  position(.hand = "soak");
  expect_result(playing("soak"), NO_TARGET);
  position(.hand = "soak X Y");
  play("soak", .at = "Y");
  answer("2");
  expect_hand("X Y(wet 1)");
}

TEST(an_effect_plays_a_card_for_free_though_frozen_or_unplayable_and_it_counts) {
  card("relic", .cost = 9, .playable = NEVER, .effect = DO(HEAL(PER(1, 1, Q(SPENT)))));
  card("havoc", .effect = DO(AUTO(PLAY, ALL, FROM(DECK))));
  position(.hand = "havoc relic", .draw = "relic", .energy = 1,
           CARD_MODIFIERS({OF("relic"), .append = DO(HEAL(10))}));
  set_frozen("relic", 2);
  play("havoc");
  expect_events(
      "card_played havoc, card_played relic, hp 10->11, hp 11->21, card_played relic, hp 21->22");
  assert_int_equal(state->plays, 3);
  expect_pile(DISCARD, "havoc relic relic");
}

TEST(such_a_play_asks_for_its_target_among_the_unconcealed_and_then_for_its_picks) {
  hazard("Shade", .cost = 9, .keywords = ENTRIES({TYCHE_CONCEALED, 1}));
  card("jab", .effect = DO(DEAL(1), PICK(DISCARD)));
  card("havoc", .effect = DO(AUTO(PLAY, FIRST, FROM(DRAW))));
  position(.hand = "havoc a b X Shade Y", .draw = "jab");
  play("havoc");
  expect_question("1 to 1 of X Y");
  assert_int_equal(state->question.aimed.template_id, named("jab"));
  expect_pile(PLAY, "jab havoc");
  answer("Y");
  expect_question("1 to 1 of a b");
  answer("a");
  expect_hand("b X Shade Y(progress 1)");

  position(.hand = "havoc Shade", .draw = "jab");
  play("havoc");
  expect_events("card_played havoc, card_played jab");
}

TEST(a_selected_card_that_has_left_the_game_is_not_played) {
  card("burn", .effect = DO(AUTO(DESTROY, ALL)));
  card("havoc", .effect = DO(AUTO(PLAY, ALL)));
  position(.hand = "havoc burn a");
  play("havoc");
  expect_events("card_played havoc, card_played burn, card_destroyed a");
}

TEST(a_card_ends_the_turn_after_it_has_settled_boons_pending_or_not) {
  card("nap", .effect = DO(FX(END_TURN), OFFER(pool("gifts", "gem"))));
  position(.hand = "nap X", TRIGGERS(ON(CARD_PLAYED, .effect = DO(HEAL(1)))));
  play("nap");
  expect_among_events("boon_offered gifts: gem, hp 10->11, turn_ended, turn_started 2");
  expect_actions("choose_boon gem");
}

TEST(end_turn_does_nothing_in_the_deal_or_while_a_turn_is_ending) {
  deal(.deck = "a", .acts = "X", TRIGGERS(ON(TURN_STARTED, .effect = DO(FX(END_TURN)))));
  assert_int_equal(state->turn, 1);
  end_turn();
  assert_int_equal(state->turn, 2);
}

TEST(a_card_that_spends_all_for_free_counts_the_energy_held_and_pays_only_its_cost) {
  card("blitz", .spend_all = true, .effect = DO(HEAL(PER(0, 1, Q(SPENT)))));
  card("havoc", .effect = DO(AUTO(PLAY, FIRST)));
  position(.hand = "havoc blitz", .energy = 3);
  play("havoc");
  expect_events("card_played havoc, card_played blitz, hp 10->13");
  position(.hand = "blitz", .energy = 3, CARD_MODIFIERS({.has_energy_cost = true}));
  play("blitz");
  expect_events("card_played blitz, hp 10->13");
  position(.hand = "blitz", .energy = 3,
           CARD_MODIFIERS({.has_energy_cost = true}, {.add_energy_cost = 1}));
  play("blitz");
  expect_events("card_played blitz, energy 3->2, hp 10->13");
}

TEST(a_roll_gives_each_number_from_min_to_max) {
  card("dice", .effect = DO(FX(ROLL, .roll = {{-1}, {2}}), HEAL(PER(1, 1, Q(ROLLED)))));
  for (uint32_t seed = 0; seed < 20; seed++) {
    position(.hand = "dice", .seed = seed);
    play("dice");
    TycheRng rng = tyche_rng(seed);
    expect_resource(TYCHE_HP, 10 + tyche_rng_below(&rng, 4));
  }
}

TEST(a_note_keeps_its_number_to_the_end_of_its_frame) {
  TycheEffect heal = HEAL(PER(0, 1, Q(NOTED)));
  card("vent", .effect = DO(FX(NOTE, .change.amount = {PER(0, 1, RESOURCE(TYCHE_HEAT))}),
                            LOSE(TYCHE_HEAT, 9), heal, heal));
  position(.hand = "vent", .heat = 3, TRIGGERS(ON(CARD_PLAYED, .effect = DO(heal))));
  play("vent");
  expect_events("card_played vent, heat 3->0, hp 10->13, hp 13->16");
}

TEST(the_events_of_a_silent_effect_and_of_those_in_it_say_so) {
  card("hush", .effect = DO(WHEN(NULL, DO(HEAL(1)), .silent = true), HEAL(1)));
  position(.hand = "hush");
  play("hush");
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  assert_true(events[1].cause.silent && !events[2].cause.silent);
}

int main(void) {
  return run_suite("control");
}
