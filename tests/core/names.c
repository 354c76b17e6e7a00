#include "names.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "suite.h"

enum { MAX_DEFINED = 128, MAX_NAME = 32, MAX_LISTED = 16 * TYCHE_MAX_CARDS };

static struct {
  TycheDefinitions all;
  char names[MAX_DEFINED][MAX_NAME];
  TycheTemplate templates[MAX_DEFINED];
  TycheKeyword keywords[MAX_DEFINED];
  TycheCounter counters[MAX_DEFINED];
  TychePool pools[MAX_DEFINED];
  Id listed[MAX_LISTED];
  uint32_t listed_count;
} defined;

static uint32_t next_index(uint32_t *count) {
  assert_true(*count < MAX_DEFINED);
  return (*count)++;
}

Id named(const char *name) {
  for (uint32_t i = 0; i < defined.all.templates.count; i++) {
    if (!strcmp(defined.names[i], name)) return i + 1;
  }
  uint32_t index = next_index(&defined.all.templates.count);
  char *id = defined.names[index];
  (void)snprintf(id, MAX_NAME, "%s", name);
  bool hazard = isupper((unsigned char)*name);
  defined.templates[index] =
      (TycheTemplate){id, id, hazard, .discardable = true, .exilable = true, .cost = hazard * 9};
  return index + 1;
}

TycheIds named_list(const char *names) {
  TycheIds list = {defined.listed + defined.listed_count, 0};
  char name[MAX_NAME];
  for (int length = 0; names && sscanf(names, " %31[^ *|]%n", name, &length) == 1;) {
    names += length;
    long copies = 1;
    if (*names == '*') {
      char *end = NULL;
      copies = strtol(names + 1, &end, 10);
      names = end;
    }
    assert_true(defined.listed_count + copies <= MAX_LISTED);
    for (; copies > 0; copies--, list.count++) defined.listed[defined.listed_count++] = named(name);
  }
  return list;
}

Id define_template(TycheTemplate definition) {
  Id id = named(definition.id);
  definition.id = definition.name = defined.names[id - 1];
  defined.templates[id - 1] = definition;
  return id;
}

Id define_keyword(TycheKeyword definition) {
  uint32_t index = next_index(&defined.all.keywords.count);
  defined.keywords[index] = definition;
  return index + TYCHE_FIRST_KEYWORD;
}

Id define_counter(TycheCounter definition) {
  uint32_t index = next_index(&defined.all.counters.count);
  defined.counters[index] = definition;
  return index + TYCHE_FIRST_COUNTER;
}

Id pool(const char *name, const char *templates) {
  uint32_t index = next_index(&defined.all.pools.count);
  defined.pools[index] = (TychePool){name, named_list(templates)};
  return index + 1;
}

const TycheDefinitions *definitions(void) {
  defined.all.templates.items = defined.templates;
  defined.all.keywords.items = defined.keywords;
  defined.all.counters.items = defined.counters;
  defined.all.pools.items = defined.pools;
  return &defined.all;
}

const char *template_name(Id id) {
  return id ? defined.names[id - 1] : "?";
}

const char *keyword_name(Id id) {
  return id == TYCHE_CONCEALED ? "concealed" : defined.keywords[id - TYCHE_FIRST_KEYWORD].id;
}

const char *resource_name(Id id) {
  static const char *const built_in[] = {"?", "hp", "energy", "light", "heat", "brace"};
  return id < TYCHE_FIRST_COUNTER ? built_in[id] : defined.counters[id - TYCHE_FIRST_COUNTER].id;
}

void forget_definitions(void) {
  defined.all = (TycheDefinitions){0};
  defined.listed_count = 0;
}
