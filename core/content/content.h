// The registries: definitions with what was worked out about them at load time.

#ifndef TYCHE_CONTENT_H
#define TYCHE_CONTENT_H

#include "content/pools.h"
#include "content/powers.h"
#include "content/zones.h"

// The terms on which a card is played. A hazard's are those on which it is discarded.
typedef struct {
  int32_t energy_cost;
  Demands demands;
  bool exhaust, retain;
  bool too_long;      // modifiers added more parts than fit
  bool barred;        // by a modifier's `playable`
  bool adds_keywords; // a modifier does
} Terms;

typedef struct {
  Terms terms;
  int32_t concealed; // the printed depth
  uint64_t snags;
  uint64_t keyword_mask;
  int64_t cost;     // with its printed keywords, and not yet held above 0
  bool notable;     // when drawn: it has an `on_draw`, or is an item
  bool acts_at_end; // of a turn: it has an `on_end_of_turn`, or is a hazard
  bool hopeful;     // see hope.h
  TycheTemplate printed;
  Powers powers;
  Bearing bearing;         // of those, and its printed keywords'
  uint32_t modifier_count; // likewise
  uint32_t *powered;       // its printed keywords that have powers, in definition order
  uint32_t powered_count;
} Template;

typedef struct {
  Powers powers; // their bearing allows for `energy_cost`
  bool hopeful;
  TycheKeyword printed;
} Keyword;

typedef struct {
  int32_t max;
  bool acts_from_start; // it does something while at its start value, so every run lists it
  bool hopeful;
  Powers powers;
  TycheCounter printed;
} Counter;

struct TycheContent {
  TycheDefinitions definitions;
  Template *templates; // by id, between the two unknowns
  Keyword *keywords;   // by id
  Counter *counters;
  Pool *pools;
  TycheEntry *starting_counters; // those that act from the start
  uint32_t starting_counter_count;
  Bearing of_keywords; // all of them together
};

// A preview replaces what the player cannot know by one of two blank templates.
enum { UNKNOWN_CARD = 0 };
static inline uint32_t ty_unknown_hazard(const TycheContent *content) {
  return content->definitions.templates.count + 1;
}

static inline const Counter *ty_counter(const TycheContent *content, uint32_t resource) {
  return &content->counters[resource - TYCHE_FIRST_COUNTER];
}

static inline const TycheKeyword *ty_keyword_definition(const TycheContent *content,
                                                        uint32_t keyword) {
  return &content->keywords[keyword].printed;
}

// What `value` points of a keyword add to the cost of a hazard, or else of a card. The bound keeps
// every sum in range.
static inline int64_t ty_keyword_cost(const TycheContent *content, uint32_t keyword, int32_t value,
                                      bool hazard) {
  const int64_t bound = INT64_C(1) << 48;
  const TycheKeyword *printed = ty_keyword_definition(content, keyword);
  int64_t cost = (int64_t)(hazard ? printed->cost : printed->energy_cost) * value;
  return ty_min(ty_max(cost, -bound), bound);
}

// Keywords 64 apart share a bit, so a set bit is a reason to look and a clear one is proof.
static inline uint64_t ty_keyword_bit(uint32_t keyword) {
  return ty_bit(keyword % 64);
}

static inline int32_t ty_entry_value(TycheEntries entries, uint32_t id) {
  int64_t value = 0;
  for (uint32_t i = 0; i < entries.count; i++) {
    if (entries.items[i].id == id) value += entries.items[i].value;
  }
  return ty_saturate(value);
}

static inline int32_t ty_printed_keyword(const Template *template, uint32_t keyword) {
  if (!(template->keyword_mask & ty_keyword_bit(keyword))) return 0;
  return ty_entry_value(template->printed.keywords, keyword);
}

static inline const Tiers *ty_tiers(const TycheContent *content, uint32_t pool, bool hazards) {
  return hazards ? &content->pools[pool - 1].hazards : &content->pools[pool - 1].cards;
}

// What an effect draws from its pool to put somewhere: cards, unless none may go there.
static inline const Tiers *ty_tiers_for(const TycheContent *content, const TycheEffect *effect) {
  return ty_tiers(content, effect->pool, !ty_may_go(effect->to, false));
}

// An item is not among the cards in hand, so it needs one other card where a card needs two.
static inline Demands ty_item_demands(Demands demands) {
  if (demands.needs & NEED_OTHER_CARD) demands.needs |= NEED_SEARCH;
  return demands;
}

#endif
