// The module `tyche.native.crew`: threads that share out a range of numbers. Each helper has a Lua
// state of its own, so all that they have in common is three counters, and text in and out.

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <time.h>

#include <lauxlib.h>
#include <lualib.h>

#define CREW "tyche.Crew"

enum { MAX_HELPERS = 1023, STACK_SIZE = 16 << 20 };

typedef struct Crew Crew;

typedef struct {
  Crew *crew;
  pthread_t thread;
  lua_State *state; // it ends with the reply, or the error, on top
  int status;
} Helper;

struct Crew {
  atomic_llong taken, done;
  atomic_bool stopped;
  const char *module, *message, *path, *cpath;
  struct sigaction previous_action;
  bool open;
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

static Crew *check_crew(lua_State *L) {
  return *(Crew **)luaL_checkudata(L, 1, CREW);
}

static int crew_take(lua_State *L) {
  lua_pushinteger(L, atomic_fetch_add(&check_crew(L)->taken, luaL_checkinteger(L, 2)));
  return 1;
}

static int crew_advance(lua_State *L) {
  lua_Integer amount = luaL_checkinteger(L, 2);
  lua_pushinteger(L, atomic_fetch_add(&check_crew(L)->done, amount) + amount);
  return 1;
}

static int crew_stopped(lua_State *L) {
  lua_pushboolean(L, check_crew(L)->stopped || interrupted_at);
  return 1;
}

static void join_helpers(Crew *crew) {
  while (crew->joined < crew->started) pthread_join(crew->helpers[crew->joined++].thread, NULL);
}

static int crew_replies(lua_State *L) {
  Crew *crew = check_crew(L);
  luaL_argcheck(L, lua_getiuservalue(L, 1, 1) != LUA_TNONE, 1, "a helper cannot wait for itself");
  join_helpers(crew);
  lua_newtable(L);
  for (int i = 0; i < crew->started; i++) {
    const Helper *helper = &crew->helpers[i];
    bool replied = lua_type(helper->state, -1) == LUA_TSTRING;
    lua_pushstring(L, replied ? lua_tostring(helper->state, -1) : "a thread gave no reply");
    if (helper->status != LUA_OK || !replied) return lua_error(L);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

// Only the thread that started the crew has a handle with user values, and may close it.
static int crew_close(lua_State *L) {
  Crew *crew = check_crew(L);
  if (lua_getiuservalue(L, 1, 1) == LUA_TNONE || !crew->open) return 0;
  crew->stopped = true;
  join_helpers(crew);
  for (int i = 0; i < crew->started; i++) lua_close(crew->helpers[i].state);
  crew->started = crew->joined = 0;
  crew->open = false;
  sigaction(SIGINT, &crew->previous_action, NULL);
  return 0;
}

static void push_handle(lua_State *L, Crew *crew, int user_values) {
  static const luaL_Reg methods[] = {
      {"take", crew_take},
      {"advance", crew_advance},
      {"stopped", crew_stopped},
      {"replies", crew_replies},
      {"__close", crew_close},
      {"__gc", crew_close},
      {NULL, NULL},
  };
  *(Crew **)lua_newuserdatauv(L, sizeof(Crew *), user_values) = crew;
  if (luaL_newmetatable(L, CREW)) {
    luaL_setfuncs(L, methods, 0);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "__index");
  }
  lua_setmetatable(L, -2);
}

static int help(lua_State *L) {
  Crew *crew = lua_touserdata(L, 1);
  luaL_openlibs(L);
  lua_getglobal(L, "package");
  lua_pushstring(L, crew->path);
  lua_setfield(L, -2, "path");
  lua_pushstring(L, crew->cpath);
  lua_setfield(L, -2, "cpath");
  lua_getglobal(L, "require");
  lua_pushstring(L, crew->module);
  lua_call(L, 1, 1);
  push_handle(L, crew, 0);
  lua_pushstring(L, crew->message);
  lua_call(L, 2, 1);
  return 1;
}

static void *run_helper(void *data) {
  Helper *helper = data;
  lua_pushcfunction(helper->state, help);
  lua_pushlightuserdata(helper->state, helper->crew);
  helper->status = lua_pcall(helper->state, 1, 1, 0);
  if (helper->status != LUA_OK) helper->crew->stopped = true;
  return NULL;
}

// The work is shared out on demand, so a helper that cannot be had only makes it slower.
static void start_helpers(Crew *crew, int count) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes)) return;
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  for (; crew->started < count; crew->started++) {
    Helper *helper = &crew->helpers[crew->started];
    *helper = (Helper){.crew = crew, .state = luaL_newstate()};
    if (helper->state && !pthread_create(&helper->thread, &attributes, run_helper, helper))
      continue;
    if (helper->state) lua_close(helper->state);
    break;
  }
  pthread_attr_destroy(&attributes);
}

static int crew_start(lua_State *L) {
  enum { COUNT = 1, MODULE, MESSAGE, PATH, CPATH, MEMORY };
  lua_Integer count = luaL_checkinteger(L, COUNT);
  luaL_argcheck(L, count >= 0 && count <= MAX_HELPERS, COUNT, "out of range");
  lua_settop(L, CPATH);
  Crew *crew = lua_newuserdatauv(L, sizeof(Crew) + (size_t)count * sizeof(Helper), 0);
  *crew = (Crew){.module = luaL_checkstring(L, MODULE),
                 .message = luaL_checkstring(L, MESSAGE),
                 .path = luaL_checkstring(L, PATH),
                 .cpath = luaL_checkstring(L, CPATH)};
  push_handle(L, crew, MEMORY);
  for (int kept = COUNT; kept <= MEMORY; kept++) {
    lua_pushvalue(L, kept);
    lua_setiuservalue(L, -2, kept);
  }
  interrupted_at = 0;
  struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
  sigaction(SIGINT, &action, &crew->previous_action);
  crew->open = true;
  start_helpers(crew, (int)count);
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_crew(lua_State *L);

int luaopen_tyche_native_crew(lua_State *L) {
  static const luaL_Reg functions[] = {{"start", crew_start}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
