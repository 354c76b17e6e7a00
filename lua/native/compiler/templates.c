// The fields of cards, hazards, foes and heroes.

#include "compiler/links.h"
#include "compiler/renames.h"
#include "compiler/schema.h"
#include "tables.h"

// An item that is used from the hand may stay there.
static void read_played(Reader *reader, const Type *type, void *slot) {
  bool item = ((const Version *)reader->record)->template.item;
  read_effects_standing(reader, (Standing){.before_play = true, .left_hand = !item}, type, slot);
}

static const Type type_played_effects = EFFECTS(read_played);
static const Type type_intents = LIST_OF("intents", type_effects);

typedef struct {
  int64_t low, high;
} Range;

static void read_range(Reader *reader, const Type *type, void *slot) {
  (void)type;
  static const Type type_bounds = LIST_OF("bounds", type_wide_positive);
  Range *range = slot;
  if (!lua_istable(reader->L, -1)) {
    read_integer(reader, &type_wide_positive, &range->low);
    range->high = range->low;
    return;
  }
  TYCHE_LIST(int64_t) bounds = {0};
  uint32_t faults = reader->faults;
  read_list(reader, &type_bounds, &bounds);
  if (reader->faults != faults) return;
  if (bounds.count == 2 && bounds.items[0] <= bounds.items[1]) {
    *range = (Range){bounds.items[0], bounds.items[1]};
  } else {
    reader_fault(reader, "must be a number, or the lowest and then the highest, as in { 40, 44 }");
  }
}

static void write_range(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  lua_State *L = writer->L;
  const Range *range = slot;
  if (range->low == range->high) {
    lua_pushinteger(L, range->low);
    return;
  }
  lua_createtable(L, 2, 0);
  lua_pushinteger(L, range->low);
  append_value(L);
  lua_pushinteger(L, range->high);
  append_value(L);
}

static const Type type_range = {"range", sizeof(Range), read_range, .write = write_range};
static const Type type_hero_hp = OPTIONAL_INTEGER(int64_t, 1, TYCHE_MAX_NUMBER);

static void read_swaps(Reader *reader, const Type *type, void *slot) {
  (void)type;
  lua_State *L = reader->L;
  const char *wanted = "a table from pools to those in their place, as in { rewards = \"mine\" }";
  if (!reader_enter(reader, wanted)) return;
  Keys keys = reader_keys(reader);
  if (keys.length) reader_fault(reader, "must be %s, not a list", wanted);
  PoolSwap *swaps = reader_allocate(reader, keys.name_count * sizeof *swaps);
  *(PoolSwaps *)slot = (PoolSwaps){swaps, keys.name_count};
  for (uint32_t i = 0; i < keys.name_count; i++) {
    reader->brings = false;
    read_key(reader, KIND_POOL, keys.names[i], &swaps[i].pool);
    reader->brings = true;
    read_value(reader, (Step){.key = keys.names[i]}, &id_types[KIND_POOL], &swaps[i].replacement);
    lua_pop(L, 1);
  }
  reader_leave(reader);
}

static void write_swaps(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  const PoolSwaps *swaps = slot;
  lua_newtable(writer->L);
  for (uint32_t i = 0; i < swaps->count; i++) {
    const char *pool = written_id(writer, KIND_POOL, swaps->items[i].pool);
    if (pool)
      set_string(writer->L, pool, written_id(writer, KIND_POOL, swaps->items[i].replacement));
  }
  follow_renames(writer, KIND_POOL);
}

static const Type type_swaps = {"pool_swaps", sizeof(PoolSwaps), read_swaps, .write = write_swaps};

// clang-format off
#define AT(name, type, member, words) VERSION_FIELD(name, type, template.member, words)

static const char *const rarity_names[] = {
  "common", "uncommon", "rare", "legendary", "signature", NULL,
};
static const Type type_rarity = CHOICE(rarity_names);

#define KEYWORDS {AT("keywords", type_keywords, keywords, "Its printed keywords."), .brings = true}

#define TEMPLATE_FIELDS(kind) \
  {AT("rarity", type_rarity, rarity, "Its weight in a draw from a pool.")}, \
  {AT("unique", type_optional_flag, unique, "No pool gives it while the player owns one.")}, \
  KEYWORDS, \
  {AT("destroyable", type_inverse_flag, indestructible, "`destroy` can select it.")}, \
  {AT("upgrades_to", id_types[kind], upgrades_to, "What `upgrade` makes of it."), .brings = true}, \
  POWER_FIELDS(template, "Held by each copy in a row."), \
  {AT("on_draw", type_effects, on_draw, "Runs after it is drawn.")}, \
  {AT("on_end_of_turn", type_effects, on_end_of_turn, "Runs when its row acts, as the hand does when a turn ends.")}

