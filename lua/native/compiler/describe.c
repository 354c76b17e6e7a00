// The schema as Lua tables, from which editor annotations and the reference page are made.

#include <string.h>

#include "compiler/presentation.h"
#include "compiler/schema.h"
#include "compiler/settings.h"
#include "tables.h"

static void push_choices(lua_State *L, const char *const *choices) {
  lua_newtable(L);
  for (; *choices; choices++) {
    if (!**choices) continue;
    lua_pushstring(L, *choices);
    append_value(L);
  }
}

// Only numbers, flags and choices have a default worth stating, and only if it is a fixed one.
static bool has_default(const Field *field) {
  const Type *type = field->type;
  if (field->required || field->given || field->varies) return false;
  return type->read == read_integer || type->read == read_choice || type->read == read_switch ||
         type->read == read_amount || type->size == sizeof(bool) || type == &type_playable;
}

// `blank` is the record before any field has been read.
static void push_field(lua_State *L, const Field *field, char *blank) {
  const Type *type = field->type;
  lua_newtable(L);
  set_string(L, "name", field->name);
  set_string(L, "type", type->name);
  set_string(L, "doc", field->doc);
  set_boolean(L, "required", field->required);
  if (has_default(field)) {
    set_fallback(field, blank + field->offset);
    type->write(&(Writer){.L = L}, type, blank + field->offset);
    lua_setfield(L, -2, "default");
  }
  if (type->choices) {
    push_choices(L, type->choices);
    lua_setfield(L, -2, "choices");
  }
}

// `effect` is NULL for any record that is not of an effect.
static void push_fields(lua_State *L, const Type *record, const TycheEffect *effect) {
  const Field *fields[MAX_FIELDS];
  uint32_t count = list_fields(record, fields);
  lua_newtable(L);
  if (record->shared && record->size == sizeof(Version)) {
    push_field(L, &(Field){"id", &type_text, .doc = "Letters, digits, _ and -.", .required = true},
               NULL);
    append_value(L);
  }
  for (uint32_t i = 0; i < count; i++) {
    union {
      Version version; // no record is larger
      TycheEffect effect;
    } blank;
    memset(&blank, 0, sizeof blank);
    if (effect) blank.effect = *effect;
    push_field(L, fields[i], (char *)&blank);
    append_value(L);
  }
}

static void set_positions(lua_State *L, const Variant *variant) {
  const char *names[MAX_FIELDS + 1] = {NULL};
  list_positions(variant, names);
  push_choices(L, names);
  lua_setfield(L, -2, "positions");
}

static void push_variants(lua_State *L, const Variants *variants) {
  lua_newtable(L);
  for (const Variant *variant = variants->items; variant < variants->items + variants->count;
       variant++) {
    lua_newtable(L);
    set_string(L, "name", variant->record.name);
    set_string(L, "doc", variant->doc);
    set_boolean(L, "selection", is_selection(variant));
    set_boolean(L, "items", variant->record.has_items);
    set_positions(L, variant);
    bool is_effect = variants == &effect_variants;
    TycheEffect blank = blank_effect(is_effect ? (TycheEffectKind)(variant - variants->items) : 0);
    push_fields(L, &variant->record, is_effect ? &blank : NULL);
    lua_setfield(L, -2, "fields");
    append_value(L);
  }
}

int describe_schema(lua_State *L) {
  static const Type *const records[] = {
      &type_trigger, &type_card_modifier, &type_intercept, &type_bonus_record, &type_formula,
      &type_move,    &type_command,       &type_map,       &type_setting,      &type_rung,
      &type_game,    &type_theme,         &type_section};
  lua_newtable(L);
  lua_newtable(L);
  for (Kind kind = 0; kind < KINDS; kind++) {
    if (!is_definable(kind)) continue;
    push_fields(L, &definition_types[kind], NULL);
    lua_setfield(L, -2, kind_names[kind]);
  }
  lua_setfield(L, -2, "definitions");
  lua_newtable(L);
  for (size_t i = 0; i < LENGTH(records); i++) {
    push_fields(L, records[i], NULL);
    lua_setfield(L, -2, records[i]->name);
  }
  lua_setfield(L, -2, "records");
  push_variants(L, &effect_variants);
  lua_setfield(L, -2, "effects");
  push_variants(L, &unlock_variants);
  lua_setfield(L, -2, "unlock_effects");
  return 1;
}
