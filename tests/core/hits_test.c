// The steps of a hit, and which hits are attacks.

#include "puzzle.h"

#define NOTE(thing, counter) \
  BEFORE(thing, .effect = DO(GAIN(counter, PER(0, 1, Q(EVENT_AMOUNT)))), .add = AMOUNT(1))

TEST(by_default_a_hazard_hits_the_hero_and_anything_else_its_target) {
  hazard("Wasp", .cost = 9, .on_partial_clear = DO(HIT(1)));
  card("axe", .effect = DO(HIT(2)));
  position(.hand = "axe Wasp");
  play("axe", .at = "Wasp");
  expect_events("card_played axe, progress_dealt Wasp 2 total 2, damage_dealt 1, hp 10->9");
}

TEST(a_hit_on_several_is_worked_out_once_and_what_it_dealt_is_counted) {
  foe("Rat", 1, );
  foe("Ox", 9, );
  card("reap", .effect = DO(HIT(PER(0, 1, Q(HAZARDS)), BY(ALL)), HEAL(PER(0, 1, Q(DEALT)))));
  in_fight(.hand = "reap", .foes = "Rat Ox");
  play("reap");
  expect_foes("Ox(hp 7)");
  expect_resource(TYCHE_HP, 14);
}

TEST(the_steps_go_attack_damage_keywords_counters_wound_hp_loss_and_pierce_skips_three) {
  Id attack = counter("attack");
  Id first = counter("first");
  Id wound = counter("wound");
  Id loss = counter("loss");
  counter("plate", .start = 2, .absorbs_damage = true);
  Id block = keyword("block", .absorbs_damage = true);
  foe("Ox", 99, MOVES(MOVE("gore", .effect = DO(HIT(5), HIT(1, .hit.pierce = true)))));
  card("axe", .effect = DO(HIT(5)));
  in_fight(.hand = "axe", .foes = "Ox", .hp = 50,
           INTERCEPTS(NOTE(HP_LOSS, loss), NOTE(WOUND, wound), NOTE(DAMAGE, first),
                      NOTE(PROGRESS, first), NOTE(ATTACK, attack)));
  set_applied("hero", block, 1);
  end_turn();
  expect_among_events(
      "attack 0->6, first 0->7, hit_absorbed hero block 1, keyword_removed hero block, "
      "plate 2->0, wound 0->5, loss 0->6, damage_dealt 6, hp 50->44, "
      "wound 5->7, loss 6->9, damage_dealt 3, hp 44->41");
}

TEST(on_a_hazard_they_go_attack_progress_keywords_wound_and_nothing_left_is_no_wound) {
  Id step = counter("step");
  Id block = keyword("block", .absorbs_damage = true);
  card("axe", .effect = DO(HIT(0), HIT(3)));
  position(.hand = "axe X",
           INTERCEPTS(NOTE(WOUND, step), NOTE(PROGRESS, step), NOTE(ATTACK, step)));
  set_applied("X", block, 3);
  play("axe", .at = "X");
  expect_events(
      "card_played axe, step 0->1, step 1->3, hit_absorbed X block 2, progress_dealt X 0 total 0, "
      "step 3->7, step 7->12, hit_absorbed X block 1, keyword_removed X block, step 12->17, "
      "progress_dealt X 5 total 5");
}

TEST(only_a_played_card_s_hit_on_a_hazard_and_a_move_s_or_intent_s_on_the_hero_are_attacks) {
  TycheEffects both = DO(HIT(1, BY(FIRST)), DAMAGE(1));
  card("axe", .effect = both);
  card("wand", .item = true, .effect = both);
  hazard("Fire", .cost = 99, .on_end_of_turn = both, .intents = BRANCHES(both));
  fight("fight", COMMANDS({"shove", .effect = both}), TRIGGERS(ON(COMMAND_USED, .effect = both)));
  position(.scenes = "fight", .hand = "Fire axe wand", .hp = 99,
           INTERCEPTS(BEFORE(ATTACK, .filters.about = TYCHE_SORT_HAZARD,
                             .effect = DO(GAIN(TYCHE_HEAT, 1))),
                      BEFORE(ATTACK, .filters.about = TYCHE_SORT_HERO,
                             .effect = DO(GAIN(TYCHE_LIGHT, 1)))));
  play("wand");
  command("shove");
  expect_resource(TYCHE_HEAT, 0);
  play("axe");
  expect_resource(TYCHE_HEAT, 1);
  expect_resource(TYCHE_LIGHT, 0);
  end_turn();
  expect_resource(TYCHE_HEAT, 1);
  expect_resource(TYCHE_LIGHT, 1);
}

