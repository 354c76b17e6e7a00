// Definitions that the core must refuse, and the limits on content at and past each.

#include "puzzle.h"

// Returns what is wrong with the definitions and, if one is given, the world; or "".
static const char *fault_of(const TycheDefinitions *all, const TycheWorld *world,
                            const TycheModifiers *modifiers) {
  static TycheError error;
  error = (TycheError){""};
  TycheContent *made = tyche_content_new(all, &error);
  if (made && world) tyche_setup_free(tyche_setup_new(made, world, modifiers, &error));
  tyche_content_free(made);
  return error.message;
}

static const char *fault(void) {
  return fault_of(definitions(), NULL, NULL);
}

TEST(a_bad_effect_is_refused_with_its_card_s_id) {
  Id gifts = pool("gifts", "a");
  const struct {
    TycheEffect effect;
    const char *fault;
  } cases[] = {
      {{.kind = TYCHE_EFFECT_KINDS}, "kind"},
      {GAIN(0, 1), "required field"},
      {GAIN(99, 1), "unknown resource"},
      {GAIN(TYCHE_HP, 1), "HP"},
      {HEAL(-1), "negative"},
      {HEAL(0, 1, Q(OWN)), "unknown quantity"},
      {HEAL(0, 1, Q(OWN, 99)), "unknown keyword"},
      {ADD(HAND, .template_id = 99), "unknown template"},
      {ADD(HAND, .pool = gifts, .threat = true), "one of"},
      {ADD(WORLD, .template_id = named("a")), "destination"},
      {ADD(DISCARD, .threat = true), "destination"},
      {OFFER(99), "unknown pool"},
      {OFFER(gifts, .choose_count = 0), "out of range"},
      {OFFER(gifts, .to = TYCHE_TO_WORLD), "world"},
      {FX(CHOOSE), "no branch"},
      {PICK(DISCARD, .min = 2), "out of range"},
      {PICK(DISCARD, .pick = 99), "pick"},
      {PICK(FREEZE, .turns = 0), "turns"},
      {PICK(APPLY_KEYWORD, .keyword = TYCHE_CONCEALED, .value = 0), "value"},
      {WHEN(&(TycheCondition){99}, {0}), "unknown test"},
      {WHEN(NEVER, DO(FX(CANCEL))), "cancel"},
      {FX(OPTION), "whole branch"},
      {FX(LOOP), "times"},
      {FX(RANDOM), "total weight"},
      {PICK(MOVE, .to = TYCHE_TO_HOME), "home"},
      {PICK(COPY, .to = TYCHE_TO_EXHAUSTED), "exhausted"},
      {PICK(TRANSFORM), "a template or a pool"},
      {PICK(DESTROY, .refill = true), "refilled"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    card("bad", .effect = {&cases[i].effect, 1});
    expect_within(fault(), "bad: ");
    expect_within(fault(), cases[i].fault);
  }
}

TEST(an_offer_may_hold_32_templates_and_no_more) {
  Id gifts = pool("gifts", "a");
  card("wish", .effect = DO(OFFER(gifts, .offered_count = 32)));
  assert_string_equal(fault(), "");
  card("wish", .effect = DO(OFFER(gifts, .offered_count = 33)));
  expect_within(fault(), "out of range");
}

TEST(effects_and_conditions_may_nest_64_deep_and_no_deeper) {
  static TycheEffect effects[65];
  static TycheCondition conditions[65];
  for (size_t i = 1; i < 65; i++) {
    conditions[i] = (TycheCondition){TYCHE_IF_ALL, .parts = &conditions[i - 1], .count = 1};
    effects[i] = (TycheEffect)WHEN(conditions, {&effects[i - 1], 1});
  }
  card("deep", .effect = {&effects[63], 1}, .playable = &conditions[63]);
  assert_string_equal(fault(), "");
  card("deep", .effect = {&effects[64], 1});
  expect_within(fault(), "effects are nested too deep");
  card("deep", .playable = &conditions[64]);
  expect_within(fault(), "conditions are nested too deep");
}

TEST(there_may_be_50000_templates_4096_keywords_and_4096_counters) {
  TycheTemplate *templates = test_calloc(50001, sizeof *templates);
  static TycheKeyword keywords[4097];
  static TycheCounter counters[4097];
  for (size_t i = 0; i < 50001; i++) templates[i].id = "same";
  for (size_t i = 0; i < 4097; i++) keywords[i].id = counters[i].id = "same";
  TycheDefinitions most = {{templates, 50000}, {keywords, 4096}, {counters, 4096}};
  assert_string_equal(fault_of(&most, NULL, NULL), "");
  uint32_t *counts[] = {&most.templates.count, &most.keywords.count, &most.counters.count};
  for (size_t i = 0; i < 3; i++) {
    ++*counts[i];
    expect_within(fault_of(&most, NULL, NULL), "too many");
    --*counts[i];
  }
  test_free(templates);
}

#define ACT(...) .acts = LIST(TycheEntries, LIST(TycheEntry, __VA_ARGS__))
#define DECK(...) .deck = LIST(TycheEntry, __VA_ARGS__)
#define WORLD(...) (&(TycheWorld){.id = "mill", .start.hp = 1, .hand_size = 1, __VA_ARGS__})

TEST(a_world_may_hold_1024_cards_and_no_more) {
  Id a = named("a");
  Id x = named("X");
  assert_string_equal(fault_of(definitions(), WORLD(DECK({a, 1000}), ACT({x, 24})), NULL), "");
  expect_within(fault_of(definitions(), WORLD(DECK({a, 1000}), ACT({x, 25})), NULL), "1,024");
}

TEST(a_bad_world_or_modifier_is_refused) {
  Id a = named("a");
  Id x = named("X");
  const TycheDefinitions *all = definitions();
  expect_within(fault_of(all, WORLD(DECK({x, 1})), NULL), "mill: a deck holds only cards");
  expect_within(fault_of(all, WORLD(ACT({a, 1})), NULL), "only hazards");
  expect_within(fault_of(all, WORLD(ACT({x, 0})), NULL), "an act is empty");
  expect_within(fault_of(all, WORLD(.threat = a), NULL), "threat");
  expect_within(fault_of(all, WORLD(.hand_size = 0), NULL), "hand size");
  TycheModifiers unknown_pool = {.act_boon.pool = 1};
  expect_within(fault_of(all, WORLD(.threat = x), &unknown_pool), "modifiers: unknown pool");
}

int main(void) {
  return run_suite("validation");
}
