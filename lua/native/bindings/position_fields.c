// The fields of a position.

#include <string.h>

#include "bindings/position.h"
#include "state/fields.h"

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

static void write_unless_zero(const Writer *writer, const Type *type, const void *slot) {
  if (*(const uint32_t *)slot) {
    write_word(writer, type, slot);
  } else {
    lua_pushnil(writer->L);
  }
}

static void write_unless_empty(const Writer *writer, const Type *type, const void *slot) {
  if (((const TycheEntries *)slot)->count) {
    write_entries(writer, type, slot);
  } else {
    lua_pushnil(writer->L);
  }
}

// How the line says that the map comes back. No id can be written so.
static const char back_to_map[] = "<map>";

static void read_in_line(Reader *reader, const Type *type, void *slot) {
  const char *id = lua_type(reader->L, -1) == LUA_TSTRING ? lua_tostring(reader->L, -1) : "";
  if (strcmp(id, back_to_map) != 0) read_id(reader, type, slot);
}

static void write_in_line(const Writer *writer, const Type *type, const void *slot) {
  const char *id = written_id(writer, type->kind, *(const uint32_t *)slot);
  lua_pushstring(writer->L, id ? id : back_to_map);
}

#define OPTIONAL_ENTRIES(name, key, value)                                           \
  {                                                                                  \
    (name), sizeof(TycheEntries), read_entries, write_unless_empty, .kind = (key),   \
                                                                    .item = &(value) \
  }

// clang-format off
static const char *const status_names[] = {"playing", "won", "lost", NULL};
const char *const loss_cause_names[TYCHE_LOSS_CAUSES + 1] = {
  "", "hp", "no_player_cards", "stuck", "no_hazards", "conceded", "defeat", NULL,
};

const Type type_applied = ENTRIES("keywords", KIND_KEYWORD, type_wide_integer);
static const Type type_any_applied = OPTIONAL_ENTRIES("keywords", KIND_KEYWORD, type_wide_integer);
static const Type type_intent = OPTIONAL_INTEGER(int32_t, 1, INT32_MAX);
static const Type type_streak = OPTIONAL_INTEGER(int32_t, 0, UINT16_MAX);
static const Type type_lane = INTEGER(1, TYCHE_MAX_LANES);
static const Type type_lanes = LIST_OF("lanes", type_lane);

static const Field card_fields_in_pile[] = {
  MEMBER(ListedCard, id, type_positive),
  MEMBER(ListedCard, template, id_types[KIND_TEMPLATE]),
  MEMBER(ListedCard, applied, type_any_applied),
  {0},
};

static const Field card_fields_in_row[] = {
  MEMBER(ListedCard, id, type_positive),
  MEMBER(ListedCard, template, id_types[KIND_TEMPLATE]),
  MEMBER(ListedCard, progress, type_wide_natural),
  MEMBER(ListedCard, frozen, type_natural),
  MEMBER(ListedCard, applied, type_applied),
  MEMBER(ListedCard, intent, type_intent),
  MEMBER(ListedCard, hp, type_optional_wide_natural),
  MEMBER(ListedCard, move, type_text),
  MEMBER(ListedCard, idle, type_optional_flag),
  MEMBER(ListedCard, last_move, type_text),
  MEMBER(ListedCard, streak, type_streak),
  {0},
};

static const Field boon_fields[] = {
  MEMBER(ListedBoon, pool, id_types[KIND_POOL]),
  MEMBER(ListedBoon, offered, type_template_ids),
  MEMBER(ListedBoon, choose_count, type_positive),
  MEMBER(ListedBoon, to, type_destination),
  MEMBER(ListedBoon, optional, type_flag),
  {"act_index", &type_natural, offsetof(ListedBoon, act_index),
   .given = offsetof(ListedBoon, is_act_boon)},
  {0},
};

static const Field origin_fields[] = {
  MEMBER(Origin, copy, type_positive),
  MEMBER(Origin, original, type_positive),
  {0},
};

