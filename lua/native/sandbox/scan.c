// A light pass over source text, which knows just enough of Lua to tell code from strings and
// comments. It finds the `#` operators for length.c, and refuses chains like a.b.c.d of absurd
// length: to name the culprit in an error, Lua 5.4.4 recurses along one until the C stack ends.

#include <string.h>

#include "sandbox/internal.h"

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static bool is_word_part(char c) {
  return is_digit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

// The number of `=` in a long bracket such as [==[ that begins at `at`, or -1. The source ends
// with a zero byte, so looking ahead is safe.
static long long_bracket_level(const char *at, char bracket) {
  if (*at != bracket) return -1;
  size_t level = strspn(at + 1, "=");
  return at[level + 1] == bracket ? (long)level : -1;
}

static const char *skip_long_string(const char *at, const char *end, long level) {
  for (at += level + 2; at < end; at++) {
    if (long_bracket_level(at, ']') == level) return at + level + 2;
  }
  return end;
}

static const char *skip_comment(const char *at, const char *end) {
  long level = long_bracket_level(at, '[');
  if (level >= 0) return skip_long_string(at, end, level);
  while (at < end && *at != '\n' && *at != '\r') at++;
  return at;
}

static const char *skip_string(const char *at, const char *end) {
  char quote = *at++;
  while (at < end && *at != quote) at += *at == '\\' ? 2 : 1;
  return at < end ? at + 1 : end;
}

static unsigned short *current_chain(Scanner *scanner) {
  // Lua itself refuses brackets nested deeper than there are slots here.
  return &scanner->chains[(unsigned)scanner->depth % (sizeof scanner->chains / sizeof(short))];
}

static void open_bracket(Scanner *scanner) {
  scanner->depth++;
  *current_chain(scanner) = 0;
}

// What a bracket holds, as in (a.b).c or a[b.c], may be a part of the chain around it.
static void close_bracket(Scanner *scanner) {
  unsigned short inner = *current_chain(scanner);
  scanner->depth--;
  if (inner > *current_chain(scanner)) *current_chain(scanner) = inner;
}

static bool leads_to_expression(const char *word, size_t length) {
  static const char *const keywords[] = {"and",   "or",    "not",    "if", "elseif",
                                         "while", "until", "return", "in"};
  for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++) {
    if (strncmp(word, keywords[i], length) == 0 && !keywords[i][length]) return true;
  }
  return false;
}

// Whether a value can end with this token. Spaces and comments change nothing.
static void note_token(Scanner *scanner, const char *token, size_t length) {
  if (is_word_part(*token)) {
    scanner->after_value = !leads_to_expression(token, length);
  } else if ((unsigned char)*token > ' ' && strncmp(token, "--", 2) != 0) {
    scanner->after_value = strchr(")]}\"'", token[length - 1]) != NULL;
  }
}

// A word goes on with a chain only as the name after a dot.
static const char *skip_word(Scanner *scanner, const char *at) {
  if (!scanner->after_dot) *current_chain(scanner) = 0;
  scanner->after_dot = false;
  while (is_word_part(*at)) at++;
  return at;
}

static const char *skip_dots(Scanner *scanner, const char *at) {
  size_t dots = strspn(at, ".");
  scanner->after_dot = dots == 1 && !is_digit(at[1]);
  if (scanner->after_dot) ++*current_chain(scanner);
  return at + dots;
}

static const char *skip_square_bracket(Scanner *scanner, const char *at) {
  long level = long_bracket_level(at, '[');
  if (level >= 0) return skip_long_string(at, scanner->end, level);
  ++*current_chain(scanner);
  open_bracket(scanner);
  return at + 1;
}

static const char *skip_token(Scanner *scanner, const char *at) {
  switch (*at) {
  case '"':
  case '\'': return skip_string(at, scanner->end);
  case '-': return at[1] == '-' ? skip_comment(at + 2, scanner->end) : at + 1;
  case '.': return skip_dots(scanner, at);
  case '[': return skip_square_bracket(scanner, at);
  case '(':
  case '{': open_bracket(scanner); return at + 1;
  case ']':
  case ')':
  case '}': close_bracket(scanner); return at + 1;
  case ',':
  case ';': *current_chain(scanner) = 0; return at + 1;
  default: return is_word_part(*at) ? skip_word(scanner, at) : at + 1;
  }
}

ScanStop scan_source(Scanner *scanner, size_t size) {
  const char *start = scanner->at;
  while (scanner->at < scanner->end && (size_t)(scanner->at - start) < size) {
    if (*scanner->at == '#') return SCAN_LENGTH;
    const char *token = scanner->at;
    scanner->at = skip_token(scanner, token);
    note_token(scanner, token, (size_t)(scanner->at - token));
    if (*current_chain(scanner) > LONGEST_CHAIN) return SCAN_LONG_CHAIN;
  }
  return SCAN_TEXT;
}

// How far an operand is followed.
enum { LOOKAHEAD = 256 };

static const char *skip_spaces(const char *at, const char *end) {
  while (at < end && (unsigned char)*at <= ' ') at++;
  return at;
}

static const char *copy_word(const char *at, const char *end, char *name) {
  size_t length = 0;
  for (; at < end && is_word_part(*at); at++) {
    if (length < LONGEST_OPERAND - 2) name[length++] = *at;
  }
  name[length] = '\0';
  return at;
}

static const char *skip_group(const char *at, const char *end) {
  int depth = 0;
  do {
    depth += (*at == '(' || *at == '[' || *at == '{') - (*at == ')' || *at == ']' || *at == '}');
    at = *at == '"' || *at == '\'' ? skip_string(at, end) : at + 1;
  } while (depth > 0 && at < end);
  return at;
}

void scan_operand(const char *at, const char *end, char name[LONGEST_OPERAND]) {
  if (end - at > LOOKAHEAD) end = at + LOOKAHEAD;
  at = copy_word(skip_spaces(at, end), end, name);
  if (is_digit(*name) || !strcmp(name, "nil") || !strcmp(name, "true") || !strcmp(name, "false") ||
      !strcmp(name, "not") || !strcmp(name, "function")) {
    *name = '\0';
    return;
  }
  for (at = skip_spaces(at, end); at < end; at = skip_spaces(at, end)) {
    if ((*at == '.' && at[1] != '.') || (*at == ':' && at[1] != ':')) {
      *name = '.';
      at = copy_word(skip_spaces(at + 1, end), end, name + 1);
    } else if (*at == '[') {
      const char *key = skip_spaces(at + 1, end);
      bool quoted = *key == '"' || *key == '\'';
      if (!quoted || *copy_word(key + 1, end, name + 1) != *key) memcpy(name + 1, "?", 2);
      *name = '.';
      at = skip_group(at, end);
    } else if (*at == '(' || *at == '{' || *at == '"' || *at == '\'') {
      *name = '\0';
      at = skip_group(at, end);
    } else {
      return;
    }
  }
}
