// Makes each allocation fail in turn: those of the core, of the mods' Lua state and of the host's.
// The linker sends the module's calls of malloc and its kin to the wrappers here.

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <lauxlib.h>
#include <lualib.h>

// The allocations from the `first` to the `last` fail, counted from when these were set.
static struct { int64_t count, first, last; } failing;
static int64_t live_blocks;

static bool must_fail(void) {
  failing.count++;
  return failing.count >= failing.first && failing.count <= failing.last;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chose these names.
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_realloc(void *block, size_t size) {
  if (must_fail()) return NULL;
  live_blocks += !block;
  return __real_realloc(block, size);
}

void *__wrap_malloc(size_t size) {
  return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size) {
  void *block = __wrap_malloc(count * size);
  return block ? memset(block, 0, count * size) : NULL;
}

void __wrap_free(void *block) {
  live_blocks -= block != NULL;
  __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)

static void *allocate(void *data, void *block, size_t old_size, size_t size) {
  (void)data;
  (void)old_size;
  if (size) return __wrap_realloc(block, size);
  __wrap_free(block);
  return NULL;
}

// with_failures(first, last, function) is pcall, after whether any allocation was made to fail.
static int with_failures(lua_State *L) {
  failing.count = 0;
  failing.first = luaL_checkinteger(L, 1);
  failing.last = luaL_checkinteger(L, 2);
  bool succeeded = lua_pcall(L, 0, 2, 0) == LUA_OK;
  failing.last = 0;
  lua_pushboolean(L, failing.count >= failing.first);
  lua_replace(L, 1);
  lua_pushboolean(L, succeeded);
  lua_replace(L, 2);
  return lua_gettop(L);
}

int luaopen_tyche_native(lua_State *L);
int luaopen_tyche_native_manifest(lua_State *L);
int luaopen_tyche_native_system(lua_State *L);
int luaopen_tyche_native_unicode(lua_State *L);

static void run_case(const char *name) {
  static const luaL_Reg modules[] = {
      {"tyche.native", luaopen_tyche_native},
      {"tyche.native.manifest", luaopen_tyche_native_manifest},
      {"tyche.native.system", luaopen_tyche_native_system},
      {"tyche.native.unicode", luaopen_tyche_native_unicode},
      {NULL, NULL},
  };
  live_blocks = 0;
  lua_State *L = lua_newstate(allocate, NULL);
  luaL_openlibs(L);
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  luaL_setfuncs(L, modules, 0);
  assert_int_equal(luaL_loadfile(L, "tests/native/allocation_cases.lua"), LUA_OK);
  lua_pushstring(L, name);
  lua_pushcfunction(L, with_failures);
  if (lua_pcall(L, 2, 0, 0) != LUA_OK) fail_msg("%s", lua_tostring(L, -1));
  lua_close(L);
  assert_int_equal(live_blocks, 0);
}

static void a_load_without_memory_is_an_error_and_leaks_nothing(void **state) {
  (void)state;
  run_case("load");
}

static void a_scripted_action_without_memory_is_an_error_and_changes_nothing(void **state) {
  (void)state;
  run_case("action");
}

static void a_script_that_asks_without_memory_is_an_error_and_changes_nothing(void **state) {
  (void)state;
  run_case("question");
}

static void reading_a_run_at_a_question_without_memory_is_an_error(void **state) {
  (void)state;
  run_case("reading");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_load_without_memory_is_an_error_and_leaks_nothing),
      cmocka_unit_test(a_scripted_action_without_memory_is_an_error_and_changes_nothing),
      cmocka_unit_test(a_script_that_asks_without_memory_is_an_error_and_changes_nothing),
      cmocka_unit_test(reading_a_run_at_a_question_without_memory_is_an_error),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
