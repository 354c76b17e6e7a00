// The `tyche` command: a Lua state that finds Tyche's modules beside the program and runs
// `tyche.cli`. The build defines TYCHE_LUA_FOLDER and TYCHE_NATIVE_FOLDER, relative to the program.

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lauxlib.h>
#include <lualib.h>

#include "command.h"

// Pushes the real path of `folder`, which is relative to the program's own.
static const char *push_folder(lua_State *L, const char *program, const char *folder) {
  char path[PATH_MAX];
  const char *relative = lua_pushfstring(L, "%s/%s", program, folder);
  if (!realpath(relative, path)) luaL_error(L, "cannot find Tyche's modules in %s", relative);
  return lua_pushstring(L, path);
}

static void search_first(lua_State *L, const char *list, const char *folder, const char *ending) {
  lua_getglobal(L, "package");
  lua_pushfstring(L, "%s/?.%s;", folder, ending);
  lua_getfield(L, -2, list);
  lua_concat(L, 2);
  lua_setfield(L, -2, list);
}

static void preload(lua_State *L, const char *name, lua_CFunction open) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  lua_pushcfunction(L, open);
  lua_setfield(L, -2, name);
}

static int launch(lua_State *L) {
  char **arguments = lua_touserdata(L, 1);
  char program[PATH_MAX];
  if (!realpath("/proc/self/exe", program)) return luaL_error(L, "cannot find its own folder");
  *strrchr(program, '/') = '\0';

  luaL_checkstack(L, LUA_MINSTACK, NULL);
  luaL_openlibs(L);
  search_first(L, "path", push_folder(L, program, TYCHE_LUA_FOLDER), "lua");
  search_first(L, "cpath", push_folder(L, program, TYCHE_NATIVE_FOLDER), "so");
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
  atexit(check_output);
  signal(SIGXFSZ, SIG_IGN); // past a limit on file size, a write then fails as on a full disk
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
