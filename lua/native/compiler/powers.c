// Triggers, card modifiers and intercepts.

#include <string.h>

#include "compiler/links.h"
#include "compiler/owner.h"
#include "compiler/schema.h"

static const char *const sort_names[] = {"", "card", "hazard", "item", "hero", NULL};
static const char *const modified_names[] = {"cards", "hazards", "", "items", NULL};
static const Type type_sort = CHOICE(sort_names);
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
  static const char *const holders[] = {"card", "hazard", "foe", "hero", "keyword", NULL};
  read_filter(reader, type, slot);
  if (index_of(holders, reader->subject.kind) >= 0) return;
  reader_fault(reader,
               "needs a holder, and only the powers of a card, hazard, hero or keyword have one; "
               "filter by template or keyword");
}

static const Type type_filter = {"boolean", sizeof(TycheFilter), read_filter,
                                 .write = write_filter};
static const Type type_mine = {"boolean", sizeof(TycheFilter), read_mine, .write = write_filter};

// Where the event has no card, the target is the holder, if there is one.
static void read_triggered(Reader *reader, const Type *type, void *slot) {
  static const char *const victims[] = {"hazard", "foe", "hero", "keyword", NULL};
  TycheEventType on = ((const TychePower *)reader->record)->on;
  bool has_victim = tyche_event_has_card(on) || on == TYCHE_DAMAGE_DEALT ||
                    index_of(victims, reader->subject.kind) >= 0;
  read_effects_standing(reader, (Standing){.no_victim = !has_victim}, type, slot);
}

static const Type type_triggered = EFFECTS(read_triggered);

// clang-format off
#define AT(record, name, type, member, words) (name), &(type), offsetof(record, member), .doc = (words)
#define FILTER(name, type, member, words) AT(TychePower, name, type, filters.member, words)
#define MINE(record) \
  {AT(record, "mine", type_mine, filters.mine, "In a held power: only for the holder, or only for others.")}
#define FILTERS \
  {FILTER("resource", id_types[KIND_COUNTER], resource, "Only for this resource.")}, \
  {FILTER("template", id_types[KIND_TEMPLATE], template_id, "Only for this template.")}, \
  {FILTER("keyword", id_types[KIND_KEYWORD], keyword, "Only for a card, hazard or scene with this keyword.")}, \
  {FILTER("applied", id_types[KIND_KEYWORD], applied, "Only when this keyword is applied or removed.")}, \
  MINE(TychePower), \
  {FILTER("dealer", type_mine, dealer, "In a held power: only for attacks that the holder deals, or does not.")}, \
  {FILTER("about", type_sort, about, "Only if what it happens to is of this sort.")}, \
  {FILTER("source", type_sort, source, "Only if the source is of this sort.")}, \
  {FILTER("command", type_command_filter, command, "Only for a command with this id.")}, \
  {FILTER("by_effect", type_filter, by_effect, "Only for what an effect does, or only for the rest.")}, \
  {FILTER("condition", type_condition, condition, "Only while this holds.")}

