// The fields of a scene, with its commands and its map.

#include "compiler/links.h"
#include "compiler/schema.h"

// A scene is no card, and nothing has been aimed at.
static void read_step(Reader *reader, const Type *type, void *slot) {
  read_effects_standing(reader, (Standing){.no_target = true, .no_self = true}, type, slot);
}

static void read_leaving(Reader *reader, const Type *type, void *slot) {
  Standing standing = {.no_target = true, .no_self = true, .leaving = true};
  read_effects_standing(reader, standing, type, slot);
}

static void read_commanded(Reader *reader, const Type *type, void *slot) {
  bool has_card = ((const TycheCommand *)reader->record)->from;
  read_effects_standing(reader, (Standing){.no_target = !has_card, .no_self = !has_card}, type,
                        slot);
}

static const Type type_step = EFFECTS(read_step);
static const Type type_leaving = EFFECTS(read_leaving);
static const Type type_commanded = EFFECTS(read_commanded);

// clang-format off
#define COMMAND(member, type, words) #member, &(type), offsetof(TycheCommand, member), .doc = (words)
static const Field command_fields[] = {
  {COMMAND(id, type_part_id, "Letters, digits, _ and -. Each of the scene's commands has its own."), .required = true},
  {COMMAND(name, type_text, "What players see; by default the id in title case.")},
  {COMMAND(text, type_text, "Replaces the generated rules text.")},
  {COMMAND(from, type_zone, "It needs a card of this zone as its target, which is also `self`.")},
  {COMMAND(with, id_types[KIND_KEYWORD], "A keyword that the target must have.")},
  {COMMAND(where, type_condition, "What must hold with that card as the target.")},
  {COMMAND(condition, type_condition, "It is offered only while this holds.")},
  {COMMAND(currency, id_types[KIND_COUNTER], "What it is paid in."), .brings = true},
  {COMMAND(price, type_optional_amount, "What it costs; by default the target's `price`.")},
  {COMMAND(effect, type_commanded, "What it does, once it is paid for.")},
  META_FIELD(TycheCommand),
  {0},
};
// clang-format on

static void finish_command(Reader *reader, void *record) {
  const TycheCommand *command = record;
  if (!command->from && (command->with || command->where)) {
    reader_fault_in(reader, command->with ? "with" : "where",
                    "has no target to test; add from, or test the state with condition");
  }
  if (command->currency == TYCHE_HP) {
    reader_fault_in(reader, "currency", "cannot be \"hp\"; use a condition and fx.damage");
  } else if (command->price && !command->currency) {
    reader_fault_in(reader, "price", "has nothing to be paid in; add a currency");
  } else if (command->currency && !command->price && !command->from) {
    reader_fault_in(reader, "currency",
                    "has nothing to pay; add a price, or from for the price of a card");
  }
}

const Type type_command = RECORD("command", TycheCommand, command_fields, .finish = finish_command);
static const Type type_commands = {"commands", sizeof(AnyList),       read_parts,
                                   write_list, .item = &type_command, .max = TYCHE_MAX_COMMANDS};

static void read_floor(Reader *reader, const Type *type, void *slot) {
  if (!lua_istable(reader->L, -1)) {
    TycheEntry *only = reader_allocate(reader, sizeof *only);
    *(TycheEntries *)slot = (TycheEntries){only, 1};
    only->value = 1;
    read_id(reader, type, &only->id);
    return;
  }
  uint32_t faults = reader->faults;
  read_entries(reader, type, slot);
  int64_t total = sum_of_entries(*(TycheEntries *)slot);
  if (reader->faults != faults || (total && total <= UINT32_MAX)) return;
  reader_fault(reader, "must have scenes whose weights add up to between 1 and 4,294,967,295");
}

static const Type type_floor = {"floor",       sizeof(TycheEntries), read_floor,
                                write_entries, .kind = KIND_SCENE,   .item = &type_natural};
