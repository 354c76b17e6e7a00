// Part of tyche.h: events, and what causes them.

#ifndef TYCHE_EVENTS_H
#define TYCHE_EVENTS_H

// Every type of event: EVENT(constant, name, whether it has a card), and the fields that it uses.
// clang-format off
#define TYCHE_EVENTS(EVENT) \
  EVENT(CARD_DRAWN, card_drawn, true) \
  EVENT(CARD_PLAYED, card_played, true) \
  EVENT(CARD_DISCARDED, card_discarded, true) \
  EVENT(CARD_EXHAUSTED, card_exhausted, true) \
  EVENT(CARD_DESTROYED, card_destroyed, true) \
  EVENT(CARD_RECALLED, card_recalled, true) \
  EVENT(CARD_FROZEN, card_frozen, true) \
  EVENT(CARD_THAWED, card_thawed, true) \
  EVENT(HAZARD_DRAWN, hazard_drawn, true) \
  EVENT(HAZARD_CLEARED, hazard_cleared, true) \
  EVENT(HAZARD_DISCARDED, hazard_discarded, true) \
  EVENT(HAZARD_REPELLED, hazard_repelled, true) \
  EVENT(HAZARD_EXILED, hazard_exiled, true) \
  EVENT(CARD_ADDED, card_added, true)              /* subject: a TycheDestination */ \
  EVENT(BOON_CHOSEN, boon_chosen, true)            /* the same */ \
  EVENT(KEYWORD_APPLIED, keyword_applied, true)    /* subject: the keyword; value: how much */ \
  EVENT(KEYWORD_REMOVED, keyword_removed, true)    /* subject: the keyword */ \
  EVENT(PROGRESS_DEALT, progress_dealt, true)      /* amount; value: the total */ \
  EVENT(DAMAGE_DEALT, damage_dealt, false)         /* amount */ \
  EVENT(RESOURCE_CHANGED, resource_changed, false) /* subject; amount: the change; value */ \
  EVENT(TURN_STARTED, turn_started, false)         /* value: the turn */ \
  EVENT(ACT_ADVANCED, act_advanced, false)         /* value: the act's index */ \
  EVENT(BOON_OFFERED, boon_offered, false)         /* see tyche_event_boon */ \
  EVENT(TURN_ENDED, turn_ended, false) \
  EVENT(DECK_SHUFFLED, deck_shuffled, false) \
  EVENT(RUN_WON, run_won, false) \
  EVENT(RUN_LOST, run_lost, false)                 /* subject: a TycheLossCause */ \
  EVENT(LIMIT_REACHED, limit_reached, false)       /* subject: a TycheLimit */ \
  EVENT(ITEM_USED, item_used, true) \
  EVENT(CARD_MOVED, card_moved, true)              /* subject: a TycheDestination */ \
  EVENT(CARD_TRANSFORMED, card_transformed, true)  /* the new card; subject: the old one's id */ \
  EVENT(BOON_SKIPPED, boon_skipped, false)         /* subject: the pool */ \
  EVENT(SCENE_STARTED, scene_started, false)       /* subject: the scene */ \
  EVENT(SCENE_ENDED, scene_ended, false)           /* the same */ \
  EVENT(FOE_ACTED, foe_acted, true)                /* subject: its move, from 1; or 0 for none */ \
  EVENT(COMMAND_USED, command_used, true)          /* its target, if any; subject: the command */ \
  EVENT(HAZARD_HEALED, hazard_healed, true)        /* amount; value: the progress that is left */ \
  EVENT(HIT_ABSORBED, hit_absorbed, true)          /* the victim; subject: the keyword; amount */ \
  EVENT(EMITTED, emitted, true)                    /* subject: the mod's own event; amount */

#define TYCHE_EVENT_CONSTANT(constant, ...) TYCHE_##constant,
typedef enum { TYCHE_EVENTS(TYCHE_EVENT_CONSTANT) TYCHE_EVENT_TYPES } TycheEventType;

typedef enum {
  TYCHE_LIMIT_CARDS, TYCHE_LIMIT_BOONS, TYCHE_LIMIT_APPLIED, TYCHE_LIMIT_LASTING
} TycheLimit;
// clang-format on

const char *tyche_event_name(TycheEventType type);
bool tyche_event_has_card(TycheEventType type);

// A trigger or an intercept.
typedef struct TychePower TychePower;

typedef struct {
  const char *owner; // names the definition that has it, as errors do
  const char *on;    // what it waits for, as a mod writes that; "emitted" for a mod's own `event`
  uint32_t event;
  bool is_intercept;
} TychePowerInfo;

// All zeroes for NULL.
TychePowerInfo tyche_power_info(const TychePower *power);

// What kind of thing is running.
typedef enum {
  TYCHE_ORIGIN_RULES,    // a step of the turn, or of the player's own action
  TYCHE_ORIGIN_PLAY,     // a played card's effect
  TYCHE_ORIGIN_USE,      // a used item's effect
  TYCHE_ORIGIN_HOOK,     // a card's `on_draw`, `on_cleared` and the like
  TYCHE_ORIGIN_TURN_END, // a card's `on_end_of_turn`
  TYCHE_ORIGIN_MOVE,     // a hazard's move or intent; `index` is its number, from 1
  TYCHE_ORIGIN_POWER,
  TYCHE_ORIGIN_COMMAND, // `index` is the command
  TYCHE_ORIGIN_SCENE,   // a scene's hook or step; `index` is the scene
} TycheOrigin;

// What makes things happen.
typedef struct {
  TycheCard card;          // the source: the card whose effect, hook, move or held power it is
  const TychePower *power; // if it is one
  uint32_t index;
  uint8_t origin; // a TycheOrigin
  bool by_effect; // not by a step of the turn, or of the player's own play
  bool silent;    // the effect asks to be left out of narration
} TycheCause;

typedef struct {
  TycheEventType type;
  uint32_t subject;
  TycheCard card;
  int64_t amount, value;
  TycheCause cause;
} TycheEvent;

#endif
