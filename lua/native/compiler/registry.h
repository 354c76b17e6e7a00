// Everything that the loaded mods have defined, and what was found wrong with it.

#ifndef TYCHE_REGISTRY_H
#define TYCHE_REGISTRY_H

#include "compiler/arena.h"
#include "sandbox/sandbox.h"
#include "tyche.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

// Cards and hazards are both templates, and share that namespace. Each later kind has its own.
typedef enum {
  KIND_CARD,
  KIND_HAZARD,
  KIND_TEMPLATE,
  KIND_KEYWORD,
  KIND_COUNTER,
  KIND_POOL,
  KIND_DECK,
  KIND_WORLD,
  KIND_UNLOCK,
  KIND_FEAT,
  KIND_LADDER,
  KINDS
} Kind;

// Both end with NULL. The quantities are those that are written as one word, by their kind.
extern const char *const kind_names[], *const quantity_names[];

static inline Kind namespace_of(Kind kind) {
  return kind < KIND_TEMPLATE ? KIND_TEMPLATE : kind;
}

typedef TYCHE_LIST(char *const) Texts;

typedef struct {
  const char *id;
  const char *version; // NULL for an optional dependency that is not loaded
} Dependency;

typedef struct {
  const char *id;
  TYCHE_LIST(Dependency) dependencies;
  const char *folder; // NULL for a one-file mod
} Mod;

// A mod may write what is its own in full, as "mod:name". Returns the name.
const char *without_mod(const Mod *mod, const char *name);

typedef struct {
  TycheWorld rules; // all but its deck, which an unlock may replace
  uint32_t deck;
} World;

typedef TYCHE_LIST(struct UnlockEffect) UnlockEffects;

typedef struct {
  int32_t price, slots;
  uint32_t required_feat;
  UnlockEffects effect;
} Unlock;

typedef struct {
  int32_t reward, times;
  uint32_t world;
  TycheStatus outcome;
  const TycheCondition *condition;
  int32_t rung, score;
  bool daily, counts_events, sum;
  TycheEventType on;
  uint32_t template_id, keyword, resource;
  int within;
} Feat;

typedef struct {
  const char *name, *text;
  UnlockEffects effect, per_slot;
  const void *meta;
} Rung;

typedef TYCHE_LIST(Rung) Rungs;
enum { MAX_RUNGS = 100 };

typedef struct {
  TycheIds worlds;
  Rungs rungs;
} Ladder;

// A definition as one mod left it: first its author, then each mod that patched it.
typedef struct Version {
  const struct Version *earlier;
  const Mod *mod;
  SourceLine where;
  bool faulty;
  uint32_t value_count; // a measure of its size
  const char *name, *text, *description;
  const char *icon, *color, *image;
  const void *meta;
  Texts formerly;
  union {
    TycheTemplate template;
    TycheKeyword keyword;
    TycheCounter counter;
    TychePool pool;
    TycheEntries deck;
    World world;
    Unlock unlock;
    Feat feat;
    Ladder ladder;
  };
} Version;

typedef struct Definition {
  Kind kind;
  uint32_t number; // the id that the core knows it by
  const char *id, *bare_id;
  const Mod *mod; // NULL for a built-in
  Version *latest;
  struct Definition *next;    // in its bucket
  struct Definition *renamed; // if this is only a former id: the definition that had it
} Definition;

typedef struct {
  bool warning;
  SourceLine where;
  const char *message;
} Diagnostic;

typedef struct {
  const Mod *mod; // the one whose ids it uses
  SourceLine where;
} Script;

// The text of a value for one of the loading mod's settings.
typedef struct {
  const char *id, *text;
} Chosen;

enum { MAX_DIAGNOSTICS = 1000, BUCKETS = 1 << 14 };

typedef struct {
  Sandbox *sandbox;
  Arena arena;
  const Mod *loading;
  List definitions[KINDS]; // of Definition, by namespace, in order of number
  List scripts;            // of Script. Their functions are the sandbox's SANDBOX_SCRIPTS.
  List links;              // of Link: what waits for the end of the loading mod
  List broken_links;       // what waits for the last mod, to be explained
  List settings;           // of settings.c's Setting
  TYCHE_LIST(Chosen) chosen;
  List diagnostics;
  bool has_errors, has_renames;
  SandboxFault stop; // why the compiler was last cut short, if it was
  Definition *buckets[BUCKETS];
} Registry;

// Numbers the definition and makes it findable. `mod` is NULL for a built-in.
Definition *registry_add(lua_State *L, Registry *registry, Kind kind, const Mod *mod,
                         const char *bare_id);

// Makes a former id of the definition findable.
Definition *registry_add_alias(lua_State *L, Registry *registry, Definition *definition,
                               const char *bare_id);

// Walks the definitions and former ids of one bare id, of any kind and mod, from the latest to the
// first.
Definition *registry_first_named(const Registry *registry, const char *bare_id);
Definition *registry_next_named(const Definition *definition);

// Returns NULL for 0, and for any other number that names nothing.
static inline Definition *registry_at(const Registry *registry, Kind kind, uint32_t number) {
  const List *list = &registry->definitions[namespace_of(kind)];
  return number - 1 < list->count ? list->items[number - 1] : NULL;
}

static inline const char *registry_id(const Registry *registry, Kind kind, uint32_t number) {
  const Definition *definition = registry_at(registry, kind, number);
  return definition ? definition->id : NULL;
}

void registry_note(lua_State *L, Registry *registry, Diagnostic diagnostic);

#endif
