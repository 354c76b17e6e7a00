// Makes a fuzz target of the Lua module that $FUZZ_MODULE names. The module is a function of the
// input, which raises when it finds a fault.

#include <stdio.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <lualib.h>

#include "target.h"

// libFuzzer cannot see branches in Lua code, so each step from line to line marks one of these.
__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t lines[1 << 16];

static lua_State *lua;

static void mark_line(lua_State *L, lua_Debug *frame) {
  (void)L;
  static size_t previous;
  lines[(previous * 509 + (size_t)frame->currentline) % sizeof lines] = 1;
  previous = (size_t)frame->currentline;
}

static int add_traceback(lua_State *L) {
  luaL_traceback(L, L, luaL_tolstring(L, 1, NULL), 1);
  return 1;
}

static void call(int results) {
  if (lua_pcall(lua, 1, results, 1) == LUA_OK) return;
  (void)fprintf(stderr, "%s\n", lua_tostring(lua, -1));
  abort();
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
  (void)count;
  (void)arguments;
  lua = luaL_newstate();
  luaL_openlibs(lua);
  lua_pushcfunction(lua, add_traceback);
  lua_getglobal(lua, "require");
  lua_pushstring(lua, getenv("FUZZ_MODULE"));
  call(1);
  lua_sethook(lua, mark_line, LUA_MASKLINE, 0);
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  lua_pushvalue(lua, 2);
  lua_pushlstring(lua, (const char *)bytes, size);
  call(0);
  return 0;
}
