// The schema: each field of each table is declared once, as a Field of some Type. Reading a table
// into the core's structs, writing its canonical form back, and the description that editors and
// the reference get, all follow from that.

#ifndef TYCHE_SCHEMA_H
#define TYCHE_SCHEMA_H

#include "compiler/reader.h"

typedef struct Writer {
  lua_State *L;
  const Registry *registry;
  bool for_patch;  // scripts then come with their functions
  bool for_digest; // defaults are then left out, and ids are from before any rename
  // If there is one, it may add to the table of each effect, which is on top of the stack.
  void (*annotate)(const struct Writer *writer, const TycheEffect *effect);
  const TycheTemplate *foe; // these two are set by write_definition, for what it holds
  bool without_turns;
} Writer;

typedef struct Type Type;

typedef struct {
  const char *name;
  const Type *type;
  size_t offset;
  const char *doc;
  bool required;
  bool varies;      // its default depends on other fields
  bool brings;      // what its ids name can come into a run this way, and is not just mentioned
  int32_t fallback; // what a number, flag or choice is when it is left out
  size_t given;     // if not 0, the offset of a bool that says whether the field is there
} Field;

struct Type {
  const char *name;
  size_t size;
  // Reads the value on top of the stack, and leaves it there.
  void (*read)(Reader *reader, const Type *type, void *slot);
  // Pushes the canonical form, which may be nil.
  void (*write)(const Writer *writer, const Type *type, const void *slot);

  const char *const *choices; // by value, ending with NULL; "" is a value that cannot be chosen
  const Type *item;           // of a list; or the values of a map from ids
  int64_t min, max;           // of an integer, whose `size` is that of an int32_t or an int64_t
  Kind kind;                  // of the definition that an id names

  // A record has `fields`, and may have `shared` ones after them. Both end with a nameless one.
  bool has_items; // its positions are for its owner to read
  const Field *fields, *shared;
  const char *ignored; // likewise, a key
  void (*finish)(Reader *reader, void *record);
};

// One kind of effect, or of unlock effect: the record that a table is when `kind` has its name.
typedef struct {
  Type record;
  size_t offset; // of that record within the whole
  const char *doc;
} Variant;

typedef struct {
  const char *noun;
  const Variant *items;
  uint32_t count;
} Variants;

// values.c
void read_value(Reader *reader, Step step, const Type *type, void *slot);
void read_integer(Reader *reader, const Type *type, void *slot);
void write_integer(const Writer *writer, const Type *type, const void *slot);
void store_integer(const Type *type, void *slot, int64_t value);
int64_t stored_integer(const Type *type, const void *slot);
void write_text(const Writer *writer, const Type *type, const void *slot);
void read_choice(Reader *reader, const Type *type, void *slot);
void write_choice(const Writer *writer, const Type *type, const void *slot);
void read_list(Reader *reader, const Type *type, void *slot);
void write_list(const Writer *writer, const Type *type, const void *slot);
extern const Type type_flag, type_text;
extern const Type type_integer, type_natural, type_positive;                // int32_t
extern const Type type_wide_integer, type_wide_natural, type_wide_positive; // int64_t
// To these, as to the core, false and 0 mean absent. They are written as nil.
extern const Type type_optional_flag, type_optional_natural, type_optional_wide_natural;
void write_optional_integer(const Writer *writer, const Type *type, const void *slot);
void write_optional_list(const Writer *writer, const Type *type, const void *slot);
// A choice of which two are the booleans, named "false" and "true".
void read_switch(Reader *reader, const Type *type, void *slot);
void write_switch(const Writer *writer, const Type *type, const void *slot);
extern const Type type_inverse_flag; // the core keeps its opposite
// The names end with NULL. Returns -1 if the word is none of them.
int index_of(const char *const *names, const char *word);

// The layout of every TYCHE_LIST.
typedef TYCHE_LIST(char) AnyList;

#define INTEGER(lowest, highest) \
  { "integer", sizeof(int32_t), read_integer, write_integer, .min = (lowest), .max = (highest) }
#define WIDE_INTEGER(lowest, highest) \
  { "integer", sizeof(int64_t), read_integer, write_integer, .min = (lowest), .max = (highest) }
#define OPTIONAL_INTEGER(type, lowest, highest)                                     \
  {                                                                                 \
    "integer", sizeof(type), read_integer, write_optional_integer, .min = (lowest), \
                                                                   .max = (highest) \
  }
