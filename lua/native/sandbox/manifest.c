// The module `tyche.native.manifest`: runs a mod.lua in a sandbox of its own, and hands the host
// a copy of what it returns.

#include "sandbox/internal.h"

#define MANIFEST_ID "manifest"

enum { DEEPEST_TABLE = 64, MOST_VALUES = 100000, MOST_BYTES = 16 << 20 };

typedef struct {
  Sandbox *sandbox;
  size_t values;
  size_t bytes;
} Reading;

static int close_reading(lua_State *host) {
  Reading *reading = lua_touserdata(host, 1);
  sandbox_close(reading->sandbox);
  reading->sandbox = NULL;
  return 0;
}

static bool copy_value(Reading *reading, lua_State *host, int depth);

static bool copy_table(Reading *reading, lua_State *host, int depth) {
  lua_State *L = reading->sandbox->state;
  if (depth > DEEPEST_TABLE || !lua_checkstack(L, 4)) return false;
  luaL_checkstack(host, 4, NULL);
  lua_newtable(host);
  for (lua_pushnil(L); lua_next(L, -2);) {
    if (!copy_value(reading, host, depth + 1)) return false;
    lua_pushvalue(L, -1);
    if (!copy_value(reading, host, depth + 1)) return false;
    lua_insert(host, -2);
    lua_rawset(host, -3);
  }
  return true;
}

// A function arrives as this one, for the host to refuse by name.
static int stand_in(lua_State *host) {
  (void)host;
  return 0;
}

// Moves the value on top of the sandbox's stack to the host's. Nothing here raises in the sandbox.
static bool copy_value(Reading *reading, lua_State *host, int depth) {
  lua_State *L = reading->sandbox->state;
  int type = lua_type(L, -1);
  if (type == LUA_TSTRING) reading->bytes += lua_rawlen(L, -1);
  if (++reading->values > MOST_VALUES || reading->bytes > MOST_BYTES) return false;
  if (type == LUA_TTABLE) {
    if (!copy_table(reading, host, depth)) return false;
  } else if (type == LUA_TSTRING) {
    lua_pushlstring(host, lua_tostring(L, -1), lua_rawlen(L, -1));
  } else if (lua_isinteger(L, -1)) {
    lua_pushinteger(host, lua_tointeger(L, -1));
  } else if (type == LUA_TNUMBER) {
    lua_pushnumber(host, lua_tonumber(L, -1));
  } else if (type == LUA_TBOOLEAN) {
    lua_pushboolean(host, lua_toboolean(L, -1));
  } else {
    lua_pushcfunction(host, stand_in);
  }
  lua_pop(L, 1);
  return true;
}

static int push_manifest(lua_State *L) {
  modules_push_entry_value(L, MANIFEST_ID);
  return 1;
}

static int fail(lua_State *host, const char *message, int line) {
  lua_pushnil(host);
  lua_pushstring(host, message);
  lua_pushinteger(host, line);
  return 3;
}

static int manifest_evaluate(lua_State *host) {
  SandboxMod mod = {.id = MANIFEST_ID, .entry = luaL_checkstring(host, 1)};
  Reading *reading = lua_newuserdatauv(host, sizeof *reading, 0);
  *reading = (Reading){0};
  lua_pushvalue(host, lua_upvalueindex(1));
  lua_setmetatable(host, -2);
  lua_toclose(host, -1);
  reading->sandbox = sandbox_open();
  if (!reading->sandbox) return fail(host, "not enough memory", 0);
  SandboxFault fault;
  if (!sandbox_load_mod(reading->sandbox, &mod, NULL, NULL, &fault)) {
    return fail(host, fault.message, fault.where.line);
  }
  lua_State *L = reading->sandbox->state;
  lua_pushcfunction(L, push_manifest);
  if (lua_pcall(L, 0, 1, 0) != LUA_OK) return fail(host, "not enough memory", 0);
  if (copy_value(reading, host, 1)) return 1;
  return fail(host, "the manifest is far too large, or contains itself", 0);
}

__attribute__((visibility("default"))) int luaopen_tyche_native_manifest(lua_State *host);

int luaopen_tyche_native_manifest(lua_State *host) {
  lua_createtable(host, 0, 1);
  lua_createtable(host, 0, 1);
  lua_pushcfunction(host, close_reading);
  lua_setfield(host, -2, "__close");
  lua_pushcclosure(host, manifest_evaluate, 1);
  lua_setfield(host, -2, "evaluate");
  return 1;
}
