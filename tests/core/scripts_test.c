// Scripts, as the core sees them: a callback and the calls that it may make.

#include "puzzle.h"

HOST(deal_missing_hp) {
  int64_t hp = ty_call_quantity(call, (TycheQuantity)RESOURCE(TYCHE_HP));
  assert_int_equal(ty_call_info(call).self.template_id, named("rage"));
  assert_int_equal(ty_call_info(call).target, card_id("X"));
  assert_null(ty_call_info(call).event);
  assert_true(ty_call_apply(call, (TycheEffects)DO(DEAL(10 - hp)), 0));
  assert_true(ty_call_apply(call, (TycheEffects)DO(DEAL(1)), card_id("Y")));
}

TEST(a_script_reads_the_run_and_applies_effects_to_its_target_or_another) {
  card("rage", .effect = DO(SCRIPT(1, .script.target = true)));
  position(.hand = "rage X Y", .hp = 7, .host = deal_missing_hp);
  play("rage", .at = "X");
  expect_events("card_played rage, progress_dealt X 3 total 3, progress_dealt Y 1 total 1");
  expect_hand("X(progress 3) Y(progress 1)");
}

HOST(heal_by_number) {
  TycheCallInfo info = ty_call_info(call);
  assert_int_equal(info.first, script == 1);
  assert_int_equal(info.event->type, TYCHE_CARD_PLAYED);
  ty_call_apply(call, (TycheEffects)DO(HEAL((int32_t)script)), 0);
}

TEST(a_trigger_s_script_gets_the_event_and_only_an_action_s_first_is_told_so) {
  position(.hand = "a b", .host = heal_by_number,
           TRIGGERS(ON(CARD_PLAYED, .effect = DO(SCRIPT(1), SCRIPT(2)))));
  play("a");
  play("b");
  expect_events("card_played b, hp 13->14, hp 14->16");
}

HOST(heal_at_random) {
  ty_call_apply(call, (TycheEffects)DO(HEAL((int32_t)ty_call_random(call, 1000))), 0);
}

TEST(a_script_rolls_the_run_s_generator) {
  card("dice", .effect = DO(SCRIPT(1)));
  position(.hand = "dice", .seed = 3, .host = heal_at_random);
  play("dice");
  TycheRng rng = tyche_rng(3);
  expect_resource(TYCHE_HP, 10 + tyche_rng_below(&rng, 1000));
  assert_memory_equal(&state->rng, &rng, sizeof rng);
}

HOST(change_and_fail) {
  ty_call_random(call, 6);
  ty_call_apply(call, (TycheEffects)DO(DRAW(1, 1), DAMAGE(1)), 0);
  ty_call_fail(call, "bug.lua:3: oops");
  assert_false(ty_call_apply(call, (TycheEffects)DO(HEAL(1)), 0));
}

TEST(a_script_s_error_names_its_card_and_changes_nothing) {
  card("bug", .effect = DO(SCRIPT(1)));
  position(.hand = "bug", .draw = "a", .world = "X", .host = change_and_fail);
  expect_result(playing("bug"), FAILED);
  expect_failure("bug.lua:3: oops");
  expect_failure("card \"bug\"");
}

HOST(win_and_go_on) {
  assert_false(ty_call_apply(call, (TycheEffects)DO(FX(SURVIVE)), 0));
  assert_false(ty_call_apply(call, (TycheEffects)DO(DAMAGE(99)), 0));
  ty_call_fail(call, "too late");
}

TEST(nothing_that_a_script_does_counts_after_the_run_has_ended) {
  card("flee", .effect = DO(SCRIPT(1)));
  position(.hand = "flee", .host = win_and_go_on);
  play("flee");
  expect_events("card_played flee, run_won");
  expect_resource(TYCHE_HP, 10);
}

HOST(apply_itself) {
  assert_false(ty_call_apply(call, (TycheEffects)DO(SCRIPT(1)), 0));
}

TEST(a_script_cannot_apply_itself_for_ever) {
  card("bug", .effect = DO(SCRIPT(1)));
  position(.hand = "bug a", .host = apply_itself);
  expect_result(playing("bug"), FAILED);
  expect_failure("200 deep");
}

TEST(without_a_host_a_script_fails_its_action) {
  hazard("Hex", .on_discarded = DO(SCRIPT(1)));

  deal(.acts = "Hex");

  expect_result(discarding("Hex"), FAILED);
  expect_failure("without a script host");
}

HOST(ask_then_pick) {
  uint32_t number = ty_call_ask(call, (const char *[]){"Rest", "Train"}, 2);
  if (!number || !ty_call_apply(call, (TycheEffects)DO(PICK(DISCARD)), 0)) return;
  uint32_t count = 0;
  uint32_t picked = ty_call_selected(call, &count)->id;
  assert_int_equal(count, 1);
  ty_call_apply(call, (TycheEffects)DO(AUTO(RECALL, TARGET), HEAL((int32_t)number)), picked);
}

TEST(a_script_asks_learns_what_was_selected_and_aims_at_any_card) {
  card("camp", .effect = DO(SCRIPT(1)));
  position(.hand = "camp a b", .host = ask_then_pick);
  play("camp");
  assert_string_equal(ty_question_label(&state->question, 2), "Train");
  answer("2");
  expect_question("1 to 1 of a b");
  assert_null(state->question.effect);
  assert_int_equal(state->question.effect_kind, TYCHE_FX_DISCARD);
  answer("b");
  expect_events("card_discarded b, card_recalled b, hp 10->12");
}

static bool has_asked;

HOST(ask_only_once) {
  if (!has_asked) ty_call_ask(call, (const char *[]){"Yes", "No"}, 2);
  has_asked = true;
}

TEST(a_script_that_goes_another_way_when_run_again_fails_the_answer) {
  card("fickle", .effect = DO(SCRIPT(1)));
  position(.hand = "fickle", .host = ask_only_once);
  play("fickle");
  expect_result(answering("1"), FAILED);
  expect_failure("went another way");
}

HOST(ask_among_so_many) {
  static const char *const texts[TYCHE_MAX_BRANCHES + 1];
  ty_call_ask(call, texts, script);
}

TEST(a_script_may_ask_among_1024_texts_and_no_more) {
  card("most", .effect = DO(SCRIPT(1024)));
  card("more", .effect = DO(SCRIPT(1025)));
  position(.hand = "most more", .host = ask_among_so_many);
  expect_result(playing("more"), FAILED);
  expect_failure("1,024 texts");
  play("most");
  answer("1024");
}

HOST(read_pile_and_heal) {
  uint32_t count = 0;
  ty_call_look(call, script);
  tyche_pile(ty_call_info(call).run, script, &count);
  ty_call_apply(call, (TycheEffects)DO(HEAL((int32_t)count)), 0);
}

TEST(a_preview_stops_where_a_script_reads_a_secret_pile) {
  card("pry", .effect = DO(SCRIPT(TYCHE_IN_DISCARD), SCRIPT(TYCHE_IN_DRAW)));
  position(.hand = "pry", .draw = "a b", .discard = "c", .host = read_pile_and_heal);
  bool certain = true;
  tyche_preview(reducer, run, playing("pry"), &certain);
  expect_events("card_played pry, hp 10->11");
  assert_false(certain);
  play("pry");
  expect_resource(TYCHE_HP, 13);
}

int main(void) {
  return run_suite("scripts");
}
