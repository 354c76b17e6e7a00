// The userdata that the host holds. Each keeps alive what it was made from, and one whose memory
// is gone, as a finaliser may find it, raises instead.

#ifndef TYCHE_HANDLES_H
#define TYCHE_HANDLES_H

#include <lauxlib.h>

#include "compiler/schema.h"
#include "content/content.h"
#include "tables.h"

#define GAME_HANDLE "tyche.native.Game"
#define SETUP_HANDLE "tyche.native.Setup"
#define RUN_HANDLE "tyche.native.Run"

// See watch.c.
typedef struct {
  bool is_on, has_change, has_error;
  uint64_t audits;
  uint64_t actions, gap; // with scripts, since the latest audit and until the next
  SandboxFault change, error;
} Watch;

// A game, with its sandbox and its reducer, belongs to one thread at a time.
typedef struct {
  Registry *registry;
  TycheContent *content; // NULL until every mod has loaded without error
  TycheReducer *reducer;
  TycheRun *backup;  // a run as it was before its latest change
  struct Call *call; // the script that is running
  uint64_t call_count;
  struct Owner *met;     // see list_met
  SourceLine stopped_at; // the line at which a script first failed or stopped, in the last action
  Watch watch;
} Game;

typedef struct {
  TycheSetup *setup;
  Game *game;
} Setup;

typedef struct {
  TycheRun *run;
  const Setup *setup;
  Game *game;
} Run;

Game *check_loading_game(lua_State *L, int index);
Game *check_game(lua_State *L, int index);
const Setup *check_setup(lua_State *L, int index);
const Run *check_run(lua_State *L, int index);

// The reducer that runs this game's scripts.
static inline TycheReducer *game_reducer(const Game *game) {
  return game->reducer;
}

// Pushes a zeroed handle, which keeps the value at `parent` alive. `kilobytes` is about how much
// it will hold outside Lua, so that the collector keeps pace.
void *push_handle(lua_State *L, const char *type, size_t size, int parent, int kilobytes);
void register_handle(lua_State *L, const char *type, const luaL_Reg *methods, lua_CFunction close);

// Pushes a table, and gives an arena that lasts for as long as that does.
Arena push_arena(lua_State *L);

// Reads a table of the host's by the schema, and raises at its first fault.
void read_argument(lua_State *L, int index, const Game *game, Arena *arena, const Type *type,
                   void *slot);

#endif
