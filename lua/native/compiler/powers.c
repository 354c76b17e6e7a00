// Triggers, card modifiers and intercepts.

#include <string.h>

#include "compiler/owner.h"
#include "compiler/schema.h"

#define NAME(constant, name) #name,
static const char *const event_names[] = {TYCHE_EVENTS(NAME) NULL};
static const char *const interception_names[] = {TYCHE_INTERCEPTIONS(NAME) NULL};
static const char *const source_names[] = {"", "card", "hazard", "item", NULL};
static const char *const modified_names[] = {"cards", "hazards", "", "items", NULL};
const Type type_event = CHOICE(event_names);
static const Type type_interception = CHOICE(interception_names);
static const Type type_source = CHOICE(source_names);
static const Type type_modified = CHOICE(modified_names);

static void read_filter(Reader *reader, const Type *type, void *slot) {
  bool wanted;
  type_flag.read(reader, type, &wanted);
  *(TycheFilter *)slot = wanted ? TYCHE_YES : TYCHE_NO;
}

static void write_filter(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  TycheFilter filter = *(const TycheFilter *)slot;
  if (filter == TYCHE_EITHER) {
    lua_pushnil(writer->L);
  } else {
    lua_pushboolean(writer->L, filter == TYCHE_YES);
  }
}

static void read_mine(Reader *reader, const Type *type, void *slot) {
  static const char *const holders[] = {"card", "hazard", "keyword", NULL};
  read_filter(reader, type, slot);
  if (index_of(holders, reader->subject.kind) >= 0) return;
  reader_fault(reader, "needs a holder, and only the powers of a card, hazard or keyword have one; "
                       "filter by template or keyword");
}

static const Type type_filter = {"boolean", sizeof(TycheFilter), read_filter,
                                 .write = write_filter};
static const Type type_mine = {"boolean", sizeof(TycheFilter), read_mine, .write = write_filter};

// clang-format off
#define AT(record, name, type, member, words) (name), &(type), offsetof(record, member), .doc = (words)
#define MINE(record) \
  {AT(record, "mine", type_mine, mine, "In a held power: only for the holder, or only for others.")}
#define FILTERS(record) \
  {AT(record, "resource", id_types[KIND_COUNTER], resource, "Only for this resource.")}, \
  {AT(record, "template", id_types[KIND_TEMPLATE], template_id, "Only for this template.")}, \
  {AT(record, "keyword", id_types[KIND_KEYWORD], keyword, "Only for a card or hazard with this keyword.")}, \
  {AT(record, "applied", id_types[KIND_KEYWORD], applied, "Only when this keyword is applied or removed.")}, \
  MINE(record), \
  {AT(record, "by_effect", type_filter, by_effect, "Only for what an effect does, or only for the rest.")}, \
  {AT(record, "condition", type_condition, condition, "Only while this holds.")}

const Field trigger_fields[] = {
  {AT(TycheTrigger, "on", type_event, on, "The type of event."), .required = true},
  FILTERS(TycheTrigger),
  {AT(TycheTrigger, "effect", type_effects, effect, "What happens. The target is the event's card.")},
  META_FIELD(TycheTrigger),
  {0},
};
// clang-format on

static const char *label_owner(Reader *reader) {
  Words label = {""};
  words_add(&label, "%s \"%s\"", reader->subject.kind, reader->subject.full_id);
  size_t size = strlen(label.text) + 1;
  Owner *owner = reader_allocate(reader, sizeof *owner + size);
  owner->kind = reader->subject.kind;
  owner->id = arena_copy(reader->L, reader->arena, reader->subject.full_id);
  owner->field = reader->steps[0].key;
  owner->index = reader->step_count > 1 ? reader->steps[1].index : 1;
  return memcpy(owner->label, label.text, size);
}

void finish_trigger(Reader *reader, void *record) {
  TycheTrigger *trigger = record;
  const char *event = event_names[trigger->on];
  trigger->owner = label_owner(reader);
  if (trigger->on == TYCHE_RUN_WON || trigger->on == TYCHE_RUN_LOST) {
    reader_warn(reader, "never runs, because nothing happens after %s; use a feat", event);
  } else if (trigger->resource && trigger->on != TYCHE_RESOURCE_CHANGED) {
    reader_warn(reader, "never runs, because %s has no resource; remove that filter", event);
  } else if ((trigger->template_id || trigger->keyword) && !tyche_event_has_card(trigger->on)) {
    reader_warn(reader, "never runs, because %s has no card; test a condition instead", event);
  }
}

const Type type_trigger = RECORD("trigger", TycheTrigger, trigger_fields, .finish = finish_trigger);
const Type type_triggers = LIST_OF("triggers", type_trigger);

static void read_intercept_effects(Reader *reader, const Type *type, void *slot) {
  const TycheIntercept *intercept = reader->record;
  bool may_cancel = tyche_interception_has_amount(intercept->on);
  read_effects_standing(reader, (Standing){.may_cancel = may_cancel}, type, slot);
}

static const Type type_intercept_effects = EFFECTS(read_intercept_effects);

