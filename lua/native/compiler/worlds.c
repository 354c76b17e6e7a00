// The fields of decks and worlds, and what a run starts with.

#include "compiler/links.h"
#include "compiler/schema.h"
#include "tables.h"

static const Type type_copies = INTEGER(0, TYCHE_MAX_CARDS);
static const Type type_deck = ENTRIES("card_copies", KIND_CARD, type_copies);

const Field deck_fields[] = {
    {VERSION_FIELD("cards", type_deck, deck, "How many copies of each card."), .brings = true},
    {0},
};

// A deck's items all start in play. A patch can make any card one.
static void check_items(Reader *reader, void *data) {
  const TycheEntries *deck = data;
  int64_t items = 0;
  for (uint32_t i = 0; i < deck->count; i++) {
    const Definition *card = registry_at(reader->registry, KIND_CARD, deck->items[i].id);
    if (card->latest->template.item) items += deck->items[i].value;
  }
  if (items <= TYCHE_MAX_HAND) return;
  reader_fault(reader, "has %lld items, past the 64 that a hand holds; remove some",
               (long long)items);
}

void finish_deck(Reader *reader, void *record) {
  check_last(reader, check_items, &((Version *)record)->deck);
}

static void check_start_value(Reader *reader, const Definition *resource, int64_t value) {
  const TycheCounter *counter = &resource->latest->counter;
  int64_t min = resource->number == TYCHE_HP ? 1 : counter->min;
  if (value < min) {
    reader_fault(reader, "must be %lld or more, not %lld", (long long)min, (long long)value);
  } else if (counter->has_max && value > counter->max) {
    reader_fault(reader, "is %lld, above its max of %lld; lower it", (long long)value,
                 (long long)counter->max);
  }
}

static void check_start(Reader *reader, void *slot) {
  const TycheEntries *start = slot;
  bool seen[TYCHE_FIRST_COUNTER + TYCHE_MAX_COUNTERS] = {false};
  for (uint32_t i = 0; i < start->count; i++) {
    const Definition *resource = registry_at(reader->registry, KIND_COUNTER, start->items[i].id);
    reader_step_in(reader, (Step){.key = resource->bare_id});
    if (seen[resource->number]) reader_fault(reader, "is given twice, under two ids; remove one");
    seen[resource->number] = true;
    check_start_value(reader, resource, start->items[i].value);
    reader_step_out(reader);
  }
}

static void read_start(Reader *reader, const Type *type, void *slot) {
  uint32_t faults = reader->faults;
  read_entries(reader, type, slot);
  if (reader->faults != faults) return;
  if (lua_rawlen(reader->L, -1)) {
    reader_fault(reader, "holds a name without a number; write it as in { hp = 20 }");
    return;
  }
  const TycheEntries *start = slot;
  uint32_t slots = 0;
  for (uint32_t i = 0; i < start->count; i++) slots |= start->items[i].id;
  check_when_linked(reader, slots, check_start, slot);
}

// A world's always shows four of the resources, so that a patch can add to them.
static void write_world_start(const Writer *writer, const Type *type, const void *slot) {
  static const struct {
    const char *name;
    lua_Integer value;
  } usual[] = {{"hp", TYCHE_BASE_HP}, {"light", 0}, {"heat", 0}, {"brace", 0}};
  write_entries(writer, type, slot);
  for (size_t i = 0; i < LENGTH(usual); i++) {
    if (!has_key(writer->L, usual[i].name)) set_integer(writer->L, usual[i].name, usual[i].value);
  }
}

#define START(write)                                                               \
  {                                                                                \
    "start", sizeof(TycheEntries), read_start, (write), .kind = KIND_COUNTER,      \
                                                        .item = &type_wide_integer \
  }
const Type type_hero_start = START(write_entries);
static const Type type_world_start = START(write_world_start);

static const Type type_act = ENTRIES("hazard_copies", KIND_HAZARD, type_copies);
static const Type type_hazard_acts = LIST_OF("acts", type_act);

// The number of the first act that is not of the same sort as the very first; or 0.
static lua_Integer find_odd_act(lua_State *L, lua_Integer count, bool *of_scenes) {
  for (lua_Integer i = 1; i <= count; i++) {
    int type = lua_rawgeti(L, -1, i);
    lua_pop(L, 1);
    if (i == 1) *of_scenes = type == LUA_TSTRING;
    if (type == (*of_scenes ? LUA_TTABLE : LUA_TSTRING)) return i;
  }
  return 0;
}

// The slot is the whole TycheWorld, whose acts are either hazards or scenes.
static void read_acts(Reader *reader, const Type *type, void *slot) {
  (void)type;
  lua_State *L = reader->L;
  TycheWorld *world = slot;
  if (lua_istable(L, -1)) sandbox_unwrap(L, -1);
  size_t count = lua_istable(L, -1) ? lua_rawlen(L, -1) : 0;
  if (count > TYCHE_MAX_ACTS) {
    reader_fault(reader, "is past the limit of 1,024 acts; remove some");
    return;
  }
  bool of_scenes = false;
  lua_Integer odd = find_odd_act(L, (lua_Integer)count, &of_scenes);
  if (odd) {
    reader_step_in(reader, (Step){.index = odd});
    reader_fault(reader,
                 "is %s, but the first act is %s; make them all scenes, or all tables of hazards",
                 of_scenes ? "a table of hazards" : "a scene's id",
                 of_scenes ? "a scene" : "a table of hazards");
    reader_step_out(reader);
  } else if (of_scenes) {
    read_list(reader, &type_scene_ids, &world->scenes);
  } else {
    read_list(reader, &type_hazard_acts, &world->acts);
  }
}