static const Field node_fields[] = {
  {"lane", &type_lane, offsetof(ListedNode, lane), .required = true},
  {"scene", &id_types[KIND_SCENE], offsetof(ListedNode, scene), .required = true},
  MEMBER(ListedNode, exits, type_lanes),
  MEMBER(ListedNode, visited, type_optional_flag),
  {0},
};
static const Type type_node = RECORD("node", ListedNode, node_fields);
static const Type type_floor = LIST_OF("floor", type_node);
static const Type type_floors = LIST_OF("floors", type_floor);

#define OF_MAP(member, type) {#member, &(type), .offset = offsetof(ListedMap, map.member)}
static const Field map_fields[] = {
  OF_MAP(scene, id_types[KIND_SCENE]),
  OF_MAP(lanes, type_lane),
  OF_MAP(floor, type_natural),
  OF_MAP(lane, type_optional_natural),
  OF_MAP(waiting, type_optional_natural),
  MEMBER(ListedMap, floors, type_floors),
  {0},
};

static const Type type_status = CHOICE(status_names);
static const Type type_loss_cause = CHOICE(loss_cause_names);
static const Type type_word = {"word", sizeof(uint32_t), .read = read_word, .write = write_word};
static const Type type_seed = {"word", sizeof(uint32_t), .read = read_word, .write = write_unless_zero};
static const Type type_words = LIST_OF("words", type_word);
static const Type type_resources = ENTRIES("resources", KIND_COUNTER, type_wide_integer);
static const Type type_tallies = ENTRIES("tallies", KIND_CARD, type_positive);
static const Type type_visits = OPTIONAL_ENTRIES("visits", KIND_SCENE, type_positive);
static const Type type_seen = OPTIONAL_ENTRIES("seen", KIND_ZONE, type_natural);
static const Type type_card_in_pile = RECORD("card", ListedCard, card_fields_in_pile);
static const Type type_pile = LIST_OF("pile", type_card_in_pile);
static const Type type_card_in_row = RECORD("card", ListedCard, card_fields_in_row);
static const Type type_row = LIST_OF("row", type_card_in_row);
static const Type type_boon = RECORD("boon", ListedBoon, boon_fields);
static const Type type_boons = LIST_OF("boons", type_boon);
static const Type type_origin = RECORD("origin", Origin, origin_fields);
static const Type type_origins = OPTIONAL_LIST_OF("origins", type_origin);
static const Type type_drawn_map = RECORD("map", ListedMap, map_fields);
static const Type type_maps = OPTIONAL_LIST_OF("maps", type_drawn_map);
static const Type type_in_line = {"scene_id", sizeof(uint32_t), read_in_line, write_in_line, .kind = KIND_SCENE};
static const Type type_line = OPTIONAL_LIST_OF("line", type_in_line);
// clang-format on

// The other built-in zones have fields of their own.
static bool is_among_zones(TycheZone zone) {
  return zone == TYCHE_IN_FOES || zone >= TYCHE_IN_DECK;
}

static void read_zones(Reader *reader, const Type *type, void *slot) {
  (void)type;
  if (!reader_enter(reader, "a table from the ids of zones to their cards")) return;
  Keys keys = reader_keys(reader);
  if (keys.length) reader_fault(reader, "must have the ids of zones as its keys");
  for (uint32_t i = 0; i < keys.name_count; i++) {
    TycheZone zone = 0;
    read_key(reader, KIND_ZONE, keys.names[i], &zone);
    if (!is_among_zones(zone)) {
      reader_fault_in(reader, keys.names[i], "does not belong in zones; it has a field of its own");
    }
    read_value(reader, (Step){.key = keys.names[i]},
               is_row(reader->registry, zone) ? &type_row : &type_pile, (ListedCards *)slot + zone);
    lua_pop(reader->L, 1);
  }
  reader_leave(reader);
}

static void write_zones(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  const ListedCards *zones = slot;
  lua_pushnil(writer->L);
  for (TycheZone zone = 0; zone < MAX_ZONES; zone++) {
    if (!zones[zone].count || !is_among_zones(zone)) continue;
    if (lua_isnil(writer->L, -1)) {
      lua_pop(writer->L, 1);
      lua_newtable(writer->L);
    }
    write_list(writer, is_row(writer->registry, zone) ? &type_row : &type_pile, &zones[zone]);
    lua_setfield(writer->L, -2, written_id(writer, KIND_ZONE, zone));
  }
}

