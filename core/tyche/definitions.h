// Part of tyche.h: definitions, and the content and setups that are made from them.

#ifndef TYCHE_DEFINITIONS_H
#define TYCHE_DEFINITIONS_H

// clang-format off
typedef enum {
  TYCHE_COMMON, TYCHE_UNCOMMON, TYCHE_RARE, TYCHE_LEGENDARY, TYCHE_SIGNATURE, TYCHE_RARITIES
} TycheRarity;
// clang-format on

// A card or a hazard. `cost` is energy for a card, and progress for a hazard.
typedef struct {
  const char *id, *name;
  bool hazard, exhaust, retain, innate, discardable, exilable;
  int32_t cost;
  TycheRarity rarity;
  TycheEntries keywords;
  const TycheCondition *playable;
  TycheEffects effect, on_draw, on_end_of_turn, on_partial_clear, on_cleared, on_discarded;
  bool item, spend_all, indestructible, keeps_progress;
  int32_t price;
  uint32_t upgrades_to;
  TycheBranches intents;
  TycheTriggers triggers;
  TycheCardModifiers card_modifiers;
  TycheIntercepts intercepts;
} TycheTemplate;

typedef struct {
  const char *id;
  int32_t cost;
  bool persistent;
  bool lasting, keeps_highest; // the second is `stacks = false`
  int32_t energy_cost;
  TycheTriggers triggers;
  TycheCardModifiers card_modifiers;
  TycheIntercepts intercepts;
} TycheKeyword;

typedef struct {
  const char *id;
  int32_t start, max;
  bool has_max, reset, absorbs_damage;
  TycheTriggers triggers;
  TycheCardModifiers card_modifiers;
  TycheIntercepts intercepts;
  int32_t min;
  bool hidden;
} TycheCounter;

typedef struct {
  const char *id;
  TycheIds cards;
} TychePool;

typedef struct {
  int32_t hp, light, heat, brace;
} TycheStart;

typedef struct {
  const char *id;
  TycheEntries deck;
  TYCHE_LIST(TycheEntries) acts;
  uint32_t threat;
  TycheStart start;
  int32_t hand_size;
  TycheTriggers triggers;
  TycheCardModifiers card_modifiers;
  TycheIntercepts intercepts;
} TycheWorld;

typedef struct {
  TYCHE_LIST(TycheTemplate) templates;
  TYCHE_LIST(TycheKeyword) keywords;
  TYCHE_LIST(TycheCounter) counters;
  TYCHE_LIST(TychePool) pools;
} TycheDefinitions;

typedef struct {
  uint32_t pool; // 0 for no act boon
  TycheIds templates;
  int32_t offered_count, choose_count;
  bool optional;
} TycheActBoon;

// RunModifiers: what the active unlocks compile to. All zeroes change nothing.
typedef struct {
  int32_t extra_start_hp, extra_start_energy, extra_start_light, extra_start_heat;
  int32_t extra_start_brace, hand_size_bonus_per_act, min_light_per_turn, min_energy_per_turn;
  int32_t keyword_damage_bonus, rarity_bonus;
  TycheActBoon act_boon;
  TycheCardModifiers player_card_modifiers;
  TycheTriggers triggers;
  TycheIntercepts intercepts;
} TycheModifiers;

typedef struct TycheContent TycheContent;
typedef struct TycheSetup TycheSetup;

typedef struct {
  char message[256];
} TycheError;

// Checks and analyses the definitions. On NULL, `error` says why.
TycheContent *tyche_content_new(const TycheDefinitions *definitions, TycheError *error);
void tyche_content_free(TycheContent *content);

// Prepares a world for any number of runs. `modifiers` may be NULL. On NULL, `error` says why.
TycheSetup *tyche_setup_new(const TycheContent *content, const TycheWorld *world,
                            const TycheModifiers *modifiers, TycheError *error);
void tyche_setup_free(TycheSetup *setup);

// The definitions behind a setup, which give its ids their names.
const TycheDefinitions *tyche_setup_definitions(const TycheSetup *setup);

// What a run of this setup can reach: a script; a script or a `survive`; and, leaving aside what
// scripts do, a copy of the template.
bool tyche_setup_is_scripted(const TycheSetup *setup);
bool tyche_setup_can_win(const TycheSetup *setup);
bool tyche_setup_reaches(const TycheSetup *setup, uint32_t template_id);

#endif
