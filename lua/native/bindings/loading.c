// A game's life: loading its mods one by one, what was found wrong with them, and its end.

#include "bindings/bindings.h"
#include "compiler/compiler.h"
#include "compiler/presentation.h"
#include "compiler/settings.h"

enum { GAME_KILOBYTES = 2048, MOST_CHANGES = 16 };

int new_game(lua_State *L) {
  lua_pushnil(L);
  Game *game = push_handle(L, GAME_HANDLE, sizeof *game, lua_gettop(L), GAME_KILOBYTES);
  game->reducer = tyche_reducer_new(run_script, game);
  if (game->reducer) game->registry = compiler_open();
  Registry *registry = game->registry;
  bool opened = registry && sandbox_call(registry->sandbox, open_contexts, game, &registry->stop);
  return opened ? 1 : luaL_error(L, "not enough memory");
}

int close_game(lua_State *L) {
  Game *game = luaL_checkudata(L, 1, GAME_HANDLE);
  tyche_reducer_free(game->reducer);
  tyche_run_free(game->backup);
  ty_content_free(game->content);
  compiler_close(game->registry);
  *game = (Game){0};
  return 0;
}

static void push_diagnostic(lua_State *L, Diagnostic diagnostic) {
  lua_newtable(L);
  set_string(L, "severity", diagnostic.warning ? "warning" : "error");
  set_string(L, "file", diagnostic.where.file);
  if (diagnostic.where.line > 0) set_integer(L, "line", diagnostic.where.line);
  set_string(L, "message", diagnostic.message);
  if (!diagnostic.path.count) return;
  lua_newtable(L);
  for (uint32_t i = 0; i < diagnostic.path.count; i++) {
    Step step = diagnostic.path.items[i];
    if (step.key) {
      lua_pushstring(L, step.key);
    } else {
      lua_pushinteger(L, step.index);
    }
    append_value(L);
  }
  set_string(L, "id", diagnostic.id);
  lua_setfield(L, -2, "path");
}

void push_fault(lua_State *L, const SandboxFault *fault) {
  push_diagnostic(L, (Diagnostic){.where = fault->where, .message = fault->message});
}

// The string lives for as long as the table keeps it.
static const char *string_in(lua_State *L, int table, const char *key) {
  const char *text = lua_getfield(L, table, key) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
  lua_pop(L, 1);
  return text;
}

static Game *check_unfinished(lua_State *L) {
  Game *game = check_loading_game(L, 1);
  luaL_argcheck(L, !game->content, 1, "its mods have already loaded");
  *game->registry->stop.message = '\0';
  return game;
}

// The list at `index` may be left out.
static void set_chosen(lua_State *L, int index, Arena *arena, Registry *registry) {
  uint32_t count = lua_istable(L, index) ? (uint32_t)lua_rawlen(L, index) : 0;
  Chosen *chosen = arena_allocate(L, arena, count * sizeof *chosen);
  for (uint32_t i = 0; i < count; i++) {
    lua_rawgeti(L, index, i + 1);
    luaL_argcheck(L, lua_istable(L, -1), index, "a value is no table");
    lua_getfield(L, -1, "rank");
    int rank = (int)lua_tointeger(L, -1);
    lua_pop(L, 1);
    chosen[i] = (Chosen){string_in(L, -1, "id"), string_in(L, -1, "text"), rank};
    luaL_argcheck(L, chosen[i].id && chosen[i].text, index, "a value has no id or no text");
    lua_pop(L, 1);
  }
  registry->chosen.items = chosen;
  registry->chosen.count = count;
}

int load_mod(lua_State *L) {
  Registry *registry = check_unfinished(L)->registry;
  luaL_checktype(L, 2, LUA_TTABLE);
  luaL_checktype(L, 3, LUA_TTABLE);
  lua_settop(L, 4);
  SandboxMod files = {string_in(L, 2, "id"), string_in(L, 2, "entry"),
                      .folder = string_in(L, 2, "folder")};
  luaL_argcheck(L, files.id && files.entry, 2, "it has no id or no entry");
  uint32_t count = (uint32_t)lua_rawlen(L, 3);
  Arena arena = push_arena(L);
  Dependency *dependencies = arena_allocate(L, &arena, count * sizeof *dependencies);
  const char **loaded = arena_allocate(L, &arena, count * sizeof *loaded);
  for (uint32_t i = 0; i < count; i++) {
    lua_rawgeti(L, 3, i + 1);
    dependencies[i] = (Dependency){string_in(L, -1, "id"), string_in(L, -1, "version")};
    luaL_argcheck(L, dependencies[i].id, 3, "a dependency has no id");
    if (dependencies[i].version) loaded[files.dependency_count++] = dependencies[i].id;
    lua_pop(L, 1);
  }
  files.dependencies = loaded;
  set_chosen(L, 4, &arena, registry);
  if (!compiler_load_mod(registry, &files, &(Mod){files.id, {dependencies, count}, files.folder})) {
    lua_pushnil(L);
    push_fault(L, &registry->stop);
    return 2;
  }
  lua_pushinteger(L, (lua_Integer)sandbox_source_digest(registry->sandbox, files.id));
  return 1;
}

static void append_path(void *L, const char *path) {
  lua_pushstring(L, path);
  append_value(L);
}

int describe_source(lua_State *L) {
  const Sandbox *sandbox = check_loading_game(L, 1)->registry->sandbox;
  const char *id = luaL_checkstring(L, 2);
  lua_pushinteger(L, (lua_Integer)sandbox_source_digest(sandbox, id));
  lua_newtable(L);
  sandbox_visit_files(sandbox, id, append_path, L);
  lua_pushboolean(L, sandbox_borrows(sandbox, id));
  return 3;
}

int finish_loading(lua_State *L) {
  Game *game = check_unfinished(L);
  const SandboxFault *stop = &game->registry->stop;
  TycheDefinitions definitions = {0};
  const char *message = stop->message;
  if (compiler_finish(game->registry, &definitions)) {
    game->content = ty_content_new(&definitions);
    if (!game->content) message = "not enough memory";
  }
  lua_pushboolean(L, game->content != NULL);
  if (!*message) return 1;
  push_diagnostic(L, (Diagnostic){.message = message});
  return 2;
}

int list_diagnostics(lua_State *L) {
  const List *diagnostics = &check_loading_game(L, 1)->registry->diagnostics;
  lua_newtable(L);
  for (uint32_t i = 0; i < diagnostics->count; i++) {
    push_diagnostic(L, *(const Diagnostic *)diagnostics->items[i]);
    append_value(L);
  }
  lua_pushboolean(L, diagnostics->count >= MAX_DIAGNOSTICS);
  return 2;
}

int list_presentations(lua_State *L) {
  push_presentations(L, check_loading_game(L, 1)->registry);
  return 1;
}

int list_settings(lua_State *L) {
  push_settings(L, check_loading_game(L, 1)->registry);
  return 1;
}

int begin_audit(lua_State *L) {
  SandboxFault fault;
  if (sandbox_audit_begin(check_game(L, 1)->registry->sandbox, &fault)) return 0;
  push_fault(L, &fault);
  return 1;
}

int list_audit_changes(lua_State *L) {
  SandboxFault changes[MOST_CHANGES];
  size_t count = sandbox_audit_changes(check_game(L, 1)->registry->sandbox, changes, MOST_CHANGES);
  lua_newtable(L);
  for (size_t i = 0; i < count; i++) {
    push_fault(L, &changes[i]);
    append_value(L);
  }
  return 1;
}
