// A program without Lua. It fills in its own definitions, by position and by name, plays them, and
// prints what TycheState holds after each action. own_game.txt is what it printed under 1.0.

#include <stdio.h>
#include <stdlib.h>

#include <tyche.h>

enum { OAR = 1, BAIL, SONG, LANTERN, FORK, WAVE, FOG, SHORE };
enum { WET = TYCHE_FIRST_KEYWORD };
enum { NERVE = TYCHE_FIRST_COUNTER };

#define ALL(array) {array, sizeof(array) / sizeof *(array)}
#define NONE {NULL, 0}

static const TycheEffect row[] = {{TYCHE_FX_DEAL_PROGRESS, {2}, {WET, {1, 0, {TYCHE_PER_NOTHING, 0}}}}};
static const TycheEffect bail[] = {
  {TYCHE_FX_GAIN, {1}, {0}, {0}, {0}, NERVE},
  {TYCHE_FX_APPLY_KEYWORD, {0}, {0}, {0}, {0}, 0, 0, 0, WET, 0, 0, TYCHE_TO_DISCARD, TYCHE_PICK_FIRST,
   TYCHE_AMONG_HAZARDS, 1, 0, 0, 0, 2},
};
static const TycheEffect sing[] = {{.kind = TYCHE_FX_SCRIPT, .script = 7}};
static const TycheEffect shine[] = {{.kind = TYCHE_FX_GAIN, .resource = TYCHE_LIGHT, .amount = {2}}};
static const TycheEffect mend[] = {{TYCHE_FX_HEAL, {1, 1, {TYCHE_PER_RESOURCE, NERVE}}}};
static const TycheEffects ways[] = {ALL(mend), ALL(shine)};
static const TycheEffect pick[] = {{.kind = TYCHE_FX_CHOOSE, .branches = ALL(ways)}};
static const TycheEffect soak[] = {{TYCHE_FX_DAMAGE, {1}}};
static const TycheEffect gift[] = {
  {.kind = TYCHE_FX_OFFER_BOON, .pool = 1, .offered_count = 2, .choose_count = 1, .to = TYCHE_TO_HAND}};
static const TycheEffect land[] = {{TYCHE_FX_SURVIVE}};
static const TycheEntry wet[] = {{WET, 1}}, hidden[] = {{TYCHE_CONCEALED, 1}};
static const TycheCondition alive = {TYCHE_IF_AT_LEAST, {TYCHE_PER_RESOURCE, TYCHE_HP}, 2, NULL, 0};

static const TycheTemplate templates[] = {
  {"oar", "Oar", false, false, false, false, false, false, 0, TYCHE_COMMON, NONE, NULL, ALL(row)},
  {"bail", "Bail", false, false, false, true, false, false, 1, TYCHE_COMMON, NONE, &alive, ALL(bail)},
  {.id = "song", .name = "Song", .effect = ALL(sing)},
  {.id = "lantern", .name = "Lantern", .exhaust = true, .rarity = TYCHE_RARE, .effect = ALL(shine)},
  {.id = "fork", .name = "Fork", .effect = ALL(pick)},
  {"wave", "Wave", true, false, false, false, true, true, 3, TYCHE_COMMON, ALL(wet), NULL, NONE, NONE,
   ALL(soak), NONE, ALL(gift), ALL(soak)},
  {.id = "fog", .name = "Fog", .hazard = true, .discardable = true, .cost = 2, .keywords = ALL(hidden)},
  {.id = "shore", .name = "Shore", .hazard = true, .cost = 4, .on_cleared = ALL(land)},
};
static const TycheKeyword keywords[] = {{"wet", 0, true}};
static const TycheTrigger steady[] = {{"nerve", TYCHE_HAZARD_CLEARED, 0, WAVE, 0, &alive, ALL(shine), NULL}};
static const TycheCardModifier cheap[] = {{BAIL, 0, NULL, true, false, false, false, 0, 0, "Quick Bail"}};
static const TycheCounter counters[] = {{"nerve", 0, 3, true, false, true, ALL(steady), ALL(cheap)}};
static const uint32_t flotsam[] = {LANTERN, FORK, OAR};
static const TychePool pools[] = {{"flotsam", ALL(flotsam)}};
static const TycheDefinitions definitions = {ALL(templates), ALL(keywords), ALL(counters), ALL(pools)};

static const TycheEntry deck[] = {{OAR, 5}, {BAIL, 2}, {SONG, 1}, {FORK, 1}};
static const TycheEntry open_water[] = {{WAVE, 3}, {FOG, 1}}, shallows[] = {{WAVE, 1}, {SHORE, 1}};
static const TycheEntries acts[] = {ALL(open_water), ALL(shallows)};
static const TycheWorld world = {"strait", ALL(deck), ALL(acts), WAVE, {12, 0, 0, 1}, 6, NONE};
static const TycheModifiers modifiers = {2, 1, 0, 0, 0, 0, 0, 1, 0, 5, {1, ALL(flotsam), 2, 1}};

static void require(bool condition, const char *what) {
  if (condition) return;
  fprintf(stderr, "%s\n", what);
  exit(EXIT_FAILURE);
}

static void run_script(void *data, TycheCall *call, uint32_t script) {
  require(data == &world && script == 7 && tyche_call_info(call).self.template_id == SONG, "wrong call");
  int32_t hazards = tyche_call_quantity(call, (TycheQuantity){TYCHE_PER_HAZARDS, 0});
  TycheEffect heal = {TYCHE_FX_HEAL, {hazards + (int32_t)tyche_call_random(call, 3)}};
  tyche_call_apply(call, (TycheEffects){&heal, 1}, 0);
}

static void print_pile(const char *name, const TycheCard *cards, uint32_t count) {
  printf(" %s", name);
  for (uint32_t i = 0; i < count; i++) printf(" %u", cards[i].id);
}

