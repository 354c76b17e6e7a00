#include "harness.h"

#include <string.h>

#include "queries/keywords.h"
#include "reducer/preview.h"
#include "state/places.h"

// Only so many actions of one position and cards of one zone are looked at, and so many questions
// heard at once.
enum { MAX_LISTED = 200, MAX_SHOWN = 8, MAX_HEARD = 8 };

typedef struct {
  TycheReducer *reducer;
  TycheRun *run, *twin, *scratch;
  Choices *choices;
  Met *met;
  const char *fault;

  uint64_t listed[MAX_LISTED]; // fingerprints
  uint32_t listed_count;
  bool listed_all;
  uint64_t listed_places;
  TycheAction chosen;

} Harness;

static void require(Harness *harness, bool holds, const char *fault) {
  if (!holds && !harness->fault) harness->fault = fault;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash + value + 1) * UINT64_C(0x9e3779b97f4a7c15);
  return hash ^ (hash >> 31);
}

// The same for two actions that mean the same, whatever the order within their sets.
static uint64_t fingerprint(const TycheAction *action) {
  uint64_t hash = mix(0, action->type);
  if (action->type == TYCHE_END_TURN || action->type == TYCHE_SKIP_BOON) return hash;
  if (action->type == TYCHE_CHOOSE_BOON) return mix(hash, action->template_id);
  if (action->type == TYCHE_TRAVEL) return mix(hash, action->lane);
  if (action->type == TYCHE_COMMAND) return mix(mix(hash, action->command), action->target);
  if (action->type == TYCHE_PLAY) hash = mix(hash, action->target);
  if (action->type != TYCHE_ANSWER) hash = mix(hash, action->card);
  if (action->type == TYCHE_DISCARD) return hash;
  const uint32_t *picked = action->picked;
  for (const TychePick *pick = action->picks; pick < action->picks + action->pick_count; pick++) {
    uint64_t set = 0;
    for (uint32_t n = 0; !pick->branch && n < pick->count; n++) set += mix(0, *picked++);
    hash = mix(mix(hash, pick->branch), set);
  }
  return hash;
}

// Adds the reducer's events to a digest.
static uint64_t add_events(uint64_t hash, const TycheReducer *reducer) {
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  for (const TycheEvent *event = events; event < events + count; event++) {
    // That one only says where the reducer keeps the boon.
    uint32_t subject = event->type == TYCHE_BOON_OFFERED ? 0 : event->subject;
    hash = mix(mix(mix(hash, event->type), subject), event->card.id);
    hash = mix(mix(mix(hash, event->card.template_id), event->amount), event->value);
  }
  return hash;
}

static uint64_t digest_events(const TycheReducer *reducer) {
  return add_events(0, reducer);
}

static bool was_listed(const Harness *harness, const TycheAction *action) {
  uint64_t wanted = fingerprint(action);
  for (uint32_t i = 0; i < harness->listed_count; i++) {
    if (harness->listed[i] == wanted) return true;
  }
  return false;
}

static bool note_action(void *data, const TycheAction *action) {
  Harness *harness = data;
  require(harness, !tyche_check(harness->run, action), "a listed action is refused");
  require(harness, !was_listed(harness, action), "an action is listed twice");
  harness->listed[harness->listed_count++] = fingerprint(action);
  const TycheState *state = &harness->run->state;
  for (uint32_t place = 0; action->type <= TYCHE_DISCARD && place < state->held_count; place++) {
    if (state->held[place].card.id == action->card) harness->listed_places |= UINT64_C(1) << place;
  }
  if (one_in(harness->choices, harness->listed_count)) harness->chosen = *action;
  return harness->listed_count < MAX_LISTED;
}

// Leaves one of the listed actions in `chosen`.
static void check_listing(Harness *harness) {
  const TycheState *state = &harness->run->state;
  harness->listed_count = 0;
  harness->listed_places = 0;
  harness->chosen = (TycheAction){.type = TYCHE_END_TURN};
  harness->listed_all = tyche_each_action(harness->run, note_action, harness);
  for (uint32_t place = 0; harness->listed_all && place < state->held_count; place++) {
    bool usable = !tyche_usable(harness->run, state->held[place].card.id);
    require(harness, usable == ((harness->listed_places >> place) & 1),
            "a card is usable with no action listed, or the reverse");
  }
}

