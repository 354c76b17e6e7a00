// `tyche.setting`: a value that a mod declares, and that whoever loads the mod may choose.

#include <stdlib.h>
#include <string.h>

#include "compiler/api.h"
#include "compiler/schema.h"
#include "compiler/settings.h"
#include "tables.h"

enum { SETTING_COST = 200, MAX_SETTINGS = 1000, MAX_CHOICES = 100, MAX_FORMER_IDS = 100 };

typedef const char *Word;

// Its `type` is Lua's: a number, a boolean, or a string that is one of the choices.
typedef struct {
  int type;
  int64_t number;
  bool flag;
  const char *word;
} Value;

typedef struct {
  const char *id, *name, *description;
  const Mod *mod;
  SourceLine where;
  Value fallback, value;
  int64_t min, max;
  TYCHE_LIST(Word) choices, formerly;
  bool has_min, has_max, has_choices;
  const char *refused; // the id under which a value was chosen that it cannot have
} Setting;

static void read_default(Reader *reader, const Type *type, void *slot) {
  (void)type;
  Value *value = slot;
  value->type = lua_type(reader->L, -1);
  if (value->type == LUA_TNUMBER) {
    read_integer(reader, &type_wide_integer, &value->number);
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
  return number >= (setting->has_min ? setting->min : -TYCHE_MAX_NUMBER) &&
         number <= (setting->has_max ? setting->max : TYCHE_MAX_NUMBER);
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
    reader_fault(reader, "has the default %lld, which is not from its min to its max",
                 (long long)setting->fallback.number);
  }
}

static const Type type_value = {"setting_value", sizeof(Value), .read = read_default,
                                .write = write_value};
static const Type type_choices = LIST_OF("strings", type_text);

static void read_former_id(Reader *reader, const Type *type, void *slot) {
  (void)type;
  const char *id = reader_string(reader, "an id in quotes");
  if (!id) return;
  id = without_mod(reader->subject.mod, id);
  *(Word *)slot = arena_copy(reader->L, reader->arena, id);
}

static const Type type_former_id = {"string", sizeof(Word), read_former_id, .write = write_text};
static const Type type_former_ids = OPTIONAL_LIST_OF("former_ids", type_former_id);

// clang-format off
#define AT(member, type) #member, &(type), offsetof(Setting, member)

static const Field setting_fields[] = {
  {AT(id, type_text), .required = true, .doc = "Letters, digits, _ and -."},
  {"default", &type_value, offsetof(Setting, fallback), .required = true,
   .doc = "Its value unless another is chosen. Its type is the setting's."},
  {AT(min, type_wide_integer), .given = offsetof(Setting, has_min),
   .doc = "The lowest that an integer may be."},
  {AT(max, type_wide_integer), .given = offsetof(Setting, has_max),
   .doc = "The highest that an integer may be."},
  {AT(choices, type_choices), .given = offsetof(Setting, has_choices),
   .doc = "All that a string may be."},
  {AT(name, type_text), .doc = "What players see."},
  {AT(description, type_text), .doc = "What it changes."},
  {AT(formerly, type_former_ids),
   .doc = "The ids that it had before, the oldest first."},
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
    value->number = number;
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

// How recent an id of the setting's this is: 1 for its oldest, and so on. 0 if it is none of them.
static uint32_t recency(const Setting *setting, const char *id) {
  if (strcmp(setting->id, id) == 0) return setting->formerly.count + 1;
  uint32_t place = setting->formerly.count;
  while (place && strcmp(setting->formerly.items[place - 1], id) != 0) place--;
  return place;
}

static void check_name(Reader *reader, const Setting *setting, const char *id) {
  const List *settings = &reader->registry->settings;
  if (!is_bare_id(id)) {
    reader_fault(reader, "must be 1 to 128 of the letters A to Z, digits, _ and -");
  }
  for (uint32_t i = 0; i < settings->count; i++) {
    const Setting *twin = settings->items[i];
    reader_charge(reader, 1 + twin->formerly.count);
    if (twin->mod != setting->mod || !recency(twin, id)) continue;
    reader_fault(reader, "is a duplicate: a setting at %s:%d already has it; %s",
                 twin->where.file ? twin->where.file : "?", twin->where.line,
                 id == setting->id && !strcmp(twin->id, id) ? "keep that one's value"
                                                            : "take it out of formerly");
  }
}

static void check_formerly(Reader *reader, const Setting *setting) {
  if (setting->formerly.count > MAX_FORMER_IDS) {
    reader_fault(reader, "is past the limit of 100 ids; leave out those that were never released");
    return;
  }
  for (uint32_t i = 0; i < setting->formerly.count; i++) {
    const char *id = setting->formerly.items[i];
    reader_step_in(reader, (Step){.index = i + 1});
    if (strcmp(id, setting->id) == 0) {
      reader_fault(reader, "is the id that it has now; list only earlier ones");
    }
    check_name(reader, setting, id);
    reader_step_out(reader);
  }
}

static void check_names(Reader *reader, const Setting *setting) {
  reader_step_in(reader, (Step){.key = "id"});
  check_name(reader, setting, setting->id);
  reader_step_out(reader);
  reader_step_in(reader, (Step){.key = "formerly"});
  if (!reader->faults) check_formerly(reader, setting);
  reader_step_out(reader);
}

// Of the values under any of its ids: that of the highest rank, and then of the most recent id.
static const Chosen *chosen_for(const Registry *registry, const Setting *setting) {
  const Chosen *best = NULL;
  for (uint32_t i = 0; i < registry->chosen.count; i++) {
    const Chosen *chosen = &registry->chosen.items[i];
    uint32_t recent = recency(setting, chosen->id);
    if (!recent || (best && chosen->rank < best->rank)) continue;
    if (!best || chosen->rank > best->rank || recent > recency(setting, best->id)) best = chosen;
  }
  return best;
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
  if (setting->id) check_names(&reader, setting);

  // A faulty setting still gives its default, so that the rest of the mod is read.
  setting->value = setting->fallback;
  if (setting->id && !reader.faults) {
    const Chosen *chosen = chosen_for(registry, setting);
    if (chosen && !choose(setting, chosen->text)) {
      setting->refused = arena_copy(L, &registry->arena, chosen->id);
    }
    arena_append(L, &registry->arena, &registry->settings, setting);
  }
  write_value(&(Writer){.L = L}, &type_value, &setting->value);
  return 1;
}

static void set_former_ids(lua_State *L, const Setting *setting) {
  lua_newtable(L);
  for (uint32_t i = 0; i < setting->formerly.count; i++) {
    lua_pushfstring(L, "%s:%s", setting->mod->id, setting->formerly.items[i]);
    append_value(L);
  }
  lua_setfield(L, -2, "formerly");
}

void push_settings(lua_State *L, const Registry *registry) {
  Writer writer = {L, .registry = registry};
  lua_newtable(L);
  for (uint32_t i = 0; i < registry->settings.count; i++) {
    const Setting *setting = registry->settings.items[i];
    Setting without_ids = *setting;
    without_ids.formerly.count = 0;
    write_record(&writer, &type_setting, &without_ids);
    if (setting->formerly.count) set_former_ids(L, setting);
    lua_pushfstring(L, "%s:%s", setting->mod->id, setting->id);
    lua_setfield(L, -2, "id");
    write_value(&writer, &type_value, &setting->value);
    lua_setfield(L, -2, "value");
    set_string(L, "file", setting->where.file);
    set_integer(L, "line", setting->where.line);
    set_string(L, "refused", setting->refused);
    append_value(L);
  }
}
