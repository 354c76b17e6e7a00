// Which actions are legal, why the others are not, and the steps of a play.

#include "puzzle.h"

TEST(a_play_pays_resolves_and_then_goes_on_the_discard_pile) {
  card("dig", .cost = 2, .effect = DO(DRAW(1, 0)));
  position(.hand = "dig", .energy = 2);
  play("dig");
  expect_events("card_played dig, energy 2->0");
  expect_hand("");
  expect_pile(DISCARD, "dig");
}

TEST(an_exhaust_card_leaves_the_game_after_its_effect) {
  card("salve", .exhaust = true, .effect = DO(HEAL(1)));
  position(.hand = "salve");
  play("salve");
  expect_events("card_played salve, hp 10->11, card_exhausted salve");
  expect_pile(DISCARD, "");
}

TEST(a_discarded_hazard_leaves_the_game_and_then_runs_its_hook) {
  hazard("Wasp", .on_discarded = DO(DAMAGE(PER(1, 1, Q(HAZARDS)))));
  position(.hand = "Wasp");
  discard("Wasp");
  expect_events("hazard_discarded Wasp, damage_dealt 1, hp 10->9");
  expect_hand("");
  expect_pile(DISCARD, "");
}

TEST(a_card_must_be_in_hand_unfrozen_affordable_and_playable) {
  card("dear", .cost = 2);
  card("late", .playable = IF(MORE, Q(PLAYS), 0));
  card("dud", .playable = NEVER);
  position(.hand = "ice dear late dud a", .draw = "deep", .energy = 1);
  set_frozen("ice", 1);
  expect_result(playing("deep"), NOT_IN_HAND);
  expect_result(playing("ice"), FROZEN);
  expect_result(playing("dear"), NO_ENERGY);
  expect_result(playing("late"), UNPLAYABLE);
  assert_int_equal(tyche_usable(run, card_id("deep")), TYCHE_NOT_IN_HAND);
  play("a");
  expect_actions("play late, end_turn");
}

TEST(only_cards_are_played_and_only_discardable_hazards_are_discarded) {
  hazard("Wall", .discardable = false);
  position(.hand = "a Wall X");
  expect_result(playing("X"), NOT_A_CARD);
  expect_result(discarding("a"), NOT_A_HAZARD);
  expect_result(discarding("Wall"), NOT_DISCARDABLE);
  expect_result(choosing("a"), NO_BOON);
  expect_result(&(TycheAction){.type = 99}, UNKNOWN_ACTION);
  expect_actions("play a, discard X, end_turn");
}

TEST(a_target_is_given_exactly_when_the_effect_takes_one) {
  card("axe", .effect = DO(DEAL(1)));
  hazard("Shade", .keywords = ENTRIES({TYCHE_CONCEALED, 1}));
  position(.hand = "axe a X Shade", .world = "Y");
  expect_result(playing("axe"), BAD_TARGET);
  expect_result(playing("axe", .at = "a"), BAD_TARGET);
  expect_result(playing("axe", .at = "Y"), BAD_TARGET);
  expect_result(playing("axe", .at = "Shade"), BAD_TARGET);
  expect_result(playing("a", .at = "X"), EXTRA_TARGET);
}

TEST(either_arm_of_a_when_and_a_targeted_script_take_a_target) {
  card("maybe", .effect = DO(WHEN(NEVER, DO(DEAL(1)))));
  card("else", .effect = DO(WHEN(NEVER, DO(HEAL(1)), .body.otherwise = DO(DEAL(1)))));
  card("spell", .effect = DO(SCRIPT(1, .script.target = true)));
  position(.hand = "maybe else spell X");
  expect_actions("play maybe at X, play else at X, play spell at X, discard X, end_turn");
}

TEST(a_literal_zero_with_a_bonus_needs_a_target_with_the_keyword) {
  Id ablaze = keyword("ablaze");
  card("douse", .effect = DO(DEAL(0, BONUS(ablaze, 3))));
  card("scaled", .effect = DO(DEAL(PER(0, 0, Q(TURN)), BONUS(ablaze, 3))));
  position(.hand = "douse X Y");
  expect_result(playing("douse", .at = "X"), NO_TARGET);
  position(.hand = "douse scaled X Y");
  set_applied("Y", ablaze, 1);
  expect_actions("play douse at Y, play scaled at X, play scaled at Y, discard X, discard Y, "
                 "end_turn");
}

