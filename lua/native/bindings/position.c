// A position: the whole state of a run as a table with string ids, and back.

#include <string.h>

#include "bindings/bindings.h"

typedef struct {
  uint32_t id, template;
  int32_t progress, frozen;
  TycheEntries applied;
} Held;

typedef struct {
  uint32_t pool;
  TycheIds offered;
  int32_t choose_count, act_index;
  bool is_act_boon;
  TycheDestination to;
} Boon;

typedef TYCHE_LIST(TycheCard) Pile;

// The state, and in place of each of its arrays a list.
typedef struct {
  TycheIds rng;
  TycheEntries resources, template_plays;
  TYCHE_LIST(Held) hand;
  Pile draw, discard, world;
  TYCHE_LIST(Boon) boons;
  TycheState state;
} Position;

static void read_word(Reader *reader, const Type *type, void *slot) {
  (void)type;
  lua_Integer word = lua_isinteger(reader->L, -1) ? lua_tointeger(reader->L, -1) : -1;
  if (word < 0 || word > UINT32_MAX) reader_expected(reader, "a whole number from 0 to 2^32 - 1");
  *(uint32_t *)slot = (uint32_t)word;
}

static void write_word(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  lua_pushinteger(writer->L, *(const uint32_t *)slot);
}

// clang-format off
static const char *const status_names[] = {"playing", "won", "lost", NULL};
const char *const loss_cause_names[] = {
  "", "hp", "no_player_cards", "stuck", "no_hazards", "conceded", NULL,
};

static const Field card_fields[] = {
  MEMBER(TycheCard, id, type_positive),
  {"template", &id_types[KIND_TEMPLATE], .offset = offsetof(TycheCard, template_id)},
  {0},
};

static const Field held_fields[] = {
  MEMBER(Held, id, type_positive),
  MEMBER(Held, template, id_types[KIND_TEMPLATE]),
  MEMBER(Held, progress, type_natural),
  MEMBER(Held, frozen, type_natural),
  MEMBER(Held, applied, type_keywords),
  {0},
};

static const Field boon_fields[] = {
  MEMBER(Boon, pool, id_types[KIND_POOL]),
  MEMBER(Boon, offered, type_template_ids),
  MEMBER(Boon, choose_count, type_positive),
  MEMBER(Boon, to, type_destination),
  {"act_index", &type_natural, offsetof(Boon, act_index), .given = offsetof(Boon, is_act_boon)},
  {0},
};

static const Type type_status = CHOICE(status_names);
static const Type type_loss_cause = CHOICE(loss_cause_names);
static const Type type_word = {"word", sizeof(uint32_t), .read = read_word, .write = write_word};
static const Type type_words = LIST_OF("words", type_word);
static const Type type_resources = ENTRIES("resources", KIND_COUNTER, type_natural);
static const Type type_tallies = ENTRIES("tallies", KIND_CARD, type_positive);
static const Type type_card = RECORD("card", TycheCard, card_fields);
static const Type type_pile = LIST_OF("pile", type_card);
static const Type type_held = RECORD("card", Held, held_fields);
static const Type type_hand = LIST_OF("hand", type_held);
static const Type type_boon = RECORD("boon", Boon, boon_fields);
static const Type type_boons = LIST_OF("boons", type_boon);

#define STATE(member, type) {#member, &(type), .offset = offsetof(Position, state.member)}

static const Field position_fields[] = {
  STATE(status, type_status),
  STATE(loss_cause, type_loss_cause),
  STATE(turn, type_natural),
  STATE(act_index, type_natural),
  STATE(pending_destroy, type_natural),
  STATE(plays, type_natural),
  STATE(progress, type_natural),
  STATE(rewarded_act, type_natural),
  STATE(refilled_without_cards, type_flag),
  STATE(loss_check_due, type_flag),
  STATE(next_id, type_positive),
  STATE(future_id, type_natural),
  STATE(future_count, type_natural),
  MEMBER(Position, rng, type_words),
  MEMBER(Position, resources, type_resources),
  MEMBER(Position, template_plays, type_tallies),
  MEMBER(Position, hand, type_hand),
  MEMBER(Position, draw, type_pile),
  MEMBER(Position, discard, type_pile),
  MEMBER(Position, world, type_pile),
  MEMBER(Position, boons, type_boons),
  {0},
};
static const Type type_position = RECORD("position", Position, position_fields);
// clang-format on

