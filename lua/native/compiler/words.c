// Putting messages together.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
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
    // A number just beside a whole one would be written as that.
    if (strtod(words.text, NULL) != number && !strpbrk(words.text, ".eN")) {
      (void)snprintf(words.text, sizeof words.text, "%.17g", number);
    }
  } else if (type == LUA_TBOOLEAN) {
    words_add(&words, lua_toboolean(L, -1) ? "true" : "false");
  } else {
    words_add(&words, type == LUA_TNIL ? "%s" : "a %s", luaL_typename(L, -1));
  }
  return words;
}

// What people bring from other games and languages, and the engine's word for it.
static const char *const synonyms[][2] = {
    {"!=", "~="},
    {"=", "=="},
    {"=>", ">="},
    {"=<", "<="},
    {"if", "condition"},
    {"then", "effect"},
    {"else", "otherwise"},
    {"on_play", "effect"},
    {"event", "on"},
    {"fn", "run"},
    {"card", "template"},
    {"id", "template"},
    {"amount", "player"},
    {"count", "player"},
    {"cards", "player"},
    {"amount", "value"},
    {"count", "amount"},
    {"resource", "stat"},
    {"cost", "energy_cost"},
    {"cost", "hp"},
    {"cost", "price"},
    {"hp", "cost"},
    {"win", "survive"},
    {"attack", "deal_progress"},
    {"deal_damage", "deal_progress"},
    {"progress", "deal_progress"},
    {"act_boon", "act_reward"},
    {"repeat", "loop"},
    {"count", "times"},
    {"filter", "where"},
    {"zone", "from"},
    {"amount", "add"},
    {"multiply", "percent"},
    {"max", "at_most"},
    {"moves", "intents"},
    {"shop", "offer"},
    {"enemy", "foe"},
    {"monster", "foe"},
    {"character", "hero"},
    {"encounter", "scene"},
    {"health", "hp"},
    {"max_hp", "hp"},
    {"intents", "moves"},
    {"on_exit", "on_leave"},
    {"on_start", "on_enter"},
    {"on_end", "on_leave"},
    {"actions", "commands"},
    {"enemies", "foes"},
    {"on_turn_end", "on_end_of_turn"},
    {"end_of_turn", "turn_ended"},
    {"start_of_turn", "turn_started"},
};

static const char *synonym_among(const char *word, const char *const *names) {
  for (size_t i = 0; i < LENGTH(synonyms); i++) {
    for (const char *const *name = names; *name && strcmp(synonyms[i][0], word) == 0; name++) {
      if (strcmp(*name, synonyms[i][1]) == 0) return *name;
    }
  }
  return NULL;
}

// The only name that holds the word or is held by it, as energy_cost holds cost.
static const char *overlapping_name(const char *word, const char *const *names) {
  const char *found = NULL;
  for (; strlen(word) > 2 && *names; names++) {
    if (!strstr(*names, word) && (strlen(*names) <= 3 || !strstr(word, *names))) continue;
    if (found) return NULL;
    found = *names;
  }
  return found;
}

const char *words_closest(const char *word, const char *const *names) {
  if (strnlen(word, MAX_ID) == MAX_ID) return NULL;
  const char *synonym = synonym_among(word, names);
  if (synonym) return synonym;
  Suggestion suggestion = suggestion_for(word);
  for (const char *const *name = names; *name; name++) {
    if (**name) suggestion_offer(&suggestion, *name);
  }
  return suggestion.best ? suggestion.best : overlapping_name(word, names);
}

void words_add_advice(Words *words, const char *word, const char *const *names, const char *lead) {
  const char *closest = words_closest(word, names);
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
