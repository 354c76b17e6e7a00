// Entering and leaving scenes, their turns, and what comes next.

#include "puzzle.h"

#define LEAVE_COMMAND COMMANDS({"leave", .effect = DO(FX(LEAVE))})
#define NO_HAZARDS IF(EQUAL, Q(HAZARDS), 0)

TEST(the_run_plays_each_act_and_is_won_when_the_last_is_over) {
  scene("room", LEAVE_COMMAND);
  deal(.scenes = "passage room room");
  expect_events("scene_started passage, scene_ended passage, act_advanced 1, scene_started room");
  expect_actions("leave");
  assert_int_equal(state->turn, 0);
  command("leave");
  command("leave");
  expect_events("command_used leave, scene_ended room, run_won");
}

TEST(entering_deals_copies_runs_on_enter_starts_a_turn_and_only_then_settles) {
  card("ace", .innate = true);
  fight("fight", .on_enter = DO(DRAW(1, 0)), .turn_start = DO(GAIN(TYCHE_ENERGY, 3)),
        TRIGGERS(ON(SCENE_STARTED, .effect = DO(HEAL(1)))));
  deal(.scenes = "fight", .deck = "a*8 ace", .light = 2);
  expect_events("scene_started fight, card_drawn ace, turn_started 1, energy 0->3, hp 10->11");
  expect_pile(DECK, "a a a a a a a a ace");
  expect_pile(DRAW, "a a a a a a a a");
}

TEST(the_steps_of_the_built_in_turn_are_effects_with_their_modifiers) {
  card("quake", .effect = DO(FORCE_DESTROY(1)));
  fight("fight", .turn_start = DO(FX(FADE_LIGHT), FX(RECHARGE), FX(REFILL), FX(DESTROY_PENDING)));
  position(.scenes = "fight", .hand = "quake", .draw = "a", .world = "X", .hand_size = 2,
           .light = 5, .modifiers.min_energy_per_turn = 3);
  play("quake");
  end_turn();
  expect_events(
      "turn_ended, turn_started 2, light 5->4, energy 0->3, hazard_drawn X, card_drawn a, "
      "card_destroyed a");
}

TEST(fortune_offers_its_boon_with_each_act_and_without_turns_it_goes_to_the_deck) {
  Id gift = card("gift", .exhaust = true);
  scene("room", LEAVE_COMMAND);
  deal(.scenes = "passage room", .modifiers.act_boon = {pool("fortune", ""), IDS(gift), 3, 1});
  expect_among_events("act_advanced 1, boon_offered fortune: gift for act 1, scene_started room");
  choose_boon("gift");
  expect_pile(DECK, "gift");
}

TEST(the_foes_turn_follows_the_settled_end_of_the_turn_and_no_step_is_by_effect) {
  fight("fight", .has_turn_end = true, .turn_end = DO(FX(DISCARD_HAND)), .has_foe_turn = true,
        .foe_turn = DO(DAMAGE(1)),
        TRIGGERS(ON(CARD_DISCARDED, .filters.by_effect = TYCHE_NO, .effect = DO(HEAL(5))),
                 ON(DAMAGE_DEALT, .filters.by_effect = TYCHE_YES, .effect = DO(HEAL(9)))));
  hazard("Fire", .on_end_of_turn = DO(DAMAGE(3)));
  position(.scenes = "fight", .hand = "a Fire");
  end_turn();
  expect_events(
      "turn_ended, card_discarded a, hp 10->15, damage_dealt 1, hp 15->14, turn_started 2");
}

TEST(a_scene_ends_once_the_run_has_settled_and_the_rest_of_the_turn_s_end_is_skipped) {
  foe("Rat", 1, );
  fight("fight", .ends_when = NO_HAZARDS, .has_foe_turn = true, .foe_turn = DO(DAMAGE(1)),
        .on_leave = DO(HEAL(1)),
        TRIGGERS(ON(TURN_ENDED, .effect = DO(HIT(1, BY(ALL)))),
                 ON(SCENE_ENDED, .effect = DO(HEAL(2)))));
  position(.scenes = "fight", .foes = "Rat");
  end_turn();
  expect_events("turn_ended, progress_dealt Rat 1 total 1, hazard_cleared Rat, hp 10->11, "
                "scene_ended fight, hp 11->13, run_won");
}

TEST(a_foe_that_splits_as_it_falls_keeps_the_fight_going) {
  foe("Drop", 1, );
  foe("Slime", 1, TRIGGERS(ON(HAZARD_CLEARED, MINE, .effect = DO(MAKE("Drop", UP_TO(2))))));
  card("axe", .effect = DO(HIT(1)));
  fight("fight", .ends_when = NO_HAZARDS);
  position(.scenes = "fight", .hand = "axe", .foes = "Slime");
  play("axe", .at = "Slime");
  expect_foes("Drop(hp 1) Drop(hp 1)");
}

