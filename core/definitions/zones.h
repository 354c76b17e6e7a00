// Zones as data: what each holds and hides, and whether it outlasts a scene.

#ifndef TYCHE_ZONES_H
#define TYCHE_ZONES_H

#include "tyche.h"

enum { MAX_ZONES = TYCHE_FIRST_MOD_ZONE + TYCHE_MAX_MOD_ZONES };

enum {
  HOLDS_ITEMS = 1 << TYCHE_SORT_ITEM,
  HOLDS_CARDS = 1 << TYCHE_SORT_CARD | HOLDS_ITEMS,
  HOLDS_HAZARDS = 1 << TYCHE_SORT_HAZARD,
  HOLDS_ALL = HOLDS_CARDS | HOLDS_HAZARDS,
};

typedef struct {
  const char *id, *name;
  bool row;     // its cards are in play; otherwise it is a pile
  bool lasting; // the end of a scene does not empty it
  bool secret;  // the player knows the order of only the top cards that they have seen
  bool spread, reorder;
  int32_t size;   // of a row; 0 for as many as there is room for
  unsigned holds; // what may be put there. A mod's zones hold all, whatever this says.
} TycheZoneDefinition;

// By id.
extern const TycheZoneDefinition ty_built_in_zones[TYCHE_FIRST_MOD_ZONE];

static inline TycheZone ty_zone_at(TycheDestination to) {
  return to & TYCHE_ZONE_BITS;
}

// Whether a template of that sort may go there. All but a hero may go to 0, their usual place.
static inline bool ty_may_go(TycheDestination to, TycheSort sort) {
  TycheZone zone = ty_zone_at(to);
  return (zone < TYCHE_FIRST_MOD_ZONE ? ty_built_in_zones[zone].holds : HOLDS_ALL) >> sort & 1;
}

#endif
