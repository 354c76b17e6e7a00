// What the expert sees of a run at dusk: a list of amounts, none of them secret. A gauge's key
// comes from the ids that mods write, so it means the same in every game.

#ifndef TYCHE_EXPERT_GAUGES_H
#define TYCHE_EXPERT_GAUGES_H

#include "bots/expert/adapter.h"

enum {
  WHOLE = 16, // amounts are in sixteenths
  MAX_READINGS = 3 * TYCHE_MAX_CARDS,
};

// Readings with the same key add up. An odd key counts something that a strategy could be built on.
typedef struct {
  uint32_t key;
  int32_t amount;
} Reading;

typedef struct {
  uint32_t count;
  Reading list[MAX_READINGS];
} Readings;

// A digest of each id's name.
typedef struct {
  uint32_t *templates, *resources, *keywords;
} Names;

// Returns false when memory runs out. Free the names either way.
bool ty_find_names(Names *names, const TycheSetup *setup);
void ty_free_names(Names *names);

void ty_read_gauges(Readings *readings, const Names *names, const TycheRun *run);

// The two gauges of which the expert has an opinion before it has played.
uint32_t ty_hp_gauge(void);
uint32_t ty_hazards_gauge(void);

// That of how many cards of a template the player has.
uint32_t ty_owned_gauge(const Names *names, uint32_t template);

// A digest of what the player sees in mid-turn, whatever the order of the hand and the piles.
uint64_t ty_look(const Names *names, const TycheRun *run);

#endif
