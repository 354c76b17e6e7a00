// Amounts and conditions, which are made of quantities.

#include <string.h>

#include "compiler/schema.h"

// Both are worked out without being charged for, so their size is bounded.
enum { MAX_MEASURE_VALUES = 1024 };

static const char *const comparisons[] = {"<", "<=", "==", "~=", ">=", ">", NULL};
static const char *const combinations[] = {"all", "any", "none", NULL};

static const Type type_comparison = CHOICE(comparisons);

static const Type type_signed_amount;
static const Type type_divisor = OPTIONAL_INTEGER(int64_t, 1, TYCHE_MAX_NUMBER);

// clang-format off
#define AT(name, type, member, words) (name), &(type), offsetof(TycheFormula, member), .doc = (words)
static const Field formula_fields[] = {
  {AT("per", type_quantity, per, "What it scales with."), .required = true},
  {AT("base", type_signed_amount, base, "What it is when that is 0.")},
  {AT("each", type_signed_amount, each, "What each point adds."), .fallback = 1},
  {AT("divide", type_divisor, divide, "How much of `per` makes a point, rounding down; by default 1.")},
  {AT("max", type_optional_change, max, "The most that it comes to.")},
  {0},
};
// clang-format on

static void finish_formula(Reader *reader, void *record) {
  (void)reader;
  TycheFormula *formula = record;
  if (formula->divide == 1) formula->divide = 0;
}

const Type type_formula = RECORD("amount", TycheFormula, formula_fields, .finish = finish_formula);

static void read_bounded(Reader *reader, void (*read)(Reader *, const Type *, void *),
                         const Type *type, void *slot) {
  uint32_t values = reader->values;
  uint32_t faults = reader->faults;
  read(reader, type, slot);
  if (reader->values - values <= MAX_MEASURE_VALUES || reader->faults != faults) return;
  reader_fault(reader, "is past the limit of 1,024 values in one %s; simplify it", type->name);
}

void read_amount(Reader *reader, const Type *type, void *slot) {
  TycheAmount *amount = slot;
  if (lua_istable(reader->L, -1)) {
    TycheFormula *formula = reader_allocate(reader, sizeof *formula);
    *amount = (TycheAmount){.formula = formula};
    read_bounded(reader, read_record, &type_formula, formula);
  } else if (lua_isnumber(reader->L, -1)) {
    read_integer(reader, type->item, &amount->number);
  } else {
    reader_expected(reader, "a whole number, or a table such as { per = \"hazards\" }");
  }
}

void write_amount(const Writer *writer, const Type *type, const void *slot) {
  const TycheAmount *amount = slot;
  if (amount->formula) {
    write_record(writer, &type_formula, amount->formula);
  } else {
    write_integer(writer, type->item, &amount->number);
  }
}

const Type type_amount = AMOUNT(type_wide_natural);
static const Type type_signed_amount = AMOUNT(type_wide_integer);

static void read_optional(Reader *reader, const Type *type, void *slot) {
  TycheAmount *amount = reader_allocate(reader, sizeof *amount);
  read_amount(reader, type, amount);
  *(const TycheAmount **)slot = amount;
}

static void write_optional(const Writer *writer, const Type *type, const void *slot) {
  const TycheAmount *amount = *(const TycheAmount *const *)slot;
  if (amount) {
    write_amount(writer, type, amount);
  } else {
    lua_pushnil(writer->L);
  }
}

const Type type_optional_amount = {"amount", sizeof(void *), read_optional, write_optional,
                                   .item = &type_wide_natural};
const Type type_optional_change = {"amount", sizeof(void *), read_optional, write_optional,
                                   .item = &type_wide_integer};

const TycheAmount *amount_in(const Field *field, const void *record) {
  const void *member = (const char *)record + field->offset;
  if (field->type->read == read_optional) return *(const TycheAmount *const *)member;
  if (field->type->read == read_amount) return member;
  const TycheBonus *bonus = field->type == &type_bonus ? *(const TycheBonus *const *)member : NULL;
  return bonus ? &bonus->amount : NULL;
}

