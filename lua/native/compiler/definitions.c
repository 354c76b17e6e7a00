// The fields of each kind of definition.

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
static const Type type_lowest = INTEGER(-INT32_MAX, INT32_MAX);

// clang-format off
#define AT(name, type, member, words) (name), &(type), offsetof(Version, member), .doc = (words)

static const Field common_fields[] = {
  {AT("name", type_text, name, "What players see; by default the id in title case.")},
  {AT("text", type_text, text, "Replaces the generated rules text.")},
  {AT("description", type_text, description, "A line of story or advice, apart from the rules.")},
  {AT("icon", type_icon, icon, "Its picture in the browser: a name from game-icons.net.")},
  {AT("color", type_color, color, "Its hue in the browser: `\"#c0392b\"`, or a CSS name.")},
  {AT("image", type_image, image, "A file of the mod, shown in place of the icon.")},
  {AT("formerly", type_formerly, formerly, "The ids that it had before, the oldest first.")},
  META_FIELD(Version),
  {0},
};

static const char *const rarity_names[] = {
  "common", "uncommon", "rare", "legendary", "signature", NULL,
};
static const Type type_rarity = CHOICE(rarity_names);

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is part of a name
#define POWER_FIELDS(member, words) \
  {AT("triggers", type_triggers, member.triggers, words)}, \
  {AT("card_modifiers", type_card_modifiers, member.card_modifiers, words)}, \
  {AT("intercepts", type_intercepts, member.intercepts, words)}
// NOLINTEND(bugprone-macro-parentheses)

#define TEMPLATE_FIELDS(kind) \
  {AT("rarity", type_rarity, template.rarity, "Its weight in a draw from a pool.")}, \
  {AT("keywords", type_keywords, template.keywords, "Its printed keywords.")}, \
  {AT("destroyable", type_inverse_flag, template.indestructible, "`destroy` can select it.")}, \
  {AT("upgrades_to", id_types[kind], template.upgrades_to, "What `upgrade` makes of it.")}, \
  POWER_FIELDS(template, "Held by each copy in hand."), \
  {AT("on_draw", type_effects, template.on_draw, "Runs after it is drawn.")}, \
  {AT("on_end_of_turn", type_effects, template.on_end_of_turn, "Runs if a turn ends with it in hand.")}

static const Field card_fields[] = {
  {AT("item", type_flag, template.item, "It sits beside the hand, and stays there.")},
  {AT("effect", type_played_effects, template.effect, "What playing it does.")},
  {AT("energy_cost", type_natural, template.cost, "The energy that playing it takes.")},
  {AT("spend_all", type_flag, template.spend_all, "Playing it takes all energy.")},
  {AT("price", type_natural, template.price, "What it costs in an `offer` with a currency.")},
  {AT("exhaust", type_flag, template.exhaust, "It goes to the exhausted pile when played.")},
  {AT("retain", type_flag, template.retain, "It stays in hand over the end of a turn.")},
  {AT("innate", type_flag, template.innate, "It starts on top of the draw pile.")},
  {AT("playable", type_playable, template.playable, "When it can be played; false for never.")},
  TEMPLATE_FIELDS(KIND_CARD),
  {0},
};

static const Field hazard_fields[] = {
  {AT("cost", type_natural, template.cost, "The progress that clears it."),
   .required = true},
  {AT("discardable", type_flag, template.discardable, "The player may discard it."), .fallback = 1},
  {AT("exilable", type_flag, template.exilable, "`exile` can remove it."), .fallback = 1},
  {AT("keeps_progress", type_flag, template.keeps_progress, "Its progress lasts from turn to turn.")},
  TEMPLATE_FIELDS(KIND_HAZARD),
  {AT("intents", type_intents, template.intents, "It runs the next of these at the end of each turn.")},
  {AT("on_partial_clear", type_effects, template.on_partial_clear,
      "Runs after progress that does not clear it.")},
  {AT("on_cleared", type_effects, template.on_cleared, "Runs after it is cleared.")},
  {AT("on_discarded", type_effects, template.on_discarded, "Runs after the player discards it.")},
  {0},
};

static const Field keyword_fields[] = {
  {AT("cost", type_integer, keyword.cost, "What each point adds to a hazard's cost.")},
  {AT("energy_cost", type_integer, keyword.energy_cost, "What each point adds to a card's cost.")},
  {AT("persistent", type_flag, keyword.persistent, "Once applied, it does not wear off.")},
  {AT("lasting", type_flag, keyword.lasting, "Once applied, it stays with that copy in every zone.")},
  {AT("stacks", type_inverse_flag, keyword.keeps_highest,
      "Applying it again adds; if false, the higher value is kept.")},
  POWER_FIELDS(keyword, "Held by each card or hazard in hand that has it."),
  {0},
};

static const Field counter_fields[] = {
  {AT("start", type_integer, counter.start, "Its value when a run begins.")},
  {AT("min", type_lowest, counter.min, "Its lowest value, which may be negative.")},
  {AT("max", type_integer, counter.max, "Its highest value."),
   .given = offsetof(Version, counter.has_max)},
  {AT("reset", type_flag, counter.reset, "It returns to `start` with each turn.")},
  {AT("absorbs_damage", type_flag, counter.absorbs_damage, "It spends itself to stop damage.")},
  {AT("hidden", type_flag, counter.hidden, "Interfaces do not show it.")},
  POWER_FIELDS(counter, "Active while it is not 0."),
  {0},
};

static const Field pool_fields[] = {
  {AT("cards", type_template_ids, pool.cards, "Its cards and hazards.")},
  {0},
};

