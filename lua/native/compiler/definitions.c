// The kinds of definition, the fields that all have, and those of the smaller kinds.

#include "compiler/renames.h"
#include "compiler/schema.h"
#include "tables.h"

// clang-format off
#define AT VERSION_FIELD

static const Field common_fields[] = {
  {AT("name", type_text, name, "What players see; by default the id in title case.")},
  {AT("text", type_text, text, "Replaces the generated rules text.")},
  {AT("description", type_text, description, "A line of story or advice, apart from the rules.")},
  {AT("icon", type_icon, icon, "Its picture in the browser: a name from game-icons.net.")},
  {AT("color", type_color, color, "Its hue in the browser: `\"#c0392b\"`, or a CSS name.")},
  {AT("image", type_image, image, "A file of the mod, shown in place of the icon.")},
  {AT("sound", type_audio, sound, "A file of the mod, played in place of the usual sound.")},
  {AT("formerly", type_formerly, formerly, "The ids that it had before, the oldest first.")},
  META_FIELD(Version),
  {0},
};

static const char *const lasting_names[] = {"false", "scene", "true", NULL};
static const Type type_lasting = SWITCH(lasting_names);
static const Type type_lowest = OPTIONAL_INTEGER(int64_t, -TYCHE_MAX_NUMBER, 0);

static const Field keyword_fields[] = {
  {AT("cost", type_wide_integer, keyword.cost, "What each point adds to a hazard's cost.")},
  {AT("energy_cost", type_wide_integer, keyword.energy_cost, "What each point adds to a card's cost.")},
  {AT("persistent", type_flag, keyword.persistent, "Once applied, it does not wear off.")},
  {AT("lasting", type_lasting, keyword.lasting,
      "Once applied, it stays with that copy in every zone: for the run, or until the scene ends.")},
  {AT("stacks", type_inverse_flag, keyword.keeps_highest,
      "Applying it again adds; if false, the higher value is kept.")},
  {AT("absorbs_damage", type_optional_flag, keyword.absorbs_damage,
      "Its applied value spends itself to stop hits on its holder.")},
  {AT("reset", type_optional_flag, keyword.reset,
      "It is emptied on a hazard that is about to act, and on anything else when a turn starts.")},
  {AT("min", type_lowest, keyword.min, "How far below 0 a negative `value` can take it.")},
  POWER_FIELDS(keyword, "Held by each card, hazard or hero in a row that has it."),
  {0},
};

static const char *const reset_names[] = {"false", "true", "scene", NULL};
static const Type type_reset = SWITCH(reset_names);
static const Type type_decimals = OPTIONAL_INTEGER(int32_t, 0, 15);

static const Field counter_fields[] = {
  {AT("singular", type_text, singular, "What one of it is called, if its name is a plural.")},
  {AT("start", type_wide_integer, counter.start, "Its value when a run begins.")},
  {AT("min", type_wide_integer, counter.min, "Its lowest value, which may be negative.")},
  {AT("max", type_wide_integer, counter.max, "Its highest value."),
   .given = offsetof(Version, counter.has_max)},
  {AT("reset", type_reset, counter.reset, "It returns to `start` with each turn, or after each scene.")},
  {AT("absorbs_damage", type_flag, counter.absorbs_damage, "It spends itself to stop damage.")},
  {AT("hidden", type_flag, counter.hidden, "Interfaces do not show it.")},
  {AT("decimals", type_decimals, counter.decimals, "With 2, interfaces show 150 as 1.50.")},
  POWER_FIELDS(counter, "Active while it is not 0."),
  {0},
};

static const Field pool_fields[] = {
  {AT("cards", type_template_ids, pool.cards, "Its cards and hazards."), .brings = true},
  {0},
};

static const Type type_row_size = OPTIONAL_INTEGER(int32_t, 1, TYCHE_MAX_HAND);
#define LASTING {AT("lasting", type_flag, zone.lasting, "The end of a scene does not empty it.")}

static const Field row_fields[] = {
  {AT("size", type_row_size, zone.size, "How many cards it takes; by default as many as there is room for.")},
  LASTING,
  {AT("reorder", type_flag, zone.reorder, "The player may change the order of its cards.")},
  {0},
};

static const Field pile_fields[] = {
  {AT("secret", type_flag, zone.secret, "The player does not see its order.")},
  {AT("spread", type_flag, zone.spread, "Its cards are shown side by side, with identical ones stacked.")},
  LASTING,
  {0},
};

static const Field event_fields[] = {{0}};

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
  long long start = counter->start;
  long long min = counter->min;
  long long max = counter->max;
  if (counter->has_max && max < min) {
    reader_fault_in(reader, "max", "is %lld, below its min of %lld; raise it, or lower min", max,
                    min);
  } else if (start < min) {
    reader_fault_in(reader, "start", "is %lld, below its min of %lld; raise it, or lower min",
                    start, min);
  } else if (counter->has_max && start > max) {
    reader_fault_in(reader, "start", "is %lld, above its max of %lld; lower it", start, max);
  }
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
    [KIND_HAZARD] = DEFINITION("hazard", hazard_fields, .finish = finish_hazard),
    [KIND_FOE] = DEFINITION("foe", foe_fields, .finish = finish_foe),
    [KIND_HERO] = DEFINITION("hero", hero_fields, .finish = finish_hero),
    [KIND_KEYWORD] = DEFINITION("keyword", keyword_fields),
    [KIND_COUNTER] = DEFINITION("counter", counter_fields, .finish = finish_counter),
    [KIND_POOL] = DEFINITION("pool", pool_fields),
    [KIND_DECK] = DEFINITION("deck", deck_fields, .finish = finish_deck),
    [KIND_WORLD] = DEFINITION("world", world_fields, .finish = finish_world),
    [KIND_UNLOCK] = DEFINITION("unlock", unlock_fields),
    [KIND_FEAT] = DEFINITION("feat", feat_fields, .finish = finish_feat),
    [KIND_LADDER] = DEFINITION("ladder", ladder_fields, .finish = finish_ladder),
    [KIND_SCENE] = DEFINITION("scene", scene_fields, .finish = finish_scene),
    [KIND_EVENT] = DEFINITION("event", event_fields),
    [KIND_ROW] = DEFINITION("row", row_fields),
    [KIND_PILE] = DEFINITION("pile", pile_fields),
};

void write_definition(const Writer *writer, const Definition *definition, const Version *version) {
  Writer within = *writer;
  within.foe = definition->kind == KIND_FOE ? &version->template : NULL;
  within.without_turns = definition->kind == KIND_SCENE && !version->scene.has_turns;
  write_record(&within, &definition_types[definition->kind], version);
  set_string(writer->L, "id", writer->for_digest ? first_id(definition) : definition->id);
}
