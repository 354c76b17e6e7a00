// Ending a turn and starting the next.

#include "puzzle.h"

TEST(a_turn_ends_and_starts_in_the_order_of_its_steps) {
  Id focus = counter("focus", .start = 2, .reset = TYCHE_RESETS_EACH_TURN);
  Id wet = keyword("wet");
  hazard("Drip", .on_end_of_turn = DO(DAMAGE(1)));
  position(.hand = "a ice Drip", .draw = "b", .world = "X", .hand_size = 4, .light = 2);
  set_resource(focus, 5);
  set_frozen("ice", 1);
  set_applied("Drip", wet, 1);
  end_turn();
  expect_events("turn_ended, damage_dealt 1, hp 10->9, card_discarded a, turn_started 2, "
                "light 2->1, focus 5->2, card_thawed ice, keyword_removed Drip wet, energy 0->1, "
                "hazard_drawn X, card_drawn b");
  expect_hand("ice Drip X b");
  expect_pile(DISCARD, "a");
}

TEST(cards_are_discarded_together_unless_frozen_or_retained) {
  card("keep", .retain = true);
  position(.hand = "a keep X ice b", .discard = "old", .hand_size = 3);
  set_frozen("ice", 3);
  end_turn();
  expect_events("turn_ended, card_discarded a, card_discarded b, turn_started 2, energy 0->1");
  expect_hand("keep X ice(frozen 2)");
  expect_pile(DISCARD, "a b old");
}

TEST(end_of_turn_hooks_skip_what_has_left_or_just_arrived) {
  hazard("Eater", .on_end_of_turn = DO(AUTO(DESTROY, FIRST), DRAW(1, 0)));
  card("curse", .on_end_of_turn = DO(DAMAGE(1)));
  card("balm", .on_end_of_turn = DO(HEAL(2)));
  position(.hand = "Eater curse balm", .draw = "curse");
  end_turn();
  expect_among_events("turn_ended, card_destroyed curse, card_drawn curse, hp 10->12, "
                      "card_discarded balm, card_discarded curse, turn_started 2");
  expect_resource(TYCHE_HP, 12);
}

TEST(turn_triggers_run_after_the_discard_and_after_the_refill) {
  position(.hand = "a X", .draw = "b c", .hand_size = 2,
           TRIGGERS(ON(TURN_STARTED, .effect = DO(HEAL(1))),
                    ON(TURN_ENDED, .effect = DO(DAMAGE(3)))));
  end_turn();
  expect_events("turn_ended, card_discarded a, damage_dealt 3, hp 10->7, turn_started 2, "
                "energy 0->1, card_drawn b, hp 7->8");
  expect_hand("X b");
}

TEST(progress_and_tallies_return_to_zero) {
  card("axe", .retain = true, .effect = DO(DEAL(2), HEAL(PER(0, 1, Q(TEMPLATE_PLAYS)))));
  position(.hand = "axe axe X", .hand_size = 2);
  play("axe", .at = "X");
  end_turn();
  expect_hand("axe X");
  assert_int_equal(state->plays + state->progress, 0);
  play("axe", .at = "X");
  expect_events("card_played axe, progress_dealt X 2 total 2, hp 11->12");
}

TEST(applied_keywords_wear_off_concealed_first_unless_persistent) {
  Id first = keyword("first");
  Id second = keyword("second");
  Id scar = keyword("scar", .persistent = true);
  position(.hand = "X Y", .draw = "a");
  set_applied("Y", first, 2);
  set_applied("Y", second, 1);
  set_applied("X", scar, 1);
  set_applied("X", second, 1);
  set_applied("X", first, 1);
  set_applied("X", TYCHE_CONCEALED, 1);
  end_turn();
  expect_among_events("turn_started 2, keyword_removed X concealed, keyword_removed X first, "
                      "keyword_removed X second, keyword_removed Y second, energy");
  expect_hand("X(scar 1) Y(first 1) a");
}

TEST(floors_lift_light_even_from_zero_and_energy_after_its_gain) {
  position(.hand = "X", .draw = "a",
           .modifiers = {.min_light_per_turn = 2, .min_energy_per_turn = 3});
  end_turn();
  expect_among_events("turn_started 2, light 0->2, energy 0->3, card_drawn a");
  end_turn();
  expect_among_events("turn_started 3, energy 3->4, deck_shuffled");
  expect_resource(TYCHE_LIGHT, 2);
}

TEST(a_card_s_gain_ignores_the_energy_floor) {
  card("sip", .effect = DO(GAIN(TYCHE_ENERGY, 1)));
  position(.hand = "sip", .modifiers.min_energy_per_turn = 5);
  play("sip");
  expect_events("card_played sip, energy 0->1");
  expect_resource(TYCHE_ENERGY, 1);
}

TEST(the_refill_draws_up_to_two_hazards_but_at_least_one_if_there_is_room) {
  const char *const cases[][2] = {{"", "N N a a"},
                                  {"X", "X N a a"},
                                  {"X X", "X X N a"},
                                  {"X*3", "X X X N"},
                                  {"X*5", "X X X X X"}};
  for (size_t i = 0; i < 5; i++) {
    position(.hand = cases[i][0], .draw = "a*9", .world = "N*9", .hand_size = 4);
    end_turn();
    expect_hand(cases[i][1]);
  }
}

TEST(kept_cards_do_not_crowd_out_the_hazard) {
  card("keep", .retain = true);
  position(.hand = "keep keep X", .draw = "a", .world = "N", .hand_size = 3);
  end_turn();
  expect_hand("keep keep X N");
}

TEST(an_empty_world_brings_the_next_act_and_energy_carries_over) {
  position(.draw = "a", .world = "X", .acts = "Y Y | Z", .energy = 4);
  end_turn();
  expect_events("turn_ended, turn_started 2, energy 4->5, hazard_drawn X, act_advanced 1, "
                "hazard_drawn Y, card_drawn a");
  expect_pile(WORLD, "Y");
  assert_int_equal(state->act_index, 1);
}

TEST(forced_destruction_comes_after_the_refill_and_takes_only_cards) {
  card("quake", .exhaust = true, .effect = DO(FORCE_DESTROY(1), FORCE_DESTROY(2)));
  position(.hand = "quake X", .draw = "a*3", .brace = 1);
  play("quake");
  assert_int_equal(state->pending_destroy, 3);
  end_turn();
  expect_among_events("card_drawn a, brace 1->0, card_destroyed a, card_destroyed a");
  expect_hand("X a");
  assert_int_equal(state->pending_destroy, 0);
}

TEST(enough_brace_absorbs_it_all_without_a_roll) {
  hazard("Quake", .on_end_of_turn = DO(FORCE_DESTROY(2)));
  position(.hand = "Quake", .draw = "a b", .brace = 3);
  TycheRng before = state->rng;
  end_turn();
  expect_among_events("card_drawn b, brace 3->1");
  expect_hand("Quake a b");
  assert_memory_equal(&state->rng, &before, sizeof before);
}

int main(void) {
  return run_suite("turn");
}
