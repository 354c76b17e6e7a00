// Lua's own errors say what went wrong, but not what to do. This adds that to the common ones.

#include <stdio.h>
#include <string.h>

#include "sandbox/internal.h"

// The first entry whose two parts are both in the message applies.
static const struct {
  const char *kind, *detail, *advice;
} hints[] = {
    {"", " near '!'", "in Lua, write ~= for != and not for !"},
    {"", " near '<\\", "retype any curly quote or unusual space here, and keep accents in quotes"},
    {"unexpected symbol", " near '//'", "a comment begins with --"},
    {"unexpected symbol", " near '['", "a list is written in braces, as in { 1, 2 }"},
    {"syntax error", " near '+'", "Lua has no +=, so write n = n + 1"},
    {"syntax error", " near '-'", "Lua has no -=, so write n = n - 1"},
    {"'then' expected", " near '='", "compare with =="},
    {"<name> expected", " near '\"", "a field is written with =, as in id = \"name\""},
    {"'}' expected", " near ", "look for a missing comma or brace before it"},
    {"attempt to add a 'string'", "", "join strings with .."},
    {"stack overflow", "", "look for a function that calls itself without end"},
};

void sandbox_explain_nil(lua_State *L, const char *field, const char *explanation) {
  NilField *nil_field = &sandbox_of(L)->nil_field;
  snprintf(nil_field->symptom, sizeof nil_field->symptom, "a nil value (field '%s')", field);
  snprintf(nil_field->explanation, sizeof nil_field->explanation, "%s", explanation);
}

const char *advice_add(lua_State *L, const char *message) {
  const NilField *nil_field = &sandbox_of(L)->nil_field;
  if (*nil_field->symptom && strstr(message, nil_field->symptom)) return nil_field->explanation;
  for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
    if (strstr(message, hints[i].kind) && strstr(message, hints[i].detail)) {
      return lua_pushfstring(L, "%s; %s", message, hints[i].advice);
    }
  }
  return message;
}
