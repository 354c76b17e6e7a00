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
  card("shop", .effect = DO(SHOP(wares(), .count = 3, .currency = gold), HEAL(0, 1, Q(SELECTED))));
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
  card("maybe", .effect = DO(SHOP(all, .count = 2, .optional = true)));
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
  card("shop", .effect = DO(SHOP(pool("wares", "pin free"), .count = 2, .currency = gold)));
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
  card("wish", .effect = DO(OFFER(gifts, .optional = true), OFFER(gifts)));
  position(.hand = "wish");
  expect_result(skipping_boon(), NO_BOON);
  play("wish");
  expect_actions("choose_boon gem, skip_boon");
  expect_result(skipping_boon(), OK);
  expect_events("boon_skipped");
  expect_result(skipping_boon(), NOT_OPTIONAL);
}

int main(void) {
  return run_suite("offers");
}
