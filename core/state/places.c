#include "state/places.h"

TycheZone ty_zone_of(const TycheRun *run, uint32_t place) {
  if (!ty_is_in_row(place)) return ty_pile_of(place);
  TycheZone row = ty_holder_at(run, place)->row;
  if (row) return row;
  return run->summary.items >> place & 1 ? TYCHE_IN_ITEMS : TYCHE_IN_HAND;
}

TY_APART static uint32_t find_in_piles(const TycheState *state, uint32_t card) {
  for (TycheZone zone = TYCHE_IN_PLAY; card && zone < state->zone_count; zone++) {
    uint32_t count = ty_pile_count(state, zone);
    const TycheCard *cards = ty_pile_cards(state, zone);
    for (uint32_t depth = 0; depth < count; depth++) {
      if (cards[count - 1 - depth].id == card) return ty_place(zone, depth);
    }
  }
  return NOWHERE;
}

TY_INLINE_ACROSS uint32_t ty_find_place(const TycheRun *run, uint32_t card) {
  uint32_t place = ty_row_place(run, card);
  return place == NOWHERE ? find_in_piles(&run->state, card) : place;
}

TY_INLINE_ACROSS uint64_t ty_row_places(const TycheRun *run, TycheZone row) {
  if (row == TYCHE_IN_FOES) return run->summary.foes;
  if (row == TYCHE_IN_HAND) return ty_hand_places(run) & ~run->summary.items;
  if (row == TYCHE_IN_ITEMS) return run->summary.items & ~run->summary.beside;
  uint64_t places = 0;
  for (uint64_t rest = run->summary.beside; rest; rest &= rest - 1) {
    if (run->state.held[ty_lowest_bit(rest)].row == row) places |= rest & -rest;
  }
  return places;
}

uint32_t ty_original_of(const TycheState *state, uint32_t copy) {
  for (uint32_t i = 0; i < state->origin_count; i++) {
    if (state->origins[i].copy == copy) return state->origins[i].original;
  }
  return 0;
}

uint32_t ty_copy_of(const TycheState *state, uint32_t original) {
  for (uint32_t i = 0; i < state->origin_count; i++) {
    if (state->origins[i].original == original) return state->origins[i].copy;
  }
  return 0;
}

const TycheCard *tyche_pile(const TycheRun *run, TycheZone zone, uint32_t *count) {
  bool is_pile = zone && zone < run->state.zone_count && !ty_zone(run, zone)->row;
  *count = is_pile ? ty_pile_count(&run->state, zone) : 0;
  return is_pile ? ty_pile_cards(&run->state, zone) : NULL;
}

TycheCard tyche_find_card(const TycheRun *run, uint32_t id) {
  uint32_t place = ty_find_place(run, id);
  return place == NOWHERE ? (TycheCard){0} : ty_card_at(run, place);
}