const Field card_fields[] = {
  {AT("item", type_flag, item, "It sits beside the hand, and stays there.")},
  {AT("effect", type_played_effects, effect, "What playing it does.")},
  {AT("energy_cost", type_wide_natural, cost, "The energy that playing it takes.")},
  {AT("spend_all", type_flag, spend_all, "Playing it takes all energy.")},
  {AT("price", type_wide_natural, price, "What it costs in an `offer` or a command with a currency.")},
  {AT("exhaust", type_flag, exhaust, "It goes to the exhausted pile when played.")},
  {AT("retain", type_flag, retain, "It stays in hand over the end of a turn.")},
  {AT("innate", type_flag, innate, "It starts on top of the draw pile.")},
  {AT("playable", type_playable, playable, "When it can be played; false for never.")},
  TEMPLATE_FIELDS(KIND_CARD),
  {0},
};

#define HAZARD_FIELDS \
  {AT("exilable", type_flag, exilable, "`exile` can remove it."), .fallback = 1}, \
  {AT("price", type_optional_wide_natural, price, "What it costs in a command with a currency.")}, \
  TEMPLATE_FIELDS(KIND_HAZARD), \
  {AT("intents", type_intents, intents, "It runs the next of these each time that it acts.")}, \
  {AT("on_partial_clear", type_effects, on_partial_clear, "Runs after progress that does not clear it.")}, \
  {AT("on_cleared", type_effects, on_cleared, "Runs after it is cleared.")}

const Field hazard_fields[] = {
  {AT("cost", type_wide_natural, cost, "The progress that clears it."), .required = true},
  {AT("discardable", type_flag, discardable, "The player may discard it."), .fallback = 1},
  {AT("keeps_progress", type_flag, keeps_progress, "Its progress lasts from turn to turn.")},
  HAZARD_FIELDS,
  {AT("on_discarded", type_effects, on_discarded, "Runs after the player discards it.")},
  {0},
};

// `moves` comes before all that can name one.
const Field foe_fields[] = {
  {AT("hp", type_range, hp, "The progress that clears it. A range is rolled for each copy."), .required = true},
  {AT("moves", type_moves, moves, "It makes one of these each time that it acts.")},
  {AT("first", type_move_number, first, "Its first move; by default one is picked by weight.")},
  {AT("on_enter", type_effects, on_enter, "Runs as it enters a row, before its first move is picked.")},
  HAZARD_FIELDS,
  {0},
};

const Field hero_fields[] = {
  {VERSION_FIELD("deck", id_types[KIND_DECK], hero.deck, "Its deck, in place of the world's."), .brings = true},
  {AT("hp", type_hero_hp, hp.high, "Its `hp` and its `hp_max`; by default the world's.")},
  {AT("start", type_hero_start, start, "Resources and counters, in place of the world's."), .brings = true},
  {VERSION_FIELD("pools", type_swaps, hero.pools, "For each pool, the one that takes its place.")},
  KEYWORDS,
  POWER_FIELDS(template, "Held by the hero throughout the run."),
  {0},
};
// clang-format on

static void warn_of_printed_armour(Reader *reader, void *data) {
  const TycheTemplate *template = data;
  for (uint32_t i = 0; i < template->keywords.count; i++) {
    TycheEntry entry = template->keywords.items[i];
    const Definition *keyword = registry_at(reader->registry, KIND_KEYWORD, entry.id);
    if (!entry.value || !keyword->latest->keyword.absorbs_damage) continue;
    reader_warn_in(reader, "keywords",
                   "has %s, which absorbs nothing while it is only printed; apply it with "
                   "fx.apply_keyword, in %s",
                   words_quoted(keyword->id).text,
                   template->foe ? "on_enter" : "a hook or a trigger");
  }
}

void finish_hazard(Reader *reader, void *record) {
  TycheTemplate *template = &((Version *)record)->template;
  if (template->keywords.count) link_check(reader, warn_of_printed_armour, template);
}

void finish_foe(Reader *reader, void *record) {
  const TycheTemplate *foe = &((Version *)record)->template;
  uint64_t total = 0;
  for (uint32_t i = 0; i < foe->moves.count; i++) total += (uint64_t)foe->moves.items[i].weight;
  if (total > UINT32_MAX) {
    reader_fault_in(reader, "moves",
                    "has weights that add up to more than 4,294,967,295; lower them");
  }
  if (foe->moves.count && foe->intents.count) {
    reader_fault_in(reader, "intents",
                    "cannot go with moves; make each a move, with the one after it as next");
  }
  finish_hazard(reader, record);
}

void finish_hero(Reader *reader, void *record) {
  TycheTemplate *hero = &((Version *)record)->template;
  hero->hp.low = hero->hp.high;
  finish_hazard(reader, record);
}
