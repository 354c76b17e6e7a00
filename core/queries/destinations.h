// Where a card really goes when it is sent somewhere, and whether there is room for it.

#ifndef TYCHE_DESTINATIONS_H
#define TYCHE_DESTINATIONS_H

#include "state/places.h"

// For a card that is moved. It is never 0, nor the `deck` of the built-in scene.
TycheDestination ty_destination(const TycheRun *run, uint32_t template, TycheDestination to);

// For a card that is made. An item goes to the items, unless it is sent to a mod's zone.
static inline TycheDestination ty_new_destination(const TycheRun *run, uint32_t template,
                                                  TycheDestination to) {
  bool to_items = run->templates[template].printed.item && ty_zone_at(to) < TYCHE_FIRST_MOD_ZONE;
  return to_items ? TYCHE_TO_HAND : ty_destination(run, template, to);
}

// Whether that zone is a row that refuses one more card from `place`, which may be NOWHERE. The
// hand refuses none: what it has no room for overflows to a pile.
bool ty_is_full_for(const TycheRun *run, TycheZone zone, uint32_t place);

// Where a card goes that the hand has no room for.
static inline TycheDestination ty_overflow(const TycheRun *run, TycheCard card) {
  return ty_printed(run, card)->hazard ? TYCHE_TO_WORLD_TOP : TYCHE_TO_DISCARD;
}

#endif
