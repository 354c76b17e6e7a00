// The module `tyche.native.guest`: a program, such as a file of tests, that runs in a sandbox of
// its own and can call what the host lends it.
//
// Tables cross between the two states as copies, and anything else as a number that its own side
// knows it by. An error must never jump over a frame of the other state, so each copy is made under
// the protection of the state that it is written to.

#include <stdint.h>
#include <string.h>

#include "sandbox/internal.h"

#define GUEST_HANDLE "tyche.native.Guest"
#define LOAN "tyche.native.Loan" // its metatable has this name in both states

enum { MOST_VALUES = 1000000, VALUE_COST = 4, INDEX_LOAN = 1, INDEX_COST = 100 };

// The host's registry has, under the guest's address, a table of what is on loan by its number.
typedef struct {
  Sandbox *sandbox;
  LoadedMod *mod;
  lua_State *host;
  lua_Integer loans;
  uint64_t random;
} Guest;

typedef struct {
  Guest *guest;
  lua_Integer number;
  bool is_function;
  size_t size; // the work that a call costs, or the memory that an object is taken to hold
} Loan;

static bool is_loan(lua_State *L) {
  return lua_checkstack(L, 2) && luaL_testudata(L, -1, LOAN);
}

static void push_lent(const Guest *guest, lua_Integer number) {
  lua_rawgetp(guest->host, LUA_REGISTRYINDEX, guest);
  lua_rawgeti(guest->host, -1, number);
  lua_remove(guest->host, -2);
}

static int call_lent(lua_State *L);

static void other_to_guest(Copier *copier) {
  lua_State *L = copier->to;
  if (!is_loan(copier->from)) {
    lua_pushnil(L);
    return;
  }
  const Loan *loan = lua_touserdata(copier->from, -1);
  // An object's stand-in is as large as it, so that the limit and the collector count it.
  *(Loan *)lua_newuserdatauv(L, sizeof *loan + (loan->is_function ? 0 : loan->size), 0) = *loan;
  luaL_setmetatable(L, LOAN);
  if (loan->is_function) lua_pushcclosure(L, call_lent, 1);
}

static void other_to_host(Copier *copier) {
  if (is_loan(copier->from)) {
    const Loan *loan = lua_touserdata(copier->from, -1);
    push_lent(loan->guest, loan->number);
  } else if (lua_islightuserdata(copier->from, -1)) {
    lua_pushlightuserdata(copier->to, lua_touserdata(copier->from, -1));
  } else {
    luaL_error(copier->to, "a table that holds a function cannot leave the sandbox");
  }
}

// Copies the values from `first` to the top of the stack.
static void copy_all(Copier *copier, int first) {
  for (int index = first, top = lua_gettop(copier->from); index <= top; index++) {
    bool copied = lua_checkstack(copier->from, 1);
    if (copied) lua_pushvalue(copier->from, index);
    if (copied && copy_value(copier)) continue;
    lua_settop(copier->from, first - 1);
    luaL_error(copier->to, "a value is far too large, or contains itself");
  }
}

typedef struct {
  const Guest *guest;
  lua_Integer function;
  Copier arguments;
} Request;

static int serve(lua_State *host) {
  Request *request = lua_touserdata(host, 1);
  push_lent(request->guest, request->function);
  copy_all(&request->arguments, 1);
  lua_call(host, lua_gettop(host) - 2, LUA_MULTRET);
  return lua_gettop(host) - 1;
}

// Each function among the arguments goes as a pointer to its reference, for `guest:call`.
static void keep_functions(lua_State *L) {
  for (int index = lua_gettop(L); index > 0; index--) {
    if (!lua_isfunction(L, index)) continue;
    int *reference = lua_newuserdatauv(L, sizeof *reference, 0);
    luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pushvalue(L, index);
    *reference = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pushlightuserdata(L, reference);
    lua_replace(L, index);
  }
}

