// `tyche.setting`: a value that a mod declares, and that whoever loads the mod may choose.

#include <stdlib.h>
#include <string.h>

#include "compiler/api.h"
#include "compiler/schema.h"
#include "compiler/settings.h"
#include "tables.h"

enum { SETTING_COST = 200, MAX_SETTINGS = 1000, MAX_CHOICES = 100 };

typedef const char *Word;

// Its `type` is Lua's: a number, a boolean, or a string that is one of the choices.
typedef struct {
  int type;
  int32_t number;
  bool flag;
  const char *word;
} Value;

typedef struct {
  const char *id, *name, *description;
  const Mod *mod;
  SourceLine where;
  Value fallback, value;
  int32_t min, max;
  TYCHE_LIST(Word) choices;
  bool has_min, has_max, has_choices;
  bool refused; // a value was chosen that it cannot have
} Setting;

static void read_default(Reader *reader, const Type *type, void *slot) {
  (void)type;
  Value *value = slot;
  value->type = lua_type(reader->L, -1);
  if (value->type == LUA_TNUMBER) {
    read_integer(reader, &type_integer, &value->number);
  } else if (value->type == LUA_TBOOLEAN) {
    value->flag = lua_toboolean(reader->L, -1);
  } else if (value->type == LUA_TSTRING) {
    type_text.read(reader, &type_text, (void *)&value->word);
  } else {
    reader_expected(reader, "a whole number, true, false or one of the choices");
  }
}

static void write_value(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  const Value *value = slot;
  if (value->type == LUA_TNUMBER) {
    lua_pushinteger(writer->L, value->number);
  } else if (value->type == LUA_TBOOLEAN) {
    lua_pushboolean(writer->L, value->flag);
  } else {
    lua_pushstring(writer->L, value->word);
  }
}

static bool is_in_range(const Setting *setting, long long number) {
  return number >= (setting->has_min ? setting->min : INT32_MIN) &&
         number <= (setting->has_max ? setting->max : INT32_MAX);
}

// Returns the number of choices if the word is none of them.
static uint32_t find_choice(const Setting *setting, const char *word) {
  uint32_t i = 0;
  while (i < setting->choices.count && strcmp(setting->choices.items[i], word) != 0) i++;
  return i;
}

static void check_choices(Reader *reader, const Setting *setting) {
  if (setting->choices.count > MAX_CHOICES) {
    reader_fault(reader, "has more than 100 choices; remove some");
    return;
  }
  if (find_choice(setting, setting->fallback.word) == setting->choices.count) {
    reader_fault(reader, "has the default %s, which is not one of its choices; list it there",
                 words_quoted(setting->fallback.word).text);
  }
  for (uint32_t i = 0; i < setting->choices.count; i++) {
    if (find_choice(setting, setting->choices.items[i]) == i) continue;
    reader_fault(reader, "has the choice %s twice; remove one",
                 words_quoted(setting->choices.items[i]).text);
  }
}

static void finish_setting(Reader *reader, void *record) {
  const Setting *setting = record;
  int type = setting->fallback.type;
  if ((setting->has_min || setting->has_max) && type != LUA_TNUMBER) {
    reader_fault(reader, "has a min or a max, so its default must be a whole number");
  } else if (setting->has_choices && type != LUA_TSTRING) {
    reader_fault(reader, "has choices, so its default must be one of them");
  } else if (type == LUA_TSTRING) {
    check_choices(reader, setting);
  } else if (type == LUA_TNUMBER && !is_in_range(setting, setting->fallback.number)) {
    reader_fault(reader, "has the default %d, which is not from its min to its max",
                 setting->fallback.number);
  }
}

static const Type type_value = {"setting_value", sizeof(Value), .read = read_default,
                                .write = write_value};
static const Type type_choices = LIST_OF("strings", type_text);

// clang-format off
#define AT(member, type) #member, &(type), offsetof(Setting, member)

static const Field setting_fields[] = {
  {AT(id, type_text), .required = true, .doc = "Letters, digits, _ and -."},
  {"default", &type_value, offsetof(Setting, fallback), .required = true,
   .doc = "Its value unless another is chosen. Its type is the setting's."},
  {AT(min, type_integer), .given = offsetof(Setting, has_min),
   .doc = "The lowest that an integer may be."},
  {AT(max, type_integer), .given = offsetof(Setting, has_max),
   .doc = "The highest that an integer may be."},
  {AT(choices, type_choices), .given = offsetof(Setting, has_choices),
   .doc = "All that a string may be."},
  {AT(name, type_text), .doc = "What players see."},
  {AT(description, type_text), .doc = "What it changes."},
  {0},
};
// clang-format on

