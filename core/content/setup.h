// A world and its modifiers, with everything about them that is the same for every run.

#ifndef TYCHE_SETUP_H
#define TYCHE_SETUP_H

#include "content/content.h"

// What a run of this setup can come to hold and to do, leaving scripts aside.
typedef struct {
  bool *has_template, *has_resource, *has_keyword; // by id
  uint32_t *templates, *counters, *keywords;
  uint32_t template_count, counter_count, keyword_count;
  bool scripted, survives, reads_exhausted;
} Reach;

struct TycheSetup {
  const TycheContent *content;
  TycheWorld world;
  TycheModifiers modifiers;

  // The templates of the deck and then of each act, in minting order. The deck ends at
  // `act_start[0]`, and all of them at `act_start[world.acts.count]`.
  uint32_t minted[TYCHE_MAX_CARDS];
  uint32_t act_start[TYCHE_MAX_CARDS + 1];
  Bearing minted_bearing;
  bool deck_is_plain; // it has no item and no innate card

  Powers powers; // the world's and then the modifiers'
  Tiers act_boons;
  bool hopeful; // see hope.h
  Reach reach;
};

// How many hazards the acts after this one hold.
static inline uint32_t ty_hazards_after(const TycheSetup *setup, int32_t act_index) {
  uint32_t acts = setup->world.acts.count;
  if ((uint32_t)act_index >= acts) return 0;
  return setup->act_start[acts] - setup->act_start[act_index + 1];
}

// Fills `reach`. Returns false when memory runs out; free it either way.
bool ty_find_reach(TycheSetup *setup);
void ty_free_reach(Reach *reach);

#endif