static int call_host(lua_State *L, const Guest *guest, lua_Integer function, size_t cost) {
  lua_State *host = guest->host;
  sandbox_charge(L, cost);
  keep_functions(L);
  int top = lua_gettop(host);
  if (!lua_checkstack(host, LUA_MINSTACK)) return luaL_error(L, "stack overflow");
  Request request = {guest, function, {L, host, other_to_host, .most_values = MOST_VALUES}};
  int64_t start = stall_clock();
  lua_pushcfunction(host, serve);
  lua_pushlightuserdata(host, &request);
  int status = lua_pcall(host, 1, LUA_MULTRET, 0);
  stall_excuse(guest->sandbox, start);
  lua_settop(L, 0);
  Copier results = {host, L, other_to_guest, .most_values = MOST_VALUES};
  copy_all(&results, top + 1);
  lua_settop(host, top);
  sandbox_charge(L, VALUE_COST * (request.arguments.values + results.values) +
                        (request.arguments.bytes + results.bytes) / BYTES_COPIED);
  memory_collect_if_due(guest->sandbox);
  return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}

static int call_lent(lua_State *L) {
  const Loan *loan = lua_touserdata(L, lua_upvalueindex(1));
  return call_host(L, loan->guest, loan->number, loan->size);
}

static int index_lent(lua_State *L) {
  return call_host(L, ((const Loan *)lua_touserdata(L, 1))->guest, INDEX_LOAN, INDEX_COST);
}

static int give_back(lua_State *L) {
  const Loan *loan = lua_touserdata(L, 1);
  lua_State *host = loan->guest->host;
  if (!lua_checkstack(host, 2)) return 0;
  lua_rawgetp(host, LUA_REGISTRYINDEX, loan->guest);
  lua_pushnil(host);
  lua_rawseti(host, -2, loan->number);
  lua_pop(host, 1);
  return 0;
}

// A linear congruential generator, so that a program does the same each time.
static int64_t roll(void *data, int64_t bound) {
  Guest *guest = data;
  guest->random = guest->random * 6364136223846793005U + 1442695040888963407U;
  if (bound > UINT32_MAX) return (int64_t)(guest->random >> 11) % bound;
  return (int64_t)((guest->random >> 32) * (uint64_t)bound >> 32);
}

static Guest *check_guest(lua_State *host) {
  Guest *guest = luaL_checkudata(host, 1, GUEST_HANDLE);
  luaL_argcheck(host, guest->sandbox, 1, "it is closed");
  guest->host = host;
  return guest;
}

typedef struct {
  Guest *guest;
  const SandboxMod *files;
  const char *name;
  const int *function; // NULL for the file itself
} Task;

// Gives the host nothing; or a message, a file and a line.
static int perform(lua_State *host, lua_CFunction step, Task task) {
  Sandbox *sandbox = task.guest->sandbox;
  SandboxFault fault;
  if (sandbox->depth == 0) budget_begin_test(sandbox);
  if (sandbox_call(sandbox, step, &task, &fault)) return 0;
  luaL_checkstack(host, 3, NULL);
  lua_pushstring(host, fault.message);
  lua_pushstring(host, fault.where.file);
  lua_pushinteger(host, fault.where.line);
  return 3;
}

static int call_function(lua_State *L) {
  const Task *task = lua_touserdata(L, 1);
  LoadedMod *mod = task->guest->mod;
  if (task->function) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, *task->function);
  } else {
    // Its name must not be that of a module which it may require.
    const char *slash = strrchr(mod->entry, '/');
    source_load(L, mod, mod->entry, lua_pushfstring(L, "./%s", slash ? slash + 1 : mod->entry));
  }
  lua_call(L, 0, 0);
  return 0;
}

static int guest_call(lua_State *host) {
  Guest *guest = check_guest(host);
  luaL_argexpected(host, lua_isnoneornil(host, 2) || lua_islightuserdata(host, 2), 2,
                   "a function of the guest");
  guest->random = 0;
  return perform(host, call_function, (Task){guest, .function = lua_touserdata(host, 2)});
}

