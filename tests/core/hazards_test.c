// Hazards that last: intents, kept progress, and clearing when a cost comes down.

#include "puzzle.h"

#define OGRE(...)                                                                             \
  hazard("Ogre", .cost = 9, .intents = BRANCHES(DO(DAMAGE(1)), DO(DAMAGE(2)), DO(DAMAGE(3))), \
         __VA_ARGS__)

static void expect_blow(int32_t amount) {
  int64_t hp = tyche_resource(run, TYCHE_HP);
  end_turn();
  expect_resource(TYCHE_HP, hp - amount);
}

TEST(intents_cycle_and_each_follows_the_end_of_turn_hook) {
  OGRE(.on_end_of_turn = DO(GAIN(TYCHE_HEAT, 1)));
  position(.hand = "a Ogre");
  expect_blow(1);
  expect_among_events("turn_ended, heat 0->1, damage_dealt 1");
  expect_blow(2);
  expect_blow(3);
  expect_blow(1);
}

TEST(a_hazard_that_its_hook_takes_away_runs_no_intent) {
  OGRE(.on_end_of_turn = DO(FX(DESTROY_SELF)));
  position(.hand = "a Ogre X");
  expect_blow(0);
}

TEST(intents_start_again_on_entering_the_hand_or_transforming_but_not_on_moving_within_it) {
  Id ogre = OGRE();
  const struct {
    TycheEffect effect;
    int32_t blow;
  } cases[] = {
      {AUTO(MOVE, ALL, AMONG(HAZARDS), TO(HAND)), 2},
      {AUTO(TRANSFORM, ALL, AMONG(HAZARDS), .cards.template_id = ogre), 1},
      {LOOP(AMOUNT(1), AUTO(REPEL, ALL), DRAW(0, 1)), 1},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    card("trick", .effect = {&cases[i].effect, 1});
    position(.hand = "trick Ogre");
    expect_blow(1);
    play("trick");
    expect_blow(cases[i].blow);
  }
}

TEST(each_copy_has_its_own_next_intent_which_is_part_of_the_position) {
  OGRE();
  position(.hand = "a Ogre", .world = "Ogre");
  expect_blow(1);
  static TycheState draft;
  draft = *state;
  expect_blow(2 + 1);
  assert_null(ty_set_state(run, &draft));
  expect_blow(2 + 1);
  draft.held[1].move = 3;
  expect_within(ty_set_state(run, &draft), "intent");
}

TEST(only_a_hazard_that_keeps_its_progress_does) {
  OGRE(.keeps_progress = true);
  card("sweep", .effect = DO(DEAL_ALL(5)));
  position(.hand = "sweep Ogre X");
  play("sweep");
  end_turn();
  expect_hand("Ogre(progress 5) X sweep");
  play("sweep");
  expect_hand("X(progress 5)");
}

TEST(hazards_whose_cost_comes_down_to_their_progress_clear_in_order_once_the_events_run_out) {
  Id soft = keyword("soft", .cost = -9);
  hazard("Nest", .cost = 9, .on_cleared = DO(HEAL(1)));
  card("melt", .effect = DO(DEAL_ALL(1), DRAW(0, 1), APPLY(ALL, soft, 1)));
  position(.hand = "melt Nest X", .world = "Untouched",
           TRIGGERS(ON(CARD_PLAYED, .effect = DO(GAIN(TYCHE_HEAT, 1))),
                    ON(HAZARD_CLEARED, .effect = DO(GAIN(TYCHE_LIGHT, 1)))));
  play("melt");
  expect_among_events(
      "heat 0->1, hazard_cleared Nest, hp 10->11, light 0->1, hazard_cleared X, light 1->2");
  expect_hand("Untouched(soft 1)");
}

TEST(a_hazard_clears_whatever_brought_its_cost_down) {
  TycheCardModifiers tougher = MODIFIERS({.among = TYCHE_AMONG_HAZARDS, .add_cost = AMOUNT(5)});
  Id gloom = counter("gloom", .powers.card_modifiers = tougher);
  Id shell = keyword("shell", .cost = 5);
  hazard("Totem", .cost = 99, .powers.card_modifiers = tougher);
  hazard("Frail", .cost = 1);
  const TycheEffect raise_and_lower[][2] = {
      {GAIN(gloom, 1), LOSE(gloom, 1)},
      {APPLY(TARGET, shell, 1), REMOVE(TARGET, shell)},
      {ADD(HAND, .cards.template_id = named("Totem")), AUTO(DESTROY, LAST, AMONG(HAZARDS))},
      {ADD(HAND, .cards.template_id = named("Totem")),
       AUTO(TRANSFORM, ALL, AMONG(HAZARDS), .cards.template_id = named("Frail"))},
  };
  for (size_t i = 0; i < sizeof raise_and_lower / sizeof *raise_and_lower; i++) {
    card("hit", .effect = DO(raise_and_lower[i][0], DEAL(9)));
    card("lower", .effect = DO(raise_and_lower[i][1]));
    position(.hand = "hit lower X");
    play("hit", .at = "X");
    expect_within(describe_hand(run), "X(progress 9)");
    play("lower", .at = i == 1 ? "X" : NULL);
    expect_among_events("hazard_cleared");
  }
}

TEST(a_counter_that_resets_clears_a_hazard_that_it_was_holding_up) {
  Id gloom = counter("gloom", .reset = TYCHE_RESETS_EACH_TURN,
                     CARD_MODIFIERS({.among = TYCHE_AMONG_HAZARDS, .add_cost = AMOUNT(5)}));
  OGRE(.keeps_progress = true);
  card("hit", .effect = DO(GAIN(gloom, 1), DEAL(9)));
  position(.hand = "hit Ogre X");
  play("hit", .at = "Ogre");
  end_turn();
  expect_hand("X hit");
}

int main(void) {
  return run_suite("hazards");
}
