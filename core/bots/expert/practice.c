// A learner that only ever played its best would never meet the wins that need a plan: a deck made
// thin, energy saved, two cards that are useless apart. So some runs follow a whim, and a run is
// tried again from one of its turns after a jolt, such as more HP or another card. The brain learns
// what those positions are worth, and then finds its own way to the good ones.

#include "bots/expert/practice.h"

#include "bots/bot.h"
#include "bots/expert/line.h"

enum { MOST_TURNS = 300, MOST_ACTIONS = 3000 };

typedef struct {
  Practice *practice;
  TycheBot *bot;
  TycheReducer *reducer;
  TycheRun *run;
  TycheRng rng;
  bool has_kept;
} Session;

static bool happens(TycheRng *rng, int32_t chance) {
  return (int32_t)ty_below(rng, SURE) < chance;
}

Whim ty_any_whim(TycheRng *rng) {
  uint32_t seed = ty_next(rng);
  return (Whim){seed, 1024 << ty_below(rng, 4)};
}

int32_t ty_way_made(const TycheRun *run) {
  const TycheState *state = &run->state;
  int64_t all = run->setup->act_start[run->setup->world.acts.count] - run->setup->act_start[0];
  int64_t left = state->world_count + state->future_count + ty_count_bits(run->summary.hazards);
  return ty_clamp((all - left) * SURE / ty_max(all, 1), 0, SURE);
}

// Notes the dusk that the action leads to, if it leads to one. Returns false if there is no room.
static bool note_dusk(Session *session, const TycheAction *action, Dusk **last) {
  Expert *expert = session->bot->expert;
  Judge *judge = &expert->judge;
  Practice *practice = session->practice;
  if (ty_step(session->reducer, &expert->dusk, session->run, action, ASK_NOBODY) != AT_DUSK) {
    return true;
  }
  ty_read_gauges(&judge->readings, &judge->names, &expert->dusk);
  uint32_t count = judge->readings.count;
  if (practice->dusk_count == MAX_DUSKS || practice->reading_count + count > MAX_NOTED)
    return false;
  if (*last) (*last)->outcome = GOES_ON, (*last)->regret = expert->regret;
  expert->regret = 0;
  *last = &practice->dusks[practice->dusk_count++];
  int32_t chance = ty_chance_of(ty_judge(judge->brain, &judge->levels, &judge->readings));
  **last = (Dusk){practice->reading_count, count, chance, .outcome = UNTOLD};
  memcpy(&practice->readings[practice->reading_count], judge->readings.list,
         count * sizeof(Reading));
  practice->reading_count += count;
  return true;
}

// Plays to the end, and keeps a copy of the start of one of the turns. Returns whether it won.
static bool play_on(Session *session) {
  Expert *expert = session->bot->expert;
  const TycheState *state = &session->run->state;
  Dusk *last = NULL;
  TycheAction action;
  uint32_t turns = 0;
  int32_t turn = 0;
  bool failed = false;
  session->practice->runs++;
  session->has_kept = false;
  for (uint32_t actions = 0; !failed && state->status == TYCHE_PLAYING; actions++) {
    if (turns == MOST_TURNS || actions == MOST_ACTIONS) break;
    if (state->turn != turn && !ty_is_choosing(session->run)) {
      turn = state->turn;
      if (ty_below(&session->rng, ++turns + 1) <= 1) {
        tyche_run_copy(&expert->kept, session->run);
        session->has_kept = true;
      }
    }
    ty_expert_action(session->bot, session->reducer, session->run, &action);
    if (!note_dusk(session, &action, &last)) return false;
    failed = ty_commit(session->reducer, session->run, &action, ASK_NOBODY) != TYCHE_OK;
  }
  bool won = !failed && state->status == TYCHE_WON;
  if (last) {
    int64_t consolation =
        failed ? 0 : (int64_t)session->practice->consolation * ty_way_made(session->run);
    last->outcome = won ? SURE : (int32_t)(consolation / SURE);
    last->regret = expert->regret;
  }
  return won;
}