static void garble(Harness *harness, TycheAction *action) {
  Choices *choices = harness->choices;
  const TycheState *state = &harness->run->state;
  uint32_t id = below(choices, 64);
  if (id < 48 && state->held_count) id = state->held[id % state->held_count].card.id;
  TychePick *pick = &action->picks[below(choices, 2)];
  switch (below(choices, 11)) {
  case 0: action->type = below(choices, TYCHE_REORDER + 2); break;
  case 1: action->card = id; break;
  case 2: action->target = id; break;
  case 3: action->template_id = below(choices, 16); break;
  case 4: action->pick_count = below(choices, 3); break;
  case 5: pick->branch = below(choices, 4); break;
  case 6: pick->count = one_in(choices, 8) ? UINT32_MAX : below(choices, 4); break;
  case 7: action->command = ty_command_id(state->scene + (id == 63), below(choices, 6)); break;
  case 8: action->lane = below(choices, TYCHE_MAX_LANES + 2); break;
  case 9: action->place = below(choices, 4); break;
  default: action->picked[below(choices, 3)] = id; break;
  }
}

// Reordering is never listed, and of a pile's identical copies a command lists only one.
static bool is_accounted_for(const Harness *harness, TycheAction *action) {
  if (action->type == TYCHE_REORDER || was_listed(harness, action)) return true;
  if (action->type != TYCHE_COMMAND || !action->target) return false;
  const TycheRun *run = harness->run;
  TycheCard target = tyche_find_card(run, action->target);
  uint32_t count = 0;
  const TycheCard *cards = tyche_pile(run, ty_zone_of(run, ty_find_place(run, target.id)), &count);
  for (uint32_t i = 0; i < count; i++) {
    action->target = cards[i].id;
    if (ty_are_alike(run, target, cards[i]) && was_listed(harness, action)) return true;
  }
  return false;
}

// An action near a legal one is either listed too, or refused without a trace.
static void check_near_miss(Harness *harness) {
  TycheAction action = harness->chosen;
  do garble(harness, &action);
  while (one_in(harness->choices, 2));
  TycheResult result = tyche_check(harness->run, &action);
  if (result == TYCHE_OK) {
    require(harness, !harness->listed_all || is_accounted_for(harness, &action),
            "a legal action is not listed");
    return;
  }
  require(harness, tyche_dispatch(harness->reducer, harness->run, &action) == result,
          "dispatch and check disagree");
  require(harness, tyche_run_hash(harness->run) == tyche_run_hash(harness->twin),
          "a refusal changed the run");
  harness->met->refused++;
}

// Rebuilds the run from its state and its steps, as a save does.
static void rebuild(Harness *harness, TycheRun *into) {
  const TycheRun *run = harness->run;
  require(harness,
          !ty_set_state(into, run->state.question.kind ? &run->pending.before : &run->state),
          "a state that play reached is refused");
  TycheAction step;
  for (uint32_t i = 0; tyche_run_step(harness->run, i, &step); i++) {
    require(harness, !tyche_dispatch(harness->reducer, into, &step), "a step is refused");
  }
  require(harness, tyche_run_hash(into) == tyche_run_hash(run), "a rebuilt run differs");
}

// It goes behind the run's back, since no position at a question can be set.
void change_secrets(TycheRun *twin, const TycheRun *run, Choices *choices) {
  tyche_run_copy(twin, run);
  TycheState *state = &twin->state;
  state->rng = tyche_rng(below(choices, 256));
  if (state->scene) state->seed += 1 + below(choices, 256);
  for (TycheZone zone = 0; zone < state->zone_count; zone++) {
    uint32_t unseen = ty_pile_count(state, zone) - ty_pile_seen(run, zone);
    if (!unseen) continue;
    TycheCard *cards = ty_edit_pile(state, zone);
    TycheCard bottom = cards[0];
    memmove(cards, cards + 1, (unseen - 1) * sizeof bottom);
    cards[unseen - 1] = bottom;
  }
}

// Returns the digest of the events if the preview is certain of them, and otherwise 0.
static uint64_t check_preview(Harness *harness) {
  bool certain = false;
  change_secrets(harness->scratch, harness->run, harness->choices);
  tyche_preview(harness->reducer, harness->scratch, &harness->chosen, &certain);
  uint64_t with_other_secrets = digest_events(harness->reducer);
  tyche_preview(harness->reducer, harness->run, &harness->chosen, &certain);
  uint64_t digest = digest_events(harness->reducer);
  require(harness, digest == with_other_secrets, "a preview depends on a secret");
  return certain ? digest : 0;
}

