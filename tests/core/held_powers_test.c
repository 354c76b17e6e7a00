// Powers that cards, hazards and keywords hold, and the order of all powers.

#include "puzzle.h"

#define HEALING(amount, ...) POWERS(ON(CARD_PLAYED, .effect = DO(HEAL(amount)), __VA_ARGS__))

TEST(powers_go_world_modifiers_counters_then_each_holder_and_last_the_card_that_left) {
  Id early = keyword("early", .powers.triggers = HEALING(5, ));
  Id late = keyword("late", .powers.triggers = HEALING(6, ));
  counter("aura", .start = 1, .powers.triggers = HEALING(3, ));
  hazard("Idol", .powers.triggers = HEALING(4, ), .keywords = ENTRIES({late, 1}));
  card("charm", .powers.triggers = HEALING(7, ));
  card("spark", TRIGGERS(ON(CARD_PLAYED, .effect = DO(HEAL(100))),
                         ON(CARD_PLAYED, MINE, .effect = DO(HEAL(8)))));
  position(.hand = "spark Idol charm", .draw = "charm", .powers.triggers = HEALING(1, ),
           .modifiers.powers.triggers = HEALING(2, ));
  set_applied("Idol", early, 1);
  play("spark");
  expect_events("card_played spark, hp 10->11, hp 11->13, hp 13->16, hp 16->20, hp 20->25, "
                "hp 25->31, hp 31->38, hp 38->46");
}

TEST(self_is_the_holder_and_the_target_is_what_the_event_is_about) {
  Id size = keyword("size");
  TycheEffects read = DO(GAIN(TYCHE_HEAT, PER(0, 1, KEYWORD_ON(SELF, size))),
                         HEAL(PER(0, 1, KEYWORD_ON(TARGET, size))));
  card("big", .keywords = ENTRIES({size, 7}));
  hazard("Idol", .keywords = ENTRIES({size, 2}),
         TRIGGERS(ON(CARD_PLAYED, .effect = read), ON(TURN_ENDED, .effect = read)));
  position(.hand = "big Idol");
  play("big");
  expect_events("card_played big, heat 0->2, hp 10->17");
  end_turn();
  expect_among_events("heat 2->4, hp 17->19");
}

TEST(mine_narrows_a_power_to_its_holder_or_to_the_others) {
  hazard("Guard", .cost = 9,
         INTERCEPTS(BEFORE(PROGRESS, MINE, .add = AMOUNT(2)),
                    BEFORE(PROGRESS, .filters.mine = TYCHE_NO, .add = AMOUNT(-1))));
  card("sweep", .effect = DO(DEAL_ALL(3)));
  position(.hand = "sweep Guard X");
  play("sweep");
  expect_hand("Guard(progress 5) X(progress 2)");
}

TEST(by_effect_tells_a_discard_from_the_end_of_the_turn) {
  card("reflex",
       TRIGGERS(ON(CARD_DISCARDED, MINE, .filters.by_effect = TYCHE_YES, .effect = DO(HEAL(1)))));
  card("toss", .effect = DO(AUTO(DISCARD, FIRST)));
  position(.hand = "toss reflex reflex X");
  play("toss");
  expect_resource(TYCHE_HP, 11);
  end_turn();
  expect_resource(TYCHE_HP, 11);
}

TEST(applied_narrows_a_trigger_to_one_keyword) {
  Id wet = keyword("wet");
  Id hot = keyword("hot");
  card("both",
       .effect = DO(APPLY(FIRST, wet, 1, AMONG(CARDS)), APPLY(FIRST, hot, 1, AMONG(CARDS))));
  position(.hand = "both a",
           TRIGGERS(ON(KEYWORD_APPLIED, .filters.applied = hot, .effect = DO(HEAL(1)))));
  play("both");
  expect_resource(TYCHE_HP, 11);
}

TEST(a_keyword_that_a_modifier_adds_holds_no_power) {
  Id lucky = keyword("lucky", .powers.triggers = HEALING(1, MINE));
  position(.hand = "a b c", CARD_MODIFIERS({.add_keywords = ENTRIES({lucky, 1})}));
  set_applied("b", lucky, 1);
  play("a");
  expect_resource(TYCHE_HP, 10);
  play("b");
  expect_resource(TYCHE_HP, 11);
}

