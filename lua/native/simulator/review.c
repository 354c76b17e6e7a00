#include "simulator/review.h"

#include <stdlib.h>

#include "tables.h"

#define REVIEW_HANDLE "tyche.native.Review"

enum {
  REVIEW_KILOBYTES = 128,
  MOST_TURNS = 100,
  OFFERS_PER_TRY = 10, // of the offers that the bot meets, one in so many is tried out
  MOST_OPTIONS = 3,    // of an offer that are tried
};

// What is counted for a template. A try adds twice what its option won beyond the others' mean.
enum { DAMAGE, HELD, USED, TRIES, ABOVE, BELOW, SQUARES, COUNTS };

// One way to take an offer. Its template is 0 if that is to decline.
typedef struct {
  uint32_t template_id, branch;
  bool is_taken; // by the bot, so that the run's own ending is this option's
} Option;

struct Review {
  const Setup *setup;
  uint64_t (*counts)[COUNTS]; // by template id
  struct {
    uint64_t runs, hp;
  } turns[MOST_TURNS];

  // The run under review, and the one offer of it to be tried
  uint32_t seed;
  TycheRng rng;
  TycheRun *at_offer, *trial;
  bool awaits_choice;
  uint32_t option_count;
  Option options[MOST_OPTIONS];
};

static bool is_in_hand(const TycheState *state, uint32_t card) {
  for (uint32_t i = 0; i < state->hand_count; i++) {
    if (state->hand[i].card.id == card) return true;
  }
  return false;
}

// NOLINTBEGIN(clang-analyzer-core.NullDereference): it does not know that luaL_error never returns
static void note_event(Review *review, const TycheState *state, const TycheEvent *event) {
  uint64_t *counts = review->counts[event->card.template_id];
  switch (event->type) {
  case TYCHE_CARD_DRAWN:
  case TYCHE_HAZARD_DRAWN: counts[HELD]++; break;
  case TYCHE_CARD_ADDED:
  case TYCHE_CARD_MOVED:
  case TYCHE_BOON_CHOSEN: counts[HELD] += event->subject == TYCHE_TO_HAND; break;
  case TYCHE_CARD_TRANSFORMED: counts[HELD] += is_in_hand(state, event->card.id); break;
  case TYCHE_CARD_PLAYED:
  case TYCHE_ITEM_USED:
  case TYCHE_HAZARD_CLEARED: counts[USED]++; break;
  case TYCHE_DAMAGE_DEALT:
    review->counts[event->source.template_id][DAMAGE] += (uint64_t)event->amount;
    break;
  case TYCHE_TURN_STARTED:
    if (event->value < 1 || event->value > MOST_TURNS) break;
    review->turns[event->value - 1].runs++;
    review->turns[event->value - 1].hp += (uint64_t)state->resources[TYCHE_HP];
    break;
  default: break;
  }
}
// NOLINTEND(clang-analyzer-core.NullDereference)

static void note_events(Review *review, const TycheReducer *reducer, const TycheRun *run) {
  size_t count;
  const TycheEvent *events = tyche_events(reducer, &count);
  for (size_t i = 0; i < count; i++) note_event(review, tyche_run_state(run), &events[i]);
}

// Lists the ways to take the offer that the run is waiting on, if any.
static uint32_t list_options(const TycheState *state, Option *options) {
  const TycheQuestion *question = &state->question;
  uint32_t count = 0;
  if (question->kind == TYCHE_ASKS_BRANCH && question->offered_count) {
    for (; count < question->choice_count; count++) {
      uint32_t branch = question->choices[count];
      options[count] = (Option){branch ? question->offered[branch - 1] : 0, .branch = branch};
    }
  } else if (question->kind == TYCHE_ASKS_NOTHING && state->boon_count) {
    const TycheBoon *boon = &state->boons[0];
    for (; count < boon->offered_count; count++) {
      options[count] = (Option){.template_id = boon->offered[count]};
    }
    if (boon->optional) options[count++] = (Option){0};
  }
  return count;
}

static void fill_action(TycheAction *action, const TycheState *state, const Option *option) {
  bool asked = state->question.kind != TYCHE_ASKS_NOTHING;
  action->type = option->template_id ? TYCHE_CHOOSE_BOON : TYCHE_SKIP_BOON;
  if (asked) action->type = TYCHE_ANSWER;
  action->card = action->target = 0;
  action->template_id = asked ? 0 : option->template_id;
  action->pick_count = asked;
  action->picks[0] = (TychePick){.branch = option->branch};
}

static bool takes(const TycheAction *action, const Option *option) {
  if (action->type == TYCHE_ANSWER) return action->picks[0].branch == option->branch;
  return option->template_id == (action->type == TYCHE_CHOOSE_BOON ? action->template_id : 0);
}

// Whether an offer is kept must not depend on what follows it, so it is settled on the spot.
static void consider_offer(Review *review, const TycheRun *run) {
  Option options[TYCHE_MAX_OFFERED + 1];
  uint32_t count = list_options(tyche_run_state(run), options);
  if (count < 2 || tyche_rng_below(&review->rng, OFFERS_PER_TRY)) return;
  while (count && review->option_count < MOST_OPTIONS) {
    uint32_t index = tyche_rng_below(&review->rng, count);
    review->options[review->option_count++] = options[index];
    options[index] = options[--count];
  }
  tyche_run_copy(review->at_offer, run);
  review->awaits_choice = true;
}