static uint64_t add_face(uint64_t hash, TycheReducer *reducer, const TycheRun *run,
                         TycheCard card) {
  TycheEffective face = {0};
  TycheForeseen first = {0};
  tyche_effective(run, card.id, &face);
  hash = mix(hash, tyche_foresee(reducer, run, card.id, 0, &first, 1));
  hash = mix(mix(mix(hash, card.id), card.template_id), tyche_keywords(run, card.id, NULL, 0));
  return mix(mix(mix(hash, face.cost), face.move), first.intercepted);
}

// Of what a front end would draw.
static uint64_t digest_table(TycheReducer *reducer, const TycheRun *run) {
  uint64_t hash = 0;
  for (TycheZone zone = TYCHE_IN_HAND; zone < run->state.zone_count; zone++) {
    TycheCard cards[MAX_SHOWN];
    uint32_t count = tyche_cards(run, zone, cards, MAX_SHOWN);
    for (uint32_t i = 0; i < count && i < MAX_SHOWN; i++)
      hash = add_face(hash, reducer, run, cards[i]);
  }
  return hash;
}

static void check_table(Harness *harness) {
  change_secrets(harness->scratch, harness->run, harness->choices);
  require(harness,
          digest_table(harness->reducer, harness->scratch) ==
              digest_table(harness->reducer, harness->run),
          "what is shown depends on a secret");
}

// A forecast must survive any guesses. The check of the clone then shows that it changed nothing.
static void try_forecast(Harness *harness) {
  uint32_t list[8];
  for (size_t i = 0; i < TY_LENGTH(list); i++) list[i] = below(harness->choices, 5);
  Guesses guesses = {.list = list, .count = TY_LENGTH(list), .of_draws = true};
  ty_forecast(harness->reducer, harness->run, &harness->chosen, &guesses);
}

static void check_events(Harness *harness) {
  size_t count = 0;
  const TycheEvent *events = tyche_events(harness->reducer, &count);
  bool over = harness->run->state.status != TYCHE_PLAYING;
  for (size_t i = 0; i < count; i++) {
    bool ends = events[i].type == TYCHE_RUN_WON || events[i].type == TYCHE_RUN_LOST;
    require(harness, ends == (over && i == count - 1), "the end of a run is not its last event");
    harness->met->event_types |= UINT64_C(1) << events[i].type;
  }
}

// The masks of a run only spare it work, so one with every bit set must go the same way. Returns
// a digest of what it did, or 0 if the extra work made it fail.
static uint64_t dispatch_without_masks(Harness *harness) {
  TycheRun *run = harness->scratch;
  tyche_run_copy(run, harness->run);
  Modified all = {BLOCKER_MODIFIERS, BLOCKER_MODIFIERS, 0, BLOCKER_MODIFIERS};
  ty_note_powers(run, &(PowerSummary){ty_bits_below(MOMENTS), all});
  run->marked = run->printed_moments = UINT64_MAX;
  memset(run->hero_marks, 0xff, sizeof run->hero_marks);
  memset(run->other_marks, 0xff, sizeof run->other_marks);
  if (tyche_dispatch(harness->reducer, run, &harness->chosen)) return 0;
  return mix(tyche_run_hash(run), digest_events(harness->reducer));
}

typedef struct {
  TycheRng rng;
  uint32_t given;
} Answerer;

static bool answer_at_random(void *data, const TycheRun *run, TycheAction *answer) {
  Answerer *answerer = data;
  if (answerer->given == MAX_HEARD) return false;
  answerer->given++;
  return tyche_random_action(run, &answerer->rng, answer);
}