static void write_acts(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  const TycheWorld *world = slot;
  if (world->scenes.count) {
    write_list(writer, &type_scene_ids, &world->scenes);
  } else {
    write_list(writer, &type_hazard_acts, &world->acts);
  }
}

static const Type type_acts = {"acts", sizeof(TycheWorld), read_acts, .write = write_acts};
static const Type type_hand_size = INTEGER(1, TYCHE_MAX_HAND);
static const Type type_hero_ids = OPTIONAL_LIST_OF("hero_ids", id_types[KIND_HERO]);

// clang-format off
#define AT(name, type, member, words) VERSION_FIELD(name, type, world.member, words)
const Field world_fields[] = {
  {VERSION_FIELD("music", type_audio, music, "A file of the mod, looped while the player is here.")},
  {AT("deck", id_types[KIND_DECK], deck, "The deck that the player starts with. Required, unless each hero has one."),
   .brings = true},
  {AT("heroes", type_hero_ids, heroes, "Those who can play it. The first is the default."), .brings = true},
  {AT("acts", type_acts, rules, "For each act, how many copies of each hazard; or for each, a scene."),
   .required = true, .brings = true},
  {AT("threat", id_types[KIND_HAZARD], rules.threat, "What `threat = true` adds.")},
  {AT("start", type_world_start, rules.start, "The resources and counters that a run begins with."), .brings = true},
  {AT("hand_size", type_hand_size, rules.hand_size, "What the hand is refilled to."),
   .fallback = TYCHE_BASE_HAND_SIZE},
  POWER_FIELDS(world.rules, "Active throughout the run."),
  {0},
};
// clang-format on

// Returns whether it fits.
static bool check_size(Reader *reader, const World *world, uint32_t deck, int64_t hazards) {
  const Definition *definition = registry_at(reader->registry, KIND_DECK, deck);
  reader_charge(reader, definition->latest->deck.count / 8);
  int64_t cards = sum_of_entries(definition->latest->deck) + hazards;
  if (world->rules.scenes.count && cards > TYCHE_MAX_CARDS / 2) {
    reader_fault(reader,
                 "starts with the %lld cards of %s, past the limit of 1,024 in a deck that "
                 "scenes deal; remove some",
                 (long long)cards, words_quoted(definition->id).text);
  } else if (cards > TYCHE_MAX_CARDS) {
    reader_fault(reader,
                 "has %lld cards in its deck and acts, past the limit of 2,048; remove some",
                 (long long)cards);
  }
  return !reader->faults;
}

// A patch to a deck or a hero can break a world that it never names.
static void check_decks(Reader *reader, void *data) {
  const World *world = data;
  int64_t hazards = 0;
  for (uint32_t act = 0; act < world->rules.acts.count; act++) {
    hazards += sum_of_entries(world->rules.acts.items[act]);
  }
  if (!world->heroes.count) check_size(reader, world, world->deck, hazards);
  for (uint32_t i = 0; i < world->heroes.count; i++) {
    uint32_t hero = world->heroes.items[i];
    uint32_t deck = starting_deck(reader->registry, world, hero);
    if (deck && check_size(reader, world, deck, hazards)) continue;
    if (deck) return;
    reader_fault_in(reader, "deck", "is missing, and its hero %s has none; give one of them a deck",
                    words_quoted(registry_id(reader->registry, KIND_HERO, hero)).text);
  }
}

static void check_heroes(Reader *reader, void *data) {
  const TycheIds *heroes = data;
  for (uint32_t i = 0; i < heroes->count; i++) {
    uint32_t earlier = 0;
    while (heroes->items[earlier] != heroes->items[i]) earlier++;
    if (earlier == i) continue;
    reader_fault_in(reader, "heroes", "has %s twice; remove one",
                    words_quoted(registry_id(reader->registry, KIND_HERO, heroes->items[i])).text);
    return;
  }
}

void finish_world(Reader *reader, void *record) {
  World *world = &((Version *)record)->world;
  const TycheWorld *rules = &world->rules;
  if (!world->deck && !world->heroes.count) {
    reader_fault_in(reader, "deck", "is missing; every world needs one, or heroes that have one");
  }
  if (world->heroes.count > MAX_HEROES) {
    reader_fault_in(reader, "heroes", "is past the limit of 256 heroes; remove some");
  }
  reader_step_in(reader, (Step){.key = "acts"});
  if (!rules->acts.count && !rules->scenes.count)
    reader_fault(reader, "is empty; list at least one act");
  for (uint32_t i = 0; i < rules->acts.count; i++) {
    reader_step_in(reader, (Step){.index = i + 1});
    if (!sum_of_entries(rules->acts.items[i])) reader_fault(reader, "is empty; give it a hazard");
    reader_step_out(reader);
  }
  reader_step_out(reader);
  if (world->heroes.count) link_check(reader, check_heroes, &world->heroes);
  check_last(reader, check_decks, world);
}
