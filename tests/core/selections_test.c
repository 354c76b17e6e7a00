// Selections: their candidates, their ways of picking, and what each kind does.

#include "puzzle.h"

TEST(selected_cards_are_handled_in_zone_order_and_the_first_lands_on_top) {
  card("sift", .exhaust = true, .effect = DO(PICK(DISCARD, UP_TO(2))));
  position(.hand = "a sift b c", .discard = "old");
  play("sift", .picks = "c a");
  expect_events("card_played sift, card_discarded a, card_discarded c, card_exhausted sift");
  expect_pile(DISCARD, "a c old");
  expect_hand("b");
}

TEST(destroy_takes_cards_hazards_or_both_out_of_the_game) {
  const char *const left[] = {"X Y", "a b", ""};
  for (TycheAmong among = TYCHE_AMONG_CARDS; among <= TYCHE_AMONG_HAND; among++) {
    card("purge", .effect = DO(AUTO(DESTROY, ALL, .select.among = among)));
    position(.hand = "purge a X b Y");
    play("purge");
    expect_hand(left[among]);
    expect_pile(DISCARD, "purge");
  }
  expect_events("card_played purge, card_destroyed a, card_destroyed X, card_destroyed b, "
                "card_destroyed Y");
}

TEST(a_repelled_hazard_loses_its_marks) {
  Id wet = keyword("wet");
  card("shoo", .effect = DO(DEAL(1), PICK(REPEL), DRAW(0, 1)));
  position(.hand = "shoo X");
  set_applied("X", wet, 1);
  play("shoo", .at = "X", .picks = "X");
  expect_events("card_played shoo, progress_dealt X 1 total 1, hazard_repelled X, hazard_drawn X");
  expect_hand("X");
}

TEST(repelling_nothing_does_not_shuffle) {
  card("shoo", .effect = DO(AUTO(REPEL, ALL)));
  position(.hand = "shoo", .world = "A B C D E F");
  play("shoo");
  expect_events("card_played shoo");
  expect_pile(WORLD, "A B C D E F");
}

TEST(recall_moves_discards_onto_the_draw_pile) {
  card("echo", .effect = DO(PICK(RECALL, UP_TO(2))));
  position(.hand = "echo", .draw = "z", .discard = "a b c d");
  play("echo", .picks = "d b");
  expect_events("card_played echo, card_recalled b, card_recalled d");
  expect_pile(DRAW, "b d z");
  expect_pile(DISCARD, "echo a c");
}

TEST(recall_sees_printed_keywords_and_costs_only) {
  Id tool = keyword("tool");
  card("saw", .cost = 1, .keywords = ENTRIES({tool, 1}));
  card("drill", .cost = 2, .keywords = ENTRIES({tool, 1}));
  card("dear", .cost = 5);
  card("echo", .effect = DO(AUTO(RECALL, DEAREST, .select.with = tool)));
  position(.hand = "echo", .discard = "dear saw drill",
           .modifiers.powers.card_modifiers =
               MODIFIERS({.add_keywords = ENTRIES({tool, 1})}, {OF("saw"), .add_energy_cost = 9}));
  play("echo");
  expect_events("card_played echo, card_recalled drill");
}

TEST(freeze_takes_unfrozen_cards_for_its_turns) {
  card("chill", .effect = DO(AUTO(FREEZE, ALL, .turns = 2)));
  position(.hand = "chill a X ice");
  set_frozen("ice", 5);
  play("chill");
  expect_events("card_played chill, card_frozen a");
  expect_hand("a(frozen 2) X ice(frozen 5)");
}

TEST(a_frozen_card_can_be_discarded_and_then_is_not_frozen) {
  card("cycle", .effect = DO(PICK(DISCARD), DRAW(1, 0)));
  position(.hand = "cycle ice");
  set_frozen("ice", 5);
  play("cycle", .picks = "ice");
  expect_hand("ice");
}

static void freeze_three(int32_t heat) {
  position(.hand = "warm a b c d", .heat = heat);
  set_frozen("a", 1);
  set_frozen("b", 2);
  set_frozen("c", 3);
}

TEST(thaw_pays_once_and_no_more_are_picked_than_heat_pays_for) {
  card("warm", .effect = DO(PICK(THAW, UP_TO(3), .heat = 2)));
  freeze_three(1);
  expect_actions("play d, end_turn");
  freeze_three(5);
  expect_result(playing("warm", .picks = "a b c"), BAD_SET);
  expect_result(playing("warm", .picks = "d"), BAD_SET);
  play("warm", .picks = "c a");
  expect_events("card_played warm, heat 5->1, card_thawed a, card_thawed c");
  expect_hand("a b(frozen 2) c d");
}

