// Quantities: a word, or a table whose key says what is measured.

#include <string.h>

#include "compiler/links.h"
#include "compiler/lookup.h"
#include "compiler/schema.h"

static const char *const who_names[] = {"self", "target", "hero", "dealer", NULL};
static const char *const last_names[] = {"selected", "cleared", "spent", "rolled",
                                         "emitted",  "dealt",   "noted", NULL};
static const char *const event_names[] = {"value", NULL};

static const Type type_who = CHOICE(who_names);
static const Type type_last = CHOICE(last_names);
static const Type type_event_field = CHOICE(event_names);

// `true` is any, and is kept as 0.
static void read_keyword_or_any(Reader *reader, const Type *type, void *slot) {
  if (lua_isboolean(reader->L, -1) && lua_toboolean(reader->L, -1)) return;
  if (lua_type(reader->L, -1) == LUA_TSTRING) {
    read_id(reader, type, slot);
  } else {
    reader_expected(reader, "a keyword's id, or true for every scene");
  }
}

static void write_keyword_or_any(const Writer *writer, const Type *type, const void *slot) {
  if (*(const uint32_t *)slot) {
    write_id(writer, type, slot);
  } else {
    lua_pushboolean(writer->L, true);
  }
}

static const Type type_keyword_or_any = {"keyword_id", sizeof(uint32_t), read_keyword_or_any,
                                         write_keyword_or_any, .kind = KIND_KEYWORD};

// A key's value is a keyword, a zone, who is measured, or one of some consecutive kinds.
typedef struct {
  const Type *type;
  TycheQuantityKind kind;
  TycheWho who;
} Form;

// In the order of their kinds: FORM(key, type of its value, kind, who).
// clang-format off
#define FORMS(FORM) \
  FORM(cards_with, id_types[KIND_KEYWORD], CARDS_WITH, SELF) \
  FORM(total, id_types[KIND_KEYWORD], TOTAL, SELF) \
  FORM(scene, id_types[KIND_KEYWORD], SCENE, SELF) \
  FORM(entered, type_keyword_or_any, ENTERED, SELF) \
  FORM(own, id_types[KIND_KEYWORD], KEYWORD, SELF) \
  FORM(target, id_types[KIND_KEYWORD], KEYWORD, TARGET) \
  FORM(hero, id_types[KIND_KEYWORD], KEYWORD, HERO) \
  FORM(dealer, id_types[KIND_KEYWORD], KEYWORD, DEALER) \
  FORM(count, type_zone, COUNT, SELF) \
  FORM(cost, type_who, COST, SELF) \
  FORM(progress, type_who, CARD_PROGRESS, SELF) \
  FORM(hp, type_who, HP, SELF) \
  FORM(price, type_who, PRICE, SELF) \
  FORM(place, type_who, PLACE, SELF) \
  FORM(last, type_last, SELECTED, SELF) \
  FORM(event, type_event_field, EVENT_VALUE, SELF)
// clang-format on
_Static_assert(TYCHE_PER_EVENT_VALUE + 1 == TYCHE_QUANTITY_KINDS, "give the new quantity its form");

#define KEY(key, ...) #key,
#define FORM(key, type, kind, who) {&(type), TYCHE_PER_##kind, TYCHE_WHO_##who},
static const char *const keys[] = {FORMS(KEY) NULL};
static const Form forms[] = {FORMS(FORM)};

static const Field count_fields[] = {
    {"count", &type_zone, offsetof(TycheQuantity, zone), .required = true},
    {"with", &id_types[KIND_KEYWORD], .offset = offsetof(TycheQuantity, subject)},
    {0},
};
static const Type type_count = RECORD("{ count = ... }", TycheQuantity, count_fields);

static void read_form(Reader *reader, TycheQuantity *quantity) {
  int index = push_only_field(reader, reader_keys(reader), keys);
  if (index < 0) return;
  const Form *form = &forms[index];
  int choice = 0;
  read_value(reader, (Step){.key = keys[index]}, form->type,
             form->type->choices ? (void *)&choice : &quantity->subject);
  bool names_who = form->type == &type_who;
  quantity->kind = form->kind + (names_who ? 0 : choice);
  quantity->who = names_who ? (TycheWho)choice : form->who;
  lua_pop(reader->L, 1);
}

static void write_form(const Writer *writer, const TycheQuantity *quantity) {
  const Form *form = &forms[LENGTH(forms) - 1];
  while (form->kind > quantity->kind ||
         (form->kind == TYCHE_PER_KEYWORD && form->who != quantity->who)) {
    form--;
  }
  const Type *type = form->type;
  int choice = type == &type_who ? (int)quantity->who : (int)(quantity->kind - form->kind);
  lua_newtable(writer->L);
  type->write(writer, type, type->choices ? (const void *)&choice : &quantity->subject);
  lua_setfield(writer->L, -2, keys[form - forms]);
}

static void settle_floor(Reader *reader, void *data) {
  (void)reader;
  TycheQuantity *quantity = data;
  if (!quantity->subject) quantity->kind = TYCHE_PER_FLOOR;
}

static void read_word(Reader *reader, TycheQuantity *quantity) {
  const char *word = lua_tostring(reader->L, -1);
  int index = index_of(quantity_names, word);
  quantity->kind = TYCHE_PER_RESOURCE;
  if (index == TYCHE_PER_FLOOR) { // it yields to a counter of that name
    link_wanted(reader, (Wanted){KIND_COUNTER, word, .optional = true}, &quantity->subject);
    check_when_linked(reader, quantity->subject, settle_floor, quantity);
  } else if (strcmp(word, ":floor") == 0) {
    quantity->kind = TYCHE_PER_FLOOR;
  } else if (index >= 0) {
    quantity->kind = (TycheQuantityKind)index;
  } else {
    read_id(reader, &type_quantity, &quantity->subject);
  }
}

static void read_quantity(Reader *reader, const Type *type, void *slot) {
  (void)type;
  lua_State *L = reader->L;
  TycheQuantity *quantity = slot;
  if (lua_type(L, -1) == LUA_TSTRING) {
    read_word(reader, quantity);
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
  if (quantity->kind == TYCHE_PER_FLOOR && !writer->for_digest &&
      is_used_by_a_mod(writer->registry, KIND_COUNTER, "floor")) {
    lua_pushliteral(writer->L, ":floor");
  } else if (quantity->kind < TYCHE_PER_RESOURCE) {
    write_choice(writer, type, &quantity->kind);
  } else if (quantity->kind == TYCHE_PER_RESOURCE) {
    write_id(writer, type, &quantity->subject);
  } else if (quantity->kind == TYCHE_PER_COUNT) {
    write_record(writer, &type_count, quantity);
  } else {
    write_form(writer, quantity);
  }
}

const Type type_quantity = {"quantity",     sizeof(TycheQuantity),     read_quantity,
                            write_quantity, .choices = quantity_names, .kind = KIND_COUNTER};
