// The compiler: runs mods in the sandbox, one after another, and turns what they define into the
// core's definitions. Nothing here raises: faults go to the registry's `diagnostics` and `stop`.

#ifndef TYCHE_COMPILER_H
#define TYCHE_COMPILER_H

#include "compiler/registry.h"

// Returns NULL when memory runs out.
Registry *compiler_open(void);
void compiler_close(Registry *registry);

// Returns whether the mod ran to its end. Its strings are copied.
bool compiler_load_mod(Registry *registry, const SandboxMod *files, const Mod *mod);

// Returns whether the mods are free of errors, and then fills `definitions`.
bool compiler_finish(Registry *registry, TycheDefinitions *definitions);

#endif
