// Selecting from any zone, moving cards between them, and what the player has seen of a pile.

#include "puzzle.h"

#define cast(...)                                                                  \
  card("spell", .effect = DO(__VA_ARGS__));                                        \
  position(.hand = "spell a b X Y", .draw = "c d", .discard = "e f", .world = "Z", \
           .exhausted = "g");                                                      \
  play("spell")

TEST(moved_cards_keep_their_order_on_top_and_underneath) {
  cast(AUTO(MOVE, ALL, TO(DRAW_TOP)), AUTO(MOVE, ALL, FROM(DISCARD), TO(DRAW_BOTTOM)));
  expect_pile(DRAW, "a b c d e f");
  expect_among_events("card_moved b to draw_top, card_moved e to draw_bottom");
  cast(AUTO(MOVE, ALL, AMONG(HAND), TO(WORLD_TOP)));
  expect_pile(WORLD, "X Y Z");
  expect_hand("a b");
  cast(AUTO(MOVE, ALL, AMONG(HAZARDS), TO(WORLD_BOTTOM)));
  expect_pile(WORLD, "Z X Y");
}

TEST(cards_exhausted_together_keep_their_order_too) {
  cast(AUTO(MOVE, ALL, TO(EXHAUSTED)));
  expect_events("card_played spell, card_exhausted a, card_exhausted b");
  expect_pile(EXHAUSTED, "a b g");
}

TEST(a_move_to_the_discard_pile_is_a_discard_only_from_the_hand) {
  cast(AUTO(MOVE, FIRST, FROM(DECK), UP_TO(3), TO(DISCARD)));
  expect_events("card_played spell, card_discarded a, card_discarded b, card_moved c to discard");
}

TEST(a_move_to_the_hand_is_no_draw_and_one_within_it_keeps_the_marks) {
  card("trap", .on_draw = DO(DAMAGE(1)));
  card("fetch", .effect = DO(AUTO(MOVE, ALL, FROM(DRAW), TO(HAND)), AUTO(MOVE, FIRST, TO(HAND))));
  position(.hand = "fetch a b", .draw = "trap");
  set_frozen("a", 2);
  play("fetch");
  expect_events("card_played fetch, card_moved trap to hand, card_moved a to hand");
  expect_hand("b trap a(frozen 2)");
}

TEST(a_card_goes_into_the_draw_pile_under_a_random_number_of_others) {
  for (uint32_t seed = 0; seed < 8; seed++) {
    card("sow", .effect = DO(ADD(DRAW, .cards.template_id = named("seed"))));
    position(.hand = "sow", .draw = "a b c", .seed = seed);
    play("sow");
    TycheRng rng = tyche_rng(seed);
    const char *const piles[] = {"seed a b c", "a seed b c", "a b seed c", "a b c seed"};
    expect_pile(DRAW, piles[tyche_rng_below(&rng, 4)]);
  }
}

TEST(each_draw_from_a_pool_can_be_made_in_copies) {
  card("stock",
       .effect = DO(ADD(DISCARD, UP_TO(5), .cards.pool = pool("wares", "a b"), .cards.copies = 3)));
  position(.hand = "stock");
  play("stock");
  const char *made = describe_pile(run, TYCHE_IN_DISCARD);
  assert_true(!strcmp(made, "stock a a a b b b") || !strcmp(made, "stock b b b a a a"));
}

TEST(the_deck_is_the_hand_then_the_draw_pile_then_the_discard_pile) {
  cast(AUTO(DESTROY, LAST, FROM(DECK), UP_TO(3)), HEAL(PER(0, 1, COUNT(DECK, 0))));
  expect_events(
      "card_played spell, card_destroyed d, card_destroyed e, card_destroyed f, hp 10->13");
}

TEST(top_is_taken_before_the_filters_and_the_count_after_them) {
  cast(AUTO(DESTROY, ALL, FROM(DRAW), .select.top = AMOUNT(1), .select.only = named("d")));
  expect_pile(DRAW, "c d");
  cast(AUTO(DESTROY, FIRST, FROM(DISCARD), .select.only = named("f"), UP_TO(PER(0, 1, Q(HAZARDS)))),
       HEAL(PER(0, 1, Q(SELECTED))));
  expect_events("card_played spell, card_destroyed f, hp 10->11");
}

