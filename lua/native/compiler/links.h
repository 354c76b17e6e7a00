// An id may refer forward, so it, and any check that depends on it, may wait for the end of its
// mod.

#ifndef TYCHE_LINKS_H
#define TYCHE_LINKS_H

#include "compiler/reader.h"

// Sets `slot` to the number of the definition that the id names, now or when the mod has loaded.
void link_id(Reader *reader, Kind kind, const char *id, uint32_t *slot);

// Runs the check, with the reader's present path, when every id read so far has its number. A
// faulty definition's checks are dropped.
typedef void LinkCheck(Reader *reader, void *data);
void link_check(Reader *reader, LinkCheck *check, void *data);

// What a slot names so far: a full id, or NULL for nothing.
const char *linked_id(const Registry *registry, Kind kind, uint32_t number);

// When a mod has loaded, when it was stopped instead, and when all mods have had their turn.
void links_resolve(lua_State *L, Registry *registry);
void links_abandon(const Registry *registry);
void links_explain(lua_State *L, Registry *registry);

#endif