TEST(each_branch_has_its_own_target_and_picks) {
  card("tool", .effect = DO(CHOOSE(DO(DEAL(1)), DO(PICK(DISCARD)), DO(HEAL(2)))));
  position(.hand = "tool a X");
  expect_actions("play tool at X picks 1, play tool picks 2 | a, play tool picks 3, play a, "
                 "discard X, end_turn");
  play("tool", .picks = "3");
  expect_events("card_played tool, hp 10->12");
}

TEST(a_card_is_playable_exactly_when_one_of_its_paths_is) {
  card("tool", .effect = DO(CHOOSE(DO(DEAL(1)), DO(PICK(DISCARD)))));
  position(.hand = "tool");
  assert_int_not_equal(tyche_usable(run, card_id("tool")), TYCHE_OK);
  position(.hand = "tool a");
  expect_actions("play tool picks 2 | a, play a, end_turn");
  expect_result(playing("tool", .picks = "1"), NO_TARGET);
}

TEST(picks_follow_the_decisions_along_the_effect) {
  card("plan", .effect = DO(CHOOSE(DO(HEAL(1)), DO(CHOOSE(DO(HEAL(2)), DO(PICK(DESTROY))))),
                            PICK(DISCARD)));
  position(.hand = "plan a b");
  play("plan", .picks = "2 | 2 | b | a");
  expect_events("card_played plan, card_destroyed b, card_discarded a");
  expect_pile(DISCARD, "plan a");
}

TEST(each_decision_needs_exactly_one_pick_of_its_own_kind) {
  card("plan", .effect = DO(CHOOSE(DO(HEAL(1)), DO(HEAL(2))), PICK(DISCARD)));
  position(.hand = "plan a");
  expect_result(playing("plan"), PICK_COUNT);
  expect_result(playing("plan", .picks = "1"), PICK_COUNT);
  expect_result(playing("plan", .picks = "1 | a | 1"), PICK_COUNT);
  expect_result(playing("a", .picks = "1"), PICK_COUNT);
  expect_result((&(TycheAction){TYCHE_PLAY, card_id("a"), .pick_count = 33}), PICK_COUNT);
  expect_result(playing("plan", .picks = "3 | a"), BAD_BRANCH);
  expect_result(playing("plan", .picks = "a | a"), BAD_BRANCH);
  expect_result(playing("plan", .picks = "1 | 1"), BAD_SET);
}

TEST(a_set_holds_from_min_to_count_candidates_once_each_and_never_the_played_card) {
  card("sift", .effect = DO(PICK(DISCARD, UP_TO(2))));
  position(.hand = "sift a b c X");
  const char *const sets[] = {"-", "a b c", "a a", "X", "sift"};
  for (size_t i = 0; i < 5; i++) expect_result(playing("sift", .picks = sets[i]), BAD_SET);
  position(.hand = "sift a b");
  expect_actions("play sift picks a, play sift picks a b, play sift picks b, play a, play b, "
                 "end_turn");
}

TEST(too_few_candidates_make_a_card_unplayable_unless_min_is_zero) {
  card("one", .effect = DO(PICK(REPEL)));
  card("two", .effect = DO(PICK(DISCARD, .select.min = 3, UP_TO(3))));
  card("any", .effect = DO(PICK(REPEL, .select.min = 0)));
  position(.hand = "one two any");
  expect_result(playing("one", .picks = "-"), NO_CANDIDATES);
  expect_actions("play any picks -, end_turn");
}

TEST(sets_share_no_card_but_may_hold_the_target) {
  card("twice",
       .effect = DO(DEAL(1), PICK(REPEL), PICK(DESTROY, .select.among = TYCHE_AMONG_HAND)));
  position(.hand = "twice X");
  expect_actions("discard X, end_turn");
  position(.hand = "twice X a");
  expect_result(playing("twice", .at = "X", .picks = "X | X"), BAD_SET);
  expect_actions("play twice at X picks X | a, discard X, play a, end_turn");
}

TEST(an_early_set_leaves_what_a_later_one_needs) {
  Id junk = keyword("junk");
  card("scrap", .keywords = ENTRIES({junk, 1}), .playable = NEVER);
  card("sort", .effect = DO(PICK(DISCARD), PICK(DESTROY, .select.with = junk)));
  position(.hand = "sort scrap a");
  expect_actions("play sort picks a | scrap, play a, end_turn");
}

TEST(sets_are_checked_against_the_state_before_the_play) {
  card("cycle", .effect = DO(DRAW(1, 0), PICK(DISCARD)));
  position(.hand = "cycle", .draw = "a");
  expect_result(playing("cycle", .picks = "a"), NO_CANDIDATES);
}

int main(void) {
  return run_suite("legality");
}
