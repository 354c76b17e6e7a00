// Keywords as the statuses of heroes and foes.

#include "puzzle.h"

TEST(armour_spends_itself_on_a_foe_as_on_the_hero_and_only_what_is_applied_counts) {
  Id block = keyword("block", .absorbs_damage = true, .persistent = true);
  foe("Rat", 9, .keywords = ENTRIES({block, 5}), MOVES(MOVE("bite", .effect = DO(HIT(2)))));
  card("axe", .effect = DO(HIT(3)));
  in_fight(.hand = "axe", .foes = "Rat");
  set_applied("Rat", block, 1);
  set_applied("hero", block, 5);
  play("axe", .at = "Rat");
  expect_events("card_played axe, hit_absorbed Rat block 1, keyword_removed Rat block, "
                "progress_dealt Rat 2 total 2");
  end_turn();
  expect_events("turn_ended, hit_absorbed hero block 2, foe_acted Rat, turn_started 2");
  expect_hero("hero(block 3)");
}

TEST(reset_empties_all_the_foes_before_any_acts_and_the_hero_when_a_turn_starts) {
  Id block = keyword("block", .reset = true);
  foe("Medic", 9, MOVES(MOVE("shield", .effect = DO(APPLY(LAST, block, 3)))));
  foe("Rat", 9, );
  in_fight(.foes = "Medic Rat");
  set_applied("Rat", block, 5);
  set_applied("hero", block, 5);
  end_turn();
  expect_events(
      "turn_ended, keyword_removed Rat block, keyword_applied Rat block, foe_acted Medic, "
      "foe_acted Rat, turn_started 2, keyword_removed hero block");
  assert_int_equal(applied_to("Rat", block), 3);
}

TEST(a_lasting_keyword_resets_in_the_piles_too_in_an_order_that_a_position_keeps) {
  Id hot = keyword("hot", .reset = true, .lasting = TYCHE_LASTS_SCENE);
  card("stoke", .effect = DO(APPLY(LAST, hot, 1, FROM(DRAW)), APPLY(FIRST, hot, 1, FROM(DRAW))));
  in_fight(.hand = "stoke", .draw = "a b");
  play("stoke");
  end_turn();
  expect_events("turn_ended, turn_started 2, keyword_removed b hot, keyword_removed a hot");
}

TEST(a_negative_value_is_not_intercepted_stops_at_min_acts_and_wears_off_upward) {
  Id might =
      keyword("might", .min = -3, TRIGGERS(ON(CARD_PLAYED, .effect = DO(GAIN(TYCHE_HEAT, 1)))));
  card("sap", .effect = DO(APPLY(HERO, might, -5)));
  in_fight(.hand = "sap", INTERCEPTS(BEFORE(KEYWORD, .at_most = AMOUNT(0))));
  play("sap");
  expect_hero("hero(might -3)");
  expect_resource(TYCHE_HEAT, 1);
  end_turn();
  expect_hero("hero(might -2)");
}

TEST(what_the_hero_first_gets_in_the_foes_turn_does_not_wear_off_at_once) {
  Id weak = keyword("weak");
  Id frail = keyword("frail");
  foe("Hag", 9,
      MOVES(MOVE("hex", .at_most = 1, .effect = DO(APPLY(HERO, weak, 1), APPLY(HERO, frail, 1)))));
  in_fight(.foes = "Hag");
  set_applied("hero", frail, 1);
  end_turn();
  expect_hero("hero(weak 1)(frail 1)");
  end_turn();
  expect_hero("hero");
}

TEST(self_names_a_holder_in_any_row) {
  Id lane = row("lane");
  Id age = keyword("age");
  card("tree", TRIGGERS(ON(CARD_PLAYED, .effect = DO(APPLY(SELF, age, 1)))));
  in_fight(.hand = "a", .zones = {{lane, "tree"}});
  play("a");
  expect_zone(lane, "tree(age 1)");
}

int main(void) {
  return run_suite("statuses");
}
