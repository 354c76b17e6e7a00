// Amounts, quantities and conditions.

#include "puzzle.h"

#define expect_quantity(quantity, value) assert_true(tyche_holds(run, IF(EQUAL, quantity, value)))

TEST(an_amount_is_base_plus_each_per_quantity_and_at_least_zero) {
  card("scale", .effect = DO(HEAL(1, 2, RESOURCE(TYCHE_HEAT)), HEAL(2, -1, RESOURCE(TYCHE_HEAT))));
  position(.hand = "scale", .heat = 3);
  play("scale");
  expect_events("card_played scale, hp 10->17");
}

TEST(each_comparison_holds_on_its_own_side) {
  const char *const below_at_above[] = {"--+", "-++", "-+-", "+-+", "++-", "+--"};
  position(.hp = 5);
  for (TycheTest test = TYCHE_IF_LESS; test <= TYCHE_IF_MORE; test++) {
    for (int32_t i = 0; i < 3; i++) {
      TycheCondition condition = {test, RESOURCE(TYCHE_HP), 4 + i};
      assert_int_equal(tyche_holds(run, &condition), below_at_above[test][i] == '+');
    }
  }
}

TEST(conditions_combine_with_all_any_and_none) {
  TycheCondition yes = IS(EQUAL, Q(TURN), 1);
  TycheCondition no = IS(EQUAL, Q(TURN), 2);
  position(.hand = "");
  assert_true(tyche_holds(run, IF_PARTS(ALL, yes, yes)));
  assert_false(tyche_holds(run, IF_PARTS(ALL, yes, no)));
  assert_true(tyche_holds(run, IF_PARTS(ANY, no, yes)));
  assert_false(tyche_holds(run, IF_PARTS(ANY, no, no)));
  assert_true(tyche_holds(run, IF_PARTS(NONE, no, no)));
  assert_false(tyche_holds(run, IF_PARTS(NONE, no, yes)));
  assert_true(tyche_holds(run, NULL));
}

TEST(the_turn_the_act_and_hazards_in_hand_can_be_counted) {
  hazard("Shade", .keywords = KEYWORDS({TYCHE_CONCEALED, 5}));
  position(.hand = "Shade a X", .acts = "Y Y");
  end_turn();
  expect_quantity(Q(TURN), 2);
  expect_quantity(Q(ACT_INDEX), 1);
  expect_quantity(Q(HAZARDS), 3);
}

TEST(an_effect_counts_its_own_play) {
  card("jab", .effect = DO(HEAL(0, 1, Q(PLAYS)), GAIN(TYCHE_HEAT, 0, 1, Q(TEMPLATE_PLAYS))));
  position(.hand = "jab a jab");
  play("jab");
  play("a");
  play("jab");
  expect_events("card_played jab, hp 11->14, heat 1->3");
}

TEST(progress_counts_all_that_was_dealt_this_turn_even_past_the_cost) {
  card("sweep", .effect = DO(DEAL_ALL(4)));
  hazard("Twig", .cost = 1);
  position(.hand = "sweep Twig X");
  play("sweep");
  expect_quantity(Q(PROGRESS), 8);
}

TEST(event_amount_is_the_amount_or_else_the_delta) {
  card("cut", .cost = 2, .effect = DO(DAMAGE(3)));
  position(.hand = "cut", .energy = 2,
           .triggers =
               TRIGGERS(ON(DAMAGE_DEALT, .effect = DO(GAIN(TYCHE_HEAT, 0, 1, Q(EVENT_AMOUNT)))),
                        ON(RESOURCE_CHANGED, .resource = TYCHE_ENERGY,
                           .effect = DO(GAIN(TYCHE_LIGHT, 0, -1, Q(EVENT_AMOUNT))))));
  play("cut");
  expect_among_events("hp 10->7, light 0->2, heat 0->3");
}

TEST(event_amount_is_zero_in_a_hook_even_one_that_a_trigger_sets_off) {
  hazard("Twig", .cost = 1, .on_cleared = DO(HEAL(1, 1, Q(EVENT_AMOUNT))));
  card("cut", .effect = DO(DAMAGE(3)));
  position(.hand = "cut Twig", .triggers = TRIGGERS(ON(DAMAGE_DEALT, .effect = DO(DEAL_ALL(1)))));
  play("cut");
  expect_among_events("hazard_cleared Twig, hp 7->8");
}

TEST(keywords_are_counted_over_the_hand_or_on_self) {
  Id wet = keyword("wet");
  card("rag", .keywords = KEYWORDS({wet, 2}), .on_end_of_turn = DO(HEAL(0, 1, Q(OWN, wet))));
  position(.hand = "rag a X", .draw = "rag");
  set_applied("rag", wet, 1);
  set_applied("X", wet, 4);
  expect_quantity(Q(CARDS_WITH, wet), 2);
  expect_quantity(Q(TOTAL, wet), 7);
  end_turn();
  expect_among_events("turn_ended, hp 10->13");
}

TEST(keywords_that_share_a_bit_of_the_mask_are_told_apart) {
  Id first = keyword("first");
  Id last = 0;
  while (last < first + 64) last = keyword("later");
  card("rag", .keywords = KEYWORDS({last, 1}));
  position(.hand = "rag");
  expect_quantity(Q(TOTAL, first), 0);
  expect_quantity(Q(TOTAL, last), 1);
}

int main(void) {
  return run_suite("quantities");
}
