// What differs between the shared library (posix.c or windows.c, with beside.c or a release's
// bundle.c) and the npm package (wasm.c).

#ifndef TYCHE_LIBRARY_PLATFORM_H
#define TYCHE_LIBRARY_PLATFORM_H

#include <stdbool.h>

#include <lua.h>

// Does the work on a stack that is deep enough for any mod. False if it could not begin.
bool platform_run(void (*work)(void *), void *data);

// Whether what is left of the caller's own stack is deep enough.
bool platform_has_deep_stack(void);

// Readies the calling thread for Lua.
void platform_enter(void);

// Pushes the folder of Tyche's Lua modules.
void platform_push_modules(lua_State *L);

#endif