TEST(leaving_keeps_only_what_lasts) {
  Id zones[] = {row("lane"), row("charms", .lasting = true), pile("vault", .lasting = true)};
  Id honed = keyword("honed", .lasting = TYCHE_LASTS_RUN);
  Id hot = keyword("hot", .lasting = TYCHE_LASTS_SCENE);
  Id wet = keyword("wet", .persistent = true);
  Id counters[] = {counter("gold"), counter("block", .reset = TYCHE_RESETS_EACH_TURN),
                   counter("combo", .start = 1, .reset = TYCHE_RESETS_EACH_SCENE)};
  card("ring", .item = true);
  fight("fight", LEAVE_COMMAND);
  scene("room", LEAVE_COMMAND);
  position(.scenes = "fight room", .hand = "a ring X", .draw = "a", .discard = "a",
           .exhausted = "a", .world = "X", .deck = "b",
           .zones = {{zones[0], "c"}, {zones[1], "d"}, {zones[2], "e"}});
  for (Id id = honed; id <= wet; id++) set_applied("d", id, 1);
  set_applied("hero", hot, 1);
  for (size_t i = 0; i < 3; i++) set_resource(counters[i], 5);
  command("leave");
  expect_hand("ring");
  expect_hero("hero");
  expect_zone(zones[1], "d(honed 1)");
  expect_zone(zones[2], "e");
  expect_pile(DECK, "b");
  assert_int_equal(ty_count_cards(state), 4);
  expect_resource(counters[0], 5);
  expect_resource(counters[1], 0);
  expect_resource(counters[2], 1);
}

TEST(a_counter_that_resets_with_the_scene_outlasts_a_turn) {
  Id combo = counter("combo", .reset = TYCHE_RESETS_EACH_SCENE);
  in_fight(.hand = "a");
  set_resource(combo, 2);
  end_turn();
  expect_resource(combo, 2);
}

TEST(a_scene_may_bar_plays_and_the_turn_s_end_but_never_items) {
  card("wand", .item = true, .effect = DO(GAIN(TYCHE_HEAT, 1)));
  const TycheCondition *warm = IF(MORE, RESOURCE(TYCHE_HEAT), 0);
  fight("fight", .can_play = warm, .can_end_turn = warm);
  position(.scenes = "fight", .hand = "a wand");
  expect_actions("play wand");
  expect_result(playing("a"), NO_PLAYS);
  expect_result(ending_turn(), NO_END_TURN);
  play("wand");
  expect_actions("play a, play wand, end_turn");
}

TEST(a_played_card_goes_where_the_scene_says_unless_it_exhausts_or_the_row_is_full) {
  Id table = row("table", .size = 1);
  card("flare", .exhaust = true);
  fight("fight", .played_to = table);
  position(.scenes = "fight", .hand = "flare a b");
  play("flare");
  play("a");
  play("b");
  expect_pile(EXHAUSTED, "flare");
  expect_zone(table, "a");
  expect_pile(DISCARD, "b");
}

TEST(a_scene_is_lost_by_defeat_or_with_no_action_and_not_by_the_built_in_checks) {
  card("yield", .effect = DO(FX(DEFEAT, .text = "You yield.")));
  in_fight(.hand = "");
  end_turn();
  expect_actions("end_turn");
  in_fight(.hand = "yield");
  play("yield");
  expect_events("card_played yield, run_lost defeat");
  assert_string_equal(tyche_defeat_text(run), "You yield.");
  fight("fight", .can_end_turn = NEVER);
  position(.scenes = "fight", .hand = "a");
  play("a");
  expect_events("card_played a, run_lost stuck");
}

TEST(entered_scenes_come_in_order_and_before_those_that_were_waiting) {
  scene("start", .on_enter = DO(ENTER("a"), ENTER("b c")));
  scene("a", .on_leave = DO(ENTER("x y")));
  deal(.scenes = "start end");
  expect_events(
      "scene_started start, scene_ended start, scene_started a, scene_ended a, scene_started x, "
      "scene_ended x, scene_started y, scene_ended y, scene_started b, scene_ended b, "
      "scene_started c, scene_ended c, act_advanced 1, scene_started end, scene_ended end, "
      "run_won");
}

TEST(one_of_picks_among_those_entered_least_often_counting_those_in_line) {
  scene("room", LEAVE_COMMAND, .on_enter = DO(LOOP(AMOUNT(2), ENTER_ONE_OF("a b c"))));
  uint32_t firsts = 0;
  for (uint32_t seed = 0; seed < 16; seed++) {
    deal(.scenes = "a room", .seed = seed);
    firsts |= 1U << tyche_in_line(run, 0);
    assert_int_equal(tyche_in_line(run, 0) + tyche_in_line(run, 1),
                     scene_named("b") + scene_named("c"));
  }
  assert_int_equal(firsts, 1U << scene_named("b") | 1U << scene_named("c"));
}

