// Making a new definition: its id, its place in the registry and its first version.

#include <string.h>

#include "compiler/api.h"
#include "compiler/lookup.h"
#include "compiler/schema.h"

enum { DEFINITION_COST = 50 };

static const char ID_LETTERS[] = "abcdefghijklmnopqrstuvwxyz_-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

bool is_bare_id(const char *id) {
  return *id && !id[strspn(id, ID_LETTERS)] && strlen(id) <= MAX_ID;
}

void define_built_ins(lua_State *L, Registry *registry) {
  static const struct {
    Kind kind;
    const char *id, *name, *text;
  } built_ins[] = {
      {KIND_KEYWORD, "concealed", "Concealed",
       "A hazard is hidden, and cannot be targeted, while this is more than your Light."},
      {KIND_COUNTER, "hp", "HP", "At 0 the run is lost."},
      {KIND_COUNTER, "energy", "Energy", "Pays for cards. You gain 1 each turn, and keep it."},
      {KIND_COUNTER, "light", "Light", "Shows concealed hazards. You lose 1 each turn."},
      {KIND_COUNTER, "heat", "Heat", "Pays for thawing frozen cards."},
      {KIND_COUNTER, "brace", "Brace", "Each point saves a card from forced destruction."},
      {KIND_COUNTER, "hp_max", "Max HP", "HP cannot rise above this, unless it is 0."},
  };
  for (size_t i = 0; i < LENGTH(built_ins); i++) {
    Version *version = registry_add(L, registry, built_ins[i].kind, NULL, built_ins[i].id)->latest;
    version->name = built_ins[i].name;
    version->text = built_ins[i].text;
  }
  registry_at(registry, KIND_COUNTER, TYCHE_HP_MAX)->sure_id = ":hp_max";
  Reader reader;
  reader_begin(&reader, L, registry, READ_DEFINITION, (Subject){0});
  for (TycheZone id = 1; id < TYCHE_FIRST_MOD_ZONE; id++) {
    const TycheZoneDefinition *zone = &ty_built_in_zones[id];
    Kind kind = zone->row ? KIND_ROW : KIND_PILE;
    Version *version = registry_add(L, registry, kind, NULL, zone->id)->latest;
    version->zone = *zone;
    version->name = title_case(&reader, zone->id);
  }
}

const char *title_case(Reader *reader, const char *id) {
  char *name = reader_allocate(reader, strlen(id) + 1);
  for (size_t i = 0; id[i]; i++) {
    bool starts_word = !i || name[i - 1] == ' ';
    name[i] = strchr("_-", id[i]) ? ' ' : id[i];
    if (starts_word && id[i] >= 'a' && id[i] <= 'z') name[i] += 'A' - 'a';
  }
  return name;
}

// The core tells the kinds of one namespace apart by flags.
static void mark_kind(Version *version, Kind kind) {
  if (kind == KIND_ROW) version->zone.row = true;
  if (kind == KIND_HERO) version->template.hero = true;
  if (kind == KIND_HAZARD || kind == KIND_FOE) version->template.hazard = true;
  if (kind == KIND_FOE) version->template.foe = version->template.keeps_progress = true;
}

void read_version(Reader *reader, Definition *definition) {
  Version *version = reader->subject.version;
  version->mod = reader->subject.mod;
  version->where = reader->subject.where;
  reader->subject.full_id = definition->id;
  reader->subject.definition = definition;
  if (version->earlier) version->formerly = version->earlier->formerly;
  mark_kind(version, definition->kind);
  read_record(reader, &definition_types[definition->kind], version);
  version->value_count = reader->values;
  if (!version->name) version->name = title_case(reader, definition->bare_id);
}

// The names that yield to a mod's are free.
static bool is_built_in(const Registry *registry, Kind kind, const char *id) {
  if (kind == KIND_EVENT) return is_built_in_event(id);
  if (kind != KIND_KEYWORD && kind != KIND_COUNTER) return lookup_own(registry, NULL, kind, id);
  int quantity = index_of(quantity_names, id);
  const Definition *resource = lookup_own(registry, NULL, KIND_COUNTER, id);
  return (quantity >= 0 && quantity != TYCHE_PER_FLOOR) || (resource && !resource->sure_id) ||
         lookup_own(registry, NULL, KIND_KEYWORD, id);
}

