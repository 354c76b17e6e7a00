// The schema as Lua tables, from which editor annotations and the reference page are made.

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
  if (field->required || field->given || (field->varies && !field->fallback)) return false;
  return type->read == read_integer || type->read == read_choice || type == &type_flag ||
         type == &type_inverse_flag || type == &type_amount || type == &type_playable;
}

static void push_field(lua_State *L, const Type *record, const Field *field) {
  const Type *type = field->type;
  lua_newtable(L);
  set_string(L, "name", field->name);
  set_string(L, "type", field->scaled ? type_amount.name : type->name);
  set_string(L, "doc", field->doc);
  set_boolean(L, "required", is_required(record, field));
  set_boolean(L, "sparse", field->sparse);
  if (has_default(field)) {
    union {
      TycheAmount amount;
      const void *pointer;
    } blank = {{0}};
    set_fallback(field, &blank);
    type->write(&(Writer){.L = L}, type, &blank);
    lua_setfield(L, -2, "default");
  }
  if (type->choices) {
    push_choices(L, type->choices);
    lua_setfield(L, -2, "choices");
  }
}

static void push_fields(lua_State *L, const Type *record) {
  const Field *fields[MAX_FIELDS];
  uint32_t count = list_fields(record, fields);
  lua_newtable(L);
  if (record->shared && record->size == sizeof(Version)) {
    push_field(L, record,
               &(Field){"id", &type_text, .doc = "Letters, digits, _ and -.", .required = true});
    append_value(L);
  }
  for (uint32_t i = 0; i < count; i++) {
    push_field(L, record, fields[i]);
    append_value(L);
  }
}

static void push_variants(lua_State *L, const Variants *variants) {
  lua_newtable(L);
  for (const Variant *variant = variants->items; variant < variants->items + variants->count;
       variant++) {
    lua_newtable(L);
    set_string(L, "name", variant->record.name);
    set_string(L, "doc", variant->doc);
    set_boolean(L, "selection", is_selection(variant));
    set_boolean(L, "branches", variant->record.has_items);
    push_fields(L, &variant->record);
    lua_setfield(L, -2, "fields");
    append_value(L);
  }
}

int describe_schema(lua_State *L) {
  static const Type *const records[] = {&type_trigger, &type_card_modifier, &type_intercept,
                                        &type_bonus,   &type_scaled_amount, &type_start,
                                        &type_setting, &type_rung};
  lua_newtable(L);
  lua_newtable(L);
  for (Kind kind = 0; kind < KINDS; kind++) {
    if (kind == KIND_TEMPLATE) continue;
    push_fields(L, &definition_types[kind]);
    lua_setfield(L, -2, kind_names[kind]);
  }
  lua_setfield(L, -2, "definitions");
  lua_newtable(L);
  for (size_t i = 0; i < LENGTH(records); i++) {
    push_fields(L, records[i]);
    lua_setfield(L, -2, records[i]->name);
  }
  lua_setfield(L, -2, "records");
  push_variants(L, &effect_variants);
  lua_setfield(L, -2, "effects");
  push_variants(L, &unlock_variants);
  lua_setfield(L, -2, "unlock_effects");
  return 1;
}
