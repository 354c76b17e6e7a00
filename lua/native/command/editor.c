// Reads lines from the terminal through libedit, with history and completion.

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <histedit.h>
#include <lauxlib.h>

#include "command.h"
#include "os/os.h"

#define EDITOR "tyche.editor"

enum { HISTORY_SIZE = 1000 };

// The arguments of `editor:read`, which stay on the stack while libedit calls back.
enum { SELF = 1, PROMPT, COMPLETER, UNTIL_RESIZED };

typedef struct {
  EditLine *line;
  History *history;
  lua_State *L;
} Editor;

static Editor *editor_of(EditLine *line) {
  void *editor = NULL;
  el_get(line, EL_CLIENTDATA, &editor);
  return editor;
}

static volatile sig_atomic_t resized;

static void on_resize(int number) {
  (void)number;
  resized = 1;
}

// libedit's own handler reads on after a resize. It asks for the prompt once that is in place, so
// this is where it can be replaced. It puts the program's back when the read ends.
static const char *prompt(EditLine *line) {
  lua_State *L = editor_of(line)->L;
  if (lua_toboolean(L, UNTIL_RESIZED)) {
    sigaction(SIGWINCH, &(struct sigaction){.sa_handler = on_resize}, NULL);
  }
  return lua_tostring(L, PROMPT);
}

// The completer takes the text before the cursor, and returns text to insert and text to show.
static int call_completer(lua_State *L) {
  const LineInfo *info = lua_touserdata(L, 2);
  lua_pop(L, 1);
  lua_pushlstring(L, info->buffer, (size_t)(info->cursor - info->buffer));
  lua_call(L, 1, 2);
  return 2;
}

static unsigned char complete(EditLine *line, int key) {
  (void)key;
  lua_State *L = editor_of(line)->L;
  unsigned char result = CC_ERROR;
  lua_pushcfunction(L, call_completer);
  lua_pushvalue(L, COMPLETER);
  lua_pushlightuserdata(L, (void *)el_line(line));
  if (lua_pcall(L, 2, 2, 0) == LUA_OK) {
    if (lua_type(L, -2) == LUA_TSTRING && el_insertstr(line, lua_tostring(L, -2)) == 0) {
      result = CC_REFRESH;
    }
    if (lua_type(L, -1) == LUA_TSTRING) {
      printf("\n%s\n", lua_tostring(L, -1));
      result = CC_REDISPLAY;
    }
  }
  lua_settop(L, UNTIL_RESIZED);
  return result;
}

// Catching the signal is enough to end libedit's read with EINTR. It is caught between reads too,
// so that leaning on Ctrl-C does not end the program.
static void end_read(int number) {
  (void)number;
}

// Has the next read begin with the unfinished line of this one.
static void keep_typing(lua_State *L, EditLine *line) {
  const LineInfo *info = el_line(line);
  const char *typed = lua_pushlstring(L, info->buffer, (size_t)(info->lastchar - info->buffer));
  if (*typed) el_push(line, typed);
}

static int read_line(lua_State *L) {
  Editor *editor = luaL_checkudata(L, SELF, EDITOR);
  luaL_checkstring(L, PROMPT);
  lua_settop(L, UNTIL_RESIZED);
  editor->L = L;
  resized = 0;

  int length;
  const char *text = el_gets(editor->line, &length);
  int interrupted = length < 0 && errno == EINTR;

  if (!text) {
    if (interrupted && resized) keep_typing(L, editor->line);
    lua_pushnil(L);
    lua_pushstring(L, !interrupted ? "end" : resized ? "resized" : "interrupted");
    return 2;
  }
  size_t size = strlen(text);
  lua_pushlstring(L, text, size > 0 && text[size - 1] == '\n' ? size - 1 : size);
  return 1;
}

static int remember(lua_State *L) {
  Editor *editor = luaL_checkudata(L, SELF, EDITOR);
  HistEvent event;
  history(editor->history, &event, H_ENTER, luaL_checkstring(L, 2));
  return 0;
}

static int close_editor(lua_State *L) {
  Editor *editor = luaL_checkudata(L, SELF, EDITOR);
  if (editor->line) el_end(editor->line);
  if (editor->history) history_end(editor->history);
  *editor = (Editor){0};
  return 0;
}

static void configure(Editor *editor) {
  HistEvent event;
  history(editor->history, &event, H_SETSIZE, HISTORY_SIZE);
  history(editor->history, &event, H_SETUNIQUE, 1);
  el_set(editor->line, EL_CLIENTDATA, editor);
  el_set(editor->line, EL_PROMPT, prompt);
  el_set(editor->line, EL_EDITOR, "emacs");
  el_set(editor->line, EL_SIGNAL, 1);
  el_set(editor->line, EL_HIST, history, editor->history);
  el_set(editor->line, EL_ADDFN, "complete", "Complete the word", complete);
  el_set(editor->line, EL_BIND, "^I", "complete", NULL);
  el_set(editor->line, EL_BIND, "^R", "em-inc-search-prev", NULL);
  el_set(editor->line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
  el_set(editor->line, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
  // A key can be bound to any text. Without a home, libedit would read the current folder's
  // .editrc.
  const char *home = getenv("HOME");
  if (getenv("EDITRC") || (home && *home == '/')) el_source(editor->line, NULL);
}

static int new_editor(lua_State *L) {
  // Names are UTF-8 whatever the user's locale, and libedit drops what its locale cannot read.
  setlocale(LC_CTYPE, "C.UTF-8");
  Editor *editor = lua_newuserdatauv(L, sizeof *editor, 0);
  *editor = (Editor){0};
  luaL_setmetatable(L, EDITOR);
  editor->history = history_init();
  editor->line = el_init("tyche", stdin, stdout, stderr);
  if (!editor->history || !editor->line) return luaL_error(L, "not enough memory");
  configure(editor);
  os_catch_interrupts(end_read, false);
  return 1;
}

int open_editor(lua_State *L) {
  static const luaL_Reg methods[] = {{"read", read_line}, {"remember", remember}, {NULL, NULL}};
  static const luaL_Reg functions[] = {{"new", new_editor}, {NULL, NULL}};
  luaL_newmetatable(L, EDITOR);
  lua_pushcfunction(L, close_editor);
  lua_setfield(L, -2, "__gc");
  luaL_newlib(L, methods);
  lua_setfield(L, -2, "__index");
  luaL_newlib(L, functions);
  return 1;
}
