// `string.find`, `match`, `gmatch` and `gsub`, over the matcher of pattern.c.

#include <string.h>

#include "sandbox/pattern.h"

enum { TEXT = 1, PATTERN, REPLACEMENT };

static void prepare(Matcher *matcher, lua_State *L, int text, int pattern) {
  size_t length;
  matcher->L = L;
  matcher->steps = 0;
  matcher->text = luaL_checklstring(L, text, &length);
  matcher->text_end = matcher->text + length;
  matcher->pattern = luaL_checklstring(L, pattern, &length);
  matcher->pattern_end = matcher->pattern + length;
  sandbox_charge(L, CALL_COST);
}

static bool take_anchor(Matcher *matcher) {
  bool anchored = *matcher->pattern == '^';
  matcher->pattern += anchored;
  return anchored;
}

// The offset that the optional position at `argument` stands for. It may be past the end.
static size_t start_offset(const Matcher *matcher, int argument) {
  lua_Integer length = matcher->text_end - matcher->text;
  lua_Integer position = luaL_optinteger(matcher->L, argument, 1);
  if (position > 0)
    return (size_t)(position > length ? length + (position - 1 > length) : position - 1);
  return position == 0 || position < -length ? 0 : (size_t)(length + position);
}

typedef struct {
  const char *start;
  const char *end;
} Span;

// With no captures in the pattern, the first is the whole match.
static void push_capture(const Matcher *matcher, int index, Span whole) {
  lua_State *L = matcher->L;
  Capture capture = {whole.start, whole.end, false};
  if (index < matcher->capture_count) {
    capture = matcher->captures[index];
  } else if (index > 0) {
    fault_raise(L, "invalid capture index %%%d in replacement string", index + 1);
  }
  sandbox_charge(L, CALL_COST);
  if (!capture.end) {
    fault_raise(L, "unfinished capture");
  } else if (capture.is_position) {
    lua_pushinteger(L, capture.start - matcher->text + 1);
  } else {
    lua_pushlstring(L, capture.start, (size_t)(capture.end - capture.start));
  }
}

static int push_captures(const Matcher *matcher, Span whole, int at_least) {
  int count = matcher->capture_count > at_least ? matcher->capture_count : at_least;
  luaL_checkstack(matcher->L, count + LUA_MINSTACK, "too many captures");
  for (int i = 0; i < count; i++) push_capture(matcher, i, whole);
  return count;
}

// The first match from `offset` on that does not end at `taken`, where the one before ended.
static Span search(Matcher *matcher, size_t offset, bool anchored, const char *taken) {
  for (; offset <= (size_t)(matcher->text_end - matcher->text); offset++) {
    const char *end = pattern_match(matcher, matcher->text + offset);
    if (end && end != taken) return (Span){matcher->text + offset, end};
    if (anchored) break;
  }
  return (Span){0};
}

static Span search_plain(Matcher *matcher, size_t offset) {
  size_t length = (size_t)(matcher->pattern_end - matcher->pattern);
  size_t text_length = (size_t)(matcher->text_end - matcher->text);
  matcher->capture_count = 0;
  for (; offset + length <= text_length; offset++) {
    const char *at = matcher->text + offset;
    if (offset % BYTES_SCANNED == 0) sandbox_charge(matcher->L, 1);
    if (length > 0 && *at != *matcher->pattern) continue;
    sandbox_charge(matcher->L, 1 + length / BYTES_COPIED);
    if (memcmp(at, matcher->pattern, length) == 0) return (Span){at, at + length};
  }
  return (Span){0};
}

static int push_failure(lua_State *L) {
  luaL_pushfail(L);
  return 1;
}

static bool is_plain(lua_State *L, const Matcher *matcher) {
  library_charge_arguments(L, PATTERN);
  if (lua_toboolean(L, 4)) return true;
  for (const char *at = matcher->pattern; at < matcher->pattern_end; at++) {
    if (*at && strchr("^$*+?.([%-", *at)) return false;
  }
  return true;
}

static int string_find(lua_State *L) {
  Matcher matcher;
  prepare(&matcher, L, TEXT, PATTERN);
  size_t offset = start_offset(&matcher, 3);
  Span found = is_plain(L, &matcher) ? search_plain(&matcher, offset)
                                     : search(&matcher, offset, take_anchor(&matcher), NULL);
  if (!found.end) return push_failure(L);
  lua_pushinteger(L, found.start - matcher.text + 1);
  lua_pushinteger(L, found.end - matcher.text);
  return 2 + push_captures(&matcher, found, 0);
}