TEST(where_is_tested_with_each_candidate_as_the_target) {
  card("b", .cost = 2);
  card("e", .cost = 3);
  cast(AUTO(DESTROY, ALL, FROM(DECK), .select.where = IF(AT_LEAST, OF_CARD(COST, TARGET), 2)));
  expect_events("card_played spell, card_destroyed b, card_destroyed e");
}

TEST(what_cannot_be_destroyed_is_no_candidate_but_may_destroy_itself) {
  card("curse", .indestructible = true, .on_end_of_turn = DO(FX(DESTROY_SELF)));
  card("burn", .effect = DO(AUTO(DESTROY, ALL)));
  position(.hand = "burn curse a X");
  play("burn");
  expect_hand("curse X");
  end_turn();
  expect_among_events("card_destroyed curse");
}

TEST(refill_shuffles_the_discard_pile_into_an_empty_draw_pile_unless_the_card_is_named) {
  card("mill", .effect = DO(AUTO(DESTROY, FIRST, FROM(DRAW), .select.refill = true)));
  card("burn", .effect = DO(AUTO(MOVE, SELF, FROM(DRAW), .select.refill = true, TO(EXHAUSTED))));
  position(.hand = "mill burn", .discard = "a");
  play("burn");
  expect_events("card_played burn, card_exhausted burn");
  play("mill");
  expect_events("card_played mill, deck_shuffled, card_destroyed a");
}

TEST(a_played_card_that_moves_itself_is_not_put_away) {
  card("yoyo", .exhaust = true, .effect = DO(AUTO(MOVE, SELF, TO(HAND))));
  position(.hand = "yoyo a");
  play("yoyo");
  expect_hand("a yoyo");
  expect_pile(EXHAUSTED, "");
}

TEST(a_named_card_is_found_in_any_zone_but_must_suit_the_kind) {
  cast(EACH(FIRST, FROM(DRAW),
            .body.effect =
                DO(AUTO(DISCARD, TARGET), AUTO(RECALL, TARGET), AUTO(FREEZE, TARGET, .turns = 1),
                   AUTO(MOVE, TARGET, FROM(WORLD), TO(DISCARD)), AUTO(RECALL, TARGET))));
  expect_events("card_played spell, card_moved c to discard, card_recalled c");
}

TEST(the_player_knows_what_was_put_on_top_until_it_is_drawn_or_shuffled_in) {
  card("stack", .effect = DO(AUTO(MOVE, ALL, FROM(DISCARD), TO(DRAW_TOP))));
  card("peek", .effect = DO(DRAW(1, 0)));
  card("sow", .effect = DO(ADD(DRAW, .cards.template_id = named("a"))));
  position(.hand = "stack peek sow", .draw = "a b", .discard = "c d");
  play("stack");
  assert_int_equal(state->piles[TYCHE_IN_DRAW].seen, 2);
  bool certain = false;
  tyche_preview(reducer, run, playing("peek"), &certain);
  expect_events("card_played peek, card_drawn c");
  assert_true(certain);
  play("peek");
  assert_int_equal(state->piles[TYCHE_IN_DRAW].seen, 1);
  play("sow");
  assert_int_equal(state->piles[TYCHE_IN_DRAW].seen, 0);
}

TEST(a_concealed_hazard_put_on_top_is_not_known) {
  hazard("Shade", .keywords = ENTRIES({TYCHE_CONCEALED, 1}));
  card("push", .effect = DO(AUTO(MOVE, FIRST, AMONG(HAZARDS), TO(WORLD_TOP))));
  position(.hand = "push push X Shade");
  play("push");
  assert_int_equal(state->piles[TYCHE_IN_WORLD].seen, 1);
  play("push");
  assert_int_equal(state->piles[TYCHE_IN_WORLD].seen, 0);
}

TEST(piles_that_have_each_been_large_give_up_their_room_and_keep_their_cards) {
  Id zones[] = {TYCHE_IN_DRAW, pile("first"), pile("second"), pile("third")};
  TycheEffect moves[3];
  for (size_t i = 0; i < 3; i++) {
    moves[i] = (TycheEffect)AUTO(MOVE, ALL, .select.from = zones[i], .cards.to = zones[i + 1]);
  }
  card("haul", .effect = {moves, 3});
  position(.hand = "haul", .draw = "a*2000", .discard = "b c", .world = "X Y");
  play("haul");
  assert_int_equal(ty_pile_count(state, zones[3]), 2000);
  expect_pile(DISCARD, "haul b c");
  expect_pile(WORLD, "X Y");
}

int main(void) {
  return run_suite("zones");
}
