#include "compiler/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lauxlib.h>
#include <lualib.h>

#include "compiler/renames.h"
#include "compiler/schema.h"

// Work, in the sandbox's units, and the stack slots that reading one table may take.
enum { VALUE_COST = 8, MESSAGE_COST = 500, STACK_PER_TABLE = MAX_FIELDS + 18 };

// With more, the rest of a list goes unread.
enum { MOST_HOLES = 16 };

// A longer path is shown by its two ends.
enum { STEPS_SHOWN = 6 };

// Enough for a full id.
enum { LONGEST_KEY_KEPT = 2 * MAX_ID + 1 };

void reader_begin(Reader *reader, lua_State *L, Registry *registry, ReadingMode mode,
                  Subject subject) {
  memset(reader, 0, offsetof(Reader, tables));
  reader->L = L;
  reader->registry = registry;
  reader->arena = &registry->arena;
  reader->mode = mode;
  reader->subject = subject;
}

void *reader_allocate(Reader *reader, size_t size) {
  return arena_allocate(reader->L, reader->arena, size);
}

void reader_charge(const Reader *reader, size_t work) {
  if (reader->mode != READ_IN_HOST) sandbox_charge(reader->L, work);
}

Path reader_copy_path(Reader *reader, uint32_t first) {
  uint32_t count = reader->step_count - first;
  Step *steps = reader_allocate(reader, count * sizeof *steps);
  for (uint32_t i = 0; i < count; i++) {
    steps[i] = reader->steps[first + i];
    if (!steps[i].key) continue;
    size_t length = strnlen(steps[i].key, LONGEST_KEY_KEPT);
    steps[i].key = memcpy(reader_allocate(reader, length + 1), steps[i].key, length);
  }
  return (Path){steps, count};
}

static Words path_in_words(const Reader *reader) {
  Words path = {""};
  for (uint32_t i = 0; i < reader->step_count; i++) {
    Step step = reader->steps[i];
    if (step.is_subject) break;
    if (i >= STEPS_SHOWN && i + STEPS_SHOWN < reader->step_count) {
      if (i == STEPS_SHOWN) words_add(&path, "...");
    } else if (!step.key) {
      words_add(&path, "[%lld]", (long long)step.index);
    } else if (*step.key && strnlen(step.key, MAX_ID) < MAX_ID) {
      words_add(&path, i ? ".%s" : "%s", step.key);
    } else {
      words_add(&path, "[%s]", words_quoted(step.key).text);
    }
  }
  return path;
}

static void report(Reader *reader, bool warning, const char *format, va_list arguments) {
  lua_State *L = reader->L;
  const Subject *subject = &reader->subject;
  reader_charge(reader, MESSAGE_COST);
  Words cause;
  (void)vsnprintf(cause.text, sizeof cause.text, format, arguments);
  const char *message =
      lua_pushfstring(L, "%s%s%s: %s %s", subject->kind, subject->id ? " " : "",
                      subject->id ? words_quoted(subject->id).text : "",
                      reader->step_count ? path_in_words(reader).text : "it", cause.text);
  if (reader->mode != READ_DEFINITION) lua_error(L);
  Diagnostic diagnostic = {warning, subject->where, .message = message};
  if (reader->registry->diagnostics.count < MAX_DIAGNOSTICS) {
    diagnostic.path = reader_copy_path(reader, subject->steps_to_call);
    diagnostic.id = subject->steps_to_call ? NULL : subject->id;
  }
  registry_note(L, reader->registry, diagnostic);
  lua_pop(L, 1);
}

static void report_fault(Reader *reader, const char *format, va_list arguments) {
  if (reader->muted) return;
  reader->faults++;
  if (reader->subject.version) reader->subject.version->faulty = true;
  report(reader, false, format, arguments);
}

void reader_fault(Reader *reader, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_fault(reader, format, arguments);
  va_end(arguments);
}

void reader_fault_in(Reader *reader, const char *field, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  reader_step_in(reader, (Step){.key = field});
  report_fault(reader, format, arguments);
  reader_step_out(reader);
  va_end(arguments);
}

void reader_warn(Reader *reader, const char *format, ...) {
  if (reader->mode != READ_DEFINITION) return;
  va_list arguments;
  va_start(arguments, format);
  report(reader, true, format, arguments);
  va_end(arguments);
}

void reader_warn_in(Reader *reader, const char *field, const char *format, ...) {
  if (reader->mode != READ_DEFINITION) return;
  va_list arguments;
  va_start(arguments, format);
  reader_step_in(reader, (Step){.key = field});
  report(reader, true, format, arguments);
  reader_step_out(reader);
  va_end(arguments);
}

void reader_expected(Reader *reader, const char *wanted) {
  reader_fault(reader, "must be %s, not %s", wanted, words_for_value(reader->L).text);
}

bool reader_count(Reader *reader) {
  reader_charge(reader, VALUE_COST);
  if (++reader->values == MAX_VALUES + 1) {
    reader_fault(reader, "is past the limit of 100,000 values in one definition; split it up");
  }
  return reader->values <= MAX_VALUES;
}

