// A world and its modifiers, with everything about them that is the same for every run.

#ifndef TYCHE_SETUP_H
#define TYCHE_SETUP_H

#include "content.h"

// The templates and counters that a run of this setup can come to hold, leaving scripts aside.
typedef struct {
  bool *has_template, *has_resource; // by id
  uint32_t *templates, *counters;
  uint32_t template_count, counter_count;
  bool scripted;
} Reach;

struct TycheSetup {
  const TycheContent *content;
  TycheWorld world;
  TycheModifiers modifiers;

  // The templates of the deck and then of each act, in minting order. The deck ends at
  // `act_start[0]`, and all of them at `act_start[world.acts.count]`.
  uint32_t minted[TYCHE_MAX_CARDS];
  uint32_t act_start[TYCHE_MAX_CARDS + 1];

  Modifier *card_modifiers;
  Modified modified; // by those
  Tiers act_boons;

  // The world's triggers and then the modifiers', grouped by the type of event.
  const TycheTrigger **triggers;
  uint32_t trigger_start[TYCHE_EVENT_TYPES + 1];
  uint32_t event_mask;

  bool hopeful; // see ty_find_hope
  Reach reach;
  bool may_fail[TYCHE_END_TURN + 1]; // by action type: whether it needs a copy to roll back to
};

// How many hazards the acts after this one hold.
static inline uint32_t ty_hazards_after(const TycheSetup *setup, int32_t act_index) {
  uint32_t acts = setup->world.acts.count;
  if ((uint32_t)act_index >= acts) return 0;
  return setup->act_start[acts] - setup->act_start[act_index + 1];
}

// Fills `reach`. Returns false when memory runs out.
bool ty_find_reach(TycheSetup *setup);

// Fills `may_fail` from `reach`.
void ty_find_failures(TycheSetup *setup);

#endif
