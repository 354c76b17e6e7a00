// Putting messages together.

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <lauxlib.h>

#include "compiler/reader.h"
#include "suggest.h"

enum { LONGEST_QUOTE = 140 };

void words_add(Words *words, const char *format, ...) {
  size_t length = strlen(words->text);
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(words->text + length, sizeof words->text - length, format, arguments);
  va_end(arguments);
}

Words words_quoted(const char *text) {
  int length = (int)strnlen(text, LONGEST_QUOTE);
  while (length > 0 && (text[length] & 0xC0) == 0x80) length--; // not within a character
  Words words = {""};
  words_add(&words, "\"%.*s%s\"", length, text, text[length] ? "..." : "");
  return words;
}

Words words_for_value(lua_State *L) {
  Words words = {""};
  lua_Number number = lua_tonumber(L, -1);
  int type = lua_type(L, -1);
  if (type == LUA_TSTRING) {
    words_add(&words, "the string %s", words_quoted(lua_tostring(L, -1)).text);
  } else if (lua_isinteger(L, -1)) {
    words_add(&words, "%lld", (long long)lua_tointeger(L, -1));
  } else if (type == LUA_TNUMBER) {
    words_add(&words, number == number ? "%.15g" : "NaN", number);
  } else if (type == LUA_TBOOLEAN) {
    words_add(&words, lua_toboolean(L, -1) ? "true" : "false");
  } else {
    words_add(&words, type == LUA_TNIL ? "%s" : "a %s", luaL_typename(L, -1));
  }
  return words;
}

// The only name that holds the word, as energy_cost holds cost.
static const char *name_holding(const char *word, const char *const *names) {
  const char *found = NULL;
  for (; strlen(word) > 2 && *names; names++) {
    if (!strstr(*names, word)) continue;
    if (found) return NULL;
    found = *names;
  }
  return found;
}

void words_add_advice(Words *words, const char *word, const char *const *names, const char *lead) {
  Suggestion suggestion = suggestion_for(word);
  for (const char *const *name = names; *name; name++) {
    if (**name) suggestion_offer(&suggestion, *name);
  }
  const char *closest = suggestion.best ? suggestion.best : name_holding(word, names);
  if (closest) {
    words_add(words, "; did you mean \"%s\"?", closest);
    return;
  }
  words_add(words, "; %s", lead);
  for (const char *separator = " "; *names; names++) {
    if (!**names) continue;
    words_add(words, "%s%s", separator, *names);
    separator = ", ";
  }
}