const Type type_setting = RECORD("setting", Setting, setting_fields, .finish = finish_setting);

static bool is_among(const char *word, const char *const *words) {
  while (*words && strcmp(*words, word) != 0) words++;
  return *words != NULL;
}

// Gives the setting the value that the text spells, if it can have that one.
static bool choose(Setting *setting, const char *text) {
  static const char *const yes[] = {"true", "on", "yes", "1", NULL};
  static const char *const no[] = {"false", "off", "no", "0", NULL};
  Value *value = &setting->value;
  if (value->type == LUA_TNUMBER) {
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || !is_in_range(setting, number)) return false;
    value->number = (int32_t)number;
  } else if (value->type == LUA_TBOOLEAN) {
    if (!is_among(text, yes) && !is_among(text, no)) return false;
    value->flag = is_among(text, yes);
  } else {
    uint32_t choice = find_choice(setting, text);
    if (choice == setting->choices.count) return false;
    value->word = setting->choices.items[choice];
  }
  return true;
}

static void check_name(Reader *reader, const Setting *setting) {
  const List *settings = &reader->registry->settings;
  reader_step_in(reader, (Step){.key = "id"});
  if (!is_bare_id(setting->id)) {
    reader_fault(reader, "must be 1 to 128 of the letters A to Z, digits, _ and -");
  }
  for (uint32_t i = 0; i < settings->count; i++) {
    const Setting *twin = settings->items[i];
    if (twin->mod != setting->mod || strcmp(twin->id, setting->id) != 0) continue;
    reader_fault(reader, "is a duplicate: a setting at %s:%d already has it; keep that one's value",
                 twin->where.file ? twin->where.file : "?", twin->where.line);
  }
  reader_step_out(reader);
}

int declare_setting(lua_State *L) {
  Registry *registry = check_loading(L);
  sandbox_charge(L, SETTING_COST + registry->settings.count);
  if (registry->settings.count == MAX_SETTINGS) {
    return luaL_error(L, "this is past the limit of 1,000 settings in all mods; declare fewer");
  }
  lua_settop(L, 1);
  Setting *setting = arena_allocate(L, &registry->arena, sizeof *setting);
  *setting = (Setting){.mod = registry->loading, .where = sandbox_where(L)};
  Reader reader;
  reader_begin(&reader, L, registry, READ_DEFINITION,
               (Subject){setting->mod, .kind = "setting", .where = setting->where});
  if (!reader_enter(&reader, "one table of fields, as in { id = \"boss\", default = 12 }"))
    return 0;
  reader_leave(&reader);
  lua_pushliteral(L, "id");
  if (lua_rawget(L, 1) == LUA_TSTRING) reader.subject.id = lua_tostring(L, -1);
  lua_pushvalue(L, 1);
  read_record(&reader, &type_setting, setting);
  if (setting->id) check_name(&reader, setting);

  // A faulty setting still gives its default, so that the rest of the mod is read.
  setting->value = setting->fallback;
  if (!reader.faults) {
    for (uint32_t i = 0; i < registry->chosen.count; i++) {
      const Chosen *chosen = &registry->chosen.items[i];
      if (setting->id && !strcmp(chosen->id, setting->id)) {
        setting->refused = !choose(setting, chosen->text);
      }
    }
    arena_append(L, &registry->arena, &registry->settings, setting);
  }
  write_value(&(Writer){.L = L}, &type_value, &setting->value);
  return 1;
}

void push_settings(lua_State *L, const Registry *registry) {
  Writer writer = {L, .registry = registry};
  lua_newtable(L);
  for (uint32_t i = 0; i < registry->settings.count; i++) {
    const Setting *setting = registry->settings.items[i];
    write_record(&writer, &type_setting, setting);
    lua_pushfstring(L, "%s:%s", setting->mod->id, setting->id);
    lua_setfield(L, -2, "id");
    write_value(&writer, &type_value, &setting->value);
    lua_setfield(L, -2, "value");
    set_string(L, "file", setting->where.file);
    set_integer(L, "line", setting->where.line);
    if (setting->refused) set_boolean(L, "refused", true);
    append_value(L);
  }
}
