// The module `tyche.native.manifest`: runs a mod.lua in a sandbox of its own, and hands the host
// a copy of what it returns.

#include "sandbox/internal.h"

#define MANIFEST_ID "manifest"

enum { MOST_VALUES = 100000 };

typedef struct {
  Sandbox *sandbox;
} Reading;

static int close_reading(lua_State *host) {
  Reading *reading = lua_touserdata(host, 1);
  sandbox_close(reading->sandbox);
  reading->sandbox = NULL;
  return 0;
}

// A function arrives as this one, for the host to refuse by name.
static int stand_in(lua_State *host) {
  (void)host;
  return 0;
}

static void push_stand_in(Copier *copier) {
  lua_pushcfunction(copier->to, stand_in);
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
  if (copy_value(&(Copier){L, host, push_stand_in, .most_values = MOST_VALUES})) return 1;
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
