// Functions as effects. The core knows a script by its place in the sandbox's list of them.

#include <lauxlib.h>

#include "compiler/schema.h"
#include "tables.h"

// A table from each listed function to its place.
#define NUMBERS "tyche.script_numbers"

// A patch hands back the functions that it was given, and their ids stay their author's.
static uint32_t known_number(Reader *reader) {
  lua_State *L = reader->L;
  luaL_getsubtable(L, LUA_REGISTRYINDEX, NUMBERS);
  lua_pushvalue(L, -2);
  lua_rawget(L, -2);
  uint32_t number = (uint32_t)lua_tointeger(L, -1);
  lua_pop(L, 2);
  if (!number) return 0;
  const Script *script = reader->registry->scripts.items[number - 1];
  for (const Version *version = reader->subject.version; version; version = version->earlier) {
    if (version->mod == script->mod) return number;
  }
  return 0;
}

static uint32_t add_script(Reader *reader) {
  lua_State *L = reader->L;
  List *scripts = &reader->registry->scripts;
  Script *script = reader_allocate(reader, sizeof *script);
  *script = (Script){reader->subject.mod, sandbox_function_line(L, -1)};
  arena_append(L, reader->arena, scripts, script);
  luaL_getsubtable(L, LUA_REGISTRYINDEX, SANDBOX_SCRIPTS);
  lua_pushvalue(L, -2);
  lua_rawseti(L, -2, scripts->count);
  lua_pop(L, 1);
  return scripts->count;
}

static void remember_number(lua_State *L, uint32_t number) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, NUMBERS);
  lua_pushvalue(L, -2);
  lua_pushinteger(L, number);
  lua_rawset(L, -3);
  lua_pop(L, 1);
}

static void read_script(Reader *reader, const Type *type, void *slot) {
  (void)type;
  uint32_t *number = slot;
  if (!lua_isfunction(reader->L, -1)) {
    reader_expected(reader, "a function");
  } else if (lua_iscfunction(reader->L, -1)) {
    reader_fault(reader, "is a built-in function, not an effect; call it, as in fx.survive()");
  } else if (reader->mode != READ_DEFINITION) {
    *number = add_script(reader);
  } else {
    *number = known_number(reader);
    if (!*number) *number = add_script(reader);
    remember_number(reader->L, *number);
  }
}

static void write_script(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  if (!writer->for_patch) {
    lua_pushnil(writer->L);
    return;
  }
  lua_getfield(writer->L, LUA_REGISTRYINDEX, SANDBOX_SCRIPTS);
  lua_rawgeti(writer->L, -1, *(const uint32_t *)slot);
  lua_remove(writer->L, -2);
}

const Type type_script = {"function", sizeof(uint32_t), .read = read_script, .write = write_script};

// A function cannot leave the sandbox, so the host is told where it is.
void write_script_line(const Writer *writer, uint32_t number) {
  if (writer->for_patch || !number) return;
  const Script *script = writer->registry->scripts.items[number - 1];
  set_string(writer->L, "file", script->where.file);
  set_integer(writer->L, "line", script->where.line);
}