// For an action that asks, with `twin` still before it. A listener's answers must lead where the
// same answers do when they are dispatched one by one.
static void check_listener(Harness *harness) {
  TycheReducer *reducer = harness->reducer;
  TycheRun *run = harness->scratch;
  Answerer answerer = {tyche_rng(below(harness->choices, 256)), 0};
  TycheRng rng = answerer.rng;
  tyche_run_copy(run, harness->twin);
  tyche_reducer_listen(reducer, (TycheListener){answer_at_random, NULL, &answerer});
  TycheResult result = tyche_dispatch(reducer, run, &harness->chosen);
  tyche_reducer_listen(reducer, (TycheListener){0});
  if (result) return;
  uint64_t heard = mix(tyche_run_hash(run), digest_events(reducer));

  tyche_run_copy(run, harness->twin);
  TycheAction action = harness->chosen;
  uint64_t events = 0;
  for (uint32_t i = 0; i <= answerer.given; i++) {
    if (i) tyche_random_action(run, &rng, &action);
    require(harness, !tyche_dispatch(reducer, run, &action), "a listener's answer is refused");
    events = add_events(events, reducer);
  }
  require(harness, heard == mix(tyche_run_hash(run), events), "a listener changed what happened");
}

// Returns whether the action succeeded.
static bool check_dispatch(Harness *harness) {
  uint64_t foretold = one_in(harness->choices, 4) ? check_preview(harness) : 0;
  uint64_t unmasked = harness->met->accepted % 4 ? 0 : dispatch_without_masks(harness);
  uint64_t before = tyche_run_hash(harness->run);
  TycheResult result = tyche_dispatch(harness->reducer, harness->run, &harness->chosen);
  uint64_t events = digest_events(harness->reducer);
  uint64_t after = tyche_run_hash(harness->run);
  check_events(harness);
  require(harness, result == TYCHE_OK || result == TYCHE_FAILED, "a legal action was refused");
  require(harness, !result || after == before, "a failure changed the run");
  require(harness, !foretold || foretold == events, "a certain preview was wrong");
  require(harness, !unmasked || unmasked == mix(after, events), "a mask changed what happened");

  if (tyche_asked(harness->reducer)) check_listener(harness);
  tyche_dispatch(harness->reducer, harness->twin, &harness->chosen);
  require(harness,
          tyche_run_hash(harness->twin) == after && digest_events(harness->reducer) == events,
          "a clone went another way");
  if (!result) harness->met->action_types |= ty_bit(harness->chosen.type);
  ++*(result ? &harness->met->failed : &harness->met->accepted);
  return !result;
}

// Puts a reordering in the place of the chosen action, if the one that it tries is legal.
static void try_reordering(Harness *harness) {
  const TycheState *state = &harness->run->state;
  TycheAction action = {.type = TYCHE_REORDER, .place = 1 + below(harness->choices, 3)};
  if (state->held_count)
    action.card = state->held[below(harness->choices, state->held_count)].card.id;
  if (!tyche_check(harness->run, &action)) harness->chosen = action;
}

static bool check_step(Harness *harness) {
  if (one_in(harness->choices, 4)) {
    rebuild(harness, harness->twin);
  } else {
    tyche_run_copy(harness->twin, harness->run);
  }
  check_listing(harness);
  require(harness, harness->listed_count, "a live run has no action");
  check_near_miss(harness);
  if (one_in(harness->choices, 2)) {
    TycheRng rng = tyche_rng(below(harness->choices, 256));
    tyche_random_action(harness->run, &rng, &harness->chosen);
  }
  if (one_in(harness->choices, 8)) try_reordering(harness);
  if (one_in(harness->choices, 16)) check_table(harness);
  if (one_in(harness->choices, 8)) try_forecast(harness);
  return check_dispatch(harness);
}

const char *play_checked(const TycheSetup *setup, TycheReducer *reducer, Choices *choices,
                         uint32_t steps, Met *met) {
  Harness harness = {.reducer = reducer, .choices = choices, .met = met};
  TycheRun **runs[] = {&harness.run, &harness.twin, &harness.scratch};
  for (size_t i = 0; i < 3; i++) *runs[i] = tyche_run_new(setup);

  // Failures are slow, and a run that meets one tends to meet it again.
  uint32_t failures_left = tyche_start(reducer, harness.run, below(choices, 256)) ? 0 : 2;
  while (steps-- && failures_left && !harness.fault && harness.run->state.status == TYCHE_PLAYING) {
    failures_left -= !check_step(&harness);
    const char *invariant = tyche_run_fault(harness.run); // unique ids are among these
    require(&harness, !invariant, invariant);
  }
  for (size_t i = 0; i < 3; i++) tyche_run_free(*runs[i]);
  return harness.fault;
}
