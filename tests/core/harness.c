#include "harness.h"

#include <string.h>

#include "state/places.h"

// Only so many actions of one position are looked at.
enum { MAX_LISTED = 200 };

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
  TycheState draft;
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

static uint64_t digest_events(const TycheReducer *reducer) {
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  uint64_t hash = 0;
  for (const TycheEvent *event = events; event < events + count; event++) {
    hash = mix(mix(mix(hash, event->type), event->subject), event->card.id);
    hash = mix(mix(mix(hash, event->card.template_id), event->amount), event->value);
  }
  return hash;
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
  const TycheState *state = tyche_run_state(harness->run);
  for (uint32_t place = 0; action->type <= TYCHE_DISCARD && place < state->hand_count; place++) {
    if (state->hand[place].card.id == action->card) harness->listed_places |= UINT64_C(1) << place;
  }
  if (one_in(harness->choices, harness->listed_count)) harness->chosen = *action;
  return harness->listed_count < MAX_LISTED;
}

// Leaves one of the listed actions in `chosen`.
static void check_listing(Harness *harness) {
  const TycheState *state = tyche_run_state(harness->run);
  harness->listed_count = 0;
  harness->listed_places = 0;
  harness->chosen = (TycheAction){.type = TYCHE_END_TURN};
  harness->listed_all = tyche_each_action(harness->run, note_action, harness);
  for (uint32_t place = 0; harness->listed_all && place < state->hand_count; place++) {
    bool usable = !tyche_usable(harness->run, state->hand[place].card.id);
    require(harness, usable == ((harness->listed_places >> place) & 1),
            "a card is usable with no action listed, or the reverse");
  }
}

static void garble(Harness *harness, TycheAction *action) {
  Choices *choices = harness->choices;
  const TycheState *state = tyche_run_state(harness->run);
  uint32_t id = below(choices, 64);
  if (id < 48 && state->hand_count) id = state->hand[id % state->hand_count].card.id;
  TychePick *pick = &action->picks[below(choices, 2)];
  switch (below(choices, 8)) {
  case 0: action->type = below(choices, TYCHE_DEAL + 2); break;
  case 1: action->card = id; break;
  case 2: action->target = id; break;
  case 3: action->template_id = below(choices, 16); break;
  case 4: action->pick_count = below(choices, 3); break;
  case 5: pick->branch = below(choices, 4); break;
  case 6: pick->count = one_in(choices, 8) ? UINT32_MAX : below(choices, 4); break;
  default: action->picked[below(choices, 3)] = id; break;
  }
}

