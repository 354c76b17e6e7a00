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
  bool for_digest; // fields that do not count are then left out, and ids are from before any rename
  // If there is one, it may add to the table of each effect, which is on top of the stack.
  void (*annotate)(const struct Writer *writer, const TycheEffect *effect);
} Writer;

typedef struct Type Type;

typedef struct {
  const char *name;
  const Type *type;
  size_t offset;
  const char *doc;
  bool required;
  bool varies;      // its default depends on other fields
  bool sparse;      // the canonical form leaves it out at its default
  int32_t fallback; // what a number, flag or choice is when it is left out
  size_t given;     // if not 0, the offset of a bool that says whether the field is there
  size_t scaled;    // if not 0, the offset of the pointer that holds it if it is an amount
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
  int32_t min, max;           // of an integer
  Kind kind;                  // of the definition that an id names

  // A record has `fields`, and may have `shared` ones after them. Both end with a nameless one.
  bool has_items; // its positions are for its owner to read
  const Field *fields, *shared;
  const char *ignored; // likewise, a key
  const char *needs;   // a field that this record requires, though others that have it do not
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
void write_text(const Writer *writer, const Type *type, const void *slot);
void read_choice(Reader *reader, const Type *type, void *slot);
void write_choice(const Writer *writer, const Type *type, const void *slot);
void read_list(Reader *reader, const Type *type, void *slot);
void write_list(const Writer *writer, const Type *type, const void *slot);
extern const Type type_flag, type_text, type_integer, type_natural, type_positive;
extern const Type type_inverse_flag; // the core keeps its opposite
// The names end with NULL. Returns -1 if the word is none of them.
int index_of(const char *const *names, const char *word);

// The layout of every TYCHE_LIST.
typedef TYCHE_LIST(char) AnyList;

#define INTEGER(lowest, highest) \
  { "integer", sizeof(int32_t), read_integer, write_integer, .min = (lowest), .max = (highest) }
#define CHOICE(names) \
  { "choice", sizeof(int), read_choice, write_choice, .choices = (names) }
#define LIST_OF(name, type) \
  { (name), sizeof(AnyList), read_list, write_list, .item = &(type) }
#define RECORD(name, record, ...) \
  { (name), sizeof(record), read_record, write_record, .fields = __VA_ARGS__ }

// A field that has its member's name.
#define MEMBER(record, member, type) \
  { #member, &(type), .offset = offsetof(record, member) }

// records.c
enum { MAX_FIELDS = 30, MAX_VARIANTS = 64 };
uint32_t list_fields(const Type *record, const Field *fields[MAX_FIELDS]);
void read_record(Reader *reader, const Type *type, void *slot);
void write_record(const Writer *writer, const Type *type, const void *slot);
void set_fallback(const Field *field, void *slot);
bool is_at_default(const Field *field, const void *member);
bool is_required(const Type *record, const Field *field);
// The amount that the record has in that field; or NULL if it has something else, or nothing.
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

// digested.c: the field's canonical form is on top of the stack.
bool counts_in_digest(lua_State *L, const Type *record, const Field *field, const void *member);

// references.c
void read_id(Reader *reader, const Type *type, void *slot);
// The id of a definition, or NULL for 0.
const char *written_id(const Writer *writer, Kind kind, uint32_t number);
void write_id(const Writer *writer, const Type *type, const void *slot);
void read_entries(Reader *reader, const Type *type, void *slot);
void write_entries(const Writer *writer, const Type *type, const void *slot);
extern const Type id_types[KINDS], type_template_ids, type_keywords;

#define ENTRIES(name, key, value) \
  { (name), sizeof(TycheEntries), read_entries, write_entries, .kind = (key), .item = &(value) }

// looks.c
extern const Type type_icon, type_color, type_image;

// meta.c
extern const Type type_meta;
#define META_FIELD(record) \
  { "meta", &type_meta, offsetof(record, meta), .doc = "Plain data, kept and ignored." }

// quantities.c
extern const Type type_quantity;
// The names of the zones, around those of the three that are no piles. "" cannot be written.
#define ZONE_NAMES(hand, deck, items) hand, "draw", "discard", "world", "exhausted", deck, items, ""
_Static_assert(sizeof((const char *[]){ZONE_NAMES("", "", "")}) == TYCHE_ZONES * sizeof(char *),
               "name the new zone");

// measures.c. The optional ones are pointers, and a change may be negative.
extern const Type type_amount, type_scaled_amount, type_optional_amount, type_optional_change;
extern const Type type_bonus, type_condition, type_playable;

// effect_kinds.c
extern const Variants effect_variants;
extern const char *const destination_names[];
extern const Type type_destination, type_offered_count;
bool is_selection(const Variant *variant);

// effect_checks.c
void finish_plain(Reader *reader, void *record);
void finish_selection(Reader *reader, void *record);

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

// powers.c
extern const Type type_trigger, type_triggers, type_card_modifier, type_card_modifiers;
extern const Type type_intercept, type_intercepts, type_event;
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

// definitions.c
extern const Type definition_types[KINDS], type_start;
void write_definition(const Writer *writer, const Definition *definition, const Version *version);
int64_t count_copies(TycheEntries entries);

// fx.c
void push_fx(lua_State *L, Registry *registry);
// The line of the constructor that made the table on top of the stack, or else `otherwise`.
SourceLine constructor_line(lua_State *L, SourceLine otherwise);

// describe.c: pushes the description of the whole schema.
int describe_schema(lua_State *L);

#endif
