// Prices depend on each other: a hazard's on the card that it gives, that card's on the counter
// that it raises. So each round prices everything from the prices of the round before.

#include "bots/prices.h"

#include "base/memory.h"
#include "bots/power_worth.h"

enum {
  ROUNDS = 4,
  HUNCH = 8,        // for a counter that only scripts read: good from a card, bad from a threat
  SPARE_CARDS = 2,  // beyond a hand of them
  USUAL_HP = 15,    // with more at the start, each point is worth less
  WORTH_TOLL = -20, // of any hazard, for the time that it takes
  MAX_FILLER = 45,
  KEYWORD_SHARE = 35, // of what a keyword is worth in hand, for a card that has it
  EASY_CHANCE = 100,  // of clearing a hazard that costs nothing
  HARD_CHANCE = 55,   // and one that costs the usual or more
  LASTING_USES = 10,  // how often a lasting power acts
};

static int32_t appraise_as(Appraiser appraiser, TycheEffects effects, int32_t hunch) {
  appraiser.hunch = hunch;
  return ty_appraise(&appraiser, effects);
}

static int64_t worth_of_keywords(const Appraiser *appraiser, const Template *template) {
  int64_t worth = 0;
  for (uint32_t i = 0; i < template->printed.keywords.count; i++) {
    worth += appraiser->prices->keywords[template->printed.keywords.items[i].id];
  }
  return worth;
}

static int64_t price_card(const Appraiser *appraiser, const Template *template) {
  const TycheTemplate *card = &template->printed;
  int32_t effect = appraise_as(*appraiser, card->effect, HUNCH);
  int32_t play = ty_bound_worth(ty_max(0, effect - (int64_t)card->cost * WORTH_ENERGY / 2));
  // The player can work towards a condition, so any chance at all is a good one.
  int32_t chance = ty_appraise_chance(appraiser, card->playable, play);
  play = chance ? play * (CERTAIN + chance) / (2 * CERTAIN) : 0;
  int64_t held = appraise_as(*appraiser, card->on_draw, -HUNCH) +
                 appraise_as(*appraiser, card->on_end_of_turn, -HUNCH) +
                 worth_of_keywords(appraiser, template) * KEYWORD_SHARE / CERTAIN;
  held += ty_appraise_powers(appraiser, TY_POWERS_OF(card));
  if (card->item) return card->exhaust ? play / 2 + held : (play / 2 + held) * LASTING_USES / 2;
  if (card->exhaust) return ty_min(play / 2, WORTH_HP) + held - appraiser->prices->filler / 2;
  return 2 * (play + held - appraiser->prices->filler);
}

static int64_t price_hazard(const Appraiser *appraiser, const Template *template) {
  const TycheTemplate *hazard = &template->printed;
  if (template->concealed && appraiser->weight) {
    ty_add_credit(&appraiser->credits->resources[TYCHE_LIGHT], WORTH_DRAW / 2);
  }
  int64_t cleared = appraise_as(*appraiser, hazard->on_cleared, HUNCH);
  int64_t kept = appraise_as(*appraiser, hazard->on_end_of_turn, -HUNCH) + WORTH_CLOG +
                 ty_appraise_powers(appraiser, TY_POWERS_OF(hazard));
  for (uint32_t i = 0; i < hazard->intents.count; i++) {
    kept +=
        appraise_as(*appraiser, hazard->intents.items[i], -HUNCH) / (int64_t)hazard->intents.count;
  }
  int64_t uncleared = 2 * kept;
  if (hazard->discardable) {
    uncleared = ty_max(uncleared, appraise_as(*appraiser, hazard->on_discarded, -HUNCH));
  }
  int64_t effort =
      ty_min(ty_saturate(template->cost) * (int64_t)appraiser->prices->progress, WORTH_CLEARING);
  int64_t chance = EASY_CHANCE - effort * (EASY_CHANCE - HARD_CHANCE) / WORTH_CLEARING;
  return WORTH_TOLL + appraise_as(*appraiser, hazard->on_draw, -HUNCH) + uncleared +
         ty_max(0, cleared - uncleared) * chance / CERTAIN;
}

// Its own price is left out, or one that runs itself down would seem to be the worse for acting.
static void credit_counter(const Appraiser *appraiser, uint32_t id) {
  const TycheCounter *counter = &ty_counter(appraiser->setup->content, id)->printed;
  int32_t price = appraiser->prices->resources[id];
  appraiser->prices->resources[id] = 0;
  int64_t worth = ty_appraise_powers(appraiser, TY_POWERS_OF(counter));
  appraiser->prices->resources[id] = price;
  if (!counter->reset) worth *= LASTING_USES;
  if (counter->absorbs_damage) worth += appraiser->prices->hp * (counter->reset ? 2 : 3) / 4;
  ty_add_credit(&appraiser->credits->resources[id], worth);
}

// A script can bring in anything, so with one about, everything gets a price. Only what is within
// reach earns credit, so that content which a run never meets does not change how it is played.
static void price_templates(Appraiser appraiser) {
  const TycheSetup *setup = appraiser.setup;
  const Reach *reach = &setup->reach;
  bool all = reach->scripted;
  uint32_t count = all ? setup->content->definitions.templates.count : reach->template_count;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = all ? i + 1 : reach->templates[i];
    const Template *template = &setup->content->templates[id];
    appraiser.weight = reach->has_template[id] ? CERTAIN / 2 : 0;
    appraiser.credits->templates[id] = ty_bound_worth(
        (template->printed.hazard ? price_hazard : price_card)(&appraiser, template));
  }
}

