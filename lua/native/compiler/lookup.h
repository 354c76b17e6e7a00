// What an id means. In a mod a bare id is its own, else a built-in, else the base game's, and a
// full id must be a dependency's. In the host a bare id is the only one loaded, and a mod's before
// the base game's.
//
// The built-in names `hp_max` and `floor` are newer than mods that use them for counters of their
// own, so they yield to every other meaning. ":hp_max" and ":floor" always mean the built-in.

#ifndef TYCHE_LOOKUP_H
#define TYCHE_LOOKUP_H

#include "compiler/reader.h"

// A former id means the definition that had it.
// Returns NULL if the id means nothing in the kind's namespace. It may be the other kind of
// template: `is_of_kind` tells.
Definition *lookup(const Registry *registry, const Subject *subject, Kind kind, const char *id);

// A foe is a hazard too.
static inline bool is_of_kind(const Definition *definition, Kind kind) {
  return definition && (definition->kind == kind || namespace_of(definition->kind) == kind ||
                        (definition->kind == KIND_FOE && kind == KIND_HAZARD));
}

// Whether any mod has given something of the kind's namespace this bare id.
bool is_used_by_a_mod(const Registry *registry, Kind kind, const char *bare_id);

// The mod's own definition or former id, or with NULL a built-in.
Definition *lookup_own(const Registry *registry, const Mod *mod, Kind kind, const char *bare_id);

// Whether the id is in full, and belongs to an optional dependency that is not loaded.
bool names_absent_mod(const Mod *mod, const char *id);

// The id of that kind that was most likely meant; or NULL.
const char *closest_id(const Registry *registry, const Subject *subject, Kind kind, const char *id);

// Says why an id names nothing of that kind, and what to write instead.
Words explain_lookup(const Registry *registry, const Subject *subject, Kind kind, const char *id);

#endif
