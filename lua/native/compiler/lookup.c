#include "compiler/lookup.h"

#include <string.h>

#include "suggest.h"

// A suggestion looks at every id of a kind, so a flood of faults goes without.
enum { MOST_IDS_COMPARED = 500000 };

static const char *bare_part(const char *id) {
  const char *colon = strchr(id, ':');
  return colon ? colon + 1 : id;
}

static bool has_prefix(const char *id, const char *mod_id) {
  size_t length = strlen(mod_id);
  return strncmp(id, mod_id, length) == 0 && id[length] == ':';
}

static const Dependency *dependency_for(const Mod *mod, const char *id) {
  for (uint32_t i = 0; i < mod->dependencies.count; i++) {
    if (has_prefix(id, mod->dependencies.items[i].id)) return &mod->dependencies.items[i];
  }
  return NULL;
}

bool names_absent_mod(const Mod *mod, const char *id) {
  const Dependency *dependency = dependency_for(mod, id);
  return dependency && !dependency->version;
}

static bool declares(const Mod *mod, const char *id) {
  return has_prefix(id, mod->id) || dependency_for(mod, id);
}

// A patch hands back the ids that earlier authors put in the definition, so it may use theirs.
static bool may_use(const Subject *subject, const char *id) {
  if (!subject->mod || declares(subject->mod, id)) return true;
  for (const Version *version = subject->version; version; version = version->earlier) {
    if (declares(version->mod, id)) return true;
  }
  return false;
}

Definition *lookup_own(const Registry *registry, const Mod *mod, Kind kind, const char *bare_id) {
  Definition *found = registry_first_named(registry, bare_id);
  while (found && (found->mod != mod || namespace_of(found->kind) != namespace_of(kind))) {
    found = registry_next_named(found);
  }
  return found;
}

bool is_used_by_a_mod(const Registry *registry, Kind kind, const char *bare_id) {
  const Definition *found = registry_first_named(registry, bare_id);
  while (found && (!found->mod || namespace_of(found->kind) != namespace_of(kind))) {
    found = registry_next_named(found);
  }
  return found;
}

// How well a definition answers to an id, with 0 for not at all.
static int rank_of(const Definition *definition, const Subject *subject, Kind kind,
                   const char *id) {
  if (namespace_of(definition->kind) != namespace_of(kind)) return 0;
  if (*id == ':') return definition->sure_id != NULL;
  if (strchr(id, ':')) return strcmp(definition->id, id) == 0 && may_use(subject, id);
  if (definition->sure_id) return 1;
  bool of_base = has_prefix(definition->id, "base");
  // The base game yields, so that what a release adds to it cannot make a mod's id ambiguous.
  if (!subject->mod) {
    return 2 + 4 * is_of_kind(definition, kind) + 2 * !definition->renamed + !of_base;
  }
  if (definition->mod == subject->mod || !definition->mod) return 3;
  return of_base ? 2 : 0;
}

Definition *lookup(const Registry *registry, const Subject *subject, Kind kind, const char *id) {
  Definition *best = NULL;
  int best_rank = 0;
  Definition *namesake = registry_first_named(registry, bare_part(id));
  for (; namesake; namesake = registry_next_named(namesake)) {
    int rank = rank_of(namesake, subject, kind, id);
    if (rank >= best_rank) best = rank > best_rank ? namesake : NULL;
    if (rank > best_rank) best_rank = rank;
  }
  return best && best->renamed ? best->renamed : best;
}

static const char *noun_for(Kind kind) {
  static const char *const nouns[KINDS] = {
      "a card",
      "a hazard",
      "a foe",
      "a hero",
      "a card or hazard",
      "a keyword",
      "a resource or counter",
      "a pool",
      "a deck",
      "a world",
      "an unlock",
      "a feat",
      "a ladder",
      "a scene",
      "an event",
      "a zone",
      "a row",
      "a pile",
  };
  return nouns[kind];
}

static void add_missing_dependency(Words *words, const Mod *mod, const char *id) {
  int length = (int)strcspn(id, ":");
  words_add(words,
            " belongs to mod \"%.*s\", which is not a dependency of \"%s\"; add it to depends in "
            "mod.lua%s",
            length, id, mod->id, mod->dependencies.count > 1 ? "" : ", in a folder with init.lua");
}

