// `setmetatable`. A finaliser would run with hooks off, and a weak table would show when memory
// was collected, so both are refused. A mod can also add them to a metatable that is in use. Lua
// ignores such a __gc, and such a __mode is taken out before any collection can act on it.

#include <stdio.h>

#include "sandbox/internal.h"

#define REFUSAL "a metatable cannot have %s, as mods must not depend on the collector; remove it"

static const char *const forbidden[] = {"__gc", "__mode"};

enum { SETTING_COST = 64, FORBIDDEN_COUNT = sizeof forbidden / sizeof *forbidden };

static int field_type(lua_State *L, int table, const char *name) {
  table = lua_absindex(L, table);
  lua_pushstring(L, name);
  int type = lua_rawget(L, table);
  lua_pop(L, 1);
  return type;
}

// A view is empty, so as a metatable it would do nothing. Its metamethods are copied instead.
static void replace_view_by_copy(lua_State *L, int metatable) {
  if (view_unwrap(L, metatable) == VIEW_NONE) return;
  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, metatable);) {
    sandbox_charge(L, CALL_COST);
    view_wrap(L);
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, -4);
  }
  lua_replace(L, metatable);
}

static void admit(lua_State *L, int metatable) {
  for (int i = 0; i < FORBIDDEN_COUNT; i++) {
    if (field_type(L, metatable, forbidden[i]) != LUA_TNIL) fault_raise(L, REFUSAL, forbidden[i]);
  }
  int call = field_type(L, metatable, "__call");
  if (call != LUA_TNIL && call != LUA_TFUNCTION) fault_raise(L, "__call must be a function");
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_METATABLES);
  lua_pushvalue(L, metatable);
  if (lua_rawget(L, -2) == LUA_TNIL) {
    lua_pushvalue(L, metatable);
    *(SourceLine *)lua_newuserdatauv(L, sizeof(SourceLine), 0) = sandbox_where(L);
    lua_rawset(L, -4);
  }
  lua_pop(L, 2);
}

int metatables_set(lua_State *L) {
  sandbox_charge(L, SETTING_COST);
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_argexpected(L, lua_istable(L, 2) || lua_isnil(L, 2), 2, "nil or table");
  if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL) {
    return fault_raise(L, "cannot change a protected metatable");
  }
  lua_settop(L, 2);
  if (lua_istable(L, 2)) {
    replace_view_by_copy(L, 2);
    admit(L, 2);
    sandbox_of(L)->has_metatables = true;
  }
  lua_setmetatable(L, 1);
  return 1;
}

// The earliest place is kept, so that the order in which metatables are found does not matter.
static void note_offence(Sandbox *sandbox, const char *name, const SourceLine *where) {
  if (sandbox->late_field && sandbox->late_field_at.line <= where->line) return;
  sandbox->late_field = name;
  sandbox->late_field_at = *where;
}

// The names are interned for good by Lua itself, so nothing here allocates or raises.
void metatables_disarm(lua_State *L) {
  if (!sandbox_of(L)->has_metatables) return;
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_METATABLES);
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    for (int i = 0; i < FORBIDDEN_COUNT; i++) {
      if (field_type(L, -2, forbidden[i]) == LUA_TNIL) continue;
      note_offence(sandbox_of(L), forbidden[i], lua_touserdata(L, -1));
      lua_pushstring(L, forbidden[i]);
      lua_pushnil(L);
      lua_rawset(L, -4);
    }
  }
  lua_pop(L, 1);
}

bool metatables_check(Sandbox *sandbox, SandboxFault *fault) {
  metatables_disarm(sandbox->state);
  if (!sandbox->late_field) return true;
  fault->where = sandbox->late_field_at;
  snprintf(fault->message, sizeof fault->message, REFUSAL, sandbox->late_field);
  return false;
}
