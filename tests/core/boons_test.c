// The queue of boons, and the boon for entering an act.

#include "puzzle.h"

// An act boon whose only exhaust card is "gift".
static TycheActBoon fortune(void) {
  card("gift", .exhaust = true);
  return (TycheActBoon){pool("fortune", ""), named_list("plain gift X"), 3, 1};
}

TEST(while_a_boon_is_pending_only_choosing_from_it_is_legal) {
  card("wish", .effect = DO(OFFER(pool("gifts", "gift X"))));
  position(.hand = "wish a X");
  play("wish");
  expect_events("card_played wish, boon_offered gifts: gift");
  assert_int_equal(state->status, TYCHE_PLAYING);
  expect_actions("choose_boon gift");
  expect_result(playing("a"), BOON_PENDING);
  expect_result(discarding("X"), BOON_PENDING);
  expect_result(ending_turn(), BOON_PENDING);
  expect_result(choosing("a"), NOT_OFFERED);
}

TEST(only_the_chosen_template_uses_up_an_id) {
  card("wish", .effect = DO(OFFER(pool("gifts", "a b c"))));
  position(.hand = "wish");
  uint32_t next_id = state->next_id;
  play("wish");
  choose_boon("b");
  expect_events("boon_chosen b to hand");
  expect_hand("b");
  assert_int_equal(card_id("b"), next_id);
  assert_int_equal(state->next_id, next_id + 1);
  assert_int_equal(state->boon_count, 0);
}

TEST(a_chosen_template_leaves_the_offer_which_ends_when_it_runs_out) {
  card("wish", .effect = DO(OFFER(pool("gifts", "a b"), UP_TO(3), .cards.to = TYCHE_TO_DISCARD)));
  position(.hand = "wish");
  play("wish");
  choose_boon("a");
  expect_actions("choose_boon b");
  choose_boon("b");
  expect_events("boon_chosen b to discard");
  expect_pile(DISCARD, "b a wish");
  expect_actions("end_turn");
}

TEST(boons_are_answered_in_the_order_they_were_queued) {
  Id first = pool("first", "a");
  card("wish", .effect = DO(OFFER(first), OFFER(pool("second", "b"))));
  position(.hand = "wish");
  play("wish");
  expect_events("card_played wish, boon_offered first: a, boon_offered second: b");
  expect_result(choosing("b"), NOT_OFFERED);
  choose_boon("a");
  expect_actions("choose_boon b");
}

TEST(a_pool_without_cards_offers_nothing) {
  card("wish", .effect = DO(OFFER(pool("beasts", "X"))));
  position(.hand = "wish");
  play("wish");
  expect_events("card_played wish");
  assert_int_equal(state->boon_count, 0);
}

TEST(entering_an_act_offers_exhaust_cards_after_the_turn_has_settled) {
  position(.draw = "a", .acts = "X*9", .modifiers = {.act_boon = fortune(), .rarity_bonus = 999},
           TRIGGERS(ON(TURN_STARTED, .effect = DO(HEAL(1)))));
  end_turn();
  expect_among_events("card_drawn a, hp 10->11, boon_offered fortune: gift for act 1");
  choose_boon("gift");
  expect_hand("X X a gift");
  end_turn();
  assert_int_equal(state->boon_count, 0);
}

TEST(acts_entered_in_mid_turn_get_one_boon_each_at_the_end_of_the_turn) {
  card("rush", .effect = DO(DRAW(0, 2)));
  position(.hand = "rush", .acts = "X | Y | Z", .modifiers.act_boon = fortune());
  play("rush");
  expect_events("card_played rush, act_advanced 1, hazard_drawn X, act_advanced 2, hazard_drawn Y");
  end_turn();
  expect_among_events("boon_offered fortune: gift for act 1, boon_offered fortune: gift for act 2, "
                      "boon_offered fortune: gift for act 3");
  assert_int_equal(state->boon_count, 3);
}

TEST(without_the_modifier_or_an_exhaust_card_an_act_offers_nothing) {
  position(.draw = "a", .acts = "X");
  end_turn();
  assert_int_equal(state->boon_count, 0);
  position(.draw = "a", .acts = "X", .modifiers.act_boon = {pool("p", ""), named_list("a"), 3, 1});
  end_turn();
  expect_among_events("act_advanced 1");
  assert_int_equal(state->boon_count, 0);
}

TEST(an_act_boon_s_offer_is_settled) {
  position(.draw = "a", .acts = "X", .modifiers.act_boon = fortune(),
           TRIGGERS(ON(BOON_OFFERED, .effect = DO(HEAL(1)))));
  end_turn();
  expect_among_events("boon_offered fortune: gift for act 1, hp 10->11");
}

int main(void) {
  return run_suite("boons");
}
