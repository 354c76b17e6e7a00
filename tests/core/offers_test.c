// `offer`, which sells or gives cards at once, and boons that may be skipped.

#include "puzzle.h"

static Id wares(void) {
  card("pin", .price = 1);
  card("axe", .price = 3);
  card("gem", .price = 9);
  return pool("wares", "pin axe gem");
}

static void buy(const char *name) {
  static TycheAction action = {TYCHE_ANSWER, .pick_count = 1};
  for (uint32_t i = 0; i < state->question.offered_count; i++) {
    if (state->question.offered[i] == named(name)) action.picks[0].branch = i + 1;
  }
  expect_result(&action, OK);
}

TEST(a_shop_sells_what_can_be_paid_for_until_nothing_can) {
  Id gold = counter("gold", .start = 4);
  card("shop",
       .effect = DO(SHOP(wares(), UP_TO(3), .cards.currency = gold), HEAL(PER(0, 1, Q(SELECTED)))));
  position(.hand = "shop");
  play("shop");
  expect_question("branch 0 1 2 offering axe pin gem");
  expect_result(answering("3"), BAD_BRANCH);
  buy("pin");
  expect_events("gold 4->3, card_added pin to discard");
  expect_question("branch 0 1 offering axe gem");
  buy("axe");
  expect_events("gold 3->0, card_added axe to discard, hp 10->12");
  expect_question("");
}

TEST(declining_needs_a_currency_or_optional_and_ends_the_offer) {
  Id all = wares();
  card("gift", .effect = DO(SHOP(all, TO(HAND))));
  card("maybe", .effect = DO(SHOP(all, UP_TO(2), .cards.optional = true)));
  position(.hand = "gift maybe");
  play("gift");
  expect_result(answering("0"), BAD_BRANCH);
  buy("gem");
  expect_hand("maybe gem");
  play("maybe");
  answer("0");
  expect_events("");
  expect_question("");
}

TEST(a_purse_below_zero_buys_nothing_and_none_goes_into_debt) {
  Id gold = counter("gold", .min = -9);
  card("pin", .price = 1);
  card("shop", .effect = DO(SHOP(pool("wares", "pin free"), UP_TO(2), .cards.currency = gold)));
  position(.hand = "shop shop");
  play("shop");
  assert_int_equal(state->question.choice_count, 2);
  buy("free");
  expect_question("");
  set_resource(gold, -1);
  play("shop");
  expect_events("card_played shop");
  expect_question("");
}

TEST(only_an_optional_boon_can_be_skipped) {
  Id gifts = pool("gifts", "gem");
  card("wish", .effect = DO(OFFER(gifts, .cards.optional = true), OFFER(gifts)));
  position(.hand = "wish");
  expect_result(skipping_boon(), NO_BOON);
  play("wish");
  expect_actions("choose_boon gem, skip_boon");
  expect_result(skipping_boon(), OK);
  expect_events("boon_skipped");
  expect_result(skipping_boon(), NOT_OPTIONAL);
}

TEST(a_count_draws_from_a_pool_without_repeats_and_only_where_its_condition_holds) {
  card("stock", .effect = DO(ADD(HAND, .cards.pool = wares(), UP_TO(9),
                                 .select.where = IF(MORE, OF_CARD(PRICE, TARGET), 1))));
  position(.hand = "stock");
  play("stock");
  assert_int_equal(state->held_count, 2);
  assert_true(ty_held_place(run, card_id("axe")) + ty_held_place(run, card_id("gem")) == 1);
}

TEST(a_unique_card_is_not_drawn_while_the_player_owns_one) {
  Id vault = pile("vault", .lasting = true);
  Id stall = pile("stall", .lasting = true, .spread = true);
  card("crown", .unique = true);
  card("wish", .effect = DO(OFFER(pool("gifts", "crown"))));
  const struct {
    Puzzle puzzle;
    bool owned;
  } cases[] = {
      {*PUZZLE(.hand = "wish crown"), true},
      {*PUZZLE(.hand = "wish", .draw = "crown"), true},
      {*PUZZLE(.hand = "wish", .zones = {{vault, "crown"}}), true},
      {*PUZZLE(.hand = "wish", .zones = {{stall, "crown"}}), false},
      {*PUZZLE(.hand = "wish", .exhausted = "crown"), false},
  };
  for (size_t i = 0; i < TY_LENGTH(cases); i++) {
    lay_out(&cases[i].puzzle);
    play("wish");
    assert_int_equal(state->boon_count, !cases[i].owned);
  }
}

TEST(a_unique_card_that_is_gained_leaves_the_boons_that_wait) {
  card("crown", .unique = true);
  Id alone = pool("alone", "crown");
  Id both = pool("both", "crown a");
  card("wish", .effect = DO(OFFER(alone), OFFER(alone), OFFER(both)));
  card("grab", .effect = DO(OFFER(alone), OFFER(both), ADD(HAND, .cards.pool = alone)));
  for (int grabs = 0; grabs < 2; grabs++) {
    position(.hand = "wish grab");
    play(grabs ? "grab" : "wish");
    if (!grabs) choose_boon("crown");
    assert_int_equal(state->boon_count, 1);
    assert_int_equal(state->boons[0].offered_count, 1);
    assert_int_equal(state->boons[0].offered[0], named("a"));
  }
}

TEST(a_preview_is_uncertain_of_an_offer_that_a_unique_card_in_a_secret_pile_narrows) {
  card("crown", .unique = true);
  card("wish", .effect = DO(SHOP(pool("gifts", "crown a"))));
  position(.hand = "wish", .draw = "crown");
  bool certain = true;
  tyche_preview(reducer, run, playing("wish"), &certain);
  assert_false(certain);
}

int main(void) {
  return run_suite("offers");
}
