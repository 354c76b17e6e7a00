// Effective cards: what card modifiers do, and to which cards.

#include "puzzle.h"

#define MODIFIED(...) .modifiers.powers.card_modifiers = MODIFIERS(__VA_ARGS__)

TEST(a_modifier_sets_the_cost_and_then_adds_to_it_and_the_sum_is_floored_once) {
  card("dear", .cost = 9);
  position(.hand = "dear", .energy = 3,
           MODIFIED({.has_energy_cost = true, .energy_cost = 2, .add_energy_cost = -5},
                    {.add_energy_cost = 4}));
  assert_int_equal(effective("dear")->cost, 1);
  play("dear");
  expect_events("card_played dear, energy 3->2");
}

TEST(a_modifier_sets_exhaust_and_the_name) {
  card("once", .exhaust = true);
  position(.hand = "once a", MODIFIED({.has_exhaust = true, .exhaust = true},
                                      {OF("once"), .has_exhaust = true, .name = "Twice"}));
  assert_string_equal(effective("once")->name, "Twice");
  assert_string_equal(effective("a")->name, "a");
  play("once");
  play("a");
  expect_events("card_played a, card_exhausted a");
  expect_pile(DISCARD, "once");
}

TEST(each_modifier_wraps_the_effect_so_far) {
  card("rest", .effect = DO(HEAL(1)));
  position(.hand = "rest", MODIFIED({.prepend = DO(HEAL(2)), .append = DO(HEAL(3))},
                                    {.prepend = DO(HEAL(4)), .append = DO(HEAL(5))}));
  assert_int_equal(effective("rest")->part_count, 5);
  play("rest");
  expect_events("card_played rest, hp 10->14, hp 14->16, hp 16->17, hp 17->20, hp 20->25");
}

TEST(replace_drops_the_effect_so_far_with_its_decisions) {
  card("axe", .effect = DO(DEAL(1)));
  position(.hand = "axe",
           MODIFIED({.append = DO(PICK(DISCARD))},
                    {.has_replace = true, .replace = DO(HEAL(1)), .append = DO(HEAL(2))}));
  play("axe");
  expect_events("card_played axe, hp 10->11, hp 11->13");
}

TEST(legality_reads_the_effective_card) {
  position(.hand = "a b c X", MODIFIED({OF("a"), .prepend = DO(PICK(REPEL)), .append = DO(DEAL(1))},
                                       {OF("b"), .add_energy_cost = 1}));
  expect_actions("play a at X picks X, play c, discard X, end_turn");
}

TEST(a_modifier_never_applies_to_a_hazard) {
  Id heavy = keyword("heavy", .cost = 1);
  position(.hand = "X",
           MODIFIED({.add_energy_cost = 1, .name = "New", .add_keywords = ENTRIES({heavy, 1})}));
  assert_int_equal(effective("X")->cost, 9);
  assert_string_equal(effective("X")->name, "X");
  assert_int_equal(effective("X")->keyword_count, 0);
}

TEST(a_card_must_pass_the_template_the_keyword_and_the_condition) {
  Id tool = keyword("tool");
  position(.hand = "saw other", .heat = 1,
           MODIFIED({OF("saw"), .filters.keyword = tool,
                     .filters.condition = IF(MORE, RESOURCE(TYCHE_HEAT), 0),
                     .add_energy_cost = 1}));
  assert_int_equal(effective("saw")->cost, 0);
  set_applied("saw", tool, 1);
  set_applied("other", tool, 1);
  assert_int_equal(effective("saw")->cost, 1);
  assert_int_equal(effective("other")->cost, 0);
  set_resource(TYCHE_HEAT, 0);
  assert_int_equal(effective("saw")->cost, 0);
}

TEST(filters_do_not_see_keywords_that_modifiers_add) {
  Id tool = keyword("tool");
  position(.hand = "a",
           MODIFIED(
               {.add_keywords = ENTRIES({tool, 1})},
               {.filters.keyword = tool, .add_energy_cost = 1},
               {.filters.condition = IF(MORE, KEYWORD_ON(SELF, tool), 0), .add_energy_cost = 2},
               {.filters.condition = IF(MORE, Q(TOTAL, tool), 0), .add_energy_cost = 4}));
  assert_int_equal(effective("a")->cost, 0);
}

TEST(a_keyword_is_printed_plus_applied_plus_added_even_while_it_resolves) {
  Id sharp = keyword("sharp");
  card("blade", .keywords = ENTRIES({sharp, 1}),
       .effect = DO(HEAL(PER(0, 1, KEYWORD_ON(SELF, sharp)))));
  position(.hand = "blade", MODIFIED({.add_keywords = ENTRIES({sharp, 4})}));
  set_applied("blade", sharp, 2);
  assert_int_equal(effective("blade")->keywords[0].value, 7);
  play("blade");
  expect_events("card_played blade, hp 10->17");
}

TEST(a_modifier_does_not_yet_count_the_coming_play) {
  card("jab", .cost = 1, .effect = DO(HEAL(PER(0, 1, Q(PLAYS)))));
  position(.hand = "jab jab",
           MODIFIED({.filters.condition = IF(EQUAL, Q(TEMPLATE_PLAYS), 0), .add_energy_cost = -1}));
  play("jab");
  expect_events("card_played jab, hp 10->11");
  expect_result(playing("jab"), NO_ENERGY);
}

TEST(counters_modifiers_follow_the_run_s_in_definition_order_while_above_zero) {
  Id first = counter("first", CARD_MODIFIERS({.append = DO(HEAL(2))}));
  Id second = counter("second", .start = 1, CARD_MODIFIERS({.append = DO(HEAL(3))}));
  card("swap", .effect = DO(GAIN(first, 1), LOSE(second, 1)));
  position(.hand = "a swap b", MODIFIED({.append = DO(HEAL(1))}));
  set_resource(first, 1);
  play("a");
  expect_events("card_played a, hp 10->11, hp 11->13, hp 13->16");
  set_resource(first, 0);
  play("swap");
  expect_events("card_played swap, first 0->1, second 1->0, hp 16->17, hp 17->20");
  play("b");
  expect_events("card_played b, hp 20->21, hp 21->23");
}

int main(void) {
  return run_suite("modifiers");
}
