// The definition that a power belongs to. The core keeps only its label, and hands that back.

#ifndef TYCHE_OWNER_H
#define TYCHE_OWNER_H

#include <lua.h>

#include "definitions/powers.h"

typedef struct Owner {
  const char *kind, *id;
  const char *field; // these two are the power's place in the canonical form
  lua_Integer index;
  bool met; // it is in its game's list of the powers met
  struct Owner *next_met;
  char label[]; // such as: counter "base:cover"
} Owner;

// Returns NULL for NULL.
static inline Owner *owner_of(const TychePower *power) {
  return power ? (Owner *)(void *)(power->owner - offsetof(Owner, label)) : NULL;
}

#endif
