#include "compiler/links.h"

#include <string.h>

#include "compiler/graph.h"
#include "compiler/lookup.h"

// A slot that waits holds this bit, and its link's index.
#define WAITING (UINT32_C(1) << 31)

typedef struct {
  Subject subject;
  Path path;
  Wanted wanted;
  LinkCheck *check; // if no id is wanted
  void *data;       // the slot, or what the check takes
} Link;

static void postpone(Reader *reader, List *list, Link link) {
  Link *kept = reader_allocate(reader, sizeof *kept);
  *kept = link;
  kept->subject = reader->subject;
  kept->path = reader_copy_path(reader, 0);
  arena_append(reader->L, reader->arena, list, kept);
}

static void resume(Reader *reader, lua_State *L, Registry *registry, const Link *link) {
  reader_begin(reader, L, registry, READ_DEFINITION, link->subject);
  for (uint32_t i = 0; i < link->path.count; i++) reader_step_in(reader, link->path.items[i]);
}

// A word that is no mod's id is taken for a misspelling of a built-in word, or else of an id.
static void report_word(Reader *reader, Wanted wanted) {
  Words words = words_quoted(wanted.id);
  const char *id = words_closest(wanted.id, wanted.words)
                       ? NULL
                       : closest_id(reader->registry, &reader->subject, wanted.kind, wanted.id);
  if (id) {
    words_add(&words, "; did you mean \"%s\"?", id);
  } else {
    words_add_advice(&words, wanted.id, wanted.words,
                     wanted.kind == KIND_ZONE
                         ? "define it with tyche.pile or tyche.row, or use one of"
                         : "define it with tyche.event, or use one of");
  }
  reader_fault(reader, "cannot be %s", words.text);
}

static void report(Reader *reader, Wanted wanted) {
  const Registry *registry = reader->registry;
  if (reader->mode == READ_IN_SCRIPT) {
    reader_charge(reader, 4 * (size_t)registry->definitions[namespace_of(wanted.kind)].count);
  }
  if (wanted.words && !strchr(wanted.id, ':') &&
      !is_used_by_a_mod(registry, wanted.kind, wanted.id)) {
    report_word(reader, wanted);
  } else {
    reader_fault(reader, "%s",
                 explain_lookup(registry, &reader->subject, wanted.kind, wanted.id).text);
  }
}

// Whether the id now means a built-in that yields to mods, as a word does that is `optional`.
static bool means_newer_name(const Definition *definition, Wanted wanted) {
  return definition ? definition->sure_id != NULL : wanted.optional;
}

// Whether the mod may yet define a bare id that has another meaning for now. What a patch was
// handed keeps the meaning that it had.
static bool may_change(const Reader *reader, const Definition *definition, Wanted wanted) {
  const Subject *subject = &reader->subject;
  if (reader->mode != READ_DEFINITION || strchr(wanted.id, ':')) return false;
  if (!means_newer_name(definition, wanted)) {
    return definition && definition->mod && definition->mod != subject->mod;
  }
  return !subject->version->earlier || !subject->version->earlier->uses_newer_names;
}

// Returns false, and fills the slot with 0, if that is a fault.
static bool fill(const Subject *subject, const Definition *definition, Wanted wanted,
                 uint32_t *slot) {
  bool found = is_of_kind(definition, wanted.kind);
  *slot = found ? definition->number | wanted.flags : 0;
  if (subject->version) subject->version->uses_newer_names |= means_newer_name(definition, wanted);
  return found || wanted.optional;
}

void link_wanted(Reader *reader, Wanted wanted, uint32_t *slot) {
  const Subject *subject = &reader->subject;
  Registry *registry = reader->registry;
  const Definition *definition = lookup(registry, subject, wanted.kind, wanted.id);
  note_edge(reader, wanted.kind, slot);
  if (!may_change(reader, definition, wanted) && fill(subject, definition, wanted, slot)) return;
  if (reader->mode == READ_DEFINITION) {
    wanted.id = arena_copy(reader->L, reader->arena, wanted.id);
    postpone(reader, &registry->links, (Link){.wanted = wanted, .data = slot});
    *slot = WAITING | (registry->links.count - 1);
  } else {
    report(reader, wanted);
  }
}

void link_id(Reader *reader, Kind kind, const char *id, uint32_t *slot) {
  link_wanted(reader, (Wanted){kind, .id = id}, slot);
}

static void check_with(Reader *reader, List *list, LinkCheck *check, void *data) {
  if (reader->mode == READ_DEFINITION) {
    postpone(reader, list, (Link){.check = check, .data = data});
  } else {
    check(reader, data);
  }
}

void link_check(Reader *reader, LinkCheck *check, void *data) {
  check_with(reader, &reader->registry->links, check, data);
}

void check_last(Reader *reader, LinkCheck *check, void *data) {
  check_with(reader, &reader->registry->last_checks, check, data);
}

void check_when_linked(Reader *reader, uint32_t slots, LinkCheck *check, void *data) {
  if (slots & WAITING) {
    link_check(reader, check, data);
  } else {
    check(reader, data);
  }
}

const char *linked_id(const Registry *registry, Kind kind, uint32_t number) {
  if (!(number & WAITING)) return registry_id(registry, kind, number);
  const Link *link = registry->links.items[number & ~WAITING];
  const Definition *definition = lookup(registry, &link->subject, kind, link->wanted.id);
  return definition ? definition->id : link->wanted.id;
}

uint32_t linked_flags(const Registry *registry, uint32_t number) {
  if (!(number & WAITING)) return number;
  return ((const Link *)registry->links.items[number & ~WAITING])->wanted.flags;
}

static void run_check(lua_State *L, Registry *registry, const Link *link) {
  Reader reader;
  resume(&reader, L, registry, link);
  link->check(&reader, link->data);
}

void links_resolve(lua_State *L, Registry *registry) {
  for (uint32_t i = 0; i < registry->links.count; i++) {
    Link *link = registry->links.items[i];
    Wanted wanted = link->wanted;
    if (link->check) continue;
    const Definition *definition = lookup(registry, &link->subject, wanted.kind, wanted.id);
    if (fill(&link->subject, definition, wanted, link->data)) continue;
    link->subject.version->faulty = true;
    arena_append(L, &registry->arena, &registry->broken_links, link);
  }
  for (uint32_t i = 0; i < registry->links.count; i++) {
    const Link *link = registry->links.items[i];
    if (link->check && !link->subject.version->faulty) run_check(L, registry, link);
  }
}

void links_abandon(const Registry *registry) {
  for (uint32_t i = 0; i < registry->links.count; i++) {
    const Link *link = registry->links.items[i];
    link->subject.version->faulty = true;
    if (!link->check) *(uint32_t *)link->data = 0;
  }
}

void links_explain(lua_State *L, Registry *registry) {
  for (uint32_t i = 0; i < registry->broken_links.count && i < MAX_DIAGNOSTICS; i++) {
    const Link *link = registry->broken_links.items[i];
    Reader reader;
    resume(&reader, L, registry, link);
    report(&reader, link->wanted);
  }
}

void links_check_last(lua_State *L, Registry *registry) {
  for (uint32_t i = 0; i < registry->last_checks.count; i++) {
    const Link *link = registry->last_checks.items[i];
    if (link->subject.version == link->subject.definition->latest) run_check(L, registry, link);
  }
}
