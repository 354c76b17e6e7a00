// Scripts, as the core sees them: a callback and the calls that it may make.

#include "puzzle.h"

#define SCRIPT(...) FX(SCRIPT, .script = __VA_ARGS__)
#define HOST(name)                                                      \
  static void name(__attribute__((unused)) void *data, TycheCall *call, \
                   __attribute__((unused)) uint32_t script)

HOST(deal_missing_hp) {
  int32_t hp = tyche_call_quantity(call, (TycheQuantity)RESOURCE(TYCHE_HP));
  assert_int_equal(tyche_call_info(call).self.template_id, named("rage"));
  assert_int_equal(tyche_call_info(call).target, card_id("X"));
  assert_null(tyche_call_info(call).event);
  assert_true(tyche_call_apply(call, (TycheEffects)DO(DEAL(10 - hp)), 0));
  assert_true(tyche_call_apply(call, (TycheEffects)DO(DEAL(1)), card_id("Y")));
}

TEST(a_script_reads_the_run_and_applies_effects_to_its_target_or_another) {
  card("rage", .effect = DO(SCRIPT(1, .target = true)));
  position(.hand = "rage X Y", .hp = 7, .host = deal_missing_hp);
  play("rage", .at = "X");
  expect_events("card_played rage, progress_dealt X 3 total 3, progress_dealt Y 1 total 1");
  expect_hand("X(progress 3) Y(progress 1)");
}

HOST(heal_by_number) {
  TycheCallInfo info = tyche_call_info(call);
  assert_int_equal(info.first, script == 1);
  assert_int_equal(info.event->type, TYCHE_CARD_PLAYED);
  tyche_call_apply(call, (TycheEffects)DO(HEAL((int32_t)script)), 0);
}

TEST(a_trigger_s_script_gets_the_event_and_only_an_action_s_first_is_told_so) {
  position(.hand = "a b", .host = heal_by_number,
           .triggers = TRIGGERS(ON(CARD_PLAYED, .effect = DO(SCRIPT(1), SCRIPT(2)))));
  play("a");
  play("b");
  expect_events("card_played b, hp 13->14, hp 14->16");
}

HOST(heal_at_random) {
  tyche_call_apply(call, (TycheEffects)DO(HEAL((int32_t)tyche_call_random(call, 1000))), 0);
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
  tyche_call_random(call, 6);
  tyche_call_apply(call, (TycheEffects)DO(DRAW(1, 1), DAMAGE(1)), 0);
  tyche_call_fail(call, "bug.lua:3: oops");
  assert_false(tyche_call_apply(call, (TycheEffects)DO(HEAL(1)), 0));
}

TEST(a_script_s_error_names_its_card_and_changes_nothing) {
  card("bug", .effect = DO(SCRIPT(1)));
  position(.hand = "bug", .draw = "a", .world = "X", .host = change_and_fail);
  expect_result(playing("bug"), FAILED);
  expect_failure("bug.lua:3: oops");
  expect_failure("card \"bug\"");
}

HOST(win_and_go_on) {
  assert_false(tyche_call_apply(call, (TycheEffects)DO(FX(SURVIVE)), 0));
  assert_false(tyche_call_apply(call, (TycheEffects)DO(DAMAGE(99)), 0));
  tyche_call_fail(call, "too late");
}

TEST(nothing_that_a_script_does_counts_after_the_run_has_ended) {
  card("flee", .effect = DO(SCRIPT(1)));
  position(.hand = "flee", .host = win_and_go_on);
  play("flee");
  expect_events("card_played flee, run_won");
  expect_resource(TYCHE_HP, 10);
}

HOST(apply_a_bad_effect) {
  TycheEffect bad[] = {FX(CANCEL), ADD(HAND, .template_id = 999), SCRIPT(3)};
  assert_false(tyche_call_apply(call, (TycheEffects){&bad[script - 1], 1}, 0));
}

TEST(a_script_cannot_apply_a_stray_cancel_an_unknown_id_or_itself_for_ever) {
  const char *const faults[] = {"cancel", "unknown template", "200 deep"};
  for (uint32_t script = 1; script <= 3; script++) {
    card("bug", .effect = DO(SCRIPT(script)));
    position(.hand = "bug a", .host = apply_a_bad_effect);
    expect_result(playing("bug"), FAILED);
    expect_failure(faults[script - 1]);
  }
}

TEST(without_a_host_a_script_fails_its_action) {
  hazard("Hex", .on_discarded = DO(SCRIPT(1)));
  deal(.acts = "X");
  assert_false(tyche_setup_is_scripted(setup));
  deal(.acts = "Hex");
  assert_true(tyche_setup_is_scripted(setup));
  expect_result(discarding("Hex"), FAILED);
  expect_failure("without a script host");
}

int main(void) {
  return run_suite("scripts");
}
