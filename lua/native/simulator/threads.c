// The module `tyche.native.threads`: threads that share out a range of numbers. Each helper has a
// Lua state of its own, so all that they have in common is three counters, and text in and out.

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <time.h>

#include <lauxlib.h>
#include <lualib.h>

#include "os/os.h"
#include "simulator/threads.h"

#define THREADS "tyche.Threads"

enum { MAX_HELPERS = 1023 };

typedef struct Threads Threads;

typedef struct {
  Threads *threads;
  pthread_t thread;
  lua_State *state; // it ends with the reply, or the error, on top
  int status;
} Helper;

struct Threads {
  atomic_llong taken, done;
  atomic_bool stopped;
  const char *module, *message, *path, *cpath;
  lua_CFunction prepare; // see THREADS_PREPARE
  OsInterruptAction previous_action;
  bool is_guest, open;
  int started, joined;
  Helper helpers[];
};

// When Ctrl-C was pressed, or 0. A signal handler takes no argument of ours.
static atomic_llong interrupted_at;

// Programs such as `timeout` send the signal twice at once, so only a later one ends the process.
static void on_interrupt(int number) {
  long long first = 0;
  long long now = time(NULL);
  if (atomic_compare_exchange_strong(&interrupted_at, &first, now) || now - first < 2) return;
  signal(number, SIG_DFL);
  raise(number);
}

static Threads *check_threads(lua_State *L) {
  return *(Threads **)luaL_checkudata(L, 1, THREADS);
}

static int threads_take(lua_State *L) {
  lua_pushinteger(L, atomic_fetch_add(&check_threads(L)->taken, luaL_checkinteger(L, 2)));
  return 1;
}

static int threads_advance(lua_State *L) {
  lua_Integer amount = luaL_checkinteger(L, 2);
  lua_pushinteger(L, atomic_fetch_add(&check_threads(L)->done, amount) + amount);
  return 1;
}

static int threads_stopped(lua_State *L) {
  lua_pushboolean(L, check_threads(L)->stopped || interrupted_at);
  return 1;
}

static void join_helpers(Threads *threads) {
  while (threads->joined < threads->started)
    pthread_join(threads->helpers[threads->joined++].thread, NULL);
}

static int threads_replies(lua_State *L) {
  Threads *threads = check_threads(L);
  luaL_argcheck(L, lua_getiuservalue(L, 1, 1) != LUA_TNONE, 1, "a helper cannot wait for itself");
  join_helpers(threads);
  lua_newtable(L);
  for (int i = 0; i < threads->started; i++) {
    const Helper *helper = &threads->helpers[i];
    bool replied = lua_type(helper->state, -1) == LUA_TSTRING;
    lua_pushstring(L, replied ? lua_tostring(helper->state, -1) : "a thread gave no reply");
    if (helper->status != LUA_OK || !replied) return lua_error(L);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

// Only the thread that started the others has a handle with user values, and may close them.
static int threads_close(lua_State *L) {
  Threads *threads = check_threads(L);
  if (lua_getiuservalue(L, 1, 1) == LUA_TNONE || !threads->open) return 0;
  threads->stopped = true;
  join_helpers(threads);
  for (int i = 0; i < threads->started; i++) lua_close(threads->helpers[i].state);
  threads->started = threads->joined = 0;
  threads->open = false;
  if (!threads->is_guest) os_restore_interrupts(threads->previous_action);
  return 0;
}

static void push_handle(lua_State *L, Threads *threads, int user_values) {
  static const luaL_Reg methods[] = {
      {"take", threads_take},
      {"advance", threads_advance},
      {"stopped", threads_stopped},
      {"replies", threads_replies},
      {"__close", threads_close},
      {"__gc", threads_close},
      {NULL, NULL},
  };
  *(Threads **)lua_newuserdatauv(L, sizeof(Threads *), user_values) = threads;
  if (luaL_newmetatable(L, THREADS)) {
    luaL_setfuncs(L, methods, 0);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "__index");
  }
  lua_setmetatable(L, -2);
}

static int help(lua_State *L) {
  Threads *threads = lua_touserdata(L, 1);
  luaL_openlibs(L);
  if (threads->prepare) threads->prepare(L);
  lua_getglobal(L, "package");
  lua_pushstring(L, threads->path);
  lua_setfield(L, -2, "path");
  lua_pushstring(L, threads->cpath);
  lua_setfield(L, -2, "cpath");
  lua_getglobal(L, "require");
  lua_pushliteral(L, "tyche.modules"); // so that nothing of Tyche's comes from the current folder
  lua_call(L, 1, 0);
  lua_getglobal(L, "require");
  lua_pushstring(L, threads->module);
  lua_call(L, 1, 1);
  push_handle(L, threads, 0);
  lua_pushstring(L, threads->message);
  lua_call(L, 2, 1);
  return 1;
}

static void *run_helper(void *data) {
  Helper *helper = data;
  lua_pushcfunction(helper->state, help);
  lua_pushlightuserdata(helper->state, helper->threads);
  helper->status = lua_pcall(helper->state, 1, 1, 0);
  if (helper->status != LUA_OK) helper->threads->stopped = true;
  return NULL;
}

// The work is shared out on demand, so a helper that cannot be had only makes it slower.
static void start_helpers(Threads *threads, int count) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes)) return;
  pthread_attr_setstacksize(&attributes, THREADS_STACK_SIZE);
  for (; threads->started < count; threads->started++) {
    Helper *helper = &threads->helpers[threads->started];
    *helper = (Helper){.threads = threads, .state = luaL_newstate()};
    if (helper->state && !pthread_create(&helper->thread, &attributes, run_helper, helper))
      continue;
    if (helper->state) lua_close(helper->state);
    break;
  }
  pthread_attr_destroy(&attributes);
}

static int threads_start(lua_State *L) {
  enum { COUNT = 1, MODULE, MESSAGE, PATH, CPATH, MEMORY };
  lua_Integer count = luaL_checkinteger(L, COUNT);
  luaL_argcheck(L, count >= 0 && count <= MAX_HELPERS, COUNT, "out of range");
  lua_settop(L, CPATH);
  Threads *threads = lua_newuserdatauv(L, sizeof(Threads) + (size_t)count * sizeof(Helper), 0);
  *threads = (Threads){.module = luaL_checkstring(L, MODULE),
                       .message = luaL_checkstring(L, MESSAGE),
                       .path = luaL_checkstring(L, PATH),
                       .cpath = luaL_checkstring(L, CPATH)};
  lua_getfield(L, LUA_REGISTRYINDEX, THREADS_PREPARE);
  threads->prepare = lua_tocfunction(L, -1);
  threads->is_guest = lua_getfield(L, LUA_REGISTRYINDEX, THREADS_GUEST) != LUA_TNIL;
  lua_pop(L, 2);
  push_handle(L, threads, MEMORY);
  for (int kept = COUNT; kept <= MEMORY; kept++) {
    lua_pushvalue(L, kept);
    lua_setiuservalue(L, -2, kept);
  }
  interrupted_at = 0;
  if (!threads->is_guest) threads->previous_action = os_catch_interrupts(on_interrupt, true);
  threads->open = true;
  start_helpers(threads, (int)count);
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_threads(lua_State *L);

int luaopen_tyche_native_threads(lua_State *L) {
  static const luaL_Reg functions[] = {{"start", threads_start}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