static void read_bonus(Reader *reader, const Type *type, void *slot) {
  (void)type;
  TycheBonus *bonus = reader_allocate(reader, sizeof *bonus);
  read_record(reader, &type_bonus_record, bonus);
  *(const TycheBonus **)slot = bonus;
}

static void write_bonus(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  const TycheBonus *bonus = *(const TycheBonus *const *)slot;
  if (bonus) {
    write_record(writer, &type_bonus_record, bonus);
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
const Type type_bonus_record = RECORD("bonus", TycheBonus, bonus_fields);
const Type type_bonus = {"bonus", sizeof(void *), read_bonus, .write = write_bonus};

static const Type type_parts;

static void read_comparison(Reader *reader, Keys keys, TycheCondition *condition) {
  if (keys.length != 3) {
    reader_fault(reader, "must have three items, as in { \"hp\", \">=\", 5 }; to join conditions, "
                         "use { all = { ... } }");
    return;
  }
  const Type *types[] = {&type_quantity, &type_comparison, &type_wide_integer};
  void *slots[] = {&condition->quantity, &condition->test, &condition->value};
  for (int i = 0; i < 3; i++) {
    lua_rawgeti(reader->L, -1, i + 1);
    if (i == 2 && lua_istable(reader->L, -1)) types[i] = &type_signed_amount;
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

// Returns the other keys.
static Keys read_wording(Reader *reader, Keys keys, const char **text) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < keys.name_count; i++) {
    if (strcmp(keys.names[i], "text") != 0) keys.names[kept++] = keys.names[i];
  }
  if (kept < keys.name_count) {
    lua_pushliteral(reader->L, "text");
    lua_rawget(reader->L, -2);
    read_value(reader, (Step){.key = "text"}, &type_text, (void *)text);
    lua_pop(reader->L, 1);
  }
  keys.name_count = kept;
  return keys;
}

// `true` is all of no conditions, and `false` any of them.
static void read_part(Reader *reader, const Type *type, void *slot) {
  (void)type;
  TycheCondition *condition = slot;
  if (lua_isboolean(reader->L, -1)) {
    condition->test = lua_toboolean(reader->L, -1) ? TYCHE_IF_ALL : TYCHE_IF_ANY;
  } else if (reader_enter(reader, "a condition, such as { \"hp\", \">=\", 5 }")) {
    const char *text = NULL;
    Keys keys = read_wording(reader, reader_keys(reader), &text);
    (keys.name_count ? read_combination : read_comparison)(reader, keys, condition);
    condition->text = text;
    reader_leave(reader);
  }
}

static void write_part(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  lua_State *L = writer->L;
  const TycheCondition *condition = slot;
  if (condition->test < TYCHE_IF_ALL) {
    lua_createtable(L, 3, 0);
    type_quantity.write(writer, &type_quantity, &condition->quantity);
    write_choice(writer, &type_comparison, &condition->test);
    write_amount(writer, &type_signed_amount, &condition->value);
    for (int i = 3; i > 0; i--) lua_rawseti(L, -1 - i, i);
  } else if (condition->count) {
    lua_newtable(L);
    write_list(writer, &type_parts, &(AnyList){(const char *)condition->parts, condition->count});
    lua_setfield(L, -2, combinations[condition->test - TYCHE_IF_ALL]);
  } else {
    lua_pushboolean(L, condition->test != TYCHE_IF_ANY);
    return;
  }
  write_text(writer, &type_text, (const void *)&condition->text);
  lua_setfield(L, -2, "text");
}

static const Type type_part = {"condition", sizeof(TycheCondition), .read = read_part,
                               .write = write_part};
static const Type type_parts = LIST_OF("conditions", type_part);

static void read_condition(Reader *reader, const Type *type, void *slot) {
  TycheCondition *condition = reader_allocate(reader, sizeof *condition);
  read_bounded(reader, read_part, type, condition);
  // The core has nothing to test where there is no condition.
  bool always = condition->test == TYCHE_IF_ALL && !condition->count;
  *(const TycheCondition **)slot = always && type != &type_condition ? NULL : condition;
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
const Type type_restriction = {"condition", sizeof(void *), .read = read_condition,
                               .write = write_condition};
