#include "simulator/review.h"

#include <stdlib.h>

#include "simulator/choices.h"
#include "simulator/loans.h"
#include "simulator/offers.h"
#include "state/places.h"

#define REVIEW_HANDLE "tyche.native.Review"

enum { REVIEW_KILOBYTES = 512, MOST_TURNS = 100 };

// What is counted for a template, and for a scene.
enum { DAMAGE, HELD, USED, COUNTS };
enum { RUNS, VISITS, TURNS, HP_LOST, HP_GAINED, SCENE_COUNTS };

typedef struct {
  uint64_t counts[SCENE_COUNTS], losses[TYCHE_LOSS_CAUSES];
  uint64_t last_run; // that met it
} SceneCounts;

struct Review {
  const Setup *setup;
  uint64_t (*counts)[COUNTS]; // by template id, with the plain hero last
  double *chances;            // likewise; see Offers
  SceneCounts *scenes;        // by id
  struct {
    uint64_t runs, hp;
  } turns[MOST_TURNS];
  Choices choices;
  Offers offers;
  Loans loans;
  uint64_t runs;

  // The run under review
  TycheRun *latest; // as its last action left it
  uint32_t seed, scene;
  uint64_t turn; // counted over all its scenes
};

// NOLINTBEGIN(clang-analyzer-core.NullDereference): it does not know that luaL_error never returns
static void begin_scene(Review *review, uint32_t id) {
  SceneCounts *scene = &review->scenes[id];
  scene->counts[VISITS]++;
  scene->counts[RUNS] += scene->last_run != review->runs;
  scene->last_run = review->runs;
  review->scene = id;
  review->choices.visit++;
}

static void note_event(Review *review, const TycheRun *run, const TycheEvent *event) {
  uint64_t *counts = review->counts[event->card.template_id];
  SceneCounts *scene = &review->scenes[review->scene];
  switch (event->type) {
  case TYCHE_CARD_DRAWN:
  case TYCHE_HAZARD_DRAWN: counts[HELD]++; break;
  case TYCHE_CARD_ADDED:
  case TYCHE_CARD_MOVED:
  case TYCHE_BOON_CHOSEN: counts[HELD] += ty_zone(run, ty_zone_at(event->subject))->row; break;
  case TYCHE_CARD_TRANSFORMED: counts[HELD] += ty_held_place(run, event->card.id) != NOWHERE; break;
  case TYCHE_CARD_PLAYED:
  case TYCHE_ITEM_USED:
  case TYCHE_HAZARD_CLEARED: counts[USED]++; break;
  case TYCHE_DAMAGE_DEALT:
    review->counts[event->cause.card.template_id][DAMAGE] += (uint64_t)event->amount;
    break;
  case TYCHE_RESOURCE_CHANGED:
    if (event->subject != TYCHE_HP) break;
    scene->counts[event->amount < 0 ? HP_LOST : HP_GAINED] += (uint64_t)llabs(event->amount);
    break;
  case TYCHE_TURN_STARTED:
    scene->counts[TURNS]++;
    if (++review->turn > MOST_TURNS) break;
    review->turns[review->turn - 1].runs++;
    review->turns[review->turn - 1].hp += (uint64_t)run->state.resources[TYCHE_HP];
    break;
  case TYCHE_SCENE_STARTED: begin_scene(review, event->subject); break;
  case TYCHE_RUN_LOST: scene->losses[event->subject]++; break;
  default: break;
  }
}
// NOLINTEND(clang-analyzer-core.NullDereference)

static void begin_run(Review *review) {
  review->runs++;
  review->turn = review->scene = 0;
  review->choices.visit++;
}

// The action is NULL for the opening deal.
static void note_step(Review *review, const TycheReducer *reducer, const TycheRun *run,
                      const TycheAction *action) {
  if (action) choices_note(&review->choices, review->latest, action);
  size_t count;
  const TycheEvent *events = tyche_events(reducer, &count);
  for (size_t i = 0; i < count; i++) note_event(review, run, &events[i]);
  // Coming back to a map has no event.
  if (run->state.scene) review->scene = run->state.scene;
  tyche_run_copy(review->latest, run);
}

static void watch(void *data, const TycheReducer *reducer, const TycheRun *run,
                  const TycheAction *action) {
  Review *review = data;
  bool is_deal = action->type == TYCHE_DEAL;
  if (!is_deal) offers_note(&review->offers, review->latest, action, review->turn);
  if (action->type == TYCHE_END_TURN) loans_note(&review->loans, review->latest);
  note_step(review, reducer, run, is_deal ? NULL : action);
}

void review_begin(Review *review, TycheTally *tally, uint32_t seed) {
  tally->watch = watch;
  tally->watch_data = review;
  review->seed = seed;
  loans_begin(&review->loans, seed);
  begin_run(review);
}

