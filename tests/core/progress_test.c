// Dealing progress, hazards' costs and concealment.

#include "puzzle.h"

TEST(progress_short_of_the_cost_stays_and_runs_on_partial_clear) {
  card("axe", .effect = DO(DEAL(2)));
  hazard("Door", .cost = 3, .on_partial_clear = DO(DAMAGE(1)), .on_cleared = DO(HEAL(5)));
  position(.hand = "axe Door");
  play("axe", .at = "Door");
  expect_events("card_played axe, progress_dealt Door 2 total 2, damage_dealt 1, hp 10->9");
  expect_hand("Door(progress 2)");
}

TEST(progress_that_reaches_the_cost_clears_and_runs_on_cleared) {
  card("axe", .effect = DO(DEAL(2)));
  hazard("Door", .cost = 4, .on_cleared = DO(HEAL(5)));
  position(.hand = "axe axe Door");
  play("axe", .at = "Door");
  play("axe", .at = "Door");
  expect_events("card_played axe, progress_dealt Door 2 total 4, hazard_cleared Door, hp 10->15");
  expect_hand("");
  expect_pile(WORLD, "");
}

TEST(zero_progress_is_dealt_and_clears_a_free_hazard) {
  card("tap", .effect = DO(DEAL_ALL(0)));
  hazard("Free", .cost = 0);
  position(.hand = "tap X Free");
  play("tap");
  expect_events("card_played tap, progress_dealt X 0 total 0, progress_dealt Free 0 total 0, "
                "hazard_cleared Free");
  expect_hand("X");
}

TEST(one_target_is_shared_and_is_skipped_once_it_is_gone) {
  card("combo", .effect = DO(DEAL(4), DEAL(5), DEAL(6)));
  position(.hand = "combo X Y");
  play("combo", .at = "Y");
  expect_events("card_played combo, progress_dealt Y 4 total 4, progress_dealt Y 5 total 9, "
                "hazard_cleared Y");
  expect_hand("X");
}

TEST(the_bonus_and_keyword_damage_bonus_need_the_keyword) {
  Id ablaze = keyword("ablaze");
  card("rain", .effect = DO(DEAL_ALL(1, BONUS(ablaze, 3))));
  hazard("Fire", .cost = 9, .keywords = ENTRIES({ablaze, 1}));
  position(.hand = "rain Fire X Y", .modifiers.keyword_damage_bonus = 2);
  set_applied("Y", ablaze, 1);
  play("rain");
  expect_events("card_played rain, progress_dealt Fire 6 total 6, progress_dealt X 1 total 1, "
                "progress_dealt Y 6 total 6");
  expect_hand("Fire(progress 6) X(progress 1) Y(progress 6)(ablaze 1)");
}

TEST(a_negative_bonus_stops_at_zero) {
  Id wet = keyword("wet");
  card("torch", .effect = DO(DEAL(2, BONUS(wet, -1))));
  hazard("Log", .cost = 9, .keywords = ENTRIES({wet, 1}));
  position(.hand = "torch Log", .modifiers.keyword_damage_bonus = -4);
  play("torch", .at = "Log");
  expect_events("card_played torch, progress_dealt Log 0 total 0");
  expect_hand("Log");
}

TEST(keywords_printed_and_applied_change_the_cost_but_not_below_zero) {
  Id heavy = keyword("heavy", .cost = 2);
  Id cracked = keyword("cracked", .cost = -3);
  hazard("Rock", .cost = 1, .keywords = ENTRIES({heavy, 2}));
  position(.hand = "Rock");
  assert_int_equal(effective("Rock")->cost, 5);
  set_applied("Rock", heavy, 1);
  assert_int_equal(effective("Rock")->cost, 7);
  set_applied("Rock", cracked, 3);
  assert_int_equal(effective("Rock")->cost, 0);
}

TEST(a_lowered_cost_clears_nothing_until_progress_is_dealt) {
  Id cracked = keyword("cracked", .cost = -9);
  card("pry", .effect = DO(APPLY(ALL, cracked, 1)));
  card("tap", .effect = DO(DEAL(0)));
  position(.hand = "pry tap X");
  play("pry");
  expect_hand("tap X(cracked 1)");
  play("tap", .at = "X");
  expect_events("card_played tap, progress_dealt X 0 total 0, hazard_cleared X");
}

TEST(a_sweep_works_out_its_amount_once_and_spares_late_arrivals) {
  card("sweep", .effect = DO(DEAL_ALL(PER(0, 1, Q(HAZARDS)))));
  hazard("Nest", .cost = 1, .on_cleared = DO(DRAW(0, 2)));
  position(.hand = "sweep Nest X", .world = "Y Z");
  play("sweep");
  expect_events("card_played sweep, progress_dealt Nest 2 total 2, hazard_cleared Nest, "
                "hazard_drawn Y, hazard_drawn Z, progress_dealt X 2 total 2");
  expect_hand("X(progress 2) Y Z");
}

TEST(a_hazard_is_concealed_only_while_its_depth_exceeds_light) {
  card("axe", .effect = DO(DEAL(1)));
  hazard("Shade", .cost = 9, .keywords = ENTRIES({TYCHE_CONCEALED, 2}));
  position(.hand = "axe Shade", .light = 1);
  assert_true(effective("Shade")->concealed);
  expect_result(playing("axe", .at = "Shade"), NO_TARGET);
  set_resource(TYCHE_LIGHT, 2);
  expect_actions("play axe at Shade, discard Shade, end_turn");
  set_applied("Shade", TYCHE_CONCEALED, 1);
  expect_actions("discard Shade, end_turn");
}

TEST(a_concealed_hazard_can_be_swept_picked_and_discarded) {
  card("sweep", .effect = DO(DEAL_ALL(1)));
  card("shoo", .effect = DO(PICK(REPEL)));
  hazard("Shade", .cost = 9, .keywords = ENTRIES({TYCHE_CONCEALED, 1}));
  position(.hand = "sweep shoo Shade");
  play("sweep");
  expect_hand("shoo Shade(progress 1)");
  expect_actions("play shoo picks Shade, discard Shade, end_turn");
}

TEST(in_a_hook_the_target_is_the_hazard_itself) {
  hazard("Ember", .cost = 2, .on_draw = DO(DEAL(2)));
  card("stir", .effect = DO(DRAW(0, 1)));
  position(.hand = "stir X", .world = "Ember");
  play("stir");
  expect_events("card_played stir, hazard_drawn Ember, progress_dealt Ember 2 total 2, "
                "hazard_cleared Ember");
  expect_hand("X");
}

TEST(progress_aimed_at_a_card_does_nothing) {
  card("odd", .on_draw = DO(DEAL(2)));
  card("dig", .effect = DO(DRAW(1, 0)));
  position(.hand = "dig X", .draw = "odd");
  play("dig");
  expect_events("card_played dig, card_drawn odd");
  expect_hand("X odd");
}

int main(void) {
  return run_suite("progress");
}
