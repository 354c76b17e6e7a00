// Creating a run, hand size and intensity.

#include "puzzle.h"

TEST(the_opening_deal_starts_turn_one_with_two_hazards_and_four_cards) {
  deal(.deck = "a*5", .acts = "X*3");
  expect_events("turn_started 1, energy 0->1, hazard_drawn X, hazard_drawn X, card_drawn a, "
                "card_drawn a, card_drawn a, card_drawn a");
  expect_hand("X X a a a a");
  assert_int_equal(state->status, TYCHE_PLAYING);
  assert_int_equal(state->act_index, 0);
  expect_resource(TYCHE_HP, 10);
}

TEST(starting_stats_add_to_the_world_s_once) {
  Id charm = counter("charm", .start = 4);
  deal(.deck = "a*9", .acts = "X*9", .hp = 7, .light = 3, .heat = 1, .brace = 2,
       .modifiers = {.extra_start_hp = 2,
                     .extra_start_energy = 5,
                     .extra_start_light = 1,
                     .extra_start_heat = 2,
                     .extra_start_brace = 3});
  expect_among_events("turn_started 1, light 4->3, energy 5->6, hazard_drawn");
  end_turn();
  expect_among_events("turn_started 2, light 3->2, energy 6->7, hazard_drawn");
  expect_resource(TYCHE_HP, 9);
  expect_resource(TYCHE_HEAT, 3);
  expect_resource(TYCHE_BRACE, 5);
  expect_resource(charm, 4);
}

TEST(negative_starting_stats_stop_at_one_hp_and_zero) {
  deal(.deck = "a", .acts = "X", .heat = 1,
       .modifiers = {.extra_start_hp = -99, .extra_start_energy = -5, .extra_start_heat = -2});
  expect_resource(TYCHE_HP, 1);
  expect_resource(TYCHE_ENERGY, 1);
  expect_resource(TYCHE_HEAT, 0);
}

TEST(the_deck_and_then_each_act_are_minted_in_byte_order) {
  card("stir", .effect = DO(DRAW(0, 9)));
  deal(.deck = "stir b_ b-", .acts = "Z Y | Xa XB");
  assert_int_equal(state->next_id, 8);
  const char *const names[] = {"b-", "b_", "stir", "Y", "Z", "XB", "Xa"};
  for (uint32_t id = 1; id <= 5; id++) assert_int_equal(card_id(names[id - 1]), id);
  play("stir");
  for (uint32_t id = 6; id <= 7; id++) assert_int_equal(card_id(names[id - 1]), id);
}

TEST(the_opening_deal_settles) {
  hazard("Trap", .on_draw = DO(DAMAGE(1)));
  deal(.deck = "a", .acts = "Trap", TRIGGERS(ON(TURN_STARTED, .effect = DO(HEAL(3)))));
  expect_among_events("card_drawn a, hp 10->13, damage_dealt 1, hp 13->12");
}

TEST(the_opening_deal_has_no_loss_check) {
  deal(.deck = "", .acts = "X");
  assert_int_equal(state->status, TYCHE_PLAYING);
  expect_actions("discard X, end_turn");
}

TEST(an_act_entered_in_the_opening_deal_never_gets_a_boon) {
  Id gift = card("gift", .exhaust = true);
  deal(.deck = "a", .acts = "X | Y*3", .modifiers.act_boon = {pool("p", ""), IDS(gift), 3, 1});
  expect_among_events("hazard_drawn X, act_advanced 1, hazard_drawn Y");
  end_turn();
  assert_int_equal(state->boon_count, 0);
}

TEST(a_run_can_be_started_again) {
  deal(.deck = "a b c d e f", .acts = "X Y Z", .seed = 5);
  uint64_t opening = tyche_run_hash(run);
  end_turn();
  assert_int_equal(tyche_start(reducer, run, 5), TYCHE_OK);
  assert_int_equal(tyche_run_hash(run), opening);
}

TEST(the_refill_uses_the_hand_size_from_before_it_advances_the_act) {
  position(.draw = "a*9", .acts = "X*9", .hand_size = 3, .modifiers.hand_size_bonus_per_act = 2);
  end_turn();
  expect_hand("X X a");
  assert_int_equal(tyche_hand_size(run), 5);
  end_turn();
  expect_hand("X X X a a");
}

TEST(hand_size_stays_within_1_and_64) {
  deal(.acts = "X | Y", .modifiers.hand_size_bonus_per_act = -99);
  assert_int_equal(tyche_hand_size(run), 1);
  deal(.acts = "X | Y", .modifiers.hand_size_bonus_per_act = INT32_MAX);
  assert_int_equal(tyche_hand_size(run), 64);
}

TEST(intensity_adds_the_journey_the_wounds_and_the_crowd_by_the_flat_hand_size) {
  deal(.acts = "X | Y | Z", .hand_size = 9, .modifiers.hand_size_bonus_per_act = 5);
  assert_float_equal(tyche_intensity(run), 0.25 + 0.2, 1e-6);
  set_resource(TYCHE_HP, 99);
  assert_float_equal(tyche_intensity(run), 0.25 + 0.2, 1e-6);
  set_resource(TYCHE_HP, 5);
  assert_float_equal(tyche_intensity(run), 0.25 + 0.45 + 0.2, 1e-6);
  set_resource(TYCHE_HP, 1);
  assert_float_equal(tyche_intensity(run), 1, 1e-6);
}

int main(void) {
  return run_suite("deal");
}
