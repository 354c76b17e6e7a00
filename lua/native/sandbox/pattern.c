#include "sandbox/pattern.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST_MATCH = 200, STEPS_PER_UNIT = 2, STEPS_PER_CHARGE = 4096 };

static void charge_steps(Matcher *matcher) {
  sandbox_charge(matcher->L, matcher->steps / STEPS_PER_UNIT);
  matcher->steps %= STEPS_PER_UNIT;
}

static void count_steps(Matcher *matcher, size_t steps) {
  matcher->steps += steps;
  if (matcher->steps >= STEPS_PER_CHARGE) charge_steps(matcher);
}

// Whether `c` matches `%letter`. The sandbox runs in the C locale.
static bool in_class(unsigned char c, unsigned char letter) {
  bool in;
  switch (tolower(letter)) {
  case 'a': in = isalpha(c); break;
  case 'c': in = iscntrl(c); break;
  case 'd': in = isdigit(c); break;
  case 'g': in = isgraph(c); break;
  case 'l': in = islower(c); break;
  case 'p': in = ispunct(c); break;
  case 's': in = isspace(c); break;
  case 'u': in = isupper(c); break;
  case 'w': in = isalnum(c); break;
  case 'x': in = isxdigit(c); break;
  case 'z': in = c == 0; break;
  default: return c == letter;
  }
  return in != (isupper(letter) != 0);
}

// One character of a pattern, a class or a set.
typedef struct {
  const char *start;
  const char *end;
} Item;

static bool in_set(unsigned char c, Item set) {
  const unsigned char *at = (const unsigned char *)set.start + 1;
  const unsigned char *last = (const unsigned char *)set.end - 1;
  bool negated = *at == '^';
  bool in = false;
  for (at += negated; at < last && !in; at++) {
    if (*at == '%') {
      in = in_class(c, *++at);
    } else if (at[1] == '-' && at + 2 < last) {
      in = at[0] <= c && c <= at[2];
      at += 2;
    } else {
      in = *at == c;
    }
  }
  return in != negated;
}

static Item item_at(Matcher *matcher, const char *start) {
  const char *end = matcher->pattern_end;
  const char *at = start + 1;
  if (*start == '%') {
    if (at++ == end) fault_raise(matcher->L, "malformed pattern (ends with '%%')");
  } else if (*start == '[') {
    at += *at == '^';
    // The first member may itself be a closing bracket.
    for (const char *first = at; at < end && (at == first || *at != ']');) at += *at == '%' ? 2 : 1;
    count_steps(matcher, (size_t)(at - start));
    if (at++ >= end) fault_raise(matcher->L, "malformed pattern (missing ']')");
  }
  return (Item){start, at};
}

static bool item_matches(Matcher *matcher, Item item, const char *at) {
  count_steps(matcher, (size_t)(item.end - item.start));
  if (at >= matcher->text_end) return false;
  switch (*item.start) {
  case '.': return true;
  case '%': return in_class((unsigned char)*at, (unsigned char)item.start[1]);
  case '[': return in_set((unsigned char)*at, item);
  default: return *at == *item.start;
  }
}

static const char *match_rest(Matcher *matcher, const char *at, const char *pattern);

// Tries the rest after as many of `item` as there are, up to `most`, then after ever fewer.
static const char *match_greedy(Matcher *matcher, const char *at, Item item, size_t least,
                                size_t most) {
  size_t count = 0;
  while (count < most && item_matches(matcher, item, at + count)) count++;
  for (count++; count > least; count--) {
    const char *end = match_rest(matcher, at + count - 1, item.end + 1);
    if (end) return end;
  }
  return NULL;
}

static const char *match_lazy(Matcher *matcher, const char *at, Item item) {
  const char *end;
  while (!(end = match_rest(matcher, at, item.end + 1)) && item_matches(matcher, item, at)) at++;
  return end;
}

static const char *open_capture(Matcher *matcher, const char *at, const char *pattern) {
  if (matcher->capture_count == MOST_CAPTURES) {
    fault_raise(matcher->L, "too many captures");
    return NULL;
  }
  bool is_position = *pattern == ')';
  matcher->captures[matcher->capture_count++] = (Capture){at, is_position ? at : NULL, is_position};
  const char *end = match_rest(matcher, at, pattern + is_position);
  if (!end) matcher->capture_count--;
  return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *pattern) {
  for (int i = matcher->capture_count - 1; i >= 0; i--) {
    Capture *capture = &matcher->captures[i];
    if (capture->end) continue;
    capture->end = at;
    const char *end = match_rest(matcher, at, pattern);
    if (!end) capture->end = NULL;
    return end;
  }
  fault_raise(matcher->L, "invalid pattern capture");
  return NULL;
}