// A mod past a limit is stopped, rather than told of it once for each definition.
static void check_room(Reader *reader, Kind kind) {
  static const struct {
    uint32_t limit, built_ins;
  } rooms[KINDS] = {
      [KIND_KEYWORD] = {TYCHE_MAX_KEYWORDS, TYCHE_FIRST_KEYWORD - 1},
      [KIND_COUNTER] = {TYCHE_MAX_COUNTERS, TYCHE_FIRST_COUNTER - 1},
      [KIND_ZONE] = {TYCHE_MAX_MOD_ZONES, TYCHE_FIRST_MOD_ZONE - 1},
      [KIND_SCENE] = {TYCHE_MAX_SCENES, 0},
      [KIND_EVENT] = {MAX_MOD_EVENTS, 0},
  };
  Kind space = namespace_of(kind);
  uint32_t limit = rooms[space].limit ? rooms[space].limit : TYCHE_MAX_TEMPLATES;
  if (reader->registry->definitions[space].count < rooms[space].built_ins + limit) return;
  Words words = {""};
  words_add(&words, "%s \"%s\" is past the limit of ", kind_names[kind], reader->subject.id);
  if (limit >= 1000) words_add(&words, "%u,", limit / 1000);
  words_add(&words, "%03u %ss in all mods; define fewer", limit % 1000, kind_names[space]);
  lua_pushstring(reader->L, words.text);
  lua_error(reader->L);
}

bool check_new_id(Reader *reader, Kind kind, const char *id) {
  uint32_t faults = reader->faults;
  const Definition *twin = lookup_own(reader->registry, reader->subject.mod, kind, id);
  if (!is_bare_id(id)) {
    reader_fault(reader, "must be 1 to 128 of the letters A to Z, digits, _ and -; %s",
                 strchr(id, ':') ? "leave the mod out, or use tyche.patch to change another's"
                                 : "what players see goes in name");
  } else if (is_built_in(reader->registry, kind, id)) {
    reader_fault(reader, "is a built-in name; choose another");
  } else if (namespace_of(kind) == KIND_ZONE && names_end_of_pile(id)) {
    reader_fault(reader,
                 "cannot end in _top or _bottom, which name the ends of a pile; choose another");
  } else if (twin && twin->renamed) {
    reader_fault(reader, "%s is already in the formerly of %s \"%s\"; remove one of them",
                 words_quoted(id).text, kind_names[twin->kind], twin->renamed->bare_id);
  } else if (twin) {
    SourceLine first = twin->latest->where;
    reader_fault(reader, "is a duplicate: a %s at %s:%d already has it; rename one of them",
                 kind_names[twin->kind], first.file ? first.file : "?", first.line);
  }
  return reader->faults == faults;
}

// The id is on top of the stack. Returns whether a new definition can have it.
static bool check_id(Reader *reader, Kind kind) {
  if (lua_isnil(reader->L, -1)) {
    reader_fault(reader, "is missing; give every %s one, as in id = \"my_%s\"", kind_names[kind],
                 kind_names[kind]);
    return false;
  }
  const char *id = reader_string(reader, "a string");
  if (!id) return false;
  reader->subject.id = arena_copy(reader->L, reader->arena, id);
  return check_new_id(reader, kind, id);
}

int define(lua_State *L) {
  Registry *registry = check_loading(L);
  Kind kind = (Kind)lua_tointeger(L, lua_upvalueindex(2));
  sandbox_charge(L, DEFINITION_COST);
  bool has_second = lua_istable(L, 2);
  lua_settop(L, 1);
  Reader reader;
  reader_begin(&reader, L, registry, READ_DEFINITION,
               (Subject){registry->loading, .kind = kind_names[kind], .where = sandbox_where(L)});
  if (!reader_enter(&reader, "one table of fields, as in { id = \"name\" }")) return 0;
  reader_leave(&reader);

  lua_pushliteral(L, "id");
  lua_rawget(L, 1);
  reader_step_in(&reader, (Step){.key = "id"});
  bool has_id = check_id(&reader, kind);
  reader_step_out(&reader);
  lua_settop(L, 1);
  if (has_second) reader_fault(&reader, "is followed by another table; make one call for each");

  // Without an id it is still read, for the sake of its other faults.
  Definition nameless = {kind, .id = "", .bare_id = ""};
  Definition *definition = &nameless;
  if (has_id) {
    check_room(&reader, kind);
    definition = registry_add(L, registry, kind, registry->loading, reader.subject.id);
  } else {
    nameless.latest = reader_allocate(&reader, sizeof(Version));
  }
  reader.subject.version = definition->latest;
  read_version(&reader, definition);
  lua_pushstring(L, has_id ? definition->id : NULL);
  return 1;
}
