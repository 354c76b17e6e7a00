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
  TycheEntry start[5];
  uint32_t act_count, copy_count;
} lists;

static void free_objects(void) {
  tyche_reducer_free(reducer);
  tyche_run_free(run);
  ty_setup_free(setup);
  ty_content_free(content);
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
  const TycheEntry start[] = {{TYCHE_HP, puzzle->hp},
                              {TYCHE_HP_MAX, puzzle->hp_max},
                              {TYCHE_LIGHT, puzzle->light},
                              {TYCHE_HEAT, puzzle->heat},
                              {TYCHE_BRACE, puzzle->brace}};
  memcpy(lists.start, start, sizeof start);
  TycheWorld world = {
      .id = "puzzle",
      .deck = copies_of(puzzle->deck),
      .acts = {lists.acts, lists.act_count},
      .threat = puzzle->threat ? named(puzzle->threat) : 0,
      .scenes = scene_list(puzzle->scenes),
      .hero = puzzle->hero ? named(puzzle->hero) : 0,
      .start = {lists.start, TY_LENGTH(start)},
      .hand_size = puzzle->hand_size,
      .powers = puzzle->powers,
  };
  TycheError error = {""};
  content = ty_content_new(definitions());
  if (content) setup = ty_setup_new(content, &world, &puzzle->modifiers, &error);
  assert_string_equal(error.message, "");
  run = tyche_run_new(setup);
  reducer = tyche_reducer_new(puzzle->host, NULL);
  state = &run->state;
}

TycheResult start_run(const Puzzle *puzzle) {
  free_objects();
  make_objects(puzzle);
  return tyche_start(reducer, run, puzzle->seed);
}

static void adopt_draft(void) {
  const char *fault = ty_set_state(run, &draft);
  if (fault) fail_msg("the position is invalid: %s", fault);
}

static void fill_row(TycheZone row, TycheIds ids) {
  assert_true(draft.held_count + ids.count <= TYCHE_MAX_HAND);
  for (uint32_t i = 0; i < ids.count; i++) {
    const TycheTemplate *printed = &content->templates[ids.items[i]].printed;
    draft.held[draft.held_count++] = (TycheHeld){
        {draft.next_id++, ids.items[i]},
        .hp = printed->foe ? printed->hp.low : 0,
        .move = printed->first ? printed->first : printed->moves.count > 0,
        .row = row == TYCHE_IN_HAND ? 0 : (uint8_t)row,
    };
  }
}

static void fill_pile(TycheZone zone, TycheIds ids) {
  TycheCard *cards = ty_extend_pile(&draft, zone, ids.count);
  for (uint32_t i = 0; i < ids.count; i++) {
    cards[ids.count - 1 - i] = (TycheCard){draft.next_id++, ids.items[i]};
  }
}

void lay_out(const Puzzle *puzzle) {
  free_objects();
  // Every name must be met before the content is made.
  const struct {
    TycheZone zone;
    TycheIds ids;
  } parts[] = {
      {TYCHE_IN_HAND, named_list(puzzle->hand)},
      {TYCHE_IN_DRAW, named_list(puzzle->draw)},
      {TYCHE_IN_DISCARD, named_list(puzzle->discard)},
      {TYCHE_IN_WORLD, named_list(puzzle->world)},
      {TYCHE_IN_EXHAUSTED, named_list(puzzle->exhausted)},
      {TYCHE_IN_FOES, named_list(puzzle->foes)},
      {TYCHE_IN_DECK, named_list(puzzle->scenes ? puzzle->deck : NULL)},
      {puzzle->zones[0].zone, named_list(puzzle->zones[0].names)},
      {puzzle->zones[1].zone, named_list(puzzle->zones[1].names)},
      {puzzle->zones[2].zone, named_list(puzzle->zones[2].names)},
  };
  if (!puzzle->scenes) add_acts("Spent"); // The act that the position is in.
  make_objects(puzzle);
  ty_start_state(setup, &draft);
  draft.turn = 1;
  draft.rng = tyche_rng(puzzle->seed);
  draft.resources[TYCHE_ENERGY] = puzzle->energy;
  for (size_t i = 0; i < TY_LENGTH(parts); i++) {
    (content->zones[parts[i].zone].row ? fill_row : fill_pile)(parts[i].zone, parts[i].ids);
  }
  if (puzzle->scenes) {
    draft.seed = puzzle->seed;
    draft.between_scenes = false;
    draft.scene = setup->world.scenes.items[0];
    draft.visits[draft.visit_count++] = (Tally){draft.scene, 1};
  }
  adopt_draft();
}

void set_resource(Id resource, int64_t value) {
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
  draft.held[ty_held_place(run, card_id(name))].frozen = turns;
  adopt_draft();
}

void set_applied(const char *name, Id keyword, int64_t value) {
  draft = *state;
  draft.applied[draft.applied_count++] = (TycheApplied){card_id(name), keyword, .value = value};
  adopt_draft();
}

int64_t applied_to(const char *name, Id keyword) {
  return ty_applied_value(state, card_id(name), keyword);
}

const CardFace *effective(const char *name) {
  static CardFace card;
  ty_describe(run, ty_find_place(run, card_id(name)), &card);
  return &card;
}
