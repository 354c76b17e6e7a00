// Reading a mod's file and compiling it.

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "os/os.h"
#include "sandbox/internal.h"

enum {
  PIECE_SIZE = 2048,
  // Leaves room in a name for a number that tells two shortened ones apart.
  KEPT_OF_LONG_NAME = LUA_IDSIZE - 20,
};

const SourceFile *source_named(lua_State *L, const char *name) {
  Sandbox *sandbox = sandbox_of(L);
  if (sandbox->recent_file && strcmp(sandbox->recent_file->name, name) == 0) {
    return sandbox->recent_file;
  }
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_FILES);
  lua_getfield(L, -1, name);
  const SourceFile *file = lua_touserdata(L, -1);
  lua_pop(L, 2);
  if (file) sandbox->recent_file = file;
  return file;
}

// Lua cuts long names short in its messages, so they are cut here, in a way that stays unique.
static void name_file(lua_State *L, SourceFile *file, const char *name) {
  const char *full = lua_pushfstring(L, "%s:%s", file->mod->id, name);
  size_t length = strlen(full);
  int number = ++sandbox_of(L)->file_count;
  if (length < sizeof file->name) {
    memcpy(file->name, full, length + 1);
  } else {
    snprintf(file->name, sizeof file->name, "(%d)...%s", number, full + length - KEPT_OF_LONG_NAME);
  }
  lua_pop(L, 1);
}

static const SourceFile *add_file(lua_State *L, LoadedMod *mod, const char *path,
                                  const char *name) {
  size_t size = strlen(path) + 1;
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_FILES);
  SourceFile *file = lua_newuserdatauv(L, sizeof *file + size, 0);
  file->mod = mod;
  memcpy(file->path, path, size);
  name_file(L, file, name);
  // A file that did not compile may be tried again, and places in its first try must stay valid.
  const SourceFile *earlier = source_named(L, file->name);
  if (earlier) {
    lua_pop(L, 2);
    return earlier;
  }
  lua_setfield(L, -2, file->name);
  lua_pop(L, 1);
  file->earlier = mod->latest_file;
  mod->latest_file = file;
  return file;
}

static int refuse_file(lua_State *L, const SourceFile *file, int line, const char *reason) {
  lua_pushfstring(L, "%s:%d: %s", file->name, line, reason);
  return lua_error(L);
}

// Pushes the file's bytes, with a zero after them.
static const char *push_contents(lua_State *L, const SourceFile *file, size_t *length) {
  OsFile info;
  int64_t got = -1;
  char *text = NULL;
  if (os_inspect(file->path, true, &info)) {
    if (info.kind != OS_FILE) refuse_file(L, file, 0, "this is not an ordinary file");
    if (info.size > SANDBOX_LOADING_BUDGET) {
      refuse_file(L, file, 0, "this file is past the limit of 50 MB of source for one mod");
    }
    sandbox_charge(L, (size_t)info.size); // compiling costs about a unit a byte
    text = lua_newuserdatauv(L, (size_t)info.size + 1, 0);
    got = os_read_file(file->path, text, (size_t)info.size);
  }
  if (got < 0) {
    refuse_file(L, file, 0, lua_pushfstring(L, "cannot read this file: %s", strerror(errno)));
    return "";
  }
  text[got] = '\0';
  *length = (size_t)got;
  return text;
}

// Skips a byte order mark and a "#!" line, and refuses what is not text.
static const char *find_code(lua_State *L, const SourceFile *file, const char *text,
                             size_t length) {
  bool wide_mark = strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0;
  if (wide_mark || (length >= 2 && !text[0] != !text[1])) {
    refuse_file(L, file, 1, "this file is saved as UTF-16 (\"Unicode\"); save it as UTF-8");
  }
  if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
  if (*text == LUA_SIGNATURE[0]) {
    refuse_file(L, file, 1, "this file is compiled bytecode; a mod must be Lua source text");
  }
  return *text == '#' ? text + strcspn(text, "\r\n") : text;
}

typedef struct {
  const SourceFile *file;
  const char *start;
  Scanner scanner;
  bool replaces_length;
  char length_operator[sizeof LENGTH_OPERATOR + LONGEST_OPERAND];
} Reader;

