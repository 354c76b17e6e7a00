// `string` and `utf8`, with their work charged. Long results are charged by the allocator.

#include <string.h>

#include "sandbox/internal.h"

enum { CONVERSION_COST = 16, WIDEST_FLOAT_COST = 600 };

// For functions that read only as much of their first argument as they return.
static int call_on_part(lua_State *L) {
  library_charge_arguments(L, 2);
  int results = library_call_original(L);
  sandbox_charge(L, (size_t)results);
  return results;
}

static int string_rep(lua_State *L) {
  size_t length;
  size_t separator_length;
  luaL_checklstring(L, 1, &length);
  lua_Integer count = luaL_checkinteger(L, 2);
  luaL_optlstring(L, 3, "", &separator_length);
  library_charge_arguments(L, 2);
  size_t piece = length + separator_length;
  if (count <= 0 || piece == 0) {
    lua_pushliteral(L, "");
    return 1;
  }
  if ((lua_Unsigned)count > SANDBOX_MEMORY_LIMIT / piece) {
    sandbox_of(L)->budget.where = sandbox_where(L);
    budget_halt(sandbox_of(L), HALT_MEMORY);
  }
  sandbox_charge(L, (size_t)count / BYTES_SCANNED);
  return library_call_original(L);
}

// Turns what `%s` is given into text beforehand, since Lua would write an address.
static void prepare_conversion(lua_State *L, char conversion, int argument) {
  sandbox_charge(L, CONVERSION_COST);
  if (conversion == 'p') fault_raise(L, "string.format cannot write addresses with %%p");
  if (argument > lua_gettop(L)) return;
  if (conversion == 's') {
    library_push_text(L, argument, NULL);
    lua_replace(L, argument);
  } else if (conversion == 'q' && lua_type(L, argument) == LUA_TSTRING) {
    sandbox_charge(L, 2 * lua_rawlen(L, argument));
  } else if (conversion == 'f' || conversion == 'F') {
    lua_Number value = lua_tonumber(L, argument);
    if (value > 1e15 || value < -1e15) sandbox_charge(L, WIDEST_FLOAT_COST);
  }
}

static int string_format(lua_State *L) {
  size_t length;
  const char *at = luaL_checklstring(L, 1, &length);
  const char *end = at + length;
  int argument = 1;
  while ((at = memchr(at, '%', (size_t)(end - at))) && ++at < end) {
    if (*at != '%') {
      at += strspn(at, "-+ #0123456789.");
      prepare_conversion(L, *at, ++argument);
    }
    if (at < end) at++;
  }
  return library_call_charged(L);
}

// A format such as "c1000000000" writes far more than it reads, and may fail after writing it.
static int string_pack(lua_State *L) {
  uint64_t padding = 0;
  for (const char *at = luaL_checkstring(L, 1); (at = strchr(at, 'c'));) {
    uint64_t size = 0;
    for (at++; *at >= '0' && *at <= '9' && size <= SANDBOX_MEMORY_LIMIT; at++) {
      size = size * 10 + (uint64_t)(*at - '0');
    }
    padding += size;
  }
  sandbox_charge(L, lua_rawlen(L, 1) + padding / BYTES_SCANNED);
  return library_call_charged(L);
}

// For functions that do something for each byte of their first argument.
static int call_for_each_byte(lua_State *L) {
  if (lua_type(L, 1) == LUA_TSTRING) sandbox_charge(L, lua_rawlen(L, 1));
  return call_on_part(L);
}

// Arithmetic on strings reads them as numbers.
static void charge_string_arithmetic(lua_State *L) {
  static const char *const events[] = {"__add", "__sub",  "__mul", "__mod",
                                       "__div", "__idiv", "__unm", NULL};
  lua_pushliteral(L, "");
  lua_getmetatable(L, -1);
  library_wrap_all(L, events, library_call_charged);
  length_adapt_strings(L);
  lua_pop(L, 2);
}

void library_adapt_string(lua_State *L) {
  library_remove(L, "dump");
  library_wrap_all(L, (const char *const[]){"char", "lower", "reverse", "upper", NULL},
                   library_call_charged);
  library_wrap_all(L, (const char *const[]){"byte", "sub", NULL}, call_on_part);
  library_wrap_all(L, (const char *const[]){"packsize", "unpack", NULL}, call_for_each_byte);
  library_wrap(L, "format", string_format);
  library_wrap(L, "pack", string_pack);
  library_wrap(L, "rep", string_rep);
  library_adapt_patterns(L);
  charge_string_arithmetic(L);
}

// A step may cross any number of stray continuation bytes.
static int step_codes(lua_State *L) {
  library_charge_arguments(L, 2);
  lua_Integer from = lua_tointeger(L, 2);
  size_t length;
  const char *text = luaL_checklstring(L, 1, &length);
  uint64_t at = from > 0 ? (uint64_t)from : 0;
  uint64_t start = at;
  while (at < length && (text[at] & 0xC0) == 0x80) at++;
  sandbox_charge(L, (at - start) / BYTES_SCANNED);
  return library_call_original(L);
}

static int utf8_codes(lua_State *L) {
  int results = library_call_original(L);
  lua_pushvalue(L, -results);
  lua_pushcclosure(L, step_codes, 1);
  lua_replace(L, -results - 1);
  return results;
}

void library_adapt_utf8(lua_State *L) {
  library_wrap_all(L, (const char *const[]){"char", "codepoint", "len", "offset", NULL},
                   library_call_charged);
  library_wrap(L, "codes", utf8_codes);
}
