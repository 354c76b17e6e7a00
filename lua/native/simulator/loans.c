#include "simulator/loans.h"

#include <stdlib.h>

#include "bots/expert/loan.h"

// A trial lends two cards: neither, each and both. So many for each turn take about as long as the
// run.
enum { TURNS_PER_TRIAL = 3, PICKING_TRIES = 16 };

struct LoanResult {
  uint32_t seed, templates[2];
  double gains[2], edges[2], together;
};

void loans_begin(Loans *loans, uint32_t seed) {
  loans->seed = seed;
  loans->turn_count = 0;
  loans->rng = tyche_rng(seed ^ 0x68e31da4U); // neither the run's rolls nor the bot's
}

void loans_note(Loans *loans, const TycheRun *run) {
  uint32_t place = loans->turn_count++;
  if (place >= MOST_LOAN_TURNS) place = tyche_rng_below(&loans->rng, loans->turn_count);
  if (place >= MOST_LOAN_TURNS) return;
  if (!loans->turns[place]) loans->turns[place] = tyche_run_new(loans->setup->setup);
  loans->out_of_memory |= !loans->turns[place];
  if (!loans->turns[place]) return;
  tyche_run_copy(loans->turns[place], run);
  // Runs are lost in tight spots, and with HP to spare any card would do.
  int64_t *hp = &loans->turns[place]->state.resources[TYCHE_HP];
  *hp = ty_min(*hp, (run->setup->printed_hp + 1) / 2);
}

static bool has_id(TycheIds ids, uint32_t id) {
  for (uint32_t i = 0; i < ids.count; i++) {
    if (ids.items[i] == id) return true;
  }
  return false;
}

// A second copy of an item often adds nothing, which would say little of the first.
static bool can_lend(const TycheRun *run, uint32_t id) {
  if (run->templates[id].sort != TYCHE_SORT_ITEM) return run->templates[id].sort == TYCHE_SORT_CARD;
  for (uint32_t place = 0; place < run->state.held_count; place++) {
    if (run->state.held[place].card.template_id == id) return false;
  }
  return true;
}

// Only a card of some pool can be a reward.
static bool is_pooled(const TycheDefinitions *definitions, uint32_t id) {
  for (uint32_t pool = 0; pool < definitions->pools.count; pool++) {
    if (has_id(definitions->pools.items[pool].cards, id)) return true;
  }
  return false;
}

// Gives 0 if it finds none.
static uint32_t pick_card(Loans *loans, const TycheRun *run, TycheIds cards, uint32_t other) {
  for (int tries = 0; tries < PICKING_TRIES && cards.count; tries++) {
    uint32_t id = cards.items[tyche_rng_below(&loans->rng, cards.count)];
    if (id != other && can_lend(run, id) && is_pooled(&run->setup->content->definitions, id))
      return id;
  }
  return 0;
}

// The cards of one of a card's archetypes, or all that are in reach if it has none.
static TycheIds pick_fellows(Loans *loans, uint32_t id) {
  const TycheReach *reach = &loans->setup->setup->reach;
  TycheIds fellows = reach->templates;
  for (uint32_t i = 0, found = 0; i < reach->archetypes.count; i++) {
    TycheIds cards = reach->archetypes.items[i].cards;
    if (has_id(cards, id) && !tyche_rng_below(&loans->rng, ++found)) fellows = cards;
  }
  return fellows;
}

static bool lend(const Loans *loans, TycheBot *bot, const TycheRun *run, uint32_t one,
                 uint32_t other, int lent, Loan *loan) {
  tyche_bot_seed(bot, loans->seed);
  return ty_lend(bot, game_reducer(loans->setup->game), run, (uint32_t[]){one, other}, lent, loan);
}

// The difference between two chances' odds, over their mean. It is close to the difference of their
// logarithms, but no win or loss makes it more than 2.
static double gain_in_odds(const Loan *without, const Loan *with) {
  if (with->is_idle) return 0;
  double before = without->value * (1 - with->value);
  double after = with->value * (1 - without->value);
  return before + after > 0 ? 2 * (after - before) / (after + before) : 0;
}

static void keep(Loans *loans, LoanResult result) {
  if (loans->count == loans->capacity) {
    LoanResult *results = realloc(loans->results, 2 * (loans->count + 8) * sizeof result);
    loans->out_of_memory |= !results;
    if (!results) return;
    loans->results = results;
    loans->capacity = 2 * (loans->count + 8);
  }
  loans->results[loans->count++] = result;
}

static void try_pair(Loans *loans, TycheBot *bot, const TycheRun *run) {
  uint32_t one = pick_card(loans, run, loans->setup->setup->reach.templates, 0);
  uint32_t other = one ? pick_card(loans, run, pick_fellows(loans, one), one) : 0;
  LoanResult result = {loans->seed, .templates = {one, other}};
  Loan blank;
  Loan loan;
  if (!one || !lend(loans, bot, run, one, other, 0, &blank)) return;
  for (int i = 0; i < 2 && result.templates[i]; i++) {
    if (!lend(loans, bot, run, result.templates[i], result.templates[1 - i], 1, &loan)) return;
    result.gains[i] = gain_in_odds(&blank, &loan);
    // What is used up helps once, in the half of a run for which a reward is usually owned.
    result.edges[i] =
        result.gains[i] * (loan.is_spent ? 2.0 / (loans->turn_count + 1) : loan.share);
  }
  if (other && !lend(loans, bot, run, one, other, 2, &loan)) return;
  result.together = gain_in_odds(&blank, &loan);
  keep(loans, result);
}

void loans_make(Loans *loans, TycheBot *bot) {
  uint32_t kept = (uint32_t)ty_min(loans->turn_count, MOST_LOAN_TURNS);
  uint32_t trials = (loans->turn_count + TURNS_PER_TRIAL - 1) / TURNS_PER_TRIAL;
  for (uint32_t trial = 0; trial < trials && !loans->out_of_memory; trial++)
    try_pair(loans, bot, loans->turns[(loans->seed + trial) % kept]);
}

void loans_push(lua_State *L, const Loans *loans) {
  if (loans->out_of_memory) luaL_error(L, "not enough memory");
  lua_newtable(L);
  for (size_t index = 0; index < loans->count; index++) {
    const LoanResult *result = &loans->results[index];
    lua_newtable(L);
    set_integer(L, "seed", result->seed);
    lua_pushnumber(L, result->together);
    lua_setfield(L, -2, "together");
    for (int i = 0; i < 2 && result->templates[i]; i++) {
      lua_newtable(L);
      set_string(L, "id", template_id(loans->setup->game, result->templates[i]));
      lua_pushnumber(L, result->gains[i]);
      lua_setfield(L, -2, "gain");
      lua_pushnumber(L, result->edges[i]);
      lua_setfield(L, -2, "edge");
      append_value(L);
    }
    append_value(L);
  }
}

void loans_free(Loans *loans) {
  for (int i = 0; i < MOST_LOAN_TURNS; i++) tyche_run_free(loans->turns[i]);
  free(loans->results);
}
