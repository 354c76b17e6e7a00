// The mods that have been loaded, and `require`.

#include <string.h>

#include "os/os.h"
#include "sandbox/internal.h"

#define ENTRY_MODULE "init"

enum { LONGEST_MODULE_NAME = 1000, SEARCH_COST = 2000 };

// Keeps a copy of `text` alive as a user value of the mod on top.
static const char *keep_text(lua_State *L, int slot, const char *text) {
  const char *kept = lua_pushstring(L, text);
  lua_setiuservalue(L, -2, slot);
  return kept;
}

LoadedMod *modules_add_mod(lua_State *L, const SandboxMod *declared) {
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_MODS);
  LoadedMod *mod = lua_newuserdatauv(L, sizeof *mod, 3);
  *mod = (LoadedMod){.earlier = sandbox_of(L)->latest_mod, .globals = LUA_REFNIL};
  mod->id = keep_text(L, 1, declared->id);
  mod->folder = keep_text(L, 2, declared->folder);
  mod->entry = keep_text(L, 3, declared->entry);
  lua_newtable(L);
  mod->modules = luaL_ref(L, LUA_REGISTRYINDEX);
  lua_newtable(L);
  for (size_t i = 0; i < declared->dependency_count; i++) {
    lua_pushboolean(L, true);
    lua_setfield(L, -2, declared->dependencies[i]);
  }
  mod->dependencies = luaL_ref(L, LUA_REGISTRYINDEX);
  if (lua_getfield(L, -2, mod->id) != LUA_TNIL)
    luaL_error(L, "mod \"%s\" is loaded twice", mod->id);
  lua_pop(L, 1);
  lua_setfield(L, -2, mod->id);
  lua_pop(L, 1);
  sandbox_of(L)->latest_mod = mod;
  return mod;
}

static LoadedMod *mod_called(lua_State *L, const char *id) {
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_MODS);
  lua_getfield(L, -1, id);
  LoadedMod *mod = lua_touserdata(L, -1);
  lua_pop(L, 2);
  return mod;
}

bool modules_may_use(lua_State *L, const LoadedMod *mod, const char *id) {
  lua_rawgeti(L, LUA_REGISTRYINDEX, mod->dependencies);
  bool declared = lua_getfield(L, -1, id) != LUA_TNIL;
  lua_pop(L, 2);
  return declared;
}

static void record_module(lua_State *L, const LoadedMod *mod, const char *module) {
  lua_rawgeti(L, LUA_REGISTRYINDEX, mod->modules);
  lua_insert(L, -2);
  lua_setfield(L, -2, module);
  lua_pop(L, 1);
}

static int push_recorded(lua_State *L, const LoadedMod *mod, const char *module) {
  lua_rawgeti(L, LUA_REGISTRYINDEX, mod->modules);
  int type = lua_getfield(L, -1, module);
  lua_remove(L, -2);
  return type;
}

// Calls the chunk on top and leaves its value, which a light userdata stands in for meanwhile.
// It stays there if the chunk fails, as in any Lua, so a module never runs twice.
static void run_module(lua_State *L, LoadedMod *mod, const char *module) {
  lua_pushlightuserdata(L, mod);
  record_module(L, mod, module);
  luaL_gsub(L, module, "/", ".");
  lua_call(L, 1, 1);
  if (lua_isnil(L, -1)) {
    lua_pop(L, 1);
    lua_pushboolean(L, true);
  }
  lua_pushvalue(L, -1);
  record_module(L, mod, module);
}

void modules_run_entry(lua_State *L, LoadedMod *mod, const char *path) {
  const char *slash = strrchr(path, '/');
  source_load(L, mod, path, slash ? slash + 1 : path);
  run_module(L, mod, ENTRY_MODULE);
  lua_pop(L, 1);
}

void modules_push_entry_value(lua_State *L, const char *id) {
  push_recorded(L, mod_called(L, id), ENTRY_MODULE);
}

// Pushes "a/b" for "a.b". No part may be empty, which rules out ".." and absolute paths.
static const char *push_module_path(lua_State *L, const char *name, const char *written) {
  const char *path = luaL_gsub(L, name, ".", "/");
  size_t length = strlen(path);
  if (length == 0 || *path == '/' || path[length - 1] == '/' || strstr(path, "//") ||
      strpbrk(path, "\\:")) {
    fault_raise(L,
                "cannot require \"%s\": name a file inside the mod, as in require \"cards.fire\" "
                "for cards/fire.lua, or require \"other_mod:util\"",
                written);
  }
  return path;
}