void review_end(Review *review, TycheBot *bot, int64_t score) {
  bool has_odds = review->offers.measure.kind == MEASURE_WINS;
  if (bot && has_odds && review->offers.met_count) loans_make(&review->loans, bot);
  offers_judge(&review->offers, bot, review->seed, score);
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

static uint32_t count_scenes(const Review *review) {
  return review->setup->game->registry->definitions[KIND_SCENE].count;
}

static int close_review(lua_State *L) {
  Review *review = luaL_checkudata(L, 1, REVIEW_HANDLE);
  free(review->counts);
  free(review->chances);
  free(review->scenes);
  choices_free(&review->choices);
  offers_free(&review->offers);
  loans_free(&review->loans);
  tyche_run_free(review->latest);
  *review = (Review){0};
  return 0;
}

int new_review(lua_State *L) {
  enum { SETUP = 1, MEASURE, USUAL_CHANCE, CHANCES };
  const Setup *setup = check_setup(L, SETUP);
  Measure measure = check_measure(L, MEASURE, setup->game);
  double usual = luaL_optnumber(L, USUAL_CHANCE, 0);
  lua_settop(L, CHANCES);
  Review *review = push_handle(L, REVIEW_HANDLE, sizeof *review, SETUP, REVIEW_KILOBYTES);
  *review = (Review){setup, .latest = tyche_run_new(setup->setup)};
  review->counts = calloc(count_templates(review) + 2, sizeof *review->counts);
  review->chances = calloc(count_templates(review) + 2, sizeof *review->chances);
  review->scenes = calloc(count_scenes(review) + 1, sizeof *review->scenes);
  review->offers = (Offers){setup, measure, .chances = review->chances};
  review->loans.setup = setup;
  if (!review->latest || !review->counts || !review->chances || !review->scenes) {
    return luaL_error(L, "not enough memory");
  }
  for (uint32_t id = 1; id <= count_templates(review); id++) {
    review->chances[id] = usual;
    if (!lua_istable(L, CHANCES)) continue;
    lua_getfield(L, CHANCES, template_id(setup->game, id));
    review->chances[id] = luaL_optnumber(L, -1, usual);
    lua_pop(L, 1);
  }
  return 1;
}

// For a run that is played through the Lua API, whose offers no bot can judge.
static int note_action(lua_State *L) {
  enum { RUN = 2, ACTION };
  Review *review = check_review(L, 1);
  const Run *run = check_run(L, RUN);
  bool is_deal = lua_isnoneornil(L, ACTION);
  TycheAction action;
  if (is_deal) {
    begin_run(review);
  } else {
    check_action(L, ACTION, &(Run){review->latest, run->setup, run->game}, &action);
  }
  note_step(review, game_reducer(run->game), run->run, is_deal ? NULL : &action);
  return 0;
}

static void set_counts(lua_State *L, const uint64_t *counts, const char *const *names, int end) {
  for (int i = 0; i < end; i++) set_integer(L, names[i], (lua_Integer)counts[i]);
}

static void push_templates(lua_State *L, const Review *review) {
  static const char *const names[COUNTS] = {"damage", "held", "used"};
  lua_newtable(L);
  for (uint32_t id = 1; id <= count_templates(review); id++) {
    const uint64_t *counts = review->counts[id];
    if (!(counts[DAMAGE] | counts[HELD] | counts[USED])) continue;
    lua_createtable(L, 0, COUNTS);
    set_counts(L, counts, names, COUNTS);
    lua_setfield(L, -2, template_id(review->setup->game, id));
  }
}

static void push_scenes(lua_State *L, const Review *review) {
  static const char *const names[] = {"runs", "visits", "turns", "hp_lost", "hp_gained"};
  lua_newtable(L);
  for (uint32_t id = 1; id <= count_scenes(review); id++) {
    const SceneCounts *scene = &review->scenes[id];
    if (!scene->counts[VISITS]) continue;
    lua_newtable(L);
    set_counts(L, scene->counts, names, SCENE_COUNTS);
    lua_newtable(L);
    for (int cause = 1; cause < TYCHE_LOSS_CAUSES; cause++) {
      uint64_t losses = scene->losses[cause];
      if (losses) set_integer(L, loss_cause_names[cause], (lua_Integer)losses);
    }
    lua_setfield(L, -2, "losses");
    lua_setfield(L, -2, registry_id(review->setup->game->registry, KIND_SCENE, id));
  }
}

static int give_counts(lua_State *L) {
  const Review *review = check_review(L, 1);
  lua_newtable(L);
  uint64_t by_plain_hero = review->counts[count_templates(review) + 1][DAMAGE];
  uint64_t other_damage = review->counts[0][DAMAGE] + by_plain_hero;
  set_integer(L, "other_damage", (lua_Integer)other_damage);
  push_templates(L, review);
  lua_setfield(L, -2, "templates");
  push_scenes(L, review);
  lua_setfield(L, -2, "scenes");
  choices_push(L, &review->choices, review->setup->game);
  lua_setfield(L, -2, "choices");
  lua_newtable(L);
  for (int turn = 0; turn < MOST_TURNS && review->turns[turn].runs; turn++) {
    lua_newtable(L);
    set_integer(L, "runs", (lua_Integer)review->turns[turn].runs);
    set_integer(L, "hp", (lua_Integer)review->turns[turn].hp);
    append_value(L);
  }
  lua_setfield(L, -2, "turns");
  offers_push(L, &review->offers);
  loans_push(L, &review->loans);
  return 3;
}

void register_review(lua_State *L) {
  static const luaL_Reg methods[] = {{"note", note_action}, {"counts", give_counts}, {NULL, NULL}};
  register_handle(L, REVIEW_HANDLE, methods, close_review);
}