#define SWITCH(names) \
  { "switch", sizeof(int), read_switch, write_switch, .choices = (names) }
#define CHOICE(names) \
  { "choice", sizeof(int), read_choice, write_choice, .choices = (names) }
#define LIST_OF(name, type) \
  { (name), sizeof(AnyList), read_list, write_list, .item = &(type) }
#define OPTIONAL_LIST_OF(name, type) \
  { (name), sizeof(AnyList), read_list, write_optional_list, .item = &(type) }
#define RECORD(name, record, ...) \
  { (name), sizeof(record), read_record, write_record, .fields = __VA_ARGS__ }

// A field that has its member's name.
#define MEMBER(record, member, type) \
  { #member, &(type), .offset = offsetof(record, member) }

// records.c
enum { MAX_FIELDS = 48, MAX_VARIANTS = 64 };
uint32_t list_fields(const Type *record, const Field *fields[MAX_FIELDS]);
void read_record(Reader *reader, const Type *type, void *slot);
void write_record(const Writer *writer, const Type *type, const void *slot);
void set_fallback(const Field *field, void *slot);
// The amount that the record has in that field, which may be a plain number; or NULL if it has
// something else, or nothing.
const TycheAmount *amount_in(const Field *field, const void *record);
// For a table with one key: pushes its value, and returns which of the names it is. Otherwise -1.
int push_only_field(Reader *reader, Keys keys, const char *const *names);
// Returns the variant's number, or -1.
int find_variant(const Variants *variants, const char *name);
// The names end with NULL.
void list_variants(const Variants *variants, const char *names[MAX_VARIANTS]);
// Returns the number of the variant that the table's `kind` names; or -1, after a fault.
int read_kind(Reader *reader, const Variants *variants);
void write_variant(const Writer *writer, const Variant *variant, const void *whole);
// Whether the table on top of the stack has that key.
bool has_key(lua_State *L, const char *key);

// references.c
void read_id(Reader *reader, const Type *type, void *slot);
// The id of a definition, or NULL for 0.
const char *written_id(const Writer *writer, Kind kind, uint32_t number);
void write_id(const Writer *writer, const Type *type, const void *slot);
// Reads a key of the entered table as an id, and pushes its value.
void read_key(Reader *reader, Kind kind, const char *key, uint32_t *slot);
int64_t sum_of_entries(TycheEntries entries);
void read_entries(Reader *reader, const Type *type, void *slot);
void write_entries(const Writer *writer, const Type *type, const void *slot);
extern const Type id_types[KINDS], type_template_ids, type_scene_ids, type_keywords;
extern const Type type_made_template; // any template but a hero

// zones.c. 0 is written as nil.
extern const Type type_zone, type_destination;
// Whether the word ends as "draw_top" and "draw_bottom" do.
bool names_end_of_pile(const char *word);
bool is_row(const Registry *registry, TycheZone zone);

#define ENTRIES(name, key, value) \
  { (name), sizeof(TycheEntries), read_entries, write_entries, .kind = (key), .item = &(value) }

// looks.c
extern const Type type_icon, type_color, type_image, type_audio;

// meta.c
extern const Type type_meta;
#define META_FIELD(record) \
  { "meta", &type_meta, offsetof(record, meta), .doc = "Plain data, kept and ignored." }

// quantities.c
extern const Type type_quantity;

// measures.c. The optional ones are pointers, and a change may be negative.
void read_amount(Reader *reader, const Type *type, void *slot);
void write_amount(const Writer *writer, const Type *type, const void *slot);
#define AMOUNT(number) \
  { "amount", sizeof(TycheAmount), read_amount, write_amount, .item = &(number) }
extern const Type type_amount, type_formula, type_optional_amount, type_optional_change;
extern const Type type_bonus, type_bonus_record;
// The last two keep `true` as NULL. The first of them writes that back as true.
extern const Type type_condition, type_playable, type_restriction;

// effect_kinds.c
extern const Variants effect_variants;
extern const Type type_offered_count;
// Whether it has the fields of a selection.
bool is_selection(const Variant *variant);
// An effect before any field of it has been read.
TycheEffect blank_effect(TycheEffectKind kind);

// effect_checks.c and selection_checks.c
void finish_plain(Reader *reader, void *record);
void finish_selection(Reader *reader, void *record);
void check_named_card(Reader *reader, const TycheEffect *effect);
void warn_of_played_self(Reader *reader);
// Sets `min`, so that as many are taken as `count` says.
void require_whole_count(TycheSelector *select);

// new_cards.c: for the effects that make cards.
bool is_hazard(const Registry *registry, uint32_t template);
void finish_new_cards(Reader *reader, TycheEffect *effect);
// Sets `to` in the effect's table, if that was left out, to where the card would go.
void write_usual_destination(const Writer *writer, const TycheEffect *effect);

// effects.c. An arm is a list of effects within an effect.
extern const Type type_effect, type_effects, type_arm;
void read_effects_standing(Reader *reader, Standing standing, const Type *type, void *slot);
#define EFFECTS(read) \
  { "effects", sizeof(TycheEffects), (read), write_list, .item = &type_effect }
// Whether the value on top of the stack is meant as one effect, and not as a list of them.
bool is_single(const Reader *reader);

// scripts.c
extern const Type type_script;
void write_script_line(const Writer *writer, uint32_t number);

// moments.c
extern const Type type_event, type_interception; // their slot is a whole TychePower
bool is_scene_event(TycheEventType type);
bool is_built_in_event(const char *word);
// An event's or interception's name, or the id of a mod's own.
const char *name_of_moment(const Registry *registry, const TychePower *power);

// powers.c
extern const Type type_trigger, type_triggers, type_card_modifier, type_card_modifiers;
extern const Type type_intercept, type_intercepts;
extern const Field trigger_fields[], card_modifier_fields[], intercept_fields[];
void finish_trigger(Reader *reader, void *record);
void finish_card_modifier(Reader *reader, void *record);
void finish_intercept(Reader *reader, void *record);

// unlocks.c
extern const Variants unlock_variants;
extern const Type type_unlock_effects, type_rung, type_rungs;

// feats.c
extern const Field feat_fields[];
void finish_feat(Reader *reader, void *record);

// templates.c
extern const Field card_fields[], hazard_fields[], foe_fields[], hero_fields[];
void finish_hazard(Reader *reader, void *record);
void finish_hero(Reader *reader, void *record);
void finish_foe(Reader *reader, void *record);

// moves.c
extern const Type type_move, type_moves, type_move_number;
void check_intended_move(Reader *reader, TycheEffect *effect);

// scenes.c
extern const Field scene_fields[];
extern const Type type_command, type_map;
void finish_scene(Reader *reader, void *record);

// scene_checks.c: what can only be told of the scenes once the last mod has loaded.
void check_scenes(lua_State *L, Registry *registry);

// worlds.c
extern const Field deck_fields[], world_fields[];
extern const Type type_hero_start;
void finish_deck(Reader *reader, void *record);
void finish_world(Reader *reader, void *record);

// definitions.c
extern const Type definition_types[KINDS];
void write_definition(const Writer *writer, const Definition *definition, const Version *version);

#define VERSION_FIELD(name, type, member, words) \
  (name), &(type), offsetof(Version, member), .doc = (words)

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): `member` is part of a name
#define POWER_FIELDS(member, words) \
  {VERSION_FIELD("triggers", type_triggers, member.powers.triggers, words)}, \
  {VERSION_FIELD("card_modifiers", type_card_modifiers, member.powers.card_modifiers, words)}, \
  {VERSION_FIELD("intercepts", type_intercepts, member.powers.intercepts, words)}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

// define.c
const char *title_case(Reader *reader, const char *id);

// parts.c: the parts of a definition that have ids of their own, which are moves and commands.
extern const Type type_part_id, type_command_filter;
// Notes the ids of them all, after the last mod, so that `names_some_part` can answer.
void index_parts(lua_State *L, const Registry *registry);
bool names_some_part(const Reader *reader, const Type *part, const char *id);
// Reads a list of them, of which there may be `type->max`. Each begins with its id and its name.
void read_parts(Reader *reader, const Type *type, void *slot);

// fx.c
// Pushes the table of that name in Lua's registry, whose keys are weak.
void push_weak_table(lua_State *L, const char *name);
void push_fx(lua_State *L, Registry *registry);
// The fields that a constructor's arguments fill, in order. Returns how many there are.
uint32_t list_positions(const Variant *variant, const char *names[MAX_FIELDS]);
// The line of the constructor that made the table on top of the stack, or NULL.
const SourceLine *constructor_line(lua_State *L);

// describe.c: pushes the description of the whole schema.
int describe_schema(lua_State *L);

#endif
