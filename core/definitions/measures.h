// Quantities, amounts and conditions, through which content reads the state.

#ifndef TYCHE_MEASURES_H
#define TYCHE_MEASURES_H

#include "tyche.h"

#define TYCHE_LIST(type) \
  struct {               \
    const type *items;   \
    uint32_t count;      \
  }

typedef TYCHE_LIST(uint32_t) TycheIds;

// An id with a number: a keyword's value, a template's copies, or a scene's weight.
typedef struct {
  uint32_t id;
  int64_t value;
} TycheEntry;
typedef TYCHE_LIST(TycheEntry) TycheEntries;

// clang-format off
typedef enum {
  TYCHE_PER_TURN, TYCHE_PER_ACT_INDEX, TYCHE_PER_PLAYS, TYCHE_PER_TEMPLATE_PLAYS,
  TYCHE_PER_PROGRESS, TYCHE_PER_HAZARDS, TYCHE_PER_EVENT_AMOUNT, TYCHE_PER_FLOOR,
  TYCHE_PER_RESOURCE,                                     // `subject` is a resource
  TYCHE_PER_CARDS_WITH, TYCHE_PER_TOTAL, TYCHE_PER_SCENE, // `subject` is a keyword
  TYCHE_PER_ENTERED,                                      // the same, or 0 for any
  TYCHE_PER_KEYWORD,                                      // a keyword, on `who`
  TYCHE_PER_COUNT,                                        // of `zone`; `subject` is a keyword or 0
  TYCHE_PER_COST, TYCHE_PER_CARD_PROGRESS, TYCHE_PER_HP, TYCHE_PER_PRICE, TYCHE_PER_PLACE, // of `who`
  TYCHE_PER_SELECTED, TYCHE_PER_CLEARED, TYCHE_PER_SPENT, TYCHE_PER_ROLLED, TYCHE_PER_EMITTED,
  TYCHE_PER_DEALT, TYCHE_PER_NOTED, TYCHE_PER_EVENT_VALUE,
  TYCHE_QUANTITY_KINDS
} TycheQuantityKind;

// The cards that a frame can name.
typedef enum { TYCHE_WHO_SELF, TYCHE_WHO_TARGET, TYCHE_WHO_HERO, TYCHE_WHO_DEALER } TycheWho;

typedef enum {
  TYCHE_IF_LESS, TYCHE_IF_AT_MOST, TYCHE_IF_EQUAL, TYCHE_IF_UNEQUAL, TYCHE_IF_AT_LEAST,
  TYCHE_IF_MORE,                            // these compare `quantity` with `value`
  TYCHE_IF_ALL, TYCHE_IF_ANY, TYCHE_IF_NONE // these combine `parts`
} TycheTest;
// clang-format on

typedef struct {
  TycheQuantityKind kind;
  uint32_t subject;
  TycheZone zone;
  TycheWho who;
} TycheQuantity;

// A number, unless it has a formula.
typedef struct {
  int64_t number;
  const struct TycheFormula *formula;
} TycheAmount;

// max(0, min(max, base + each * (per / divide)))
typedef struct TycheFormula {
  TycheQuantity per;
  TycheAmount base, each;
  int64_t divide;         // 0 counts as 1
  const TycheAmount *max; // or NULL
} TycheFormula;

// Wherever a condition is a pointer, NULL always holds. TYCHE_IF_ANY of no parts never does.
typedef struct TycheCondition {
  TycheTest test;
  TycheQuantity quantity;
  TycheAmount value;
  const struct TycheCondition *parts;
  uint32_t count;
  const char *text; // what rules text says in its place, or NULL
} TycheCondition;

#endif
