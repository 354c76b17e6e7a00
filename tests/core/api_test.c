// What a front end reads through tyche.h.

#include <stdio.h>

#include "puzzle.h"

TEST(each_kind_of_thing_is_counted_named_and_found_by_its_full_id) {
  const struct {
    TycheKind kind;
    uint32_t id;
    const char *full_id, *name;
  } things[] = {
      {TYCHE_KIND_KEYWORD, keyword("m:wet", .name = "Wet"), "m:wet", "Wet"},
      {TYCHE_KIND_RESOURCE, counter("m:gold", .name = "Gold"), "m:gold", "Gold"},
      {TYCHE_KIND_ZONE, row("m:lane", .name = "Lane"), "m:lane", "Lane"},
      {TYCHE_KIND_POOL, pool("m:gifts", "a"), "m:gifts", "m:gifts"},
      {TYCHE_KIND_SCENE, fight("fight"), "fight", "fight"},
      {TYCHE_KIND_EVENT, mod_event("m:scored"), "m:scored", "m:scored"},
      {TYCHE_KIND_TEMPLATE, 2, "hero", "Hero"},
  };
  deal(.scenes = "fight");
  for (size_t i = 0; i < TY_LENGTH(things); i++) {
    TycheKind kind = things[i].kind;
    assert_int_equal(tyche_count(setup, kind), things[i].id);
    assert_string_equal(tyche_full_id(setup, kind, things[i].id), things[i].full_id);
    assert_string_equal(tyche_name(setup, kind, things[i].id), things[i].name);
    assert_int_equal(tyche_find(setup, kind, things[i].full_id), things[i].id);
    assert_int_equal(tyche_find(setup, kind, "nothing"), 0);
    assert_null(tyche_name(setup, kind, 0));
    assert_null(tyche_full_id(setup, kind, things[i].id + 1));
  }
  assert_int_equal(tyche_find(setup, TYCHE_KIND_RESOURCE, "hp_max"), TYCHE_HP_MAX);
  assert_int_equal(tyche_find(setup, TYCHE_KIND_ZONE, "draw"), TYCHE_IN_DRAW);
  assert_int_equal(tyche_find(setup, TYCHE_KIND_KEYWORD, "concealed"), TYCHE_CONCEALED);
  assert_string_equal(tyche_version(), TYCHE_VERSION);
  assert_true(tyche_setup_matches(tyche_run_setup(run)));
}

TEST(a_definition_is_read_as_printed_and_one_that_does_not_exist_as_zeroes) {
  Id rat = foe("Rat", 3, .hp.high = 5, MOVES(MOVE("bite", .name = "Bite")));
  Id block = keyword("block", .absorbs_damage = true);
  Id gold = counter("gold", .decimals = 2, .has_max = true, .max = 900);
  Id lane = row("lane", .size = 3);
  Id shop = scene("shop", COMMANDS({"wait"}, {"buy", .from = lane, .currency = gold}));
  deal(.scenes = "shop shop");
  assert_int_equal(tyche_world_info(setup).act_count, 2);
  TycheTemplateInfo info = tyche_template_info(setup, rat);
  assert_true(info.sort == TYCHE_SORT_HAZARD && info.foe && info.hp_high == 5 &&
              info.move_count == 1);
  assert_string_equal(tyche_move_info(setup, rat, 1).name, "Bite");
  assert_true(tyche_keyword_info(setup, block).absorbs_damage);
  assert_int_equal(tyche_resource_info(setup, gold).max, 900);
  assert_int_equal(tyche_resource_info(setup, TYCHE_HP).max, TYCHE_MAX_NUMBER);
  assert_int_equal(tyche_zone_info(setup, lane).size, 3);
  TycheSceneInfo verbs = tyche_scene_info(setup, shop);
  assert_int_equal(verbs.command_count, 2);
  assert_int_equal(tyche_command_info(setup, verbs.first_command + 1).currency, gold);

  assert_int_equal(tyche_template_info(setup, 99).sort, TYCHE_NO_SORT);
  assert_null(tyche_move_info(setup, rat, 2).id);
  assert_false(tyche_keyword_info(setup, 99).wears_off);
  assert_int_equal(tyche_resource_info(setup, 99).max, 0);
  assert_false(tyche_zone_info(setup, 999).row);
  assert_null(tyche_command_info(setup, verbs.first_command + 2).id);
  assert_null(tyche_command_info(setup, UINT32_MAX).id);
}

