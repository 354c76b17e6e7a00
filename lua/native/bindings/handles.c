#include "bindings/handles.h"

#include <string.h>

static void check_open(lua_State *L, int index, bool is_open) {
  luaL_argcheck(L, is_open, index, "it has been collected, and cannot be used any more");
}

Game *check_loading_game(lua_State *L, int index) {
  Game *game = luaL_checkudata(L, index, GAME_HANDLE);
  check_open(L, index, game->registry);
  return game;
}

Game *check_game(lua_State *L, int index) {
  Game *game = check_loading_game(L, index);
  luaL_argcheck(L, game->content, index, "its mods have not loaded");
  return game;
}

const Setup *check_setup(lua_State *L, int index) {
  const Setup *setup = luaL_checkudata(L, index, SETUP_HANDLE);
  check_open(L, index, setup->setup && setup->game->content);
  return setup;
}

const Run *check_run(lua_State *L, int index) {
  const Run *run = luaL_checkudata(L, index, RUN_HANDLE);
  check_open(L, index, run->run && run->setup->setup && run->game->content);
  return run;
}

void *push_handle(lua_State *L, const char *type, size_t size, int parent, int kilobytes) {
  if (lua_gc(L, LUA_GCISRUNNING) == 1) lua_gc(L, LUA_GCSTEP, kilobytes);
  void *handle = memset(lua_newuserdatauv(L, size, 1), 0, size);
  luaL_setmetatable(L, type);
  lua_pushvalue(L, parent);
  lua_setiuservalue(L, -2, 1);
  return handle;
}

void register_handle(lua_State *L, const char *type, const luaL_Reg *methods, lua_CFunction close) {
  luaL_newmetatable(L, type);
  lua_newtable(L);
  luaL_setfuncs(L, methods, 0);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, close);
  lua_setfield(L, -2, "__gc");
  lua_pop(L, 1);
}

Arena push_arena(lua_State *L) {
  lua_newtable(L);
  return (Arena){.anchor = lua_gettop(L)};
}

void read_argument(lua_State *L, int index, const Game *game, Arena *arena, const Type *type,
                   void *slot) {
  Reader reader;
  reader_begin(&reader, L, game->registry, READ_IN_HOST, (Subject){.kind = type->name});
  reader.arena = arena;
  lua_pushvalue(L, index);
  type->read(&reader, type, slot);
  lua_pop(L, 1);
}
