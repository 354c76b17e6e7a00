// Zones by name, and destinations: a zone, or one end of a pile, as in "draw_top".

#include <string.h>

#include "compiler/links.h"
#include "compiler/schema.h"

// For advice. The names themselves are looked up like any id.
static const char *const zone_words[] = {"hand", "draw",  "discard", "world", "exhausted",
                                         "deck", "items", "foes",    "hero",  NULL};
static const char *const destination_words[] = {
    "discard",      "draw_top",  "hand", "world", "world_top", "draw_bottom", "draw",
    "world_bottom", "exhausted", "deck", "items", "foes",      NULL,
};

bool is_row(const Registry *registry, TycheZone zone) {
  const Definition *definition = registry_at(registry, KIND_ZONE, zone);
  return definition && definition->kind == KIND_ROW;
}

// Returns where the ending begins, or NULL.
static const char *find_ending(const char *word) {
  const char *last = strrchr(word, '_');
  return last && (strcmp(last, "_top") == 0 || strcmp(last, "_bottom") == 0) ? last : NULL;
}

bool names_end_of_pile(const char *word) {
  return find_ending(word);
}

// Returns NULL after a fault.
static const char *read_name(Reader *reader, const char *const *words) {
  const char *name = lua_type(reader->L, -1) == LUA_TSTRING ? lua_tostring(reader->L, -1) : "";
  const char *hidden = ty_built_in_zones[TYCHE_IN_PLAY].id;
  const char *ending = find_ending(name);
  size_t length = ending ? (size_t)(ending - name) : strlen(name);
  if (length && (length != strlen(hidden) || strncmp(name, hidden, length) != 0)) {
    return reader_string(reader, "a zone");
  }
  read_choice(reader, &(Type)CHOICE(words), &(int){0});
  return NULL;
}

static void read_zone(Reader *reader, const Type *type, void *slot) {
  (void)type;
  const char *name = read_name(reader, zone_words);
  if (name) link_wanted(reader, (Wanted){KIND_ZONE, name, .words = zone_words}, slot);
}

const Type type_zone = {"zone", sizeof(TycheZone), read_zone, write_id, .kind = KIND_ZONE};

// What a pile's name means with no ending.
static uint32_t usual_flags(TycheZone zone) {
  if (zone == TYCHE_IN_DRAW) return TYCHE_ANYWHERE;
  return zone == TYCHE_IN_WORLD ? TYCHE_SHUFFLED : 0;
}

static void check_pile(Reader *reader, void *slot) {
  TycheZone zone = ty_zone_at(*(TycheDestination *)slot);
  if (!is_row(reader->registry, zone)) return;
  reader_fault(reader, "names an end of a row, and only a pile has a top and a bottom; write %s",
               words_quoted(registry_id(reader->registry, KIND_ZONE, zone)).text);
}

static void read_destination(Reader *reader, const Type *type, void *slot) {
  (void)type;
  TycheDestination *to = slot;
  const char *name = read_name(reader, destination_words);
  if (!name) return;
  const char *ending = find_ending(name);
  Wanted wanted = {KIND_ZONE, name, .words = destination_words};
  if (ending) {
    wanted.id = memcpy(reader_allocate(reader, ending - name + 1), name, ending - name);
    wanted.flags = strcmp(ending, "_bottom") == 0 ? TYCHE_UNDERNEATH : 0;
  }
  link_wanted(reader, wanted, to);
  if (ending) {
    check_when_linked(reader, *to, check_pile, to);
  } else if (*to == TYCHE_IN_HERO) {
    reader_fault(reader, "cannot be \"hero\", which holds only the hero; use \"items\" or a row");
  } else {
    *to |= usual_flags(*to);
  }
}

static void write_destination(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  TycheDestination to = *(const TycheDestination *)slot;
  uint32_t flags = linked_flags(writer->registry, to);
  uint32_t zone = flags == to ? ty_zone_at(to) : to; // or what waits for one
  const char *id = written_id(writer, KIND_ZONE, zone);
  if (flags & TYCHE_UNDERNEATH && !(flags & TYCHE_SHUFFLED)) {
    lua_pushfstring(writer->L, "%s_bottom", id);
  } else if (usual_flags(zone) & ~flags) {
    lua_pushfstring(writer->L, "%s_top", id);
  } else {
    lua_pushstring(writer->L, id);
  }
}

const Type type_destination = {"destination", sizeof(TycheDestination), read_destination,
                               write_destination, .kind = KIND_ZONE};
