// Places in mod source, and turning a Lua error into a place and a message.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sandbox/internal.h"

const SourceFile *fault_running_file(lua_State *L, int *line) {
  lua_Debug frame;
  *line = 0;
  for (int level = 0; lua_getstack(L, level, &frame); level++) {
    lua_getinfo(L, "l", &frame);
    if (frame.currentline < 0) continue;
    lua_getinfo(L, "S", &frame);
    *line = frame.currentline;
    return source_named(L, frame.short_src);
  }
  return NULL;
}

SourceLine sandbox_where(lua_State *L) {
  int line;
  const SourceFile *file = fault_running_file(L, &line);
  return (SourceLine){file ? file->path : NULL, line};
}

SourceLine sandbox_function_line(lua_State *L, int index) {
  lua_Debug function;
  lua_pushvalue(L, index);
  lua_getinfo(L, ">S", &function);
  const SourceFile *file = source_named(L, function.short_src);
  return file ? (SourceLine){file->path, function.linedefined} : (SourceLine){0};
}

int fault_raise(lua_State *L, const char *format, ...) {
  int line;
  const SourceFile *file = fault_running_file(L, &line);
  if (file) lua_pushfstring(L, "%s:%d: ", file->name, line);
  va_list arguments;
  va_start(arguments, format);
  lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  lua_concat(L, file ? 2 : 1);
  return lua_error(L);
}

// The message handler. It may run with hooks off, so it must not call into a mod.
int fault_note_place(lua_State *L) {
  Sandbox *sandbox = sandbox_of(L);
  if (sandbox->budget.halt) return 1;
  sandbox->raised_at = sandbox_where(L);
  return 1;
}

// Takes a leading "name:line: " off a message, if `name` is a mod's file.
static const char *take_place(lua_State *L, const char *message, SourceLine *where) {
  for (size_t length = 0; length < LUA_IDSIZE && message[length]; length++) {
    if (message[length] != ':') continue;
    char *rest;
    long line = strtol(message + length + 1, &rest, 10);
    if (rest == message + length + 1 || strncmp(rest, ": ", 2) != 0) continue;
    char name[LUA_IDSIZE] = {0};
    const SourceFile *file = source_named(L, memcpy(name, message, length));
    if (!file) continue;
    *where = (SourceLine){file->path, (int)line};
    return rest + 2;
  }
  return message;
}

void fault_set_message(SandboxFault *fault, const char *message) {
  size_t length = strnlen(message, sizeof fault->message);
  const char *ending = "";
  if (length == sizeof fault->message) {
    ending = "...";
    length -= strlen(ending) + 1;
    while (length > 0 && (message[length] & 0xC0) == 0x80) length--; // not within a character
  }
  snprintf(fault->message, sizeof fault->message, "%.*s%s", (int)length, message, ending);
}

static const char *push_error_text(lua_State *L, int error) {
  if (lua_isstring(L, error) || luaL_getmetafield(L, error, "__tostring") != LUA_TNIL) {
    return library_push_text(L, error, NULL);
  }
  if (lua_istable(L, error)) {
    lua_pushliteral(L, "message");
    if (lua_rawget(L, error) == LUA_TSTRING) return lua_tostring(L, -1);
  }
  return lua_pushfstring(L, "an error was raised with a %s value, not a message",
                         luaL_typename(L, error));
}

static int describe(lua_State *L) {
  SandboxFault *fault = lua_touserdata(L, 1);
  const char *message = take_place(L, push_error_text(L, 2), &fault->where);
  message = advice_add(L, message);
  fault_set_message(fault, *message ? message : "an error was raised with an empty message");
  return 0;
}

void fault_describe(Sandbox *sandbox, SandboxFault *fault) {
  lua_State *L = sandbox->state;
  fault->where = sandbox->raised_at;
  lua_pushcfunction(L, describe);
  lua_pushlightuserdata(L, fault);
  lua_rotate(L, -3, 2);
  int status = lua_pcall(L, 2, 0, 0);
  if (status == LUA_OK) return;
  lua_pop(L, 1);
  fault_set_message(fault, "an error was raised, and describing it raised another");
  if (budget_is_halted(sandbox, status)) budget_describe_halt(sandbox, fault);
}
