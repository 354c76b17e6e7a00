// Blockers: all that might stop a card from being played as printed, or a hazard from being
// discarded, as the bits of one word. A template has those that it can meet, and a position those
// that are present. Where the two share none, the card is usable.

#ifndef TYCHE_BLOCKERS_H
#define TYCHE_BLOCKERS_H

#include "content/demands.h"

#define BLOCKER_NEEDS ((uint64_t)(NEED_TARGET | NEED_OTHER_CARD | NEED_HAZARD))
#define BLOCKER_ALWAYS (UINT64_C(1) << 3) // it is never usable
#define BLOCKER_DOUBT (UINT64_C(1) << 4)  // only the full check can tell
#define BLOCKER_ENERGY (ty_bits_below(ENERGY_BLOCKERS) << FIRST_ENERGY_BLOCKER)
#define BLOCKER_MODIFIERS (UINT64_MAX << FIRST_KEYWORD_BLOCKER)

// Then come one for each point of energy, and one for each way in which a card modifier can single
// a card out. Several keywords or templates share a bit, so a set bit is only a reason to look.
enum {
  FIRST_ENERGY_BLOCKER = 5,
  ENERGY_BLOCKERS = 11,
  FIRST_KEYWORD_BLOCKER = 16,
  FIRST_TEMPLATE_BLOCKER = 32
};

static inline uint64_t ty_cost_blocker(int64_t cost) {
  if (cost > ENERGY_BLOCKERS) return BLOCKER_DOUBT;
  return cost ? ty_bit(FIRST_ENERGY_BLOCKER + (uint32_t)cost - 1) : 0;
}

// The blockers of the costs that are more than this.
static inline uint64_t ty_energy_blockers(int64_t energy) {
  return BLOCKER_ENERGY & BLOCKER_ENERGY << ty_min(energy, ENERGY_BLOCKERS);
}

static inline uint64_t ty_keyword_blocker(uint32_t keyword) {
  return ty_bit(FIRST_KEYWORD_BLOCKER + keyword % (FIRST_TEMPLATE_BLOCKER - FIRST_KEYWORD_BLOCKER));
}

static inline uint64_t ty_template_blocker(uint32_t template) {
  return ty_bit(FIRST_TEMPLATE_BLOCKER + template % (64 - FIRST_TEMPLATE_BLOCKER));
}

// What some card modifiers may do, as the blockers of the cards that they may do it to.
typedef struct {
  uint64_t any;
  uint64_t hindered;   // ask more of it, or something else
  uint64_t discounted; // nothing of the kind, but lower its cost
  uint64_t retained;   // say whether it is retained
} Modified;

static inline void ty_join_modified(Modified *all, const Modified *more) {
  all->any |= more->any;
  all->hindered |= more->hindered;
  all->discounted |= more->discounted;
  all->retained |= more->retained;
}

#endif