static int string_match(lua_State *L) {
  Matcher matcher;
  prepare(&matcher, L, TEXT, PATTERN);
  size_t offset = start_offset(&matcher, 3);
  Span found = search(&matcher, offset, take_anchor(&matcher), NULL);
  return found.end ? push_captures(&matcher, found, 1) : push_failure(L);
}

// Its upvalues are the text, the pattern, the offset to go on from, and whether a match ended
// there.
static int step_gmatch(lua_State *L) {
  Matcher matcher;
  prepare(&matcher, L, lua_upvalueindex(TEXT), lua_upvalueindex(PATTERN));
  size_t offset = (size_t)lua_tointeger(L, lua_upvalueindex(3));
  const char *taken = lua_toboolean(L, lua_upvalueindex(4)) ? matcher.text + offset : NULL;
  Span found = search(&matcher, offset, false, taken);
  if (!found.end) return 0;
  lua_pushinteger(L, found.end - matcher.text);
  lua_replace(L, lua_upvalueindex(3));
  lua_pushboolean(L, true);
  lua_replace(L, lua_upvalueindex(4));
  return push_captures(&matcher, found, 1);
}

static int string_gmatch(lua_State *L) {
  Matcher matcher;
  prepare(&matcher, L, TEXT, PATTERN);
  size_t offset = start_offset(&matcher, 3);
  lua_settop(L, PATTERN);
  lua_pushinteger(L, (lua_Integer)offset);
  lua_pushboolean(L, false);
  lua_pushcclosure(L, step_gmatch, 4);
  return 1;
}

static void add_span(luaL_Buffer *result, const char *start, const char *end) {
  sandbox_charge(result->L, 1 + (size_t)(end - start) / BYTES_COPIED);
  luaL_addlstring(result, start, (size_t)(end - start));
}

static void add_template(const Matcher *matcher, luaL_Buffer *result, Span found) {
  size_t length;
  const char *at = lua_tolstring(matcher->L, REPLACEMENT, &length);
  const char *end = at + length;
  for (const char *escape; (escape = memchr(at, '%', (size_t)(end - at))); at = escape + 2) {
    add_span(result, at, escape);
    if (escape[1] == '%') {
      luaL_addchar(result, '%');
    } else if (escape[1] == '0') {
      add_span(result, found.start, found.end);
    } else if (escape[1] >= '1' && escape[1] <= '9') {
      push_capture(matcher, escape[1] - '1', found);
      luaL_addvalue(result);
    } else {
      fault_raise(matcher->L, "invalid use of '%%' in replacement string");
    }
  }
  add_span(result, at, end);
}

static void add_looked_up(const Matcher *matcher, luaL_Buffer *result, Span found) {
  lua_State *L = matcher->L;
  if (lua_isfunction(L, REPLACEMENT)) {
    lua_pushvalue(L, REPLACEMENT);
    lua_call(L, push_captures(matcher, found, 1), 1);
  } else {
    push_capture(matcher, 0, found);
    lua_gettable(L, REPLACEMENT);
  }
  if (!lua_toboolean(L, -1)) {
    lua_pop(L, 1);
    add_span(result, found.start, found.end);
    return;
  }
  if (!lua_isstring(L, -1))
    fault_raise(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
  sandbox_charge(L, lua_rawlen(L, -1) / BYTES_COPIED);
  luaL_addvalue(result);
}

static int string_gsub(lua_State *L) {
  Matcher matcher;
  prepare(&matcher, L, TEXT, PATTERN);
  bool is_template = lua_isstring(L, REPLACEMENT);
  luaL_argexpected(L, is_template || lua_isfunction(L, REPLACEMENT) || lua_istable(L, REPLACEMENT),
                   REPLACEMENT, "string/function/table");
  lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER);
  bool anchored = take_anchor(&matcher);
  if (anchored && most > 1) most = 1;
  luaL_Buffer result;
  luaL_buffinit(L, &result);
  const char *at = matcher.text;
  lua_Integer count = 0;
  for (; count < most; count++) {
    Span found = search(&matcher, (size_t)(at - matcher.text), anchored, count > 0 ? at : NULL);
    if (!found.end) break;
    add_span(&result, at, found.start);
    (is_template ? add_template : add_looked_up)(&matcher, &result, found);
    at = found.end;
  }
  add_span(&result, at, matcher.text_end);
  luaL_pushresult(&result);
  lua_pushinteger(L, count);
  return 2;
}

void library_adapt_patterns(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"find", string_find}, {"gmatch", string_gmatch},
      {"gsub", string_gsub}, {"match", string_match},
      {NULL, NULL},
  };
  luaL_setfuncs(L, functions, 0);
}
