// A world, its hero and its modifiers, with everything about them that is the same for every run.

#ifndef TYCHE_SETUP_H
#define TYCHE_SETUP_H

#include "content/content.h"

// Where a pile lies in the one array that holds the cards of all. Its top is its last card.
typedef struct {
  uint16_t start, count;
  uint16_t room; // how many it can hold before the piles after it must move
  uint16_t seen; // of a secret pile: how many of its top cards the player knows
} Pile;

// The room that a pile gets beyond what it needs.
enum { PILE_SLACK = 6 };

struct TycheSetup {
  uint32_t build; // see base/build.h
  const TycheContent *content;
  TycheWorld world; // with the plain hero in place of 0
  TycheModifiers modifiers;

  // What a run starts with.
  int64_t resources[TYCHE_FIRST_COUNTER];
  int64_t printed_hp; // before the modifiers
  TycheEntry *counters;
  uint32_t counter_count;
  Pile piles[MAX_ZONES];
  uint32_t piled_size;

  // The templates of the deck and then of each act, in minting order. The deck ends at
  // `act_start[0]`, and all of them at `act_start[world.acts.count]`.
  uint32_t minted[TYCHE_MAX_CARDS];
  uint32_t act_start[TYCHE_MAX_ACTS + 1];
  PowerSummary minted_powers; // the hero's too
  bool deck_is_plain;         // it has no item and no innate card

  const PowerIndex *world_powers, *unlocked_powers;
  Tiers act_boons;
  bool hopeful; // see hope.h
  TycheReach reach;
  uint32_t *all_ids; // 1, 2, 3 and so on, for a reach that the world does not give
};

typedef struct {
  char message[256];
} TycheError;

// Prepares a world for any number of runs. `modifiers` may be NULL. On NULL, `error` says why.
TycheSetup *ty_setup_new(const TycheContent *content, const TycheWorld *world,
                         const TycheModifiers *modifiers, TycheError *error);
void ty_setup_free(TycheSetup *setup);

// How many hazards the acts after this one hold.
static inline uint32_t ty_hazards_after(const TycheSetup *setup, int32_t act_index) {
  uint32_t acts = setup->world.acts.count;
  if ((uint32_t)act_index >= acts) return 0;
  return setup->act_start[acts] - setup->act_start[act_index + 1];
}

// The pool that the hero draws from where content names this one.
static inline uint32_t ty_hero_pool(const TycheSetup *setup, uint32_t pool) {
  int64_t other = ty_entry_value(setup->content->templates[setup->world.hero].printed.pools, pool);
  return other ? (uint32_t)other : pool;
}

static inline const Tiers *ty_tiers(const TycheSetup *setup, uint32_t pool, PoolPart part) {
  return &setup->content->pools[ty_hero_pool(setup, pool) - 1].parts[part];
}

// The part of its pool that an `add_card` or an offer draws from.
const Tiers *ty_tiers_for(const TycheSetup *setup, const TycheEffect *effect);

#endif