// Returns whether some mod has a definition of that bare id and kind.
static bool add_namesakes(Words *words, const Registry *registry, const Subject *subject, Kind kind,
                          const char *id) {
  const Definition *stranger = NULL;
  Words choices = {""};
  const Definition *namesake = registry_first_named(registry, bare_part(id));
  for (; namesake; namesake = registry_next_named(namesake)) {
    if (!is_of_kind(namesake, kind)) continue;
    stranger = namesake;
    if (namesake->mod && !may_use(subject, namesake->id)) continue;
    Words later = choices;
    choices = words_quoted(namesake->id);
    if (*later.text) words_add(&choices, " or %s", later.text);
  }
  if (!stranger) return false;
  if (subject->mod && !*choices.text) {
    add_missing_dependency(words, subject->mod, stranger->id);
  } else if (strchr(id, ':')) {
    words_add(words, " is not %s; did you mean %s?", noun_for(kind), choices.text);
  } else {
    words_add(words, " is %s; write %s", subject->mod ? "a dependency's id" : "ambiguous",
              choices.text);
  }
  return true;
}

const char *closest_id(const Registry *registry, const Subject *subject, Kind kind,
                       const char *id) {
  const List *list = &registry->definitions[namespace_of(kind)];
  const Definition *closest = NULL;
  uint64_t compared = (uint64_t)registry->diagnostics.count * list->count;
  if (registry->has_errors && compared > MOST_IDS_COMPARED) return NULL;
  if (kind == KIND_COUNTER && strcmp(id, "health") == 0) return "hp"; // and not "heat"
  Suggestion suggestion = suggestion_for(bare_part(id));
  for (uint32_t i = 0; i < list->count; i++) {
    const Definition *definition = list->items[i];
    const char *best = suggestion.best;
    if (is_of_kind(definition, kind)) suggestion_offer(&suggestion, definition->bare_id);
    if (suggestion.best != best) closest = definition;
  }
  for (int i = 0; kind == KIND_COUNTER && !closest && quantity_names[i]; i++) {
    if (strcmp(quantity_names[i], id) != 0) suggestion_offer(&suggestion, quantity_names[i]);
  }
  if (!closest) return suggestion.best;
  bool bare_will_do = lookup(registry, subject, kind, closest->bare_id) == closest;
  return bare_will_do && !strchr(id, ':') ? closest->bare_id : closest->id;
}

Words explain_lookup(const Registry *registry, const Subject *subject, Kind kind, const char *id) {
  Words words = words_quoted(id);
  const Definition *other = lookup(registry, subject, kind, id);
  if (subject->mod && names_absent_mod(subject->mod, id)) {
    words_add(&words, " belongs to an optional mod that is not loaded; test tyche.mods first");
    return words;
  }
  if (subject->mod && strchr(id, ':') && !may_use(subject, id)) {
    add_missing_dependency(&words, subject->mod, id);
    return words;
  }
  if (!other && add_namesakes(&words, registry, subject, kind, id)) return words;
  for (Kind space = KIND_TEMPLATE; !other && space < KINDS; space++) {
    other = lookup(registry, subject, space, id);
    if (other && !other->mod && namespace_of(space) == KIND_ZONE) other = NULL;
  }
  words_add(&words, " is %s%snot %s", other ? noun_for(other->kind) : "", other ? ", " : "",
            noun_for(kind));
  const char *closest = closest_id(registry, subject, kind, id);
  if (closest) {
    words_add(&words, "; did you mean \"%s\"?", closest);
  } else if (other && other->kind == KIND_KEYWORD && kind == KIND_COUNTER) {
    words_add(&words, "; to count one, use the quantity { cards_with = \"%s\" }", id);
  } else if (other) {
    words_add(&words, "; name %s here", noun_for(kind));
  } else if (!subject->mod) {
    words_add(&words, "; correct the id, or load the mod that defines it");
  } else if (kind == KIND_COUNTER) {
    words_add(&words, "; use hp, energy, light, heat or brace, or define it with tyche.counter");
  } else {
    words_add(&words, "; correct the id, or define it with tyche.%s",
              is_definable(kind)  ? kind_names[kind]
              : kind == KIND_ZONE ? "pile"
                                  : "card");
  }
  return words;
}
