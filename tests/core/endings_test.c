// Winning, losing and the loss check.

#include "puzzle.h"

#define expect_lost(cause)                       \
  do {                                           \
    assert_int_equal(state->status, TYCHE_LOST); \
    assert_int_equal(state->loss_cause, cause);  \
  } while (0)

static TycheStatus status_after_the_turn(void) {
  end_turn();
  return state->status;
}

TEST(winning_stops_everything) {
  hazard("Exit", .cost = 1, .on_cleared = DO(FX(SURVIVE), DAMAGE(99)));
  card("run", .exhaust = true, .effect = DO(DEAL_ALL(1), HEAL(1)));
  position(.hand = "run Exit X", TRIGGERS(ON(RUN_WON, .effect = DO(HEAL(1)))));
  play("run");
  expect_events("card_played run, progress_dealt Exit 1 total 1, hazard_cleared Exit, run_won");
  assert_int_equal(state->status, TYCHE_WON);
  expect_hand("X");
}

TEST(a_finished_run_accepts_nothing) {
  card("flee", .effect = DO(FX(SURVIVE)));
  position(.hand = "flee a X");
  play("flee");
  expect_actions("");
  expect_result(playing("a"), RUN_OVER);
  expect_result(discarding("X"), RUN_OVER);
  expect_result(choosing("a"), RUN_OVER);
  expect_result(ending_turn(), RUN_OVER);
  assert_int_equal(tyche_concede(reducer, run), TYCHE_RUN_OVER);
}

TEST(the_run_is_lost_the_moment_hp_reaches_zero) {
  hazard("Fang", .on_end_of_turn = DO(DAMAGE(5), HEAL(9)));
  position(.hand = "Fang Fang a", .hp = 3);
  end_turn();
  expect_events("turn_ended, damage_dealt 5, hp 3->0, run_lost hp");
  expect_lost(TYCHE_LOST_HP);
  expect_hand("Fang Fang a");
}

TEST(a_loss_while_settling_the_old_turn_starts_no_new_one) {
  position(.hand = "X", TRIGGERS(ON(TURN_ENDED, .effect = DO(DAMAGE(10)))));
  end_turn();
  expect_events("turn_ended, damage_dealt 10, hp 10->0, run_lost hp");
  assert_int_equal(state->turn, 1);
}

TEST(conceding_ends_a_run_even_while_a_boon_is_pending) {
  card("wish", .effect = DO(OFFER(pool("gifts", "a"))));
  position(.hand = "wish");
  play("wish");
  assert_int_equal(tyche_concede(reducer, run), TYCHE_OK);
  expect_events("run_lost conceded");
  expect_lost(TYCHE_LOST_CONCEDED);
}

TEST(a_refill_without_an_unfrozen_card_loses) {
  position(.hand = "X ice", .draw = "a", .hand_size = 2);
  set_frozen("ice", 2);
  end_turn();
  expect_events("turn_ended, turn_started 2, energy 0->1, run_lost no_player_cards");
  expect_lost(TYCHE_LOST_NO_PLAYER_CARDS);
}

TEST(a_card_that_arrives_after_the_refill_saves_the_run) {
  position(.hand = "X", .draw = "a", .hand_size = 1,
           TRIGGERS(ON(TURN_STARTED, .effect = DO(DRAW(1, 0)))));
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
}

TEST(losing_every_card_after_the_refill_does_not_lose) {
  hazard("Quake", .on_end_of_turn = DO(FORCE_DESTROY(9)));
  position(.hand = "Quake a");
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  expect_hand("Quake");
}

TEST(the_loss_check_waits_for_a_boon_whose_card_can_rescue) {
  hazard("Idol", .on_end_of_turn = DO(OFFER(pool("gifts", "a"))));
  position(.hand = "Idol");
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  choose_boon("a");
  expect_events("boon_chosen a to hand");
  assert_int_equal(state->status, TYCHE_PLAYING);
}

TEST(the_loss_check_comes_after_the_last_boon) {
  hazard("Idol", .on_end_of_turn = DO(OFFER(pool("gifts", "a"), .cards.to = TYCHE_TO_DISCARD)));
  position(.hand = "Idol Idol", .hand_size = 2);
  end_turn();
  choose_boon("a");
  expect_events("boon_chosen a to discard");
  choose_boon("a");
  expect_events("boon_chosen a to discard, run_lost no_player_cards");
}

TEST(no_loss_check_is_due_in_mid_turn) {
  position(.hand = "X");
  discard("X");
  expect_events("hazard_discarded X");
  assert_int_equal(state->status, TYCHE_PLAYING);
}

TEST(empty_piles_and_no_move_is_stuck) {
  card("dud", .playable = NEVER);
  hazard("Wall", .discardable = false);
  position(.hand = "dud Wall");
  end_turn();
  expect_among_events("card_drawn dud, run_lost stuck");
  expect_lost(TYCHE_LOST_STUCK);
}