static void price_resources(Appraiser appraiser) {
  const TycheSetup *setup = appraiser.setup;
  uint32_t end = TYCHE_FIRST_COUNTER + setup->content->definitions.counters.count;
  for (uint32_t id = TYCHE_FIRST_COUNTER; id < end; id++) {
    appraiser.weight = setup->reach.has_resource[id] ? CERTAIN : 0;
    if (appraiser.weight || setup->reach.scripted) credit_counter(&appraiser, id);
  }
  // What every run has needs no price, but what it reads earns credit.
  appraiser.weight = CERTAIN;
  ty_appraise_powers(&appraiser, (PrintedPowers){.triggers = setup->world.triggers,
                                                 .intercepts = setup->world.intercepts});
  ty_appraise_powers(&appraiser, ty_unlocked_powers(&setup->modifiers));
  for (uint32_t i = 0; i < setup->reach.keyword_count; i++) {
    uint32_t id = setup->reach.keywords[i];
    const TycheKeyword *keyword = ty_keyword_definition(setup->content, id);
    ty_add_credit(&appraiser.credits->keywords[id],
                  ty_appraise_powers(&appraiser, TY_POWERS_OF(keyword)) -
                      (int64_t)keyword->energy_cost * WORTH_ENERGY);
  }
}

static void settle_credits(Prices *next, const TycheDefinitions *definitions) {
  int32_t *credits = next->resources;
  credits[TYCHE_ENERGY] = WORTH_ENERGY;
  for (uint32_t id = TYCHE_LIGHT; id < TYCHE_FIRST_COUNTER; id++) {
    credits[id] = ty_clamp(credits[id], -WORTH_HP, id == TYCHE_BRACE ? WORTH_CARD : WORTH_ENERGY);
  }
  for (uint32_t id = 0; id < TYCHE_FIRST_COUNTER + definitions->counters.count; id++) {
    credits[id] = ty_bound_worth(credits[id]);
  }
  for (uint32_t id = 0; id < TYCHE_FIRST_KEYWORD + definitions->keywords.count; id++) {
    next->keywords[id] = ty_bound_worth(next->keywords[id]);
  }
}

// It is half the play of the deck's mean card, so that losing a card at random is never a gain.
static void find_filler(const Appraiser *appraiser) {
  const TycheSetup *setup = appraiser->setup;
  int64_t total = 0;
  for (uint32_t i = 0; i < setup->act_start[0]; i++) {
    total += appraiser->credits->templates[setup->minted[i]] / 2 + appraiser->prices->filler;
  }
  appraiser->credits->filler = ty_clamp(total / ty_max(setup->act_start[0], 1) / 2, 0, MAX_FILLER);
}

static void price_acts(Prices *prices, const TycheSetup *setup) {
  for (uint32_t act = setup->world.acts.count; act > 1; act--) {
    int32_t sum = prices->acts[act - 1];
    for (uint32_t i = setup->act_start[act - 1]; i < setup->act_start[act]; i++) {
      sum += prices->templates[setup->minted[i]];
    }
    prices->acts[act - 2] = sum;
  }
}

// Mods differ in scale: a hazard may cost 3 or 300, and a run may start with 10 HP or 1,000.
static void find_scale(Prices *prices, const TycheSetup *setup) {
  uint32_t first = setup->act_start[0];
  uint32_t end = setup->act_start[setup->world.acts.count];
  int64_t total = 0;
  for (uint32_t i = first; i < end; i++) {
    total += ty_saturate(setup->content->templates[setup->minted[i]].cost);
  }
  prices->progress =
      ty_clamp((int64_t)WORTH_CLEARING * (end - first) / ty_max(total, 1), 1, WORTH_CLEARING / 2);
  prices->hp =
      ty_clamp((int64_t)WORTH_HP * USUAL_HP / ty_max(setup->world.start.hp, 1), 2, WORTH_HP);
}

static int32_t enough_cards(const TycheSetup *setup) {
  int32_t lasting = 0;
  for (uint32_t i = 0; i < setup->act_start[0]; i++) {
    lasting += !setup->content->templates[setup->minted[i]].printed.exhaust;
  }
  return (int32_t)ty_min(lasting, setup->world.hand_size + (int64_t)SPARE_CARDS);
}

static bool allocate_prices(Prices *prices, const TycheSetup *setup) {
  const TycheContent *content = setup->content;
  const TycheDefinitions *definitions = &content->definitions;
  prices->templates = ty_allocate(ty_unknown_hazard(content) + 1, sizeof(int32_t));
  prices->resources =
      ty_allocate(TYCHE_FIRST_COUNTER + definitions->counters.count, sizeof(int32_t));
  prices->keywords =
      ty_allocate(TYCHE_FIRST_KEYWORD + definitions->keywords.count, sizeof(int32_t));
  prices->acts = ty_allocate(setup->world.acts.count + 1, sizeof(int32_t));
  prices->filler = 0;
  prices->enough_cards = enough_cards(setup);
  find_scale(prices, setup);
  return prices->templates && prices->resources && prices->keywords && prices->acts;
}

void ty_free_prices(Prices *prices) {
  free(prices->templates);
  free(prices->resources);
  free(prices->keywords);
  free(prices->acts);
}

bool ty_find_prices(Prices *prices, const TycheSetup *setup) {
  bool allocated = allocate_prices(prices, setup);
  for (int round = 0; allocated && round < ROUNDS; round++) {
    Prices next;
    allocated = allocate_prices(&next, setup);
    if (allocated) {
      Appraiser appraiser = {.setup = setup, .prices = prices, .credits = &next};
      price_templates(appraiser);
      price_resources(appraiser);
      settle_credits(&next, &setup->content->definitions);
      find_filler(&appraiser);
      price_acts(&next, setup);
    }
    ty_free_prices(prices);
    *prices = next;
  }
  return allocated;
}
