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
  hazard("Shade", .cost = 1, .keywords = KEYWORDS({TYCHE_CONCEALED, 1}),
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
  card("wish", .effect = DO(ADD(HAND, .pool = gifts), OFFER(gifts)));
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
  position(.hand = "spark X", .triggers = TRIGGERS(ON(RESOURCE_CHANGED, .effect = DO(HEAL(1)))));
  bool certain = false;
  assert_int_equal(tyche_preview(reducer, run, playing("X"), &certain), TYCHE_NOT_A_CARD);
  assert_int_equal(tyche_preview(reducer, run, playing("spark"), &certain), TYCHE_FAILED);
  expect_events("");
}

int main(void) {
  return run_suite("preview");
}
