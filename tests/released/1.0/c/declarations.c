// All that tyche.h declared in release 1.0. If this compiles, none of it has gone or moved.

#include <tyche.h>

#define IS(name, value) _Static_assert((name) == (value), #name " has changed");
#define AT_LEAST(name, value) _Static_assert((name) >= (value), #name " has shrunk");
#define HAS_TYPE(value, type) \
  _Static_assert(_Generic((value), type: 1, default: 0), #value " has another type");
// The member lies where it would if its struct ended with the members of 1.0.
#define PLACE(type, member) \
  _Static_assert(offsetof(type, member) == offsetof(struct First##type, member), \
                 #type "." #member " has moved; append new members");
#define MEMBER(type, member, pointer) PLACE(type, member) HAS_TYPE(&((type *)0)->member, pointer)
#define LENGTH(type, array) (sizeof((type *)0)->array / sizeof *((type *)0)->array)
#define LIST(type, member, item) \
  PLACE(type, member) HAS_TYPE(((type *)0)->member.items, const item *)

IS(TYCHE_BASE_HAND_SIZE, 6)
IS(TYCHE_START_PLAYER_CARDS, 4)
IS(TYCHE_BASE_HP, 10)
AT_LEAST(TYCHE_MAX_TEMPLATES, 50000)
AT_LEAST(TYCHE_MAX_KEYWORDS, 4096)
AT_LEAST(TYCHE_MAX_COUNTERS, 4096)
AT_LEAST(TYCHE_MAX_NESTING, 64)
AT_LEAST(TYCHE_MAX_HAND, 64)
AT_LEAST(TYCHE_MAX_CARDS, 1024)
AT_LEAST(TYCHE_MAX_BOONS, 64)
AT_LEAST(TYCHE_MAX_OFFERED, 32)
AT_LEAST(TYCHE_MAX_APPLIED, 8)
AT_LEAST(TYCHE_MAX_DECISIONS, 32)
AT_LEAST(TYCHE_MAX_EVENTS, 10000)
AT_LEAST(TYCHE_MAX_DEPTH, 200)
AT_LEAST(TYCHE_MAX_STEPS, 1000000)
IS(TYCHE_CONCEALED, 1)
IS(TYCHE_FIRST_KEYWORD, 2)
IS(TYCHE_HP, 1)
IS(TYCHE_ENERGY, 2)
IS(TYCHE_LIGHT, 3)
IS(TYCHE_HEAT, 4)
IS(TYCHE_BRACE, 5)
IS(TYCHE_FIRST_COUNTER, 6)
IS(TYCHE_FX_DEAL_PROGRESS, 0)
IS(TYCHE_FX_DEAL_PROGRESS_ALL, 1)
IS(TYCHE_FX_DAMAGE, 2)
IS(TYCHE_FX_HEAL, 3)
IS(TYCHE_FX_GAIN, 4)
IS(TYCHE_FX_LOSE, 5)
IS(TYCHE_FX_DRAW, 6)
IS(TYCHE_FX_ADD_CARD, 7)
IS(TYCHE_FX_OFFER_BOON, 8)
IS(TYCHE_FX_FORCE_DESTROY, 9)
IS(TYCHE_FX_DESTROY_SELF, 10)
IS(TYCHE_FX_EXILE, 11)
IS(TYCHE_FX_SURVIVE, 12)
IS(TYCHE_FX_WHEN, 13)
IS(TYCHE_FX_CHOOSE, 14)
IS(TYCHE_FX_SCRIPT, 15)
IS(TYCHE_FX_DISCARD, 16)
IS(TYCHE_FX_DESTROY, 17)
IS(TYCHE_FX_REPEL, 18)
IS(TYCHE_FX_RECALL, 19)
IS(TYCHE_FX_FREEZE, 20)
IS(TYCHE_FX_THAW, 21)
IS(TYCHE_FX_APPLY_KEYWORD, 22)
IS(TYCHE_FX_REMOVE_KEYWORD, 23)
AT_LEAST(TYCHE_EFFECT_KINDS, 24)
IS(TYCHE_CARD_DRAWN, 0)
IS(TYCHE_CARD_PLAYED, 1)
IS(TYCHE_CARD_DISCARDED, 2)
IS(TYCHE_CARD_EXHAUSTED, 3)
IS(TYCHE_CARD_DESTROYED, 4)
IS(TYCHE_CARD_RECALLED, 5)
IS(TYCHE_CARD_FROZEN, 6)
IS(TYCHE_CARD_THAWED, 7)
IS(TYCHE_HAZARD_DRAWN, 8)
IS(TYCHE_HAZARD_CLEARED, 9)
IS(TYCHE_HAZARD_DISCARDED, 10)
IS(TYCHE_HAZARD_REPELLED, 11)
IS(TYCHE_HAZARD_EXILED, 12)
IS(TYCHE_CARD_ADDED, 13)
IS(TYCHE_BOON_CHOSEN, 14)
IS(TYCHE_KEYWORD_APPLIED, 15)
IS(TYCHE_KEYWORD_REMOVED, 16)
IS(TYCHE_PROGRESS_DEALT, 17)
IS(TYCHE_DAMAGE_DEALT, 18)
IS(TYCHE_RESOURCE_CHANGED, 19)
IS(TYCHE_TURN_STARTED, 20)
IS(TYCHE_ACT_ADVANCED, 21)
IS(TYCHE_BOON_OFFERED, 22)
IS(TYCHE_TURN_ENDED, 23)
IS(TYCHE_DECK_SHUFFLED, 24)
IS(TYCHE_RUN_WON, 25)
IS(TYCHE_RUN_LOST, 26)
IS(TYCHE_LIMIT_REACHED, 27)
AT_LEAST(TYCHE_EVENT_TYPES, 28)
IS(TYCHE_COMMON, 0)
IS(TYCHE_UNCOMMON, 1)
IS(TYCHE_RARE, 2)
IS(TYCHE_LEGENDARY, 3)
IS(TYCHE_SIGNATURE, 4)
AT_LEAST(TYCHE_RARITIES, 5)
IS(TYCHE_TO_DISCARD, 0)
IS(TYCHE_TO_DRAW_TOP, 1)
IS(TYCHE_TO_HAND, 2)
IS(TYCHE_TO_WORLD, 3)
IS(TYCHE_TO_WORLD_TOP, 4)
IS(TYCHE_AMONG_CARDS, 0)
IS(TYCHE_AMONG_HAZARDS, 1)
IS(TYCHE_AMONG_HAND, 2)
IS(TYCHE_PICK_PLAYER, 0)
IS(TYCHE_PICK_FIRST, 1)
IS(TYCHE_PICK_RANDOM, 2)
IS(TYCHE_PICK_CHEAPEST, 3)
IS(TYCHE_PICK_DEAREST, 4)
IS(TYCHE_PICK_ALL, 5)
IS(TYCHE_PICK_SELF, 6)
IS(TYCHE_PER_NOTHING, 0)
IS(TYCHE_PER_TURN, 1)
IS(TYCHE_PER_ACT_INDEX, 2)
IS(TYCHE_PER_PLAYS, 3)
IS(TYCHE_PER_TEMPLATE_PLAYS, 4)
IS(TYCHE_PER_PROGRESS, 5)
IS(TYCHE_PER_HAZARDS, 6)
IS(TYCHE_PER_EVENT_AMOUNT, 7)
IS(TYCHE_PER_RESOURCE, 8)
IS(TYCHE_PER_CARDS_WITH, 9)
IS(TYCHE_PER_TOTAL, 10)
IS(TYCHE_PER_OWN, 11)
IS(TYCHE_IF_LESS, 0)
IS(TYCHE_IF_AT_MOST, 1)
IS(TYCHE_IF_EQUAL, 2)
IS(TYCHE_IF_UNEQUAL, 3)
IS(TYCHE_IF_AT_LEAST, 4)
IS(TYCHE_IF_MORE, 5)
IS(TYCHE_IF_ALL, 6)
IS(TYCHE_IF_ANY, 7)
IS(TYCHE_IF_NONE, 8)
IS(TYCHE_PLAYING, 0)
IS(TYCHE_WON, 1)
IS(TYCHE_LOST, 2)
IS(TYCHE_NOT_LOST, 0)
IS(TYCHE_LOST_HP, 1)
IS(TYCHE_LOST_NO_PLAYER_CARDS, 2)
IS(TYCHE_LOST_STUCK, 3)
IS(TYCHE_LOST_NO_HAZARDS, 4)
IS(TYCHE_LOST_CONCEDED, 5)
AT_LEAST(TYCHE_LOSS_CAUSES, 6)
IS(TYCHE_LIMIT_CARDS, 0)
IS(TYCHE_LIMIT_BOONS, 1)
IS(TYCHE_LIMIT_APPLIED, 2)
AT_LEAST(TYCHE_MAX_PARTS, 256)
AT_LEAST(TYCHE_MAX_LISTED_KEYWORDS, 4097)
IS(TYCHE_PLAY, 0)
IS(TYCHE_DISCARD, 1)
IS(TYCHE_CHOOSE_BOON, 2)
IS(TYCHE_END_TURN, 3)
IS(TYCHE_OK, 0)
IS(TYCHE_UNKNOWN_ACTION, 1)
IS(TYCHE_RUN_OVER, 2)
IS(TYCHE_BOON_PENDING, 3)
IS(TYCHE_NO_BOON, 4)
IS(TYCHE_NOT_OFFERED, 5)
IS(TYCHE_NOT_IN_HAND, 6)
IS(TYCHE_NOT_A_CARD, 7)
IS(TYCHE_NOT_A_HAZARD, 8)
IS(TYCHE_NOT_DISCARDABLE, 9)
IS(TYCHE_FROZEN, 10)
IS(TYCHE_NO_ENERGY, 11)
IS(TYCHE_UNPLAYABLE, 12)
IS(TYCHE_NO_TARGET, 13)
IS(TYCHE_NO_CANDIDATES, 14)
IS(TYCHE_TOO_COMPLEX, 15)
IS(TYCHE_PICK_COUNT, 16)
IS(TYCHE_BAD_BRANCH, 17)
IS(TYCHE_BAD_SET, 18)
IS(TYCHE_EXTRA_TARGET, 19)
IS(TYCHE_BAD_TARGET, 20)
IS(TYCHE_FAILED, 21)
IS(TYCHE_RANDOM_BOT, 0)
IS(TYCHE_GREEDY_BOT, 1)
IS(TYCHE_SEARCH_BOT, 2)
IS(TYCHE_RESTLESS_BOT, 3)
IS(TYCHE_DEFAULT_BUDGET, 48)
AT_LEAST(TYCHE_MAX_BUDGET, 1000000)
IS(TYCHE_STALL_ACTIONS, 5000)
IS(TYCHE_ENDED_WON, 0)
IS(TYCHE_ENDED_LOST, 1)
IS(TYCHE_ENDED_STALLED, 2)
IS(TYCHE_ENDED_FAILED, 3)
AT_LEAST(TYCHE_ENDINGS, 4)
IS(TYCHE_USE_OTHER, 0)
IS(TYCHE_USE_DRAWN, 1)
IS(TYCHE_USE_ADDED, 2)
IS(TYCHE_USE_OFFERED, 3)
IS(TYCHE_USE_PICKED, 4)
IS(TYCHE_USE_PLAYED, 5)
IS(TYCHE_USE_CLEARED, 6)
IS(TYCHE_USE_DISCARDED, 7)
IS(TYCHE_USE_FATAL, 8)
AT_LEAST(TYCHE_USES, 9)

struct FirstTycheQuantity {
  TycheQuantityKind kind;
  uint32_t subject;
};
MEMBER(TycheQuantity, kind, TycheQuantityKind *)
MEMBER(TycheQuantity, subject, uint32_t *)

struct FirstTycheAmount {
  int32_t base, each;
  TycheQuantity per;
};
MEMBER(TycheAmount, base, int32_t *)
MEMBER(TycheAmount, each, int32_t *)
MEMBER(TycheAmount, per, TycheQuantity *)

struct FirstTycheCondition {
  TycheTest test;
  TycheQuantity quantity;
  int32_t value;
  const struct TycheCondition *parts;
  uint32_t count;
};
MEMBER(TycheCondition, test, TycheTest *)
MEMBER(TycheCondition, quantity, TycheQuantity *)
MEMBER(TycheCondition, value, int32_t *)
MEMBER(TycheCondition, parts, const struct TycheCondition **)
MEMBER(TycheCondition, count, uint32_t *)

struct FirstTycheEntry {
  uint32_t id;
  int32_t value;
};
MEMBER(TycheEntry, id, uint32_t *)
MEMBER(TycheEntry, value, int32_t *)

struct FirstTycheBonus {
  uint32_t keyword;
  TycheAmount amount;
};
MEMBER(TycheBonus, keyword, uint32_t *)
MEMBER(TycheBonus, amount, TycheAmount *)

struct FirstTycheEffect {
  TycheEffectKind kind;
  TycheAmount amount;
  TycheBonus bonus;
  TycheAmount player, world;
  uint32_t resource, template_id, pool, keyword, with, script;
  TycheDestination to;
  TychePicker pick;
  TycheAmong among;
  int32_t count, min, turns, heat, value, offered_count, choose_count;
  bool threat, target;
  const char *text;
  const TycheCondition *condition;
  TycheEffects effect, otherwise;
  TycheBranches branches;
  const void *meta;
};
MEMBER(TycheEffect, kind, TycheEffectKind *)
MEMBER(TycheEffect, amount, TycheAmount *)
MEMBER(TycheEffect, bonus, TycheBonus *)
MEMBER(TycheEffect, player, TycheAmount *)
MEMBER(TycheEffect, world, TycheAmount *)
MEMBER(TycheEffect, resource, uint32_t *)
MEMBER(TycheEffect, template_id, uint32_t *)
MEMBER(TycheEffect, pool, uint32_t *)
MEMBER(TycheEffect, keyword, uint32_t *)
MEMBER(TycheEffect, with, uint32_t *)
MEMBER(TycheEffect, script, uint32_t *)
MEMBER(TycheEffect, to, TycheDestination *)
MEMBER(TycheEffect, pick, TychePicker *)
MEMBER(TycheEffect, among, TycheAmong *)
MEMBER(TycheEffect, count, int32_t *)
MEMBER(TycheEffect, min, int32_t *)
MEMBER(TycheEffect, turns, int32_t *)
MEMBER(TycheEffect, heat, int32_t *)
MEMBER(TycheEffect, value, int32_t *)
MEMBER(TycheEffect, offered_count, int32_t *)
MEMBER(TycheEffect, choose_count, int32_t *)
MEMBER(TycheEffect, threat, bool *)
MEMBER(TycheEffect, target, bool *)
MEMBER(TycheEffect, text, const char **)
MEMBER(TycheEffect, condition, const TycheCondition **)
MEMBER(TycheEffect, effect, TycheEffects *)
MEMBER(TycheEffect, otherwise, TycheEffects *)
MEMBER(TycheEffect, branches, TycheBranches *)
MEMBER(TycheEffect, meta, const void **)

struct FirstTycheTemplate {
  const char *id, *name;
  bool hazard, exhaust, retain, innate, discardable, exilable;
  int32_t cost;
  TycheRarity rarity;
  TycheEntries keywords;
  const TycheCondition *playable;
  TycheEffects effect, on_draw, on_end_of_turn, on_partial_clear, on_cleared, on_discarded;
};
MEMBER(TycheTemplate, id, const char **)
MEMBER(TycheTemplate, name, const char **)
MEMBER(TycheTemplate, hazard, bool *)
MEMBER(TycheTemplate, exhaust, bool *)
MEMBER(TycheTemplate, retain, bool *)
MEMBER(TycheTemplate, innate, bool *)
MEMBER(TycheTemplate, discardable, bool *)
MEMBER(TycheTemplate, exilable, bool *)
MEMBER(TycheTemplate, cost, int32_t *)
MEMBER(TycheTemplate, rarity, TycheRarity *)
MEMBER(TycheTemplate, keywords, TycheEntries *)
MEMBER(TycheTemplate, playable, const TycheCondition **)
MEMBER(TycheTemplate, effect, TycheEffects *)
MEMBER(TycheTemplate, on_draw, TycheEffects *)
MEMBER(TycheTemplate, on_end_of_turn, TycheEffects *)
MEMBER(TycheTemplate, on_partial_clear, TycheEffects *)
MEMBER(TycheTemplate, on_cleared, TycheEffects *)
MEMBER(TycheTemplate, on_discarded, TycheEffects *)

struct FirstTycheKeyword {
  const char *id;
  int32_t cost;
  bool persistent;
};
MEMBER(TycheKeyword, id, const char **)
MEMBER(TycheKeyword, cost, int32_t *)
MEMBER(TycheKeyword, persistent, bool *)

struct FirstTycheTrigger {
  const char *owner;
  TycheEventType on;
  uint32_t resource, template_id, keyword;
  const TycheCondition *condition;
  TycheEffects effect;
  const void *meta;
};
MEMBER(TycheTrigger, owner, const char **)
MEMBER(TycheTrigger, on, TycheEventType *)
MEMBER(TycheTrigger, resource, uint32_t *)
MEMBER(TycheTrigger, template_id, uint32_t *)
MEMBER(TycheTrigger, keyword, uint32_t *)
MEMBER(TycheTrigger, condition, const TycheCondition **)
MEMBER(TycheTrigger, effect, TycheEffects *)
MEMBER(TycheTrigger, meta, const void **)

struct FirstTycheCardModifier {
  uint32_t template_id, keyword;
  const TycheCondition *condition;
  bool has_energy_cost, has_exhaust, has_replace;
  bool exhaust;
  int32_t energy_cost, add_energy_cost;
  const char *name;
  TycheEffects prepend, replace, append;
  TycheEntries add_keywords;
  const void *meta;
};
MEMBER(TycheCardModifier, template_id, uint32_t *)
MEMBER(TycheCardModifier, keyword, uint32_t *)
MEMBER(TycheCardModifier, condition, const TycheCondition **)
MEMBER(TycheCardModifier, has_energy_cost, bool *)
MEMBER(TycheCardModifier, has_exhaust, bool *)
MEMBER(TycheCardModifier, has_replace, bool *)
MEMBER(TycheCardModifier, exhaust, bool *)
MEMBER(TycheCardModifier, energy_cost, int32_t *)
MEMBER(TycheCardModifier, add_energy_cost, int32_t *)
MEMBER(TycheCardModifier, name, const char **)
MEMBER(TycheCardModifier, prepend, TycheEffects *)
MEMBER(TycheCardModifier, replace, TycheEffects *)
MEMBER(TycheCardModifier, append, TycheEffects *)
MEMBER(TycheCardModifier, add_keywords, TycheEntries *)
MEMBER(TycheCardModifier, meta, const void **)

struct FirstTycheCounter {
  const char *id;
  int32_t start, max;
  bool has_max, reset, absorbs_damage;
  TycheTriggers triggers;
  TycheCardModifiers card_modifiers;
};
MEMBER(TycheCounter, id, const char **)
MEMBER(TycheCounter, start, int32_t *)
MEMBER(TycheCounter, max, int32_t *)
MEMBER(TycheCounter, has_max, bool *)
MEMBER(TycheCounter, reset, bool *)
MEMBER(TycheCounter, absorbs_damage, bool *)
MEMBER(TycheCounter, triggers, TycheTriggers *)
MEMBER(TycheCounter, card_modifiers, TycheCardModifiers *)

struct FirstTychePool {
  const char *id;
  TycheIds cards;
};
MEMBER(TychePool, id, const char **)
MEMBER(TychePool, cards, TycheIds *)

struct FirstTycheStart {
  int32_t hp, light, heat, brace;
};
MEMBER(TycheStart, hp, int32_t *)
MEMBER(TycheStart, light, int32_t *)
MEMBER(TycheStart, heat, int32_t *)
MEMBER(TycheStart, brace, int32_t *)

struct FirstTycheWorld {
  const char *id;
  TycheEntries deck;
  TYCHE_LIST(TycheEntries) acts;
  uint32_t threat;
  TycheStart start;
  int32_t hand_size;
  TycheTriggers triggers;
};
MEMBER(TycheWorld, id, const char **)
MEMBER(TycheWorld, deck, TycheEntries *)
LIST(TycheWorld, acts, TycheEntries)
MEMBER(TycheWorld, threat, uint32_t *)
MEMBER(TycheWorld, start, TycheStart *)
MEMBER(TycheWorld, hand_size, int32_t *)
MEMBER(TycheWorld, triggers, TycheTriggers *)

struct FirstTycheDefinitions {
  TYCHE_LIST(TycheTemplate) templates;
  TYCHE_LIST(TycheKeyword) keywords;
  TYCHE_LIST(TycheCounter) counters;
  TYCHE_LIST(TychePool) pools;
};
LIST(TycheDefinitions, templates, TycheTemplate)
LIST(TycheDefinitions, keywords, TycheKeyword)
LIST(TycheDefinitions, counters, TycheCounter)
LIST(TycheDefinitions, pools, TychePool)

struct FirstTycheActBoon {
  uint32_t pool;
  TycheIds templates;
  int32_t offered_count, choose_count;
};
MEMBER(TycheActBoon, pool, uint32_t *)
MEMBER(TycheActBoon, templates, TycheIds *)
MEMBER(TycheActBoon, offered_count, int32_t *)
MEMBER(TycheActBoon, choose_count, int32_t *)

struct FirstTycheModifiers {
  int32_t extra_start_hp, extra_start_energy, extra_start_light, extra_start_heat;
  int32_t extra_start_brace, hand_size_bonus_per_act, min_light_per_turn, min_energy_per_turn;
  int32_t keyword_damage_bonus, rarity_bonus;
  TycheActBoon act_boon;
  TycheCardModifiers player_card_modifiers;
  TycheTriggers triggers;
};
MEMBER(TycheModifiers, extra_start_hp, int32_t *)
MEMBER(TycheModifiers, extra_start_energy, int32_t *)
MEMBER(TycheModifiers, extra_start_light, int32_t *)
MEMBER(TycheModifiers, extra_start_heat, int32_t *)
MEMBER(TycheModifiers, extra_start_brace, int32_t *)
MEMBER(TycheModifiers, hand_size_bonus_per_act, int32_t *)
MEMBER(TycheModifiers, min_light_per_turn, int32_t *)
MEMBER(TycheModifiers, min_energy_per_turn, int32_t *)
MEMBER(TycheModifiers, keyword_damage_bonus, int32_t *)
MEMBER(TycheModifiers, rarity_bonus, int32_t *)
MEMBER(TycheModifiers, act_boon, TycheActBoon *)
MEMBER(TycheModifiers, player_card_modifiers, TycheCardModifiers *)
MEMBER(TycheModifiers, triggers, TycheTriggers *)

struct FirstTycheError {
  char message[LENGTH(TycheError, message)];
};
MEMBER(TycheError, message, char (*)[])

struct FirstTycheCard {
  uint32_t id, template_id;
};
MEMBER(TycheCard, id, uint32_t *)
MEMBER(TycheCard, template_id, uint32_t *)

struct FirstTycheHeld {
  TycheCard card;
  int32_t progress, frozen;
};
MEMBER(TycheHeld, card, TycheCard *)
MEMBER(TycheHeld, progress, int32_t *)
MEMBER(TycheHeld, frozen, int32_t *)

struct FirstTycheApplied {
  uint32_t card, keyword;
  int32_t value;
};
MEMBER(TycheApplied, card, uint32_t *)
MEMBER(TycheApplied, keyword, uint32_t *)
MEMBER(TycheApplied, value, int32_t *)

struct FirstTycheBoon {
  uint32_t pool;
  int32_t choose_count;
  int32_t act_index;
  TycheDestination to;
  uint32_t offered_count, offered[LENGTH(TycheBoon, offered)];
};
MEMBER(TycheBoon, pool, uint32_t *)
MEMBER(TycheBoon, choose_count, int32_t *)
MEMBER(TycheBoon, act_index, int32_t *)
MEMBER(TycheBoon, to, TycheDestination *)
MEMBER(TycheBoon, offered_count, uint32_t *)
MEMBER(TycheBoon, offered, uint32_t (*)[])

struct FirstTycheRng {
  uint32_t a, b, c, d;
};
MEMBER(TycheRng, a, uint32_t *)
MEMBER(TycheRng, b, uint32_t *)
MEMBER(TycheRng, c, uint32_t *)
MEMBER(TycheRng, d, uint32_t *)

struct FirstTycheState {
  TycheStatus status;
  TycheLossCause loss_cause;
  int32_t turn, act_index, pending_destroy;
  int32_t resources[LENGTH(TycheState, resources)];
  int32_t plays, progress;
  int32_t rewarded_act;
  bool refilled_without_cards, loss_check_due;
  uint32_t next_id;
  uint32_t future_id, future_count;
  TycheRng rng;
  uint32_t hand_count, draw_count, discard_count, world_count;
  uint32_t applied_count, counter_count, tally_count, boon_count;
  TycheHeld hand[LENGTH(TycheState, hand)];
  TycheCard draw[LENGTH(TycheState, draw)], discard[LENGTH(TycheState, discard)], world[LENGTH(TycheState, world)];
  TycheApplied applied[LENGTH(TycheState, applied)];
  TycheEntry counters[LENGTH(TycheState, counters)];
  TycheEntry tallies[LENGTH(TycheState, tallies)];
  TycheBoon boons[LENGTH(TycheState, boons)];
};
MEMBER(TycheState, status, TycheStatus *)
MEMBER(TycheState, loss_cause, TycheLossCause *)
MEMBER(TycheState, turn, int32_t *)
MEMBER(TycheState, act_index, int32_t *)
MEMBER(TycheState, pending_destroy, int32_t *)
MEMBER(TycheState, resources, int32_t (*)[])
MEMBER(TycheState, plays, int32_t *)
MEMBER(TycheState, progress, int32_t *)
MEMBER(TycheState, rewarded_act, int32_t *)
MEMBER(TycheState, refilled_without_cards, bool *)
MEMBER(TycheState, loss_check_due, bool *)
MEMBER(TycheState, next_id, uint32_t *)
MEMBER(TycheState, future_id, uint32_t *)
MEMBER(TycheState, future_count, uint32_t *)
MEMBER(TycheState, rng, TycheRng *)
MEMBER(TycheState, hand_count, uint32_t *)
MEMBER(TycheState, draw_count, uint32_t *)
MEMBER(TycheState, discard_count, uint32_t *)
MEMBER(TycheState, world_count, uint32_t *)
MEMBER(TycheState, applied_count, uint32_t *)
MEMBER(TycheState, counter_count, uint32_t *)
MEMBER(TycheState, tally_count, uint32_t *)
MEMBER(TycheState, boon_count, uint32_t *)
MEMBER(TycheState, hand, TycheHeld (*)[])
MEMBER(TycheState, draw, TycheCard (*)[])
MEMBER(TycheState, discard, TycheCard (*)[])
MEMBER(TycheState, world, TycheCard (*)[])
MEMBER(TycheState, applied, TycheApplied (*)[])
MEMBER(TycheState, counters, TycheEntry (*)[])
MEMBER(TycheState, tallies, TycheEntry (*)[])
MEMBER(TycheState, boons, TycheBoon (*)[])

struct FirstTycheEffective {
  const char *name;
  int32_t cost;
  bool exhaust, concealed;
  uint32_t part_count, keyword_count;
  const TycheEffects *parts[LENGTH(TycheEffective, parts)];
  TycheEntry keywords[LENGTH(TycheEffective, keywords)];
};
MEMBER(TycheEffective, name, const char **)
MEMBER(TycheEffective, cost, int32_t *)
MEMBER(TycheEffective, exhaust, bool *)
MEMBER(TycheEffective, concealed, bool *)
MEMBER(TycheEffective, part_count, uint32_t *)
MEMBER(TycheEffective, keyword_count, uint32_t *)
MEMBER(TycheEffective, parts, const TycheEffects *(*)[])
MEMBER(TycheEffective, keywords, TycheEntry (*)[])

struct FirstTychePick {
  uint32_t branch, count;
};
MEMBER(TychePick, branch, uint32_t *)
MEMBER(TychePick, count, uint32_t *)

struct FirstTycheAction {
  TycheActionType type;
  uint32_t card, target;
  uint32_t template_id;
  uint32_t pick_count;
  TychePick picks[LENGTH(TycheAction, picks)];
  uint32_t picked[LENGTH(TycheAction, picked)];
};
MEMBER(TycheAction, type, TycheActionType *)
MEMBER(TycheAction, card, uint32_t *)
MEMBER(TycheAction, target, uint32_t *)
MEMBER(TycheAction, template_id, uint32_t *)
MEMBER(TycheAction, pick_count, uint32_t *)
MEMBER(TycheAction, picks, TychePick (*)[])
MEMBER(TycheAction, picked, uint32_t (*)[])

struct FirstTycheDecision {
  const TycheEffect *effect;
  uint32_t branch, min, max, candidate_count;
  uint16_t places[LENGTH(TycheDecision, places)];
};
MEMBER(TycheDecision, effect, const TycheEffect **)
MEMBER(TycheDecision, branch, uint32_t *)
MEMBER(TycheDecision, min, uint32_t *)
MEMBER(TycheDecision, max, uint32_t *)
MEMBER(TycheDecision, candidate_count, uint32_t *)
MEMBER(TycheDecision, places, uint16_t (*)[])

struct FirstTycheWay {
  bool targeted;
  uint64_t targets;
  uint32_t decision_count;
  TycheDecision decisions[LENGTH(TycheWay, decisions)];
};
MEMBER(TycheWay, targeted, bool *)
MEMBER(TycheWay, targets, uint64_t *)
MEMBER(TycheWay, decision_count, uint32_t *)
MEMBER(TycheWay, decisions, TycheDecision (*)[])

struct FirstTycheEvent {
  TycheEventType type;
  uint32_t subject;
  TycheCard card;
  int32_t amount, value;
  TycheCard source;
  const TycheTrigger *trigger;
};
MEMBER(TycheEvent, type, TycheEventType *)
MEMBER(TycheEvent, subject, uint32_t *)
MEMBER(TycheEvent, card, TycheCard *)
MEMBER(TycheEvent, amount, int32_t *)
MEMBER(TycheEvent, value, int32_t *)
MEMBER(TycheEvent, source, TycheCard *)
MEMBER(TycheEvent, trigger, const TycheTrigger **)

struct FirstTycheCallInfo {
  const TycheRun *run;
  TycheCard self;
  uint32_t target;
  const TycheEvent *event;
  bool first;
};
MEMBER(TycheCallInfo, run, const TycheRun **)
MEMBER(TycheCallInfo, self, TycheCard *)
MEMBER(TycheCallInfo, target, uint32_t *)
MEMBER(TycheCallInfo, event, const TycheEvent **)
MEMBER(TycheCallInfo, first, bool *)

struct FirstTycheTally {
  uint64_t endings[LENGTH(TycheTally, endings)];
  uint64_t actions, turns;
  int32_t longest_turn;
  uint64_t (*uses)[TYCHE_USES];
  uint64_t losses[LENGTH(TycheTally, losses)][TYCHE_LOSS_CAUSES];
};
MEMBER(TycheTally, endings, uint64_t (*)[])
MEMBER(TycheTally, actions, uint64_t *)
MEMBER(TycheTally, turns, uint64_t *)
MEMBER(TycheTally, longest_turn, int32_t *)
MEMBER(TycheTally, uses, uint64_t (**)[TYCHE_USES])
MEMBER(TycheTally, losses, uint64_t (*)[][TYCHE_LOSS_CAUSES])

HAS_TYPE(&tyche_content_new, TycheContent *(*)(const TycheDefinitions *definitions, TycheError *error))
HAS_TYPE(&tyche_content_free, void (*)(TycheContent *content))
HAS_TYPE(&tyche_setup_new, TycheSetup *(*)(const TycheContent *content, const TycheWorld *world, const TycheModifiers *modifiers, TycheError *error))
HAS_TYPE(&tyche_setup_free, void (*)(TycheSetup *setup))
HAS_TYPE(&tyche_setup_definitions, const TycheDefinitions *(*)(const TycheSetup *setup))
HAS_TYPE(&tyche_setup_is_scripted, bool (*)(const TycheSetup *setup))
HAS_TYPE(&tyche_run_new, TycheRun *(*)(const TycheSetup *setup))
HAS_TYPE(&tyche_run_free, void (*)(TycheRun *run))
HAS_TYPE(&tyche_run_copy, void (*)(TycheRun *to, const TycheRun *from))
HAS_TYPE(&tyche_run_state, const TycheState *(*)(const TycheRun *run))
HAS_TYPE(&tyche_run_set_state, const char *(*)(TycheRun *run, const TycheState *state))
HAS_TYPE(&tyche_run_fault, const char *(*)(const TycheRun *run))
HAS_TYPE(&tyche_run_hash, uint64_t (*)(const TycheRun *run))
HAS_TYPE(&tyche_resource, int32_t (*)(const TycheRun *run, uint32_t resource))
HAS_TYPE(&tyche_hand_size, int32_t (*)(const TycheRun *run))
HAS_TYPE(&tyche_intensity, double (*)(const TycheRun *run))
HAS_TYPE(&tyche_holds, bool (*)(const TycheRun *run, const TycheCondition *condition))
HAS_TYPE(&tyche_effective, bool (*)(const TycheRun *run, uint32_t place, TycheEffective *effective))
HAS_TYPE(&tyche_result_text, const char *(*)(TycheResult result))
HAS_TYPE(&tyche_check, TycheResult (*)(const TycheRun *run, const TycheAction *action))
HAS_TYPE(&tyche_usable, TycheResult (*)(const TycheRun *run, uint32_t card))
HAS_TYPE(&tyche_each_action, bool (*)(const TycheRun *run, bool (*visit)(void *data, const TycheAction *action), void *data))
HAS_TYPE(&tyche_each_way, bool (*)(const TycheRun *run, uint32_t card, bool (*visit)(void *data, const TycheWay *way), void *data))
HAS_TYPE(&tyche_candidate, TycheCard (*)(const TycheRun *run, const TycheDecision *decision, uint32_t index))
HAS_TYPE(&tyche_reducer_new, TycheReducer *(*)(TycheScriptHost *host, void *data))
HAS_TYPE(&tyche_reducer_free, void (*)(TycheReducer *reducer))
HAS_TYPE(&tyche_start, TycheResult (*)(TycheReducer *reducer, TycheRun *run, uint32_t seed))
HAS_TYPE(&tyche_dispatch, TycheResult (*)(TycheReducer *reducer, TycheRun *run, const TycheAction *action))
HAS_TYPE(&tyche_concede, TycheResult (*)(TycheReducer *reducer, TycheRun *run))
HAS_TYPE(&tyche_preview, TycheResult (*)(TycheReducer *reducer, const TycheRun *run, const TycheAction *action, bool *certain))
HAS_TYPE(&tyche_events, const TycheEvent *(*)(const TycheReducer *reducer, size_t *count))
HAS_TYPE(&tyche_event_boon, const TycheBoon *(*)(const TycheReducer *reducer, const TycheEvent *event))
HAS_TYPE(&tyche_failure, const char *(*)(const TycheReducer *reducer))
HAS_TYPE(&tyche_event_name, const char *(*)(TycheEventType type))
HAS_TYPE(&tyche_call_info, TycheCallInfo (*)(const TycheCall *call))
HAS_TYPE(&tyche_call_quantity, int32_t (*)(const TycheCall *call, TycheQuantity quantity))
HAS_TYPE(&tyche_call_random, uint32_t (*)(TycheCall *call, uint32_t bound))
HAS_TYPE(&tyche_call_apply, bool (*)(TycheCall *call, TycheEffects effects, uint32_t target))
HAS_TYPE(&tyche_call_fail, void (*)(TycheCall *call, const char *message))
HAS_TYPE(&tyche_rng, TycheRng (*)(uint32_t seed))
HAS_TYPE(&tyche_rng_below, uint32_t (*)(TycheRng *rng, uint32_t bound))
HAS_TYPE(&tyche_random_action, bool (*)(const TycheRun *run, TycheRng *rng, TycheAction *action))
HAS_TYPE(&tyche_bot_new, TycheBot *(*)(const TycheSetup *setup, TycheBotKind kind, uint32_t budget))
HAS_TYPE(&tyche_bot_free, void (*)(TycheBot *bot))
HAS_TYPE(&tyche_bot_seed, void (*)(TycheBot *bot, uint32_t seed))
HAS_TYPE(&tyche_bot_action, bool (*)(TycheBot *bot, TycheReducer *reducer, const TycheRun *run, TycheAction *action))
HAS_TYPE(&tyche_simulate, TycheEnding (*)(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t seed, TycheTally *tally))

HAS_TYPE((TycheScriptHost *)0, void (*)(void *, TycheCall *, uint32_t))
HAS_TYPE(((TycheEffects *)0)->items, const TycheEffect *)
HAS_TYPE(((TycheBranches *)0)->items, const TycheEffects *)
HAS_TYPE(((TycheIds *)0)->items, const uint32_t *)
HAS_TYPE(((TycheEntries *)0)->items, const TycheEntry *)
HAS_TYPE(((TycheTriggers *)0)->items, const TycheTrigger *)
HAS_TYPE(((TycheCardModifiers *)0)->items, const TycheCardModifier *)

#define EVENT(constant, name) [TYCHE_##constant] = #name,
const char *const event_names[] = {TYCHE_EVENTS(EVENT)};
#define RESULT(constant, name, explanation) [TYCHE_##constant] = #name,
const char *const result_names[] = {TYCHE_RESULTS(RESULT)};
const char version[] = TYCHE_VERSION;