// The names of a zone's cards as they are shown, with "?" for template 0.
static const char *shown(TycheZone zone) {
  static char text[200];
  TycheCard cards[9];
  uint32_t count = tyche_cards(run, zone, cards, 9);
  int length = 0;
  text[0] = '\0';
  for (uint32_t i = 0; i < count; i++) {
    length += snprintf(text + length, sizeof text - length, "%s%s", i ? " " : "",
                       template_name(cards[i].template_id));
  }
  return text;
}

TEST(the_cards_of_a_zone_are_shown_without_their_secrets) {
  Id wet = keyword("wet");
  hazard("Shade", .cost = 4, .keywords = ENTRIES({wet, 1}, {TYCHE_CONCEALED, 2}),
         .on_end_of_turn = DO(DAMAGE(1)));
  card("ring", .item = true);
  card("stack", .effect = DO(AUTO(MOVE, FIRST, FROM(DRAW), TO(DRAW_BOTTOM)), AUTO(RECALL, LAST)));
  position(.hand = "stack Shade ring a", .draw = "b c d", .discard = "e f", .world = "X Y");
  play("stack");
  assert_string_equal(shown(TYCHE_IN_HAND), "? a");
  assert_string_equal(shown(TYCHE_IN_ITEMS), "ring");
  assert_string_equal(shown(TYCHE_IN_HERO), "hero");
  assert_string_equal(shown(TYCHE_IN_DISCARD), "stack e");
  assert_string_equal(shown(TYCHE_IN_DRAW), "f b c d");
  assert_string_equal(shown(TYCHE_IN_WORLD), "? ?");
  assert_string_equal(shown(999), "");
  assert_int_equal(tyche_seen(run, TYCHE_IN_DRAW), 1);
  assert_int_equal(tyche_seen(run, TYCHE_IN_DISCARD), 2);
  TycheEffective face;
  assert_false(tyche_effective(run, card_id("X"), &face));
  assert_true(tyche_effective(run, card_id("Shade"), &face));
  assert_true(face.concealed && !face.name && !face.cost && !face.card.template_id);
  TycheKeywordValue keywords[2];
  assert_int_equal(tyche_keywords(run, card_id("Shade"), keywords, 2), 1);
  assert_true(keywords[0].keyword == TYCHE_CONCEALED && keywords[0].value == 2);
  assert_int_equal(tyche_foresee(reducer, run, card_id("Shade"), 0, NULL, 0), 0);
}

TEST(a_foe_shows_what_is_left_of_its_hp_and_its_next_move_with_real_numbers) {
  Id weak = keyword("weak", .min = -9,
                    INTERCEPTS(BEFORE(ATTACK, .filters.dealer = TYCHE_YES, .percent = AMOUNT(50))));
  foe("Rat", 9, .first = 2, .on_end_of_turn = DO(GAIN(TYCHE_HEAT, 1), HEAL(1, .silent = true)),
      MOVES(MOVE("idle", ),
            MOVE("flurry", .effect = DO(LOOP(AMOUNT(3), HIT(5)),
                                        WHEN(NEVER, DO(APPLY(HERO, weak, PER(0, -2, Q(TURN)))))))));
  card("axe", .effect = DO(HIT(2), APPLY(TARGET, weak, 1)));
  in_fight(.hand = "axe", .foes = "Rat");
  TycheForeseen seen[3];
  assert_int_equal(tyche_foresee(reducer, run, card_id("axe"), card_id("Rat"), seen, 1), 2);
  assert_true(seen[0].intercepted == 2 && !seen[0].on_hero);
  play("axe", .at = "Rat");
  TycheEffective rat;
  assert_true(tyche_effective(run, card_id("Rat"), &rat));
  assert_true(rat.zone == TYCHE_IN_FOES && rat.cost == 9 && rat.hp == 7 && rat.move == 2);
  assert_int_equal(tyche_foresee(reducer, run, rat.card.id, 0, seen, 3), 3);
  assert_int_equal(seen[0].subject, TYCHE_HEAT);
  assert_string_equal(seen[1].effect, "hit");
  assert_true(seen[1].plain == 5 && seen[1].intercepted == 2 && seen[1].times == 3);
  assert_true(seen[1].on_hero && !seen[1].conditional);
  assert_true(seen[2].subject == weak && seen[2].intercepted == -2 && seen[2].conditional);
}

