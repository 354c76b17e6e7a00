// From a state to its position.

#include <string.h>

#include "bindings/position.h"

typedef struct {
  lua_State *L;
  Arena arena;
  const TycheContent *content;
  const TycheState *state;
  TycheEntry *marks; // room for the applied keywords that are not listed yet
  Position position;
} Listing;

#define ROOM_FOR(listing, count, item) \
  arena_allocate((listing)->L, &(listing)->arena, (count) * sizeof(item))

static ListedCard listed_card(Listing *listing, TycheCard card) {
  TycheEntries applied = list_applied(listing->state, card.id, listing->marks);
  listing->marks += applied.count;
  return (ListedCard){card.id, card.template_id, .applied = applied};
}

static ListedCard listed_holder(Listing *listing, const TycheHeld *held) {
  const TycheTemplate *printed = &listing->content->templates[held->card.template_id].printed;
  ListedCard card = listed_card(listing, held->card);
  card.progress = held->progress;
  card.frozen = held->frozen;
  card.hp = held->hp;
  card.streak = held->streak;
  if (printed->intents.count) {
    if (held->move) card.intent = (int32_t)held->move + 1;
    return card;
  }
  card.move = move_id(printed, held->move);
  card.last_move = move_id(printed, held->last_move);
  card.idle = printed->foe && !held->move;
  return card;
}

// The cards of one row lie together.
static void list_rows(Listing *listing) {
  const TycheState *state = listing->state;
  ListedCard *cards = ROOM_FOR(listing, state->held_count, *cards);
  for (uint32_t place = 0; place < state->held_count; place++) {
    const TycheHeld *held = &state->held[place];
    ListedCards *row = &listing->position.zones[held->row ? held->row : TYCHE_IN_HAND];
    if (!row->count++) row->items = &cards[place];
    cards[place] = listed_holder(listing, held);
  }
  listing->position.hero_keywords = listed_card(listing, state->hero.card).applied;
}

static void list_piles(Listing *listing) {
  const TycheState *state = listing->state;
  Position *position = &listing->position;
  ListedCard *cards = ROOM_FOR(listing, ty_count_cards(state), *cards);
  TycheEntry *seen = ROOM_FOR(listing, state->zone_count, *seen);
  position->seen.items = seen;
  for (TycheZone zone = 0; zone < state->zone_count; zone++) {
    uint32_t count = ty_pile_count(state, zone);
    if (count) position->zones[zone] = (ListedCards){cards, count};
    for (uint32_t i = 0; i < count; i++) {
      *cards++ = listed_card(listing, ty_pile_cards(state, zone)[stored_index(zone, count, i)]);
    }
    if (zone < TYCHE_FIRST_MOD_ZONE || !state->piles[zone].seen) continue;
    seen[position->seen.count++] = (TycheEntry){zone, state->piles[zone].seen};
  }
  position->draw_seen = state->piles[TYCHE_IN_DRAW].seen;
  position->world_seen = state->piles[TYCHE_IN_WORLD].seen;
}

static void list_boons(Listing *listing) {
  const TycheState *state = listing->state;
  ListedBoon *boons = ROOM_FOR(listing, state->boon_count, *boons);
  for (uint32_t i = 0; i < state->boon_count; i++) {
    const TycheBoon *boon = &state->boons[i];
    boons[i] = (ListedBoon){boon->pool,
                            {boon->offered, boon->offered_count},
                            boon->choose_count,
                            boon->act_index,
                            boon->act_index >= 0,
                            boon->optional,
                            boon->to};
  }
  listing->position.boons.items = boons;
  listing->position.boons.count = state->boon_count;
}

