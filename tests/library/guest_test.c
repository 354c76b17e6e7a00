// libtyche-rpc.so must be a good guest. It runs from the top of the checkout.

#include <dlfcn.h>
#include <locale.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <sqlite3.h>

#include "tyche_rpc.h"

#define REQUEST(method, params) \
  "{\"jsonrpc\":\"2.0\",\"id\":0.5,\"method\":\"" method "\",\"params\":" params "}"
#define LOAD_TINY REQUEST("game.load", "[[\"tests/fixtures/tiny.lua\"],false]")

static void expect(const char *reply, const char *part) {
  if (!strstr(reply, part)) fail_msg("no %s in %s", part, reply);
}

static int open_server(void **state) {
  *state = tyche_rpc_open();
  return !*state;
}

static int close_server(void **state) {
  tyche_rpc_close(*state);
  return 0;
}

static void goes_on_after_bad_input(void **state) {
  expect(tyche_rpc_call(*state, "{"), "-32700");
  expect(tyche_rpc_call(*state, NULL), "-32700");
  expect(tyche_rpc_call(NULL, LOAD_TINY), "-32603");
  assert_string_equal(tyche_rpc_call(*state, "{\"jsonrpc\":\"2.0\",\"method\":\"x\"}"), "");
  expect(tyche_rpc_call(*state, LOAD_TINY), "game-1");
  TycheRpc *other = tyche_rpc_open();
  expect(tyche_rpc_call(other, REQUEST("run.start", "[\"game-1\"]")), "no open game");
  tyche_rpc_close(other);
  tyche_rpc_close(NULL);
}

static void shows_no_lua(void **state) {
  (void)state;
  void *program = dlopen(NULL, RTLD_NOW);
  assert_non_null(dlsym(program, "tyche_rpc_open"));
  assert_null(dlsym(program, "lua_gettop"));
}

static void *load_recursive_mod(void *server) {
  return (void *)tyche_rpc_call(server,
                                REQUEST("game.load", "[[\"tests/library/recursive.lua\"]]"));
}

static void survives_recursion_on_a_small_stack(void **state) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  assert_int_equal(pthread_attr_setstacksize(&attributes, 256 << 10), 0);
  pthread_t thread;
  void *reply;
  assert_int_equal(pthread_create(&thread, &attributes, load_recursive_mod, *state), 0);
  pthread_join(thread, &reply);
  expect(reply, "stack overflow");
  expect(tyche_rpc_call(*state, LOAD_TINY), "game-1");
}

static atomic_bool watching, meddled;

static void *watch_host(void *unused) {
  while (watching) {
    struct sigaction action;
    sigaction(SIGINT, NULL, &action);
    if (action.sa_handler != SIG_DFL) meddled = true;
  }
  return unused;
}

// The expert learns on threads, for which the command would catch Ctrl-C.
static void leaves_signals_and_locale_alone(void **state) {
  assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
  signal(SIGINT, SIG_DFL);
  expect(tyche_rpc_call(*state, LOAD_TINY), "\"id\":0.5,");
  expect(tyche_rpc_call(*state, REQUEST("run.start", "[\"game-1\",null,1]")), "run-2");
  pthread_t watcher;
  watching = true;
  assert_int_equal(pthread_create(&watcher, NULL, watch_host, NULL), 0);
  const char *reply = tyche_rpc_call(*state, REQUEST("run.hint", "[\"run-2\",5,2,2]"));
  watching = false;
  pthread_join(watcher, NULL);
  expect(reply, "\"chance\":");
  assert_false(meddled);
  sigset_t blocked;
  pthread_sigmask(SIG_BLOCK, NULL, &blocked);
  assert_false(sigismember(&blocked, SIGINT));
  char half[8];
  snprintf(half, sizeof half, "%.1f", 0.5);
  assert_string_equal(half, "0,5");
  setlocale(LC_ALL, "C");
}

static int connections;

static int count_if_it_locks(sqlite3 *connection) {
  sqlite3_vfs *system = NULL;
  sqlite3_file_control(connection, "main", SQLITE_FCNTL_VFS_POINTER, (void *)&system);
  connections += system == sqlite3_vfs_find(NULL);
  return SQLITE_OK;
}

static int on_connection(sqlite3 *connection, char **error, const void *api) {
  (void)error;
  (void)api;
  return count_if_it_locks(connection);
}

static void locks_its_profile(void **state) {
  sqlite3_auto_extension((void (*)(void))on_connection);
  tyche_rpc_call(*state, LOAD_TINY);
  expect(tyche_rpc_call(*state, REQUEST("profile.open", "[\"game-1\"]")), "profile-2");
  expect(tyche_rpc_call(*state, REQUEST("profile.start", "[\"profile-2\"]")), "run-3");
  expect(tyche_rpc_call(*state, REQUEST("profile.resume", "[\"profile-2\",1]")), "run-4");
  assert_true(connections > 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_server, close_server)

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(goes_on_after_bad_input),
      TEST(shows_no_lua),
      TEST(survives_recursion_on_a_small_stack),
      TEST(leaves_signals_and_locale_alone),
      TEST(locks_its_profile),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
