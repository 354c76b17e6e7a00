// A position: the whole state of a run as a table with string ids, and back.

#include <string.h>

#include "bindings/bindings.h"

// In a pile, it has only its lasting keywords.
typedef struct {
  uint32_t id, template;
  int32_t progress, frozen, intent;
  TycheEntries applied;
} Held;

typedef struct {
  uint32_t pool;
  TycheIds offered;
  int32_t choose_count, act_index;
  bool is_act_boon, optional;
  TycheDestination to;
} Boon;

typedef TYCHE_LIST(Held) Cards;

// The state, and in place of each of its arrays a list.
typedef struct {
  TycheIds rng;
  TycheEntries resources, template_plays;
  Cards hand, draw, discard, world, exhausted, resolving;
  TYCHE_LIST(Boon) boons;
  bool asking;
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
  MEMBER(Held, id, type_positive),
  MEMBER(Held, template, id_types[KIND_TEMPLATE]),
  {"applied", &type_keywords, offsetof(Held, applied), .sparse = true},
  {0},
};

static const Field held_fields[] = {
  MEMBER(Held, id, type_positive),
  MEMBER(Held, template, id_types[KIND_TEMPLATE]),
  MEMBER(Held, progress, type_natural),
  MEMBER(Held, frozen, type_natural),
  MEMBER(Held, applied, type_keywords),
  {"intent", &type_positive, offsetof(Held, intent), .fallback = 1, .sparse = true},
  {0},
};

static const Field boon_fields[] = {
  MEMBER(Boon, pool, id_types[KIND_POOL]),
  MEMBER(Boon, offered, type_template_ids),
  MEMBER(Boon, choose_count, type_positive),
  MEMBER(Boon, to, type_destination),
  MEMBER(Boon, optional, type_flag),
  {"act_index", &type_natural, offsetof(Boon, act_index), .given = offsetof(Boon, is_act_boon)},
  {0},
};

static const Type type_status = CHOICE(status_names);
static const Type type_loss_cause = CHOICE(loss_cause_names);
static const Type type_word = {"word", sizeof(uint32_t), .read = read_word, .write = write_word};
static const Type type_words = LIST_OF("words", type_word);
static const Type type_resources = ENTRIES("resources", KIND_COUNTER, type_integer);
static const Type type_tallies = ENTRIES("tallies", KIND_CARD, type_positive);
static const Type type_card = RECORD("card", Held, card_fields);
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
  MEMBER(Position, exhausted, type_pile),
  MEMBER(Position, resolving, type_pile),
  STATE(draw_seen, type_natural),
  STATE(world_seen, type_natural),
  MEMBER(Position, boons, type_boons),
  {"asking", &type_flag, offsetof(Position, asking), .sparse = true},
  {0},
};
static const Type type_position = RECORD("position", Position, position_fields);
// clang-format on

// `marks` has room for all the applied keywords of the state, and is moved past this card's.
static Held listed_card(const TycheState *state, TycheCard card, TycheEntry **marks) {
  Held held = {card.id, card.template_id, .intent = next_intent(state, card.id) + 1};
  for (uint32_t i = 0; i < state->applied_count; i++) {
    if (state->applied[i].card != card.id) continue;
    if (!held.applied.count++) held.applied.items = *marks;
    *(*marks)++ = (TycheEntry){state->applied[i].keyword, state->applied[i].value};
  }
  return held;
}

// The core keeps the top of a pile last, and a position first.
static Cards listed_pile(lua_State *L, Arena *arena, const TycheState *state, TycheZone zone,
                         TycheEntry **marks) {
  uint32_t count;
  const TycheCard *cards = tyche_pile(state, zone, &count);
  Held *listed = arena_allocate(L, arena, count * sizeof *listed);
  for (uint32_t i = 0; i < count; i++) {
    listed[i] = listed_card(state, cards[zone == TYCHE_IN_PLAY ? i : count - 1 - i], marks);
  }
  return (Cards){listed, count};
}

static void list_cards(lua_State *L, Arena *arena, const TycheState *state, Position *position) {
  Held *hand = arena_allocate(L, arena, state->hand_count * sizeof *hand);
  TycheEntry *marks = arena_allocate(L, arena, state->applied_count * sizeof *marks);
  for (uint32_t place = 0; place < state->hand_count; place++) {
    hand[place] = listed_card(state, state->hand[place].card, &marks);
    hand[place].progress = state->hand[place].progress;
    hand[place].frozen = state->hand[place].frozen;
  }
  position->hand = (Cards){hand, state->hand_count};
  position->draw = listed_pile(L, arena, state, TYCHE_IN_DRAW, &marks);
  position->discard = listed_pile(L, arena, state, TYCHE_IN_DISCARD, &marks);
  position->world = listed_pile(L, arena, state, TYCHE_IN_WORLD, &marks);
  position->exhausted = listed_pile(L, arena, state, TYCHE_IN_EXHAUSTED, &marks);
  position->resolving = listed_pile(L, arena, state, TYCHE_IN_PLAY, &marks);
}

