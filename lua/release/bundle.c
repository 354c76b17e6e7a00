// The files inside a release: a zip, which unpack.lua lays out in the cache as an installation
// would have them. The build names the zip in TYCHE_BUNDLE, and a sum of it in TYCHE_BUNDLE_NAME.

#include <lauxlib.h>

#include "linked.h"
#include "platform.h"

#ifdef _WIN32
#define READ_ONLY ".rdata, \"dr\""
#else
#define READ_ONLY ".rodata"
#endif

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EMBED(name, path)                                                                      \
  __asm__(".section " READ_ONLY "\n" #name ": .incbin \"" path "\"\n" #name "_end:\n.text\n"); \
  __attribute__((visibility("hidden"))) extern const char name[], name##_end[]
// NOLINTEND(bugprone-macro-parentheses)

EMBED(bundle, TYCHE_BUNDLE);
EMBED(unpacker, "lua/release/unpack.lua");

int luaopen_mime_core(lua_State *L);
int luaopen_tyche_native_zip(lua_State *L);

void platform_push_modules(lua_State *L) {
  preload_linked(L, "mime_core", luaopen_mime_core);
  preload_linked(L, "tyche_native_zip", luaopen_tyche_native_zip);
  if (luaL_loadbuffer(L, unpacker, (size_t)(unpacker_end - unpacker), "=unpack")) lua_error(L);
  lua_pushlstring(L, bundle, (size_t)(bundle_end - bundle));
  lua_pushliteral(L, TYCHE_BUNDLE_NAME);
  lua_call(L, 2, 1);
}
