// Everything that the loaded mods have defined, and what was found wrong with it.

#ifndef TYCHE_REGISTRY_H
#define TYCHE_REGISTRY_H

#include "compiler/arena.h"
#include "definitions/definitions.h"
#include "sandbox/sandbox.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

// Cards, hazards, foes and heroes are all templates, and share that namespace. Rows and piles share
// that of zones. Each other kind has its own.
typedef enum {
  KIND_CARD,
  KIND_HAZARD,
  KIND_FOE,
  KIND_HERO,
  KIND_TEMPLATE,
  KIND_KEYWORD,
  KIND_COUNTER,
  KIND_POOL,
  KIND_DECK,
  KIND_WORLD,
  KIND_UNLOCK,
  KIND_FEAT,
  KIND_LADDER,
  KIND_SCENE,
  KIND_EVENT,
  KIND_ZONE,
  KIND_ROW,
  KIND_PILE,
  KINDS
} Kind;

// Both end with NULL. The quantities are those that are written as one word, by their kind.
extern const char *const kind_names[], *const quantity_names[];

static inline Kind namespace_of(Kind kind) {
  if (kind > KIND_ZONE) return KIND_ZONE;
  return kind < KIND_TEMPLATE ? KIND_TEMPLATE : kind;
}

// Whether definitions have this kind, which is otherwise only the name of a namespace.
static inline bool is_definable(Kind kind) {
  return kind != KIND_TEMPLATE && kind != KIND_ZONE;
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
  TycheWorld rules; // all but its hero, deck and reach, which depend on the setup
  uint32_t deck;    // 0 if each of its heroes has one
  TycheIds heroes;
} World;

enum { MAX_HEROES = 256 }; // of one world

typedef struct {
  uint32_t pool, replacement;
} PoolSwap;
typedef TYCHE_LIST(PoolSwap) PoolSwaps;

// What a hero has beside its template.
typedef struct {
  uint32_t deck; // in place of the world's; or 0
  PoolSwaps pools;
} Hero;

typedef TYCHE_LIST(struct UnlockEffect) UnlockEffects;

typedef struct {
  int32_t price, slots;
  uint32_t required_feat;
  UnlockEffects effect;
} Unlock;

typedef struct {
  int32_t reward;
  int64_t times;
  uint32_t world, hero, scene;
  TycheStatus outcome;
  const TycheCondition *condition;
  int32_t rung;
  int64_t score;
  bool daily, counts_events, sum;
  TychePower events; // those that it counts: `on`, and some of the filters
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
  bool uses_newer_names;    // it names a built-in that yields to a mod's id: see lookup.h
  uint32_t value_count;     // a measure of its size
  const struct Edge *edges; // see graph.h
  const char *name, *singular, *text, *description;
  const char *icon, *color, *image, *sound, *music;
  const void *meta;
  Texts formerly;
  union {
    struct {
      TycheTemplate template;
      Hero hero;
    };
    TycheKeyword keyword;
    TycheCounter counter;
    TychePool pool;
    TycheEntries deck;
    World world;
    Unlock unlock;
    Feat feat;
    Ladder ladder;
    TycheScene scene;
    TycheModEvent event;
    TycheZoneDefinition zone;
  };
} Version;

typedef struct Definition {
  Kind kind;
  uint32_t number; // the id that the core knows it by
  const char *id, *bare_id;
  const Mod *mod; // NULL for a built-in
  // Of a built-in that yields its bare id to mods: the id that always means it, as ":hp_max".
  const char *sure_id;
  Version *latest;
  struct Definition *next;    // in its bucket
  struct Definition *renamed; // if this is only a former id: the definition that had it
} Definition;

// One step of a path such as effect[2].amount: a key, or else an index.
typedef struct {
  const char *key;
  lua_Integer index;
  bool is_subject; // the fault is in the key itself, so the message quotes it apart from the path
} Step;

typedef TYCHE_LIST(Step) Path;

// Lua knows the lines of calls, but not those of fields. The host finds them from `path` and `id`.
typedef struct {
  bool warning;
  SourceLine where;
  const char *message;
  Path path;      // to the field, from the table that the call at `where` was given
  const char *id; // of that table, if it is a definition
} Diagnostic;

typedef struct {
  const Mod *mod; // the one whose ids it uses
  SourceLine where;
} Script;

// The text of a value for one of the loading mod's settings.
typedef struct {
  const char *id, *text;
  int rank; // of several values for one setting, that of the highest rank is taken
} Chosen;

enum { MAX_MOD_EVENTS = 4096, MAX_DIAGNOSTICS = 1000, BUCKETS = 1 << 14 };

typedef struct {
  Sandbox *sandbox;
  Arena arena;
  const Mod *loading;
  List definitions[KINDS]; // of Definition, by namespace, in order of number
  List scripts;            // of Script. Their functions are the sandbox's SANDBOX_SCRIPTS.
  List links;              // of Link: what waits for the end of the loading mod
  List broken_links;       // what waits for the last mod, to be explained
  List last_checks;        // of Link: what waits for the last mod, to be checked
  List settings;           // of settings.c's Setting
  List presentations;      // of presentation.c's Presentation
  TYCHE_LIST(Chosen) chosen;
  List diagnostics;
  bool has_errors, has_renames;
  SandboxFault stop; // why the compiler was last cut short, if it was
  Definition *buckets[BUCKETS];
} Registry;

// Numbers the definition and makes it findable. `mod` is NULL for a built-in.
Definition *registry_add(lua_State *L, Registry *registry, Kind kind, const Mod *mod,
                         const char *bare_id);

// Makes an id that the loading mod used to have mean the definition.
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

// The deck that a run starts with, unless an unlock replaces it. `hero` is 0 for the plain hero.
static inline uint32_t starting_deck(const Registry *registry, const World *world, uint32_t hero) {
  uint32_t own = hero ? registry_at(registry, KIND_HERO, hero)->latest->hero.deck : 0;
  return own ? own : world->deck;
}

void registry_note(lua_State *L, Registry *registry, Diagnostic diagnostic);

#endif
