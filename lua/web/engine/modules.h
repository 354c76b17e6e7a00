// The Lua modules that only the page's engine has.

#ifndef TYCHE_WEB_MODULES_H
#define TYCHE_WEB_MODULES_H

#include <lua.h>

int open_browser(lua_State *L);
int open_sqlite_driver(lua_State *L);

#endif
