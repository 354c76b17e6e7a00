// The plain effects, apart from progress and boons.

#include "puzzle.h"

TEST(a_list_is_a_sequence_and_nothing_caps_hp) {
  card("rest", .effect = DO(HEAL(5), DAMAGE(2)));
  position(.hand = "rest");
  play("rest");
  expect_events("card_played rest, hp 10->15, damage_dealt 2, hp 15->13");
  expect_resource(TYCHE_HP, 13);
}

TEST(what_changes_nothing_emits_nothing) {
  Id sparks = counter("sparks");
  card("idle",
       .effect = DO(HEAL(0), DAMAGE(0), GAIN(sparks, 0), LOSE(TYCHE_HEAT, 4), DRAW(3, 3),
                    FX(EXILE, UP_TO(1)), FX(DESTROY_SELF), ADD(WORLD, .cards.threat = true)));
  position(.hand = "idle");
  play("idle");
  expect_events("card_played idle");
  expect_pile(DISCARD, "idle");
}

TEST(armour_spends_itself_in_definition_order) {
  Id shield = counter("shield", .absorbs_damage = true);
  counter("gold", .start = 9);
  Id plate = counter("plate", .start = 2, .absorbs_damage = true);
  card("hit", .effect = DO(DAMAGE(2)));
  position(.hand = "hit hit");
  set_resource(shield, 1);
  play("hit");
  expect_events("card_played hit, shield 1->0, plate 2->1");
  play("hit");
  expect_events("card_played hit, plate 1->0, damage_dealt 1, hp 10->9");
  expect_resource(plate, 0);
}

TEST(resources_stay_within_zero_and_their_max) {
  Id sparks = counter("sparks", .has_max = true, .max = 3);
  card("swing", .effect = DO(GAIN(sparks, 5), LOSE(sparks, 9), GAIN(TYCHE_BRACE, 2),
                             LOSE(TYCHE_BRACE, 9), GAIN(sparks, 1)));
  position(.hand = "swing");
  play("swing");
  expect_events("card_played swing, sparks 0->3, sparks 3->0, brace 0->2, brace 2->0, sparks 0->1");
  expect_resource(sparks, 1);
  expect_resource(sparks + 1, 0);
}

TEST(arithmetic_saturates) {
  Id gold = counter("gold", .start = 7);
  card("vast", .effect = DO(HEAL(TYCHE_MAX_NUMBER),
                            GAIN(gold, PER(TYCHE_MAX_NUMBER, TYCHE_MAX_NUMBER, RESOURCE(TYCHE_HP))),
                            FORCE_DESTROY(TYCHE_MAX_NUMBER), FORCE_DESTROY(1)));
  position(.hand = "vast");
  play("vast");
  expect_events("card_played vast, hp 10->9007199254740991, gold 7->9007199254740991");
  assert_int_equal(state->pending_destroy, TYCHE_MAX_NUMBER);
}

TEST(draw_works_out_both_amounts_first_and_draws_cards_before_hazards) {
  Id lucky = keyword("lucky");
  card("coin", .keywords = ENTRIES({lucky, 1}));
  card("dig", .effect = DO(FX(DRAW, .draw = {{2}, {PER(1, 1, Q(CARDS_WITH, lucky))}})));
  position(.hand = "dig", .draw = "coin a b", .world = "X Y");
  play("dig");
  expect_events("card_played dig, card_drawn coin, card_drawn a, hazard_drawn X");
  expect_hand("coin a X");
}

TEST(a_new_card_gets_the_next_id_and_goes_where_it_is_sent) {
  card("forge", .exhaust = true,
       .effect = DO(ADD(DISCARD, .cards.template_id = named("n")),
                    ADD(DRAW_TOP, .cards.template_id = named("o")),
                    ADD(HAND, .cards.template_id = named("p"))));
  position(.hand = "forge a", .draw = "b", .discard = "c");
  play("forge");
  expect_events("card_played forge, card_added n to discard, card_added o to draw_top, "
                "card_added p to hand, card_exhausted forge");
  expect_pile(DISCARD, "n c");
  expect_pile(DRAW, "o b");
  expect_hand("a p");
  assert_int_equal(card_id("p"), card_id("n") + 2);
  assert_int_equal(state->next_id, card_id("p") + 1);
}

TEST(an_added_hazard_is_not_drawn_and_may_be_the_world_s_threat) {
  hazard("Rat", .on_draw = DO(DAMAGE(1)));
  card("bait", .effect = DO(ADD(WORLD_TOP, .cards.threat = true), ADD(HAND, .cards.threat = true)));
  position(.hand = "bait", .world = "X", .threat = "Rat");
  play("bait");
  expect_events("card_played bait, card_added Rat to world_top, card_added Rat to hand");
  expect_pile(WORLD, "Rat X");
  expect_hand("Rat");
}

TEST(a_pool_gives_hazards_to_the_world_and_cards_to_anywhere_else) {
  Id mixed = pool("mixed", "X a");
  card("dip", .effect = DO(ADD(WORLD, .cards.pool = mixed), ADD(HAND, .cards.pool = mixed),
                           ADD(HAND, .cards.pool = pool("beasts", "X"))));
  position(.hand = "dip");
  play("dip");
  expect_events("card_played dip, card_added X to world, card_added a to hand");
  expect_hand("a");
}

TEST(destroy_self_takes_the_card_whose_hook_runs) {
  hazard("Puff", .on_draw = DO(FX(DESTROY_SELF), FX(DESTROY_SELF)));
  card("stir", .effect = DO(DRAW(0, 2)));
  position(.hand = "stir", .world = "Puff X");
  play("stir");
  expect_events("card_played stir, hazard_drawn Puff, hazard_drawn X, card_destroyed Puff");
  expect_hand("X");
}

TEST(exile_takes_the_topmost_exilable_hazards_of_this_act_only) {
  hazard("Boss", .exilable = false);
  card("ban", .effect = DO(FX(EXILE, UP_TO(2))));
  position(.hand = "ban ban", .world = "X Boss Y Z", .acts = "Later");
  play("ban");
  expect_events("card_played ban, hazard_exiled X, hazard_exiled Y");
  expect_pile(WORLD, "Boss Z");
  play("ban");
  expect_events("card_played ban, hazard_exiled Z");
}

TEST(when_branches_on_the_state_at_that_moment) {
  TycheEffect branch =
      WHEN(IF(MORE, RESOURCE(TYCHE_HP), 10), DO(DAMAGE(4)), .body.otherwise = DO(HEAL(1)));
  card("sway", .effect = DO(branch, branch));
  position(.hand = "sway");
  play("sway");
  expect_events("card_played sway, hp 10->11, damage_dealt 4, hp 11->7");
  expect_resource(TYCHE_HP, 7);
}

TEST(an_event_names_its_card_and_its_source) {
  hazard("Wasp", .cost = 9, .on_partial_clear = DO(DAMAGE(1)));
  card("axe", .effect = DO(DEAL(1)));
  position(.hand = "axe Wasp");
  play("axe", .at = "Wasp");
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  assert_int_equal(events[1].card.id, card_id("Wasp"));
  assert_int_equal(events[1].cause.card.id, card_id("axe"));
  assert_int_equal(events[2].cause.card.id, card_id("Wasp"));
  assert_null(tyche_event_boon(reducer, events));
}

int main(void) {
  return run_suite("effects");
}
