// The parts of the command. A release has others for beside.c and editor.c: see lua/release.

#ifndef TYCHE_COMMAND_H
#define TYCHE_COMMAND_H

#include <lua.h>

// Lets `require` find Tyche's modules.
void find_modules(lua_State *L);

// The modules that only the command has, because they take over the terminal and signals.
// lua/types/native/ describes them.
int open_editor(lua_State *L);
int open_interrupt(lua_State *L);

#endif
