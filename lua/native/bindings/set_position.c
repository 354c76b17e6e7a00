// From a position to a state. Each step returns NULL, or why no state can hold the position. The
// core then checks the rules' invariants.

#include <string.h>

#include "bindings/position.h"

static const char *store_marks(TycheState *state, uint32_t card, TycheEntries applied) {
  if (applied.count > TYCHE_MAX_APPLIED) return "a card has more than 32 applied keywords";
  if (state->applied_count + applied.count > MAX_MARKS) {
    return "there are more than 4,096 lasting values";
  }
  for (const TycheEntry *mark = applied.items; applied.count--; mark++) {
    state->applied[state->applied_count++] =
        (TycheApplied){card, (uint16_t)mark->id, .value = mark->value};
  }
  return NULL;
}

// One that the template lacks gets a number that it lacks too.
static uint32_t move_number(const TycheTemplate *printed, const char *id) {
  if (!id) return 0;
  uint32_t index = 0;
  while (index < printed->moves.count && strcmp(printed->moves.items[index].id, id) != 0) index++;
  return index + 1;
}

// A foe that is given no move has its `first`, or else the first that it could roll.
static uint32_t next_move(const TycheTemplate *printed, const ListedCard *card) {
  if (card->move || card->idle) return move_number(printed, card->move);
  for (uint32_t i = 0; !printed->first && i < printed->moves.count; i++) {
    if (printed->moves.items[i].weight) return i + 1;
  }
  return printed->first;
}

static const char *store_in_row(const TycheContent *content, TycheState *state, TycheZone row,
                                const ListedCard *card) {
  if (state->held_count == TYCHE_MAX_HAND) return "the hand and the rows hold more than 64 cards";
  const TycheTemplate *printed = &content->templates[card->template].printed;
  uint32_t move = next_move(printed, card);
  uint32_t last_move = move_number(printed, card->last_move);
  bool lacks_intent = card->intent > 1 && !printed->intents.count;
  if (ty_max(move, last_move) > printed->moves.count || lacks_intent) {
    return "a hazard is at an intent or move that it lacks";
  }
  state->held[state->held_count++] = (TycheHeld){
      .card = {card->id, card->template},
      .progress = card->progress,
      .hp = card->hp || !printed->foe ? card->hp : printed->hp.low,
      .frozen = card->frozen,
      .move = card->intent > 1 ? (uint32_t)card->intent - 1 : move,
      .streak = (uint16_t)card->streak,
      .last_move = (uint8_t)last_move,
      .row = row == TYCHE_IN_HAND ? 0 : (uint8_t)row,
  };
  return NULL;
}

static const char *store_zone(const TycheContent *content, TycheState *state, TycheZone zone,
                              ListedCards cards) {
  if (ty_count_cards(state) + cards.count > TYCHE_MAX_CARDS)
    return "there are more than 2,048 cards";
  TycheCard *pile = content->zones[zone].row ? NULL : ty_extend_pile(state, zone, cards.count);
  const char *fault = NULL;
  for (uint32_t i = 0; i < cards.count && !fault; i++) {
    const ListedCard *card = &cards.items[i];
    if (pile) pile[stored_index(zone, cards.count, i)] = (TycheCard){card->id, card->template};
    if (!pile) fault = store_in_row(content, state, zone, card);
    if (!fault) fault = store_marks(state, card->id, card->applied);
  }
  return fault;
}

static void store_seen(TycheState *state, TycheZone zone, int64_t count) {
  state->piles[zone].seen = (uint16_t)ty_min(count, UINT16_MAX);
}

static const char *store_cards(const TycheContent *content, Position *position) {
  TycheState *state = &position->state;
  store_seen(state, TYCHE_IN_DRAW, position->draw_seen);
  store_seen(state, TYCHE_IN_WORLD, position->world_seen);
  for (uint32_t i = 0; i < position->seen.count; i++) {
    store_seen(state, position->seen.items[i].id, position->seen.items[i].value);
  }
  if (position->origins.count > LENGTH(state->origins)) return "origins is too long";
  for (; state->origin_count < position->origins.count; state->origin_count++) {
    state->origins[state->origin_count] = position->origins.items[state->origin_count];
  }
  const char *fault = store_marks(state, TYCHE_HERO_ID, position->hero_keywords);
  for (TycheZone zone = 1; zone < state->zone_count && !fault; zone++) {
    fault = store_zone(content, state, zone, position->zones[zone]);
  }
  return fault;
}

static uint32_t store_tallies(Tally *tallies, TycheEntries entries) {
  for (uint32_t i = 0; i < entries.count; i++) {
    tallies[i] = (Tally){entries.items[i].id, (int32_t)entries.items[i].value};
  }
  return entries.count;
}

