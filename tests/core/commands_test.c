// Commands, and their prices.

#include "puzzle.h"

#define TAKE DO(AUTO(MOVE, SELF, .cards.to = TYCHE_IN_DECK))

TEST(a_command_is_offered_in_its_scene_while_its_condition_holds) {
  scene("inn",
        COMMANDS({"rest", .condition = IF(LESS, RESOURCE(TYCHE_HP), 12), .effect = DO(HEAL(3))},
                 {"wait"}));
  deal(.scenes = "inn",
       TRIGGERS(ON(COMMAND_USED, .filters.command = "rest", .effect = DO(GAIN(TYCHE_HEAT, 1)))));
  expect_actions("rest, wait");
  expect_result(commanding("wait", .on = "hero"), EXTRA_TARGET);
  expect_result(commanding("buy"), NO_COMMAND);
  command("wait");
  expect_events("command_used wait");
  command("rest");
  expect_events("command_used rest, hp 10->13, heat 0->1");
  expect_result(commanding("rest"), UNAVAILABLE);
}

TEST(its_target_is_a_card_of_its_zone_that_passes_with_and_where_and_is_self) {
  Id tool = keyword("tool");
  card("axe", .cost = 1, .upgrades_to = named("axe2"), .keywords = ENTRIES({tool, 1}));
  card("pin", .keywords = ENTRIES({tool, 1}));
  card("hat", .cost = 1);
  scene("forge",
        COMMANDS({"smith", .from = TYCHE_IN_DECK, .with = tool,
                  .where = IF(MORE, OF_CARD(COST, TARGET), 0), .effect = DO(AUTO(UPGRADE, SELF))},
                 {"wait"}));
  deal(.scenes = "forge", .deck = "axe hat pin");
  expect_actions("smith axe, wait");
  expect_result(commanding("smith"), BAD_TARGET);
  expect_result(commanding("smith", .on = "hat"), BAD_TARGET);
  expect_result(commanding("smith", .on = "pin"), BAD_TARGET);
  command("smith", .on = "axe");
  expect_pile(DECK, "axe2 hat pin");
}

TEST(a_pile_lists_one_of_its_identical_copies_and_a_secret_one_by_id) {
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  card("flip", .effect = DO(AUTO(MOVE, FIRST, FROM(DRAW), TO(DRAW_BOTTOM))));
  fight("fight", COMMANDS({"burn", .from = TYCHE_IN_DISCARD}, {"seek", .from = TYCHE_IN_DRAW}));
  position(.scenes = "fight", .hand = "flip", .discard = "a b a b", .draw = "c d c");
  set_applied("a", honed, 1);
  play("flip");
  expect_actions("burn flip, burn a, burn b, burn a, seek c, seek d, end_turn");
}

TEST(a_concealed_hazard_is_no_target_and_the_hero_may_be_one) {
  hazard("Shade", .keywords = ENTRIES({TYCHE_CONCEALED, 1}), .discardable = false);
  fight("fight", COMMANDS({"poke", .from = TYCHE_IN_HAND}, {"pray", .from = TYCHE_IN_HERO}));
  position(.scenes = "fight", .hand = "Shade X");
  expect_actions("discard X, poke X, pray hero, end_turn");
  expect_result(commanding("poke", .on = "Shade"), BAD_TARGET);
}

TEST(it_first_pays_its_price_or_its_target_s_and_is_offered_only_if_the_player_can) {
  Id gold = counter("gold", .start = 5, .min = -9);
  Id stock = pile("stock", .spread = true);
  card("axe", .price = 3);
  card("gem", .price = 6);
  scene("shop", COMMANDS({"buy", .from = stock, .currency = gold, .effect = TAKE},
                         {"tip", .currency = gold, .price = AMOUNT(2)}, {"wait"}));
  position(.scenes = "shop", .zones = {{stock, "axe gem"}});
  expect_actions("buy axe, tip, wait");
  expect_result(commanding("buy", .on = "gem"), TOO_DEAR);
  command("buy", .on = "axe");
  expect_events("command_used axe buy, gold 5->2, card_moved axe to deck");
  command("tip");
  expect_actions("wait");
}

TEST(a_price_intercept_changes_what_a_command_or_an_offer_costs_and_shows) {
  Id gold = counter("gold", .start = 7);
  Id stock = pile("stock");
  card("gem", .price = 9);
  card("coupon", .item = true, .playable = NEVER,
       INTERCEPTS(BEFORE(PRICE, .percent = AMOUNT(50)),
                  BEFORE(PRICE, .filters.command = "buy", .add = AMOUNT(-2))));
  scene("shop",
        COMMANDS({"buy", .from = stock, .currency = gold, .effect = TAKE},
                 {"browse", .effect = DO(SHOP(pool("wares", "gem"), .cards.currency = gold))}));
  position(.scenes = "shop", .hand = "coupon", .zones = {{stock, "gem"}});
  assert_int_equal(tyche_price(run, commanding("buy")->command, card_id("gem")), 3);
  command("buy", .on = "gem");
  command("browse");
  assert_int_equal(tyche_question(run).prices[0], 4);
  answer("1");
  expect_events("gold 4->0, card_added gem to deck");
}

TEST(the_last_point_of_hp_max_cannot_be_paid) {
  scene("altar", COMMANDS({"bleed", .currency = TYCHE_HP_MAX, .price = AMOUNT(5)}, {"wait"}));
  deal(.scenes = "altar", .hp_max = 10);
  command("bleed");
  expect_result(commanding("bleed"), TOO_DEAR);
}

TEST(one_that_would_only_put_a_card_in_a_full_row_is_not_offered) {
  Id lane = row("lane", .size = 1);
  TycheEffect post = AUTO(MOVE, TARGET, .cards.to = lane);
  fight("fight", .can_play = NEVER,
        COMMANDS({"post", .from = TYCHE_IN_HAND, .effect = DO(post)},
                 {"hire", .effect = DO(MAKE("a", .cards.to = lane))},
                 {"boast", .from = TYCHE_IN_HAND, .effect = DO(post, HEAL(1))}));
  position(.scenes = "fight", .hand = "a b");
  command("post", .on = "a");
  expect_actions("boast b, end_turn");
  expect_result(commanding("hire"), ROW_FULL);
}

TEST(a_scene_may_have_255_commands) {
  static TycheCommand commands[TYCHE_MAX_COMMANDS];
  for (size_t i = 0; i < TYCHE_MAX_COMMANDS; i++) commands[i].id = "wait";
  commands[TYCHE_MAX_COMMANDS - 1] =
      (TycheCommand){"leave", .effect = kept((TycheEffects)DO(FX(LEAVE)))};
  scene("hall", .commands = {commands, TYCHE_MAX_COMMANDS});
  deal(.scenes = "hall");
  command("leave");
  assert_int_equal(state->status, TYCHE_WON);
}

int main(void) {
  return run_suite("commands");
}