// Whether there is such a file. A link that leads out of the mod's folder is refused.
static bool file_exists(lua_State *L, const LoadedMod *mod, const char *path) {
  char folder[OS_PATH_SIZE];
  char file[OS_PATH_SIZE];
  const char *inner = path + strlen(mod->folder) + 1;
  sandbox_charge(L, SEARCH_COST);
  if (!os_real_path(path, file) || !os_real_path(mod->folder, folder)) return false;
  size_t length = strlen(folder);
  if (folder[length - 1] == '/') length--; // the top of a file system or a drive
  if (strncmp(file, folder, length) != 0 || file[length] != '/') {
    fault_raise(L, "cannot require %s: it is a link that leads out of mod \"%s\"", inner, mod->id);
  }
  return os_is_spelled(mod->folder, inner);
}

static void push_module_chunk(lua_State *L, LoadedMod *mod, const char *module,
                              const char *written) {
  static const char *const endings[] = {".lua", "/init.lua"};
  if (!mod->folder) {
    fault_raise(L,
                "cannot require \"%s\": mod \"%s\" is a single file; only a folder with mod.lua "
                "and init.lua can have modules",
                written, mod->id);
    return;
  }
  for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
    const char *path = lua_pushfstring(L, "%s/%s%s", mod->folder, module, endings[i]);
    if (file_exists(L, mod, path)) {
      source_load(L, mod, path, path + strlen(mod->folder) + 1);
      return;
    }
  }
  size_t length = strlen(written);
  bool has_ending = length > 4 && strcmp(written + length - 4, ".lua") == 0;
  fault_raise(L, "cannot require \"%s\": mod \"%s\" has no file %s.lua%s", written, mod->id, module,
              has_ending ? "; leave \".lua\" out of the name" : "");
}

static void push_module(lua_State *L, LoadedMod *mod, const char *name, const char *written) {
  const char *module = push_module_path(L, name, written);
  int type = push_recorded(L, mod, module);
  if (type == LUA_TLIGHTUSERDATA) {
    fault_raise(L,
                "cannot require \"%s\": it has not finished loading, so it failed earlier or "
                "modules require each other in a cycle",
                written);
  }
  if (type != LUA_TNIL) return;
  if (!sandbox_of(L)->loading) {
    fault_raise(L, "cannot require \"%s\" during play; require it at the top of the file", written);
  }
  push_module_chunk(L, mod, module, written);
  run_module(L, mod, module);
}

static LoadedMod *dependency_called(lua_State *L, LoadedMod *mod, const char *id,
                                    const char *written) {
  if (strcmp(id, mod->id) == 0) return mod;
  LoadedMod *dependency = mod_called(L, id);
  if (!dependency || !modules_may_use(L, mod, id)) {
    fault_raise(L,
                "cannot require \"%s\": missing dependency \"%s\"; add it to depends in the "
                "mod.lua of \"%s\", or if it is optional, test tyche.mods[\"%s\"] first",
                written, id, mod->id, id);
  }
  return dependency;
}

static int require_module(lua_State *L) {
  LoadedMod *mod = lua_touserdata(L, lua_upvalueindex(1));
  size_t length;
  const char *written = luaL_checklstring(L, 1, &length);
  luaL_argcheck(L, length <= LONGEST_MODULE_NAME && strlen(written) == length, 1,
                "not a file name");
  sandbox_charge(L, 4 * (size_t)CALL_COST + length);
  const char *colon = strchr(written, ':');
  LoadedMod *owner = mod;
  if (colon) {
    owner =
        dependency_called(L, mod, lua_pushlstring(L, written, (size_t)(colon - written)), written);
  }
  if (strcmp(written, "tyche") == 0) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, mod->globals);
    lua_getfield(L, -1, "tyche");
    return 1;
  }
  push_module(L, owner, colon ? colon + 1 : written, written);
  if (owner == mod) return 1;
  if (sandbox_of(L)->loading) sandbox_of(L)->loading->borrows = true;
  view_wrap(L);
  return 1;
}

void modules_push_require(lua_State *L, LoadedMod *mod) {
  lua_pushlightuserdata(L, mod);
  lua_pushcclosure(L, require_module, 1);
}
