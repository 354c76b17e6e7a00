// A run's state as a value: cloned, hashed, and set from outside.

#include "puzzle.h"
#include "state/fields.h"

static TycheState draft;

// A position with something in every list of the state.
static void busy_position(void) {
  Id wet = keyword("wet");
  Id gold = counter("gold", .has_max = true, .max = 5);
  card("wish", .effect = DO(DEAL(1), GAIN(gold, 1), OFFER(pool("gifts", "a"))));
  position(.hand = "wish a X", .draw = "b c", .discard = "d", .world = "Y", .acts = "Z");
  set_applied("X", wet, 1);
  play("wish", .at = "X");
  draft = *state;
}

#define expect_refused(change, fault)                \
  do {                                               \
    uint64_t before = tyche_run_hash(run);           \
    draft = *state;                                  \
    change;                                          \
    assert_non_null(ty_set_state(run, &draft));      \
    expect_within(ty_set_state(run, &draft), fault); \
    assert_int_equal(tyche_run_hash(run), before);   \
  } while (0)

TEST(an_impossible_state_is_refused_and_changes_nothing) {
  busy_position();
  expect_refused(draft.status = TYCHE_LOST, "status");
  expect_refused(draft.turn = -1, "negative");
  expect_refused(draft.rewarded_act = 1, "act");
  expect_refused(draft.resources[TYCHE_HEAT] = -1, "negative");
  expect_refused(draft.resources[TYCHE_HP] = 0, "HP");
  expect_refused(draft.held_count = 65, "64");
  expect_refused(draft.boon_count = 65, "limit");
  expect_refused(draft.piles[TYCHE_IN_DRAW].count = 3000, "2,048");
  expect_refused(draft.held[0].card.template_id = 99, "cannot hold");
  expect_refused(draft.held[1].frozen = 1, "mark");
  expect_refused(ty_edit_pile(&draft, TYCHE_IN_DRAW)[0].template_id = named("X"), "only cards");
  expect_refused(draft.next_id = 0, "next id");
  expect_refused(ty_edit_pile(&draft, TYCHE_IN_DRAW)[0].id = draft.next_id, "id is out of range");
  expect_refused(ty_edit_pile(&draft, TYCHE_IN_DRAW)[0].id =
                     ty_edit_pile(&draft, TYCHE_IN_WORLD)[0].id,
                 "same id");
  expect_refused(ty_edit_pile(&draft, TYCHE_IN_DRAW)[0].id = draft.future_id, "same id");
  expect_refused(draft.applied[0].card = ty_edit_pile(&draft, TYCHE_IN_DRAW)[0].id, "applied");
  expect_refused(draft.applied[draft.applied_count++] = draft.applied[0], "twice");
  expect_refused(draft.counters[0].value = 6, "max");
  expect_refused(draft.tallies[0].count = 0, "tally");
  expect_refused(draft.boons[0].offered_count = 0, "boon");
  expect_refused(draft.boons[0].offered[0] = named("X"), "not a card");
}

TEST(every_part_of_the_state_changes_the_hash) {
  busy_position();
  TycheState original = draft;
  uint64_t hash = tyche_run_hash(run);
  void *parts[] = {&draft.turn,
                   &draft.pending_destroy,
                   &draft.resources[TYCHE_BRACE],
                   &draft.plays,
                   &draft.progress,
                   &draft.next_id,
                   &draft.rng.d,
                   &draft.held[0].frozen,
                   &draft.held[1].progress,
                   &draft.applied[0].value,
                   &draft.counters[0].value,
                   &draft.tallies[0].count,
                   &draft.boons[0].choose_count,
                   &ty_edit_pile(&draft, TYCHE_IN_DRAW)[1].template_id};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    draft = original;
    ++*(uint32_t *)parts[i];
    assert_null(ty_set_state(run, &draft));
    assert_int_not_equal(tyche_run_hash(run), hash);
  }
  assert_null(ty_set_state(run, &original));
  assert_int_equal(tyche_run_hash(run), hash);
}

// The build stops first where the compiler warns of a short initialiser: see state/copy.c.
TEST(the_list_of_fields_covers_the_state_in_order) {
  size_t end = 0;
#define FOLLOWS(field, ...)                                   \
  end += -end % __alignof__(draft.field);                     \
  if (offsetof(TycheState, field) != end)                     \
    fail_msg("a field before " #field " is not in fields.h"); \
  end += sizeof draft.field;
  TY_STATE_FIELDS(FOLLOWS, FOLLOWS, FOLLOWS, FOLLOWS)
  assert_int_equal(end + -end % _Alignof(TycheState), sizeof(TycheState));
}

TEST(unrelated_content_does_not_change_the_hash) {
  busy_position();
  uint64_t hash = tyche_run_hash(run);
  forget_puzzle();
  counter("other", .start = 3, .absorbs_damage = true);
  keyword("other");
  pool("other", "other Other");
  busy_position();
  assert_int_equal(tyche_run_hash(run), hash);
}

TEST(a_clone_is_equal_and_then_goes_its_own_way) {
  busy_position();
  uint64_t hash = tyche_run_hash(run);
  TycheRun *clone = tyche_run_new(setup);
  tyche_run_copy(clone, run);
  choose_boon("a");
  assert_int_equal(tyche_run_hash(clone), hash);
  assert_int_equal(tyche_dispatch(reducer, clone, choosing("a")), TYCHE_OK);
  assert_int_equal(tyche_run_hash(clone), tyche_run_hash(run));
  tyche_run_free(clone);
}

int main(void) {
  return run_suite("state");
}
