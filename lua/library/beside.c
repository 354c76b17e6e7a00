// The library of a checkout or an installation, whose modules are files near it. The build defines
// TYCHE_LUA_FOLDER, relative to the library.

#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dladdr

#include <dlfcn.h>
#include <string.h>

#include <lauxlib.h>

#include "os/os.h"
#include "platform.h"

static char own_folder[OS_PATH_SIZE];

// The host may have named the library by a relative path, and may change its working folder.
__attribute__((constructor)) static void find_own_folder(void) {
  Dl_info library;
  if (dladdr(own_folder, &library) && os_real_path(library.dli_fname, own_folder))
    *strrchr(own_folder, '/') = '\0';
}

void platform_push_modules(lua_State *L) {
  char path[OS_PATH_SIZE];
  const char *relative = lua_pushfstring(L, "%s/%s", own_folder, TYCHE_LUA_FOLDER);
  if (!os_real_path(relative, path)) {
    luaL_error(L, "cannot find Tyche's modules in %s; leave the library where make put it",
               relative);
  }
  lua_pop(L, 1);
  lua_pushstring(L, path);
}