static int line_reached(const Reader *reader) {
  int line = 1;
  for (const char *at = reader->start; at < reader->scanner.at; at++) line += *at == '\n';
  return line;
}

// Feeds the compiler in pieces, because some sources take it time that grows with their square.
static const char *read_piece(lua_State *L, void *data, size_t *size) {
  Reader *reader = data;
  const char *piece = reader->scanner.at;
  budget_check(L, (SourceLine){reader->file->path, 0});
  if (*piece == '#') {
    Scanner *scanner = &reader->scanner;
    scanner->at++;
    *size = 1;
    if (!reader->replaces_length || scanner->after_value) return piece; // the latter is an error
    char operand[LONGEST_OPERAND];
    scan_operand(scanner->at, scanner->end, operand);
    *size = (size_t)snprintf(reader->length_operator, sizeof reader->length_operator,
                             LENGTH_OPERATOR, operand);
    return reader->length_operator;
  }
  if (scan_source(&reader->scanner, PIECE_SIZE) == SCAN_LONG_CHAIN) {
    refuse_file(L, reader->file, line_reached(reader),
                lua_pushfstring(L, "an expression indexes more than %d times", LONGEST_CHAIN));
  }
  *size = (size_t)(reader->scanner.at - piece);
  return piece;
}

static int compile(lua_State *L, Reader reader) {
  char chunk_name[LUA_IDSIZE + 1];
  snprintf(chunk_name, sizeof chunk_name, "=%s", reader.file->name);
  return lua_load(L, read_piece, &reader, chunk_name, "t");
}

// FNV-1a.
static void add_to_digest(LoadedMod *mod, const char *code, const char *end) {
  for (; code < end; code++) {
    if (*code != '\r') mod->digest = (mod->digest ^ (unsigned char)*code) * 0x100000001b3;
  }
}

static const LoadedMod *loaded_mod(const Sandbox *sandbox, const char *id) {
  const LoadedMod *mod = sandbox->latest_mod;
  while (mod && strcmp(mod->id, id) != 0) mod = mod->earlier;
  return mod;
}

uint64_t sandbox_source_digest(const Sandbox *sandbox, const char *id) {
  const LoadedMod *mod = loaded_mod(sandbox, id);
  return mod ? mod->digest : 0;
}

bool sandbox_borrows(const Sandbox *sandbox, const char *id) {
  const LoadedMod *mod = loaded_mod(sandbox, id);
  return mod && mod->borrows;
}

void sandbox_visit_files(const Sandbox *sandbox, const char *id, SandboxFileVisitor *visit,
                         void *data) {
  const LoadedMod *mod = loaded_mod(sandbox, id);
  for (const SourceFile *file = mod ? mod->latest_file : NULL; file; file = file->earlier) {
    visit(data, file->path);
  }
}

void source_load(lua_State *L, LoadedMod *mod, const char *path, const char *name) {
  const SourceFile *file = add_file(L, mod, path, name);
  sandbox_of(L)->budget.where = (SourceLine){file->path, 0};
  size_t length = 0;
  const char *text = push_contents(L, file, &length);
  const char *code = find_code(L, file, text, length);
  add_to_digest(mod, code, text + length);
  Reader reader = {file, code, {.at = code, .end = text + length}, .replaces_length = true};
  int status = compile(L, reader);
  if (status == LUA_ERRSYNTAX) {
    // The message should quote the text as its author wrote it.
    reader.replaces_length = false;
    if (compile(L, reader) == LUA_OK) lua_pop(L, 1);
  }
  // This is the one error that the compiler raises without a place.
  if (lua_isstring(L, -1) && strcmp(lua_tostring(L, -1), "C stack overflow") == 0) {
    refuse_file(L, file, 0, "brackets or blocks are nested too deeply; flatten them");
  }
  if (status != LUA_OK) lua_error(L);
  lua_remove(L, -2);
  lua_rawgeti(L, LUA_REGISTRYINDEX, mod->globals);
  lua_setupvalue(L, -2, 1);
}
