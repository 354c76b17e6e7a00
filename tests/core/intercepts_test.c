// Intercepts: what each changes, their arithmetic, their effects and their filters.

#include "puzzle.h"

static void expect_damage(int32_t amount, TychePowerList intercepts, int32_t taken) {
  card("cut", .effect = DO(DAMAGE(amount)));
  position(.hand = "cut", .hp = 100, .powers.intercepts = intercepts);
  play("cut");
  expect_resource(TYCHE_HP, 100 - taken);
}

#define ALL(...) ((TychePowerList)POWERS(__VA_ARGS__))
#define PLUS(...) BEFORE(DAMAGE, .add = AMOUNT(__VA_ARGS__))
#define PERCENT(value) BEFORE(DAMAGE, .percent = AMOUNT(value))
#define AT_MOST(value) BEFORE(DAMAGE, .at_most = AMOUNT(value))

TEST(additions_come_first_then_the_percents_rounded_down_once_and_then_the_caps) {
  expect_damage(5, ALL(PERCENT(150), PLUS(2)), 10);
  expect_damage(5, ALL(PLUS(-9), PLUS(6)), 2);
  expect_damage(5, ALL(PLUS(-9)), 0);
  expect_damage(9, ALL(PERCENT(75), PERCENT(150)), 10);
  expect_damage(9, ALL(PERCENT(150), PERCENT(75)), 10);
  expect_damage(5, ALL(PERCENT(50), PERCENT(200)), 5);
  expect_damage(5, ALL(PERCENT(200), PERCENT(50)), 5);
  expect_damage(5, ALL(AT_MOST(3), PERCENT(200), AT_MOST(7)), 3);
}

TEST(an_addition_may_scale_below_zero_and_reads_the_original_amount) {
  expect_damage(5, ALL(PLUS(10), PLUS(PER(0, -1, Q(EVENT_AMOUNT)))), 10);
}

TEST(an_amount_of_zero_is_intercepted_only_if_it_is_progress) {
  card("poke", .effect = DO(DEAL(0), DAMAGE(0)));
  position(.hand = "poke X", INTERCEPTS(BEFORE(PROGRESS, .add = AMOUNT(2)), PLUS(2)));
  play("poke", .at = "X");
  expect_events("card_played poke, progress_dealt X 2 total 2");
}

TEST(an_effect_runs_before_the_thing_and_reads_the_new_amount_and_the_old) {
  card("cut", .effect = DO(DAMAGE(2)));
  position(.hand = "cut",
           INTERCEPTS(BEFORE(DAMAGE, .add = AMOUNT(1),
                             .effect = DO(GAIN(TYCHE_HEAT, PER(0, 1, Q(EVENT_AMOUNT))),
                                          GAIN(TYCHE_LIGHT, PER(0, 1, Q(EVENT_VALUE)))))));
  play("cut");
  expect_events("card_played cut, heat 0->3, light 0->2, damage_dealt 3, hp 10->7");
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  assert_string_equal(ty_interception_name(events[1].cause.power->on), "damage");
  assert_null(events[3].cause.power);
}

TEST(damage_is_intercepted_before_armour_and_hp_loss_after_it_and_pierce_skips_the_first_two) {
  counter("block", .start = 3, .absorbs_damage = true);
  card("cut", .effect = DO(DAMAGE(2)));
  card("stab", .effect = DO(DAMAGE(2, .hit.pierce = true)));
  position(.hand = "stab cut", INTERCEPTS(PERCENT(300), BEFORE(HP_LOSS, .add = AMOUNT(-1))));
  play("stab");
  expect_events("card_played stab, damage_dealt 1, hp 10->9");
  play("cut");
  expect_events("card_played cut, block 3->0, damage_dealt 2, hp 9->7");
}

