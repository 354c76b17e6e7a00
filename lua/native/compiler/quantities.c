// Quantities: a word, or a table whose key says what is measured.

#include <string.h>

#include "compiler/schema.h"

static const char *const who_names[] = {"self", "target", NULL};
static const char *const last_names[] = {"selected", "cleared", "spent", NULL};
static const char *const event_names[] = {"value", NULL};
static const char *const counted_names[] = {ZONE_NAMES("hand", "deck", "items"), NULL};

static const Type type_who = CHOICE(who_names);
static const Type type_last = CHOICE(last_names);
static const Type type_event_field = CHOICE(event_names);
static const Type type_counted = CHOICE(counted_names);

// In the order of their kinds. A key's value is a keyword, a zone, or one of some consecutive
// kinds.
static const char *const keys[] = {"cards_with", "total",    "own",  "target", "count",
                                   "cost",       "progress", "last", "event",  NULL};
static const struct {
  TycheQuantityKind first;
  const Type *type;
} forms[] = {
    {TYCHE_PER_CARDS_WITH, &id_types[KIND_KEYWORD]},
    {TYCHE_PER_TOTAL, &id_types[KIND_KEYWORD]},
    {TYCHE_PER_OWN, &id_types[KIND_KEYWORD]},
    {TYCHE_PER_TARGET, &id_types[KIND_KEYWORD]},
    {TYCHE_PER_COUNT, &type_counted},
    {TYCHE_PER_OWN_COST, &type_who},
    {TYCHE_PER_OWN_PROGRESS, &type_who},
    {TYCHE_PER_SELECTED, &type_last},
    {TYCHE_PER_EVENT_VALUE, &type_event_field},
};
_Static_assert(TYCHE_PER_EVENT_VALUE + 1 == TYCHE_QUANTITY_KINDS, "give the new quantity its form");

static const Field count_fields[] = {
    {"count", &type_counted, offsetof(TycheQuantity, zone), .required = true},
    {"with", &id_types[KIND_KEYWORD], .offset = offsetof(TycheQuantity, subject)},
    {0},
};
static const Type type_count = RECORD("{ count = ... }", TycheQuantity, count_fields);

static void read_form(Reader *reader, TycheQuantity *quantity) {
  int form = push_only_field(reader, reader_keys(reader), keys);
  if (form < 0) return;
  const Type *type = forms[form].type;
  int choice = 0;
  read_value(reader, (Step){.key = keys[form]}, type,
             type->choices ? (void *)&choice : &quantity->subject);
  quantity->kind = forms[form].first + choice;
  lua_pop(reader->L, 1);
}

static void read_quantity(Reader *reader, const Type *type, void *slot) {
  (void)type;
  lua_State *L = reader->L;
  TycheQuantity *quantity = slot;
  if (lua_type(L, -1) == LUA_TSTRING) {
    int index = index_of(quantity_names, lua_tostring(L, -1));
    quantity->kind = index > 0 ? (TycheQuantityKind)index : TYCHE_PER_RESOURCE;
    if (index <= 0) read_id(reader, &type_quantity, &quantity->subject);
  } else if (reader_enter(reader, "a quantity, such as \"hazards\" or { cards_with = ... }")) {
    bool counts = has_key(L, "count");
    if (!counts) read_form(reader, quantity);
    reader_leave(reader);
    if (!counts) return;
    quantity->kind = TYCHE_PER_COUNT;
    read_record(reader, &type_count, quantity);
  }
}

static void write_quantity(const Writer *writer, const Type *type, const void *slot) {
  const TycheQuantity *quantity = slot;
  if (quantity->kind < TYCHE_PER_RESOURCE) {
    write_choice(writer, type, &quantity->kind);
  } else if (quantity->kind == TYCHE_PER_RESOURCE) {
    write_id(writer, type, &quantity->subject);
  } else if (quantity->kind == TYCHE_PER_COUNT) {
    write_record(writer, &type_count, quantity);
  } else {
    size_t form = LENGTH(forms) - 1;
    while (forms[form].first > quantity->kind) form--;
    const Type *value = forms[form].type;
    int choice = (int)(quantity->kind - forms[form].first);
    lua_newtable(writer->L);
    value->write(writer, value, value->choices ? (const void *)&choice : &quantity->subject);
    lua_setfield(writer->L, -2, keys[form]);
  }
}

const Type type_quantity = {"quantity",     sizeof(TycheQuantity),     read_quantity,
                            write_quantity, .choices = quantity_names, .kind = KIND_COUNTER};