static int set_global(lua_State *L) {
  const Task *task = lua_touserdata(L, 1);
  lua_State *host = task->guest->host;
  lua_rawgeti(L, LUA_REGISTRYINDEX, task->guest->mod->globals);
  copy_all(&(Copier){host, L, other_to_guest, .most_values = MOST_VALUES}, lua_gettop(host));
  lua_setfield(L, -2, task->name);
  return 0;
}

static int guest_define(lua_State *host) {
  Task task = {check_guest(host), .name = luaL_checkstring(host, 2)};
  lua_settop(host, 3);
  return perform(host, set_global, task) ? luaL_error(host, "%s", lua_tostring(host, -3)) : 0;
}

static int guest_lend(lua_State *host) {
  Guest *guest = check_guest(host);
  size_t size = (size_t)luaL_checkinteger(host, 3);
  Loan *loan = lua_newuserdatauv(host, sizeof *loan, 0);
  *loan = (Loan){guest, ++guest->loans, lua_isfunction(host, 2), size};
  luaL_setmetatable(host, LOAN);
  lua_rawgetp(host, LUA_REGISTRYINDEX, guest);
  lua_pushvalue(host, 2);
  lua_rawseti(host, -2, loan->number);
  lua_pop(host, 1);
  return 1;
}

static int guest_close(lua_State *host) {
  Guest *guest = luaL_checkudata(host, 1, GUEST_HANDLE);
  guest->host = host;
  sandbox_close(guest->sandbox);
  guest->sandbox = NULL;
  lua_pushnil(host);
  lua_rawsetp(host, LUA_REGISTRYINDEX, guest);
  return 0;
}

static int prepare(lua_State *L) {
  static const luaL_Reg methods[] = {{"__index", index_lent}, {"__gc", give_back}, {NULL, NULL}};
  const Task *task = lua_touserdata(L, 1);
  luaL_newmetatable(L, LOAN);
  luaL_setfuncs(L, methods, 0);
  // It counts as loading for good, so that it can always set globals and require its modules.
  task->guest->mod = sandbox_add_mod(L, task->files, NULL, NULL);
  return 0;
}

static int guest_open(lua_State *host) {
  SandboxMod files = {"test", luaL_checkstring(host, 1), .folder = luaL_checkstring(host, 2)};
  luaL_checktype(host, 3, LUA_TFUNCTION);
  Guest *guest = lua_newuserdatauv(host, sizeof *guest, 0);
  *guest = (Guest){.host = host, .loans = INDEX_LOAN};
  luaL_setmetatable(host, GUEST_HANDLE);
  lua_newtable(host);
  lua_pushvalue(host, 3);
  lua_rawseti(host, -2, INDEX_LOAN);
  lua_rawsetp(host, LUA_REGISTRYINDEX, guest);
  guest->sandbox = sandbox_open();
  if (!guest->sandbox || perform(host, prepare, (Task){guest, .files = &files})) {
    return luaL_error(host, "not enough memory");
  }
  sandbox_set_random(guest->sandbox, roll, guest);
  return 1;
}

__attribute__((visibility("default"))) int luaopen_tyche_native_guest(lua_State *host);

int luaopen_tyche_native_guest(lua_State *host) {
  static const luaL_Reg methods[] = {
      {"call", guest_call},     {"define", guest_define}, {"lend", guest_lend},
      {"__close", guest_close}, {"__gc", guest_close},    {NULL, NULL},
  };
  static const luaL_Reg functions[] = {{"open", guest_open}, {NULL, NULL}};
  luaL_newmetatable(host, LOAN);
  luaL_newmetatable(host, GUEST_HANDLE);
  luaL_setfuncs(host, methods, 0);
  lua_pushvalue(host, -1);
  lua_setfield(host, -2, "__index");
  luaL_newlib(host, functions);
  return 1;
}