TEST(one_status_serves_both_sides_by_dealer_and_mine) {
  Id strong =
      keyword("strong", INTERCEPTS(BEFORE(ATTACK, .filters.dealer = TYCHE_YES, .add = AMOUNT(2))));
  Id thorns = keyword("thorns", TRIGGERS(ON(PROGRESS_DEALT, MINE, .effect = DO(HIT(1, BY(DEALER)))),
                                         ON(DAMAGE_DEALT, MINE, .effect = DO(HIT(1, BY(DEALER))))));
  foe("Ox", 20, MOVES(MOVE("gore", .effect = DO(HIT(1)))));
  card("axe", .effect = DO(HIT(4)));
  in_fight(.hand = "axe", .foes = "Ox");
  set_applied("Ox", strong, 1);
  set_applied("Ox", thorns, 1);
  set_applied("hero", thorns, 1);
  play("axe", .at = "Ox");
  expect_events("card_played axe, progress_dealt Ox 4 total 4, damage_dealt 1, hp 10->9");
  end_turn();
  expect_among_events(
      "damage_dealt 3, hp 9->6, foe_acted Ox, progress_dealt Ox 1 total 5, turn_started");
}

TEST(a_trigger_filters_on_its_event_s_source) {
  hazard("Trap", .on_discarded = DO(DAMAGE(1)));
  card("cut", .effect = DO(DAMAGE(1)));
  position(.hand = "cut Trap", TRIGGERS(ON(DAMAGE_DEALT, .filters.source = TYCHE_SORT_HAZARD,
                                           .effect = DO(GAIN(TYCHE_HEAT, 1)))));
  play("cut");
  expect_resource(TYCHE_HEAT, 0);
  discard("Trap");
  expect_resource(TYCHE_HEAT, 1);
}

TEST(a_shield_that_cancels_is_not_spent_on_what_has_come_to_nothing) {
  card("ward", .item = true,
       INTERCEPTS(BEFORE(DAMAGE, .effect = DO(FX(CANCEL), FX(DESTROY_SELF)))));
  card("cut", .effect = DO(DAMAGE(1)));
  card("stab", .effect = DO(DAMAGE(2)));
  position(.hand = "ward cut stab", INTERCEPTS(BEFORE(DAMAGE, .add = AMOUNT(-1))));
  play("cut");
  expect_events("card_played cut");
  play("stab");
  expect_events("card_played stab, card_destroyed ward");
}

TEST(percents_of_huge_numbers_are_exact_and_saturate) {
  hazard("Titan", .cost = TYCHE_MAX_NUMBER);
  card("axe", .effect = DO(HIT(TYCHE_MAX_NUMBER)));
  TychePower shrink = BEFORE(PROGRESS, .percent = AMOUNT(99));
  position(.hand = "axe axe Titan",
           INTERCEPTS(shrink, shrink, BEFORE(PROGRESS, .percent = AMOUNT(101))));
  play("axe", .at = "Titan");
  expect_hand("axe Titan(progress 8916235549467361)");
  play("axe", .at = "Titan");
  expect_among_events("total 9007199254740991, hazard_cleared Titan");
  const int64_t vast[] = {TYCHE_MAX_NUMBER, TYCHE_MAX_NUMBER};
  assert_int_equal(ty_apply_percents(1, vast, 2), TYCHE_MAX_NUMBER);
}

int main(void) {
  return run_suite("hits");
}
