// Triggers, card modifiers and intercepts in one form, indexed by the moment that they wait for.

#ifndef TYCHE_POWER_INDEX_H
#define TYCHE_POWER_INDEX_H

#include "content/blockers.h"

// A moment is a type of event, an interception, or the reading of a card or of a hazard's cost. The
// others stand for what a keyword or a card does without a power, so that one test tells if a run
// has any.
enum {
  AT_INTERCEPTION = TYCHE_EVENT_TYPES,
  AT_COST = AT_INTERCEPTION + TYCHE_ON_KINDS, // it has a `cost`
  AT_ABSORBING,
  AT_RESET,
  AT_WEARING,
  AT_CONCEALING,
  AT_RETAINING, // these three are of a card that is no hazard: it has `retain`,
  AT_TURN_END,  // or an `on_end_of_turn`,
  AT_DRAWING,   // or is `notable`
  AT_CARD,      // from here on, they make reading a keyword slow: see ty_charge_readers
  AT_HAZARD,
  AT_MANY_MARKS, // the run has so many applied keywords that finding one takes long
  MOMENTS
};
_Static_assert(MOMENTS <= 64, "a set of moments is one word");

// What a holder is to the thing that happens: a sum of these, or 0 for a bystander.
enum { ROLE_SUBJECT = 1, ROLE_DEALER = 2, ROLES = 4 };

typedef struct {
  uint32_t moment;
  uint32_t roles; // a bit for each role of its holder that `mine` and `dealer` allow
  TycheFilters filters;
  bool filtered;   // it has a filter besides `mine`, `dealer` and its condition
  bool can_cancel; // its effect holds a `cancel`
  bool changes_effect;
  Demands prepend, replace, append;
  const TychePower *power; // it is one of these two
  const TycheCardModifier *modifier;
} IndexedPower;

// When some powers may act, and what they may do to the terms of a card.
typedef struct {
  uint64_t moments;
  Modified modified;
} PowerSummary;

typedef struct {
  PowerSummary summary;
  uint64_t by_role[ROLES]; // the moments at which `mine` and `dealer` let one of them act
  IndexedPower *items;
  uint32_t start[MOMENTS + 1]; // by moment: where its powers begin
  uint32_t modifier_count;
} PowerIndex;

static inline void ty_join_summary(PowerSummary *all, const PowerSummary *more) {
  all->moments |= more->moments;
  ty_join_modified(&all->modified, &more->modified);
}

// `holders` is the blocker of the cards that hold the powers, or 0 if none does. Where there are no
// powers, all share one empty index. Returns NULL when memory runs out.
const PowerIndex *ty_index_powers(const TychePowers *powers, uint64_t holders);
void ty_free_index(const PowerIndex *index);

// Whether `test` holds of any effect of the powers.
bool ty_any_effect_of_powers(const TychePowers *powers,
                             bool (*test)(const void *data, const TycheEffect *effect),
                             const void *data);

#endif