// Counters at their start are left out, so that a position depends on no unrelated mod.
static TycheEntries listed_resources(Listing *listing) {
  const TycheState *state = listing->state;
  TycheEntry *entries = ROOM_FOR(listing, TYCHE_FIRST_COUNTER + state->counter_count, *entries);
  uint32_t count = 0;
  for (uint32_t id = TYCHE_HP; id < TYCHE_FIRST_COUNTER; id++) {
    if (id == TYCHE_HP_MAX && !state->resources[id]) continue;
    entries[count++] = (TycheEntry){id, state->resources[id]};
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry counter = state->counters[i];
    if (counter.value == ty_counter(listing->content, counter.id)->printed.start) continue;
    entries[count++] = counter;
  }
  return (TycheEntries){entries, count};
}

static TycheEntries listed_tallies(Listing *listing, const Tally *tallies, uint32_t count) {
  TycheEntry *entries = ROOM_FOR(listing, count, *entries);
  for (uint32_t i = 0; i < count; i++) entries[i] = (TycheEntry){tallies[i].id, tallies[i].count};
  return (TycheEntries){entries, count};
}

static ListedFloor listed_floor(Listing *listing, const MapNode *nodes, uint32_t lanes) {
  ListedNode *listed = ROOM_FOR(listing, lanes, *listed);
  uint32_t count = 0;
  for (uint32_t lane = 0; lane < lanes; lane++) {
    if (!nodes[lane].scene) continue;
    uint32_t *exits = ROOM_FOR(listing, lanes, *exits);
    ListedNode *node = &listed[count++];
    *node = (ListedNode){lane + 1, nodes[lane].scene, {exits, 0}, nodes[lane].visited};
    for (uint32_t rest = nodes[lane].exits; rest; rest &= rest - 1) {
      exits[node->exits.count++] = ty_lowest_bit(rest) + 1;
    }
  }
  return (ListedFloor){listed, count};
}

static void list_scenes(Listing *listing) {
  const TycheState *state = listing->state;
  Position *position = &listing->position;
  uint32_t *line = ROOM_FOR(listing, state->line_count, *line);
  for (uint32_t i = 0; i < state->line_count; i++) line[i] = state->line[state->line_count - 1 - i];
  position->line = (TycheIds){line, state->line_count};
  position->visits = listed_tallies(listing, state->visits, state->visit_count);
  ListedMap *maps = ROOM_FOR(listing, state->map_count, *maps);
  position->maps.items = maps;
  position->maps.count = state->map_count;
  for (const Map *map = state->maps; map < state->maps + state->map_count; map++) {
    ListedFloor *floors = ROOM_FOR(listing, map->floors, *floors);
    const MapNode *nodes = state->nodes + map->first_node;
    for (uint32_t i = 0; i < map->floors; i++, nodes += map->lanes) {
      floors[i] = listed_floor(listing, nodes, map->lanes);
    }
    *maps++ = (ListedMap){*map, {floors, map->floors}};
  }
}

void push_position(lua_State *L, const Game *game, const TycheState *state) {
  uint32_t words[] = {state->rng.a, state->rng.b, state->rng.c, state->rng.d};
  Listing listing; // Not initialised as a whole, since the arrays of its state are never used.
  Position *position = &listing.position;
  memset(&listing, 0, offsetof(Listing, position.state));
  memcpy(&position->state, state, offsetof(TycheState, held));
  listing.L = L;
  listing.arena = push_arena(L);
  listing.content = game->content;
  listing.state = state;
  listing.marks = ROOM_FOR(&listing, state->applied_count, TycheEntry);
  position->asking = state->question.kind != TYCHE_ASKS_NOTHING;
  position->defeat = state->defeat_size ? state->defeat : NULL;
  position->rng = (TycheIds){words, LENGTH(words)};
  position->resources = listed_resources(&listing);
  position->template_plays = listed_tallies(&listing, state->tallies, state->tally_count);
  position->origins.items = state->origins;
  position->origins.count = state->origin_count;
  list_rows(&listing);
  list_piles(&listing);
  list_boons(&listing);
  list_scenes(&listing);
  write_record(&(Writer){L, .registry = game->registry}, &type_position, position);
  lua_remove(L, listing.arena.anchor);
}

int get_position(lua_State *L) {
  const Run *run = check_run(L, 1);
  push_position(L, run->game, &run->run->state);
  return 1;
}
