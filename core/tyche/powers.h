// Part of tyche.h: powers, which are triggers, card modifiers and intercepts.

#ifndef TYCHE_POWERS_H
#define TYCHE_POWERS_H

// Every type of event, with the fields of TycheEvent that it uses.
// clang-format off
#define TYCHE_EVENTS(EVENT) \
  EVENT(CARD_DRAWN, card_drawn)             /* card, like those down to HAZARD_EXILED */ \
  EVENT(CARD_PLAYED, card_played) \
  EVENT(CARD_DISCARDED, card_discarded) \
  EVENT(CARD_EXHAUSTED, card_exhausted) \
  EVENT(CARD_DESTROYED, card_destroyed) \
  EVENT(CARD_RECALLED, card_recalled) \
  EVENT(CARD_FROZEN, card_frozen) \
  EVENT(CARD_THAWED, card_thawed) \
  EVENT(HAZARD_DRAWN, hazard_drawn) \
  EVENT(HAZARD_CLEARED, hazard_cleared) \
  EVENT(HAZARD_DISCARDED, hazard_discarded) \
  EVENT(HAZARD_REPELLED, hazard_repelled) \
  EVENT(HAZARD_EXILED, hazard_exiled) \
  EVENT(CARD_ADDED, card_added)             /* card; subject: a TycheDestination */ \
  EVENT(BOON_CHOSEN, boon_chosen)           /* the same */ \
  EVENT(KEYWORD_APPLIED, keyword_applied)   /* card; subject: the keyword */ \
  EVENT(KEYWORD_REMOVED, keyword_removed)   /* the same */ \
  EVENT(PROGRESS_DEALT, progress_dealt)     /* card; amount; value: the total */ \
  EVENT(DAMAGE_DEALT, damage_dealt)         /* amount */ \
  EVENT(RESOURCE_CHANGED, resource_changed) /* subject: the resource; amount: the change; value */ \
  EVENT(TURN_STARTED, turn_started)         /* value: the turn */ \
  EVENT(ACT_ADVANCED, act_advanced)         /* value: the act's index */ \
  EVENT(BOON_OFFERED, boon_offered)         /* see tyche_event_boon */ \
  EVENT(TURN_ENDED, turn_ended) \
  EVENT(DECK_SHUFFLED, deck_shuffled) \
  EVENT(RUN_WON, run_won) \
  EVENT(RUN_LOST, run_lost)                 /* subject: a TycheLossCause */ \
  EVENT(LIMIT_REACHED, limit_reached)       /* subject: a TycheLimit */ \
  EVENT(ITEM_USED, item_used)               /* card */ \
  EVENT(CARD_MOVED, card_moved)             /* card; subject: a TycheDestination */ \
  EVENT(CARD_TRANSFORMED, card_transformed) /* card: the new one; subject: the old one's id */ \
  EVENT(BOON_SKIPPED, boon_skipped)         /* subject: the pool */

// Everything that an intercept can change.
#define TYCHE_INTERCEPTIONS(ON) \
  ON(PROGRESS, progress) ON(DAMAGE, damage) ON(HP_LOSS, hp_loss) ON(HEAL, heal) ON(GAIN, gain) \
  ON(DRAW, draw) ON(KEYWORD, keyword) ON(PLAY, play) ON(END_TURN, end_turn) ON(DEATH, death)

#define TYCHE_EVENT_CONSTANT(constant, name) TYCHE_##constant,
typedef enum { TYCHE_EVENTS(TYCHE_EVENT_CONSTANT) TYCHE_EVENT_TYPES } TycheEventType;

#define TYCHE_INTERCEPTION_CONSTANT(constant, name) TYCHE_ON_##constant,
typedef enum { TYCHE_INTERCEPTIONS(TYCHE_INTERCEPTION_CONSTANT) TYCHE_ON_KINDS } TycheInterception;

typedef enum { TYCHE_EITHER, TYCHE_YES, TYCHE_NO } TycheFilter;

typedef enum {
  TYCHE_BY_ANYTHING, TYCHE_BY_CARD, TYCHE_BY_HAZARD, TYCHE_BY_ITEM
} TycheSourceFilter;
// clang-format on

const char *tyche_event_name(TycheEventType type);
bool tyche_event_has_card(TycheEventType type);
const char *tyche_interception_name(TycheInterception on);
bool tyche_interception_has_amount(TycheInterception on);

typedef struct {
  const char *owner; // names the trigger in events and errors
  TycheEventType on;
  uint32_t resource, template_id, keyword;
  const TycheCondition *condition;
  TycheEffects effect;
  const void *meta;
  TycheFilter mine, by_effect;
  uint32_t applied;
} TycheTrigger;
typedef TYCHE_LIST(TycheTrigger) TycheTriggers;

typedef struct {
  uint32_t template_id, keyword;
  const TycheCondition *condition;
  bool has_energy_cost, has_exhaust, has_replace;
  bool exhaust;
  int32_t energy_cost, add_energy_cost;
  const char *name;
  TycheEffects prepend, replace, append;
  TycheEntries add_keywords;
  const void *meta;
  TycheFilter mine;
  TycheAmong among; // not TYCHE_AMONG_HAND
  bool has_retain, retain;
  const TycheCondition *playable;
  const TycheAmount *add_cost;
} TycheCardModifier;
typedef TYCHE_LIST(TycheCardModifier) TycheCardModifiers;

typedef struct {
  const char *owner; // as a trigger's
  TycheInterception on;
  uint32_t resource, template_id, keyword, applied, source_keyword;
  TycheFilter mine, by_effect;
  TycheSourceFilter source;
  const TycheCondition *condition;
  const TycheAmount *add, *percent, *at_most;
  TycheEffects effect;
  const void *meta;
} TycheIntercept;
typedef TYCHE_LIST(TycheIntercept) TycheIntercepts;

#endif