static const Type type_copies = INTEGER(0, TYCHE_MAX_CARDS);
static const Type type_deck = ENTRIES("card_copies", KIND_CARD, type_copies);

static const Field deck_fields[] = {
  {AT("cards", type_deck, deck, "How many copies of each card.")},
  {0},
};

static const Field start_fields[] = {
  {"hp", &type_positive, offsetof(TycheStart, hp), .doc = "HP.", .fallback = TYCHE_BASE_HP},
  {"light", &type_natural, offsetof(TycheStart, light), .doc = "Light."},
  {"heat", &type_natural, offsetof(TycheStart, heat), .doc = "Heat."},
  {"brace", &type_natural, offsetof(TycheStart, brace), .doc = "Brace."},
  {0},
};
const Type type_start = RECORD("start", TycheStart, start_fields);

static const Type type_act = ENTRIES("hazard_copies", KIND_HAZARD, type_copies);
static const Type type_acts = LIST_OF("acts", type_act);
static const Type type_hand_size = INTEGER(1, TYCHE_MAX_HAND);

static const Field world_fields[] = {
  {AT("deck", id_types[KIND_DECK], world.deck, "The deck that the player starts with."),
   .required = true},
  {AT("acts", type_acts, world.rules.acts, "For each act, how many copies of each hazard."),
   .required = true},
  {AT("threat", id_types[KIND_HAZARD], world.rules.threat, "What `threat = true` adds.")},
  // Its fallback lands on `hp`, which comes first.
  {AT("start", type_start, world.rules.start, "The resources that a run begins with."),
   .fallback = TYCHE_BASE_HP},
  {AT("hand_size", type_hand_size, world.rules.hand_size, "What the hand is refilled to."),
   .fallback = TYCHE_BASE_HAND_SIZE},
  POWER_FIELDS(world.rules, "Active throughout the run."),
  {0},
};

static const Field unlock_fields[] = {
  {AT("effect", type_unlock_effects, unlock.effect, "What it does while it is active.")},
  {AT("price", type_natural, unlock.price, "The Fragments that it costs.")},
  {AT("slots", type_natural, unlock.slots, "The slots of the Destiny that it takes while active.")},
  {AT("requires", id_types[KIND_FEAT], unlock.required_feat, "A feat to earn before buying it.")},
  {0},
};

static const Type type_world_ids = LIST_OF("world_ids", id_types[KIND_WORLD]);

static const Field ladder_fields[] = {
  {AT("worlds", type_world_ids, ladder.worlds, "Those that it is for; by default, all of its mod's.")},
  {AT("rungs", type_rungs, ladder.rungs, "From the lowest. A run has its own rung and all below it."),
   .required = true},
  {0},
};
// clang-format on

static void finish_counter(Reader *reader, void *record) {
  const TycheCounter *counter = &((Version *)record)->counter;
  if (counter->has_max && counter->max < counter->min) {
    reader_fault_in(reader, "max", "is %d, below its min of %d; raise it, or lower min",
                    counter->max, counter->min);
  } else if (counter->start < counter->min) {
    reader_fault_in(reader, "start", "is %d, below its min of %d; raise it, or lower min",
                    counter->start, counter->min);
  } else if (counter->has_max && counter->start > counter->max) {
    reader_fault_in(reader, "start", "is %d, above its max of %d; lower it", counter->start,
                    counter->max);
  }
}

int64_t count_copies(TycheEntries entries) {
  int64_t copies = 0;
  for (uint32_t i = 0; i < entries.count; i++) copies += entries.items[i].value;
  return copies;
}

static void finish_world(Reader *reader, void *record) {
  const TycheWorld *world = &((Version *)record)->world.rules;
  reader_step_in(reader, (Step){.key = "acts"});
  if (!world->acts.count) reader_fault(reader, "is empty; list at least one act");
  for (uint32_t i = 0; i < world->acts.count; i++) {
    reader_step_in(reader, (Step){.index = i + 1});
    if (!count_copies(world->acts.items[i])) reader_fault(reader, "is empty; give it a hazard");
    reader_step_out(reader);
  }
  reader_step_out(reader);
}

static void finish_ladder(Reader *reader, void *record) {
  uint32_t count = ((Version *)record)->ladder.rungs.count;
  if (!count) reader_fault_in(reader, "rungs", "is empty; list at least one rung");
  if (count > MAX_RUNGS) {
    reader_fault_in(reader, "rungs", "has %u rungs; list at most %d", count, MAX_RUNGS);
  }
}

#define DEFINITION(name, ...) \
  RECORD(name, Version, __VA_ARGS__, .shared = common_fields, .ignored = "id")

const Type definition_types[KINDS] = {
    [KIND_CARD] = DEFINITION("card", card_fields),
    [KIND_HAZARD] = DEFINITION("hazard", hazard_fields),
    [KIND_KEYWORD] = DEFINITION("keyword", keyword_fields),
    [KIND_COUNTER] = DEFINITION("counter", counter_fields, .finish = finish_counter),
    [KIND_POOL] = DEFINITION("pool", pool_fields),
    [KIND_DECK] = DEFINITION("deck", deck_fields),
    [KIND_WORLD] = DEFINITION("world", world_fields, .finish = finish_world),
    [KIND_UNLOCK] = DEFINITION("unlock", unlock_fields),
    [KIND_FEAT] = DEFINITION("feat", feat_fields, .finish = finish_feat),
    [KIND_LADDER] = DEFINITION("ladder", ladder_fields, .finish = finish_ladder),
};

void write_definition(const Writer *writer, const Definition *definition, const Version *version) {
  write_record(writer, &definition_types[definition->kind], version);
  set_string(writer->L, "id", writer->for_digest ? first_id(definition) : definition->id);
}
