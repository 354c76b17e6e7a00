// Powers: triggers, intercepts and card modifiers.

#ifndef TYCHE_POWERS_H
#define TYCHE_POWERS_H

#include "definitions/effects.h"

// Everything that an intercept can change. EMITTED stands for each event of a mod's own.
// clang-format off
#define TYCHE_INTERCEPTIONS(ON) \
  ON(PROGRESS, progress) ON(DAMAGE, damage) ON(HP_LOSS, hp_loss) ON(HEAL, heal) ON(GAIN, gain) \
  ON(DRAW, draw) ON(KEYWORD, keyword) ON(PLAY, play) ON(END_TURN, end_turn) ON(DEATH, death) \
  ON(ATTACK, attack) ON(WOUND, wound) ON(PRICE, price) ON(EMITTED, emitted)

#define TYCHE_INTERCEPTION_CONSTANT(constant, name) TYCHE_ON_##constant,
typedef enum { TYCHE_INTERCEPTIONS(TYCHE_INTERCEPTION_CONSTANT) TYCHE_ON_KINDS } TycheInterception;
// clang-format on

const char *ty_interception_name(TycheInterception on);

static inline bool ty_interception_has_amount(TycheInterception on) {
  return on != TYCHE_ON_END_TURN && on != TYCHE_ON_DEATH;
}

typedef enum { TYCHE_EITHER, TYCHE_YES, TYCHE_NO } TycheFilter;

// A card modifier has only `mine`, `template_id`, `keyword` and `condition`.
typedef struct {
  TycheFilter mine, dealer, by_effect;
  TycheSort about, source;
  uint32_t event; // which of a mod's own events `on` names
  uint32_t resource, template_id, keyword, applied, source_keyword;
  const char *command; // the id of the command that is used or priced
  const TycheCondition *condition;
} TycheFilters;

struct TychePower {
  const char *owner; // names it in events and errors
  bool is_intercept;
  uint32_t on; // a TycheEventType, or for an intercept a TycheInterception
  TycheFilters filters;
  const TycheAmount *add, *percent, *at_most; // of an intercept
  TycheEffects effect;
  const void *meta;
};
typedef TYCHE_LIST(TychePower) TychePowerList;

typedef struct {
  TycheFilters filters;
  TycheAmong among; // cards, hazards or items
  bool has_energy_cost, has_exhaust, has_retain, has_replace;
  bool exhaust, retain;
  int64_t energy_cost, add_energy_cost;
  const TycheAmount *add_cost;
  const TycheCondition *playable;
  const char *name;
  TycheEffects prepend, replace, append;
  TycheEntries add_keywords;
  const void *meta;
} TycheCardModifier;
typedef TYCHE_LIST(TycheCardModifier) TycheCardModifiers;

// The powers of one definition, as it lists them.
typedef struct {
  TychePowerList triggers, intercepts;
  TycheCardModifiers card_modifiers;
} TychePowers;

#endif
