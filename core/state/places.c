#include "state/places.h"

uint32_t ty_find_place(const TycheRun *run, uint32_t card) {
  uint32_t place = ty_place_in_hand(run, card);
  for (TycheZone zone = 0; place == NOWHERE && zone < TYCHE_ZONES; zone++) {
    uint32_t count = 0;
    const TycheCard *cards = tyche_pile(&run->state, zone, &count);
    for (uint32_t depth = 0; depth < count; depth++) {
      if (cards[count - 1 - depth].id == card) return ty_place(zone, depth);
    }
  }
  return place;
}

uint64_t ty_count_live(const TycheState *state) {
  uint64_t live = state->hand_count;
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    if (ty_zones[zone].live && ty_zones[zone].cards) live += ty_pile_count(state, zone);
  }
  return live;
}

const TycheCard *tyche_pile(const TycheState *state, TycheZone zone, uint32_t *count) {
  bool is_pile = zone < TYCHE_ZONES && ty_zones[zone].cards;
  *count = is_pile ? ty_pile_count(state, zone) : 0;
  return is_pile ? ty_pile_cards(state, zone) : NULL;
}

TycheCard tyche_find_card(const TycheRun *run, uint32_t id) {
  uint32_t place = ty_find_place(run, id);
  return place == NOWHERE ? (TycheCard){0} : ty_card_at(run, place);
}
