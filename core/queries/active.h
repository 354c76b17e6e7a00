// The one walk over the active powers, for triggers, card modifiers and intercepts alike. Its
// caller first tests the summary's `moments`, so that absent powers cost nothing.

#ifndef TYCHE_ACTIVE_H
#define TYCHE_ACTIVE_H

#include "queries/quantities.h"

// The first member of whatever a visitor needs.
typedef struct {
  const TycheRun *run;
  uint32_t moment;
  uint32_t dealer; // the id of the card that deals the attack, if this is about one
  TycheCard about;
  uint32_t applied; // the keyword that is being applied, if an intercept is to ignore its own
  bool mutates;     // the visitor changes the run, so each power is tested again when it is reached
} Walk;

// Meets a power that is active and passes `mine` and `dealer`. `holder` has id 0 unless the power
// is held. Returns whether to go on.
typedef bool PowerVisitor(Walk *walk, const IndexedPower *power, TycheCard holder);

TY_INLINE bool ty_visit_index(Walk *walk, PowerVisitor *visit, const PowerIndex *powers) {
  if (!(powers->summary.moments >> walk->moment & 1)) return true;
  for (uint32_t i = powers->start[walk->moment]; i < powers->start[walk->moment + 1]; i++) {
    if (!visit(walk, &powers->items[i], (TycheCard){0})) return false;
  }
  return true;
}

// The powers that no card holds.
TY_INLINE bool ty_walk_standing(Walk *walk, PowerVisitor *visit, bool mutates) {
  const TycheRun *run = walk->run;
  const TycheState *state = &run->state;
  uint32_t moment = walk->moment;
  const PowerIndex *owners[] = {run->setup->world_powers, run->scene->powers,
                                run->setup->unlocked_powers};
  for (size_t i = 0; i < sizeof owners / sizeof(const PowerIndex *); i++) {
    if (!ty_visit_index(walk, visit, owners[i])) return false;
  }
  for (uint32_t slot = 0; slot < state->counter_count; slot++) {
    TycheEntry counter = state->counters[slot];
    const PowerIndex *powers = ty_counter(run->setup->content, counter.id)->powers;
    if (!counter.value || !(powers->summary.moments >> moment & 1)) continue;
    for (uint32_t i = powers->start[moment]; i < powers->start[moment + 1]; i++) {
      if (mutates && !ty_resource(run, counter.id)) break;
      if (!visit(walk, &powers->items[i], (TycheCard){0})) return false;
    }
    // Effects add counters to the list and take them off it.
    if (mutates) slot = ty_counter_slot(state, counter.id + 1) - 1;
  }
  return true;
}

void ty_walk_with_holders(Walk *walk, PowerVisitor *visit);

// Visits the powers of the world, the scene, the unlocks and the counters, and then each holder's.
// A visitor that mutates may apply a keyword that no card had, whose powers then take their turn.
TY_INLINE void ty_walk_powers(Walk *walk, PowerVisitor *visit) {
  uint64_t held = walk->run->card_powers.moments;
  if (walk->mutates) held |= walk->run->setup->content->keyword_moments;
  if (held >> walk->moment & 1) {
    ty_walk_with_holders(walk, visit);
  } else {
    ty_walk_standing(walk, visit, walk->mutates);
  }
}

// The moments at which a power may act, given the ids of the card that it would be about and of the
// dealer. Either may be 0. Most walks would find nothing, and this tells that for far less.
TY_INLINE uint64_t ty_moments_for(const TycheRun *run, uint32_t subject, uint32_t dealer) {
  uint32_t hero =
      (subject == TYCHE_HERO_ID) * ROLE_SUBJECT + (dealer == TYCHE_HERO_ID) * ROLE_DEALER;
  uint32_t any = (subject != 0) * ROLE_SUBJECT + (dealer != 0) * ROLE_DEALER;
  return run->summary.standing | run->printed_moments | run->hero_marks[hero] |
         run->other_marks[any - hero];
}

// What a power's conditions, amounts and effects call `self`, the target and the dealer.
static inline Scope ty_power_scope(const Walk *walk, TycheCard holder) {
  bool is_about_card = walk->about.id | walk->about.template_id;
  return (Scope){.self = holder.id ? holder : walk->about,
                 .target = is_about_card ? walk->about : holder,
                 .dealer = walk->dealer};
}

// What a trigger's or an intercept's other filters are tested against.
typedef struct {
  uint32_t event, resource, applied, command;
  uint32_t scene; // whose keywords count in place of a card's
  bool by_effect;
  TycheCard source;
} Occasion;

bool ty_passes_filters(const Walk *walk, const TycheFilters *filters, const Occasion *occasion);

// How many steps it takes to read a keyword.
int64_t ty_reading_weight(const TycheRun *run);

#endif
