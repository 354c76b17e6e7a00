// The events that a mod declares and emits.

#include "puzzle.h"

TEST(intercepts_run_at_once_from_left_to_right_even_for_zero_and_triggers_later) {
  Id scored = mod_event("scored");
  Id other = mod_event("other");
  Id charms = row("charms", .reorder = true);
  card("plus",
       INTERCEPTS(BEFORE(EMITTED, .filters.event = scored, .effect = DO(GAIN(TYCHE_HEAT, 3)))));
  card("twice",
       INTERCEPTS(BEFORE(EMITTED, .filters.event = scored, .add = AMOUNT(2),
                         .effect = DO(GAIN(TYCHE_HEAT, PER(0, 1, RESOURCE(TYCHE_HEAT)))))));
  card("score", .effect = DO(EMIT(scored, 0), HEAL(PER(0, 1, Q(EMITTED)))));
  position(.hand = "score score", .zones = {{charms, "plus twice"}},
           TRIGGERS(ON(EMITTED, .filters.event = scored,
                       .effect = DO(GAIN(TYCHE_LIGHT, PER(0, 1, Q(EVENT_AMOUNT))))),
                    ON(EMITTED, .filters.event = other, .effect = DO(DAMAGE(1)))));
  play("score");
  expect_events("card_played score, heat 0->3, heat 3->6, emitted scored 2, hp 10->12, light 0->2");
  expect_result(reordering("twice", 1), OK);
  play("score");
  expect_among_events("heat 6->12, heat 12->15");
}

TEST(it_is_about_the_frame_s_target_and_an_intercept_may_cancel_it) {
  Id scored = mod_event("scored");
  card("tally", .effect = DO(EACH(ALL, .body.effect = DO(EMIT(scored, 1)))));
  position(.hand = "tally a b",
           INTERCEPTS(BEFORE(EMITTED, .filters.event = scored, OF("a"), .effect = DO(FX(CANCEL)))));
  play("tally");
  expect_events("card_played tally, emitted b scored 1");
}

TEST(a_loop_through_one_is_named_by_its_id) {
  Id echo = mod_event("echo");
  card("shout", .effect = DO(EMIT(echo, 1)));
  position(.hand = "shout",
           TRIGGERS(ON(EMITTED, .filters.event = echo, .effect = DO(EMIT(echo, 1)))));
  expect_result(playing("shout"), FAILED);
  expect_failure("the echo trigger of test");
}

int main(void) {
  return run_suite("mod events");
}
