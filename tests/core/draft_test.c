// The environment's small choices, on invented games: they lead to the legal actions and to nothing
// else, and what is observed along the way holds no secret.

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "environment/advice.h"
#include "environment/observation.h"
#include "harness.h"
#include "invent.h"
#include "suite.h"

enum { GAMES = 1000, ACTIONS = 40, WALKS = 4, MOST_LISTED = 30, MOST_CHOICES = 100000 };

typedef struct {
  Choices choices;
  Layout layout;
  Traits traits;
  TycheRun *run, *twin;
  Draft drafts[2];
  uint8_t *masks[2];
  float *features[2];
  uint32_t listed;
} Bench;

static Bench bench;
static uint32_t steps_met, types_met, lists_met;

static void on_invented_positions(void (*check)(void)) {
  for (uint32_t seed = 0; seed < GAMES; seed++) {
    bench.choices = (Choices){.rng = tyche_rng(seed)};
    Invention *game = invent(&bench.choices);
    assert_true(ty_init_layout(&bench.layout, game->setup));
    assert_true(ty_find_traits(&bench.traits, game->setup));
    bench.run = tyche_run_new(game->setup);
    bench.twin = tyche_run_new(game->setup);
    for (int i = 0; i < 2; i++) {
      bench.masks[i] = malloc(bench.layout.length[AXIS_CHOICES]);
      bench.features[i] = malloc(bench.layout.first[BLOCK_COUNT] * sizeof(float));
    }
    TycheResult result = tyche_start(game->reducer, bench.run, seed);
    TycheAction action;
    for (int i = 0; i < ACTIONS && !result; i++) {
      if (!tyche_random_action(bench.run, &bench.choices.rng, &action)) break;
      check();
      result = tyche_dispatch(game->reducer, bench.run, &action);
    }
    for (int i = 0; i < 2; i++) {
      free(bench.masks[i]);
      free(bench.features[i]);
    }
    tyche_run_free(bench.run);
    tyche_run_free(bench.twin);
    ty_free_traits(&bench.traits);
    ty_free_layout(&bench.layout);
    free_invention(game);
  }
}

static const uint8_t *mask_of(int draft) {
  memset(bench.masks[draft], 0, bench.layout.length[AXIS_CHOICES]);
  ty_mark_choices(&bench.drafts[draft], bench.masks[draft]);
  return bench.masks[draft];
}

// One that the first draft's mask allows, or else one that it forbids.
static uint32_t random_choice(bool allowed) {
  const uint8_t *mask = mask_of(0);
  uint32_t chosen = 0;
  uint32_t count = 0;
  for (uint32_t choice = 0; choice < bench.layout.length[AXIS_CHOICES]; choice++) {
    if (mask[choice] == allowed && !tyche_rng_below(&bench.choices.rng, ++count)) chosen = choice;
  }
  assert_true(count);
  return chosen;
}

static void walk_at_random(void) {
  Draft *draft = &bench.drafts[0];
  for (int walk = 0; walk < WALKS; walk++) {
    ty_begin_draft(draft, &bench.layout, bench.run);
    DraftResult result = DRAFT_GOES_ON;
    while (result == DRAFT_GOES_ON && draft->made < MOST_CHOICES) {
      steps_met |= 1U << draft->step;
      lists_met += draft->listed;
      uint32_t allowed = random_choice(true);
      assert_int_equal(ty_choose(draft, &bench.layout, bench.run, random_choice(false)),
                       CHOICE_REFUSED);
      result = ty_choose(draft, &bench.layout, bench.run, allowed);
    }
    assert_int_equal(result, DRAFT_COMPLETE);
    assert_string_equal(tyche_result_text(tyche_check(bench.run, &draft->action)), "done");
    types_met |= 1U << draft->action.type;
  }
}

TEST(every_choice_that_the_mask_allows_leads_on_to_a_legal_action) {
  on_invented_positions(walk_at_random);
  assert_int_equal(steps_met, (1U << STEP_OVER) - 1);
  assert_int_equal(types_met | 1U << TYCHE_DEAL, (2U << TYCHE_REORDER) - 1);
  assert_true(lists_met);
}

static void expect_same_card(uint32_t card, uint32_t other) {
  const TycheRun *run = bench.run;
  assert_true(card == other ||
              ty_are_interchangeable(run, ty_find_place(run, card), ty_find_place(run, other)));
}

static bool draft_action(__attribute__((unused)) void *data, const TycheAction *wanted) {
  Draft *draft = &bench.drafts[0];
  ty_begin_draft(draft, &bench.layout, bench.run);
  DraftResult result = DRAFT_GOES_ON;
  while (result == DRAFT_GOES_ON) {
    assert_true(ty_is_on_the_way(draft, &bench.drafts[1], &bench.layout, bench.run, wanted));
    result =
        ty_choose(draft, &bench.layout, bench.run, ty_choice_towards(draft, bench.run, wanted));
  }
  const TycheAction *made = &draft->action;
  assert_int_equal(result, DRAFT_COMPLETE);
  assert_int_equal(made->type, wanted->type);
  assert_int_equal(made->template_id, wanted->template_id);
  assert_int_equal(made->command, wanted->command);
  assert_int_equal(made->lane, wanted->lane);
  assert_int_equal(made->pick_count, wanted->pick_count);
  assert_memory_equal(made->picks, wanted->picks, made->pick_count * sizeof *made->picks);
  expect_same_card(made->card, wanted->card);
  expect_same_card(made->target, wanted->target);
  for (uint32_t i = 0; i < draft->picked_count; i++) {
    expect_same_card(made->picked[i], wanted->picked[i]);
  }
  return ++bench.listed < MOST_LISTED;
}

static void draft_each_action(void) {
  bench.listed = 0;
  tyche_each_action(bench.run, draft_action, NULL);
}

TEST(every_legal_action_can_be_drafted_but_for_which_of_two_like_copies_it_names) {
  on_invented_positions(draft_each_action);
}

static void walk_beside_a_twin(void) {
  const Layout *layout = &bench.layout;
  const TycheRun *runs[] = {bench.run, bench.twin};
  change_secrets(bench.twin, bench.run, &bench.choices);
  for (int i = 0; i < 2; i++) ty_begin_draft(&bench.drafts[i], layout, runs[i]);
  for (DraftResult result = DRAFT_GOES_ON; result == DRAFT_GOES_ON;) {
    for (int i = 0; i < 2; i++) {
      ty_write_observation(layout, &bench.traits, runs[i], &bench.drafts[i], bench.features[i]);
    }
    for (uint32_t i = 0; i < layout->first[BLOCK_COUNT]; i++) {
      if (bench.features[0][i] == bench.features[1][i] && isfinite(bench.features[0][i])) continue;
      char name[100];
      ty_name_feature(layout, i, name, sizeof name);
      fail_msg("%s is %g, and %g with other secrets", name, bench.features[0][i],
               bench.features[1][i]);
    }
    assert_memory_equal(mask_of(0), mask_of(1), layout->length[AXIS_CHOICES]);
    uint32_t choice = random_choice(true);
    result = ty_choose(&bench.drafts[0], layout, bench.run, choice);
    assert_int_equal(ty_choose(&bench.drafts[1], layout, bench.twin, choice), result);
  }
}

TEST(observations_and_masks_stay_the_same_when_the_secrets_change) {
  on_invented_positions(walk_beside_a_twin);
}

int main(void) {
  return run_suite("drafts");
}
