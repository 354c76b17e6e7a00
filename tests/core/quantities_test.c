// Amounts, quantities and conditions.

#include "puzzle.h"

#define expect_quantity(quantity, value) assert_true(ty_holds_now(run, IF(EQUAL, quantity, value)))

TEST(an_amount_is_base_plus_each_per_quantity_and_at_least_zero) {
  card("scale",
       .effect = DO(HEAL(PER(1, 2, RESOURCE(TYCHE_HEAT))), HEAL(PER(2, -1, RESOURCE(TYCHE_HEAT)))));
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
      assert_int_equal(ty_holds_now(run, &condition), below_at_above[test][i] == '+');
    }
  }
}

TEST(conditions_combine_with_all_any_and_none) {
  TycheCondition yes = IS(EQUAL, Q(TURN), 1);
  TycheCondition no = IS(EQUAL, Q(TURN), 2);
  position(.hand = "");
  assert_true(ty_holds_now(run, IF_PARTS(ALL, yes, yes)));
  assert_false(ty_holds_now(run, IF_PARTS(ALL, yes, no)));
  assert_true(ty_holds_now(run, IF_PARTS(ANY, no, yes)));
  assert_false(ty_holds_now(run, IF_PARTS(ANY, no, no)));
  assert_true(ty_holds_now(run, IF_PARTS(NONE, no, no)));
  assert_false(ty_holds_now(run, IF_PARTS(NONE, no, yes)));
  assert_true(ty_holds_now(run, NULL));
}

TEST(the_turn_the_act_and_hazards_in_hand_can_be_counted) {
  hazard("Shade", .keywords = ENTRIES({TYCHE_CONCEALED, 5}));
  position(.hand = "Shade a X", .acts = "Y Y");
  end_turn();
  expect_quantity(Q(TURN), 2);
  expect_quantity(Q(ACT_INDEX), 1);
  expect_quantity(Q(HAZARDS), 3);
}

TEST(an_effect_counts_its_own_play) {
  card("jab",
       .effect = DO(HEAL(PER(0, 1, Q(PLAYS))), GAIN(TYCHE_HEAT, PER(0, 1, Q(TEMPLATE_PLAYS)))));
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
           TRIGGERS(ON(DAMAGE_DEALT, .effect = DO(GAIN(TYCHE_HEAT, PER(0, 1, Q(EVENT_AMOUNT))))),
                    ON(RESOURCE_CHANGED, .filters.resource = TYCHE_ENERGY,
                       .effect = DO(GAIN(TYCHE_LIGHT, PER(0, -1, Q(EVENT_AMOUNT)))))));
  play("cut");
  expect_among_events("hp 10->7, light 0->2, heat 0->3");
}

TEST(event_amount_is_zero_in_a_hook_even_one_that_a_trigger_sets_off) {
  hazard("Twig", .cost = 1, .on_cleared = DO(HEAL(PER(1, 1, Q(EVENT_AMOUNT)))));
  card("cut", .effect = DO(DAMAGE(3)));
  position(.hand = "cut Twig", TRIGGERS(ON(DAMAGE_DEALT, .effect = DO(DEAL_ALL(1)))));
  play("cut");
  expect_among_events("hazard_cleared Twig, hp 7->8");
}

TEST(keywords_are_counted_over_the_hand_or_on_self) {
  Id wet = keyword("wet");
  card("rag", .keywords = ENTRIES({wet, 2}),
       .on_end_of_turn = DO(HEAL(PER(0, 1, KEYWORD_ON(SELF, wet)))));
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
  card("rag", .keywords = ENTRIES({last, 1}));
  position(.hand = "rag");
  expect_quantity(Q(TOTAL, first), 0);
  expect_quantity(Q(TOTAL, last), 1);
}

static int64_t worth(const TycheAmount *amount) {
  card("mend", .effect = DO(FX(HEAL, .hit.amount = *amount)));
  position(.hand = "mend", .heat = 7);
  play("mend");
  return tyche_resource(run, TYCHE_HP) - TYCHE_BASE_HP;
}

TEST(an_amount_divides_rounding_down_has_a_cap_and_may_be_made_of_amounts) {
  Id debt = counter("debt", .start = -7, .min = -9);
  TycheQuantity heat = RESOURCE(TYCHE_HEAT);
  assert_int_equal(worth(AMOUNT(PER(1, 10, heat, .divide = 2))), 31);
  assert_int_equal(worth(AMOUNT(PER(10, 1, RESOURCE(debt), .divide = 2))), 6);
  assert_int_equal(worth(AMOUNT(PER(0, 1, heat, .max = AMOUNT(5)))), 5);
  assert_int_equal(worth(AMOUNT(PER(0, 0, heat, .each = {PER(0, 1, heat)}))), 49);
  assert_int_equal(worth(AMOUNT(PER(0, 1, heat, .base = {PER(0, 1, RESOURCE(debt))}))), 7);
  assert_int_equal(worth(AMOUNT(PER(-2, 1, heat))), 5);
}