TEST(a_power_is_not_tested_once_its_holder_or_its_keyword_has_gone) {
  Id lucky = keyword("lucky", .powers.triggers = HEALING(1, ));
  card("charm", .powers.triggers = HEALING(2, ));
  hazard("Idol", TRIGGERS(ON(CARD_PLAYED, .effect = DO(REMOVE(SELF, lucky), AUTO(DISCARD, ALL)))));
  position(.hand = "a Idol charm");
  set_applied("Idol", lucky, 1);
  play("a");
  expect_resource(TYCHE_HP, 10);
}

TEST(a_holder_that_comes_during_an_event_s_triggers_waits_for_the_next) {
  Id charm = card("charm", .powers.triggers = HEALING(1, ));
  position(.hand = "a b",
           TRIGGERS(ON(CARD_PLAYED, .effect = DO(ADD(HAND, .cards.template_id = charm)))));
  play("a");
  expect_resource(TYCHE_HP, 10);
  play("b");
  expect_resource(TYCHE_HP, 11);
}

TEST(a_keyword_applied_by_an_earlier_power_acts_on_the_same_event_even_the_first_time) {
  for (TycheFilter mine = TYCHE_EITHER; mine <= TYCHE_YES; mine++) {
    Id raw =
        keyword("raw", TRIGGERS(ON(PROGRESS_DEALT, .filters.mine = mine, .effect = DO(HEAL(1)))));
    card("axe", .effect = DO(DEAL(1)));
    position(.hand = "axe X Y", TRIGGERS(ON(PROGRESS_DEALT, .effect = DO(APPLY(ALL, raw, 1)))));
    play("axe", .at = "X");
    expect_resource(TYCHE_HP, mine ? 11 : 12);
  }
}

TEST(a_held_modifier_acts_only_while_its_holder_is_in_hand) {
  hazard("Fog", CARD_MODIFIERS({.add_cost = AMOUNT(PER(0, 1, Q(HAZARDS)))}));
  position(.hand = "a Fog X");
  assert_int_equal(effective("a")->cost, 2);
  expect_result(playing("a"), NO_ENERGY);
  discard("Fog");
  play("a");
}

TEST(a_modifier_s_playable_has_its_holder_as_self_and_the_card_as_target) {
  Id reach = keyword("reach");
  hazard("Gate", .keywords = ENTRIES({reach, 1}),
         CARD_MODIFIERS(
             {.playable = IF(AT_MOST, OF_CARD(COST, TARGET), PER(0, 1, KEYWORD_ON(SELF, reach)))},
             {.add_energy_cost = -1}));
  card("cheap", .cost = 1);
  card("dear", .cost = 2);
  position(.hand = "cheap dear Gate", .energy = 9);
  expect_result(playing("dear"), UNPLAYABLE);
  expect_actions("play cheap, discard Gate, end_turn");
}

TEST(the_end_of_a_turn_decides_what_is_retained_before_it_discards_any) {
  card("clip", CARD_MODIFIERS({.filters.mine = TYCHE_NO, .has_retain = true, .retain = true}));
  position(.hand = "clip a X", .draw = "b*9", .hand_size = 2);
  assert_true(effective("a")->retain);
  end_turn();
  expect_hand("a X");
}

TEST(a_modifier_is_for_cards_items_or_hazards) {
  card("vial", .item = true);
  position(.hand = "a vial X",
           CARD_MODIFIERS({.add_cost = AMOUNT(1)},
                          {.among = TYCHE_AMONG_ITEMS, .add_cost = AMOUNT(2)},
                          {.among = TYCHE_AMONG_HAZARDS, .add_cost = AMOUNT(-3)}));
  assert_int_equal(effective("a")->cost, 1);
  assert_int_equal(effective("vial")->cost, 2);
  assert_int_equal(effective("X")->cost, 6);
}

int main(void) {
  return run_suite("held powers");
}
