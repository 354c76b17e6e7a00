// Each limit in a run, at it and past it.

#include "puzzle.h"

TEST(drawing_stops_at_64_in_hand) {
  card("dig", .effect = DO(DRAW(2, 1)));
  position(.hand = "dig a*63", .draw = "b c", .world = "X");
  play("dig");
  expect_events("card_played dig, card_drawn b");
  assert_int_equal(state->held_count, 64);
  expect_pile(DRAW, "c");
}

TEST(what_is_added_to_a_full_hand_goes_to_the_discard_pile_or_the_world) {
  TycheEffect add = ADD(HAND, .cards.template_id = named("b"));
  card("forge",
       .effect = DO(add, add, ADD(HAND, .cards.template_id = named("X")), OFFER(pool("p", "c"))));
  position(.hand = "forge a*63");
  play("forge");
  expect_among_events("card_added b to hand, card_added b to discard, card_added X to world_top");
  choose_boon("c");
  expect_events("boon_chosen c to discard");
  expect_pile(DISCARD, "c forge b");
  expect_pile(WORLD, "X");
}

TEST(cards_stop_at_2048_counting_the_played_card_and_the_acts_to_come) {
  TycheEffect add = ADD(DRAW_TOP, .cards.template_id = named("b"));
  card("forge", .effect = DO(add, add, OFFER(pool("gifts", "c"))));
  position(.hand = "forge", .draw = "a*2024", .acts = "X*22");
  play("forge");
  expect_among_events("card_played forge, card_added b to draw_top, limit_reached cards");
  choose_boon("c");
  expect_events("limit_reached cards");
  assert_int_equal(state->piles[TYCHE_IN_DRAW].count, 2025);
  assert_int_equal(state->boon_count, 0);
}

static TycheEffect effects[TYCHE_MAX_EVENTS];

static TycheEffects repeated(TycheEffect effect, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) effects[i] = effect;
  return (TycheEffects){effects, count};
}

TEST(pending_boons_stop_at_64) {
  card("wish", .effect = repeated((TycheEffect)OFFER(pool("gifts", "a")), 65));
  position(.hand = "wish");
  play("wish");
  expect_among_events("boon_offered gifts: a, limit_reached boons");
  assert_int_equal(state->boon_count, 64);
}

TEST(a_33rd_applied_keyword_is_skipped_but_the_32_can_grow) {
  Id first = keyword("first");
  for (size_t i = 0; i < 33; i++) {
    Id id = i ? keyword(i < 32 ? "next" : "last") : first;
    effects[i] = (TycheEffect)APPLY(ALL, id, 1, AMONG(CARDS));
  }
  effects[33] = effects[0];
  card("brand", .effect = {effects, 34});
  position(.hand = "brand a");
  play("brand");
  expect_among_events("keyword_applied a next, limit_reached applied, keyword_applied a first");
  assert_int_equal(state->applied_count, 32);
  assert_int_equal(applied_to("a", first), 2);
}

TEST(an_action_may_have_10000_events_and_no_more) {
  card("long", .effect = repeated((TycheEffect)HEAL(1), 9999));
  position(.hand = "long");
  play("long");
  expect_resource(TYCHE_HP, 10009);
  card("long", .effect = repeated((TycheEffect)HEAL(1), 10000));
  position(.hand = "long");
  expect_result(playing("long"), FAILED);
  expect_failure("10,000 events");
  expect_failure("card \"long\"");
}

TEST(a_loop_of_triggers_fails_and_is_named) {
  counter("echo", .start = 1,
          TRIGGERS(ON(DAMAGE_DEALT, .owner = "echo", .effect = DO(HEAL(1), DAMAGE(1)))));
  hazard("Wasp", .on_discarded = DO(DAMAGE(1)), .on_end_of_turn = DO(DAMAGE(1)));
  position(.hand = "Wasp a");
  expect_result(discarding("Wasp"), FAILED);
  expect_failure("the damage_dealt trigger of echo");
  expect_result(ending_turn(), FAILED);
  play("a");
  assert_string_equal(tyche_failure(reducer), "");
}

TEST(a_loop_set_off_by_a_boon_fails_too) {
  card("wish", .effect = DO(OFFER(pool("gifts", "a"))));
  position(.hand = "wish", TRIGGERS(ON(BOON_CHOSEN, .effect = DO(HEAL(1))),
                                    ON(RESOURCE_CHANGED, .effect = DO(HEAL(1)))));
  play("wish");
  expect_result(choosing("a"), FAILED);
}