TEST(enter_and_leave_do_nothing_in_the_built_in_scene) {
  card("door", .effect = DO(ENTER("room"), FX(LEAVE)));
  position(.hand = "door");
  play("door");
  expect_events("card_played door");
  assert_int_equal(tyche_in_line(run, 0), 0);
}

TEST(a_scene_s_keywords_are_read_and_filter_its_events) {
  Id elite = keyword("elite");
  scene("lair", .keywords = ENTRIES({elite, 3}));
  deal(.scenes = "path lair", TRIGGERS(ON(SCENE_STARTED, .filters.keyword = elite,
                                          .effect = DO(HEAL(PER(1, 1, Q(SCENE, elite)))))));
  expect_resource(TYCHE_HP, 14);
}

TEST(a_scene_s_luck_follows_from_the_seed_its_id_and_its_visits_alone) {
  TycheEffects roll =
      DO(FX(ROLL, .roll = {{1}, {TYCHE_MAX_NUMBER}}), SET(TYCHE_HEAT, PER(0, 1, Q(ROLLED))));
  scene("shop", .on_enter = roll);
  scene("inn", .on_enter = roll);
  deal(.scenes = "shop", .seed = 1);
  int64_t first = tyche_resource(run, TYCHE_HEAT);
  deal(.scenes = "inn inn shop", .seed = 1);
  expect_resource(TYCHE_HEAT, first);
  const Puzzle others[] = {*PUZZLE(.scenes = "shop", .seed = 2),
                           *PUZZLE(.scenes = "inn", .seed = 1),
                           *PUZZLE(.scenes = "shop shop", .seed = 1)};
  for (size_t i = 0; i < 3; i++) {
    assert_int_equal(start_run(&others[i]), TYCHE_OK);
    assert_int_not_equal(tyche_resource(run, TYCHE_HEAT), first);
  }
}

TEST(the_limits_of_an_action_and_the_replay_of_its_questions_start_again_with_each_scene) {
  scene("long", .on_enter = DO(LOOP(AMOUNT(9000), HEAL(1)), LOOP(AMOUNT(200), ASK({0}, {0}))));
  deal(.scenes = "long long");
  for (int i = 0; i < 200; i++) answer("1");
  expect_resource(TYCHE_HP, 18010);
  TycheAction step;
  assert_true(tyche_run_step(run, 0, &step) && step.type == TYCHE_DEAL);
  assert_false(tyche_run_step(run, 1, &step));
  for (int i = 0; i < 200; i++) answer("1");
  assert_int_equal(state->status, TYCHE_WON);
}

TEST(the_line_may_hold_1024_scenes_and_no_more) {
  scene("room",
        COMMANDS({"fill", .effect = DO(ENTER("room*1024"))}, {"add", .effect = DO(ENTER("room"))}));
  deal(.scenes = "room");
  command("fill");
  expect_result(commanding("add"), FAILED);
  expect_failure("1,024 scenes in line, in a loop through command \"add\" of scene \"room\"");
}

TEST(an_action_may_leave_1024_scenes_with_no_decision_and_no_more) {
  scene("room", LEAVE_COMMAND);
  for (int64_t most = 1024; most <= 1025; most++) {
    scene("spin", .on_enter = DO(GAIN(TYCHE_HEAT, 1),
                                 WHEN(IF(LESS, RESOURCE(TYCHE_HEAT), most), DO(ENTER("spin")))));
    assert_int_equal(try_deal(.scenes = "spin room"), most == 1024 ? TYCHE_OK : TYCHE_FAILED);
  }
  expect_failure("with no decision, in a loop through scene \"spin\"");
}

TEST(those_scenes_may_have_40000_events_and_no_more) {
  scene("room", LEAVE_COMMAND);
  // Each also has scene_started and scene_ended, and all but the first have act_advanced.
  scene("long", .on_enter = DO(LOOP(AMOUNT(7997), HEAL(1))));
  scene("last", .on_enter = DO(LOOP(AMOUNT(PER(7998, 1, RESOURCE(TYCHE_HEAT))), HEAL(1))));
  deal(.scenes = "long*4 last room");
  assert_int_equal(try_deal(.scenes = "long*4 last room", .heat = 1), TYCHE_FAILED);
  expect_failure("40,000 of their events");
}

static bool take_first(void *data, const TycheRun *asking, TycheAction *given) {
  (void)data;
  given->picks[0].branch = tyche_question(asking).choices[0];
  return true;
}

TEST(scenes_that_ask_for_ever_stop_at_a_question_even_for_a_listener) {
  scene("nag", .on_enter = DO(ASK(DO(HEAL(1)), DO(HEAL(2))), ENTER("nag")));
  deal(.scenes = "nag");
  tyche_reducer_listen(reducer, (TycheListener){.answer = take_first});
  answer("1");
  expect_question("branch 1 2");
  assert_true(tyche_resource(run, TYCHE_HP) > TYCHE_MAX_EVENTS / 3);
}

int main(void) {
  return run_suite("scenes");
}