// Each of these three moves `*pattern` past its item, and returns where that ends in the text.

static const char *match_balanced(Matcher *matcher, const char *at, const char **pattern) {
  const char *pair = *pattern + 2;
  if (matcher->pattern_end - pair < 2) {
    fault_raise(matcher->L, "malformed pattern (missing arguments to '%%b')");
  }
  *pattern += 4;
  if (at >= matcher->text_end || *at != pair[0]) return NULL;
  for (size_t open = 1; ++at < matcher->text_end;) {
    count_steps(matcher, 1);
    if (*at == pair[1] && --open == 0) return at + 1;
    if (*at != pair[1] && *at == pair[0]) open++;
  }
  return NULL;
}

static const char *match_frontier(Matcher *matcher, const char *at, const char **pattern) {
  if ((*pattern)[2] != '[') fault_raise(matcher->L, "missing '[' after '%%f' in pattern");
  Item set = item_at(matcher, *pattern + 2);
  *pattern = set.end;
  unsigned char before = at == matcher->text ? 0 : (unsigned char)at[-1];
  return !in_set(before, set) && in_set((unsigned char)*at, set) ? at : NULL;
}

static const char *match_again(Matcher *matcher, const char *at, const char **pattern) {
  int number = (*pattern)[1] - '0';
  *pattern += 2;
  if (number < 1 || number > matcher->capture_count || !matcher->captures[number - 1].end) {
    fault_raise(matcher->L, "invalid capture index %%%d in pattern", number);
    return NULL;
  }
  const Capture *capture = &matcher->captures[number - 1];
  size_t length = (size_t)(capture->end - capture->start);
  if (capture->is_position || (size_t)(matcher->text_end - at) < length) return NULL;
  count_steps(matcher, length / BYTES_COPIED);
  return memcmp(capture->start, at, length) == 0 ? at + length : NULL;
}

// Walks the items that leave no choice, and hands over at the first that does. Patterns are Lua
// strings, which end in a zero byte, so looking one ahead is safe.
static const char *match_items(Matcher *matcher, const char *at, const char *pattern) {
  while (at && pattern < matcher->pattern_end) {
    count_steps(matcher, 1);
    if (*pattern == '(') return open_capture(matcher, at, pattern + 1);
    if (*pattern == ')') return close_capture(matcher, at, pattern + 1);
    if (*pattern == '$' && pattern + 1 == matcher->pattern_end) {
      return at == matcher->text_end ? at : NULL;
    }
    unsigned char escaped = *pattern == '%' ? (unsigned char)pattern[1] : 0;
    if (escaped == 'b') {
      at = match_balanced(matcher, at, &pattern);
    } else if (escaped == 'f') {
      at = match_frontier(matcher, at, &pattern);
    } else if (isdigit(escaped)) {
      at = match_again(matcher, at, &pattern);
    } else {
      Item item = item_at(matcher, pattern);
      switch (*item.end) {
      case '*': return match_greedy(matcher, at, item, 0, SIZE_MAX);
      case '+': return match_greedy(matcher, at, item, 1, SIZE_MAX);
      case '?': return match_greedy(matcher, at, item, 0, 1);
      case '-': return match_lazy(matcher, at, item);
      default: at = item_matches(matcher, item, at) ? at + 1 : NULL;
      }
      pattern = item.end;
    }
  }
  return at;
}

static const char *match_rest(Matcher *matcher, const char *at, const char *pattern) {
  if (++matcher->depth > DEEPEST_MATCH) fault_raise(matcher->L, "pattern too complex");
  count_steps(matcher, 1);
  const char *end = match_items(matcher, at, pattern);
  matcher->depth--;
  return end;
}

const char *pattern_match(Matcher *matcher, const char *at) {
  matcher->capture_count = 0;
  matcher->depth = 0;
  const char *end = match_rest(matcher, at, matcher->pattern);
  charge_steps(matcher);
  return end;
}
