// Folding the active unlocks and the rungs into RunModifiers.

#ifndef TYCHE_UNLOCKS_H
#define TYCHE_UNLOCKS_H

#include "compiler/registry.h"

enum { DESTINY_SLOTS = 5 };

typedef struct {
  TycheModifiers modifiers;
  uint32_t starter_deck; // 0 for the world's own
} Folded;

// The unlocks must be in order of definition. Raises if two of them cannot be active together.
Folded fold_unlocks(lua_State *L, Arena *arena, const Registry *registry, TycheIds unlocks,
                    Rungs rungs);

#endif
