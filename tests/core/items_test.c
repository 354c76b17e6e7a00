// Items: cards that sit beside the hand.

#include "puzzle.h"

static Id vial(void) {

  return card("vial", .item = true, .effect = kept((TycheEffects)DO(HEAL(1))));
}

TEST(the_deck_s_items_start_in_hand_as_minted_and_the_refill_does_not_count_them) {
  vial();
  card("ring", .item = true);
  deal(.deck = "vial a*9 ring", .acts = "X*9");
  expect_hand("ring vial X X a a a a");
  end_turn();
  expect_hand("ring vial X X X a a a");
}

TEST(a_new_item_goes_to_the_hand_whatever_its_destination) {
  card("brew", .effect = DO(ADD(DRAW_TOP, .cards.template_id = vial())));
  position(.hand = "brew");
  play("brew");
  expect_events("card_played brew, card_added vial to hand");
}

TEST(using_one_is_no_play_and_it_stays_in_its_place_with_its_marks) {
  Id charge = keyword("charge");
  card("wand", .item = true, .cost = 1, .effect = DO(HEAL(PER(0, 1, Q(TEMPLATE_PLAYS)))));
  position(.hand = "wand a", .energy = 2, INTERCEPTS(BEFORE(PLAY, .add = AMOUNT(1))));
  set_applied("wand", charge, 2);
  play("wand");
  play("wand");
  expect_events("item_used wand, energy 1->0, hp 11->13");
  expect_hand("wand(charge 2) a");
  assert_int_equal(state->plays, 0);
}

TEST(one_that_exhausts_is_used_up) {
  card("potion", .item = true, .exhaust = true);
  position(.hand = "potion");
  play("potion");
  expect_events("item_used potion, card_exhausted potion");
  expect_pile(EXHAUSTED, "potion");
}

TEST(an_item_does_not_stave_off_losing_for_lack_of_cards) {
  vial();
  position(.hand = "vial X");
  end_turn();
  expect_among_events("run_lost no_player_cards");
}

TEST(it_is_a_candidate_only_among_items) {
  vial();
  card("wipe", .effect = DO(AUTO(DESTROY, ALL, AMONG(HAND)), AUTO(DISCARD, ALL),
                            AUTO(FREEZE, ALL, .turns = 1)));
  card("smash", .effect = DO(PICK(DESTROY, AMONG(ITEMS))));
  position(.hand = "wipe vial a X");
  play("wipe");
  expect_hand("vial");
  position(.hand = "smash vial vial a");
  play("smash");
  expect_question("1 to 1 of vial vial");
}

TEST(an_item_that_picks_a_card_needs_only_one_in_hand) {
  card("lens", .item = true, .effect = DO(PICK(DISCARD)));
  position(.hand = "lens a");
  play("lens", .picks = "a");
  expect_result(playing("lens"), NO_CANDIDATES);
}

TEST(an_item_names_itself_and_is_counted_with_the_hand_s_keywords_but_not_its_cards) {
  Id charge = keyword("charge");
  card("coil", .item = true,
       .effect = DO(APPLY(SELF, charge, 2), AUTO(DISCARD, SELF), HEAL(PER(0, 1, Q(TOTAL, charge))),
                    GAIN(TYCHE_HEAT, PER(0, 1, COUNT(HAND, 0))),
                    GAIN(TYCHE_LIGHT, PER(0, 1, COUNT(ITEMS, 0)))));
  position(.hand = "coil a b c");
  play("coil");
  expect_events("item_used coil, keyword_applied coil charge, hp 10->12, heat 0->3, light 0->1");
}

TEST(an_item_in_use_is_among_the_items_but_cannot_be_played_again_meanwhile) {
  vial();
  card("prism", .item = true,
       .effect =
           DO(AUTO(PLAY, ALL, AMONG(ITEMS)), AUTO(PLAY, SELF), AUTO(DESTROY, ALL, AMONG(ITEMS))));
  position(.hand = "prism vial");
  play("prism");
  expect_events(
      "item_used prism, item_used vial, hp 10->11, card_destroyed prism, card_destroyed vial");
}

TEST(in_a_pile_it_is_drawn_selected_and_played_like_any_card) {
  vial();
  card("stow", .effect = DO(AUTO(MOVE, ALL, AMONG(ITEMS), TO(DRAW_TOP))));
  card("fetch", .effect = DO(DRAW(1, 0), AUTO(PLAY, FIRST, FROM(DRAW))));
  position(.hand = "stow fetch vial vial");
  play("stow");
  expect_pile(DRAW, "vial vial");
  play("fetch");
  expect_events("card_played fetch, card_drawn vial, item_used vial, hp 10->11");
  expect_hand("vial");
  expect_pile(DISCARD, "fetch vial stow");
}

int main(void) {
  return run_suite("items");
}
