// An id may refer forward, so it, and any check that depends on it, may wait for the end of its
// mod.

#ifndef TYCHE_LINKS_H
#define TYCHE_LINKS_H

#include "compiler/reader.h"

// Sets `slot` to the number of the definition that the id names, now or when the mod has loaded.
void link_id(Reader *reader, Kind kind, const char *id, uint32_t *slot);

// The same, for a field that is more than an id.
typedef struct {
  Kind kind;
  const char *id;
  const char *const *words; // the built-in words that the field also takes, for advice; or NULL
  uint32_t flags;           // added to the number
  bool optional;            // if the id names nothing, the slot is 0, and that is no fault
} Wanted;
void link_wanted(Reader *reader, Wanted wanted, uint32_t *slot);

// Runs the check, with the reader's present path, when every id of the mod has its number. A faulty
// definition's checks are dropped.
typedef void LinkCheck(Reader *reader, void *data);
void link_check(Reader *reader, LinkCheck *check, void *data);

// The same, but at once unless `slots` waits. That is a slot's value, or several joined with `|`.
void check_when_linked(Reader *reader, uint32_t slots, LinkCheck *check, void *data);

// For a check that a later mod could make true or false. It runs after the last mod, if all are
// free of errors and no patch has replaced what is being read.
void check_last(Reader *reader, LinkCheck *check, void *data);

// What a slot names so far: a full id, or NULL for nothing.
const char *linked_id(const Registry *registry, Kind kind, uint32_t number);

// The slot's value, or while it waits, the flags that it will have.
uint32_t linked_flags(const Registry *registry, uint32_t number);

// When a mod has loaded, when it was stopped instead, and when all mods have had their turn.
void links_resolve(lua_State *L, Registry *registry);
void links_abandon(const Registry *registry);
void links_explain(lua_State *L, Registry *registry);

// Runs what `check_last` has put off.
void links_check_last(lua_State *L, Registry *registry);

#endif
