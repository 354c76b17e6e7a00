// Part of tyche.h: quantities, amounts and conditions, through which content reads the state.

#ifndef TYCHE_MEASURES_H
#define TYCHE_MEASURES_H

#define TYCHE_LIST(type) \
  struct {               \
    const type *items;   \
    uint32_t count;      \
  }

// The id of the template, pool or world at index i of its list is i + 1. Keywords and counters
// follow the built-in ones: theirs are i + TYCHE_FIRST_KEYWORD and i + TYCHE_FIRST_COUNTER.
enum { TYCHE_CONCEALED = 1, TYCHE_FIRST_KEYWORD };
enum { TYCHE_HP = 1, TYCHE_ENERGY, TYCHE_LIGHT, TYCHE_HEAT, TYCHE_BRACE, TYCHE_FIRST_COUNTER };

typedef TYCHE_LIST(uint32_t) TycheIds;

// Keywords with their values, or templates with their numbers of copies.
typedef struct {
  uint32_t id;
  int32_t value;
} TycheEntry;
typedef TYCHE_LIST(TycheEntry) TycheEntries;

// clang-format off
typedef enum {
  TYCHE_IN_HAND, TYCHE_IN_DRAW, TYCHE_IN_DISCARD, TYCHE_IN_WORLD, TYCHE_IN_EXHAUSTED,
  TYCHE_IN_DECK,  // the hand, the draw pile and the discard pile together
  TYCHE_IN_ITEMS, // only for counting
  TYCHE_IN_PLAY,  // `resolving`, which content cannot name
  TYCHE_ZONES
} TycheZone;

typedef enum {
  TYCHE_PER_NOTHING, TYCHE_PER_TURN, TYCHE_PER_ACT_INDEX, TYCHE_PER_PLAYS, TYCHE_PER_TEMPLATE_PLAYS,
  TYCHE_PER_PROGRESS, TYCHE_PER_HAZARDS, TYCHE_PER_EVENT_AMOUNT,
  TYCHE_PER_RESOURCE,                                                     // `subject` is a resource
  TYCHE_PER_CARDS_WITH, TYCHE_PER_TOTAL, TYCHE_PER_OWN, TYCHE_PER_TARGET, // `subject` is a keyword
  TYCHE_PER_COUNT, // of `zone`; `subject` is a keyword or 0
  TYCHE_PER_OWN_COST, TYCHE_PER_TARGET_COST, TYCHE_PER_OWN_PROGRESS, TYCHE_PER_TARGET_PROGRESS,
  TYCHE_PER_SELECTED, TYCHE_PER_CLEARED, TYCHE_PER_SPENT, TYCHE_PER_EVENT_VALUE,
  TYCHE_QUANTITY_KINDS
} TycheQuantityKind;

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
} TycheQuantity;

// `base` when there is no `per`; otherwise max(0, min(max, base + each * (per / divide))).
// Here and below, a `scaled_` pointer that is not NULL stands in place of the integer.
typedef struct TycheAmount {
  int32_t base, each;
  TycheQuantity per;
  int32_t divide; // 0 counts as 1
  const struct TycheAmount *scaled_base, *scaled_each, *max;
} TycheAmount;

// Wherever a condition is a pointer, NULL always holds. TYCHE_IF_ANY of no parts never does.
typedef struct TycheCondition {
  TycheTest test;
  TycheQuantity quantity;
  int32_t value;
  const struct TycheCondition *parts;
  uint32_t count;
  const TycheAmount *scaled_value;
} TycheCondition;

#endif