static bool check_way(void *seen, const TycheWay *way) {
  ++*(int *)seen;
  assert_int_equal(tyche_target(run, way, 0).id, card_id("X"));
  assert_int_equal(tyche_target(run, way, 1).id, 0);
  TycheDecision decision;
  assert_true(tyche_decision(way, 0, &decision) && decision.branch == 2);
  assert_true(tyche_decision(way, 1, &decision));
  assert_string_equal(decision.effect, "discard");
  assert_true(decision.min == 1 && decision.max == 1 && decision.candidate_count == 1);
  assert_int_equal(tyche_candidate(run, way, 1, 0).id, card_id("a"));
  assert_int_equal(tyche_candidate(run, way, 1, 1).id, 0);
  assert_false(tyche_decision(way, 2, &decision));
  return true;
}

TEST(a_way_gives_the_targets_bounds_and_candidates) {
  card("tool", .effect = DO(CHOOSE(DO(PICK(RECALL)), DO(DEAL(1), PICK(DISCARD, UP_TO(3))))));
  position(.hand = "tool a X");
  int seen = 0;
  assert_true(tyche_each_way(run, card_id("tool"), check_way, &seen));
  assert_int_equal(seen, 1);
}

TEST(a_run_says_where_it_is_and_what_it_waits_for) {
  Id id = fight("fight", COMMANDS({"burn", .from = TYCHE_IN_HAND,
                                   .effect = DO(FORCE_DESTROY(2), OFFER(pool("gifts", "gem")))}));
  position(.scenes = "fight", .hand = "a b",
           TRIGGERS(ON(COMMAND_USED, .effect = DO(PICK(DISCARD, .text = "Drop which?")))));
  assert_true(tyche_scene(run) == id && tyche_turn(run) == 1 && tyche_act_index(run) == 0);
  uint32_t burn = tyche_scene_info(setup, id).first_command;
  uint32_t first = 0;
  assert_int_equal(tyche_command_targets(run, burn, &first, 1), 2);
  assert_int_equal(first, card_id("a"));
  assert_null(tyche_question_label(run, 0));
  command("burn", .on = "a");
  TycheQuestion question = tyche_question(run);
  assert_true(question.kind == TYCHE_ASKS_CARDS && question.from == TYCHE_IN_HAND);
  assert_int_equal(question.choices[1], card_id("b"));
  assert_string_equal(question.effect, "discard");
  assert_string_equal(tyche_question_label(run, 0), "Drop which?");
  assert_string_equal(tyche_power_info(question.cause.power).on, "command_used");
  assert_int_equal(tyche_command_targets(run, burn, NULL, 0), 0);
  answer("b");
  assert_int_equal(tyche_question(run).kind, TYCHE_ASKS_NOTHING);
  assert_int_equal(tyche_pending_destroy(run), 2);
  assert_int_equal(tyche_boon(run, 0)->offered[0], named("gem"));
  assert_null(tyche_boon(run, 1));
  tyche_concede(reducer, run);
  assert_true(tyche_status(run) == TYCHE_LOST && tyche_loss_cause(run) == TYCHE_LOST_CONCEDED);
  assert_null(tyche_defeat_text(run));
}

int main(void) {
  return run_suite("api");
}