static const Type type_zones = {"zones", sizeof(ListedCards[MAX_ZONES]), .read = read_zones,
                                .write = write_zones};

// clang-format off
#define STATE(member, type) {#member, &(type), .offset = offsetof(Position, state.member)},
#define LISTED(member, type) MEMBER(Position, member, type),
#define ZONE(name, zone, type) {#name, &(type), .offset = offsetof(Position, zones[zone])},

// What a position has for each field of the state. Counts and marks go with their lists and cards.
#define SAVED_status STATE(status, type_status)
#define SAVED_loss_cause STATE(loss_cause, type_loss_cause)
#define SAVED_turn STATE(turn, type_natural)
#define SAVED_act_index STATE(act_index, type_natural)
#define SAVED_rewarded_act STATE(rewarded_act, type_natural)
#define SAVED_plays STATE(plays, type_natural)
#define SAVED_progress STATE(progress, type_wide_natural)
#define SAVED_pending_destroy STATE(pending_destroy, type_wide_natural)
#define SAVED_resources LISTED(resources, type_resources)
#define SAVED_refilled_without_cards STATE(refilled_without_cards, type_flag)
#define SAVED_loss_check_due STATE(loss_check_due, type_flag)
#define SAVED_leaving STATE(leaving, type_optional_flag)
#define SAVED_between_scenes STATE(between_scenes, type_optional_flag)
#define SAVED_next_id STATE(next_id, type_positive)
#define SAVED_future_id STATE(future_id, type_natural)
#define SAVED_future_count STATE(future_count, type_natural)
#define SAVED_seed STATE(seed, type_seed)
#define SAVED_rng LISTED(rng, type_words)
#define SAVED_scene STATE(scene, id_types[KIND_SCENE])
#define SAVED_waiting STATE(waiting, type_optional_natural)
#define SAVED_hero LISTED(hero_keywords, type_any_applied)
#define SAVED_held ZONE(hand, TYCHE_IN_HAND, type_row)
#define SAVED_piles \
  LISTED(draw_seen, type_natural) LISTED(world_seen, type_natural) LISTED(seen, type_seen)
#define SAVED_piled \
  ZONE(draw, TYCHE_IN_DRAW, type_pile) ZONE(discard, TYCHE_IN_DISCARD, type_pile) \
  ZONE(world, TYCHE_IN_WORLD, type_pile) ZONE(exhausted, TYCHE_IN_EXHAUSTED, type_pile) \
  ZONE(resolving, TYCHE_IN_PLAY, type_pile) LISTED(zones, type_zones)
#define SAVED_tallies LISTED(template_plays, type_tallies)
#define SAVED_boons LISTED(boons, type_boons)
#define SAVED_origins LISTED(origins, type_origins)
#define SAVED_visits LISTED(visits, type_visits)
#define SAVED_line LISTED(line, type_line)
#define SAVED_maps LISTED(maps, type_maps)
#define SAVED_defeat LISTED(defeat, type_text)
#define SAVED_question LISTED(asking, type_optional_flag)
#define SAVED_applied
#define SAVED_counters
#define SAVED_nodes
#define SAVED_held_count
#define SAVED_zone_count
#define SAVED_piled_size
#define SAVED_applied_count
#define SAVED_counter_count
#define SAVED_tally_count
#define SAVED_boon_count
#define SAVED_origin_count
#define SAVED_visit_count
#define SAVED_line_count
#define SAVED_map_count
#define SAVED_node_count
#define SAVED_defeat_size

#define SAVED(field, ...) SAVED_##field
static const Field position_fields[] = {TY_STATE_FIELDS(SAVED, SAVED, SAVED, SAVED) {0}};
_Static_assert(LENGTH(position_fields) <= MAX_FIELDS, "a record cannot have so many fields");
const Type type_position = RECORD("position", Position, position_fields);
// clang-format on
