// Applied keywords, and what a copy of a card keeps: lasting keywords, `copy` and `transform`.

#include "puzzle.h"

TEST(a_lasting_keyword_never_wears_off_and_stays_with_its_copy_in_every_zone) {
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  Id wet = keyword("wet", .persistent = true);
  card("claw",
       .effect = DO(DEAL(PER(1, 1, KEYWORD_ON(SELF, honed))), APPLY(SELF, honed, 2, AMONG(CARDS))));
  position(.hand = "claw X");
  set_applied("claw", wet, 1);
  play("claw", .at = "X");
  assert_int_equal(applied_to("claw", honed), 2);
  end_turn();
  expect_hand("X claw(honed 2)");
  play("claw", .at = "X");
  expect_among_events("progress_dealt X 3 ");
}

TEST(only_a_lasting_keyword_is_applied_removed_or_seen_in_a_pile) {
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  Id wet = keyword("wet");
  card("oil",
       .effect = DO(APPLY(ALL, honed, 1, FROM(DECK), AMONG(CARDS)),
                    APPLY(ALL, wet, 1, FROM(DECK), AMONG(CARDS)),
                    REMOVE(ALL, honed, FROM(DISCARD), AMONG(CARDS)), AUTO(DISCARD, ALL),
                    HEAL(PER(0, 1, COUNT(DECK, honed))), HEAL(PER(0, 1, COUNT(DISCARD, wet))),
                    AUTO(DESTROY, ALL, FROM(DISCARD), .select.with = wet)));
  position(.hand = "oil a", .draw = "b", .discard = "c");
  play("oil");
  expect_events("card_played oil, keyword_applied a honed, keyword_applied b honed, "
                "keyword_applied c honed, keyword_applied a wet, keyword_removed c honed, "
                "card_discarded a, hp 10->12");
}

TEST(a_keyword_that_does_not_stack_keeps_the_higher_value) {
  Id weak = keyword("weak", .keeps_highest = true);
  card("hex", .effect = DO(APPLY(ALL, weak, 2)));
  position(.hand = "hex X Y");
  set_applied("X", weak, 3);
  set_applied("Y", weak, 1);
  play("hex");
  expect_hand("X(weak 3) Y(weak 2)");
}

TEST(a_value_is_worked_out_once_and_zero_applies_nothing) {
  Id wet = keyword("wet");
  card("soak", .effect = DO(APPLY(ALL, wet, PER(0, 1, Q(TOTAL, wet)))));
  position(.hand = "soak soak X Y");
  play("soak");
  expect_events("card_played soak");
  set_applied("X", wet, 2);
  play("soak");
  expect_hand("X(wet 4) Y(wet 2)");
}

TEST(removing_some_of_a_keyword_says_so_only_when_none_is_left) {
  Id wet = keyword("wet");
  card("dry", .effect = DO(REMOVE(ALL, wet, .keyword.value = {2})));
  position(.hand = "dry X Y");
  set_applied("X", wet, 3);
  set_applied("Y", wet, 1);
  play("dry");
  expect_events("card_played dry, keyword_removed Y wet");
  expect_hand("X(wet 1) Y");
}

TEST(a_keyword_s_energy_cost_counts_for_each_printed_or_applied_point_before_modifiers) {
  Id cheap = keyword("cheap", .energy_cost = -1);
  card("ram", .cost = 5, .keywords = ENTRIES({cheap, 1}));
  card("set", .cost = 5);
  position(.hand = "ram set", .energy = 2,
           CARD_MODIFIERS({.add_keywords = ENTRIES({cheap, 1})},
                          {OF("set"), .has_energy_cost = true, .energy_cost = 3}));
  assert_int_equal(effective("ram")->cost, 4);
  set_applied("ram", cheap, 2);
  set_applied("set", cheap, 2);
  expect_actions("play ram, end_turn");
}

TEST(a_card_that_leaves_the_hand_keeps_its_keywords_until_the_action_ends_or_it_comes_back) {
  Id wet = keyword("wet");
  TycheEffect read = HEAL(PER(0, 1, KEYWORD_ON(TARGET, wet)));
  card("dip", .effect = DO(EACH(FIRST, .body.effect = DO(AUTO(DISCARD, TARGET), read,
                                                         AUTO(MOVE, TARGET, TO(HAND)), read))));
  position(.hand = "dip a");
  set_applied("a", wet, 2);
  play("dip");
  expect_events("card_played dip, card_discarded a, hp 10->12, card_moved a to hand");
  expect_hand("a");
}

TEST(a_cleared_hazard_s_hook_and_triggers_see_what_was_applied) {
  Id bounty = keyword("bounty");
  hazard("Thief", .cost = 1, .on_cleared = DO(HEAL(PER(0, 1, KEYWORD_ON(SELF, bounty)))));
  card("axe", .effect = DO(DEAL(1)));
  position(.hand = "axe Thief", TRIGGERS(ON(HAZARD_CLEARED, .filters.keyword = bounty,
                                            .effect = DO(GAIN(TYCHE_HEAT, 1)))));
  set_applied("Thief", bounty, 3);
  play("axe", .at = "Thief");
  expect_among_events("hazard_cleared Thief, hp 10->13, heat 0->1");
}

TEST(with_sees_only_the_printed_and_the_lasting_on_a_card_that_is_resolving) {
  Id wet = keyword("wet");
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  card("eel", .effect = DO(AUTO(COPY, SELF, TO(DISCARD), .select.with = wet),
                           AUTO(COPY, SELF, TO(HAND), .select.with = honed),
                           AUTO(COPY, SELF, TO(DRAW_TOP),
                                .select.where = IF(MORE, KEYWORD_ON(TARGET, wet), 0))));
  position(.hand = "eel");
  set_applied("eel", wet, 1);
  set_applied("eel", honed, 1);
  play("eel");
  expect_events("card_played eel, card_added eel to hand, card_added eel to draw_top");
}

