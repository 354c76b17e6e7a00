// A position: the whole state of a run as a table with string ids, and back.

#include "bindings/bindings.h"
#include "state/fields.h"
#include "state/places.h"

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
  Cards zones[TYCHE_ZONES];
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

#define STATE(member, type) {#member, &(type), .offset = offsetof(Position, state.member)},
#define LISTED(member, type) MEMBER(Position, member, type),
#define ZONE(name, zone, type) {#name, &(type), .offset = offsetof(Position, zones[zone])},

// What a position has for each field of the state. Counts and marks go with their lists and cards.
#define SAVED_status STATE(status, type_status)
#define SAVED_loss_cause STATE(loss_cause, type_loss_cause)
#define SAVED_turn STATE(turn, type_natural)
#define SAVED_act_index STATE(act_index, type_natural)
#define SAVED_pending_destroy STATE(pending_destroy, type_natural)
#define SAVED_plays STATE(plays, type_natural)
#define SAVED_progress STATE(progress, type_natural)
#define SAVED_rewarded_act STATE(rewarded_act, type_natural)
#define SAVED_refilled_without_cards STATE(refilled_without_cards, type_flag)
#define SAVED_loss_check_due STATE(loss_check_due, type_flag)
#define SAVED_next_id STATE(next_id, type_positive)
#define SAVED_future_id STATE(future_id, type_natural)
#define SAVED_future_count STATE(future_count, type_natural)
#define SAVED_draw_seen STATE(draw_seen, type_natural)
#define SAVED_world_seen STATE(world_seen, type_natural)
#define SAVED_rng LISTED(rng, type_words)
#define SAVED_resources LISTED(resources, type_resources)
#define SAVED_hand ZONE(hand, TYCHE_IN_HAND, type_hand)
#define SAVED_draw ZONE(draw, TYCHE_IN_DRAW, type_pile)
#define SAVED_discard ZONE(discard, TYCHE_IN_DISCARD, type_pile)
#define SAVED_world ZONE(world, TYCHE_IN_WORLD, type_pile)
#define SAVED_exhausted ZONE(exhausted, TYCHE_IN_EXHAUSTED, type_pile)
#define SAVED_resolving ZONE(resolving, TYCHE_IN_PLAY, type_pile)
#define SAVED_boons LISTED(boons, type_boons)
#define SAVED_tallies LISTED(template_plays, type_tallies)
#define SAVED_question {"asking", &type_flag, offsetof(Position, asking), .sparse = true},
#define SAVED_applied
#define SAVED_intents
#define SAVED_counters
#define SAVED_hand_count
#define SAVED_draw_count
#define SAVED_discard_count
#define SAVED_world_count
#define SAVED_exhausted_count
#define SAVED_resolving_count
#define SAVED_applied_count
#define SAVED_intent_count
#define SAVED_counter_count
#define SAVED_tally_count
#define SAVED_boon_count

#define SAVED(field, ...) SAVED_##field
static const Field position_fields[] = {TY_STATE_FIELDS(SAVED, SAVED, SAVED, SAVED) {0}};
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

// The core keeps the top of a pile last, and a position first. Both begin `resolving` outermost.
static uint32_t stored_index(TycheZone zone, uint32_t count, uint32_t listed_index) {
  return zone == TYCHE_IN_PLAY ? listed_index : count - 1 - listed_index;
}

static Cards listed_pile(lua_State *L, Arena *arena, const TycheState *state, TycheZone zone,
                         TycheEntry **marks) {
  uint32_t count;
  const TycheCard *cards = tyche_pile(state, zone, &count);
  Held *listed = arena_allocate(L, arena, count * sizeof *listed);
  for (uint32_t i = 0; i < count; i++) {
    listed[i] = listed_card(state, cards[stored_index(zone, count, i)], marks);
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
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    position->zones[zone] = zone == TYCHE_IN_HAND ? (Cards){hand, state->hand_count}
                                                  : listed_pile(L, arena, state, zone, &marks);
  }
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
#define COPY(field, ...) position.state.field = state->field;
#define LEAVE(...)
  TY_STATE_FIELDS(COPY, LEAVE, LEAVE, LEAVE)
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
  const Cards *zones = position->zones;
  Cards hand = zones[TYCHE_IN_HAND];
  if (hand.count > TYCHE_MAX_HAND) return "the hand holds more than 64 cards";
  if (zones[TYCHE_IN_EXHAUSTED].count > TYCHE_MAX_EXHAUSTED) {
    return "more than 64 cards are exhausted";
  }
  if (zones[TYCHE_IN_PLAY].count > LENGTH(position->state.resolving)) {
    return "too many cards are resolving";
  }
  uint64_t applied = 0;
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    if (zones[zone].count > TYCHE_MAX_CARDS) return "there are more than 1,024 live cards";
    applied += count_applied(zones[zone]);
  }
  if (applied > LENGTH(position->state.applied)) return "there are more than 2,048 lasting values";
  if (position->template_plays.count > TYCHE_MAX_CARDS) return "template_plays is too long";
  if (position->boons.count > TYCHE_MAX_BOONS) return "more than 64 boons are pending";
  for (uint32_t i = 0; i < position->boons.count; i++) {
    if (position->boons.items[i].offered.count > TYCHE_MAX_OFFERED) return "a boon offers over 32";
  }
  for (uint32_t i = 0; i < hand.count; i++) {
    if (hand.items[i].applied.count > TYCHE_MAX_APPLIED) {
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

static void store_cards(const Position *position, TycheState *state) {
  for (Cards hand = position->zones[TYCHE_IN_HAND]; state->hand_count < hand.count;) {
    const Held *held = &hand.items[state->hand_count];
    state->hand[state->hand_count++] =
        (TycheHeld){store_marks(held, state), held->progress, held->frozen};
  }
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    if (!ty_zones[zone].cards) continue;
    Cards cards = position->zones[zone];
    Pile pile = ty_pile(state, zone);
    *pile.count = cards.count;
    for (uint32_t i = 0; i < cards.count; i++) {
      pile.cards[stored_index(zone, cards.count, i)] = store_marks(&cards.items[i], state);
    }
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
