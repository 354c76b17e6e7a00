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
      {FX(RANDOM, .branches = BRANCHES({0}), .weights = IDS(1, 1)), "one weight for each"},
      {FX(RANDOM, .branches = BRANCHES({0}, {0}), .weights = IDS(1, UINT32_MAX)), "total weight"},
      {CHOOSE(DO(FX(OPTION), HEAL(1))), "whole branch"},
      {SHOP(gifts, .currency = TYCHE_HP), "HP"},
      {SHOP(gifts, .count = 0), "out of range"},
      {SHOP(gifts, TO(EXHAUSTED)), "cannot go"},
      {PICK(MOVE, FROM(PLAY)), "unknown"},
      {PICK(MOVE, FROM(ITEMS)), "unknown"},
      {PICK(MOVE, .only = 99), "unknown template"},
      {PICK(MOVE, .top = AMOUNT(-1)), "negative"},
      {PICK(MOVE, .where = IF(LESS, COUNT(PLAY, 0))), "unknown quantity"},
      {PICK(TRANSFORM, .into = 99), "unknown template"},
      {HEAL(0, 1, Q(TURN), -1), "divided"},
      {HEAL(0, .max = AMOUNT(0, 1, Q(TARGET, 99))), "unknown keyword"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    card("bad", .effect = {&cases[i].effect, 1});
    expect_within(fault(), "bad: ");
    expect_within(fault(), cases[i].fault);
  }
}

TEST(a_bad_power_is_refused_whoever_has_it) {
  const struct {
    TycheTemplate powers;
    const char *fault;
  } cases[] = {
      {{.triggers = TRIGGERS(ON(EVENT_TYPES, ))}, "unknown event"},
      {{.triggers = TRIGGERS(ON(CARD_PLAYED, .mine = 9))}, "unknown filter"},
      {{.triggers = TRIGGERS(ON(KEYWORD_APPLIED, .applied = 99))}, "unknown keyword"},
      {{.card_modifiers = MODIFIERS({AMONG(HAND)})}, "unknown filter"},
      {{.card_modifiers = MODIFIERS({.add_cost = AMOUNT(0, 1, RESOURCE(99))})}, "unknown resource"},
      {{.intercepts = INTERCEPTS(BEFORE(KINDS, ))}, "unknown interception"},
      {{.intercepts = INTERCEPTS(BEFORE(HEAL, .source = 9))}, "unknown filter"},
      {{.intercepts = INTERCEPTS(BEFORE(HEAL, .source_keyword = 99))}, "unknown keyword"},
      {{.intercepts = INTERCEPTS(BEFORE(DEATH, .effect = DO(FX(CANCEL))))}, "cancel"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const TycheTemplate *bad = &cases[i].powers;
#define POWERS \
  .triggers = bad->triggers, .card_modifiers = bad->card_modifiers, .intercepts = bad->intercepts
    for (int owner = 0; owner < 3; owner++) {
      forget_definitions();
      if (owner == 0) card("bad", POWERS);
      if (owner == 1) keyword("bad", POWERS);
      if (owner == 2) counter("bad", POWERS);
      expect_within(fault(), "bad: ");
      expect_within(fault(), cases[i].fault);
    }
  }
}

TEST(a_field_that_does_not_suit_its_definition_is_refused) {
  hazard("Bad", .item = true);
  expect_within(fault(), "only a card is an item");
  hazard("Bad", .upgrades_to = named("a"));
  expect_within(fault(), "of its kind");
  hazard("Bad", .intents = BRANCHES(DO(HEAL(-1))));
  expect_within(fault(), "negative");
  forget_definitions();
  card("bad", .intents = BRANCHES({0}));
  expect_within(fault(), "only a hazard has intents");
  card("bad", .price = -1);
  expect_within(fault(), "out of range");
  forget_definitions();
  counter("bad", .min = 1);
  expect_within(fault(), "its start is out of range");
}

TEST(a_choice_may_have_over_1024_branches_only_where_it_is_made_before_the_play) {
  static const TycheEffects branches[TYCHE_MAX_BRANCHES + 1];
  for (uint32_t count = TYCHE_MAX_BRANCHES; count <= TYCHE_MAX_BRANCHES + 1; count++) {
    TycheEffect wide = FX(CHOOSE, .branches = {branches, count});
    TycheEffect asked = FX(CHOOSE, .branches = {branches, count}, .ask = true);
    card("wide", .effect = DO(CHOOSE(DO(wide))), .card_modifiers = MODIFIERS({.append = DO(wide)}));
    assert_string_equal(fault(), "");
    const TycheTemplate asking[] = {
        {"wide", .effect = DO(asked)},
        {"wide", .effect = DO(ASK(DO(wide)))},
        {"wide", .effect = DO(WHEN(NEVER, DO(wide)))},
        {"wide", .effect = DO(FX(RANDOM, .branches = BRANCHES(DO(wide))))},
        {"wide", .on_draw = DO(wide)},
        {"wide", .triggers = TRIGGERS(ON(TURN_ENDED, .effect = DO(wide)))},
    };
    for (size_t i = 0; i < sizeof asking / sizeof *asking; i++) {
      define_template(asking[i]);
      assert_string_equal(fault(), count > TYCHE_MAX_BRANCHES
                                       ? "wide: a question has more than 1,024 branches"
                                       : "");
    }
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

TEST(a_deck_may_hold_64_items_and_no_more) {
  Id ring = card("ring", .item = true);
  assert_string_equal(fault_of(definitions(), WORLD(DECK({ring, 64})), NULL), "");
  expect_within(fault_of(definitions(), WORLD(DECK({ring, 65})), NULL), "64 items");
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