static void jolt(TycheRun *run, TycheRng *rng) {
  const Reach *reach = &run->setup->reach;
  const TycheState *state = &run->state;
  uint32_t size = 1 + ty_below(rng, 1U << ty_below(rng, 4));
  uint32_t cards = state->draw_count + state->discard_count;
  switch (ty_below(rng, 4)) {
  case 0: {
    uint32_t roll = ty_below(rng, reach->counter_count + 2);
    uint32_t id = roll < reach->counter_count ? reach->counters[roll] : TYCHE_ENERGY;
    if (roll == reach->counter_count + 1) id += ty_below(rng, TYCHE_FIRST_COUNTER - TYCHE_ENERGY);
    // What it learnt of a resource that the world has no use for would only be noise.
    if (id < TYCHE_FIRST_COUNTER && !state->resources[id]) id = TYCHE_ENERGY;
    ty_grant_resource(run, id, size + (id == TYCHE_ENERGY ? size : 0));
    break;
  }
  case 1:
    if (cards) {
      uint32_t roll = ty_below(rng, cards);
      TycheCard card =
          roll < state->draw_count ? state->draw[roll] : state->discard[cards - 1 - roll];
      while (size--) ty_withdraw_card(run, card.template_id);
    }
    break;
  default:
    for (int tries = 0; tries < 8 && reach->template_count; tries++) {
      uint32_t id = reach->templates[ty_below(rng, reach->template_count)];
      if (run->templates[id].printed.hazard) continue;
      ty_grant_card(run, id);
      break;
    }
  }
}

// A run that was lost is given more HP and one that was won has less, so that both stay close.
static void set_up_again(Session *session, bool won) {
  TycheRun *run = session->run;
  TycheRng *rng = &session->rng;
  tyche_run_copy(run, &session->bot->expert->kept);
  int32_t hp = run->state.resources[TYCHE_HP];
  if (won) {
    ty_grant_resource(run, TYCHE_HP, -(int64_t)ty_below(rng, (uint32_t)hp));
  } else if (happens(rng, SURE / 100 * 70)) {
    ty_grant_resource(run, TYCHE_HP, 1 + ty_below(rng, (uint32_t)run->setup->world.start.hp));
  }
  for (uint32_t jolts = ty_below(rng, 4); jolts; jolts--) jolt(run, rng);
  ty_stir_secrets(run, rng);
}

void ty_practise(Practice *practice, TycheBot *bot, TycheReducer *reducer) {
  Expert *expert = bot->expert;
  Session session = {practice, bot, reducer, &bot->mind.trial, tyche_rng(practice->seed), false};
  TycheRng *rng = &session.rng;
  practice->dusk_count = practice->reading_count = practice->runs = 0;
  practice->longest_win = 0;
  expert->judge.work = 0;
  tyche_bot_seed(bot, ty_next(rng));
  practice->earnest = !happens(rng, practice->daring / 100 * 50);
  if (!practice->earnest) expert->judge.whim = ty_any_whim(rng);
  bool won = ty_deal_run(reducer, session.run, bot->setup, ty_next(rng)) && play_on(&session);
  practice->won = won;
  if (won) practice->longest_win = session.run->state.turn;
  for (int again = 0; again < 3 && session.has_kept; again++) {
    if (!happens(rng, practice->daring / 100 * (won ? 50 : 100))) break;
    set_up_again(&session, won);
    ty_expert_reset(expert);
    if (happens(rng, practice->daring / 100 * 25)) expert->judge.whim = ty_any_whim(rng);
    won = play_on(&session);
  }
  practice->work = expert->judge.work;
}

bool ty_wins_with(const TycheBrain *brain, TycheBot *bot, TycheReducer *reducer, uint32_t seed) {
  Judge *judge = &bot->expert->judge;
  const TycheBrain *own = judge->brain;
  TycheRun *run = &bot->mind.trial;
  judge->brain = brain;
  tyche_bot_seed(bot, seed);
  bool won =
      ty_deal_run(reducer, run, bot->setup, seed) && ty_play_out(bot, reducer, run, MOST_ACTIONS);
  judge->brain = own;
  return won;
}
