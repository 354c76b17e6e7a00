// Part of tyche.h: setups, and the ids of what they hold.

#ifndef TYCHE_SETUPS_H
#define TYCHE_SETUPS_H

typedef struct TycheSetup TycheSetup;

// The TYCHE_VERSION of the library that the program is running with.
const char *tyche_version(void);

// The Lua module that makes setups holds a library of its own. This says whether the two were built
// from the same sources. If not, tyche_run_new returns NULL, and no other function may be given the
// setup.
bool tyche_setup_matches(const TycheSetup *setup);

// A mod's keywords, counters and zones are numbered after the built-in ones.
enum { TYCHE_CONCEALED = 1, TYCHE_FIRST_KEYWORD };

// clang-format off
enum {
  TYCHE_HP = 1, TYCHE_ENERGY, TYCHE_LIGHT, TYCHE_HEAT, TYCHE_BRACE, TYCHE_HP_MAX,
  TYCHE_FIRST_COUNTER
};

typedef uint32_t TycheZone;
enum {
  TYCHE_IN_HAND = 1, TYCHE_IN_ITEMS, TYCHE_IN_HERO, TYCHE_IN_FOES, // the rows
  TYCHE_IN_PLAY, // `resolving`, which content cannot name
  TYCHE_IN_DRAW, TYCHE_IN_DISCARD, TYCHE_IN_WORLD, TYCHE_IN_EXHAUSTED, TYCHE_IN_DECK,
  TYCHE_FIRST_MOD_ZONE
};

// What a template is. A foe is a hazard.
typedef enum {
  TYCHE_NO_SORT, TYCHE_SORT_CARD, TYCHE_SORT_HAZARD, TYCHE_SORT_ITEM, TYCHE_SORT_HERO
} TycheSort;

typedef enum {
  TYCHE_COMMON, TYCHE_UNCOMMON, TYCHE_RARE, TYCHE_LEGENDARY, TYCHE_SIGNATURE, TYCHE_RARITIES
} TycheRarity;
// clang-format on

// Where a card is put: a zone, alone for the top of a pile or the end of a row, or with flags.
typedef uint32_t TycheDestination;
enum {
  TYCHE_ZONE_BITS = 0xff,
  TYCHE_UNDERNEATH = 0x100,
  TYCHE_ANYWHERE = 0x200, // at a random depth
  TYCHE_SHUFFLED = 0x400, // the pile is then shuffled

  TYCHE_TO_HAND = TYCHE_IN_HAND,
  TYCHE_TO_DISCARD = TYCHE_IN_DISCARD,
  TYCHE_TO_DRAW = TYCHE_IN_DRAW | TYCHE_ANYWHERE,
  TYCHE_TO_DRAW_TOP = TYCHE_IN_DRAW,
  TYCHE_TO_DRAW_BOTTOM = TYCHE_IN_DRAW | TYCHE_UNDERNEATH,
  TYCHE_TO_WORLD = TYCHE_IN_WORLD | TYCHE_SHUFFLED,
  TYCHE_TO_WORLD_TOP = TYCHE_IN_WORLD,
  TYCHE_TO_WORLD_BOTTOM = TYCHE_IN_WORLD | TYCHE_UNDERNEATH,
  TYCHE_TO_EXHAUSTED = TYCHE_IN_EXHAUSTED,
};

// The things of each kind are numbered from 1 to tyche_count. Those numbers depend on which mods
// are loaded, so store a thing's full id, such as "base:axe", and find its number again.
typedef enum {
  TYCHE_KIND_TEMPLATE, // a card, item, hazard, foe or hero; the last is the plain hero
  TYCHE_KIND_KEYWORD,
  TYCHE_KIND_RESOURCE, // or counter
  TYCHE_KIND_ZONE,
  TYCHE_KIND_POOL,
  TYCHE_KIND_SCENE,
  TYCHE_KIND_EVENT, // of a mod's own
} TycheKind;

uint32_t tyche_count(const TycheSetup *setup, TycheKind kind);

// Both give NULL if there is no such thing. The name is what players see.
const char *tyche_full_id(const TycheSetup *setup, TycheKind kind, uint32_t id);
const char *tyche_name(const TycheSetup *setup, TycheKind kind, uint32_t id);

// The thing with that full id, or 0. It searches them all, so keep what it gives.
uint32_t tyche_find(const TycheSetup *setup, TycheKind kind, const char *full_id);

// Each `_info` function gives what a mod defined, or all zeroes if there is no such thing.

typedef struct {
  const char *id;
  uint32_t hero; // a template
  uint32_t act_count;
} TycheWorldInfo;

TycheWorldInfo tyche_world_info(const TycheSetup *setup);

// As printed. For a card in a run, see tyche_effective.
typedef struct {
  TycheSort sort;
  TycheRarity rarity;
  bool foe, exhaust, retain, innate, spend_all, unique, discardable;
  int64_t cost, price;
  int64_t hp_low, hp_high; // of a foe or a hero
  uint32_t upgrades_to;
  uint32_t move_count; // of a foe; or another hazard's intents
} TycheTemplateInfo;

TycheTemplateInfo tyche_template_info(const TycheSetup *setup, uint32_t template_id);

// One of a foe's moves, from 1. `text` is NULL unless the mod wrote one.
typedef struct {
  const char *id, *name, *text;
} TycheMoveInfo;

TycheMoveInfo tyche_move_info(const TycheSetup *setup, uint32_t template_id, uint32_t move);

typedef struct {
  int64_t min;
  bool absorbs_damage, wears_off;
} TycheKeywordInfo;

TycheKeywordInfo tyche_keyword_info(const TycheSetup *setup, uint32_t keyword);

typedef struct {
  int64_t min, max;
  int32_t decimals; // with 2, show 150 as 1.50
  bool absorbs_damage, hidden;
} TycheResourceInfo;

TycheResourceInfo tyche_resource_info(const TycheSetup *setup, uint32_t resource);

typedef struct {
  bool row; // or else a pile
  bool lasting, secret, spread, reorder;
  uint32_t size; // of a row
} TycheZoneInfo;

TycheZoneInfo tyche_zone_info(const TycheSetup *setup, TycheZone zone);

// Scene 0 is the built-in one, which a world of hazards plays.
typedef struct {
  bool has_turns, is_map;
  uint32_t first_command, command_count; // their ids are consecutive
} TycheSceneInfo;

TycheSceneInfo tyche_scene_info(const TycheSetup *setup, uint32_t scene);

typedef struct {
  const char *id, *name, *text; // as for a move
  uint32_t scene;
  TycheZone from; // where its target is, or 0 if it takes none
  uint32_t currency;
} TycheCommandInfo;

TycheCommandInfo tyche_command_info(const TycheSetup *setup, uint32_t command);

// What a run of this setup can reach: a script; and, leaving aside what scripts do, a copy of the
// template.
bool tyche_setup_is_scripted(const TycheSetup *setup);
bool tyche_setup_reaches(const TycheSetup *setup, uint32_t template_id);

#endif
