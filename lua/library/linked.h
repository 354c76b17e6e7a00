#ifndef TYCHE_LIBRARY_LINKED_H
#define TYCHE_LIBRARY_LINKED_H

#include <lua.h>

// Lets `require` find all of Tyche's modules, in this state and in those of its threads.
void prepare_linked(lua_State *L);

// `name` has underscores for its dots, as in that of a luaopen function.
void preload_linked(lua_State *L, const char *name, lua_CFunction open);

#endif