static void watch(void *data, const TycheReducer *reducer, const TycheRun *run,
                  const TycheAction *action) {
  Review *review = data;
  note_events(review, reducer, run);
  for (uint32_t i = 0; review->awaits_choice && i < review->option_count; i++) {
    review->options[i].is_taken = takes(action, &review->options[i]);
  }
  review->awaits_choice = false;
  bool playing = tyche_run_state(run)->status == TYCHE_PLAYING;
  if (playing && !review->option_count) consider_offer(review, run);
}

void review_begin(Review *review, TycheTally *tally, uint32_t seed) {
  tally->watch = watch;
  tally->watch_data = review;
  review->seed = seed;
  review->rng = tyche_rng(seed ^ 0x2545f491U); // neither the run's rolls nor the bot's
  review->option_count = 0;
  review->awaits_choice = false;
}

static bool wins_with(Review *review, TycheBot *bot, const Option *option) {
  TycheReducer *reducer = game_reducer(review->setup->game);
  TycheRun *run = review->trial;
  tyche_run_copy(run, review->at_offer);
  tyche_bot_seed(bot, review->seed);
  TycheAction action;
  fill_action(&action, tyche_run_state(run), option);
  for (int taken = 0; taken < TYCHE_STALL_ACTIONS; taken++) {
    if (tyche_dispatch(reducer, run, &action) != TYCHE_OK) return false;
    if (!tyche_bot_action(bot, reducer, run, &action)) break;
  }
  return tyche_run_state(run)->status == TYCHE_WON;
}

void review_end(Review *review, TycheBot *bot, TycheEnding ending) {
  int count = (int)review->option_count;
  int won[MOST_OPTIONS];
  int wins = 0;
  for (int i = 0; i < count; i++) {
    const Option *option = &review->options[i];
    won[i] = option->is_taken ? ending == TYCHE_ENDED_WON : wins_with(review, bot, option);
    wins += won[i];
  }
  for (int i = 0; i < count && count > 1; i++) {
    uint64_t *counts = review->counts[review->options[i].template_id];
    int lead = 2 * won[i] - 2 * (wins - won[i]) / (count - 1);
    counts[TRIES]++;
    counts[lead > 0 ? ABOVE : BELOW] += (uint64_t)abs(lead);
    counts[SQUARES] += (uint64_t)(lead * lead);
  }
}

static Review *check_review(lua_State *L, int index) {
  Review *review = luaL_checkudata(L, index, REVIEW_HANDLE);
  luaL_argcheck(L, review->counts && review->setup->game->content, index, "it is closed");
  return review;
}

Review *optional_review(lua_State *L, int index, const Game *game) {
  if (lua_isnoneornil(L, index)) return NULL;
  Review *review = check_review(L, index);
  luaL_argcheck(L, review->setup->game == game, index, "it is of another game");
  return review;
}

static uint32_t count_templates(const Review *review) {
  return review->setup->game->registry->definitions[KIND_TEMPLATE].count;
}

static int close_review(lua_State *L) {
  Review *review = luaL_checkudata(L, 1, REVIEW_HANDLE);
  free(review->counts);
  tyche_run_free(review->at_offer);
  tyche_run_free(review->trial);
  *review = (Review){0};
  return 0;
}

int new_review(lua_State *L) {
  const Setup *setup = check_setup(L, 1);
  Review *review = push_handle(L, REVIEW_HANDLE, sizeof *review, 1, REVIEW_KILOBYTES);
  *review = (Review){setup, .at_offer = tyche_run_new(setup->setup),
                     .trial = tyche_run_new(setup->setup)};
  review->counts = calloc(count_templates(review) + 1, sizeof *review->counts);
  return review->counts && review->at_offer && review->trial ? 1
                                                             : luaL_error(L, "not enough memory");
}

static int note_action(lua_State *L) {
  Review *review = check_review(L, 1);
  note_events(review, game_reducer(review->setup->game), check_run(L, 2)->run);
  return 0;
}

static void push_templates(lua_State *L, const Review *review) {
  static const char *const names[COUNTS] = {"damage", "held",  "used",   "tries",
                                            "above",  "below", "squares"};
  lua_newtable(L);
  for (uint32_t id = 1; id <= count_templates(review); id++) {
    const uint64_t *counts = review->counts[id];
    if (!(counts[DAMAGE] | counts[HELD] | counts[USED] | counts[TRIES])) continue;
    lua_createtable(L, 0, COUNTS);
    for (int i = 0; i < COUNTS; i++) set_integer(L, names[i], (lua_Integer)counts[i]);
    lua_setfield(L, -2, registry_id(review->setup->game->registry, KIND_TEMPLATE, id));
  }
}

static int give_counts(lua_State *L) {
  const Review *review = check_review(L, 1);
  lua_newtable(L);
  set_integer(L, "other_damage", (lua_Integer)review->counts[0][DAMAGE]);
  push_templates(L, review);
  lua_setfield(L, -2, "templates");
  lua_newtable(L);
  for (int turn = 0; turn < MOST_TURNS && review->turns[turn].runs; turn++) {
    lua_newtable(L);
    set_integer(L, "runs", (lua_Integer)review->turns[turn].runs);
    set_integer(L, "hp", (lua_Integer)review->turns[turn].hp);
    append_value(L);
  }
  lua_setfield(L, -2, "turns");
  return 1;
}

void register_review(lua_State *L) {
  static const luaL_Reg methods[] = {{"note", note_action}, {"counts", give_counts}, {NULL, NULL}};
  register_handle(L, REVIEW_HANDLE, methods, close_review);
}
