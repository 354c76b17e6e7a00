// Turns Ctrl-C into a Lua error, for the length of one call.

#include <signal.h>
#include <stdbool.h>

#include <lauxlib.h>

#include "command.h"
#include "os/os.h"

// A signal handler takes no argument of ours.
static lua_State *volatile running;
static volatile sig_atomic_t interrupted;
static bool raised;

// How many instructions the interrupted code gets for cleaning up, such as a rollback.
enum { GRACE = 1000 };

// It stays set until the call is over, so a loop around `pcall` cannot swallow the interrupt.
static void stop(lua_State *L, lua_Debug *where) {
  (void)where;
  if (!interrupted) return;
  lua_sethook(L, stop, LUA_MASKCOUNT, raised ? 1 : GRACE);
  raised = true;
  lua_pushliteral(L, "interrupted");
  lua_error(L);
}

// Where the hook does not run, as in a coroutine or a long C call, a second Ctrl-C ends the
// process.
static void on_signal(int number) {
  signal(number, SIG_DFL);
  interrupted = true;
  lua_sethook(running, stop, LUA_MASKCOUNT, 1); // NOLINT(bugprone-signal-handler): made for this
}

static int call(lua_State *L) {
  luaL_checktype(L, 1, LUA_TFUNCTION);
  running = L;
  OsInterruptAction previous = os_catch_interrupts(on_signal, false);
  int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
  os_restore_interrupts(previous);
  if (interrupted) {
    interrupted = raised = false;
    lua_sethook(L, NULL, 0, 0);
    lua_settop(L, 0);
    lua_pushliteral(L, "interrupted");
    status = LUA_ERRRUN;
  }
  luaL_checkstack(L, 1, NULL);
  lua_pushboolean(L, status == LUA_OK);
  lua_insert(L, 1);
  return lua_gettop(L);
}

int open_interrupt(lua_State *L) {
  static const luaL_Reg functions[] = {{"pcall", call}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
