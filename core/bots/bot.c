#include "bots/bot.h"

#include <stdlib.h>

#include "base/build.h"
#include "base/rng.h"
#include "bots/expert/nameless.h"
#include "bots/random.h"
#include "bots/search/packing.h"

enum {
  PATIENCE = 300,      // actions in a turn, after which it must be a loop that is getting nowhere
  HASTY_PATIENCE = 50, // the same for a bot with no brain, which cannot tell a long combo from one
  GRACE_TURNS = 20,
  MOST_RECKLESS = 30, // of 100 moves
};

static const double IMPATIENCE = 0.03; // see Searcher; it doubles with each idle turn

static uint32_t scaled(uint32_t usual, uint32_t budget, uint32_t low, uint32_t high) {
  return (uint32_t)ty_bound(usual * ty_square_root((double)budget / TYCHE_EXPERT_BUDGET) + 0.5, low,
                            high);
}

static Effort expert_effort(uint32_t budget) {
  Breadth breadth = {scaled(5, budget, 3, MAX_WIDTH), 4, MAX_GAMBLES, scaled(64, budget, 32, 1024)};
  return (Effort){breadth, .least_work = 300, .most_work = scaled(1600, budget, 400, 40000),
                  .rollout_work = scaled(6000, budget, 1000, 100000)};
}

static Effort effort_without_brain(TycheBotKind kind, uint32_t budget) {
  if (kind == TYCHE_GREEDY_BOT) {
    return (Effort){{4, 2, 4, 32}, .least_work = 60, .most_work = 200, .rollout_work = 300};
  }
  Breadth breadth = {6, (uint32_t)ty_clamp(budget / 8, 2, MAX_ENDINGS), 3, 64};
  return (Effort){breadth, .least_work = 60, .most_work = 200, .rollout_work = 200 * budget,
                  .turns_ahead = 2};
}

static TycheBot *new_bot(const TycheSetup *setup, TycheBotKind kind, const TycheBrain *brain,
                         uint32_t budget) {
  TycheBot *bot = setup->build == ty_build ? calloc(1, sizeof *bot) : NULL;
  if (!bot) return NULL;
  *bot = (TycheBot){
      .setup = setup, .kind = kind, .budget = (uint32_t)ty_min(budget, TYCHE_MAX_BUDGET)};
  if (kind == TYCHE_GREEDY_BOT || kind == TYCHE_SEARCH_BOT) {
    Thinker *thinker = bot->thinker = calloc(1, sizeof *thinker);
    Effort effort = brain ? expert_effort(bot->budget) : effort_without_brain(kind, bot->budget);
    if (!thinker || !ty_init_planner(&thinker->planner, effort.breadth.width) ||
        !ty_init_evaluator(&thinker->searcher.evaluator, setup, brain) ||
        (brain && !(thinker->nameless = ty_nameless_setup(setup)))) {
      tyche_bot_free(bot);
      return NULL;
    }
    thinker->effort = effort;
  }
  tyche_bot_seed(bot, 0);
  return bot;
}

TycheBot *tyche_bot_new(const TycheSetup *setup, TycheBotKind kind, uint32_t budget) {
  return new_bot(setup, kind, NULL, budget ? budget : TYCHE_DEFAULT_BUDGET);
}

TycheBot *tyche_expert_new(const TycheSetup *setup, const TycheBrain *brain, uint32_t budget) {
  return new_bot(setup, TYCHE_SEARCH_BOT, brain, budget ? budget : TYCHE_EXPERT_BUDGET);
}

void tyche_bot_free(TycheBot *bot) {
  if (!bot) return;
  if (bot->thinker) {
    ty_free_planner(&bot->thinker->planner);
    ty_free_evaluator(&bot->thinker->searcher.evaluator);
    free(bot->thinker->nameless);
    free(bot->thinker->solution);
  }
  free(bot->thinker);
  free(bot);
}

// With the run's own seed, the bot's rolls would be the very ones that shuffled the piles.
void tyche_bot_seed(TycheBot *bot, uint32_t seed) {
  Thinker *thinker = bot->thinker;
  bot->rng = tyche_rng(seed ^ 0x5bd1e995U);
  if (!thinker) return;
  thinker->searcher.rng = bot->rng;
  thinker->searcher.sees_secrets = thinker->searcher.shuns_failure = false;
  thinker->searcher.deviates = false;
  thinker->plan.line.length = thinker->followed = thinker->actions = thinker->turns =
      thinker->idle_turns = 0;
  thinker->turn = thinker->stage = 0;
  thinker->searcher.impatience = 0;
  ty_stop_exploring(&thinker->searcher.evaluator);
}