TEST(healing_gains_draws_and_keywords_are_intercepted) {
  Id wet = keyword("wet");
  card("all", .effect = DO(HEAL(1), GAIN(TYCHE_HEAT, 1), GAIN(TYCHE_LIGHT, 1), DRAW(1, 1),
                           APPLY(FIRST, wet, 1)));
  position(.hand = "all", .draw = "a b c", .world = "X Y",
           INTERCEPTS(BEFORE(HEAL, .add = AMOUNT(1)),
                      BEFORE(GAIN, .filters.resource = TYCHE_HEAT, .add = AMOUNT(2)),
                      BEFORE(DRAW, .add = AMOUNT(1)),
                      BEFORE(KEYWORD, .filters.applied = wet, .add = AMOUNT(3))));
  play("all");
  expect_among_events("hp 10->12, heat 0->3, light 0->1");
  expect_hand("a b X(wet 4)");
}

TEST(by_effect_tells_a_card_s_draw_from_the_refill) {
  card("peek", .effect = DO(DRAW(1, 0)));
  position(.hand = "peek X", .draw = "a*9",
           INTERCEPTS(BEFORE(DRAW, .filters.by_effect = TYCHE_YES, .at_most = AMOUNT(0)),
                      BEFORE(DRAW, .filters.by_effect = TYCHE_NO, .add = AMOUNT(-2))));
  play("peek");
  expect_hand("X");
  end_turn();
  expect_hand("X a a a");
}

TEST(cancel_finishes_its_own_effect_and_stops_the_later_ones_and_the_thing) {
  card("axe", .effect = DO(DEAL(3)));
  position(.hand = "axe X", INTERCEPTS(BEFORE(PROGRESS, .effect = DO(FX(CANCEL), HEAL(1))),
                                       BEFORE(PROGRESS, .effect = DO(HEAL(5)))));
  play("axe", .at = "X");
  expect_events("card_played axe, hp 10->11");
}

TEST(progress_needs_its_hazard_to_be_in_hand_afterwards) {
  hazard("Ghost", .cost = 1, INTERCEPTS(BEFORE(PROGRESS, MINE, .effect = DO(FX(DESTROY_SELF)))));
  card("axe", .effect = DO(DEAL(3)));
  position(.hand = "axe Ghost");
  play("axe", .at = "Ghost");
  expect_events("card_played axe, card_destroyed Ghost");
}

TEST(an_intercept_does_not_match_for_any_holder_while_its_effect_runs) {
  card("echo", INTERCEPTS(BEFORE(HEAL, .effect = DO(HEAL(10)))));
  card("mend", .effect = DO(HEAL(1)));
  position(.hand = "mend echo echo");
  play("mend");
  expect_events("card_played mend, hp 10->20, hp 20->30, hp 30->31");
}

TEST(a_listed_effect_runs_though_its_holder_has_gone) {
  card("bomb", INTERCEPTS(BEFORE(HEAL, .effect = DO(AUTO(DESTROY, ALL), GAIN(TYCHE_HEAT, 1)))));
  card("mend", .effect = DO(HEAL(1)));
  position(.hand = "mend bomb bomb");
  play("mend");
  expect_resource(TYCHE_HEAT, 2);
}

TEST(the_source_is_a_card_a_hazard_or_an_item_and_a_world_s_trigger_is_none) {
  Id fiery = keyword("fiery");
  card("cut", .effect = DO(DAMAGE(1)));
  card("vial", .item = true, .effect = DO(DAMAGE(1)), .keywords = ENTRIES({fiery, 1}));
  hazard("Trap", .on_discarded = DO(DAMAGE(1)));
  position(.hand = "cut vial Trap X", .hp = 1000, TRIGGERS(ON(TURN_ENDED, .effect = DO(DAMAGE(1)))),
           INTERCEPTS(BEFORE(DAMAGE, .filters.source = TYCHE_SORT_CARD, .add = AMOUNT(10)),
                      BEFORE(DAMAGE, .filters.source = TYCHE_SORT_HAZARD, .add = AMOUNT(20)),
                      BEFORE(DAMAGE, .filters.source = TYCHE_SORT_ITEM, .add = AMOUNT(30)),
                      BEFORE(DAMAGE, .filters.source_keyword = fiery, .add = AMOUNT(100))));
  play("cut");
  expect_among_events("damage_dealt 11,");
  discard("Trap");
  expect_among_events("damage_dealt 21,");
  play("vial");
  expect_among_events("damage_dealt 131,");
  end_turn();
  expect_among_events("damage_dealt 1,");
}

