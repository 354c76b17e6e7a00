// Quantities, and the amounts and conditions that are made of them.

#include <string.h>

#include "compiler/schema.h"

// A condition is tested without being charged for, so its size is bounded.
enum { MAX_CONDITION_VALUES = 1024 };

static const char *const keyword_quantities[] = {"cards_with", "total", "own", NULL};
static const char *const comparisons[] = {"<", "<=", "==", "~=", ">=", ">", NULL};
static const char *const combinations[] = {"all", "any", "none", NULL};

static const Type type_comparison = CHOICE(comparisons);

static int index_of(const char *const *names, const char *word) {
  for (int i = 0; names[i]; i++) {
    if (strcmp(names[i], word) == 0) return i;
  }
  return -1;
}

// For a table with one key: pushes its value, and returns which of the names it is. Otherwise -1.
static int push_only_field(Reader *reader, Keys keys, const char *const *names) {
  int index = keys.name_count == 1 && !keys.length ? index_of(names, keys.names[0]) : -1;
  if (index < 0) {
    Words words = {""};
    words_add_advice(&words, keys.name_count == 1 ? keys.names[0] : "", names, "use one of");
    if (keys.name_count == 1 && !keys.length) {
      reader_fault(reader, "cannot have the key %s%s", words_quoted(keys.names[0]).text,
                   words.text);
    } else {
      reader_fault(reader, "must have exactly one key%s", words.text);
    }
    return -1;
  }
  lua_pushstring(reader->L, names[index]);
  lua_rawget(reader->L, -2);
  return index;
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
    int index = push_only_field(reader, reader_keys(reader), keyword_quantities);
    if (index >= 0) {
      quantity->kind = TYCHE_PER_CARDS_WITH + index;
      read_value(reader, (Step){.key = keyword_quantities[index]}, &id_types[KIND_KEYWORD],
                 &quantity->subject);
      lua_pop(L, 1);
    }
    reader_leave(reader);
  }
}

static void write_quantity(const Writer *writer, const Type *type, const void *slot) {
  const TycheQuantity *quantity = slot;
  if (quantity->kind < TYCHE_PER_RESOURCE) {
    write_choice(writer, type, &quantity->kind);
  } else if (quantity->kind == TYCHE_PER_RESOURCE) {
    write_id(writer, type, &quantity->subject);
  } else {
    lua_newtable(writer->L);
    write_id(writer, &id_types[KIND_KEYWORD], &quantity->subject);
    lua_setfield(writer->L, -2, keyword_quantities[quantity->kind - TYCHE_PER_CARDS_WITH]);
  }
}

const Type type_quantity = {"quantity",     sizeof(TycheQuantity),     read_quantity,
                            write_quantity, .choices = quantity_names, .kind = KIND_COUNTER};

static const Field amount_fields[] = {
    {"per", &type_quantity, offsetof(TycheAmount, per), "What it scales with.", .required = true},
    {"base", &type_integer, offsetof(TycheAmount, base), .doc = "What it is when that is 0."},
    {"each", &type_integer, offsetof(TycheAmount, each), "What each point adds.", .fallback = 1},
    {0},
};
const Type type_scaled_amount = RECORD("amount", TycheAmount, amount_fields);

static void read_amount(Reader *reader, const Type *type, void *slot) {
  if (lua_istable(reader->L, -1)) {
    read_record(reader, &type_scaled_amount, slot);
  } else if (lua_isnumber(reader->L, -1)) {
    read_integer(reader, type->item, &((TycheAmount *)slot)->base);
  } else {
    reader_expected(reader, "a whole number, or a table such as { per = \"hazards\" }");
  }
}

static void write_amount(const Writer *writer, const Type *type, const void *slot) {
  const TycheAmount *amount = slot;
  if (amount->per.kind) {
    write_record(writer, &type_scaled_amount, amount);
  } else {
    write_integer(writer, type->item, &amount->base);
  }
}

const Type type_amount = {"amount", sizeof(TycheAmount), read_amount, write_amount,
                          .item = &type_natural};
static const Type type_signed_amount = {"amount", sizeof(TycheAmount), read_amount, write_amount,
                                        .item = &type_integer};

static void write_bonus(const Writer *writer, const Type *type, const void *slot) {
  if (((const TycheBonus *)slot)->keyword) {
    write_record(writer, type, slot);
  } else {
    lua_pushnil(writer->L);
  }
}

