// Zones as data: what each holds and hides, and where each destination leads.

#ifndef TYCHE_ZONES_H
#define TYCHE_ZONES_H

#include "tyche.h"

enum { HOLDS_CARDS = 1, HOLDS_HAZARDS = 2, HOLDS_BOTH = 3 };

typedef struct {
  unsigned holds;
  bool live;   // its cards count towards TYCHE_MAX_CARDS
  bool secret; // the player knows only the top cards that they have seen
  // Where a state has a pile's cards, their count and how many are seen. 0 for what it lacks.
  size_t cards, count, seen;
} Zone;

typedef enum { ON_TOP, UNDERNEATH, ANYWHERE, SHUFFLED_IN } Placing;

typedef struct {
  TycheZone zone;
  Placing placing;
} Destination;

#define TY_PILE(name) offsetof(TycheState, name), offsetof(TycheState, name##_count)

// They are in the header so that code which names one zone reads no table.
static const Zone ty_zones[] = {
    [TYCHE_IN_HAND] = {HOLDS_BOTH, true, false, 0, 0, 0},
    [TYCHE_IN_DRAW] = {HOLDS_CARDS, true, true, TY_PILE(draw), offsetof(TycheState, draw_seen)},
    [TYCHE_IN_DISCARD] = {HOLDS_CARDS, true, false, TY_PILE(discard), 0},
    [TYCHE_IN_WORLD] = {HOLDS_HAZARDS, true, true, TY_PILE(world),
                        offsetof(TycheState, world_seen)},
    [TYCHE_IN_EXHAUSTED] = {HOLDS_CARDS, false, false, TY_PILE(exhausted), 0},
    [TYCHE_IN_DECK] = {HOLDS_BOTH, false, false, 0, 0, 0},
    [TYCHE_IN_ITEMS] = {HOLDS_CARDS, false, false, 0, 0, 0},
    [TYCHE_IN_PLAY] = {HOLDS_CARDS, true, false, TY_PILE(resolving), 0},
};
_Static_assert(sizeof ty_zones / sizeof *ty_zones == TYCHE_ZONES, "give the new zone its row");

static const Destination ty_destinations[] = {
    [TYCHE_TO_DISCARD] = {TYCHE_IN_DISCARD, ON_TOP},
    [TYCHE_TO_DRAW_TOP] = {TYCHE_IN_DRAW, ON_TOP},
    [TYCHE_TO_HAND] = {TYCHE_IN_HAND, ON_TOP},
    [TYCHE_TO_WORLD] = {TYCHE_IN_WORLD, SHUFFLED_IN},
    [TYCHE_TO_WORLD_TOP] = {TYCHE_IN_WORLD, ON_TOP},
    [TYCHE_TO_DRAW_BOTTOM] = {TYCHE_IN_DRAW, UNDERNEATH},
    [TYCHE_TO_DRAW] = {TYCHE_IN_DRAW, ANYWHERE},
    [TYCHE_TO_WORLD_BOTTOM] = {TYCHE_IN_WORLD, UNDERNEATH},
    [TYCHE_TO_EXHAUSTED] = {TYCHE_IN_EXHAUSTED, ON_TOP},
    [TYCHE_TO_HOME] = {TYCHE_IN_DECK, ON_TOP}, // ty_mint puts another in its place
};
_Static_assert(sizeof ty_destinations / sizeof *ty_destinations == TYCHE_DESTINATIONS,
               "give the new destination its row");

// Whether content can count a zone's cards, and whether it can select from them.
static inline bool ty_is_countable(TycheZone zone) {
  return zone < TYCHE_ZONES && zone != TYCHE_IN_PLAY;
}

static inline bool ty_is_selectable(TycheZone zone) {
  return ty_is_countable(zone) && zone != TYCHE_IN_ITEMS;
}

static inline bool ty_may_go(TycheDestination to, bool hazard) {
  return ty_zones[ty_destinations[to].zone].holds & (hazard ? HOLDS_HAZARDS : HOLDS_CARDS);
}

// Whether a new card may be put there.
static inline bool ty_takes_new(TycheDestination to, bool hazard) {
  return to < TYCHE_DESTINATIONS && ty_zones[ty_destinations[to].zone].live &&
         ty_may_go(to, hazard);
}

#endif
