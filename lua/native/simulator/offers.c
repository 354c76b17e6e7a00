#include "simulator/offers.h"

#include <stdlib.h>

enum {
  MOST_TRIED = 3,    // of an offer's choices
  GUESSES = 2,       // at the secrets, for a learnt value
  ASKED_PER_TRY = 4, // offers, of which the expert is asked for its values
  CHANCE_STEPS = 1 << 16,
};

// One way to take an offer. Its template is 0 if that is to decline.
struct OfferChoice {
  uint32_t template_id, branch, seed;
  bool is_first, is_taken, has_learnt, has_score;
  double learnt;
  int64_t score;
};

// Lists the ways to take the offer that the run is waiting on, if any.
static uint32_t list_choices(const TycheRun *run, OfferChoice *choices) {
  TycheQuestion question = tyche_question(run);
  const TycheBoon *boon = tyche_boon(run, 0);
  uint32_t count = 0;
  if (question.kind == TYCHE_ASKS_BRANCH && question.offered_count) {
    for (; count < question.choice_count; count++) {
      uint32_t branch = question.choices[count];
      choices[count] = (OfferChoice){branch ? question.offered[branch - 1] : 0, .branch = branch};
    }
  } else if (question.kind == TYCHE_ASKS_NOTHING && boon) {
    for (; count < boon->offered_count; count++) {
      choices[count] = (OfferChoice){.template_id = boon->offered[count]};
    }
    if (boon->optional) choices[count++] = (OfferChoice){0};
  }
  return count;
}

static void fill_action(TycheAction *action, const TycheRun *run, const OfferChoice *choice) {
  bool asked = run->state.question.kind != TYCHE_ASKS_NOTHING;
  *action = (TycheAction){.type = choice->template_id ? TYCHE_CHOOSE_BOON : TYCHE_SKIP_BOON};
  if (asked) action->type = TYCHE_ANSWER;
  action->template_id = asked ? 0 : choice->template_id;
  action->pick_count = asked;
  action->picks[0] = (TychePick){.branch = choice->branch};
}

static bool takes(const TycheAction *action, const OfferChoice *choice) {
  if (action->type == TYCHE_ANSWER) return action->picks[0].branch == choice->branch;
  return choice->template_id == (action->type == TYCHE_CHOOSE_BOON ? action->template_id : 0);
}

static bool make_room(Offers *offers) {
  TycheRun **run = &offers->met[offers->met_count].run;
  if (!*run) *run = tyche_run_new(offers->setup->setup);
  if (!offers->trial) offers->trial = tyche_run_new(offers->setup->setup);
  size_t needed = offers->count + TYCHE_MAX_OFFERED + 1;
  if (needed > offers->capacity) {
    OfferChoice *choices = realloc(offers->choices, 2 * needed * sizeof *choices);
    if (!choices) return false;
    offers->choices = choices;
    offers->capacity = 2 * needed;
  }
  return *run && offers->trial;
}

void offers_note(Offers *offers, const TycheRun *run, const TycheAction *action, uint64_t turns) {
  bool may_be_offer = run->state.question.kind || run->state.boon_count;
  if (!may_be_offer || offers->met_count == MOST_OFFERS) return;
  if (!make_room(offers)) offers->out_of_memory = true;
  if (offers->out_of_memory) return;
  OfferChoice *choices = offers->choices + offers->count;
  uint32_t count = list_choices(run, choices);
  if (count < 2) return;
  for (uint32_t i = 0; i < count; i++) choices[i].is_taken = takes(action, &choices[i]);
  choices->is_first = true;
  uint32_t index = offers->met_count++;
  tyche_run_copy(offers->met[index].run, run);
  offers->met[index].turns = turns;
  offers->met[index].first = offers->count;
  offers->met[index].count = count;
  offers->count += count;
}

static uint64_t turns_begun(const TycheReducer *reducer) {
  size_t count;
  const TycheEvent *events = tyche_events(reducer, &count);
  uint64_t turns = 0;
  for (size_t i = 0; i < count; i++) turns += events[i].type == TYCHE_TURN_STARTED;
  return turns;
}

