// The command of a checkout or an installation, whose modules are files near it. The build defines
// TYCHE_LUA_FOLDER and TYCHE_NATIVE_FOLDER, relative to the program.

#include <string.h>

#include <lauxlib.h>

#include "command.h"
#include "os/os.h"

// Pushes the real path of `folder`, which is relative to the program's own.
static const char *push_folder(lua_State *L, const char *program, const char *folder) {
  char path[OS_PATH_SIZE];
  const char *relative = lua_pushfstring(L, "%s/%s", program, folder);
  if (!os_real_path(relative, path)) luaL_error(L, "cannot find Tyche's modules in %s", relative);
  return lua_pushstring(L, path);
}

static void search_first(lua_State *L, const char *list, const char *folder, const char *ending) {
  lua_getglobal(L, "package");
  lua_pushfstring(L, "%s/?.%s;", folder, ending);
  lua_getfield(L, -2, list);
  lua_concat(L, 2);
  lua_setfield(L, -2, list);
}

void find_modules(lua_State *L) {
  char program[OS_PATH_SIZE];
  if (!os_real_path("/proc/self/exe", program)) {
    luaL_error(L, "cannot find its own folder");
    return;
  }
  *strrchr(program, '/') = '\0';
  search_first(L, "path", push_folder(L, program, TYCHE_LUA_FOLDER), "lua");
  search_first(L, "cpath", push_folder(L, program, TYCHE_NATIVE_FOLDER), "so");
}
