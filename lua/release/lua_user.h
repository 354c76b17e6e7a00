// How a release's Lua differs from the stock one. Lua includes this as LUA_USER_H.

// A C module of the system's would call another Lua than this.
#undef LUA_DL_DLL
#undef LUA_CPATH_DEFAULT
#define LUA_CPATH_DEFAULT ""

// Nor does it take an installed Tyche's Lua.
#undef LUA_PATH_DEFAULT
#define LUA_PATH_DEFAULT "./?.lua;./?/init.lua"

// Windows takes it too, and then the names of modules' files are the same everywhere.
#undef LUA_DIRSEP
#define LUA_DIRSEP "/"
