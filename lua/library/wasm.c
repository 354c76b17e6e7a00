// The library in WebAssembly, which has a stack, a locale and files of its own.

#include "platform.h"

bool platform_run(void (*work)(void *), void *data) {
  work(data);
  return true;
}

void platform_enter(void) {}

void platform_push_modules(lua_State *L) {
  lua_pushliteral(L, "/tyche/lua");
}
