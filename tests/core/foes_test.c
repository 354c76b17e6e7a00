// Foes: entering, their HP, and how they pick their moves.

#include "puzzle.h"

#define BLOW(name, amount, ...) MOVE(name, .effect = DO(HIT(amount)), __VA_ARGS__)

TEST(a_foe_enters_the_foes_keeps_its_wounds_and_cannot_be_discarded) {
  foe("Rat", 5, MOVES(BLOW("bite", 1, )));
  card("call", .effect = DO(MAKE("Rat", )));
  card("axe", .effect = DO(HIT(3)));
  in_fight(.hand = "call axe");
  play("call");
  expect_events("card_played call, card_added Rat to foes");
  expect_result(discarding("Rat"), NOT_DISCARDABLE);
  play("axe", .at = "Rat");
  end_turn();
  expect_events("turn_ended, damage_dealt 1, hp 10->9, foe_acted Rat, turn_started 2");
  expect_foes("Rat(hp 2)(next bite)");
}

TEST(hp_is_rolled_for_each_copy_unless_it_is_given) {
  foe("Rat", 3, .hp.high = 5);
  card("swarm", .effect = DO(MAKE("Rat", .cards.hp = AMOUNT(40)), MAKE("Rat", UP_TO(60))));
  in_fight(.hand = "swarm");
  play("swarm");
  uint64_t rolled = 0;
  for (uint32_t i = 1; i <= 60; i++) rolled |= ty_bit((uint32_t)state->held[i].hp);
  assert_int_equal(state->held[0].hp, 40);
  assert_int_equal(rolled, 1 << 3 | 1 << 4 | 1 << 5);
}

TEST(on_enter_runs_at_once_and_before_the_first_move_is_picked) {
  Id rage = keyword("rage");
  foe("Rat", 5, .on_enter = DO(APPLY(SELF, rage, 1)),
      MOVES(BLOW("nip", 1, .condition = IF(EQUAL, KEYWORD_ON(SELF, rage), 0)),
            BLOW("maul", 2, .condition = IF(MORE, KEYWORD_ON(SELF, rage), 0))));
  card("call", .effect = DO(MAKE("Rat", ), HEAL(1)));
  in_fight(.hand = "call");
  play("call");
  expect_among_events("card_added Rat to foes, keyword_applied Rat rage, hp 10->11");
  expect_foes("Rat(hp 5)(next maul)(rage 1)");
}

TEST(a_foe_enters_afresh_from_a_pile_or_by_a_transform_but_not_from_another_row) {
  Id lane = row("lane");
  Id rat = foe("Rat", 5, .on_enter = DO(HEAL(1)));
  card("stir", .effect = DO(DRAW(0, 1), AUTO(MOVE, ALL, AMONG(HAZARDS), .cards.to = lane),
                            AUTO(MOVE, ALL, FROM(WORLD), .cards.to = lane),
                            AUTO(TRANSFORM, LAST, AMONG(HAZARDS), .cards.template_id = rat)));
  in_fight(.hand = "stir", .world = "Rat Rat");
  play("stir");
  expect_events("card_played stir, hazard_drawn Rat, hp 10->11, card_moved Rat to lane, "
                "card_moved Rat to lane, hp 11->12, card_transformed Rat, hp 12->13");
}

// The number of each move that the only foe makes in so many turns, as digits.
static const char *moves_made(uint32_t turns) {
  static char digits[1000];
  for (uint32_t i = 0; i < turns; i++) {
    digits[i] = (char)('0' + state->held[0].move);
    end_turn();
  }
  digits[turns] = '\0';
  return digits;
}

TEST(first_and_next_come_before_any_weight_or_condition) {
  foe("Rat", 5, .first = 2,
      MOVES(MOVE("idle", ), MOVE("wind_up", .weight = 0, .next = 3),
            MOVE("slam", .condition = NEVER)));
  fight("fight", .on_enter = DO(MAKE("Rat", )));
  deal(.scenes = "fight");
  assert_string_equal(moves_made(5), "23111");
}

TEST(moves_are_picked_by_weight) {
  foe("Rat", 5, MOVES(MOVE("often", .weight = 3), MOVE("never", .weight = 0), MOVE("seldom", )));
  in_fight(.foes = "Rat", .seed = 7);
  TycheRng rng = tyche_rng(7);
  char expected[41] = "1";
  for (int i = 1; i < 40; i++) expected[i] = tyche_rng_below(&rng, 4) < 3 ? '1' : '3';
  assert_string_equal(moves_made(40), expected);
}

