// Settling: on_draw hooks and triggers.

#include "puzzle.h"

TEST(events_settle_after_the_play_in_order_and_then_those_that_settling_adds) {
  card("dig", .effect = DO(DRAW(1, 0), GAIN(TYCHE_HEAT, 1)));
  position(.hand = "dig", .draw = "a",
           TRIGGERS(ON(DAMAGE_DEALT, .effect = DO(GAIN(TYCHE_LIGHT, 1))),
                    ON(CARD_DRAWN, .effect = DO(GAIN(TYCHE_BRACE, 1))),
                    ON(CARD_PLAYED, .effect = DO(DAMAGE(1)))));
  play("dig");
  expect_events("card_played dig, card_drawn a, heat 0->1, damage_dealt 1, hp 10->9, brace 0->1, "
                "light 0->1");
}

TEST(on_draw_runs_first_then_the_world_s_the_modifiers_and_the_counters_triggers) {
  Id early = counter("early", TRIGGERS(ON(CARD_DRAWN, .effect = DO(HEAL(4)))));
  counter("late", .start = 1, TRIGGERS(ON(CARD_DRAWN, .effect = DO(HEAL(5)))));
  card("balm", .on_draw = DO(HEAL(1)));
  card("dig", .effect = DO(DRAW(1, 0), GAIN(early, 1)));
  position(.hand = "dig", .draw = "balm", TRIGGERS(ON(CARD_DRAWN, .effect = DO(HEAL(2)))),
           .modifiers.powers.triggers = POWERS(ON(CARD_DRAWN, .effect = DO(HEAL(3)))));
  play("dig");
  expect_among_events("early 0->1, hp 10->11, hp 11->13, hp 13->16, hp 16->20, hp 20->25");
}

TEST(on_draw_is_skipped_if_the_card_has_left_the_hand) {
  card("curse", .on_draw = DO(DAMAGE(1)));
  card("mill", .effect = DO(DRAW(1, 0), AUTO(DISCARD, ALL)));
  position(.hand = "mill", .draw = "curse");
  play("mill");
  expect_events("card_played mill, card_drawn curse, card_discarded curse");
}

TEST(a_counter_must_be_above_zero_when_each_of_its_triggers_is_tested) {
  Id charge = TYCHE_FIRST_COUNTER;
  Id echo = charge + 1;
  counter("charge", .start = 1,
          TRIGGERS(ON(CARD_PLAYED, .effect = DO(LOSE(charge, 1), GAIN(echo, 1))),
                   ON(CARD_PLAYED, .effect = DO(DAMAGE(1)))));
  counter("echo", TRIGGERS(ON(CARD_PLAYED, .effect = DO(HEAL(1)))));
  position(.hand = "a b");
  play("a");
  expect_events("card_played a, charge 1->0, echo 0->1, hp 10->11");
  play("b");
  expect_events("card_played b, hp 11->12");
}

TEST(a_power_sees_the_play_that_gave_it) {
  Id power = counter("power", TRIGGERS(ON(CARD_PLAYED, .effect = DO(HEAL(1)))));
  card("learn", .effect = DO(GAIN(power, 1)));
  position(.hand = "learn");
  play("learn");
  expect_events("card_played learn, power 0->1, hp 10->11");
}

TEST(an_event_is_settled_only_once) {
  Id power = counter("power", TRIGGERS(ON(TURN_ENDED, .effect = DO(DAMAGE(1)))));
  position(.hand = "a X", TRIGGERS(ON(TURN_STARTED, .effect = DO(GAIN(power, 1)))));
  end_turn();
  expect_resource(power, 1);
  expect_resource(TYCHE_HP, 10);
}

TEST(a_trigger_filters_on_the_event_s_resource) {
  card("stoke", .effect = DO(GAIN(TYCHE_LIGHT, 1), GAIN(TYCHE_HEAT, 1)));
  position(.hand = "stoke",
           TRIGGERS(ON(RESOURCE_CHANGED, .filters.resource = TYCHE_HEAT, .effect = DO(HEAL(1))),
                    ON(CARD_PLAYED, .filters.resource = TYCHE_HEAT, .effect = DO(HEAL(9)))));
  play("stoke");
  expect_events("card_played stoke, light 0->1, heat 0->1, hp 10->11");
}

TEST(a_trigger_filters_on_the_template_and_its_whole_keywords) {
  Id wet = keyword("wet");
  hazard("Pool", .cost = 9, .keywords = ENTRIES({wet, 1}));
  card("sweep", .effect = DO(DEAL_ALL(1)));
  position(.hand = "sweep Pool X Y",
           TRIGGERS(ON(PROGRESS_DEALT, .filters.keyword = wet, .effect = DO(HEAL(1))),
                    ON(PROGRESS_DEALT, .filters.template_id = named("Y"), .effect = DO(HEAL(5)))));
  set_applied("X", wet, 1);
  play("sweep");
  expect_among_events("progress_dealt Y 1 total 1, hp 10->11, hp 11->12, hp 12->17");
}

TEST(a_condition_is_tested_when_its_trigger_is) {
  TychePower mend =
      ON(CARD_PLAYED, .filters.condition = IF(LESS, RESOURCE(TYCHE_HP), 10), .effect = DO(HEAL(2)));
  card("cut", .effect = DO(DAMAGE(1)));
  position(.hand = "cut", TRIGGERS(mend, mend));
  play("cut");
  expect_events("card_played cut, damage_dealt 1, hp 10->9, hp 9->11");
}

TEST(in_a_trigger_self_and_the_target_are_the_event_s_card) {
  card("stir", .effect = DO(DRAW(1, 1)));
  TychePowerList triggers = POWERS(ON(HAZARD_DRAWN, .effect = DO(DEAL(2))),
                                   ON(CARD_DRAWN, .effect = DO(FX(DESTROY_SELF))));
  position(.hand = "stir X", .draw = "a", .world = "Y", .powers.triggers = triggers);
  play("stir");
  expect_among_events("hazard_drawn Y, card_destroyed a, progress_dealt Y 2 total 2");
  expect_hand("X Y(progress 2)");
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  assert_ptr_equal(events[count - 1].cause.power, &triggers.items[0]);
}

int main(void) {
  return run_suite("settling");
}
