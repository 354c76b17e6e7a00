#include "queries/destinations.h"

static TycheDestination usual_place(const TycheRun *run, const TycheTemplate *printed) {
  if (printed->hazard) return printed->foe ? TYCHE_IN_FOES : TYCHE_TO_WORLD;
  return run->scene->printed.has_turns ? TYCHE_TO_DISCARD : TYCHE_IN_DECK;
}

TY_INLINE_ACROSS TycheDestination ty_destination(const TycheRun *run, uint32_t template,
                                                 TycheDestination to) {
  const TycheTemplate *printed = &run->templates[template].printed;
  if (!to) to = usual_place(run, printed);
  if (ty_zone_at(to) != TYCHE_IN_DECK) return to;
  if (printed->item) return TYCHE_IN_ITEMS;
  return run->state.scene ? to : TYCHE_TO_DISCARD;
}

bool ty_is_full_for(const TycheRun *run, TycheZone zone, uint32_t place) {
  const TycheZoneDefinition *row = ty_zone(run, zone);
  if (!row->row || zone == TYCHE_IN_HAND) return false;
  uint64_t places = ty_row_places(run, zone);
  if (ty_is_held(place) && (places >> place & 1)) return false;
  return ty_count_bits(places) >= (uint32_t)row->size ||
         (!ty_is_held(place) && run->state.held_count == TYCHE_MAX_HAND);
}
