// What every state must satisfy. The rules rely on it, and check none of it themselves.

#ifndef TYCHE_INVARIANTS_H
#define TYCHE_INVARIANTS_H

#include "state/state.h"

// Returns NULL, or the first thing that is wrong.
const char *ty_state_fault(const TycheSetup *setup, const TycheState *state);

// The part of that about the scene, the line and the maps. The lists must be within their limits.
const char *ty_scenes_fault(const TycheSetup *setup, const TycheState *state);

#endif