// Every choice meets the run's own luck, so that they differ by as little else as they can.
static int64_t play_on(Offers *offers, TycheBot *bot, uint32_t offer, const OfferChoice *choice) {
  TycheReducer *reducer = game_reducer(offers->setup->game);
  TycheRun *run = offers->trial;
  uint64_t turns = offers->met[offer].turns;
  tyche_run_copy(run, offers->met[offer].run);
  tyche_bot_seed(bot, choice->seed);
  TycheAction action;
  fill_action(&action, run, choice);
  for (int taken = 0; taken < TYCHE_STALL_ACTIONS; taken++) {
    if (tyche_dispatch(reducer, run, &action) != TYCHE_OK) break;
    turns += turns_begun(reducer);
    if (!tyche_bot_action(bot, reducer, run, &action)) break;
  }
  return score_of(offers->measure, run, turns);
}

// Other bots have no values, and those of an expert that hurries are not numbers of turns.
static void ask_expert(Offers *offers, TycheBot *bot, uint32_t offer, OfferChoice *choice) {
  if (offers->measure.kind == MEASURE_TURNS) return;
  const TycheRun *run = offers->met[offer].run;
  TycheAction action;
  fill_action(&action, run, choice);
  tyche_bot_seed(bot, choice->seed + offer);
  choice->has_learnt = tyche_expert_value(bot, game_reducer(offers->setup->game), run, &action,
                                          GUESSES, &choice->learnt);
}

// That an offer is tried. It depends only on what is offered, and never on how the run went on.
static double chance_of_try(const Offers *offers, const OfferChoice *choices, size_t count) {
  double sum = 0;
  int rewards = 0;
  for (size_t i = 0; i < count; i++) {
    if (!choices[i].template_id) continue;
    sum += offers->chances[choices[i].template_id];
    rewards++;
  }
  return rewards ? sum / rewards : 0;
}

void offers_judge(Offers *offers, TycheBot *bot, uint32_t seed, int64_t score) {
  TycheRng rng = tyche_rng(seed ^ 0x2545f491U); // neither the run's rolls nor the bot's
  for (uint32_t offer = 0; offer < offers->met_count; offer++) {
    OfferChoice *choices = offers->choices + offers->met[offer].first;
    uint32_t count = (uint32_t)offers->met[offer].count;
    double chance = bot ? chance_of_try(offers, choices, count) : 0;
    double roll = (double)tyche_rng_below(&rng, CHANCE_STEPS) / CHANCE_STEPS;
    uint32_t wanted = roll < chance ? MOST_TRIED : 0;
    for (uint32_t i = 0; i < count; i++) {
      OfferChoice *choice = &choices[i];
      choice->seed = seed;
      if (roll < ASKED_PER_TRY * chance) ask_expert(offers, bot, offer, choice);
      if (tyche_rng_below(&rng, count - i) >= wanted) continue;
      wanted--;
      choice->has_score = true;
      choice->score = choice->is_taken ? score : play_on(offers, bot, offer, choice);
    }
  }
  offers->met_count = 0;
}

static void push_choice(lua_State *L, const Game *game, const OfferChoice *choice) {
  lua_newtable(L);
  if (choice->template_id) set_string(L, "id", template_id(game, choice->template_id));
  if (choice->has_score) set_integer(L, "score", choice->score);
  if (!choice->has_learnt) return;
  lua_pushnumber(L, choice->learnt);
  lua_setfield(L, -2, "learnt");
}

void offers_push(lua_State *L, const Offers *offers) {
  if (offers->out_of_memory) luaL_error(L, "not enough memory");
  lua_newtable(L);
  for (size_t i = 0; i < offers->count; append_value(L)) {
    lua_newtable(L);
    set_integer(L, "seed", offers->choices[i].seed);
    do {
      push_choice(L, offers->setup->game, &offers->choices[i++]);
      append_value(L);
    } while (i < offers->count && !offers->choices[i].is_first);
  }
}

void offers_free(Offers *offers) {
  for (int i = 0; i < MOST_OFFERS; i++) tyche_run_free(offers->met[i].run);
  tyche_run_free(offers->trial);
  free(offers->choices);
}