TEST(a_move_is_made_at_most_so_many_times_in_a_row_and_with_none_the_foe_rests) {
  foe("Rat", 5, MOVES(MOVE("bite", .weight = 1000000, .at_most = 2), MOVE("hiss", .at_most = 1)));
  in_fight(.foes = "Rat");
  assert_string_equal(moves_made(7), "1121121");
  foe("Rat", 5, MOVES(MOVE("bite", .at_most = 2)));
  in_fight(.foes = "Rat");
  assert_string_equal(moves_made(7), "1101101");
}

TEST(a_foe_may_have_255_moves) {
  static TycheMove moves[TYCHE_MAX_MOVES];
  for (size_t i = 0; i < TYCHE_MAX_MOVES; i++) moves[i] = (TycheMove){.id = "early"};
  moves[TYCHE_MAX_MOVES - 1] = (TycheMove){.id = "last", .weight = 1, .at_most = 1};
  foe("Rat", 5, .moves = {moves, TYCHE_MAX_MOVES});
  in_fight(.foes = "Rat");
  end_turn();
  expect_foes("Rat(hp 5)(next last)");
  end_turn();
  expect_foes("Rat(hp 5)");
}

TEST(intend_replaces_the_next_move_and_in_the_foe_s_own_move_the_coming_pick) {
  foe("Rat", 5,
      MOVES(MOVE("bite", ),
            MOVE("reel", .weight = 0, .next = 1, .effect = DO(FX(INTEND, .move = "flee"))),
            MOVE("flee", .weight = 0)));
  card("stun", .effect = DO(FX(INTEND, .move = "reel")));
  in_fight(.hand = "stun", .foes = "Rat");
  play("stun", .at = "Rat");
  assert_string_equal(moves_made(3), "231");
}

TEST(each_of_a_row_runs_its_hook_and_then_its_move_and_a_newcomer_waits) {
  foe("Rat", 5, .on_end_of_turn = DO(GAIN(TYCHE_HEAT, 1)), MOVES(BLOW("bite", 1, )));
  foe("Nest", 5, MOVES(MOVE("breed", .effect = DO(MAKE("Rat", )))));
  in_fight(.foes = "Nest Rat");
  end_turn();
  expect_events("turn_ended, card_added Rat to foes, foe_acted Nest, heat 0->1, damage_dealt 1, "
                "hp 10->9, foe_acted Rat, turn_started 2");
}

TEST(healing_a_foe_takes_back_no_more_than_its_wounds) {
  foe("Rat", 5, );
  card("toy", .effect = DO(HIT(3), HEAL(9, BY(TARGET)), HEAL(PER(0, 1, OF_CARD(HP, TARGET)))));
  in_fight(.hand = "toy", .foes = "Rat");
  play("toy", .at = "Rat");
  expect_among_events("hazard_healed Rat 3 total 0, hp 10->15");
}

TEST(a_move_an_intent_or_a_hook_stops_when_its_hazard_is_cleared) {
  TycheEffects flurry = DO(HIT(1), LOOP(AMOUNT(2), HIT(1)));
  foe("Rat", 1, MOVES(MOVE("flurry", .effect = flurry)));
  hazard("Wasp", .cost = 1, .intents = BRANCHES(flurry));
  hazard("Fire", .cost = 1, .on_end_of_turn = flurry);
  in_fight(.hand = "Wasp Fire", .foes = "Rat",
           INTERCEPTS(BEFORE(DAMAGE, .effect = DO(HIT(1, BY(TARGET))))));
  end_turn();
  expect_resource(TYCHE_HP, 7);
  expect_foes("");
}

TEST(a_preview_goes_past_the_roll_of_a_next_move_but_not_past_that_move) {
  foe("Rat", 5, MOVES(BLOW("bite", 1, ), BLOW("claw", 2, )));
  card("haste", .effect = DO(FX(ACT, FROM(FOES)), FX(ACT, FROM(FOES)), HEAL(1)));
  in_fight(.hand = "haste", .foes = "Rat");
  bool certain = true;
  tyche_preview(reducer, run, playing("haste"), &certain);
  expect_events("card_played haste, damage_dealt 1, hp 10->9, foe_acted Rat");
  assert_false(certain);
}

int main(void) {
  return run_suite("foes");
}
