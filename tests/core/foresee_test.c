// ty_foresee: what an amount of a card in a row would come to.

#include <ctype.h>

#include "puzzle.h"

#define expect_foreseen(name, target, effect, member, before, after)                            \
  do {                                                                                          \
    uint64_t hash = tyche_run_hash(run);                                                        \
    TycheForesight sight = ty_foresee(reducer, run, card_id(name), target,                      \
                                      isupper(*(name)) ? TYCHE_ORIGIN_MOVE : TYCHE_ORIGIN_PLAY, \
                                      &(effect), &(effect).member);                             \
    assert_int_equal(sight.plain, before);                                                      \
    assert_int_equal(sight.intercepted, after);                                                 \
    assert_int_equal(tyche_run_hash(run), hash);                                                \
    expect_events("");                                                                          \
  } while (0)

TEST(an_amount_is_read_as_if_the_card_had_left_the_hand_and_been_paid_for) {
  const TycheEffect effects[] = {HEAL(PER(0, 1, COUNT(HAND, 0))), HEAL(PER(0, 1, Q(SPENT))),
                                 HEAL(PER(0, 1, RESOURCE(TYCHE_ENERGY))),
                                 HEAL(PER(0, 1, Q(PLAYS)))};
  card("mend", .cost = 3, .effect = {effects, 4});
  position(.hand = "mend a b", .energy = 7);
  expect_foreseen("mend", 0, effects[0], hit.amount, 2, 2);
  expect_foreseen("mend", 0, effects[1], hit.amount, 3, 3);
  expect_foreseen("mend", 0, effects[2], hit.amount, 4, 4);
  expect_foreseen("mend", 0, effects[3], hit.amount, 1, 1);
}

TEST(progress_has_the_bonus_and_the_intercepts_of_its_target_and_comes_true) {
  Id soft = keyword("soft", INTERCEPTS(BEFORE(PROGRESS, MINE, .percent = AMOUNT(200))));
  const TycheEffect hit = DEAL(2, BONUS(soft, 1));
  card("axe", .effect = {&hit, 1});
  position(.hand = "axe X Y", INTERCEPTS(BEFORE(PROGRESS, .add = AMOUNT(1))));
  set_applied("Y", soft, 1);
  expect_foreseen("axe", 0, hit, hit.amount, 2, 3);
  expect_foreseen("axe", card_id("X"), hit, hit.amount, 2, 3);
  expect_foreseen("axe", card_id("Y"), hit, hit.amount, 2, 8);
  expect_foreseen("axe", card_id("Y"), hit, hit.bonus->amount, 1, 1);
  play("axe", .at = "Y");
  expect_among_events("progress_dealt Y 8 ");
}

TEST(an_intent_has_its_hazard_as_the_source_and_no_intercept_s_effect_runs) {
  const TycheEffect blows[] = {DAMAGE(4), DAMAGE(4, .hit.pierce = true)};
  hazard("Ogre", .intents = BRANCHES({blows, 2}));
  position(.hand = "Ogre", INTERCEPTS(BEFORE(DAMAGE, .filters.source = TYCHE_SORT_HAZARD,
                                             .percent = AMOUNT(50), .effect = DO(FX(CANCEL)))));
  expect_foreseen("Ogre", 0, blows[0], hit.amount, 4, 2);
  expect_foreseen("Ogre", 0, blows[1], hit.amount, 4, 4);
}

TEST(each_kind_of_amount_meets_its_own_intercept) {
  const TycheEffect effects[] = {HEAL(1), GAIN(TYCHE_HEAT, 1), DRAW(1, 1), LOSE(TYCHE_HEAT, 1),
                                 HEAL(0)};
  card("all", .effect = {effects, 5});
  position(.hand = "all", INTERCEPTS(BEFORE(HEAL, .add = AMOUNT(1)), BEFORE(GAIN, .add = AMOUNT(2)),
                                     BEFORE(DRAW, .add = AMOUNT(3))));
  expect_foreseen("all", 0, effects[0], hit.amount, 1, 2);
  expect_foreseen("all", 0, effects[1], change.amount, 1, 3);
  expect_foreseen("all", 0, effects[2], draw.player, 1, 4);
  expect_foreseen("all", 0, effects[2], draw.world, 1, 1);
  expect_foreseen("all", 0, effects[3], change.amount, 1, 1);
  expect_foreseen("all", 0, effects[4], hit.amount, 0, 0);
}

TEST(it_counts_the_draw_pile_as_a_whole_and_tells_nothing_of_a_concealed_hazard) {
  Id rare = keyword("rare");
  card("gem", .keywords = ENTRIES({rare, 1}));
  hazard("Shade", .keywords = ENTRIES({TYCHE_CONCEALED, 1}),
         INTERCEPTS(BEFORE(HEAL, .add = AMOUNT(5))));
  const TycheEffect heal = HEAL(PER(0, 1, COUNT(DRAW, rare)));
  card("mend", .effect = {&heal, 1});
  position(.hand = "mend Shade", .draw = "gem a gem");
  expect_foreseen("mend", 0, heal, hit.amount, 2, 2);
  set_resource(TYCHE_LIGHT, 1);
  expect_foreseen("mend", 0, heal, hit.amount, 2, 7);
}

int main(void) {
  return run_suite("foresee");
}