// clang-format off
const Field intercept_fields[] = {
  {AT(TycheIntercept, "on", type_interception, on, "What is about to happen."), .required = true},
  FILTERS(TycheIntercept),
  {AT(TycheIntercept, "source", type_source, source, "Only if the source is of this sort.")},
  {AT(TycheIntercept, "source_keyword", id_types[KIND_KEYWORD], source_keyword,
      "Only if the source has this keyword.")},
  {AT(TycheIntercept, "add", type_optional_change, add, "Added to the amount; it may be negative.")},
  {AT(TycheIntercept, "percent", type_optional_amount, percent, "Then scales it, rounding down.")},
  {AT(TycheIntercept, "at_most", type_optional_amount, at_most, "Then caps it.")},
  {AT(TycheIntercept, "effect", type_intercept_effects, effect, "Runs before the thing happens.")},
  META_FIELD(TycheIntercept),
  {0},
};
// clang-format on

void finish_intercept(Reader *reader, void *record) {
  TycheIntercept *intercept = record;
  intercept->owner = label_owner(reader);
  if (tyche_interception_has_amount(intercept->on)) return;
  const char *change = intercept->add ? "add" : intercept->percent ? "percent" : "at_most";
  if (!has_key(reader->L, change)) return;
  reader_fault_in(reader, change, "has nothing to change, because %s has no amount; use effect",
                  interception_names[intercept->on]);
}

const Type type_intercept =
    RECORD("intercept", TycheIntercept, intercept_fields, .finish = finish_intercept);
const Type type_intercepts = LIST_OF("intercepts", type_intercept);

static void read_modified_template(Reader *reader, const Type *type, void *slot) {
  (void)type;
  bool hazards = ((const TycheCardModifier *)reader->record)->among == TYCHE_AMONG_HAZARDS;
  read_id(reader, &id_types[hazards ? KIND_HAZARD : KIND_CARD], slot);
}

static void read_added_effects(Reader *reader, const Type *type, void *slot) {
  bool items = ((const TycheCardModifier *)reader->record)->among == TYCHE_AMONG_ITEMS;
  read_effects_standing(reader, (Standing){.before_play = true, .left_hand = !items}, type, slot);
}

static const Type type_modified_template = {"template_id", sizeof(uint32_t), read_modified_template,
                                            write_id, .kind = KIND_TEMPLATE};
static const Type type_added_effects = EFFECTS(read_added_effects);

// clang-format off
#define MODIFIER(...) AT(TycheCardModifier, __VA_ARGS__)
#define GIVEN(member) .given = offsetof(TycheCardModifier, has_##member)

const Field card_modifier_fields[] = {
  {MODIFIER("among", type_modified, among, "What it applies to. For hazards it has only `add_cost`.")},
  {MODIFIER("template", type_modified_template, template_id, "Only for this template.")},
  {MODIFIER("keyword", id_types[KIND_KEYWORD], keyword, "Only for those with this keyword.")},
  MINE(TycheCardModifier),
  {MODIFIER("condition", type_condition, condition, "Only while this holds.")},
  {MODIFIER("energy_cost", type_natural, energy_cost, "Sets the cost."), GIVEN(energy_cost)},
  {MODIFIER("add_energy_cost", type_integer, add_energy_cost, "Then adds to the cost.")},
  {MODIFIER("add_cost", type_optional_change, add_cost, "Then adds an amount, which may be negative.")},
  {MODIFIER("exhaust", type_flag, exhaust, "Sets whether it exhausts."), GIVEN(exhaust)},
  {MODIFIER("retain", type_flag, retain, "Sets whether it is retained."), GIVEN(retain)},
  {MODIFIER("playable", type_playable, playable, "One more condition for playing it; false for never."),
   .sparse = true},
  {MODIFIER("name", type_text, name, "Renames it.")},
  {MODIFIER("prepend", type_added_effects, prepend, "Happens before its effect.")},
  {MODIFIER("replace", type_added_effects, replace, "Happens instead of its effect."), GIVEN(replace)},
  {MODIFIER("append", type_added_effects, append, "Happens after its effect.")},
  {MODIFIER("add_keywords", type_keywords, add_keywords, "Adds to its keywords.")},
  META_FIELD(TycheCardModifier),
  {0},
};
// clang-format on

void finish_card_modifier(Reader *reader, void *record) {
  const TycheCardModifier *modifier = record;
  if (modifier->among != TYCHE_AMONG_HAZARDS) return;
  const struct {
    const char *name;
    bool is_set;
  } changes[] = {
      {"energy_cost", modifier->has_energy_cost},
      {"add_energy_cost", modifier->add_energy_cost != 0},
      {"exhaust", modifier->has_exhaust},
      {"retain", modifier->has_retain},
      {"playable", modifier->playable != NULL},
      {"name", modifier->name != NULL},
      {"prepend", modifier->prepend.count > 0},
      {"replace", modifier->has_replace},
      {"append", modifier->append.count > 0},
      {"add_keywords", modifier->add_keywords.count > 0},
  };
  for (size_t i = 0; i < LENGTH(changes); i++) {
    if (!changes[i].is_set) continue;
    reader_fault_in(reader, changes[i].name,
                    "cannot change a hazard; with among = \"hazards\", use only add_cost");
  }
}

const Type type_card_modifier = RECORD("card_modifier", TycheCardModifier, card_modifier_fields,
                                       .finish = finish_card_modifier);
const Type type_card_modifiers = LIST_OF("card_modifiers", type_card_modifier);
