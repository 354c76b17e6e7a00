// The registries: definitions with what was worked out about them at load time.

#ifndef TYCHE_CONTENT_H
#define TYCHE_CONTENT_H

#include "snags.h"
#include "tyche.h"

// The terms on which a card is played. A hazard's are those on which it is discarded.
typedef struct {
  int32_t energy_cost;
  Demands demands;
  bool exhaust;
  bool too_long; // modifiers added more parts than fit
} Terms;

typedef struct {
  Terms terms;
  uint64_t snags;
  uint64_t keyword_mask;
  int64_t cost;      // a hazard's includes its printed keywords, and is not yet held above 0
  int32_t concealed; // the printed depth
  bool hopeful;      // see ty_find_hope
  union {
    TycheTemplate printed;
    char padding[216]; // to 256 bytes in all, so that finding a template takes one shift
  };
} Template;

typedef struct {
  Demands prepend, replace, append;
  bool changes_effect;
  TycheCardModifier printed;
} Modifier;

typedef struct {
  int32_t max;
  uint32_t event_mask;  // the event types that its triggers wait for
  bool acts_from_start; // it does something while at its start value, so every run lists it
  bool hopeful;
  Modified modified; // by its card modifiers
  Modifier *modifiers;
  TycheCounter printed;
} Counter;

// Templates grouped by rarity, each group in pool order and without repeats.
typedef struct {
  uint32_t *templates;
  uint32_t start[TYCHE_RARITIES + 1];
} Tiers;

typedef struct {
  Tiers cards, hazards;
} Pool;

struct TycheContent {
  TycheDefinitions definitions;
  Template *templates; // by id, between the two unknowns
  Counter *counters;
  Pool *pools;
  TycheEntry *starting_counters; // those that act from the start
  uint32_t starting_counter_count;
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
  static const TycheKeyword concealed = {.id = "concealed"};
  if (keyword == TYCHE_CONCEALED) return &concealed;
  return &content->definitions.keywords.items[keyword - TYCHE_FIRST_KEYWORD];
}

// What `value` points of a keyword add to a hazard's cost. The bound keeps every sum in range.
static inline int64_t ty_keyword_cost(const TycheContent *content, uint32_t keyword,
                                      int32_t value) {
  const int64_t bound = INT64_C(1) << 48;
  int64_t cost = (int64_t)ty_keyword_definition(content, keyword)->cost * value;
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

// Like calloc, but NULL always means that memory ran out, even for no items.
void *ty_allocate(size_t count, size_t size);

// Notes in `modified` what they may apply to. Returns NULL when memory runs out.
Modifier *ty_compile_modifiers(TycheCardModifiers modifiers, Modified *modified);

// Groups those of `ids` that `wanted` accepts. `seen` has a false for each template id, before and
// after. Returns false when memory runs out.
bool ty_compile_tiers(Tiers *tiers, const TycheContent *content, TycheIds ids,
                      bool (*wanted)(const TycheTemplate *), bool *seen);

#endif
