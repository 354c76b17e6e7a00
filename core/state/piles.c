#include "state/piles.h"

#include <string.h>

// Takes away all the room that the piles do not use.
static void pack(TycheState *state) {
  uint32_t end = 0;
  for (Pile *pile = state->piles; pile < state->piles + state->zone_count; pile++) {
    memmove(state->piled + end, state->piled + pile->start, pile->count * sizeof(TycheCard));
    pile->start = (uint16_t)end;
    pile->room = pile->count;
    end += pile->count;
  }
  state->piled_size = end;
}

TY_APART void ty_enlarge_pile(TycheState *state, TycheZone zone, uint32_t needed) {
  Pile *pile = &state->piles[zone];
  uint32_t room = needed + PILE_SLACK;
  if (state->piled_size + room - pile->room > MAX_PILED) pack(state);
  uint32_t growth = room - pile->room;
  uint32_t end = pile->start + pile->room;
  memmove(state->piled + end + growth, state->piled + end,
          (state->piled_size - end) * sizeof(TycheCard));
  state->piled_size += growth;
  pile->room = (uint16_t)room;
  while (++pile < state->piles + state->zone_count) pile->start += (uint16_t)growth;
}

void ty_insert_in_pile(TycheState *state, TycheZone zone, uint32_t depth, TycheCard card) {
  TycheCard *gap = ty_extend_pile(state, zone, 1) - depth;
  if (depth) memmove(gap + 1, gap, depth * sizeof *gap);
  *gap = card;
}

TycheCard ty_take_from_pile(TycheState *state, TycheZone zone, uint32_t depth) {
  Pile *pile = &state->piles[zone];
  TycheCard *gap = state->piled + pile->start + --pile->count - depth;
  TycheCard card = *gap;
  memmove(gap, gap + 1, depth * sizeof *gap);
  if (depth < pile->seen) pile->seen--;
  return card;
}

uint32_t ty_count_cards(const TycheState *state) {
  uint32_t count = state->held_count;
  for (TycheZone zone = 0; zone < state->zone_count; zone++) count += state->piles[zone].count;
  return count;
}