TEST(effects_may_run_200_deep_and_no_deeper) {
  card("tap", .effect = DO(DEAL(1)));
  TycheEffects again = DO(DEAL(1));
  hazard("Well", .cost = 200, .on_partial_clear = again);
  hazard("Abyss", .cost = 201, .on_partial_clear = again);
  position(.hand = "tap Well Abyss");
  expect_result(playing("tap", .at = "Abyss"), FAILED);
  expect_failure("200 deep");
  expect_failure("hazard \"Abyss\"");
  play("tap", .at = "Well");
  expect_hand("Abyss");
}

TEST(an_action_may_take_a_million_steps_and_no_more) {
  static TycheEffect idle[999];
  for (size_t i = 0; i < 999; i++) idle[i] = (TycheEffect)HEAL(0);
  TycheEffect thousand = WHEN(NEVER, {0}, .body.otherwise = {idle, 999});
  card("long", .effect = repeated(thousand, 1000));
  position(.hand = "long");
  play("long");
  effects[1000] = idle[0];
  card("long", .effect = {effects, 1001});
  position(.hand = "long");
  expect_result(playing("long"), FAILED);
  expect_failure("1,000,000 steps");
}

TEST(a_loop_in_the_opening_deal_fails_it) {
  TychePowerList loop = POWERS(ON(RESOURCE_CHANGED, .effect = DO(HEAL(1))));
  assert_int_equal(try_deal(.deck = "a", .acts = "X", .powers.triggers = loop), TYCHE_FAILED);
  expect_failure("the resource_changed trigger of test");
  expect_hand("");
}

TEST(a_play_may_have_32_decisions_and_no_more) {
  TycheEffect choice = CHOOSE(DO(HEAL(1)));
  card("most", .effect = repeated(choice, 32));
  card("more", .effect = repeated(choice, 33));
  position(.hand = "most more");
  assert_int_equal(tyche_usable(run, card_id("more")), TYCHE_TOO_COMPLEX);
  TycheAction action = {TYCHE_PLAY, card_id("most")};
  while (action.pick_count < 32) action.picks[action.pick_count++].branch = 1;
  expect_result(&action, OK);
  expect_resource(TYCHE_HP, 42);
}

TEST(an_effective_card_may_have_256_parts_and_no_more) {
  static TycheCardModifier modifiers[256];
  TycheEffects heal = DO(HEAL(1));
  for (size_t i = 0; i < 256; i++) modifiers[i].append = heal;
  position(.hand = "a", .modifiers.powers.card_modifiers = {modifiers, 255});
  play("a");
  expect_resource(TYCHE_HP, 265);
  position(.hand = "a", .modifiers.powers.card_modifiers = {modifiers, 256});
  expect_result(playing("a"), TOO_COMPLEX);
}

TEST(a_search_among_billions_of_illegal_paths_gives_up) {
  TycheEffect choice = CHOOSE(DO(HEAL(1)), DO(HEAL(2)));
  repeated(choice, 31);
  effects[31] = (TycheEffect)PICK(RECALL);
  card("maze", .effect = {effects, 32});
  position(.hand = "maze");
  assert_int_equal(tyche_usable(run, card_id("maze")), TYCHE_TOO_COMPLEX);
}

// What is wrong with a world, or "".
static const char *fault_of(TycheWorld world) {
  static TycheError error;
  error = (TycheError){""};
  TycheContent *made = ty_content_new(definitions());
  ty_setup_free(ty_setup_new(made, &world, NULL, &error));
  ty_content_free(made);
  return error.message;
}

#define WORLD(...) fault_of((TycheWorld){.id = "mill", __VA_ARGS__})

TEST(a_world_may_hold_2048_cards_and_no_more) {
  TycheEntries deck = ENTRIES({named("a"), 2000});
  TycheEntries acts[] = {ENTRIES({named("X"), 48}), ENTRIES({named("X"), 1})};
  assert_string_equal(WORLD(.deck = deck, .acts = {acts, 1}), "");
  expect_within(WORLD(.deck = deck, .acts = {acts, 2}), "mill: its deck and acts hold more");
}

TEST(a_deck_may_hold_64_items_and_no_more) {
  Id ring = card("ring", .item = true);
  assert_string_equal(WORLD(.deck = ENTRIES({ring, 64})), "");
  expect_within(WORLD(.deck = ENTRIES({ring, 65})), "64 items");
}

TEST(a_world_of_scenes_may_have_a_deck_of_1024_and_1024_acts_and_no_more) {
  Id a = named("a");
  assert_string_equal(WORLD(.deck = ENTRIES({a, 1024}), .scenes = scene_list("room*1024")), "");
  expect_within(WORLD(.deck = ENTRIES({a, 1025}), .scenes = scene_list("room")), "1,024 cards");
  expect_within(WORLD(.scenes = scene_list("room*1025")), "1,024 acts");
}

int main(void) {
  return run_suite("limits");
}