static bool inherits(lua_State *L) {
  if (luaL_getmetafield(L, -1, "__index") == LUA_TNIL) return false;
  lua_pop(L, 1);
  return true;
}

bool reader_enter(Reader *reader, const char *wanted) {
  lua_State *L = reader->L;
  if (!lua_istable(L, -1)) {
    reader_expected(reader, wanted);
    return false;
  }
  luaL_checkstack(L, STACK_PER_TABLE, NULL);
  if (reader->mode != READ_IN_HOST) {
    sandbox_unwrap(L, -1);
    if (inherits(L) && !follows_renames(L)) {
      reader_fault(reader, "inherits through a metatable; copy its fields into a plain table");
      return false;
    }
  }
  const void *table = lua_topointer(L, -1);
  for (uint32_t i = 0; i < reader->depth; i++) {
    if (reader->tables[i] != table) continue;
    reader_fault(reader, "is a table that contains itself; put a copy or an id there");
    return false;
  }
  if (reader->depth == TYCHE_MAX_NESTING) {
    reader_fault(reader, "is nested more than 64 tables deep; flatten it");
    return false;
  }
  reader->tables[reader->depth++] = table;
  return true;
}

void reader_leave(Reader *reader) {
  reader->depth--;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// The key is below the top of the stack. One with a zero byte in it would pass for another.
static bool is_name(lua_State *L) {
  size_t length = 0;
  return lua_type(L, -2) == LUA_TSTRING && strlen(lua_tolstring(L, -2, &length)) == length;
}

static void list_names(Reader *reader, Keys *keys) {
  lua_State *L = reader->L;
  keys->names = reader_allocate(reader, keys->name_count * sizeof *keys->names);
  const char **next = keys->names;
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    if (is_name(L)) *next++ = lua_tostring(L, -2);
  }
  qsort(keys->names, keys->name_count, sizeof *keys->names, compare_names);
}

static void report_hole(Reader *reader) {
  lua_Integer hole = 1;
  for (; lua_rawgeti(reader->L, -1, hole) != LUA_TNIL; hole++) lua_pop(reader->L, 1);
  lua_pop(reader->L, 1);
  reader_step_in(reader, (Step){.index = hole});
  reader_fault(reader, "is nil, which leaves a hole in the list; remove it, or check the name "
                       "that gave nil");
  reader_step_out(reader);
}

Keys reader_keys(Reader *reader) {
  lua_State *L = reader->L;
  Keys keys = {0};
  lua_Integer highest = 0;
  bool odd = false;
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    if (is_name(L)) {
      keys.name_count++;
      reader_charge(reader, VALUE_COST + lua_rawlen(L, -2) / 4);
    } else if (lua_isinteger(L, -2) && lua_tointeger(L, -2) > 0) {
      keys.length++;
      if (lua_tointeger(L, -2) > highest) highest = lua_tointeger(L, -2);
    } else {
      odd = true;
    }
    reader_charge(reader, 1);
  }
  if (odd)
    reader_fault(reader, "has a key that is neither a name nor a position from 1; remove it");
  if (highest > keys.length) {
    report_hole(reader);
    keys.length = highest - keys.length <= MOST_HOLES ? (uint32_t)highest : 0;
  }
  if (keys.length > MAX_VALUES || keys.name_count > MAX_VALUES) {
    reader_fault(reader, "has more than 100,000 entries; split it up");
    return (Keys){0};
  }
  if (keys.name_count) list_names(reader, &keys);
  return keys;
}

uint32_t reader_length(Reader *reader) {
  Keys keys = reader_keys(reader);
  if (keys.name_count) {
    reader_fault(reader,
                 "must be a list, but has the key %s; write { first, second }, with a table's own "
                 "fields in inner braces",
                 words_quoted(keys.names[0]).text);
  }
  return keys.length;
}

static bool is_utf8(lua_State *L, const char *text) {
  while (*text && !(*text & 0x80)) text++;
  if (!*text) return true;
  luaL_requiref(L, LUA_UTF8LIBNAME, luaopen_utf8, false);
  lua_getfield(L, -1, "len");
  lua_pushvalue(L, -3);
  lua_call(L, 1, 1);
  bool valid = lua_isinteger(L, -1);
  lua_pop(L, 2);
  return valid;
}

const char *reader_string(Reader *reader, const char *wanted) {
  lua_State *L = reader->L;
  if (lua_type(L, -1) != LUA_TSTRING) {
    reader_expected(reader, wanted);
    return NULL;
  }
  size_t length;
  const char *text = lua_tolstring(L, -1, &length);
  if (length > MAX_TEXT) {
    reader_fault(reader, "is longer than 10,000 bytes; shorten it");
    return NULL;
  }
  reader_charge(reader, length / 4);
  if (strlen(text) == length && is_utf8(L, text)) return text;
  reader_fault(reader, "is not UTF-8 text; save the file as UTF-8, without zero bytes");
  return NULL;
}
