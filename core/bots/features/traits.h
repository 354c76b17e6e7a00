// Traits: what a template's definition says, as a few numbers that other templates share. One is
// "when played, gains 2 of this counter". They say nothing of what any of that is worth.

#ifndef TYCHE_BOTS_TRAITS_H
#define TYCHE_BOTS_TRAITS_H

#include "content/setup.h"

enum { MAX_TRAITS = 4096, TRAITS_PER_LIST = 12 };

typedef struct {
  uint32_t count;
  float threat; // the printed damage to the hero, if it acts at the end of the turn
  struct {
    uint32_t trait;
    float amount;
  } items[TRAITS_PER_LIST];
} TraitList;

typedef struct {
  TraitList *templates;  // by id
  TraitList *archetypes; // by template id: a trait for each that it belongs to
  TraitList *moves;      // the moves or intents of every template, after one that stands for none
  uint32_t *first_move;  // by template id, with one more for the end
  uint32_t count;
  uint64_t keys[MAX_TRAITS]; // what each trait means, the same in any content
  uint16_t index[2 * MAX_TRAITS];
} Traits;

// Returns false when memory runs out. Free the traits either way.
bool ty_find_traits(Traits *traits, const TycheSetup *setup);
void ty_free_traits(Traits *traits);

// Hashes of the ids that mods write, which stay the same when content is added or taken away.
uint64_t ty_resource_key(const TycheContent *content, uint32_t resource);
uint64_t ty_keyword_key(const TycheContent *content, uint32_t keyword);
uint64_t ty_zone_key(const TycheContent *content, TycheZone zone);

#endif