TEST(a_dear_card_a_discardable_hazard_or_any_pile_is_not_stuck) {
  card("dud", .playable = NEVER);
  card("dear", .cost = 99);
  hazard("Wall", .discardable = false);
  position(.hand = "dear Wall");
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  position(.hand = "dud X");
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  position(.hand = "dud dud Wall", .hand_size = 2);
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  position(.hand = "dud Wall", .world = "Wall", .acts = "Wall");
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
}

TEST(no_hazard_left_and_no_hope_loses) {
  card("sip", .effect = DO(GAIN(TYCHE_ENERGY, 1)));
  counter("idle", TRIGGERS(ON(CARD_PLAYED, .effect = DO(FX(SURVIVE)))));
  position(.hand = "sip");
  end_turn();
  expect_among_events("card_drawn sip, run_lost no_hazards");
  expect_lost(TYCHE_LOST_NO_HAZARDS);
}

TEST(each_hopeful_effect_keeps_a_run_without_hazards_alive_from_any_zone) {
  TycheEffect hopes[] = {ADD(HAND, .cards.threat = true), OFFER(pool("gifts", "a")), FX(SURVIVE),
                         GAIN(counter("sparks"), 1), SCRIPT(1)};
  for (size_t i = 0; i < sizeof hopes / sizeof *hopes; i++) {
    card("hope", .effect = DO(CHOOSE(DO(WHEN(NEVER, {&hopes[i], 1})))));
    position(.hand = "hope");
    assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
    position(.draw = "a hope", .hand_size = 1);
    assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
    card("hope", .on_draw = {&hopes[i], 1});
    position(.hand = "hope", .draw = "a", .hand_size = 1);
    assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  }
}

TEST(an_active_trigger_or_card_modifier_is_hope_too) {
  TychePowerList triggers = POWERS(ON(CARD_PLAYED, .effect = DO(FX(SURVIVE))));
  TycheCardModifiers modifiers = MODIFIERS({.append = DO(FX(SURVIVE))});
  Id power = counter("power", .powers.card_modifiers = modifiers);
  position(.hand = "a", .powers.triggers = triggers);
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  position(.hand = "a", .modifiers.powers.triggers = triggers);
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  position(.hand = "a", .modifiers.powers.card_modifiers = modifiers);
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  position(.hand = "a");
  set_resource(power, 1);
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
}

TEST(what_could_bring_back_or_make_a_hopeful_card_is_hope_and_mere_shuffling_is_none) {
  TychePowerList winning = POWERS(ON(CARD_PLAYED, .effect = DO(FX(SURVIVE))));
  Id blessed = keyword("blessed", .powers.triggers = winning);
  Id chain = keyword("chain",
                     INTERCEPTS(BEFORE(PLAY, .effect = DO(APPLY(ALL, blessed, 1, AMONG(CARDS))))));
  const struct {
    TycheEffect effect;
    TycheStatus status;
  } cases[] = {
      {SHOP(pool("wares", "a")), TYCHE_PLAYING},
      {AUTO(TRANSFORM, ALL, .cards.template_id = named("a")), TYCHE_PLAYING},
      {AUTO(UPGRADE, ALL), TYCHE_PLAYING},
      {AUTO(PLAY, ALL, FROM(EXHAUSTED)), TYCHE_PLAYING},
      {APPLY(ALL, chain, 1, AMONG(CARDS)), TYCHE_PLAYING},
      {LOSE(counter("debt", .min = -1, .powers.triggers = winning), 1), TYCHE_PLAYING},
      {LOSE(counter("fund", .powers.triggers = winning), 1), TYCHE_LOST},
      {APPLY(ALL, keyword("wet"), 1, AMONG(CARDS)), TYCHE_LOST},
      {AUTO(MOVE, ALL, FROM(DECK), TO(HAND)), TYCHE_LOST},
      {AUTO(COPY, ALL), TYCHE_LOST},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    card("try", .effect = {&cases[i].effect, 1});
    position(.hand = "try");
    assert_int_equal(status_after_the_turn(), cases[i].status);
  }
  card("charm", .item = true, .powers.triggers = winning);
  position(.hand = "a charm");
  assert_int_equal(status_after_the_turn(), TYCHE_PLAYING);
  position(.hand = "a", .exhausted = "charm");
  assert_int_equal(status_after_the_turn(), TYCHE_LOST);
}

TEST(the_first_cause_that_holds_is_the_one_given) {
  card("dud", .playable = NEVER);
  position(.hand = "");
  end_turn();
  expect_lost(TYCHE_LOST_NO_PLAYER_CARDS);
  position(.hand = "dud");
  end_turn();
  expect_lost(TYCHE_LOST_STUCK);
}

int main(void) {
  return run_suite("endings");
}
