// Definitions: what the compiler of mods fills in, to make content and setups of.
// The core trusts them. Checking every field, with an error at its line, is the compiler's job.
//
// The id of the template, pool, scene or event at index i of its list is i + 1. Keywords, counters
// and zones follow the built-in ones: theirs are i + TYCHE_FIRST_KEYWORD, and so on.
//
// Definitions are borrowed, with all that they point to: they must stay alive and unchanged for as
// long as the content or setup made from them.

#ifndef TYCHE_DEFINITIONS_H
#define TYCHE_DEFINITIONS_H

#include "definitions/powers.h"
#include "definitions/zones.h"

typedef struct {
  const char *id, *name, *text;
  TycheEffects effect;
  int32_t weight;  // a foe's weights add up to less than 2^32
  int32_t at_most; // times in a row, up to 65,535; or 0 for any number
  const TycheCondition *condition;
  uint32_t next; // a move's number, from 1; or 0
  const void *meta;
} TycheMove;

// A card, a hazard or a hero. `cost` is energy for a card, and progress for a hazard that is no
// foe.
typedef struct {
  const char *id, *name;
  bool hazard, foe, item, hero; // a foe is a hazard too, and keeps its progress
  bool exhaust, retain, innate, spend_all, unique;
  bool discardable, exilable, indestructible, keeps_progress;
  int64_t cost, price;
  TycheRarity rarity;
  uint32_t upgrades_to;
  TycheEntries keywords;
  const TycheCondition *playable;
  TycheEffects effect, on_draw, on_end_of_turn, on_partial_clear, on_cleared, on_discarded;
  TycheBranches intents;
  TychePowers powers;

  struct {
    int64_t low, high;
  } hp; // of a foe; a hero has the same in both, or 0 to leave the world's
  TycheEffects on_enter;
  TYCHE_LIST(TycheMove) moves;
  uint32_t first; // a move's number, from 1; or 0

  TycheEntries start; // a hero's resources and counters, in place of the world's
  TycheEntries pools; // for a hero: each pool, and the id of the one that takes its place
} TycheTemplate;

static inline TycheSort ty_sort_of(const TycheTemplate *template) {
  if (template->hazard) return TYCHE_SORT_HAZARD;
  if (template->hero) return TYCHE_SORT_HERO;
  return template->item ? TYCHE_SORT_ITEM : TYCHE_SORT_CARD;
}

typedef enum { TYCHE_LASTS_IN_ROW, TYCHE_LASTS_SCENE, TYCHE_LASTS_RUN } TycheLasting;

typedef struct {
  const char *id, *name;
  int64_t cost, energy_cost;
  int64_t min; // 0 or less
  TycheLasting lasting;
  bool persistent, absorbs_damage, reset;
  bool keeps_highest; // `stacks = false`
  TychePowers powers;
} TycheKeyword;

typedef enum { TYCHE_RESETS_NEVER, TYCHE_RESETS_EACH_TURN, TYCHE_RESETS_EACH_SCENE } TycheReset;

typedef struct {
  const char *id, *name;
  int64_t start, min, max;
  TycheReset reset;
  bool has_max, absorbs_damage, hidden;
  int32_t decimals;
  TychePowers powers;
} TycheCounter;

typedef struct {
  const char *id;
  TycheIds cards;
} TychePool;

typedef struct {
  const char *id, *name;
} TycheModEvent;

typedef struct {
  const char *id, *name, *text;
  TycheZone from;
  uint32_t with, currency;
  const TycheCondition *where, *condition;
  const TycheAmount *price;
  TycheEffects effect;
  const void *meta;
} TycheCommand;

// A command's id is made of its scene's and of its number there, from 1.
static inline uint32_t ty_command_id(uint32_t scene, uint32_t number) {
  return scene << 8 | number;
}

static inline uint32_t ty_command_scene(uint32_t command) {
  return command >> 8;
}

static inline uint32_t ty_command_number(uint32_t command) {
  return command & 0xff;
}

typedef struct {
  int32_t lanes;
  // None, unless the scene is a map. Each has scenes whose weights add up to between 1 and 2^32
  // - 1.
  TYCHE_LIST(TycheEntries) floors;
} TycheMapPlan;

typedef struct {
  const char *id, *name;
  bool has_turns, has_turn_end, has_foe_turn; // whether each of the three steps is given
  TycheEffects turn_start, turn_end, foe_turn, on_enter, on_leave;
  const TycheCondition *ends_when; // NULL here is never
  const TycheCondition *can_play, *can_end_turn;
  TycheDestination played_to; // 0 for `discard`
  TYCHE_LIST(TycheCommand) commands;
  TycheMapPlan map; // of a scene that has no turns
  TycheEntries keywords;
  TychePowers powers;
} TycheScene;

typedef struct {
  TYCHE_LIST(TycheTemplate) templates;
  TYCHE_LIST(TycheKeyword) keywords;
  TYCHE_LIST(TycheCounter) counters;
  TYCHE_LIST(TychePool) pools;
  TYCHE_LIST(TycheZoneDefinition) zones;
  TYCHE_LIST(TycheScene) scenes;
  TYCHE_LIST(TycheModEvent) events;
} TycheDefinitions;

// Two or more cards that name the same keyword, counter, event or template, or are that template.
typedef struct {
  const char *subject; // its id
  TycheIds cards;
} TycheArchetype;

typedef TYCHE_LIST(TycheArchetype) TycheArchetypes;

// What the runs of a setup can come to hold and to enter, leaving aside what scripts do. It tells
// the bots what to think about, and changes no rule.
typedef struct {
  TycheIds templates, keywords, counters, scenes;
  bool scripted;
  TycheArchetypes archetypes;
} TycheReach;

typedef struct {
  const char *id;
  uint32_t hero; // a template, or 0 for the plain hero
  TycheEntries deck;
  TYCHE_LIST(TycheEntries) acts; // the hazards of each, for the built-in scene
  TycheIds scenes;               // or else its acts are these
  uint32_t threat;
  TycheEntries start; // resources and counters. Without `hp`, that is TYCHE_BASE_HP.
  int32_t hand_size;
  TychePowers powers;
  const TycheReach *reach; // or NULL, for all of the content
} TycheWorld;

typedef struct {
  uint32_t pool; // 0 for no act boon
  TycheIds templates;
  int32_t offered_count, choose_count;
  bool optional;
} TycheActBoon;

// RunModifiers: what the active unlocks compile to. All zeroes change nothing.
typedef struct {
  int64_t extra_start_hp, extra_start_energy, extra_start_light, extra_start_heat;
  int64_t extra_start_brace, hand_size_bonus_per_act, min_light_per_turn, min_energy_per_turn;
  int64_t keyword_damage_bonus, rarity_bonus;
  TycheActBoon act_boon;
  TychePowers powers; // its card modifiers are `player_card_modifiers`
} TycheModifiers;

#endif