static void list_boons(lua_State *L, Arena *arena, const TycheState *state, Position *position) {
  Boon *boons = arena_allocate(L, arena, state->boon_count * sizeof *boons);
  for (uint32_t i = 0; i < state->boon_count; i++) {
    const TycheBoon *boon = &state->boons[i];
    boons[i] = (Boon){boon->pool,
                      {boon->offered, boon->offered_count},
                      boon->choose_count,
                      boon->act_index,
                      boon->act_index >= 0,
                      boon->optional,
                      boon->to};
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

void push_position(lua_State *L, const Game *game, const TycheState *state) {
  uint32_t words[] = {state->rng.a, state->rng.b, state->rng.c, state->rng.d};
  Arena arena = push_arena(L);
  Position position;
  memcpy(&position.state, state, offsetof(TycheState, hand));
  position.state.draw_seen = state->draw_seen;
  position.state.world_seen = state->world_seen;
  position.asking = state->question.kind != TYCHE_ASKS_NOTHING;
  position.rng = (TycheIds){words, LENGTH(words)};
  position.resources = listed_resources(L, &arena, game->registry, state);
  position.template_plays = (TycheEntries){state->tallies, state->tally_count};
  list_cards(L, &arena, state, &position);
  list_boons(L, &arena, state, &position);
  write_record(&(Writer){L, .registry = game->registry}, &type_position, &position);
  lua_remove(L, arena.anchor);
}

int get_position(lua_State *L) {
  const Run *run = check_run(L, 1);
  push_position(L, run->game, tyche_run_state(run->run));
  return 1;
}

static uint32_t count_applied(Cards cards) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < cards.count; i++) count += cards.items[i].applied.count;
  return count;
}

// Returns NULL, or why no state can hold it.
static const char *misfit_in(const Position *position) {
  if (position->asking) {
    return "it is in the middle of an action; set the position before that, and take its steps";
  }
  if (position->rng.count != 4) return "rng must have four words";
  if (position->hand.count > TYCHE_MAX_HAND) return "the hand holds more than 64 cards";
  if (position->draw.count + position->discard.count + position->world.count > TYCHE_MAX_CARDS) {
    return "there are more than 1,024 live cards";
  }
  if (position->exhausted.count > TYCHE_MAX_EXHAUSTED) return "more than 64 cards are exhausted";
  if (position->resolving.count > LENGTH(position->state.resolving)) {
    return "too many cards are resolving";
  }
  if (count_applied(position->hand) + count_applied(position->draw) +
          count_applied(position->discard) + count_applied(position->world) +
          count_applied(position->exhausted) + count_applied(position->resolving) >
      LENGTH(position->state.applied)) {
    return "there are more than 2,048 lasting values";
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

static TycheCard store_marks(const Held *held, TycheState *state) {
  for (uint32_t i = 0; i < held->applied.count; i++) {
    TycheEntry mark = held->applied.items[i];
    state->applied[state->applied_count++] = (TycheApplied){held->id, mark.id, mark.value};
  }
  if (held->intent > 1)
    state->intents[state->intent_count++] = (TycheEntry){held->id, held->intent - 1};
  return (TycheCard){held->id, held->template};
}

static uint32_t store_pile(Cards cards, TycheState *state, TycheCard *pile) {
  for (uint32_t i = 0; i < cards.count; i++) {
    pile[cards.count - 1 - i] = store_marks(&cards.items[i], state);
  }
  return cards.count;
}

static void store_cards(const Position *position, TycheState *state) {
  for (; state->hand_count < position->hand.count; state->hand_count++) {
    const Held *held = &position->hand.items[state->hand_count];
    state->hand[state->hand_count] =
        (TycheHeld){store_marks(held, state), held->progress, held->frozen};
  }
  state->draw_count = store_pile(position->draw, state, state->draw);
  state->discard_count = store_pile(position->discard, state, state->discard);
  state->world_count = store_pile(position->world, state, state->world);
  state->exhausted_count = store_pile(position->exhausted, state, state->exhausted);
  for (; state->resolving_count < position->resolving.count; state->resolving_count++) {
    const Held *held = &position->resolving.items[state->resolving_count];
    state->resolving[state->resolving_count] = store_marks(held, state);
  }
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
    *boon = (TycheBoon){given->pool,
                        given->choose_count,
                        given->is_act_boon ? given->act_index : -1,
                        given->to,
                        .offered_count = given->offered.count,
                        .optional = given->optional};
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
  const char *fault = misfit_in(&position);
  if (!fault) {
    store_cards(&position, &position.state);
    store_the_rest(&position, &position.state);
    fault = tyche_run_set_state(run->run, &position.state);
  }
  lua_pushboolean(L, !fault);
  lua_pushstring(L, fault);
  return 2;
}
