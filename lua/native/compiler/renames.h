// `formerly`: the ids that a definition had in earlier versions of its mod, which still name it.

#ifndef TYCHE_RENAMES_H
#define TYCHE_RENAMES_H

#include "compiler/schema.h"

// A list of full ids, the oldest first. Reading it makes each findable.
extern const Type type_formerly;

// The id that the core gets. Deals and hashes depend on it, so a rename changes no run.
static inline const char *first_id(const Definition *definition) {
  return definition->latest->formerly.count ? definition->latest->formerly.items[0]
                                            : definition->id;
}

// Makes the table on top of the stack, whose keys are full ids, answer to their former ones too.
void follow_renames(const Writer *writer, Kind kind);

// Whether that was done to the table on top of the stack.
bool follows_renames(lua_State *L);

#endif
