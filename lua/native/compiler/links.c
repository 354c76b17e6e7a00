#include "compiler/links.h"

#include <string.h>

#include "compiler/lookup.h"

// A slot that waits holds this bit, and its link's index.
#define WAITING (UINT32_C(1) << 31)

typedef struct {
  Subject subject;
  const char *path;
  Kind kind;
  const char *id;
  LinkCheck *check; // if there is no id
  void *data;       // the slot, or what the check takes
} Link;

static void postpone(Reader *reader, Link link) {
  Link *kept = reader_allocate(reader, sizeof *kept);
  *kept = link;
  kept->subject = reader->subject;
  kept->path = arena_copy(reader->L, reader->arena, reader_path(reader).text);
  arena_append(reader->L, reader->arena, &reader->registry->links, kept);
}

static void resume(Reader *reader, lua_State *L, Registry *registry, const Link *link) {
  reader_begin(reader, L, registry, READ_DEFINITION, link->subject);
  if (*link->path) reader_step_in(reader, (Step){.key = link->path, .is_path = true});
}

static void report(Reader *reader, Kind kind, const char *id) {
  const Registry *registry = reader->registry;
  if (reader->mode == READ_IN_SCRIPT) {
    reader_charge(reader, 4 * (size_t)registry->definitions[namespace_of(kind)].count);
  }
  reader_fault(reader, "%s", explain_lookup(registry, &reader->subject, kind, id).text);
}

void link_id(Reader *reader, Kind kind, const char *id, uint32_t *slot) {
  const Subject *subject = &reader->subject;
  const Definition *definition = lookup(reader->registry, subject, kind, id);
  // The mod may yet define a bare id that means the base game's for now.
  bool may_change = reader->mode == READ_DEFINITION && definition && definition->mod &&
                    definition->mod != subject->mod && !strchr(id, ':');
  if (is_of_kind(definition, kind) && !may_change) {
    *slot = definition->number;
  } else if (reader->mode == READ_DEFINITION) {
    id = arena_copy(reader->L, reader->arena, id);
    postpone(reader, (Link){.kind = kind, .id = id, .data = slot});
    *slot = WAITING | (reader->registry->links.count - 1);
  } else {
    report(reader, kind, id);
  }
}

void link_check(Reader *reader, LinkCheck *check, void *data) {
  if (reader->mode == READ_DEFINITION) {
    postpone(reader, (Link){.check = check, .data = data});
  } else {
    check(reader, data);
  }
}

const char *linked_id(const Registry *registry, Kind kind, uint32_t number) {
  if (!(number & WAITING)) return registry_id(registry, kind, number);
  const Link *link = registry->links.items[number & ~WAITING];
  const Definition *definition = lookup(registry, &link->subject, kind, link->id);
  return definition ? definition->id : link->id;
}

void links_resolve(lua_State *L, Registry *registry) {
  for (uint32_t i = 0; i < registry->links.count; i++) {
    Link *link = registry->links.items[i];
    if (link->id) {
      const Definition *definition = lookup(registry, &link->subject, link->kind, link->id);
      bool found = is_of_kind(definition, link->kind);
      *(uint32_t *)link->data = found ? definition->number : 0;
      link->subject.version->faulty |= !found;
      if (!found) arena_append(L, &registry->arena, &registry->broken_links, link);
    } else if (!link->subject.version->faulty) {
      Reader reader;
      resume(&reader, L, registry, link);
      link->check(&reader, link->data);
    }
  }
}

void links_abandon(const Registry *registry) {
  for (uint32_t i = 0; i < registry->links.count; i++) {
    const Link *link = registry->links.items[i];
    link->subject.version->faulty = true;
    if (link->id) *(uint32_t *)link->data = 0;
  }
}

void links_explain(lua_State *L, Registry *registry) {
  for (uint32_t i = 0; i < registry->broken_links.count && i < MAX_DIAGNOSTICS; i++) {
    const Link *link = registry->broken_links.items[i];
    Reader reader;
    resume(&reader, L, registry, link);
    report(&reader, link->kind, link->id);
  }
}