// Where waiting is safe, a step forward never looks better than waiting once more. So with each
// turn in which a bot draws no hazard and wounds none, it cares more for progress.
static void count_action(Thinker *thinker, const TycheState *state) {
  uint64_t stage = ty_mix(state->scene, ty_pile_count(state, TYCHE_IN_WORLD) + state->future_count);
  uint64_t turn = ty_mix(state->scene, (uint64_t)state->turn);
  turn = ty_mix(turn, (uint64_t)ty_tally(state->visits, state->visit_count, state->scene));
  thinker->actions++;
  if (turn == thinker->turn) return;
  thinker->actions = 1;
  thinker->turns += state->turn > 0;
  thinker->idle_turns = stage == thinker->stage ? thinker->idle_turns + 1 : 0;
  thinker->turn = turn;
  thinker->stage = stage;
  uint32_t doublings = (uint32_t)ty_min(thinker->idle_turns, 16);
  thinker->searcher.impatience = doublings > 1 ? IMPATIENCE * (1 << doublings) : 0;
}

// Caution can leave a bot waiting for ever. This is for how many turns or actions that has seemed
// so. A turn of the built-in scene draws a hazard, so the world's hazards tell how long a run
// should be.
static int64_t overdue(const Thinker *thinker, const TycheRun *run, uint32_t patience) {
  const TycheSetup *setup = run->setup;
  const TycheBrain *brain = thinker->searcher.evaluator.brain;
  int64_t usual = setup->act_start[setup->world.acts.count] - setup->act_start[0];
  usual = ty_max(usual, GRACE_TURNS / 2);
  if (brain) usual = ty_max(usual, (int64_t)ty_bound(brain->record.usual_turns, 0, 100));
  return ty_max(run->state.turn - 2 * usual - GRACE_TURNS,
                (int64_t)thinker->actions - 2LL * patience);
}

static bool follow_plan(Thinker *thinker, const TycheRun *run, TycheAction *action) {
  const Line *line = &thinker->plan.line;
  if (thinker->followed >= line->length) return false;
  if (line->steps[thinker->followed].view != ty_hash_view(run)) return false;
  ty_unpack(action, line->steps[thinker->followed++].action);
  return tyche_check(run, action) == TYCHE_OK;
}

bool ty_think(Thinker *thinker, const TycheRun *run, TycheAction *action) {
  Searcher *searcher = &thinker->searcher;
  uint32_t patience = searcher->evaluator.brain ? PATIENCE : HASTY_PATIENCE;
  count_action(thinker, &run->state);
  if (follow_plan(thinker, run, action)) return false;
  thinker->plan.line.length = 0;
  int64_t reckless = ty_min(overdue(thinker, run, patience), MOST_RECKLESS);
  bool with_plays = ty_max(thinker->actions, run->state.plays) < patience;
  if (!run->state.between_scenes && (reckless <= 0 || ty_below(&searcher->rng, 100) >= reckless) &&
      ty_plan(&thinker->planner, searcher, run, &thinker->effort, with_plays, &thinker->plan)) {
    ty_unpack(action, thinker->plan.line.steps[0].action);
    thinker->followed = 1;
    if (thinker->plan.progresses) thinker->idle_turns = 0;
    // A wrong guess at a concealed hazard can make a move that the real run does not allow.
    if (tyche_check(run, action) == TYCHE_OK) return true;
  }
  tyche_random_action(run, &searcher->rng, ty_begin_action(action, TYCHE_END_TURN));
  return false;
}

bool ty_play_out(Thinker *thinker, TycheRun *run, uint32_t most_actions) {
  TycheAction action;
  for (uint32_t taken = 0; !run->state.status && taken < most_actions; taken++) {
    ty_think(thinker, run, &action);
    if (!ty_take_action(&thinker->searcher, run, &action)) return false;
  }
  return true;
}

// Inlined, all that thinking takes would crowd the registers of the random bot's loop.
TY_APART bool tyche_bot_action(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                               TycheAction *action) {
  if (run->state.status != TYCHE_PLAYING || run->setup != bot->setup) return false;
  if (bot->kind == TYCHE_RESTLESS_BOT) return ty_restless_action(run, &bot->rng, action);
  if (!bot->thinker) return tyche_random_action(run, &bot->rng, action);
  bot->thinker->searcher.reducer = reducer;
  ty_think(bot->thinker, run, action);
  return true;
}
