// Previews show what an action would do, and nothing that the player may not know.

#include "puzzle.h"

enum { UNCERTAIN, CERTAIN };

static void preview(const TycheAction *action, bool expected_certain) {
  uint64_t before = tyche_run_hash(run);
  bool certain = false;
  assert_int_equal(tyche_preview(reducer, run, action, &certain), TYCHE_OK);
  assert_int_equal(certain, expected_certain);
  assert_int_equal(tyche_run_hash(run), before);
}

TEST(a_preview_gives_the_events_and_changes_nothing) {
  card("axe", .cost = 1, .effect = DO(DEAL(9)));
  position(.hand = "axe X", .energy = 1);
  preview(playing("axe", .at = "X"), CERTAIN);
  expect_events("card_played axe, energy 1->0, progress_dealt X 9 total 9, hazard_cleared X");
}

TEST(a_preview_hides_what_is_drawn_and_its_hooks) {
  hazard("Trap", .on_draw = DO(DAMAGE(5)));
  card("dig", .effect = DO(DRAW(2, 2)));
  position(.hand = "dig", .draw = "a", .discard = "b", .world = "Trap", .acts = "Trap");
  preview(playing("dig"), UNCERTAIN);
  expect_events("card_played dig, card_drawn ?, deck_shuffled, card_drawn ?, hazard_drawn ?, "
                "act_advanced 1, hazard_drawn ?");
}

TEST(a_preview_hides_a_concealed_hazard_s_name_cost_and_hooks) {
  hazard("Shade", .cost = 1, .keywords = ENTRIES({TYCHE_CONCEALED, 1}),
         .on_end_of_turn = DO(DAMAGE(1)));
  card("sweep", .retain = true, .effect = DO(DEAL_ALL(5)));
  position(.hand = "sweep Shade");
  preview(playing("sweep"), UNCERTAIN);
  expect_events("card_played sweep, progress_dealt ? 5 total 5");
  preview(ending_turn(), UNCERTAIN);
  expect_events("turn_ended, turn_started 2, energy 0->1");
}

TEST(a_preview_hides_what_a_pool_would_give) {
  Id gifts = pool("gifts", "a b");
  card("wish", .effect = DO(ADD(HAND, .cards.pool = gifts), OFFER(gifts)));
  position(.hand = "wish");
  preview(playing("wish"), UNCERTAIN);
  expect_events("card_played wish, card_added ? to hand, boon_offered gifts:");
}

TEST(a_preview_stops_at_a_random_pick) {
  card("fumble", .effect = DO(HEAL(1), AUTO(DISCARD, RANDOM), HEAL(2)));
  position(.hand = "fumble a b");
  preview(playing("fumble"), UNCERTAIN);
  expect_events("card_played fumble, hp 10->11");
}

TEST(a_preview_is_uncertain_when_the_loss_check_turns_on_the_draw_pile) {
  card("keep", .retain = true);
  position(.hand = "keep", .draw = "a", .hand_size = 1);
  preview(ending_turn(), UNCERTAIN);
  expect_events("turn_ended, turn_started 2, energy 0->1");
}

TEST(a_preview_is_refused_or_fails_as_the_action_would) {
  card("spark", .effect = DO(HEAL(1)));
  position(.hand = "spark X", TRIGGERS(ON(RESOURCE_CHANGED, .effect = DO(HEAL(1)))));
  bool certain = false;
  assert_int_equal(tyche_preview(reducer, run, playing("X"), &certain), TYCHE_NOT_A_CARD);
  assert_int_equal(tyche_preview(reducer, run, playing("spark"), &certain), TYCHE_FAILED);
  expect_events("");
}

TEST(a_preview_pries_at_the_top_of_the_draw_pile_but_not_at_the_whole) {
  card("glance", .effect = DO(AUTO(MOVE, ALL, .select.from = TYCHE_IN_DRAW, .select.top = AMOUNT(1),
                                   TO(HAND))));
  card("gather", .effect = DO(AUTO(MOVE, ALL, .select.from = TYCHE_IN_DRAW, TO(HAND))));
  position(.hand = "glance gather X", .draw = "a b");
  preview(playing("glance"), UNCERTAIN);
  assert_true(ty_preview_pried(reducer));
  preview(playing("gather"), UNCERTAIN);
  assert_false(ty_preview_pried(reducer));
}

// Counts the futures that follow from the guesses so far, by the damage that each deals.
static void count_futures(const TycheAction *action, uint32_t *list, uint32_t count,
                          uint32_t *by_damage) {
  Guesses guesses = {list, count, .of_draws = true};
  if (ty_forecast(reducer, run, action, &guesses)) {
    size_t left = 0;
    int64_t damage = 0;
    for (const TycheEvent *event = tyche_events(reducer, &left); left; left--, event++) {
      if (event->type == TYCHE_DAMAGE_DEALT) damage += event->amount;
    }
    by_damage[damage]++;
  }
  for (list[count] = 0; list[count] < guesses.ways; list[count]++) {
    count_futures(action, list, count + 1, by_damage);
  }
}

TEST(a_forecast_follows_each_roll_pick_answer_and_draw_once) {
  card("burn", .on_draw = DO(DAMAGE(4)));
  card("spree", .effect = DO(FX(RANDOM, .fork.branches = BRANCHES(DO(HEAL(1)), DO(DAMAGE(1)))),
                             AUTO(DISCARD, RANDOM), PICK(DISCARD, .select.ask = true),
                             ASK(DO(HEAL(1)), DO(DAMAGE(2))), DRAW(1, 0)));
  position(.hand = "spree a b c X", .draw = "a burn b");
  uint32_t list[8];
  uint32_t by_damage[8] = {0};
  count_futures(playing("spree"), list, 0, by_damage);
  for (int damage = 0; damage < 8; damage++) assert_int_equal(by_damage[damage], 3 * 2);
}

TEST(a_preview_shows_nothing_of_a_play_whose_decisions_a_concealed_hazard_has_changed) {
  card("fork", .effect = DO(CHOOSE(DO(HEAL(1)), DO(HEAL(2)))));
  hazard("Shade", .keywords = ENTRIES({TYCHE_CONCEALED, 1}),
         CARD_MODIFIERS({.has_replace = true, .replace = DO(HEAL(3))}));
  position(.hand = "fork Shade");
  preview(playing("fork"), UNCERTAIN);
  expect_events("");
}

TEST(a_preview_is_uncertain_when_an_effect_names_a_card_that_it_has_shuffled_away) {
  card("shoo", .effect = DO(AUTO(REPEL, TARGET),
                            EACH(TARGET, .select.only = named("X"), .body.effect = DO(HEAL(1)))));
  position(.hand = "shoo X");
  preview(playing("shoo", .at = "X"), UNCERTAIN);
}

TEST(so_is_that_of_an_answer_to_a_command_whose_target_is_in_a_secret_pile) {
  fight("fight", COMMANDS({"trace", .from = TYCHE_IN_DRAW,
                           .effect = DO(ASK({0}, {0}), AUTO(COPY, TARGET))}));
  position(.scenes = "fight", .draw = "a b");
  command("trace", .on = "b");
  preview(answering("1"), UNCERTAIN);
}

TEST(so_is_that_of_a_draw_from_a_pool_that_seems_to_find_no_room) {
  card("vial", .item = true);
  card("brew", .item = true,
       .effect = DO(FX(ADD_CARD, .cards = {TYCHE_IN_ITEMS, .pool = pool("gifts", "vial")})));
  position(.hand = "brew a*63");
  preview(playing("brew"), UNCERTAIN);
}

int main(void) {
  return run_suite("preview");
}
