// Laying out the position of a puzzle.

#include "puzzle.h"

#include <string.h>

TycheContent *content;
TycheSetup *setup;
TycheRun *run;
TycheReducer *reducer;
const TycheState *state;

static TycheState draft;

static struct {
  TycheEntries acts[TYCHE_MAX_CARDS];
  TycheEntry copies[2 * TYCHE_MAX_CARDS];
  uint32_t act_count, copy_count;
} lists;

static void free_objects(void) {
  tyche_reducer_free(reducer);
  tyche_run_free(run);
  tyche_setup_free(setup);
  tyche_content_free(content);
  reducer = NULL;
  run = NULL;
  setup = NULL;
  content = NULL;
  lists.act_count = lists.copy_count = 0;
}

void forget_puzzle(void) {
  free_objects();
  forget_definitions();
}

static TycheEntries copies_of(const char *names) {
  TycheIds ids = named_list(names);
  TycheEntry *copies = lists.copies + lists.copy_count;
  for (uint32_t i = 0; i < ids.count; i++) copies[i] = (TycheEntry){ids.items[i], 1};
  lists.copy_count += ids.count;
  return (TycheEntries){copies, ids.count};
}

static void add_acts(const char *acts) {
  while (acts) {
    lists.acts[lists.act_count++] = copies_of(acts);
    acts = strchr(acts, '|');
    if (acts) acts++;
  }
}

static void make_objects(const Puzzle *puzzle) {
  add_acts(puzzle->acts);
  TycheWorld world = {
      .id = "puzzle",
      .deck = copies_of(puzzle->deck),
      .acts = {lists.acts, lists.act_count},
      .threat = puzzle->threat ? named(puzzle->threat) : 0,
      .start = {puzzle->hp, puzzle->light, puzzle->heat, puzzle->brace},
      .hand_size = puzzle->hand_size,
      .triggers = puzzle->triggers,
      .card_modifiers = puzzle->card_modifiers,
      .intercepts = puzzle->intercepts,
  };
  TycheError error = {""};
  content = tyche_content_new(definitions(), &error);
  if (content) setup = tyche_setup_new(content, &world, &puzzle->modifiers, &error);
  assert_string_equal(error.message, "");
  run = tyche_run_new(setup);
  reducer = tyche_reducer_new(puzzle->host, NULL);
  state = tyche_run_state(run);
}

TycheResult start_run(const Puzzle *puzzle) {
  free_objects();
  make_objects(puzzle);
  return tyche_start(reducer, run, puzzle->seed);
}

static void adopt_draft(void) {
  const char *fault = tyche_run_set_state(run, &draft);
  if (fault) fail_msg("the position is invalid: %s", fault);
}

static uint32_t fill_pile(TycheCard *pile, const char *names) {
  TycheIds ids = named_list(names);
  for (uint32_t i = 0; i < ids.count; i++) {
    pile[ids.count - 1 - i] = (TycheCard){draft.next_id++, ids.items[i]};
  }
  return ids.count;
}

void lay_out(const Puzzle *puzzle) {
  free_objects();
  draft = (TycheState){.turn = 1, .next_id = 1, .rng = tyche_rng(puzzle->seed)};
  TycheIds hand = named_list(puzzle->hand);
  assert_true(hand.count <= TYCHE_MAX_HAND);
  for (uint32_t i = 0; i < hand.count; i++) {
    draft.hand[i] = (TycheHeld){{draft.next_id++, hand.items[i]}};
  }
  draft.hand_count = hand.count;
  draft.draw_count = fill_pile(draft.draw, puzzle->draw);
  draft.discard_count = fill_pile(draft.discard, puzzle->discard);
  draft.world_count = fill_pile(draft.world, puzzle->world);
  draft.exhausted_count = fill_pile(draft.exhausted, puzzle->exhausted);

  add_acts("Spent"); // The act that the position is in.
  make_objects(puzzle);
  memcpy(draft.resources, state->resources, sizeof draft.resources);
  draft.resources[TYCHE_ENERGY] = puzzle->energy;
  adopt_draft();
}

static uint32_t place_of(const char *name) {
  uint32_t place = 0;
  while (place < state->hand_count && state->hand[place].card.id != card_id(name)) place++;
  assert_true(place < state->hand_count);
  return place;
}

void set_resource(Id resource, int32_t value) {
  draft = *state;
  if (resource < TYCHE_FIRST_COUNTER) {
    draft.resources[resource] = value;
  } else {
    draft.counters[draft.counter_count++] = (TycheEntry){resource, value};
  }
  adopt_draft();
}

void set_frozen(const char *name, int32_t turns) {
  draft = *state;
  draft.hand[place_of(name)].frozen = turns;
  adopt_draft();
}

void set_applied(const char *name, Id keyword, int32_t value) {
  draft = *state;
  draft.applied[draft.applied_count++] = (TycheApplied){card_id(name), keyword, value};
  adopt_draft();
}

int32_t applied_to(const char *name, Id keyword) {
  for (const TycheApplied *mark = state->applied; mark < state->applied + state->applied_count;
       mark++) {
    if (mark->card == card_id(name) && mark->keyword == keyword) return mark->value;
  }
  return 0;
}

const TycheEffective *effective(const char *name) {
  static TycheEffective card;
  assert_true(tyche_effective(run, place_of(name), &card));
  return &card;
}