TEST(zones_are_counted_whole_or_by_a_keyword) {
  Id rare = keyword("rare");
  card("gem", .keywords = ENTRIES({rare, 2}));
  card("ring", .item = true, .keywords = ENTRIES({rare, 1}));
  position(.hand = "gem a ring X", .draw = "gem gem a", .discard = "a", .world = "X*5",
           .exhausted = "gem a*6");
  const int32_t counts[][2] = {
      [TYCHE_IN_HAND] = {2, 1},  [TYCHE_IN_DRAW] = {3, 2},      [TYCHE_IN_DISCARD] = {1, 0},
      [TYCHE_IN_WORLD] = {5, 0}, [TYCHE_IN_EXHAUSTED] = {7, 1}, [TYCHE_IN_DECK] = {6, 3},
      [TYCHE_IN_ITEMS] = {1, 1}, [TYCHE_IN_HERO] = {1, 0},
  };
  for (TycheZone zone = TYCHE_IN_HAND; zone <= TYCHE_IN_DECK; zone++) {
    expect_quantity(((TycheQuantity){TYCHE_PER_COUNT, 0, zone}), counts[zone][0]);
    expect_quantity(((TycheQuantity){TYCHE_PER_COUNT, rare, zone}), counts[zone][1]);
  }
}

TEST(a_place_is_counted_from_the_left_of_the_card_s_own_row) {
  TycheZone shelf = row("shelf");
  TycheEffect tell = GAIN(TYCHE_HEAT, PER(0, 1, OF_CARD(PLACE, TARGET)));
  card("ring", .item = true);
  card("count", .effect = DO(AUTO(EACH, ALL, .select.from = shelf, .body.effect = DO(tell)),
                             AUTO(EACH, LAST, FROM(ITEMS), AMONG(ALL), .body.effect = DO(tell)),
                             AUTO(EACH, ALL, .body.effect = DO(tell)),
                             AUTO(EACH, ALL, FROM(DRAW), .body.effect = DO(tell))));
  position(.hand = "a ring count ring", .draw = "a", .zones = {{shelf, "a b c"}});
  play("count");
  expect_events("card_played count, heat 0->1, heat 1->3, heat 3->6, heat 6->8");
}

TEST(entered_scenes_are_counted_all_or_by_a_keyword) {
  Id inn = keyword("inn");
  scene("room", .keywords = ENTRIES({inn, 2}), COMMANDS({"leave", .effect = DO(FX(LEAVE))}));
  deal(.scenes = "passage room passage room");
  expect_quantity(((TycheQuantity){TYCHE_PER_ENTERED, inn}), 1);
  command("leave");
  expect_quantity(((TycheQuantity){TYCHE_PER_ENTERED, inn}), 2);
  expect_quantity(((TycheQuantity){.kind = TYCHE_PER_ENTERED}), 4);
}

TEST(the_target_s_cost_and_progress_are_read_until_it_leaves_the_hand) {
  TycheEffect cost = HEAL(PER(0, 1, OF_CARD(COST, TARGET)));
  TycheEffect progress = GAIN(TYCHE_HEAT, PER(0, 1, OF_CARD(CARD_PROGRESS, TARGET)));
  card("study", .effect = DO(DEAL(2), cost, progress, AUTO(REPEL, TARGET), cost, progress));
  position(.hand = "study X",
           CARD_MODIFIERS({.among = TYCHE_AMONG_HAZARDS, .add_cost = AMOUNT(1)}));
  play("study", .at = "X");
  expect_among_events("hp 10->20, heat 0->2, hazard_repelled X, hp 20->29");
  expect_resource(TYCHE_HEAT, 2);
}

TEST(a_trigger_reads_its_event_s_value_or_total) {
  card("jab", .effect = DO(DEAL(1), DEAL(2)));
  position(.hand = "jab X",
           TRIGGERS(ON(PROGRESS_DEALT, .effect = DO(HEAL(PER(0, 1, Q(EVENT_VALUE)))))));
  play("jab", .at = "X");
  expect_among_events("hp 10->11, hp 11->14");
}

TEST(a_counter_stops_at_its_min_acts_below_zero_and_is_then_no_armour) {
  Id might = counter("might", .min = -2, .absorbs_damage = true,
                     TRIGGERS(ON(CARD_PLAYED, .effect = DO(DAMAGE(1)))));
  card("sap", .effect = DO(LOSE(might, 5)));
  position(.hand = "sap");
  play("sap");
  expect_events("card_played sap, might 0->-2, damage_dealt 1, hp 10->9");
}

int main(void) {
  return run_suite("quantities");
}
