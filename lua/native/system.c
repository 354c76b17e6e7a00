// The module `tyche.native.system`: the few calls to the system that plain Lua lacks. It is for the
// host alone; mods never see it.

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <lauxlib.h>
#include <lua.h>

#include "os/os.h"

// A zero byte would silently cut the path short and name another file.
static const char *check_path(lua_State *L, int argument) {
  size_t length;
  const char *path = luaL_checklstring(L, argument, &length);
  luaL_argcheck(L, strlen(path) == length, argument, "a path cannot hold a zero byte");
  return path;
}

static int add_name(lua_State *L) {
  lua_pushstring(L, lua_touserdata(L, 2));
  lua_rawseti(L, 1, (lua_Integer)lua_rawlen(L, 1) + 1);
  return 0;
}

// Adds to the list on top. An error must not leave the folder open, so it waits above the list.
static bool note_name(void *L, const char *name) {
  if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) return true;
  lua_pushcfunction(L, add_name);
  lua_pushvalue(L, -2);
  lua_pushlightuserdata(L, (void *)name);
  return lua_pcall(L, 2, 0, 0) == LUA_OK;
}

// Not by Lua's `<`, whose order depends on the locale.
static int by_bytes(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int system_list(lua_State *L) {
  enum { PATH = 1, FOUND };
  const char *path = check_path(L, PATH);
  lua_settop(L, PATH);
  lua_newtable(L);
  if (!os_list(path, note_name, L)) return luaL_fileresult(L, false, path);
  if (lua_gettop(L) > FOUND) return lua_error(L);
  int count = (int)lua_rawlen(L, FOUND);
  const char **names = lua_newuserdatauv(L, (size_t)count * sizeof *names, 0);
  for (int i = 0; i < count; i++) {
    lua_rawgeti(L, FOUND, i + 1);
    names[i] = lua_tostring(L, -1);
    lua_pop(L, 1);
  }
  qsort((void *)names, (size_t)count, sizeof *names, by_bytes);
  lua_createtable(L, count, 0);
  for (int i = 0; i < count; i++) {
    lua_pushstring(L, names[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static const char *const kind_names[] = {
    [OS_FILE] = "file", [OS_FOLDER] = "folder", [OS_LINK] = "link", [OS_SPECIAL] = "special"};

static int system_kind(lua_State *L) {
  OsFile file;
  bool found = os_inspect(check_path(L, 1), true, &file) && file.kind != OS_SPECIAL;
  lua_pushstring(L, found ? kind_names[file.kind] : NULL);
  return 1;
}

static int system_inspect(lua_State *L) {
  const char *path = check_path(L, 1);
  OsFile file;
  if (!os_inspect(path, false, &file)) return luaL_fileresult(L, false, path);
  lua_pushstring(L, kind_names[file.kind]);
  lua_pushinteger(L, file.size);
  return 2;
}

static int system_identity(lua_State *L) {
  const char *path = check_path(L, 1);
  OsFile file;
  if (!os_inspect(path, true, &file)) return luaL_fileresult(L, false, path);
  lua_pushfstring(L, "%I:%I", (lua_Integer)file.device, (lua_Integer)file.number);
  return 1;
}

static int system_lock(lua_State *L) {
  const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
  luaL_argcheck(L, stream->closef, 1, "the file is closed");
  return luaL_fileresult(L, os_lock(stream->f, lua_toboolean(L, 2)), NULL);
}

static int system_realpath(lua_State *L) {
  const char *path = check_path(L, 1);
  char real[OS_PATH_SIZE];
  if (!os_real_path(path, real)) return luaL_fileresult(L, false, path);
  lua_pushstring(L, real);
  return 1;
}

static bool ensure_folder(const char *path, bool shared) {
  if (os_make_folder(path, shared)) return true;
  int cause = errno;
  OsFile file;
  if (os_inspect(path, true, &file) && file.kind == OS_FOLDER) return true;
  errno = cause == EEXIST ? ENOTDIR : cause;
  return false;
}

// It starts from the deepest folder that is there, since the first parts of a path such as
// "//server/share/mods" are none.
static int system_make_folder(lua_State *L) {
  const char *path = check_path(L, 1);
  bool shared = lua_toboolean(L, 2);
  size_t length = strlen(path), made = length;
  OsFile file;
  for (; made > 0; made--) {
    if (made < length && path[made - 1] != '/') continue;
    bool found = os_inspect(lua_pushlstring(L, path, made), true, &file) && file.kind == OS_FOLDER;
    lua_pop(L, 1);
    if (found) break;
  }
  for (const char *slash = strchr(path + made, '/'); slash; slash = strchr(slash + 1, '/')) {
    const char *parent = lua_pushlstring(L, path, (size_t)(slash - path) + 1);
    if (!ensure_folder(parent, shared)) return luaL_fileresult(L, false, parent);
    lua_pop(L, 1);
  }
  return luaL_fileresult(L, ensure_folder(path, shared), path);
}

static int system_replace_file(lua_State *L) {
  const char *path = check_path(L, 1);
  size_t size = 0;
  const char *content = luaL_optlstring(L, 2, NULL, &size);
  return luaL_fileresult(L, os_replace_file(path, content, size), path);
}

static int system_account_home(lua_State *L) {
  char path[OS_PATH_SIZE];
  lua_pushstring(L, os_account_home(path) ? path : NULL);
  return 1;
}

static int system_language(lua_State *L) {
  char name[100];
  os_language(name, sizeof name);
  lua_pushstring(L, name);
  return 1;
}

static int system_random(lua_State *L) {
  uint64_t bits;
  if (!os_random(&bits)) return luaL_error(L, "cannot get random bits: %s", strerror(errno));
  lua_pushinteger(L, (lua_Integer)bits);
  return 1;
}

static int system_is_terminal(lua_State *L) {
  const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
  lua_pushboolean(L, stream->closef && os_is_terminal(stream->f));
  return 1;
}

static int system_cpu_count(lua_State *L) {
  long count = os_cpu_count();
  lua_pushinteger(L, count > 0 ? count : 1);
  return 1;
}

static int system_clock(lua_State *L) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  lua_pushnumber(L, (double)now.tv_sec + (double)now.tv_nsec / 1e9);
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_system(lua_State *L);

int luaopen_tyche_native_system(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"list", system_list},
      {"kind", system_kind},
      {"inspect", system_inspect},
      {"identity", system_identity},
      {"lock", system_lock},
      {"realpath", system_realpath},
      {"make_folder", system_make_folder},
      {"replace_file", system_replace_file},
      {"account_home", system_account_home},
      {"language", system_language},
      {"random", system_random},
      {"is_terminal", system_is_terminal},
      {"cpu_count", system_cpu_count},
      {"clock", system_clock},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  lua_pushliteral(L, OS_NAME);
  lua_setfield(L, -2, "name");
  return 1;
}
