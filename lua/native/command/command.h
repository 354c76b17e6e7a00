// The modules that only the command has, because they take over the terminal and signals.
// lua/types/native/ describes them.

#ifndef TYCHE_COMMAND_H
#define TYCHE_COMMAND_H

#include <lua.h>

int open_editor(lua_State *L);
int open_interrupt(lua_State *L);

#endif