TEST(a_destroyed_card_s_lasting_keywords_count_until_the_action_ends) {
  Id heavy = keyword("heavy", .lasting = TYCHE_LASTS_RUN, .energy_cost = 1);
  Id dear = keyword("dear", .energy_cost = 10);
  card("scrap", .effect = DO(AUTO(DESTROY, ALL, FROM(DECK))));
  position(.hand = "scrap a", .draw = "b",
           TRIGGERS(ON(CARD_DESTROYED, .filters.keyword = heavy,
                       .effect = DO(HEAL(PER(0, 1, OF_CARD(COST, SELF)))))));
  set_applied("a", heavy, 1);
  set_applied("a", dear, 1);
  set_applied("b", heavy, 2);
  play("scrap");
  expect_among_events("card_destroyed b, hp 10->11, hp 11->13");
  assert_int_equal(state->applied_count, 0);
}

TEST(a_copy_gets_the_lasting_keywords_alone_and_goes_home_by_default) {
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  Id wet = keyword("wet");
  card("twin", .effect = DO(AUTO(COPY, ALL, AMONG(HAND)), AUTO(COPY, FIRST, TO(HAND))));
  position(.hand = "twin a X");
  set_applied("a", honed, 2);
  set_applied("a", wet, 1);
  play("twin");
  expect_among_events("card_added a to discard, card_added X to world");
  expect_hand("a(honed 2)(wet 1) X a(honed 2)");
}

TEST(a_transformed_card_keeps_its_place_and_marks_under_a_new_id) {
  Id wet = keyword("wet");
  card("morph",
       .effect = DO(DEAL(2), AUTO(TRANSFORM, ALL, AMONG(HAND), .cards.template_id = named("b")),
                    AUTO(TRANSFORM, TARGET, .cards.template_id = named("Y")),
                    HEAL(PER(0, 1, KEYWORD_ON(TARGET, wet)))));
  position(.hand = "morph a X");
  set_frozen("a", 2);
  set_applied("X", wet, 1);
  uint32_t old = card_id("X");
  play("morph", .at = "X");
  expect_events(
      "card_played morph, progress_dealt X 2 total 2, card_transformed b, card_transformed Y");
  expect_hand("b(frozen 2) Y(progress 2)(wet 1)");
  size_t count = 0;
  assert_int_equal(tyche_events(reducer, &count)[3].subject, old);
  assert_int_equal(tyche_find_card(run, old).id, 0);
}

TEST(a_card_that_becomes_an_item_thaws_and_in_a_pile_stays_there) {
  Id ring = card("ring", .item = true);
  card("forge", .effect = DO(AUTO(TRANSFORM, ALL, FROM(DECK), .cards.template_id = ring)));
  position(.hand = "forge a", .draw = "b");
  set_frozen("a", 2);
  play("forge");
  expect_hand("ring");
  expect_pile(DRAW, "ring");
}

TEST(a_pool_gives_one_of_the_same_kind_or_leaves_the_card) {
  card("warp", .effect = DO(AUTO(TRANSFORM, ALL, AMONG(HAND), .cards.pool = pool("beasts", "Y"))));
  position(.hand = "warp a X");
  play("warp");
  expect_hand("a Y");
}

TEST(only_what_has_an_upgrade_is_a_candidate_for_one) {
  card("axe", .upgrades_to = named("axe2"));
  card("smith", .effect = DO(PICK(UPGRADE, FROM(DECK))));
  position(.hand = "smith a", .draw = "b axe c");
  play("smith");
  expect_pile(DRAW, "b axe2 c");
}

TEST(a_resolving_card_that_transforms_hands_on_its_marks_and_is_put_away_as_it_would_have_been) {
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  Id wet = keyword("wet");
  card("egg", .exhaust = true, .upgrades_to = named("hen"),
       .effect = DO(AUTO(UPGRADE, SELF), HEAL(PER(0, 1, KEYWORD_ON(SELF, honed))),
                    HEAL(PER(0, 1, KEYWORD_ON(SELF, wet)))));
  position(.hand = "egg",
           TRIGGERS(ON(CARD_EXHAUSTED, .filters.keyword = wet, .effect = DO(GAIN(TYCHE_HEAT, 1)))));
  set_applied("egg", honed, 2);
  set_applied("egg", wet, 1);
  play("egg");
  expect_events("card_played egg, card_transformed hen, card_exhausted hen, heat 0->1");
  assert_int_equal(applied_to("hen", honed), 2);
}

TEST(a_run_may_hold_4096_lasting_values_and_no_more) {
  static const char *const names[] = {"k1", "k2", "k3", "k4", "k5"};
  TycheEffect effects[5];
  for (size_t i = 0; i < 5; i++) {
    effects[i] = (TycheEffect)APPLY(FIRST, keyword(names[i], .lasting = TYCHE_LASTS_RUN), 1,
                                    FROM(DRAW), UP_TO(i < 4 ? 1024 : 1), AMONG(CARDS));
  }
  card("fill", .effect = {effects, 4});
  card("more", .effect = {effects + 4, 1});
  position(.hand = "fill more", .draw = "a*1024");
  play("fill");
  assert_int_equal(state->applied_count, 4096);
  play("more");
  expect_events("card_played more, limit_reached lasting");
}

int main(void) {
  return run_suite("marks");
}
