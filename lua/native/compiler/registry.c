#include "compiler/registry.h"

#include <string.h>

const char *const kind_names[KINDS + 1] = {
    "card", "hazard", "template", "keyword", "counter", "pool", "deck", "world", "unlock", "feat",
};

const char *const quantity_names[] = {
    "", "turn", "act_index", "plays", "template_plays", "progress", "hazards", "event_amount", NULL,
};

// FNV-1a.
static uint32_t bucket_of(const char *bare_id) {
  uint32_t hash = 2166136261U;
  for (; *bare_id; bare_id++) hash = (hash ^ (unsigned char)*bare_id) * 16777619U;
  return (hash ^ hash >> 16) % BUCKETS;
}

Definition *registry_add(lua_State *L, Registry *registry, Kind kind, const Mod *mod,
                         const char *bare_id) {
  Arena *arena = &registry->arena;
  List *list = &registry->definitions[namespace_of(kind)];
  Definition **bucket = &registry->buckets[bucket_of(bare_id)];
  size_t prefix = mod ? strlen(mod->id) + 1 : 0;
  size_t size = strlen(bare_id) + 1;
  char *id = arena_allocate(L, arena, prefix + size);
  if (mod) {
    memcpy(id, mod->id, prefix - 1);
    id[prefix - 1] = ':';
  }
  memcpy(id + prefix, bare_id, size);
  Version *blank = arena_allocate(L, arena, sizeof *blank);
  Definition *definition = arena_allocate(L, arena, sizeof *definition);
  *definition = (Definition){kind, list->count + 1, id, id + prefix, mod, blank, *bucket};
  arena_append(L, arena, list, definition);
  *bucket = definition;
  return definition;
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
  arena_append(L, &registry->arena, &registry->diagnostics, kept);
}
