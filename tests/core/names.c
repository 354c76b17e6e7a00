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
  TycheZoneDefinition zones[MAX_DEFINED];
  char scene_names[MAX_DEFINED][MAX_NAME];
  TycheScene scenes[MAX_DEFINED];
  TycheModEvent events[MAX_DEFINED];
  TycheEffect effects[MAX_DEFINED];
  Id listed[MAX_LISTED];
  uint32_t listed_count, effect_count;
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
  defined.templates[index] = (TycheTemplate){
      id, id, hazard, .discardable = true, .exilable = true, .cost = hazard ? 9 : 0};
  return index + 1;
}

Id scene_named(const char *name) {
  for (uint32_t i = 0; i < defined.all.scenes.count; i++) {
    if (!strcmp(defined.scene_names[i], name)) return i + 1;
  }
  uint32_t index = next_index(&defined.all.scenes.count);
  char *id = defined.scene_names[index];
  (void)snprintf(id, MAX_NAME, "%s", name);
  defined.scenes[index] = (TycheScene){id, id};
  return index + 1;
}

static TycheIds list_of(const char *names, Id id_of(const char *name)) {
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
    for (; copies > 0; copies--, list.count++) defined.listed[defined.listed_count++] = id_of(name);
  }
  return list;
}

TycheIds named_list(const char *names) {
  return list_of(names, named);
}

TycheIds scene_list(const char *names) {
  return list_of(names, scene_named);
}

TycheEffects kept(TycheEffects effects) {
  TycheEffect *first = defined.effects + defined.effect_count;
  for (uint32_t i = 0; i < effects.count; i++) {
    defined.effects[next_index(&defined.effect_count)] = effects.items[i];
  }
  return (TycheEffects){first, effects.count};
}

Id define_scene(TycheScene definition) {
  Id id = scene_named(definition.id);
  definition.name = definition.id;
  defined.scenes[id - 1] = definition;
  return id;
}

Id define_zone(TycheZoneDefinition definition) {
  uint32_t index = next_index(&defined.all.zones.count);
  defined.zones[index] = definition;
  return index + TYCHE_FIRST_MOD_ZONE;
}

Id mod_event(const char *name) {
  uint32_t index = next_index(&defined.all.events.count);
  defined.events[index] = (TycheModEvent){name, name};
  return index + 1;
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
  defined.all.zones.items = defined.zones;
  defined.all.scenes.items = defined.scenes;
  defined.all.events.items = defined.events;
  return &defined.all;
}

const char *template_name(Id id) {
  if (id == defined.all.templates.count + 1) return "hero";
  return id ? defined.names[id - 1] : "?";
}

const char *keyword_name(Id id) {
  return id == TYCHE_CONCEALED ? "concealed" : defined.keywords[id - TYCHE_FIRST_KEYWORD].id;
}

const char *resource_name(Id id) {
  static const char *const built_in[] = {"?", "hp", "energy", "light", "heat", "brace", "hp_max"};
  return id < TYCHE_FIRST_COUNTER ? built_in[id] : defined.counters[id - TYCHE_FIRST_COUNTER].id;
}

const char *scene_name(Id id) {
  return id ? defined.scene_names[id - 1] : "";
}

const char *zone_name(Id id) {
  return id < TYCHE_FIRST_MOD_ZONE ? ty_built_in_zones[id].id
                                   : defined.zones[id - TYCHE_FIRST_MOD_ZONE].id;
}

void forget_definitions(void) {
  defined.all = (TycheDefinitions){0};
  defined.listed_count = defined.effect_count = 0;
}
