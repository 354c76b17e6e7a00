// The three functions of tyche_rpc.h: a Lua state with the native modules linked in, which runs
// `tyche.protocol`.

#include <stdio.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <lualib.h>

#include "linked.h"
#include "platform.h"
#include "simulator/threads.h"

#pragma GCC visibility push(default)
#include "tyche_rpc.h"
#pragma GCC visibility pop

#define SERVER "tyche.server"
#define FAILURE(words) \
  "{\"error\":{\"code\":-32603,\"message\":\"" words "\"},\"id\":null,\"jsonrpc\":\"2.0\"}"

struct TycheRpc {
  lua_State *state; // between calls, the latest reply is on its stack
  const char *message, *reply;
  char failure[1024];
};

// This waits for the first call, which can say what went wrong.
static void push_new_server(lua_State *L) {
  luaL_openlibs(L);
  prepare_linked(L);
  lua_pushboolean(L, true);
  lua_setfield(L, LUA_REGISTRYINDEX, THREADS_GUEST);
  lua_getglobal(L, "require");
  lua_pushliteral(L, "tyche.protocol");
  lua_call(L, 1, 1);
  lua_getfield(L, -1, "server");
  lua_call(L, 0, 1);
  lua_pushvalue(L, -1);
  lua_setfield(L, LUA_REGISTRYINDEX, SERVER);
}

static int answer(lua_State *L) {
  const TycheRpc *server = lua_touserdata(L, 1);
  if (lua_getfield(L, LUA_REGISTRYINDEX, SERVER) == LUA_TNIL) push_new_server(L);
  lua_pushstring(L, server->message ? server->message : "");
  lua_call(L, 1, 1);
  return 1;
}

// Lua cannot be asked to write this one, so what JSON would escape is blanked.
static const char *failure(TycheRpc *server, const char *cause) {
  char words[sizeof server->failure / 2];
  snprintf(words, sizeof words, "%s", cause ? cause : "the library failed");
  for (char *byte = words; *byte; byte++) {
    if (*byte < ' ' || *byte > '~' || *byte == '"' || *byte == '\\') *byte = ' ';
  }
  snprintf(server->failure, sizeof server->failure, FAILURE("%s"), words);
  return server->failure;
}

static void call(void *data) {
  TycheRpc *server = data;
  lua_State *L = server->state;
  // The last reply stays until the end, since it may be this message.
  lua_pushcfunction(L, answer);
  lua_pushlightuserdata(L, server);
  int status = lua_pcall(L, 1, 1, 0);
  lua_insert(L, 1);
  lua_settop(L, 1);
  server->reply = status == LUA_OK ? lua_tostring(L, 1) : failure(server, lua_tostring(L, 1));
}

TycheRpc *tyche_rpc_open(void) {
  TycheRpc *server = calloc(1, sizeof *server);
  if (server) server->state = luaL_newstate();
  if (server && server->state) return server;
  free(server);
  return NULL;
}

const char *tyche_rpc_call(TycheRpc *server, const char *message) {
  if (!server) return FAILURE("the server is NULL; pass what tyche_rpc_open gave");
  server->message = message;
  return platform_run(call, server) ? server->reply : FAILURE("cannot start a thread");
}

static void close_state(void *state) {
  lua_close(state);
}

void tyche_rpc_close(TycheRpc *server) {
  if (server && !platform_run(close_state, server->state)) lua_close(server->state);
  free(server);
}