const Field trigger_fields[] = {
  {"on", &type_event, 0, "The type of event, or the id of a mod's own.", .required = true},
  FILTERS,
  {AT(TychePower, "effect", type_triggered, effect, "What happens. The target is the event's card.")},
  META_FIELD(TychePower),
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

static bool is_on(const TychePower *power, TycheEventType event, TycheInterception interception) {
  return power->on == (power->is_intercept ? (uint32_t)interception : (uint32_t)event);
}

static bool is_on_hit(const TychePower *power) {
  return is_on(power, TYCHE_PROGRESS_DEALT, TYCHE_ON_PROGRESS) ||
         is_on(power, TYCHE_DAMAGE_DEALT, TYCHE_ON_DAMAGE) ||
         is_on(power, TYCHE_HIT_ABSORBED, TYCHE_ON_ATTACK) ||
         (power->is_intercept && (power->on == TYCHE_ON_WOUND || power->on == TYCHE_ON_HP_LOSS));
}

static void warn_of_filters(Reader *reader, const TychePower *power) {
  const char *lacking = NULL;
  if (power->filters.command && !is_on(power, TYCHE_COMMAND_USED, TYCHE_ON_PRICE))
    lacking = "command";
  if (power->filters.dealer == TYCHE_YES && !is_on_hit(power)) lacking = "dealer";
  if (!lacking) return;
  reader_warn(reader, "never runs, because %s has no %s; remove that filter",
              name_of_moment(reader->registry, power), lacking);
}

static void warn_of_trigger(Reader *reader, void *data) {
  const TychePower *trigger = data;
  const TycheFilters *filters = &trigger->filters;
  const char *event = name_of_moment(reader->registry, trigger);
  bool tests_card = filters->template_id || (filters->keyword && !is_scene_event(trigger->on));
  if (trigger->on == TYCHE_RUN_WON || trigger->on == TYCHE_RUN_LOST) {
    reader_warn(reader, "never runs, because nothing happens after %s; use a feat", event);
  } else if (filters->resource && trigger->on != TYCHE_RESOURCE_CHANGED) {
    reader_warn(reader, "never runs, because %s has no resource; remove that filter", event);
  } else if (tests_card && !tyche_event_has_card(trigger->on)) {
    reader_warn(reader, "never runs, because %s has no card; test a condition instead", event);
  } else {
    warn_of_filters(reader, trigger);
  }
}

void finish_trigger(Reader *reader, void *record) {
  TychePower *trigger = record;
  trigger->owner = label_owner(reader);
  check_when_linked(reader, trigger->filters.event, warn_of_trigger, trigger);
}

const Type type_trigger = RECORD("trigger", TychePower, trigger_fields, .finish = finish_trigger);
const Type type_triggers = LIST_OF("triggers", type_trigger);

static void read_intercept_effects(Reader *reader, const Type *type, void *slot) {
  const TychePower *intercept = reader->record;
  bool may_cancel = ty_interception_has_amount(intercept->on);
  read_effects_standing(reader, (Standing){.may_cancel = may_cancel}, type, slot);
}

static const Type type_intercept_effects = EFFECTS(read_intercept_effects);

// clang-format off
const Field intercept_fields[] = {
  {"on", &type_interception, 0, "What is about to happen, or the id of a mod's own event.", .required = true},
  FILTERS,
  {FILTER("source_keyword", id_types[KIND_KEYWORD], source_keyword, "Only if the source has this keyword.")},
  {AT(TychePower, "add", type_optional_change, add, "Added to the amount; it may be negative.")},
  {AT(TychePower, "percent", type_optional_amount, percent, "Then scales it. All percents multiply, and round down once.")},
  {AT(TychePower, "at_most", type_optional_amount, at_most, "Then caps it.")},
  {AT(TychePower, "effect", type_intercept_effects, effect, "Runs before the thing happens.")},
  META_FIELD(TychePower),
  {0},
};
// clang-format on

void finish_intercept(Reader *reader, void *record) {
  TychePower *intercept = record;
  intercept->owner = label_owner(reader);
  warn_of_filters(reader, intercept);
  if (intercept->on == TYCHE_ON_PRICE && intercept->effect.count) {
    reader_fault_in(reader, "effect",
                    "cannot go with \"price\", which is worked out whenever it is "
                    "shown; use a trigger on \"command_used\"");
  }
  if (ty_interception_has_amount(intercept->on)) return;
  const char *change = intercept->add ? "add" : intercept->percent ? "percent" : "at_most";
  if (!has_key(reader->L, change)) return;
  reader_fault_in(reader, change, "has nothing to change, because %s has no amount; use effect",
                  ty_interception_name(intercept->on));
}

const Type type_intercept =
    RECORD("intercept", TychePower, intercept_fields, .finish = finish_intercept);
const Type type_intercepts = LIST_OF("intercepts", type_intercept);

static void read_modified_template(Reader *reader, const Type *type, void *slot) {
  (void)type;
  bool hazards = ((const TycheCardModifier *)reader->record)->among == TYCHE_AMONG_HAZARDS;
  read_id(reader, &id_types[hazards ? KIND_HAZARD : KIND_CARD], slot);
}

static void read_added_effects(Reader *reader, const Type *type, void *slot) {
  bool items = ((const TycheCardModifier *)reader->record)->among == TYCHE_AMONG_ITEMS;
  Standing standing = {.before_play = true, .left_hand = !items, .is_lent = true};
  read_effects_standing(reader, standing, type, slot);
}

static const Type type_modified_template = {"template_id", sizeof(uint32_t), read_modified_template,
                                            write_id, .kind = KIND_TEMPLATE};
static const Type type_added_effects = EFFECTS(read_added_effects);

// clang-format off
#define MODIFIER(...) AT(TycheCardModifier, __VA_ARGS__)
#define GIVEN(member) .given = offsetof(TycheCardModifier, has_##member)

const Field card_modifier_fields[] = {
  {MODIFIER("among", type_modified, among, "What it applies to. For hazards it has only `add_cost`.")},
  {MODIFIER("template", type_modified_template, filters.template_id, "Only for this template.")},
  {MODIFIER("keyword", id_types[KIND_KEYWORD], filters.keyword, "Only for those with this keyword.")},
  MINE(TycheCardModifier),
  {MODIFIER("condition", type_condition, filters.condition, "Only while this holds.")},
  {MODIFIER("energy_cost", type_wide_natural, energy_cost, "Sets the cost."), GIVEN(energy_cost)},
  {MODIFIER("add_energy_cost", type_wide_integer, add_energy_cost, "Then adds to the cost.")},
  {MODIFIER("add_cost", type_optional_change, add_cost, "Then adds an amount, which may be negative.")},
  {MODIFIER("exhaust", type_flag, exhaust, "Sets whether it exhausts."), GIVEN(exhaust)},
  {MODIFIER("retain", type_flag, retain, "Sets whether it is retained."), GIVEN(retain)},
  {MODIFIER("playable", type_restriction, playable, "One more condition for playing it; false for never.")},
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
