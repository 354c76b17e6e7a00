// The rows and piles that a mod defines.

#include "puzzle.h"

#define SEND(picker, zone, ...) AUTO(MOVE, picker, .cards.to = (zone), __VA_ARGS__)

TEST(a_card_in_any_row_holds_its_powers_and_keeps_its_marks_and_in_a_pile_does_neither) {
  Id lane = row("lane");
  Id vault = pile("vault");
  Id wet = keyword("wet");
  card("charm", TRIGGERS(ON(CARD_PLAYED, .effect = DO(HEAL(1)))));
  card("post", .effect = DO(SEND(FIRST, lane, )));
  card("bury", .effect = DO(SEND(ALL, vault, .select.from = lane)));
  position(.hand = "charm post bury");
  set_applied("charm", wet, 2);
  play("post");
  expect_events("card_played post, card_moved charm to lane, hp 10->11");
  expect_zone(lane, "charm(wet 2)");
  play("bury");
  expect_events("card_played bury, card_moved charm to vault");
  assert_int_equal(applied_to("charm", wet), 0);
}

TEST(a_selection_looks_in_the_hand_but_for_hazards_in_every_row) {
  Id lane = row("lane");
  foe("Rat", 5, );
  card("purge", .effect = DO(AUTO(DESTROY, ALL, AMONG(HAND))));
  position(.hand = "purge a X", .foes = "Rat", .zones = {{lane, "b Y"}});
  play("purge");
  expect_hand("");
  expect_foes("");
  expect_zone(lane, "b");
}

TEST(a_hazard_in_any_row_is_a_target_and_only_items_are_used_from_there) {
  Id lane = row("lane");
  card("axe", .effect = DO(HIT(1)));
  card("wand", .item = true);
  position(.hand = "axe", .zones = {{lane, "b wand Y"}});
  expect_actions("play wand, discard Y, play axe at Y, end_turn");
  expect_result(playing("b"), NOT_IN_HAND);
  play("wand");
  expect_zone(lane, "b wand Y");
}

#define GIVING(amount) TRIGGERS(ON(CARD_PLAYED, .effect = DO(HEAL(amount))))

TEST(held_powers_act_for_the_hero_the_hand_the_foes_and_then_each_row_from_left_to_right) {
  Id front = row("front");
  Id back = row("back");
  hero("ann", GIVING(3));
  card("held", GIVING(4));
  foe("Rat", 5, GIVING(5));
  card("left", GIVING(6));
  card("right", GIVING(7));
  card("last", GIVING(8));
  fight("fight", GIVING(2));
  position(.scenes = "fight", .hero = "ann", .hand = "a held", .foes = "Rat", GIVING(1),
           .zones = {{back, "last"}, {front, "left right"}});
  play("a");
  expect_events("card_played a, hp 10->11, hp 11->13, hp 13->16, hp 16->20, hp 20->25, hp 25->31, "
                "hp 31->38, hp 38->46");
}

TEST(any_zone_is_counted_and_a_pile_has_a_top_and_a_bottom) {
  Id vault = pile("vault");
  card("file", .effect = DO(SEND(FIRST, vault, ), SEND(FIRST, vault | TYCHE_UNDERNEATH, ),
                            HEAL(PER(0, 1, Q(COUNT, 0, vault)))));
  position(.hand = "file a b", .zones = {{vault, "X"}});
  play("file");
  expect_zone(vault, "a X b");
  expect_resource(TYCHE_HP, 13);
}

TEST(a_new_item_goes_to_a_mod_s_zone_when_told_to_and_otherwise_to_the_items) {
  Id belt = row("belt");
  card("vial", .item = true);
  card("brew",
       .effect = DO(MAKE("vial", .cards.to = belt), MAKE("vial", .cards.to = TYCHE_IN_DECK)));
  in_fight(.hand = "brew");
  play("brew");
  expect_zone(belt, "vial");
  expect_zone(TYCHE_IN_ITEMS, "vial");
}

TEST(a_full_row_takes_nothing_more_so_the_card_stays_or_is_not_made) {
  Id lane = row("lane", .size = 2);
  card("rally",
       .effect = DO(SEND(ALL, lane, ), MAKE("n", .cards.to = lane), HEAL(PER(0, 1, Q(SELECTED)))));
  position(.hand = "rally a b", .zones = {{lane, "c"}});
  play("rally");
  expect_events("card_played rally, card_moved a to lane, hp 10->11");
  expect_hand("b");
}

TEST(the_rows_together_hold_64_cards_and_no_more) {
  Id lane = row("lane");
  card("call", .effect = DO(SEND(ALL, lane, FROM(DRAW)), MAKE("n", .cards.to = lane)));
  position(.hand = "call a*62", .draw = "b c d");
  play("call");
  expect_zone(lane, "b c");
  expect_pile(DRAW, "d");
}

TEST(a_row_that_allows_it_is_reordered_by_an_action_that_is_not_listed) {
  Id charms = row("charms", .reorder = true);
  Id lane = row("lane");
  position(.zones = {{charms, "a b c"}, {lane, "d e"}}, .hand = "f g");
  expect_actions("play f, play g, end_turn");
  expect_result(reordering("c", 1), OK);
  expect_events("");
  expect_result(reordering("a", 3), OK);
  expect_zone(charms, "c b a");
  expect_result(reordering("a", 0), BAD_PLACE);
  expect_result(reordering("a", 4), BAD_PLACE);
  expect_result(reordering("d", 2), FIXED_ORDER);
  expect_result(reordering("f", 2), FIXED_ORDER);
}

TEST(a_secret_pile_hides_its_order_from_a_preview_and_shuffling_forgets_what_was_seen) {
  Id bag = pile("bag", .secret = true);
  card("dip", .effect = DO(SEND(FIRST, TYCHE_TO_HAND, .select.from = bag)));
  card("stash", .effect = DO(SEND(LAST, bag, )));
  card("shake", .effect = DO(FX(SHUFFLE, .select.from = bag)));
  position(.hand = "dip stash shake c", .zones = {{bag, "a b"}});
  bool certain = true;
  tyche_preview(reducer, run, playing("dip"), &certain);
  expect_events("card_played dip");
  assert_false(certain);
  play("stash");
  assert_int_equal(tyche_seen(run, bag), 1);
  play("shake");
  assert_int_equal(tyche_seen(run, bag), 0);
}

TEST(no_pile_forgets_cards) {
  card("flare", .exhaust = true);
  position(.hand = "flare", .exhausted = "a*2047");
  play("flare");
  assert_int_equal(ty_pile_count(state, TYCHE_IN_EXHAUSTED), 2048);
}

TEST(there_may_be_128_zones_of_mods) {
  Id last = 0;
  for (int i = 0; i < TYCHE_MAX_MOD_ZONES; i++) last = row("lane");
  card("post", .effect = DO(SEND(ALL, last, )));
  position(.hand = "post a");
  play("post");
  expect_zone(last, "a");
}

int main(void) {
  return run_suite("rows");
}