static const Type type_floors = LIST_OF("floors", type_floor);
static const Type type_lanes = INTEGER(1, TYCHE_MAX_LANES);

static const Field map_fields[] = {
    {"lanes", &type_lanes, offsetof(TycheMapPlan, lanes), "How wide it is, up to 8.",
     .required = true},
    {"floors", &type_floors, offsetof(TycheMapPlan, floors),
     "From the first, up to 32: a scene, or a map from scenes to weights.", .required = true,
     .brings = true},
    {0},
};

static void finish_map(Reader *reader, void *record) {
  uint32_t count = ((const TycheMapPlan *)record)->floors.count;
  if (!count) reader_fault_in(reader, "floors", "is empty; list at least one scene");
  if (count > TYCHE_MAX_FLOORS) {
    reader_fault_in(reader, "floors", "has %u floors, past the limit of 32; split it into two maps",
                    count);
  }
}

static void write_map(const Writer *writer, const Type *type, const void *slot) {
  if (((const TycheMapPlan *)slot)->floors.count) {
    write_record(writer, type, slot);
  } else {
    lua_pushnil(writer->L);
  }
}

const Type type_map = {"map",     sizeof(TycheMapPlan), read_record,
                       write_map, .fields = map_fields, .finish = finish_map};

// clang-format off
#define AT(member, type, words) VERSION_FIELD(#member, type, scene.member, words)
#define GIVEN(member) .given = offsetof(Version, scene.member)
const Field scene_fields[] = {
  {VERSION_FIELD("music", type_audio, music, "A file of the mod, looped while the player is here.")},
  {AT(on_enter, type_step, "Runs as it begins, after any deal.")},
  {AT(on_leave, type_leaving, "Runs as it ends, before its zones are emptied.")},
  {AT(turn_start, type_step, "Starts each turn. Without it, the scene has no turns."), GIVEN(has_turns)},
  {AT(turn_end, type_step, "Ends each turn; by default `{ fx.act(), fx.discard_hand() }`."), GIVEN(has_turn_end)},
  {AT(foe_turn, type_step, "Runs after that has settled; by default `fx.act { from = \"foes\" }`."),
   GIVEN(has_foe_turn)},
  {AT(ends_when, type_condition, "It ends if this holds when the run has settled.")},
  {AT(commands, type_commands, "What the player can do in it, beside playing cards.")},
  {AT(map, type_map, "Makes it a branching map of other scenes.")},
  {AT(can_play, type_playable, "When cards can be played. Items can always be used.")},
  {AT(can_end_turn, type_playable, "When the player can end the turn.")},
  {AT(played_to, type_destination, "Where a played card goes, unless it exhausts; by default `discard`.")},
  {AT(keywords, type_keywords, "For the filter `keyword` of its events, and `{ scene = keyword }`.")},
  POWER_FIELDS(scene, "Active while it lasts, after the world's."),
  {0},
};
// clang-format on

static void check_played_to(Reader *reader, void *slot) {
  if (ty_may_go(*(TycheDestination *)slot, TYCHE_SORT_CARD)) return;
  reader_fault_in(reader, "played_to", "is no place for a card; use \"discard\", or a mod's zone");
}

void finish_scene(Reader *reader, void *record) {
  TycheScene *scene = &((Version *)record)->scene;
  if (scene->has_turns && scene->map.floors.count) {
    reader_fault_in(reader, "turn_start",
                    "cannot go with map, since a map has no turns; put it in "
                    "the scenes of its floors");
  }
  if (!scene->has_turns && (scene->has_turn_end || scene->has_foe_turn)) {
    reader_fault_in(
        reader, scene->has_turn_end ? "turn_end" : "foe_turn",
        "never runs, because the scene has no turns; give it a turn_start, which may be {}");
  }
  check_when_linked(reader, scene->played_to, check_played_to, &scene->played_to);
}