TEST(no_more_are_thawed_than_heat_pays_for_at_resolution) {
  card("warm", .effect = DO(LOSE(TYCHE_HEAT, 2), PICK(THAW, UP_TO(3), .heat = 1)));
  freeze_three(3);
  play("warm", .picks = "c b a");
  expect_events("card_played warm, heat 3->1, heat 1->0, card_thawed a");
  card("warm", .effect = DO(AUTO(THAW, ALL, .heat = 1)));
  freeze_three(2);
  play("warm");
  expect_hand("a b c(frozen 3) d");
}

TEST(applied_values_add_up_and_only_they_are_removed) {
  Id wet = keyword("wet");
  hazard("Pool", .keywords = ENTRIES({wet, 1}));
  TycheEffect soak = APPLY(PLAYER, wet, 2);
  card("soak", .effect = DO(soak));
  card("dry", .effect = DO(REMOVE(PLAYER, wet)));
  position(.hand = "soak soak dry Pool");
  expect_result(playing("dry", .picks = "Pool"), NO_CANDIDATES);
  play("soak", .picks = "Pool");
  play("soak", .picks = "Pool");
  expect_events("card_played soak, keyword_applied Pool wet");
  expect_hand("dry Pool(wet 4)");
  assert_int_equal(effective("Pool")->keywords[0].value, 5);
  play("dry", .picks = "Pool");
  expect_events("card_played dry, keyword_removed Pool wet");
  assert_int_equal(effective("Pool")->keywords[0].value, 1);
}

TEST(with_narrows_the_candidates_by_effective_keywords) {
  Id junk = keyword("junk");
  card("scrap", .keywords = ENTRIES({junk, 1}));
  card("void", .keywords = ENTRIES({junk, 0}));
  card("tidy", .effect = DO(AUTO(DISCARD, ALL, .select.with = junk)));
  position(.hand = "tidy scrap void marked added",
           .modifiers.powers.card_modifiers =
               MODIFIERS({OF("added"), .add_keywords = ENTRIES({junk, 1})}));
  set_applied("marked", junk, 1);
  play("tidy");
  expect_hand("void");
}

TEST(first_cheapest_and_dearest_go_by_effective_cost_with_ties_in_zone_order) {
  const TychePicker pickers[] = {TYCHE_PICK_FIRST, TYCHE_PICK_CHEAPEST, TYCHE_PICK_DEAREST};
  const char *const left[] = {"b c taxed", "X c taxed", "a b c"};
  for (size_t i = 0; i < 3; i++) {
    card("cull", .effect = DO(PICK(DESTROY, .select.pick = pickers[i], UP_TO(2),
                                   .select.among = TYCHE_AMONG_HAND)));
    position(.hand = "cull X a b c taxed",
             .modifiers.powers.card_modifiers = MODIFIERS({OF("taxed"), .add_energy_cost = 1}));
    play("cull");
    expect_hand(left[i]);
  }
}

TEST(an_automatic_pick_takes_what_there_is) {
  card("drop", .effect = DO(AUTO(DISCARD, FIRST, .select.min = 3, UP_TO(3))));
  position(.hand = "drop a");
  play("drop");
  expect_events("card_played drop, card_discarded a");
}

TEST(pick_self_takes_the_card_whose_hook_runs_but_never_the_played_card) {
  card("numb", .on_draw = DO(AUTO(FREEZE, SELF, .turns = 1)));
  card("dig", .effect = DO(AUTO(FREEZE, SELF, .turns = 1), DRAW(1, 0)));
  position(.hand = "dig a", .draw = "numb");
  play("dig");
  expect_events("card_played dig, card_drawn numb, card_frozen numb");
  expect_hand("a numb(frozen 1)");
}

TEST(a_picked_card_that_no_longer_qualifies_is_skipped) {
  card("rush", .effect = DO(DEAL(9), PICK(REPEL, UP_TO(2))));
  position(.hand = "rush X Y Z");
  play("rush", .at = "X", .picks = "X Z");
  expect_among_events("hazard_cleared X, hazard_repelled Z");
  expect_hand("Y");
}

int main(void) {
  return run_suite("selections");
}
