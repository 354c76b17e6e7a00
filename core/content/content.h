// The registries: definitions with what was worked out about them at load time.

#ifndef TYCHE_CONTENT_H
#define TYCHE_CONTENT_H

#include "content/pools.h"
#include "content/power_index.h"

// The most parts that card modifiers may build an effect of.
enum { MAX_PARTS = 256 };

// The terms on which a card is played. A hazard's are those on which it is discarded.
typedef struct {
  int64_t energy_cost;
  Demands demands;
  bool exhaust, retain;
  bool too_long;      // modifiers added more parts than fit
  bool barred;        // by a modifier's `playable`
  bool adds_keywords; // a modifier does
  bool made_free;     // the last modifier to set its cost set it to 0
} Terms;

typedef struct {
  Terms terms;
  int64_t concealed; // the printed depth
  uint64_t blockers;
  uint64_t keyword_mask;
  int64_t cost;     // with its printed keywords, and not yet held above 0
  bool notable;     // when drawn: it has an `on_draw`, or is an item or a foe
  bool acts_at_end; // of a turn: it has an `on_end_of_turn`, or is a hazard
  bool hopeful;     // see hope.h
  TycheSort sort;
  const PowerIndex *powers;
  PowerSummary summary;    // of those, and its printed keywords'
  uint64_t by_role[ROLES]; // likewise
  uint32_t modifier_count; // likewise
  uint32_t powered_count;
  uint32_t *powered; // its printed keywords that have powers, in definition order
  TycheTemplate printed;
  char padding[32]; // to 512 bytes where pointers have 8, so that finding one by id is a shift
} Template;

typedef struct {
  PowerSummary summary; // of its powers, and of what its other fields do
  const PowerIndex *powers;
  uint64_t by_role[ROLES];  // the moments of the summary that suit each role
  uint64_t by_roles[ROLES]; // those that suit that role, or a part of it, or none
  bool wears_off, hopeful;
  TycheKeyword printed;
} Keyword;

typedef struct {
  int64_t max;
  bool acts_from_start; // it does something while at its start value, so every run lists it
  bool hopeful;
  const PowerIndex *powers;
  TycheCounter printed;
} Counter;

typedef struct {
  const PowerIndex *powers;
  uint32_t name_hash;     // of its id, for its generator
  bool waits;             // for the player: it has turns, commands or a map
  bool is_plain;          // it has no commands, and cards can always be played and the turn ended
  bool ends_without_foes; // its `ends_when` says just that
  TycheScene printed;
} Scene;

typedef struct {
  TycheDefinitions definitions;
  Template *templates; // by id, with the three that follow
  Keyword *keywords;   // by id
  Counter *counters;
  Pool *pools;
  Scene *scenes; // by id, with the built-in one at 0
  TycheZoneDefinition zones[MAX_ZONES];
  uint32_t zone_count;      // one more than the last id
  uint64_t keyword_moments; // of all keywords together
  bool resets_in_piles;     // a keyword has both `reset` and `lasting`
} TycheContent;

// Analyses the definitions. Returns NULL when memory runs out.
TycheContent *ty_content_new(const TycheDefinitions *definitions);
void ty_content_free(TycheContent *content);

// A preview replaces what the player cannot know by one of two blank templates.
enum { UNKNOWN_CARD = 0 };
static inline uint32_t ty_unknown_hazard(const TycheContent *content) {
  return content->definitions.templates.count + 2;
}

// The hero of a world that lists none.
static inline uint32_t ty_plain_hero(const TycheContent *content) {
  return content->definitions.templates.count + 1;
}

static inline const Counter *ty_counter(const TycheContent *content, uint32_t resource) {
  return &content->counters[resource - TYCHE_FIRST_COUNTER];
}

static inline const TycheKeyword *ty_keyword_definition(const TycheContent *content,
                                                        uint32_t keyword) {
  return &content->keywords[keyword].printed;
}

// The id must be valid.
static inline const TycheCommand *ty_command(const TycheContent *content, uint32_t command) {
  const TycheScene *scene = &content->scenes[ty_command_scene(command)].printed;
  return &scene->commands.items[ty_command_number(command) - 1];
}

// What `value` points of a keyword add to the cost of a hazard, or else of a card.
static inline int64_t ty_keyword_cost(const TycheContent *content, uint32_t keyword, int64_t value,
                                      bool hazard) {
  const TycheKeyword *printed = ty_keyword_definition(content, keyword);
  return ty_multiply(hazard ? printed->cost : printed->energy_cost, value);
}

// Keywords 64 apart share a bit, so a set bit is a reason to look and a clear one is proof.
static inline uint64_t ty_keyword_bit(uint32_t keyword) {
  return ty_bit(keyword % 64);
}

static inline int64_t ty_entry_value(TycheEntries entries, uint32_t id) {
  int64_t value = 0;
  for (uint32_t i = 0; i < entries.count; i++) {
    if (entries.items[i].id == id) value = ty_saturate(value + entries.items[i].value);
  }
  return value;
}

static inline int64_t ty_printed_keyword(const Template *template, uint32_t keyword) {
  if (!(template->keyword_mask & ty_keyword_bit(keyword))) return 0;
  return ty_entry_value(template->printed.keywords, keyword);
}

#endif
