#include "sandbox/snapshot.h"

#include <string.h>

// Stack slots during the walk.
enum { RECORDS = 1, SEEN };

enum { LONGEST_NAME = 120 };

static bool is_identifier(const char *text, size_t length) {
  static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  return length > 0 && strspn(text, letters) == length && (*text < '0' || *text > '9');
}

const char *snapshot_push_field_name(lua_State *L, const char *table, int key) {
  int type = lua_type(L, key);
  size_t length = type == LUA_TSTRING ? lua_rawlen(L, key) : 0;
  if (strlen(table) + length > LONGEST_NAME) {
    return lua_pushfstring(L, strstr(table, "[...]") ? "%s" : "%s[...]", table);
  }
  if (type == LUA_TSTRING) {
    const char *text = lua_tostring(L, key);
    if (!is_identifier(text, length)) return lua_pushfstring(L, "%s[\"%s\"]", table, text);
    return lua_pushfstring(L, "%s%s%s", table, *table ? "." : "", text);
  }
  if (lua_isinteger(L, key)) return lua_pushfstring(L, "%s[%I]", table, lua_tointeger(L, key));
  return lua_pushfstring(L, "%s[a %s]", table, lua_typename(L, type));
}

// Pops a key, and tells whether this is the first time that it is seen.
static bool is_new(lua_State *L) {
  lua_pushvalue(L, -1);
  bool first = lua_rawget(L, SEEN) == LUA_TNIL;
  lua_pop(L, 1);
  lua_pushboolean(L, true);
  lua_rawset(L, SEEN);
  return first;
}

static void add_record(lua_State *L, Record record, int owner, const char *name) {
  *(Record *)lua_newuserdatauv(L, sizeof record, RECORD_VALUES) = record;
  lua_pushvalue(L, owner);
  lua_setiuservalue(L, -2, RECORD_OWNER);
  lua_pushstring(L, name);
  lua_setiuservalue(L, -2, RECORD_NAME);
  lua_rawseti(L, RECORDS, (lua_Integer)lua_rawlen(L, RECORDS) + 1);
}

static void add_locals(lua_State *L, int function) {
  SourceLine where = sandbox_function_line(L, function);
  const char *name;
  for (int upvalue = 1; (name = lua_getupvalue(L, function, upvalue)); upvalue++) {
    lua_pushlightuserdata(L, lua_upvalueid(L, function, upvalue));
    if (is_new(L)) add_record(L, (Record){RECORD_LOCAL, upvalue, where}, function, name);
    lua_pop(L, 1);
  }
}

static bool can_change(lua_State *L, int index) {
  return lua_istable(L, index) || (lua_isfunction(L, index) && !lua_iscfunction(L, index));
}

// Pops a value, and queues whatever of it can change.
static void reach(lua_State *L, const char *name, SourceLine where) {
  int value = lua_gettop(L);
  if (view_unwrap(L, value) == VIEW_SHALLOW) name = ""; // globals go by their own names
  lua_pushvalue(L, value);
  if (can_change(L, value) && is_new(L)) {
    if (lua_istable(L, value)) {
      add_record(L, (Record){RECORD_TABLE, .where = where}, value, name);
    } else {
      add_locals(L, value);
    }
  }
  lua_settop(L, value - 1);
}

static void copy_table(lua_State *L, int record, int table, const char *name, SourceLine where) {
  lua_Integer count = order_push_keys(L, table);
  int keys = lua_gettop(L);
  lua_createtable(L, 0, (int)count);
  int copy = keys + 1;
  for (lua_Integer i = 1; i <= count; i++) {
    int key = copy + 1;
    lua_rawgeti(L, keys, i);
    lua_pushvalue(L, key);
    lua_rawget(L, table);
    if (can_change(L, key) || can_change(L, key + 1)) {
      const char *field = snapshot_push_field_name(L, name, key);
      for (int part = key + 1; part >= key; part--) {
        lua_pushvalue(L, part);
        reach(L, field, where);
      }
      lua_pop(L, 1);
    }
    lua_rawset(L, copy);
  }
  lua_setiuservalue(L, record, RECORD_BEFORE);
  if (!lua_getmetatable(L, table)) return;
  lua_pushvalue(L, -1);
  lua_setiuservalue(L, record, RECORD_METATABLE);
  const char *metatable =
      strlen(name) > LONGEST_NAME ? name : lua_pushfstring(L, "getmetatable(%s)", name);
  lua_getiuservalue(L, record, RECORD_METATABLE);
  reach(L, metatable, where);
}

// Fills in the record on top, which may queue more.
static void fill_record(lua_State *L) {
  int index = lua_gettop(L);
  const Record *record = lua_touserdata(L, index);
  lua_getiuservalue(L, index, RECORD_OWNER);
  lua_getiuservalue(L, index, RECORD_NAME);
  const char *name = lua_tostring(L, -1);
  if (record->kind == RECORD_TABLE) {
    copy_table(L, index, index + 1, name, record->where);
  } else {
    lua_getupvalue(L, index + 1, record->upvalue);
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, index, RECORD_BEFORE);
    reach(L, name, record->where);
  }
  lua_settop(L, index - 1);
}

static void fill_records(lua_State *L, lua_Integer *filled) {
  while (lua_rawgeti(L, RECORDS, *filled + 1) != LUA_TNIL) {
    fill_record(L);
    ++*filled;
  }
  lua_pop(L, 1);
}

static void reach_scripts(lua_State *L) {
  if (lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_SCRIPTS) == LUA_TTABLE) {
    for (lua_Integer i = 1; i <= (lua_Integer)lua_rawlen(L, -1); i++) {
      lua_rawgeti(L, -1, i);
      reach(L, "script", (SourceLine){0});
    }
  }
  lua_pop(L, 1);
}

// A script can get at any module that has been loaded by calling require.
static void reach_modules(lua_State *L, const LoadedMod *mod) {
  lua_rawgeti(L, LUA_REGISTRYINDEX, mod->modules);
  int modules = lua_gettop(L);
  lua_Integer count = order_push_keys(L, modules);
  for (lua_Integer i = 1; i <= count; i++) {
    lua_rawgeti(L, modules + 1, i);
    const char *name = lua_pushfstring(L, "require('%s:%s')", mod->id, lua_tostring(L, -1));
    lua_pushvalue(L, -2);
    lua_rawget(L, modules);
    reach(L, name, (SourceLine){mod->entry, 1});
    lua_pop(L, 2);
  }
  lua_pop(L, 2);
}

int snapshot_take(lua_State *L) {
  lua_settop(L, 0);
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  lua_pushnil(L);
  lua_setfield(L, LUA_REGISTRYINDEX, SANDBOX_SNAPSHOT);
  lua_newtable(L);
  lua_newtable(L);
  lua_Integer filled = 0;
  reach_scripts(L);
  fill_records(L, &filled);
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_MODS);
  for (lua_Integer i = 1, count = order_push_keys(L, -1); i <= count; i++) {
    lua_rawgeti(L, -1, i);
    lua_rawget(L, -3);
    reach_modules(L, lua_touserdata(L, -1));
    lua_pop(L, 1);
  }
  fill_records(L, &filled);
  lua_pushvalue(L, RECORDS);
  lua_setfield(L, LUA_REGISTRYINDEX, SANDBOX_SNAPSHOT);
  return 0;
}
