// Triggers and card modifiers, which worlds, counters and unlocks share.

#include <string.h>

#include "compiler/owner.h"
#include "compiler/schema.h"

#define NAME(constant, name) #name,
static const char *const event_names[] = {TYCHE_EVENTS(NAME) NULL};
static const Type type_event = CHOICE(event_names);

#define TRIGGER(name, type, member) (name), &(type), offsetof(TycheTrigger, member)

const Field trigger_fields[] = {
    {TRIGGER("on", type_event, on), .doc = "The type of event.", .required = true},
    {TRIGGER("resource", id_types[KIND_COUNTER], resource), .doc = "Only for this resource."},
    {TRIGGER("template", id_types[KIND_TEMPLATE], template_id), .doc = "Only for this template."},
    {TRIGGER("keyword", id_types[KIND_KEYWORD], keyword),
     .doc = "Only for a card or hazard with this keyword printed."},
    {TRIGGER("condition", type_condition, condition), .doc = "Only while this holds."},
    {TRIGGER("effect", type_hook, effect), .doc = "What happens. `self` is the event's card."},
    META_FIELD(TycheTrigger),
    {0},
};

static const char *label_owner(Reader *reader) {
  Words label = {""};
  words_add(&label, "%s \"%s\"", reader->subject.kind, reader->subject.full_id);
  size_t size = strlen(label.text) + 1;
  Owner *owner = reader_allocate(reader, sizeof *owner + size);
  owner->kind = reader->subject.kind;
  owner->id = arena_copy(reader->L, reader->arena, reader->subject.full_id);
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
  } else if ((trigger->template_id || trigger->keyword) && !event_has_card(trigger->on)) {
    reader_warn(reader, "never runs, because %s has no card; test a condition instead", event);
  }
}

const Type type_trigger = RECORD("trigger", TycheTrigger, trigger_fields, .finish = finish_trigger);
const Type type_triggers = LIST_OF("triggers", type_trigger);

#define MODIFIER(name, type, member) (name), &(type), offsetof(TycheCardModifier, member)
#define GIVEN(member) .given = offsetof(TycheCardModifier, has_##member)

const Field card_modifier_fields[] = {
    {MODIFIER("template", id_types[KIND_CARD], template_id), .doc = "Only for this card."},
    {MODIFIER("keyword", id_types[KIND_KEYWORD], keyword), .doc = "Only for cards with this."},
    {MODIFIER("condition", type_condition, condition), .doc = "Only while this holds."},
    {MODIFIER("energy_cost", type_natural, energy_cost), GIVEN(energy_cost),
     .doc = "Sets the cost."},
    {MODIFIER("add_energy_cost", type_integer, add_energy_cost),
     .doc = "Then adds to the cost, which stays at 0 or above."},
    {MODIFIER("exhaust", type_flag, exhaust), GIVEN(exhaust), .doc = "Sets whether it exhausts."},
    {MODIFIER("name", type_text, name), .doc = "Renames it."},
    {MODIFIER("prepend", type_played_effects, prepend), .doc = "Happens before its effect."},
    {MODIFIER("replace", type_played_effects, replace), GIVEN(replace),
     .doc = "Happens instead of its effect."},
    {MODIFIER("append", type_played_effects, append), .doc = "Happens after its effect."},
    {MODIFIER("add_keywords", type_keywords, add_keywords), .doc = "Adds to its keywords."},
    META_FIELD(TycheCardModifier),
    {0},
};

const Type type_card_modifier = RECORD("card_modifier", TycheCardModifier, card_modifier_fields);
const Type type_card_modifiers = LIST_OF("card_modifiers", type_card_modifier);