TEST(a_keyword_s_intercept_ignores_the_applying_of_that_keyword_unless_it_names_it) {
  Id ward = keyword("ward", INTERCEPTS(BEFORE(KEYWORD, MINE, .at_most = AMOUNT(0))));
  Id wet = keyword("wet");
  card("hex", .effect = DO(APPLY(ALL, ward, 1), APPLY(ALL, wet, 1)));
  position(.hand = "hex X");
  set_applied("X", ward, 1);
  play("hex");
  expect_hand("X(ward 2)");
}

TEST(a_play_resolves_as_often_as_intercepted_and_only_the_first_time_has_the_picks) {
  card("jab", .cost = 1, .effect = DO(DEAL(1), PICK(DISCARD)));
  position(.hand = "jab a b c X", .energy = 1, INTERCEPTS(BEFORE(PLAY, .add = AMOUNT(1))));
  play("jab", .at = "X", .picks = "a");
  expect_events("card_played jab, energy 1->0, progress_dealt X 1 total 1, card_discarded a, "
                "progress_dealt X 1 total 2");
  answer("c");
  assert_int_equal(state->plays, 1);
  expect_pile(DISCARD, "jab c a");
}

TEST(a_cancelled_play_is_paid_for_and_put_away) {
  card("mend", .cost = 1, .effect = DO(HEAL(1)));
  position(.hand = "mend", .energy = 1, INTERCEPTS(BEFORE(PLAY, .effect = DO(FX(CANCEL)))));
  play("mend");
  expect_events("card_played mend, energy 1->0");
  expect_pile(DISCARD, "mend");
}

TEST(the_end_of_a_turn_is_intercepted_while_the_hand_is_still_held) {
  position(.hand = "a b X",
           INTERCEPTS(BEFORE(END_TURN, .effect = DO(HEAL(PER(0, 1, COUNT(HAND, 0)))))));
  end_turn();
  expect_among_events("hp 10->12, turn_ended");
}

TEST(death_intercepts_run_in_turn_only_while_hp_is_zero) {
  card("fairy", .item = true, INTERCEPTS(BEFORE(DEATH, .effect = DO(HEAL(3), FX(DESTROY_SELF)))));
  card("doom", .effect = DO(DAMAGE(99)));
  position(.hand = "fairy fairy doom doom doom",
           INTERCEPTS(BEFORE(DEATH, .effect = DO(GAIN(TYCHE_HEAT, 1)))));
  play("doom");
  expect_events(
      "card_played doom, damage_dealt 99, hp 10->0, heat 0->1, hp 0->3, card_destroyed fairy");
  play("doom");
  play("doom");
  expect_events("card_played doom, damage_dealt 99, hp 3->0, heat 2->3, run_lost hp");
}

TEST(sixty_four_intercepts_may_match_one_thing_and_no_more) {
  TychePower many[65];
  const TycheAmount one = {1};
  for (size_t i = 0; i < 65; i++) many[i] = (TychePower)BEFORE(DAMAGE, .add = &one);
  expect_damage(1, (TychePowerList){many, 64}, 65);
  card("cut", .effect = DO(DAMAGE(1)));
  position(.hand = "cut", .powers.intercepts = {many, 65});
  expect_result(playing("cut"), FAILED);
  expect_failure("64 intercepts");
}

int main(void) {
  return run_suite("intercepts");
}