static const char *store_numbers(Position *position) {
  TycheState *state = &position->state;
  const uint32_t *words = position->rng.items;
  if (position->rng.count != 4) return "rng must have four words";
  state->rng = (TycheRng){words[0], words[1], words[2], words[3]};
  for (uint32_t i = 0; i < position->resources.count; i++) {
    TycheEntry resource = position->resources.items[i];
    if (resource.id < TYCHE_FIRST_COUNTER) {
      state->resources[resource.id] = resource.value;
    } else if (state->counter_count < TYCHE_MAX_COUNTERS) {
      state->counters[state->counter_count++] = resource;
    }
  }
  if (position->template_plays.count > LENGTH(state->tallies)) return "template_plays is too long";
  state->tally_count = store_tallies(state->tallies, position->template_plays);
  return NULL;
}

static const char *store_boons(Position *position) {
  TycheState *state = &position->state;
  if (position->boons.count > TYCHE_MAX_BOONS) return "more than 64 boons are pending";
  for (; state->boon_count < position->boons.count; state->boon_count++) {
    const ListedBoon *given = &position->boons.items[state->boon_count];
    if (given->offered.count > TYCHE_MAX_OFFERED) return "a boon offers over 32";
    TycheBoon *boon = &state->boons[state->boon_count];
    *boon = (TycheBoon){given->pool,
                        given->choose_count,
                        given->is_act_boon ? given->act_index : -1,
                        given->to,
                        .offered_count = given->offered.count,
                        .optional = given->optional};
    for (uint32_t i = 0; i < boon->offered_count; i++) boon->offered[i] = given->offered.items[i];
  }
  return NULL;
}

static const char *store_map(TycheState *state, const ListedMap *listed) {
  if (state->map_count == TYCHE_MAX_MAPS) return "more than 4 maps are inside each other";
  if (listed->floors.count > TYCHE_MAX_FLOORS) return "a map has more than 32 floors";
  Map *map = &state->maps[state->map_count++];
  *map = listed->map;
  map->floors = listed->floors.count;
  map->first_node = state->node_count;
  for (uint32_t floor = 0; floor < map->floors; floor++, state->node_count += map->lanes) {
    MapNode *nodes = memset(state->nodes + state->node_count, 0, map->lanes * sizeof *nodes);
    for (uint32_t i = 0; i < listed->floors.items[floor].count; i++) {
      const ListedNode *given = &listed->floors.items[floor].items[i];
      MapNode *node = given->lane <= map->lanes ? &nodes[given->lane - 1] : NULL;
      if (!node || node->scene) return "a map's floor has a node outside its lanes, or two in one";
      *node = (MapNode){(uint16_t)given->scene, .visited = given->visited};
      for (uint32_t n = 0; n < given->exits.count; n++) {
        node->exits |= (uint8_t)(1U << (given->exits.items[n] - 1));
      }
    }
  }
  return NULL;
}

static const char *store_scenes(Position *position) {
  TycheState *state = &position->state;
  if (position->line.count > LENGTH(state->line)) return "more than 1,024 scenes are in line";
  for (uint32_t i = position->line.count; i > 0; i--) {
    state->line[state->line_count++] = position->line.items[i - 1];
  }
  if (position->visits.count > LENGTH(state->visits)) return "visits is too long";
  state->visit_count = store_tallies(state->visits, position->visits);
  _Static_assert(sizeof state->defeat > MAX_TEXT, "a defeat holds any text");
  if (position->defeat) {
    state->defeat_size = (uint32_t)strlen(position->defeat) + 1;
    memcpy(state->defeat, position->defeat, state->defeat_size);
  }
  const char *fault = NULL;
  for (uint32_t i = 0; i < position->maps.count && !fault; i++) {
    fault = store_map(state, &position->maps.items[i]);
  }
  return fault;
}

// A state with room in its piles, in which all that a position may leave out is 0.
static void begin_position(const TycheSetup *setup, Position *position) {
  TycheState *state = &position->state;
  memset(position, 0, offsetof(Position, state));
  ty_start_state(setup, state);
  memset(state->resources, 0, sizeof state->resources);
  state->next_id = state->counter_count = 0;
  state->between_scenes = false;
}

// Raises if the table is malformed. Gives false and the reason if the rules forbid the position.
int set_position(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_settop(L, 2);
  Arena arena = push_arena(L);
  Position position;
  begin_position(run->setup->setup, &position);
  read_argument(L, 2, run->game, &arena, &type_position, &position);
  const char *fault =
      position.asking
          ? "it is in the middle of an action; set the position before that, and take its steps"
          : store_numbers(&position);
  if (!fault) fault = store_cards(run->game->content, &position);
  if (!fault) fault = store_boons(&position);
  if (!fault) fault = store_scenes(&position);
  if (!fault) fault = ty_set_state(run->run, &position.state);
  lua_pushboolean(L, !fault);
  lua_pushstring(L, fault);
  return 2;
}
