// Heroes, and the cap on their HP.

#include "puzzle.h"

TEST(a_world_without_a_hero_has_a_plain_one_whose_hp_has_no_cap) {
  deal(.deck = "a", .acts = "X");
  expect_hero("hero");
  expect_resource(TYCHE_HP_MAX, 0);
}

TEST(a_hero_s_hp_sets_the_cap_too_and_its_start_replaces_the_world_s) {
  Id gold = counter("gold", .start = 1);
  hero("ann", .hp = {30, 30}, .start = ENTRIES({gold, 99}, {TYCHE_HEAT, 1}, {TYCHE_HP, 20}));
  deal(.hero = "ann", .deck = "a", .acts = "X", .heat = 5, .brace = 2,
       .modifiers.extra_start_hp = 3);
  expect_resource(TYCHE_HP, 23);
  expect_resource(TYCHE_HP_MAX, 33);
  expect_resource(gold, 99);
  expect_resource(TYCHE_HEAT, 1);
  expect_resource(TYCHE_BRACE, 2);
}

TEST(hp_stays_within_the_cap_which_losing_never_removes) {
  card("rest", .effect = DO(HEAL(9), GAIN(TYCHE_HP_MAX, 3), LOSE(TYCHE_HP_MAX, 99)));
  position(.hand = "rest", .hp_max = 12);
  play("rest");
  expect_events("card_played rest, hp 10->12, hp_max 12->15, hp_max 15->1, hp 12->1");
}

TEST(with_no_cap_a_gain_leaves_none_and_setting_gives_one) {
  card("grow", .effect = DO(GAIN(TYCHE_HP_MAX, 3), SET(TYCHE_HP_MAX, 12)));
  position(.hand = "grow");
  play("grow");
  expect_events("card_played grow, hp_max 0->12");
}

TEST(setting_meets_no_intercept_stays_within_bounds_and_at_no_hp_is_a_death) {
  Id gold = counter("gold", .min = -2, .has_max = true, .max = 5);
  card("fix", .effect = DO(SET(gold, 9), SET(gold, -9), SET(TYCHE_HP, 99), SET(TYCHE_HP, 0)));
  position(.hand = "fix", .hp_max = 12,
           INTERCEPTS(BEFORE(GAIN, .at_most = AMOUNT(0)), BEFORE(HP_LOSS, .at_most = AMOUNT(0))));
  play("fix");
  expect_events("card_played fix, gold 0->5, gold 5->-2, hp 10->12, hp 12->0, run_lost hp");
}

TEST(a_hero_draws_from_its_own_pool_in_another_s_place) {
  Id rewards = pool("rewards", "a");
  hero("ann", .pools = ENTRIES({rewards, pool("mine", "b")}));
  card("wish", .effect = DO(ADD(HAND, .cards.pool = rewards), OFFER(rewards)));
  position(.hero = "ann", .hand = "wish");
  play("wish");
  expect_events("card_played wish, card_added b to hand, boon_offered mine: b");
}

TEST(a_hero_is_self_in_its_powers_and_damage_is_about_it) {
  Id rage = keyword("rage");
  hero("ann", TRIGGERS(ON(DAMAGE_DEALT, MINE, .effect = DO(APPLY(SELF, rage, 2)))));
  card("cut", .effect = DO(DAMAGE(1)));
  card("vent", .effect = DO(HEAL(PER(0, 1, KEYWORD_ON(HERO, rage)))));
  position(.hero = "ann", .hand = "cut vent");
  play("cut");
  expect_hero("ann(rage 2)");
  play("vent");
  expect_resource(TYCHE_HP, 11);
}

TEST(the_hero_cannot_be_moved_destroyed_or_copied) {
  card("try", .effect = DO(AUTO(MOVE, HERO, TO(DISCARD)), AUTO(DESTROY, HERO), AUTO(COPY, HERO),
                           AUTO(TRANSFORM, ALL, FROM(HERO), .cards.template_id = named("a"))));
  position(.hand = "try");
  play("try");
  expect_events("card_played try");
}

int main(void) {
  return run_suite("heroes");
}
