// Matching Lua's patterns, with every step charged. Lua's own matcher cannot be interrupted, and
// a short pattern can keep it busy for years.

#ifndef TYCHE_SANDBOX_PATTERN_H
#define TYCHE_SANDBOX_PATTERN_H

#include "sandbox/internal.h"

enum { MOST_CAPTURES = 32 };

typedef struct {
  const char *start;
  const char *end; // NULL while it is open
  bool is_position;
} Capture;

typedef struct {
  lua_State *L;
  const char *text;
  const char *text_end;
  const char *pattern;
  const char *pattern_end;
  size_t steps; // not yet charged
  int depth;
  int capture_count;
  Capture captures[MOST_CAPTURES];
} Matcher;

// Where a match that begins at `at` ends, or NULL.
const char *pattern_match(Matcher *matcher, const char *at);

#endif
