// `tyche.native.editor` in a release. It reads through linenoise, which unlike libedit knows the
// console of Windows, and needs no terminfo or locale on the disk. It does not see a resize.

#include <errno.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <linenoise.h>

#include "command/command.h"
#include "os/os.h"

enum { HISTORY_SIZE = 1000 };

// The arguments of `editor:read`, which stay on the stack while linenoise calls back.
enum { SELF = 1, PROMPT, COMPLETER };

// The completer takes the text before the cursor, and returns text to insert and text to show.
static int call_completer(lua_State *L) {
  const char *before = lua_touserdata(L, 2);
  linenoiseCompletions *completions = lua_touserdata(L, 3);
  lua_settop(L, 1);
  lua_pushstring(L, before);
  lua_call(L, 1, 2);
  if (lua_isstring(L, 2)) printf("\n%s\n", lua_tostring(L, 2));
  fflush(stdout);
  const char *more = lua_isstring(L, 1) ? lua_tostring(L, 1) : "";
  if (*more || lua_isstring(L, 2)) {
    linenoiseAddCompletion(completions, lua_pushfstring(L, "%s%s", before, more));
  }
  return 0;
}

static void complete(const char *before, linenoiseCompletions *completions, void *L) {
  lua_pushcfunction(L, call_completer);
  lua_pushvalue(L, COMPLETER);
  lua_pushlightuserdata(L, (void *)before);
  lua_pushlightuserdata(L, completions);
  lua_pcall(L, 3, 0, 0);
  lua_settop(L, COMPLETER);
}

// During a read Ctrl-C is a key. It is caught between reads, so that leaning on it does not end the
// program.
static void on_interrupt(int number) {
  (void)number;
  os_catch_interrupts(on_interrupt, false);
}

static int read_line(lua_State *L) {
  const char *prompt = luaL_checkstring(L, PROMPT);
  lua_settop(L, COMPLETER);
  linenoiseSetCompletionCallback(complete, L);
  errno = 0;
  char *line = linenoise(prompt);
  bool interrupted = errno == EAGAIN, got = line != NULL;
  lua_pushstring(L, line);
  free(line);
  if (got) return 1;
  lua_pushstring(L, interrupted ? "interrupted" : "end");
  return 2;
}

static int remember(lua_State *L) {
  linenoiseHistoryAdd(luaL_checkstring(L, 2));
  return 0;
}

static int new_editor(lua_State *L) {
  static const luaL_Reg methods[] = {{"read", read_line}, {"remember", remember}, {NULL, NULL}};
  linenoiseHistoryFree();
  linenoiseHistorySetMaxLen(HISTORY_SIZE);
  os_catch_interrupts(on_interrupt, false);
  luaL_newlib(L, methods);
  return 1;
}

int open_editor(lua_State *L) {
  static const luaL_Reg functions[] = {{"new", new_editor}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
