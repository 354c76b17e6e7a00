// The `tyche` command: a Lua state that finds Tyche's modules and runs `tyche.cli`.

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lauxlib.h>
#include <lualib.h>

#include "command.h"
#include "os/os.h"

static void preload(lua_State *L, const char *name, lua_CFunction open) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  lua_pushcfunction(L, open);
  lua_setfield(L, -2, name);
}

static int launch(lua_State *L) {
  char **arguments = lua_touserdata(L, 1);
  luaL_openlibs(L);
  find_modules(L);
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  preload(L, "tyche.native.editor", open_editor);
  preload(L, "tyche.native.interrupt", open_interrupt);

  lua_getglobal(L, "require");
  lua_pushliteral(L, "tyche.cli");
  lua_call(L, 1, 1);
  lua_getfield(L, -1, "main");
  lua_newtable(L);
  for (int i = 0; arguments[i]; i++) {
    lua_pushstring(L, arguments[i]);
    lua_rawseti(L, -2, i);
  }
  lua_call(L, 1, 1);
  return 1;
}

// `print` ignores errors, and `os.exit` can end a command anywhere, so the one check is at the
// exit.
static void check_output(void) {
  int cause = fflush(stdout) ? errno : 0;
  if (!cause && !ferror(stdout)) return;
  fprintf(stderr, "tyche: cannot write the output%s%s; check that its disk has space\n",
          cause ? ": " : "", cause ? strerror(cause) : "");
  fflush(NULL);
  _Exit(EXIT_FAILURE);
}

int main(int count, char **arguments) {
  (void)count;
  arguments = os_start_command(arguments);
  atexit(check_output);
  lua_State *L = luaL_newstate();
  if (!L) {
    fputs("tyche: not enough memory\n", stderr);
    return EXIT_FAILURE;
  }
  lua_pushcfunction(L, launch);
  lua_pushlightuserdata(L, arguments);
  int status = EXIT_FAILURE;
  if (lua_pcall(L, 1, 1, 0) == LUA_OK) {
    status = (int)lua_tointeger(L, -1);
  } else {
    fprintf(stderr, "tyche: %s\n", lua_isstring(L, -1) ? lua_tostring(L, -1) : "failed");
  }
  lua_close(L);
  return status;
}
