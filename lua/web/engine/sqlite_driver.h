#ifndef TYCHE_SQLITE_DRIVER_H
#define TYCHE_SQLITE_DRIVER_H

#include <lua.h>

int open_sqlite_driver(lua_State *L);

#endif