static const Field bonus_fields[] = {
    {"keyword", &id_types[KIND_KEYWORD], offsetof(TycheBonus, keyword),
     "The keyword that the hazard must have.", .required = true},
    {"amount", &type_signed_amount, offsetof(TycheBonus, amount), .doc = "What is then added."},
    {0},
};
const Type type_bonus = {"bonus", sizeof(TycheBonus), read_record, write_bonus,
                         .fields = bonus_fields};

static const Type type_parts;

static void read_comparison(Reader *reader, Keys keys, TycheCondition *condition) {
  if (keys.length != 3) {
    reader_fault(reader, "must have three items, as in { \"hp\", \">=\", 5 }; to join conditions, "
                         "use { all = { ... } }");
    return;
  }
  const Type *types[] = {&type_quantity, &type_comparison, &type_integer};
  void *slots[] = {&condition->quantity, &condition->test, &condition->value};
  for (int i = 0; i < 3; i++) {
    lua_rawgeti(reader->L, -1, i + 1);
    read_value(reader, (Step){.index = i + 1}, types[i], slots[i]);
    lua_pop(reader->L, 1);
  }
}

static void read_combination(Reader *reader, Keys keys, TycheCondition *condition) {
  int index = push_only_field(reader, keys, combinations);
  if (index < 0) return;
  AnyList parts = {0};
  read_value(reader, (Step){.key = combinations[index]}, &type_parts, &parts);
  *condition = (TycheCondition){TYCHE_IF_ALL + index, .parts = (const void *)parts.items,
                                .count = parts.count};
  lua_pop(reader->L, 1);
}

// `true` is all of no conditions, and `false` any of them.
static void read_part(Reader *reader, const Type *type, void *slot) {
  (void)type;
  TycheCondition *condition = slot;
  if (lua_isboolean(reader->L, -1)) {
    condition->test = lua_toboolean(reader->L, -1) ? TYCHE_IF_ALL : TYCHE_IF_ANY;
  } else if (reader_enter(reader, "a condition, such as { \"hp\", \">=\", 5 }")) {
    Keys keys = reader_keys(reader);
    (keys.name_count ? read_combination : read_comparison)(reader, keys, condition);
    reader_leave(reader);
  }
}

static void write_part(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  lua_State *L = writer->L;
  const TycheCondition *condition = slot;
  if (condition->test < TYCHE_IF_ALL) {
    lua_createtable(L, 3, 0);
    write_quantity(writer, &type_quantity, &condition->quantity);
    write_choice(writer, &type_comparison, &condition->test);
    lua_pushinteger(L, condition->value);
    for (int i = 3; i > 0; i--) lua_rawseti(L, -1 - i, i);
  } else if (condition->count) {
    lua_newtable(L);
    write_list(writer, &type_parts, &(AnyList){(const char *)condition->parts, condition->count});
    lua_setfield(L, -2, combinations[condition->test - TYCHE_IF_ALL]);
  } else {
    lua_pushboolean(L, condition->test != TYCHE_IF_ANY);
  }
}

static const Type type_part = {"condition", sizeof(TycheCondition), .read = read_part,
                               .write = write_part};
static const Type type_parts = LIST_OF("conditions", type_part);

static void read_condition(Reader *reader, const Type *type, void *slot) {
  TycheCondition *condition = reader_allocate(reader, sizeof *condition);
  uint32_t values = reader->values;
  read_part(reader, type, condition);
  if (reader->values - values > MAX_CONDITION_VALUES) {
    reader_fault(reader, "is past the limit of 1,024 values in one condition; simplify it");
  }
  // The core has nothing to test where there is no condition.
  bool always = condition->test == TYCHE_IF_ALL && !condition->count;
  *(const TycheCondition **)slot = always && type == &type_playable ? NULL : condition;
}

static void write_condition(const Writer *writer, const Type *type, const void *slot) {
  const TycheCondition *condition = *(const TycheCondition *const *)slot;
  if (condition) {
    write_part(writer, type, condition);
  } else if (type == &type_playable) {
    lua_pushboolean(writer->L, true);
  } else {
    lua_pushnil(writer->L);
  }
}

const Type type_condition = {"condition", sizeof(void *), .read = read_condition,
                             .write = write_condition};
const Type type_playable = {"condition", sizeof(void *), .read = read_condition,
                            .write = write_condition};