// The core keeps the top of a pile last, and a position first.
static void reverse_into(TycheCard *to, Pile from) {
  for (uint32_t i = 0; i < from.count; i++) to[i] = from.items[from.count - 1 - i];
}

static Pile listed_pile(lua_State *L, Arena *arena, const TycheCard *cards, uint32_t count) {
  TycheCard *reversed = arena_allocate(L, arena, count * sizeof *reversed);
  reverse_into(reversed, (Pile){cards, count});
  return (Pile){reversed, count};
}

static void list_hand(lua_State *L, Arena *arena, const TycheState *state, Position *position) {
  Held *hand = arena_allocate(L, arena, state->hand_count * sizeof *hand);
  TycheEntry *marks = arena_allocate(L, arena, state->applied_count * sizeof *marks);
  for (uint32_t place = 0; place < state->hand_count; place++) {
    const TycheHeld *held = &state->hand[place];
    hand[place] =
        (Held){held->card.id, held->card.template_id, held->progress, held->frozen, {marks, 0}};
    for (uint32_t i = 0; i < state->applied_count; i++) {
      if (state->applied[i].card != held->card.id) continue;
      *marks++ = (TycheEntry){state->applied[i].keyword, state->applied[i].value};
      hand[place].applied.count++;
    }
  }
  position->hand.items = hand;
  position->hand.count = state->hand_count;
}

static void list_boons(lua_State *L, Arena *arena, const TycheState *state, Position *position) {
  Boon *boons = arena_allocate(L, arena, state->boon_count * sizeof *boons);
  for (uint32_t i = 0; i < state->boon_count; i++) {
    const TycheBoon *boon = &state->boons[i];
    boons[i] = (Boon){boon->pool,           {boon->offered, boon->offered_count},
                      boon->choose_count,   boon->act_index,
                      boon->act_index >= 0, boon->to};
  }
  position->boons.items = boons;
  position->boons.count = state->boon_count;
}

// Counters at their start are left out, so that a position depends on no unrelated mod.
static TycheEntries listed_resources(lua_State *L, Arena *arena, const Registry *registry,
                                     const TycheState *state) {
  TycheEntry *entries =
      arena_allocate(L, arena, (TYCHE_FIRST_COUNTER + state->counter_count) * sizeof *entries);
  uint32_t count = 0;
  for (uint32_t id = TYCHE_HP; id < TYCHE_FIRST_COUNTER; id++) {
    entries[count++] = (TycheEntry){id, state->resources[id]};
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry counter = state->counters[i];
    int32_t start = registry_at(registry, KIND_COUNTER, counter.id)->latest->counter.start;
    if (counter.value != start) entries[count++] = counter;
  }
  return (TycheEntries){entries, count};
}

int get_position(lua_State *L) {
  const Run *run = check_run(L, 1);
  const TycheState *state = tyche_run_state(run->run);
  uint32_t words[] = {state->rng.a, state->rng.b, state->rng.c, state->rng.d};
  Arena arena = push_arena(L);
  Position position;
  memcpy(&position.state, state, offsetof(TycheState, hand));
  position.rng = (TycheIds){words, LENGTH(words)};
  position.resources = listed_resources(L, &arena, run->game->registry, state);
  position.template_plays = (TycheEntries){state->tallies, state->tally_count};
  position.draw = listed_pile(L, &arena, state->draw, state->draw_count);
  position.discard = listed_pile(L, &arena, state->discard, state->discard_count);
  position.world = listed_pile(L, &arena, state->world, state->world_count);
  list_hand(L, &arena, state, &position);
  list_boons(L, &arena, state, &position);
  write_record(&(Writer){L, .registry = run->game->registry}, &type_position, &position);
  return 1;
}

