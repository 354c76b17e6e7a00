// The module `tyche.native.system`: the few POSIX calls that plain Lua lacks. It is for the host
// alone; mods never see it.

#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity and renameat2

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pwd.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include <lauxlib.h>
#include <lua.h>

#include "replace.h"

// A zero byte would silently cut the path short and name another file.
static const char *check_path(lua_State *L, int argument) {
  size_t length;
  const char *path = luaL_checklstring(L, argument, &length);
  luaL_argcheck(L, strlen(path) == length, argument, "a path cannot hold a zero byte");
  return path;
}

typedef struct {
  struct dirent **entries;
  int count;
} Listing;

static int is_named(const struct dirent *entry) {
  return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

// Not alphasort, whose order depends on the locale.
static int by_bytes(const struct dirent **a, const struct dirent **b) {
  return strcmp((*a)->d_name, (*b)->d_name);
}

static int push_listing(lua_State *L) {
  const Listing *listing = lua_touserdata(L, 1);
  lua_createtable(L, listing->count, 0);
  for (int i = 0; i < listing->count; i++) {
    lua_pushstring(L, listing->entries[i]->d_name);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int system_list(lua_State *L) {
  const char *path = check_path(L, 1);
  Listing listing;
  listing.count = scandir(path, &listing.entries, is_named, by_bytes);
  if (listing.count < 0) return luaL_fileresult(L, false, path);
  lua_pushcfunction(L, push_listing);
  lua_pushlightuserdata(L, &listing);
  int status = lua_pcall(L, 1, 1, 0);
  for (int i = 0; i < listing.count; i++) free(listing.entries[i]);
  free((void *)listing.entries);
  return status == LUA_OK ? 1 : lua_error(L);
}

static int system_kind(lua_State *L) {
  struct stat info;
  bool found = stat(check_path(L, 1), &info) == 0;
  if (found && S_ISDIR(info.st_mode)) {
    lua_pushliteral(L, "folder");
  } else if (found && S_ISREG(info.st_mode)) {
    lua_pushliteral(L, "file");
  } else {
    lua_pushnil(L);
  }
  return 1;
}

static int system_inspect(lua_State *L) {
  const char *path = check_path(L, 1);
  struct stat info;
  if (lstat(path, &info) != 0) return luaL_fileresult(L, false, path);
  const char *kind = S_ISLNK(info.st_mode) ? "link" : "special";
  if (S_ISDIR(info.st_mode)) kind = "folder";
  if (S_ISREG(info.st_mode)) kind = "file";
  lua_pushstring(L, kind);
  lua_pushinteger(L, info.st_size);
  return 2;
}

static int system_exchange(lua_State *L) {
  const char *path = check_path(L, 1);
#ifdef RENAME_EXCHANGE
  int status = renameat2(AT_FDCWD, path, AT_FDCWD, check_path(L, 2), RENAME_EXCHANGE);
  return luaL_fileresult(L, status == 0, path);
#else
  errno = ENOSYS;
  return luaL_fileresult(L, false, path);
#endif
}

static int system_lock(lua_State *L) {
  const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
  luaL_argcheck(L, stream->closef, 1, "the file is closed");
  return luaL_fileresult(L, flock(fileno(stream->f), LOCK_EX) == 0, NULL);
}

static int system_realpath(lua_State *L) {
  const char *path = check_path(L, 1);
  char resolved[PATH_MAX];
  if (!realpath(path, resolved)) return luaL_fileresult(L, false, path);
  lua_pushstring(L, resolved);
  return 1;
}

static bool ensure_folder(const char *path) {
  struct stat info;
  if (mkdir(path, 0777) == 0) return true;
  int cause = errno;
  if (stat(path, &info) == 0 && S_ISDIR(info.st_mode)) return true;
  errno = cause == EEXIST ? ENOTDIR : cause;
  return false;
}

static int system_make_folder(lua_State *L) {
  const char *path = check_path(L, 1);
  for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    const char *parent = lua_pushlstring(L, path, (size_t)(slash - path) + 1);
    if (!ensure_folder(parent)) return luaL_fileresult(L, false, parent);
    lua_pop(L, 1);
  }
  return luaL_fileresult(L, ensure_folder(path), path);
}

static int system_replace_file(lua_State *L) {
  const char *path = check_path(L, 1);
  size_t size = 0;
  const char *content = luaL_optlstring(L, 2, NULL, &size);
  return luaL_fileresult(L, replace_file(path, content, size), path);
}

static int system_account_home(lua_State *L) {
  struct passwd account, *found = NULL;
  char strings[2 * PATH_MAX];
  getpwuid_r(getuid(), &account, strings, sizeof strings, &found);
  lua_pushstring(L, found ? found->pw_dir : NULL);
  return 1;
}

static int system_is_terminal(lua_State *L) {
  const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
  lua_pushboolean(L, stream->closef && isatty(fileno(stream->f)));
  return 1;
}

static int system_cpu_count(lua_State *L) {
  cpu_set_t allowed;
  bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
  long count = known ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);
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
      {"exchange", system_exchange},
      {"lock", system_lock},
      {"realpath", system_realpath},
      {"make_folder", system_make_folder},
      {"replace_file", system_replace_file},
      {"account_home", system_account_home},
      {"is_terminal", system_is_terminal},
      {"cpu_count", system_cpu_count},
      {"clock", system_clock},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
