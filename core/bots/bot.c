#include "bots/bot.h"

#include <stdlib.h>

#include "base/rng.h"
#include "bots/answers.h"
#include "bots/expert/expert.h"
#include "bots/imagine.h"
#include "bots/random.h"

static bool thinks(const TycheBot *bot) {
  return bot->kind == TYCHE_GREEDY_BOT || bot->kind == TYCHE_SEARCH_BOT;
}

TycheBot *tyche_bot_new(const TycheSetup *setup, TycheBotKind kind, uint32_t budget) {
  TycheBot *bot = malloc(sizeof *bot);
  if (!bot) return NULL;
  bot->setup = setup;
  bot->kind = kind;
  bot->expert = NULL;
  bot->budget = budget ? (uint32_t)ty_min(budget, TYCHE_MAX_BUDGET) : TYCHE_DEFAULT_BUDGET;
  bot->mind.prices = (Prices){0};
  tyche_bot_seed(bot, 0);
  if (!thinks(bot) || ty_find_prices(&bot->mind.prices, setup)) return bot;
  tyche_bot_free(bot);
  return NULL;
}

void tyche_bot_free(TycheBot *bot) {
  if (!bot) return;
  ty_free_prices(&bot->mind.prices);
  ty_expert_free(bot->expert);
  free(bot);
}

// With the run's own seed, the bot's rolls would be the very ones that shuffled the piles.
void tyche_bot_seed(TycheBot *bot, uint32_t seed) {
  bot->mind.rng = tyche_rng(seed ^ 0x5bd1e995U);
  if (!bot->expert) return;
  ty_expert_reset(bot->expert);
  bot->expert->judge.taste = ty_scramble(seed) | 1;
}

static bool restless_action(const TycheRun *run, TycheRng *rng, TycheAction *action) {
  HandSummary hand = ty_summarise_hand(run);
  uint64_t cards =
      ty_usable_places(run, &hand, run->state.resources[TYCHE_ENERGY]) & ~run->summary.hazards;
  if (ty_free_to_act(run) || !cards) return tyche_random_action(run, rng, action);
  ty_random_use(run, &hand, ty_nth_bit(cards, ty_below(rng, ty_count_bits(cards))), rng, action);
  return true;
}

// Gives the best of the rated moves in order. A wrong guess at a concealed hazard can make a move
// that the real run does not allow, and those are left out. Ending the turn never is.
static uint32_t rank_moves(const Moves *moves, const TycheRun *run, const Move **ranked,
                           uint32_t wanted) {
  bool guessed = run->summary.hazards != ty_visible_hazards(run);
  uint32_t count = 0;
  for (const Move *move = moves->list; move < moves->list + moves->count; move++) {
    if (count == wanted && move->rating <= ranked[count - 1]->rating) continue;
    if (guessed && tyche_check(run, &move->action) != TYCHE_OK) continue;
    uint32_t at = count < wanted ? count++ : count - 1;
    for (; at > 0 && ranked[at - 1]->rating < move->rating; at--) ranked[at] = ranked[at - 1];
    ranked[at] = move;
  }
  return count;
}

static void think(TycheBot *bot, const TycheRun *run, TycheAction *action) {
  Mind *mind = &bot->mind;
  mind->met_failure = false;
  mind->reducer->guess = ty_likely_answer;
  mind->reducer->guess_data = &mind->prices;
  if (ty_must_guess(run)) {
    ty_likely_answer(&mind->prices, run, action);
    return;
  }
  ty_imagine(&bot->imagined, run, &mind->prices, &mind->rng);
  ty_rate_moves(mind, &bot->imagined, &bot->moves);
  bool searching = bot->kind == TYCHE_SEARCH_BOT && !ty_turns_overdue(run);
  const Move *ranked[MAX_SEARCHED];
  uint32_t count = rank_moves(&bot->moves, run, ranked, searching ? MAX_SEARCHED : 1);
  ty_copy_action(action, &ty_search(bot, run, ranked, count)->action);
}

// Inlined, all that thinking takes would crowd the registers of the random bot's loop.
TY_APART bool tyche_bot_action(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                               TycheAction *action) {
  if (run->state.status != TYCHE_PLAYING || run->setup != bot->setup) return false;
  if (bot->kind == TYCHE_RESTLESS_BOT) return restless_action(run, &bot->mind.rng, action);
  if (!thinks(bot)) return tyche_random_action(run, &bot->mind.rng, action);
  bot->mind.reducer = reducer;
  if (bot->expert) {
    ty_expert_action(bot, reducer, run, action);
  } else {
    think(bot, run, action);
  }
  return true;
}