static void print_state(const TycheRun *run) {
  static TycheEffective effective;
  const TycheState *state = tyche_run_state(run);
  printf("status %d cause %d turn %d act %d hp %d energy %d light %d nerve %d plays %d progress %d\n hand",
         state->status, state->loss_cause, state->turn, state->act_index, state->resources[TYCHE_HP],
         state->resources[TYCHE_ENERGY], state->resources[TYCHE_LIGHT], tyche_resource(run, NERVE),
         state->plays, state->progress);
  for (uint32_t i = 0; i < state->hand_count && tyche_effective(run, i, &effective); i++) {
    const TycheHeld *held = &state->hand[i];
    printf(" %u:%s:%d/%d", held->card.id, templates[held->card.template_id - 1].id, held->progress, effective.cost);
  }
  print_pile("\n draw", state->draw, state->draw_count);
  print_pile("discard", state->discard, state->discard_count);
  print_pile("world", state->world, state->world_count);
  for (uint32_t i = 0; i < state->applied_count; i++) {
    printf(" applied %u:%d", state->applied[i].card, state->applied[i].value);
  }
  for (uint32_t i = 0; i < state->boon_count; i++) printf(" boon %u", state->boons[i].offered[0]);
  printf("\n");
}

// The first card that can be played, at its first target; or else the end of the turn.
static void choose(const TycheRun *run, TycheAction *action) {
  const TycheState *state = tyche_run_state(run);
  if (state->boon_count) {
    *action = (TycheAction){TYCHE_CHOOSE_BOON, 0, 0, state->boons[0].offered[0]};
    return;
  }
  for (uint32_t i = 0; i < state->hand_count; i++) {
    TycheCard card = state->hand[i].card;
    for (uint32_t at = 0; at <= state->hand_count; at++) {
      uint32_t target = at ? state->hand[at - 1].card.id : 0;
      *action = (TycheAction){TYCHE_PLAY, card.id, target, 0, card.template_id == FORK, {{1 + card.id % 2, 0}}};
      if (tyche_check(run, action) == TYCHE_OK) return;
    }
  }
  *action = (TycheAction){TYCHE_END_TURN};
}

static void play(TycheReducer *reducer, TycheRun *run, TycheRun *twin, uint32_t seed) {
  static TycheAction action;
  static TycheState copy;
  require(tyche_start(reducer, run, seed) == TYCHE_OK, "no start");
  for (int step = 0; step < 60 && tyche_run_state(run)->status == TYCHE_PLAYING; step++) {
    copy = *tyche_run_state(run);
    require(!tyche_run_set_state(twin, &copy), "its own state is refused");
    choose(run, &action);
    require(tyche_dispatch(reducer, twin, &action) == TYCHE_OK, "the twin refuses");
    require(tyche_dispatch(reducer, run, &action) == TYCHE_OK, "the run refuses");
    require(tyche_run_hash(run) == tyche_run_hash(twin) && !tyche_run_fault(run), "the twins differ");
    print_state(run);
  }
}

// A position made from nothing, which knows only the members of 1.0.
static void pose(TycheReducer *reducer, TycheRun *run) {
  static const TycheState position = {
    .turn = 3, .act_index = 1, .rewarded_act = 1, .resources = {[TYCHE_HP] = 4}, .next_id = 4, .rng = {1, 2, 3, 4},
    .hand_count = 3, .hand = {{{1, OAR}, 0, 0}, {{2, SHORE}, 2, 0}, {{3, OAR}, 0, 1}}};
  const char *fault = tyche_run_set_state(run, &position);
  require(!fault, fault);
  require(tyche_usable(run, 3) == TYCHE_FROZEN, "it is not frozen");
  require(tyche_dispatch(reducer, run, &(TycheAction){TYCHE_PLAY, 1, 2}) == TYCHE_OK, "no play");
  size_t count;
  const TycheEvent *events = tyche_events(reducer, &count);
  for (size_t i = 0; i < count; i++) printf("%s %u\n", tyche_event_name(events[i].type), events[i].card.id);
}

static void simulate(const TycheSetup *setup, TycheReducer *reducer, TycheRun *run) {
  static uint64_t uses[SHORE + 1][TYCHE_USES];
  static TycheTally tally = {.uses = uses};
  TycheBot *bot = tyche_bot_new(setup, TYCHE_GREEDY_BOT, 0);
  require(bot, "no bot");
  for (uint32_t seed = 0; seed < 20; seed++) tyche_simulate(bot, reducer, run, seed, &tally);
  uint64_t runs = 0;
  for (int ending = 0; ending < TYCHE_ENDINGS; ending++) runs += tally.endings[ending];
  require(runs == 20 && tally.endings[TYCHE_ENDED_WON] && uses[OAR][TYCHE_USE_PLAYED], "a wrong tally");
  tyche_bot_free(bot);
}

int main(void) {
  TycheError error;
  TycheContent *content = tyche_content_new(&definitions, &error);
  require(content, error.message);
  TycheSetup *setup = tyche_setup_new(content, &world, &modifiers, &error);
  require(setup, error.message);
  TycheReducer *reducer = tyche_reducer_new(run_script, (void *)&world);
  TycheRun *run = tyche_run_new(setup), *twin = tyche_run_new(setup);
  require(reducer && run && twin, "no memory");
  for (uint32_t seed = 1; seed <= 3; seed++) play(reducer, run, twin, seed);
  pose(reducer, run);
  simulate(setup, reducer, run);
  tyche_run_free(run);
  tyche_run_free(twin);
  tyche_reducer_free(reducer);
  tyche_setup_free(setup);
  tyche_content_free(content);
  return EXIT_SUCCESS;
}