// Returns NULL, or which list does not fit its array.
static const char *overflow_in(const Position *position) {
  if (position->rng.count != 4) return "rng must have four words";
  if (position->hand.count > TYCHE_MAX_HAND) return "the hand holds more than 64 cards";
  if (position->draw.count + position->discard.count + position->world.count > TYCHE_MAX_CARDS) {
    return "there are more than 1,024 live cards";
  }
  if (position->template_plays.count > TYCHE_MAX_CARDS) return "template_plays is too long";
  if (position->boons.count > TYCHE_MAX_BOONS) return "more than 64 boons are pending";
  for (uint32_t i = 0; i < position->boons.count; i++) {
    if (position->boons.items[i].offered.count > TYCHE_MAX_OFFERED) return "a boon offers over 32";
  }
  for (uint32_t i = 0; i < position->hand.count; i++) {
    if (position->hand.items[i].applied.count > TYCHE_MAX_APPLIED) {
      return "a card has more than 8 applied keywords";
    }
  }
  return NULL;
}

static void store_cards(const Position *position, TycheState *state) {
  for (; state->hand_count < position->hand.count; state->hand_count++) {
    const Held *held = &position->hand.items[state->hand_count];
    state->hand[state->hand_count] =
        (TycheHeld){{held->id, held->template}, held->progress, held->frozen};
    for (uint32_t i = 0; i < held->applied.count; i++) {
      TycheEntry mark = held->applied.items[i];
      state->applied[state->applied_count++] = (TycheApplied){held->id, mark.id, mark.value};
    }
  }
  reverse_into(state->draw, position->draw);
  reverse_into(state->discard, position->discard);
  reverse_into(state->world, position->world);
  state->draw_count = position->draw.count;
  state->discard_count = position->discard.count;
  state->world_count = position->world.count;
}

static void store_the_rest(const Position *position, TycheState *state) {
  const uint32_t *words = position->rng.items;
  state->rng = (TycheRng){words[0], words[1], words[2], words[3]};
  for (uint32_t i = 0; i < position->resources.count; i++) {
    TycheEntry resource = position->resources.items[i];
    if (resource.id < TYCHE_FIRST_COUNTER) {
      state->resources[resource.id] = resource.value;
    } else if (state->counter_count < TYCHE_MAX_COUNTERS) {
      state->counters[state->counter_count++] = resource;
    }
  }
  for (; state->tally_count < position->template_plays.count; state->tally_count++) {
    state->tallies[state->tally_count] = position->template_plays.items[state->tally_count];
  }
  for (; state->boon_count < position->boons.count; state->boon_count++) {
    const Boon *given = &position->boons.items[state->boon_count];
    TycheBoon *boon = &state->boons[state->boon_count];
    *boon =
        (TycheBoon){given->pool, given->choose_count, given->is_act_boon ? given->act_index : -1,
                    given->to, .offered_count = given->offered.count};
    for (uint32_t i = 0; i < boon->offered_count; i++) boon->offered[i] = given->offered.items[i];
  }
}

// Raises if the table is malformed. Gives nil and the reason if the rules forbid the position.
int set_position(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_settop(L, 2);
  Arena arena = push_arena(L);
  Position position = {0};
  read_argument(L, 2, run->game, &arena, &type_position, &position);
  const char *fault = overflow_in(&position);
  if (!fault) {
    store_cards(&position, &position.state);
    store_the_rest(&position, &position.state);
    fault = tyche_run_set_state(run->run, &position.state);
  }
  lua_pushboolean(L, !fault);
  lua_pushstring(L, fault);
  return 2;
}
