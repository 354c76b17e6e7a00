// The deck, which the player owns, and the copies that a scene deals from it.

#include "puzzle.h"

// Plays the only card of the deck in a fight, and goes on to the next.
static void play_and_move_on(TycheEffects effect) {
  card("axe", .upgrades_to = named("axe2"), .effect = effect);
  static const TycheCondition played = IS(MORE, Q(PLAYS), 0);
  fight("fight", .turn_start = kept((TycheEffects)DO(DRAW(9, 0))), .ends_when = &played);
  deal(.scenes = "fight fight", .deck = "axe");
  play("axe");
}

#define after(...) play_and_move_on((TycheEffects)DO(__VA_ARGS__))

TEST(changes_to_a_dealt_copy_end_with_the_scene) {
  after(AUTO(UPGRADE, SELF), MAKE("junk", ));
  expect_hand("axe");
  after(AUTO(DESTROY, SELF, FROM(DISCARD)), AUTO(MOVE, SELF, TO(EXHAUSTED)));
  expect_hand("axe");
}

TEST(its_lasting_keywords_are_the_original_s_too_but_not_those_that_last_a_scene) {
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  Id hot = keyword("hot", .lasting = TYCHE_LASTS_SCENE);
  after(APPLY(SELF, honed, 3), APPLY(SELF, hot, 4), REMOVE(SELF, honed, .keyword.value = {1}),
        HEAL(PER(0, 1, KEYWORD_ON(SELF, hot))));
  expect_resource(TYCHE_HP, 14);
  expect_hand("axe(honed 2)");
}

TEST(from_the_deck_self_names_the_original) {
  after(AUTO(UPGRADE, SELF, FROM(DECK)));
  expect_hand("axe2");
  after(AUTO(DESTROY, SELF, FROM(DECK)));
  expect_pile(DECK, "");
}

TEST(what_goes_to_the_deck_is_added_for_good) {
  after(MAKE("gem", .cards.to = TYCHE_IN_DECK));
  expect_pile(DECK, "gem axe");
  after(AUTO(MOVE, SELF, .cards.to = TYCHE_IN_DECK));
  expect_hand("axe axe");
}

TEST(a_new_card_goes_to_the_deck_in_a_scene_without_turns_and_the_built_in_deck_is_the_discard) {
  scene("shrine", .on_enter = DO(MAKE("gem", )));
  deal(.scenes = "shrine");
  expect_pile(DECK, "gem");
  card("wish", .effect = DO(MAKE("gem", .cards.to = TYCHE_IN_DECK)));
  position(.hand = "wish");
  play("wish");
  expect_events("card_played wish, card_added gem to discard");
}

TEST(a_deck_too_large_to_copy_is_dealt_as_far_as_there_is_room) {
  scene("shrine", .on_enter = DO(MAKE("a", )));
  fight("fight");
  deal(.scenes = "fight", .deck = "a*1024");
  assert_int_equal(ty_pile_count(state, TYCHE_IN_DRAW), 1024);
  deal(.scenes = "shrine fight", .deck = "a*1024");
  expect_among_events("scene_started fight, limit_reached cards");
  assert_int_equal(ty_pile_count(state, TYCHE_IN_DRAW), 1023);
}

int main(void) {
  return run_suite("deck");
}
