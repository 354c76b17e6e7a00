// Opening the sandbox, and the two ways into it: loading a mod, and calling a function.

#include <stdlib.h>

#include "sandbox/internal.h"

static void add_registry_table(lua_State *L, const char *name, bool weak_keys) {
  lua_newtable(L);
  if (weak_keys) {
    lua_createtable(L, 0, 1);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
  }
  lua_setfield(L, LUA_REGISTRYINDEX, name);
}

static int prepare_state(lua_State *L) {
  // Lua 5.4.4 makes this string outside any protection, and aborts if that fails. Now it exists.
  lua_pushboolean(L, true);
  lua_setfield(L, LUA_REGISTRYINDEX, "error in error handling");
  add_registry_table(L, SANDBOX_MODS, false);
  add_registry_table(L, SANDBOX_FILES, false);
  add_registry_table(L, SANDBOX_SETTERS, false);
  add_registry_table(L, SANDBOX_VIEWS, true);
  add_registry_table(L, SANDBOX_METATABLES, true);
  library_open(L);
  return 0;
}

static bool open_state(Sandbox *sandbox) {
  lua_State *L = lua_newstate(memory_allocate, sandbox);
  if (!L) return false;
  *(Sandbox **)lua_getextraspace(L) = sandbox;
  sandbox->state = L;
  lua_gc(L, LUA_GCSTOP); // memory.c decides when to collect
  sandbox_begin_loading(sandbox);
  lua_pushcfunction(L, prepare_state);
  return lua_pcall(L, 0, 0, 0) == LUA_OK;
}

Sandbox *sandbox_open(void) {
  Sandbox *sandbox = calloc(1, sizeof *sandbox);
  if (!sandbox) return NULL;
  sandbox->plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
  if (sandbox->plain_locale && open_state(sandbox)) return sandbox;
  sandbox_close(sandbox);
  return NULL;
}

void sandbox_close(Sandbox *sandbox) {
  if (!sandbox) return;
  if (sandbox->state) lua_close(sandbox->state);
  if (sandbox->plain_locale) freelocale(sandbox->plain_locale);
  free(sandbox);
}

lua_State *sandbox_state(Sandbox *sandbox) {
  return sandbox->state;
}

void sandbox_set_random(Sandbox *sandbox, SandboxRandom *random, void *data) {
  sandbox->random = random;
  sandbox->random_data = data;
}

static bool call_protected(Sandbox *sandbox, lua_CFunction function, void *data,
                           SandboxFault *fault) {
  lua_State *L = sandbox->state;
  int top = lua_gettop(L);
  int status = LUA_ERRMEM;
  if (lua_checkstack(L, LUA_MINSTACK)) {
    lua_pushcfunction(L, fault_note_place);
    lua_pushcfunction(L, function);
    lua_pushlightuserdata(L, data);
    status = lua_pcall(L, 1, 0, top + 1);
  }
  bool halted = budget_is_halted(sandbox, status);
  if (halted) {
    budget_describe_halt(sandbox, fault);
  } else if (status != LUA_OK) {
    fault_describe(sandbox, fault);
  }
  lua_settop(L, top);
  return status == LUA_OK && !halted;
}

bool sandbox_call(Sandbox *sandbox, lua_CFunction function, void *data, SandboxFault *fault) {
  // The host's locale would change how strings compare and how numbers are written.
  locale_t host_locale = uselocale(sandbox->plain_locale);
  sandbox->depth++;
  bool succeeded = call_protected(sandbox, function, data, fault);
  sandbox->depth--;
  uselocale(host_locale);
  if (sandbox->depth == 0) memory_collect_if_due(sandbox);
  return succeeded;
}

typedef struct {
  const SandboxMod *mod;
  lua_CFunction push_api;
  void *data;
} LoadRequest;

LoadedMod *sandbox_add_mod(lua_State *L, const SandboxMod *declared, lua_CFunction push_api,
                           void *data) {
  LoadedMod *mod = modules_add_mod(L, declared);
  sandbox_of(L)->loading = mod;
  library_push_copy(L);
  modules_push_require(L, mod);
  lua_setfield(L, -2, "require");
  if (push_api) {
    lua_pushcfunction(L, push_api);
    lua_pushlightuserdata(L, data);
    lua_call(L, 1, 1);
    lua_setfield(L, -2, "tyche");
  }
  globals_push(L, mod);
  mod->globals = luaL_ref(L, LUA_REGISTRYINDEX);
  return mod;
}

static int run_mod(lua_State *L) {
  const LoadRequest *request = lua_touserdata(L, 1);
  LoadedMod *mod = sandbox_add_mod(L, request->mod, request->push_api, request->data);
  modules_run_entry(L, mod, request->mod->entry);
  return 0;
}

bool sandbox_load_mod(Sandbox *sandbox, const SandboxMod *mod, lua_CFunction push_api, void *data,
                      SandboxFault *fault) {
  LoadRequest request = {mod, push_api, data};
  sandbox_begin_loading(sandbox);
  bool loaded = sandbox_call(sandbox, run_mod, &request, fault) && metatables_check(sandbox, fault);
  if (loaded) budget_keep_toll(sandbox, sandbox->loading);
  sandbox->loading = NULL;
  sandbox->late_field = NULL;
  sandbox_begin_loading(sandbox);
  return loaded;
}
