// What an id means. In a mod a bare id is its own, else a built-in, else the base game's, and a
// full id must be a dependency's. In the host a bare id is the only one loaded, and a mod's before
// the base game's.

#ifndef TYCHE_LOOKUP_H
#define TYCHE_LOOKUP_H

#include "compiler/reader.h"

// A former id means the definition that had it.
// Returns NULL if the id means nothing in the kind's namespace. It may be the other kind of
// template: `is_of_kind` tells.
Definition *lookup(const Registry *registry, const Subject *subject, Kind kind, const char *id);

static inline bool is_of_kind(const Definition *definition, Kind kind) {
  return definition && (definition->kind == kind || namespace_of(definition->kind) == kind);
}

// The mod's own definition or former id, or with NULL a built-in.
Definition *lookup_own(const Registry *registry, const Mod *mod, Kind kind, const char *bare_id);

// Whether the id is in full, and belongs to an optional dependency that is not loaded.
bool names_absent_mod(const Mod *mod, const char *id);

// Says why an id names nothing of that kind, and what to write instead.
Words explain_lookup(const Registry *registry, const Subject *subject, Kind kind, const char *id);

#endif
