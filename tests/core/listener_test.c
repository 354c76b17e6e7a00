// The listener, which answers questions as they are asked and watches the powers.

#include "puzzle.h"

static struct {
  const char *const *picks; // up to a NULL, after which it declines
  uint32_t asked, scripts_run, observed;
  TycheCause last_observed;
} heard;

static bool give_next(void *data, const TycheRun *asking, TycheAction *given) {
  assert_ptr_equal(data, &heard);
  assert_int_not_equal(asking->state.question.kind, TYCHE_ASKS_NOTHING);
  heard.asked++;
  if (!*heard.picks) return false;
  *given = *answering(*heard.picks++);
  return true;
}

static void observe(void *data, const TycheCause *power) {
  assert_ptr_equal(data, &heard);
  heard.observed++;
  heard.last_observed = *power;
}

#define listen(...) start_listening((const char *const[]){__VA_ARGS__})
static void start_listening(const char *const *picks) {
  heard.picks = picks;
  heard.asked = heard.scripts_run = heard.observed = 0;
  tyche_reducer_listen(reducer, (TycheListener){give_next, observe, &heard});
}

// The listener writes its answers where `playing` keeps its action.
static TycheResult dispatch_play(const char *name) {
  static TycheAction action;
  action = *playing(name);
  return attempt(&action);
}

HOST(count_runs) {
  (void)call;
  heard.scripts_run++;
}

static void two_questions(void) {
  const TycheEffect effects[] = {SCRIPT(1), PICK(DISCARD, .select.ask = true),
                                 PICK(DESTROY, .select.ask = true)};
  card("sift", .effect = kept((TycheEffects){effects, 3}));
  position(.hand = "sift a b c", .host = count_runs);
}

TEST(with_a_listener_s_answers_an_action_runs_once_and_ends_as_it_would_have) {
  two_questions();
  play("sift");
  answer("b");
  answer("c");
  uint64_t hash = tyche_run_hash(run);

  two_questions();
  listen("b", "c", NULL);
  assert_int_equal(dispatch_play("sift"), TYCHE_OK);
  expect_events("card_played sift, card_discarded b, card_destroyed c");
  assert_int_equal(heard.scripts_run, 1);
  assert_false(tyche_asked(reducer));
  assert_int_equal(tyche_run_hash(run), hash);
}

TEST(a_question_that_it_declines_waits_and_it_is_not_asked_an_old_one_again) {
  two_questions();
  listen("b", NULL);
  assert_int_equal(dispatch_play("sift"), TYCHE_OK);
  expect_question("1 to 1 of a c");
  answer("a");
  expect_events("card_destroyed a");
  assert_int_equal(heard.asked, 2);
  expect_pile(DISCARD, "sift b");
}

TEST(an_illegal_answer_fails_the_action) {
  const char *const illegal[] = {"1", "a b", "a | b"};
  for (size_t i = 0; i < 3; i++) {
    two_questions();
    listen(illegal[i], NULL);
    assert_int_equal(dispatch_play("sift"), TYCHE_FAILED);
    expect_failure("illegal answer");
    assert_int_equal(tyche_failure_cause(reducer).kind, TYCHE_FAILED_ANSWER);
  }
}

TEST(previews_and_bots_do_not_ask_it_and_it_can_be_taken_away) {
  two_questions();
  listen("b", "c", NULL);
  bool certain = false;
  tyche_preview(reducer, run, playing("sift"), &certain);
  assert_true(tyche_asked(reducer));
  static TycheAction move;
  TycheBot *bot = tyche_bot_new(setup, TYCHE_GREEDY_BOT, 0);
  assert_true(tyche_bot_action(bot, reducer, run, &move));
  tyche_bot_free(bot);
  assert_ptr_equal(tyche_reducer_listen(reducer, (TycheListener){0}).data, &heard);
  play("sift");
  assert_int_equal(heard.asked, 0);
}

TEST(it_observes_once_each_power_whose_filters_pass_whatever_its_condition) {
  card("charm", INTERCEPTS(BEFORE(HEAL, .filters.condition = NEVER)));
  card("mend", .effect = DO(HEAL(1), ASK({0}, {0})));
  position(.hand = "mend charm", TRIGGERS(ON(CARD_PLAYED, .filters.template_id = named("charm")),
                                          ON(CARD_PLAYED, .filters.condition = NEVER)));
  listen(NULL);
  play("mend");
  assert_int_equal(heard.observed, 1);
  assert_true(heard.last_observed.power->is_intercept);
  assert_int_equal(heard.last_observed.card.id, card_id("charm"));
  answer("1");
  assert_int_equal(heard.observed, 2);
  assert_false(heard.last_observed.power->is_intercept);
}

int main(void) {
  return run_suite("listener");
}
