#include "queries/picking.h"

#include <string.h>

void ty_begin_picking(Picking *picking, const TycheRun *run, const TycheWay *way) {
  uint32_t sets = 0;
  for (uint32_t i = 0; i < way->decision_count; i++) sets += !way->decisions[i].branch;
  uint32_t places = TYCHE_MAX_HAND + ty_pile_count(&run->state, TYCHE_IN_DISCARD);
  memset(picking, 0, offsetof(Picking, taken) + places);
  picking->way = way;
  picking->contested = sets > 1;
}

// A bipartite matching of free cards to the sets that still lack some.
typedef struct {
  const Picking *picking;
  uint8_t holder[PICKABLE_PLACES]; // the decision that the card is promised to, plus 1
} Matching;

// Promises a set one more card, moving other sets' promises if it must. `asked` has a bit for each
// set that has already tried, since asking it twice in one search cannot help.
static bool promise(Matching *matching, uint32_t decision, uint64_t *asked) {
  const Picking *picking = matching->picking;
  const Decision *set = &picking->way->decisions[decision];
  *asked |= ty_bit(decision);
  for (int displacing = 0; displacing <= 1; displacing++) {
    for (uint32_t i = picking->passed[decision]; i < set->candidate_count; i++) {
      uint32_t place = ty_pickable(set->places[i]);
      if (picking->taken[place]) continue;
      uint32_t holder = matching->holder[place];
      if (!holder ||
          (displacing && !(*asked & ty_bit(holder - 1)) && promise(matching, holder - 1, asked))) {
        matching->holder[place] = (uint8_t)(decision + 1);
        return true;
      }
    }
  }
  return false;
}

static bool can_match(const Picking *picking) {
  Matching matching = {.picking = picking};
  for (uint32_t i = 0; i < picking->way->decision_count; i++) {
    for (uint32_t held = picking->count[i]; held < picking->way->decisions[i].min; held++) {
      uint64_t asked = 0;
      if (!promise(&matching, i, &asked)) return false;
    }
  }
  return true;
}

bool ty_can_finish(const Picking *picking) {
  bool lacking = false;
  for (uint32_t i = 0; i < picking->way->decision_count; i++) {
    const Decision *set = &picking->way->decisions[i];
    if (picking->count[i] >= set->min) continue;
    if (picking->count[i] + set->candidate_count - picking->passed[i] < set->min) return false;
    lacking = true;
  }
  return !lacking || !picking->contested || can_match(picking);
}

bool ty_take(Picking *picking, uint32_t decision, uint32_t candidate) {
  bool *taken = &picking->taken[ty_pickable(picking->way->decisions[decision].places[candidate])];
  picking->passed[decision] = (uint16_t)(candidate + 1);
  if (*taken) return false;
  *taken = true;
  picking->count[decision]++;
  if (ty_can_finish(picking)) return true;
  ty_put_back(picking, decision, candidate);
  return false;
}

void ty_put_back(Picking *picking, uint32_t decision, uint32_t candidate) {
  picking->taken[ty_pickable(picking->way->decisions[decision].places[candidate])] = false;
  picking->count[decision]--;
}
