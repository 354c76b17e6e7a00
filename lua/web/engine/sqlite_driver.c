// The module `dbd.sqlite3`, as far as lua/tyche/profile/database.lua uses it.

#include "modules.h"

#include <lauxlib.h>
#include <sqlite3.h>

#define CONNECTION "tyche.Connection"
#define STATEMENT "tyche.Statement"

static sqlite3 **connection_at(lua_State *L) {
  return luaL_checkudata(L, 1, CONNECTION);
}

static sqlite3_stmt **statement_at(lua_State *L) {
  return luaL_checkudata(L, 1, STATEMENT);
}

static void *push_handle(lua_State *L, const char *type) {
  void **handle = lua_newuserdatauv(L, sizeof *handle, 1);
  *handle = NULL;
  luaL_setmetatable(L, type);
  return handle;
}

static int fail(lua_State *L, sqlite3 *connection) {
  lua_pushnil(L);
  lua_pushfstring(L, "SQLite failed %s", sqlite3_errmsg(connection));
  return 2;
}

static int connect(lua_State *L) {
  const char *path = luaL_checkstring(L, 1);
  sqlite3 **connection = push_handle(L, CONNECTION);
  int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  return sqlite3_open_v2(path, connection, flags, NULL) ? fail(L, *connection) : 1;
}

static int connection_autocommit(lua_State *L) {
  luaL_argcheck(L, lua_toboolean(L, 2), 2, "it is always on");
  return 0;
}

static int connection_prepare(lua_State *L) {
  sqlite3 *connection = *connection_at(L);
  const char *sql = luaL_checkstring(L, 2);
  sqlite3_stmt **statement = push_handle(L, STATEMENT);
  return sqlite3_prepare_v2(connection, sql, -1, statement, NULL) ? fail(L, connection) : 1;
}

static int connection_rollback(lua_State *L) {
  sqlite3_exec(*connection_at(L), "ROLLBACK", NULL, NULL, NULL);
  return 0;
}

static int connection_close(lua_State *L) {
  sqlite3_close_v2(*connection_at(L));
  *connection_at(L) = NULL;
  return 0;
}

static int bind(lua_State *L, sqlite3_stmt *statement, int index) {
  int place = index - 1;
  if (lua_isnil(L, index)) return sqlite3_bind_null(statement, place);
  if (lua_isboolean(L, index)) return sqlite3_bind_int(statement, place, lua_toboolean(L, index));
  if (lua_isinteger(L, index)) return sqlite3_bind_int64(statement, place, lua_tointeger(L, index));
  size_t size;
  const char *text = luaL_checklstring(L, index, &size);
  return sqlite3_bind_text(statement, place, text, (int)size, SQLITE_TRANSIENT);
}

static void push_row(lua_State *L, sqlite3_stmt *statement) {
  lua_newtable(L);
  for (int i = 0; i < sqlite3_column_count(statement); i++) {
    int type = sqlite3_column_type(statement, i);
    if (type == SQLITE_NULL) continue;
    if (type == SQLITE_INTEGER) {
      lua_pushinteger(L, sqlite3_column_int64(statement, i));
    } else if (type == SQLITE_FLOAT) {
      lua_pushnumber(L, sqlite3_column_double(statement, i));
    } else {
      const char *text = sqlite3_column_blob(statement, i);
      lua_pushlstring(L, text, (size_t)sqlite3_column_bytes(statement, i));
    }
    lua_setfield(L, -2, sqlite3_column_name(statement, i));
  }
}

// It runs to the end, and keeps the rows by number for `rows`.
static int statement_execute(lua_State *L) {
  sqlite3_stmt *statement = *statement_at(L);
  for (int i = 2; i <= lua_gettop(L); i++) {
    if (bind(L, statement, i)) return fail(L, sqlite3_db_handle(statement));
  }
  lua_newtable(L);
  int status;
  for (lua_Integer count = 1; (status = sqlite3_step(statement)) == SQLITE_ROW; count++) {
    push_row(L, statement);
    lua_rawseti(L, -2, count);
  }
  if (status != SQLITE_DONE) return fail(L, sqlite3_db_handle(statement));
  lua_setiuservalue(L, 1, 1);
  lua_pushboolean(L, 1);
  return 1;
}

static int next_row(lua_State *L) {
  lua_pushinteger(L, lua_tointeger(L, lua_upvalueindex(2)) + 1);
  lua_copy(L, -1, lua_upvalueindex(2));
  lua_gettable(L, lua_upvalueindex(1));
  return 1;
}

static int statement_rows(lua_State *L) {
  lua_getiuservalue(L, 1, 1);
  lua_pushinteger(L, 0);
  lua_pushcclosure(L, next_row, 2);
  return 1;
}

// Between transactions the page may put another file in this one's place, so no page stays cached.
static int statement_close(lua_State *L) {
  sqlite3_stmt **statement = statement_at(L);
  sqlite3 *connection = sqlite3_db_handle(*statement);
  if (connection && sqlite3_get_autocommit(connection)) sqlite3_db_release_memory(connection);
  sqlite3_finalize(*statement);
  *statement = NULL;
  return 0;
}

static void add_type(lua_State *L, const char *name, const luaL_Reg *methods) {
  luaL_newmetatable(L, name);
  luaL_setfuncs(L, methods, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
}

int open_sqlite_driver(lua_State *L) {
  static const luaL_Reg connection[] = {
      {"autocommit", connection_autocommit},
      {"prepare", connection_prepare},
      {"rollback", connection_rollback},
      {"close", connection_close},
      {"__gc", connection_close},
      {NULL, NULL},
  };
  static const luaL_Reg statement[] = {
      {"execute", statement_execute},
      {"rows", statement_rows},
      {"close", statement_close},
      {NULL, NULL},
  };
  static const luaL_Reg functions[] = {{"New", connect}, {NULL, NULL}};
  add_type(L, CONNECTION, connection);
  add_type(L, STATEMENT, statement);
  luaL_newlib(L, functions);
  return 1;
}
