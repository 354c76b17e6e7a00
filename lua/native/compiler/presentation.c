#include "compiler/presentation.h"

#include "compiler/api.h"
#include "tables.h"

enum { CALL_COST = 200, MAX_CALLS = 1000 };

typedef struct {
  const char *title, *text;
} Section;

typedef struct {
  const char *color, *icon, *image, *music;
} Theme;

typedef struct {
  const char *title, *tagline;
  TYCHE_LIST(Section) rules;
  Theme theme;
  bool unlocks, ladders, feats, daily_runs;
} About;

typedef struct {
  const char *term;
  Texts forms;
} Renaming;

typedef struct {
  const Mod *mod;
  SourceLine where;
  const About *game; // NULL for a call of `tyche.words`
  TYCHE_LIST(Renaming) words;
} Presentation;

// clang-format off
#define AT(record, member, type, words) #member, &(type), offsetof(record, member), .doc = (words)

static const Field section_fields[] = {
  {AT(Section, title, type_text, "Its heading.")},
  {AT(Section, text, type_text, "What it says."), .required = true},
  {0},
};
// clang-format on

static void read_section(Reader *reader, const Type *type, void *slot) {
  if (lua_istable(reader->L, -1)) {
    read_record(reader, type, slot);
  } else {
    type_text.read(reader, &type_text, (void *)&((Section *)slot)->text);
  }
}

// A text that stands alone is a list of one.
static void read_one_or_more(Reader *reader, const Type *type, void *slot) {
  if (lua_istable(reader->L, -1)) {
    read_list(reader, type, slot);
    return;
  }
  char *only = reader_allocate(reader, type->item->size);
  *(AnyList *)slot = (AnyList){only, 1};
  type->item->read(reader, type->item, only);
}

const Type type_section = {"section", sizeof(Section), read_section, write_record,
                           .fields = section_fields};
static const Type type_sections = {"sections", sizeof(AnyList), read_one_or_more, write_list,
                                   .item = &type_section};
static const Type type_forms = {"strings", sizeof(AnyList), read_one_or_more, write_list,
                                .item = &type_text};

// clang-format off
static const Field theme_fields[] = {
  {AT(Theme, color, type_color, "The hue of the title screen and the menus.")},
  {AT(Theme, icon, type_icon, "The game's emblem.")},
  {AT(Theme, image, type_image, "The picture of the title screen.")},
  {AT(Theme, music, type_audio, "What plays on the title screen.")},
  {0},
};
const Type type_theme = RECORD("theme", Theme, theme_fields);

static const Field game_fields[] = {
  {AT(About, title, type_text, "The game's name."), .required = true},
  {AT(About, tagline, type_text, "A line under the title.")},
  {AT(About, rules, type_sections, "The rules page, in place of the generated one.")},
  {AT(About, theme, type_theme, "How the title screen looks and sounds.")},
  {AT(About, unlocks, type_flag, "Whether it offers the unlocks that are defined."), .fallback = 1},
  {AT(About, ladders, type_flag, "Whether it offers the ladders that are defined."), .fallback = 1},
  {AT(About, feats, type_flag, "Whether it shows the feats that are defined."), .fallback = 1},
  {AT(About, daily_runs, type_flag, "Whether it offers daily runs."), .fallback = 1},
  {0},
};
// clang-format on
const Type type_game = RECORD("game", About, game_fields);

// Leaves the call's table on top of the stack.
static Presentation *begin(lua_State *L, Reader *reader, const char *call) {
  Registry *registry = check_loading(L);
  sandbox_charge(L, CALL_COST);
  if (registry->presentations.count == MAX_CALLS) {
    luaL_error(L, "this is past the limit of 1,000 calls of tyche.game and tyche.words; join some");
  }
  lua_settop(L, 1);
  Presentation *presentation = arena_allocate(L, &registry->arena, sizeof *presentation);
  *presentation = (Presentation){.mod = registry->loading, .where = sandbox_where(L)};
  reader_begin(reader, L, registry, READ_DEFINITION,
               (Subject){presentation->mod, .kind = call, .where = presentation->where});
  return presentation;
}

static void keep(Reader *reader, Presentation *presentation) {
  Registry *registry = reader->registry;
  if (reader->faults) return;
  arena_append(reader->L, &registry->arena, &registry->presentations, presentation);
}

int declare_game(lua_State *L) {
  Reader reader;
  Presentation *presentation = begin(L, &reader, "game");
  if (!reader_enter(&reader, "one table of fields, as in { title = \"My Game\" }")) return 0;
  reader_leave(&reader);
  About *game = reader_allocate(&reader, sizeof *game);
  read_record(&reader, &type_game, game);
  presentation->game = game;
  keep(&reader, presentation);
  return 0;
}

// The host knows which terms there are, and checks the keys.
int declare_words(lua_State *L) {
  const char *wanted = "a table from terms to words, as in { hp = \"Life\" }";
  Reader reader;
  Presentation *presentation = begin(L, &reader, "words");
  if (!reader_enter(&reader, wanted)) return 0;
  Keys keys = reader_keys(&reader);
  if (keys.length) reader_fault(&reader, "must be %s, not a list", wanted);
  Renaming *words = reader_allocate(&reader, keys.name_count * sizeof *words);
  for (uint32_t i = 0; i < keys.name_count; i++) {
    words[i].term = arena_copy(L, reader.arena, keys.names[i]);
    lua_pushstring(L, keys.names[i]);
    lua_rawget(L, -2);
    read_value(&reader, (Step){.key = words[i].term}, &type_forms, &words[i].forms);
    lua_pop(L, 1);
  }
  reader_leave(&reader);
  presentation->words.items = words;
  presentation->words.count = keys.name_count;
  keep(&reader, presentation);
  return 0;
}

void push_presentations(lua_State *L, const Registry *registry) {
  Writer writer = {L, .registry = registry};
  lua_newtable(L);
  for (uint32_t i = 0; i < registry->presentations.count; i++) {
    const Presentation *presentation = registry->presentations.items[i];
    lua_newtable(L);
    set_string(L, "mod", presentation->mod->id);
    set_string(L, "file", presentation->where.file);
    set_integer(L, "line", presentation->where.line);
    if (presentation->game) {
      write_record(&writer, &type_game, presentation->game);
    } else {
      lua_newtable(L);
    }
    for (uint32_t word = 0; word < presentation->words.count; word++) {
      const Renaming *renaming = &presentation->words.items[word];
      write_list(&writer, &type_forms, &renaming->forms);
      lua_setfield(L, -2, renaming->term);
    }
    lua_setfield(L, -2, presentation->game ? "game" : "words");
    append_value(L);
  }
}
