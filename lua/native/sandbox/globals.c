// A mod's globals. Its _ENV is an empty stand-in for the table that holds them, so that every
// assignment is seen, while a read is still two lookups inside the virtual machine.

#include <string.h>

#include "sandbox/internal.h"
#include "suggest.h"

enum { LOOKED_AT_COST = 16 };

static const char *why_absent(const char *name) {
  static const struct {
    const char *name;
    const char *reason;
  } absent[] = {
      {"io", "mods cannot use files"},
      {"os", "mods cannot use the clock or other programs"},
      {"debug", "mods cannot use the debug library"},
      {"coroutine", "mods cannot use coroutines"},
      {"collectgarbage", "mods cannot control the collector"},
      {"package", "mods load their files with require"},
      {"load", "mods load code only with require"},
      {"loadstring", "mods load code only with require"},
      {"loadfile", "mods load their files with require"},
      {"dofile", "mods load their files with require"},
      {"True", "write true"},
      {"False", "write false"},
      {"None", "write nil"},
      {"null", "write nil"},
      {"ctx", "it is the argument of a script, as in effect = function(ctx) ... end"},
      {"fx", "write `local fx = tyche.fx` at the top of the file"},
  };
  for (size_t i = 0; i < sizeof absent / sizeof *absent; i++) {
    if (strcmp(absent[i].name, name) == 0) return absent[i].reason;
  }
  return NULL;
}

static const char *closest_global(lua_State *L, int globals, const char *name) {
  Suggestion suggestion = suggestion_for(name);
  for (lua_pushnil(L); lua_next(L, globals); lua_pop(L, 1)) {
    sandbox_charge(L, LOOKED_AT_COST);
    if (lua_type(L, -2) == LUA_TSTRING) suggestion_offer(&suggestion, lua_tostring(L, -2));
  }
  return suggestion.best;
}

// Replaces the value on top by its field, or by nil if it is no table.
static bool step_into(lua_State *L, const char *name) {
  bool is_table = lua_istable(L, -1);
  lua_pushstring(L, is_table ? name : NULL);
  if (is_table) lua_rawget(L, -2);
  lua_remove(L, -2);
  return !lua_isnil(L, -1);
}

// The library that has a field of that name, or NULL.
static const char *library_with(lua_State *L, int globals, const char *name) {
  static const struct {
    const char *full_name, *outer, *inner;
  } libraries[] = {
      {"tyche", "tyche", NULL}, {"tyche.fx", "tyche", "fx"}, {"math", "math", NULL},
      {"table", "table", NULL}, {"string", "string", NULL},
  };
  for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++) {
    lua_pushvalue(L, globals);
    step_into(L, libraries[i].outer);
    if (libraries[i].inner) step_into(L, libraries[i].inner);
    bool has_it = step_into(L, name);
    lua_pop(L, 1);
    if (has_it) return libraries[i].full_name;
  }
  return NULL;
}

static int refuse_leak(lua_State *L, const LoadedMod *mod, const char *name, const char *setter) {
  if (modules_may_use(L, mod, setter)) {
    return fault_raise(L,
                       "undefined global \"%s\": mod \"%s\" sets one, but mods do not share "
                       "globals; return it from a module there, and require \"%s:MODULE\"",
                       name, setter, setter);
  }
  return fault_raise(L,
                     "undefined global \"%s\": mod \"%s\" sets one, but mods do not share globals; "
                     "add the missing dependency \"%s\" to depends in mod.lua, and require "
                     "\"%s:MODULE\"",
                     name, setter, setter, setter);
}

static int read_undefined(lua_State *L) {
  const LoadedMod *mod = lua_touserdata(L, lua_upvalueindex(1));
  const char *name = library_push_text(L, 2, NULL);
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_SETTERS);
  lua_getfield(L, -1, name);
  const LoadedMod *setter = lua_touserdata(L, -1);
  const char *reason = why_absent(name);
  if (reason) return fault_raise(L, "undefined global \"%s\": %s", name, reason);
  if (setter && setter != mod) return refuse_leak(L, mod, name, setter->id);
  const char *library = library_with(L, 1, name);
  if (library) {
    return fault_raise(L, "undefined global \"%s\"; write %s.%s, or put it in quotes if it is text",
                       name, library, name);
  }
  const char *closest = closest_global(L, 1, name);
  if (closest)
    return fault_raise(L, "undefined global \"%s\"; did you mean \"%s\"?", name, closest);
  return fault_raise(
      L, "undefined global \"%s\"; define it first, or put it in quotes if it is text", name);
}

static void note_setter(lua_State *L, LoadedMod *mod, int name) {
  if (lua_type(L, name) != LUA_TSTRING) return;
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_SETTERS);
  lua_pushvalue(L, name);
  if (lua_rawget(L, -2) == LUA_TNIL) {
    lua_pushvalue(L, name);
    lua_pushlightuserdata(L, mod);
    lua_rawset(L, -4);
  }
  lua_pop(L, 2);
}

static int assign(lua_State *L) {
  LoadedMod *mod = lua_touserdata(L, lua_upvalueindex(1));
  sandbox_charge(L, CALL_COST);
  if (sandbox_of(L)->loading != mod) {
    return fault_raise(L,
                       "cannot set the global \"%s\" after mod \"%s\" has loaded; declare it with "
                       "local, or keep what must be remembered in a counter",
                       library_push_text(L, 2, NULL), mod->id);
  }
  note_setter(L, mod, 2);
  lua_rawset(L, lua_upvalueindex(2));
  return 0;
}

void globals_push(lua_State *L, LoadedMod *mod) {
  int globals = lua_gettop(L);
  lua_createtable(L, 0, 1);
  lua_pushlightuserdata(L, mod);
  lua_pushcclosure(L, read_undefined, 1);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, globals);

  lua_newtable(L);
  lua_createtable(L, 0, 4);
  lua_pushvalue(L, globals);
  lua_setfield(L, -2, "__index");
  lua_pushlightuserdata(L, mod);
  lua_pushvalue(L, globals);
  lua_pushcclosure(L, assign, 2);
  lua_setfield(L, -2, "__newindex");
  view_mark(L, globals, false);
  lua_setmetatable(L, -2);

  lua_pushvalue(L, -1);
  lua_setfield(L, globals, "_G");
  lua_replace(L, globals);
}