// An action near a legal one is either listed too, or refused without a trace.
static void check_near_miss(Harness *harness) {
  TycheAction action = harness->chosen;
  do garble(harness, &action);
  while (one_in(harness->choices, 2));
  TycheResult result = tyche_check(harness->run, &action);
  if (result == TYCHE_OK) {
    require(harness, !harness->listed_all || was_listed(harness, &action),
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
  const TycheState *before = tyche_run_before(harness->run);
  harness->draft = before ? *before : *tyche_run_state(harness->run);
  require(harness, !tyche_run_set_state(into, &harness->draft),
          "a state that play reached is refused");
  TycheAction step;
  for (uint32_t i = 0; tyche_run_step(harness->run, i, &step); i++) {
    require(harness, !tyche_dispatch(harness->reducer, into, &step), "a step is refused");
  }
}

// It goes behind the run's back, since no position at a question can be set.
static void change_secrets(Harness *harness, TycheRun *into) {
  tyche_run_copy(into, harness->run);
  TycheState *state = (TycheState *)tyche_run_state(into);
  state->rng = tyche_rng(state->rng.a);
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    if (!ty_zones[zone].secret) continue;
    Pile pile = ty_pile(state, zone);
    uint32_t unseen = *pile.count - *pile.seen;
    if (!unseen) continue;
    TycheCard bottom = pile.cards[0];
    memmove(pile.cards, pile.cards + 1, (unseen - 1) * sizeof bottom);
    pile.cards[unseen - 1] = bottom;
  }
}

// Returns the digest of the events if the preview is certain of them, and otherwise 0.
static uint64_t check_preview(Harness *harness) {
  bool certain = false;
  change_secrets(harness, harness->scratch);
  tyche_preview(harness->reducer, harness->scratch, &harness->chosen, &certain);
  uint64_t with_other_secrets = digest_events(harness->reducer);
  tyche_preview(harness->reducer, harness->run, &harness->chosen, &certain);
  uint64_t digest = digest_events(harness->reducer);
  require(harness, digest == with_other_secrets, "a preview depends on a secret");
  return certain ? digest : 0;
}

static void check_events(Harness *harness) {
  size_t count = 0;
  const TycheEvent *events = tyche_events(harness->reducer, &count);
  bool over = tyche_run_state(harness->run)->status != TYCHE_PLAYING;
  for (size_t i = 0; i < count; i++) {
    bool ends = events[i].type == TYCHE_RUN_WON || events[i].type == TYCHE_RUN_LOST;
    require(harness, ends == (over && i == count - 1), "the end of a run is not its last event");
    harness->met->event_types |= UINT64_C(1) << events[i].type;
  }
}

// The masks of a run only spare it work, so one that bears everything must go the same way. Returns
// a digest of what it did, or 0 if the extra work made it fail.
static uint64_t dispatch_without_masks(Harness *harness) {
  TycheRun *run = harness->scratch;
  tyche_run_copy(run, harness->run);
  uint64_t moments = ty_bits_below(MOMENTS);
  ty_bear(run, &(Bearing){moments, moments, {SNAG_MODIFIERS, SNAG_MODIFIERS, 0, SNAG_MODIFIERS}});
  run->marked = UINT64_MAX;
  if (tyche_dispatch(harness->reducer, run, &harness->chosen)) return 0;
  return mix(tyche_run_hash(run), digest_events(harness->reducer));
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

  tyche_dispatch(harness->reducer, harness->twin, &harness->chosen);
  require(harness,
          tyche_run_hash(harness->twin) == after && digest_events(harness->reducer) == events,
          "a clone went another way");
  harness->met->answered += !result && harness->chosen.type == TYCHE_ANSWER;
  ++*(result ? &harness->met->failed : &harness->met->accepted);
  return !result;
}

static bool check_step(Harness *harness) {
  if (one_in(harness->choices, 4)) {
    rebuild(harness, harness->twin);
  } else {
    tyche_run_copy(harness->twin, harness->run);
  }
  check_listing(harness);
  check_near_miss(harness);
  if (one_in(harness->choices, 2)) {
    TycheRng rng = tyche_rng(below(harness->choices, 256));
    tyche_random_action(harness->run, &rng, &harness->chosen);
  }
  return check_dispatch(harness);
}

const char *play_checked(const TycheSetup *setup, TycheReducer *reducer, Choices *choices,
                         uint32_t steps, Met *met) {
  Harness harness = {.reducer = reducer, .choices = choices, .met = met};
  TycheRun **runs[] = {&harness.run, &harness.twin, &harness.scratch};
  for (size_t i = 0; i < 3; i++) *runs[i] = tyche_run_new(setup);

  // Failures are slow, and a run that meets one tends to meet it again.
  uint32_t failures_left = tyche_start(reducer, harness.run, below(choices, 256)) ? 0 : 2;
  while (steps-- && failures_left && !harness.fault &&
         tyche_run_state(harness.run)->status == TYCHE_PLAYING) {
    failures_left -= !check_step(&harness);
    const char *invariant = tyche_run_fault(harness.run); // unique ids are among these
    require(&harness, !invariant, invariant);
  }
  for (size_t i = 0; i < 3; i++) tyche_run_free(*runs[i]);
  return harness.fault;
}
