#include "compiler/registry.h"

#include <string.h>

const char *const kind_names[KINDS + 1] = {
    "card",  "hazard", "foe",  "hero",   "template", "keyword", "counter", "pool", "deck",
    "world", "unlock", "feat", "ladder", "scene",    "event",   "zone",    "row",  "pile",
};

const char *const quantity_names[] = {
    "turn",         "act_index", "plays", "template_plays", "progress", "hazards",
    "event_amount", "floor",     NULL,
};
_Static_assert(LENGTH(quantity_names) == TYCHE_PER_RESOURCE + 1, "name the new quantity");

// FNV-1a.
static uint32_t bucket_of(const char *bare_id) {
  uint32_t hash = 2166136261U;
  for (; *bare_id; bare_id++) hash = (hash ^ (unsigned char)*bare_id) * 16777619U;
  return (hash ^ hash >> 16) % BUCKETS;
}

static Definition *new_entry(lua_State *L, Arena *arena, Kind kind, const Mod *mod,
                             const char *bare_id) {
  size_t prefix = mod ? strlen(mod->id) + 1 : 0;
  size_t size = strlen(bare_id) + 1;
  char *id = arena_allocate(L, arena, prefix + size);
  if (mod) {
    memcpy(id, mod->id, prefix - 1);
    id[prefix - 1] = ':';
  }
  memcpy(id + prefix, bare_id, size);
  Definition *entry = arena_allocate(L, arena, sizeof *entry);
  *entry = (Definition){kind, .id = id, .bare_id = id + prefix, .mod = mod};
  return entry;
}

static Definition *make_findable(Registry *registry, Definition *entry) {
  Definition **bucket = &registry->buckets[bucket_of(entry->bare_id)];
  entry->next = *bucket;
  *bucket = entry;
  return entry;
}

Definition *registry_add(lua_State *L, Registry *registry, Kind kind, const Mod *mod,
                         const char *bare_id) {
  Arena *arena = &registry->arena;
  List *list = &registry->definitions[namespace_of(kind)];
  Definition *definition = new_entry(L, arena, kind, mod, bare_id);
  definition->number = list->count + 1;
  definition->latest = arena_allocate(L, arena, sizeof(Version));
  arena_append(L, arena, list, definition);
  return make_findable(registry, definition);
}

Definition *registry_add_alias(lua_State *L, Registry *registry, Definition *definition,
                               const char *bare_id) {
  Definition *alias = new_entry(L, &registry->arena, definition->kind, registry->loading, bare_id);
  alias->renamed = definition;
  registry->has_renames = true;
  return make_findable(registry, alias);
}

static Definition *skip_to(Definition *definition, const char *bare_id) {
  while (definition && strcmp(definition->bare_id, bare_id) != 0) definition = definition->next;
  return definition;
}

Definition *registry_first_named(const Registry *registry, const char *bare_id) {
  return skip_to(registry->buckets[bucket_of(bare_id)], bare_id);
}

Definition *registry_next_named(const Definition *definition) {
  return skip_to(definition->next, definition->bare_id);
}

void registry_note(lua_State *L, Registry *registry, Diagnostic diagnostic) {
  bool is_first_error = !diagnostic.warning && !registry->has_errors;
  registry->has_errors |= !diagnostic.warning;
  if (registry->diagnostics.count >= MAX_DIAGNOSTICS && !is_first_error) return;
  Diagnostic *kept = arena_allocate(L, &registry->arena, sizeof *kept);
  *kept = diagnostic;
  kept->message = arena_copy(L, &registry->arena, diagnostic.message);
  if (diagnostic.id) kept->id = arena_copy(L, &registry->arena, diagnostic.id);
  arena_append(L, &registry->arena, &registry->diagnostics, kept);
}

const char *without_mod(const Mod *mod, const char *name) {
  size_t length = strlen(mod->id);
  return strncmp(name, mod->id, length) == 0 && name[length] == ':' ? name + length + 1 : name;
}
