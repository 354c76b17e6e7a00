#include "bots/random.h"

#include "picking.h"
#include "rng.h"

// After this many illegal paths in a row, the first legal one will do.
enum { PATH_TRIES = 64 };

static uint32_t random_place(uint64_t places, TycheRng *rng) {
  if (!(places & (places - 1))) return ty_lowest_bit(places);
  return ty_nth_bit(places, ty_below(rng, ty_count_bits(places)));
}

// Weighs each size by its number of subsets, so that every set is as likely as any other. Those
// numbers are capped to keep the total in 32 bits, which only flattens choices among millions.
static uint32_t random_size(const TycheDecision *set, TycheRng *rng) {
  if (set->min == set->max) return set->min;
  const uint64_t cap = UINT32_MAX / (TYCHE_MAX_CARDS + 1);
  uint32_t totals[TYCHE_MAX_CARDS + 1];
  uint32_t total = 0;
  uint64_t subsets = 1;
  for (uint32_t size = 0; size <= set->max; size++) {
    if (size >= set->min) total += (uint32_t)subsets;
    totals[size] = total;
    subsets = (uint64_t)ty_clamp((int64_t)(subsets * (set->candidate_count - size) / (size + 1)), 1,
                                 (int32_t)cap);
  }
  uint32_t roll = ty_below(rng, total);
  uint32_t size = set->min;
  while (size < set->max && roll >= totals[size]) size++;
  return size;
}

static void fill_picks(const TycheRun *run, TycheWay *way, TycheRng *rng, TycheAction *action) {
  Picking picking;
  ty_begin_picking(&picking, run, way);
  uint32_t *picked = action->picked;
  for (uint32_t i = 0; i < way->decision_count; i++) {
    TycheDecision *set = &way->decisions[i];
    uint32_t size = random_size(set, rng);
    for (uint32_t next = 0; picking.count[i] < size && next < set->candidate_count; next++) {
      uint16_t *other = &set->places[next + ty_below(rng, set->candidate_count - next)];
      uint16_t place = *other;
      *other = set->places[next];
      set->places[next] = place;
      if (ty_take(&picking, i, next)) *picked++ = ty_card_at(run, place).id;
    }
    action->picks[i] = (TychePick){set->branch, picking.count[i]};
  }
  action->pick_count = way->decision_count;
}

// Returns the legal targets of the way that it took, or 0 if that takes none.
static uint64_t fill_decisions(const Play *play, TycheRng *rng, TycheAction *action) {
  TycheWay way;
  uint32_t tries = 0;
  while (tries < PATH_TRIES && ty_trace_way(play, &way, 0, rng) != TYCHE_OK) tries++;
  if (tries == PATH_TRIES) ty_first_way(play, &way);
  fill_picks(play->run, &way, rng, action);
  return way.targeted ? way.targets : 0;
}

void ty_random_use(const TycheRun *run, const HandSummary *hand, uint32_t place, TycheRng *rng,
                   TycheAction *action) {
  action->card = run->state.hand[place].card.id;
  action->target = action->pick_count = 0;
  action->type = run->summary.hazards & ty_bit(place) ? TYCHE_DISCARD : TYCHE_PLAY;
  if (action->type == TYCHE_DISCARD) return;
  Play play;
  ty_begin_play(&play, run, hand, place);
  Demands demands = play.card.demands;
  uint64_t targets = demands.needs & NEED_TARGET ? hand->visible : 0;
  if (demands.decisions || (demands.needs & NEED_SEARCH))
    targets = fill_decisions(&play, rng, action);
  if (targets) action->target = run->state.hand[random_place(targets, rng)].card.id;
}

bool tyche_random_action(const TycheRun *run, TycheRng *rng, TycheAction *action) {
  const TycheState *state = &run->state;
  if (state->status != TYCHE_PLAYING) return false;
  if (state->boon_count) {
    action->type = TYCHE_CHOOSE_BOON;
    action->template_id = state->boons[0].offered[ty_below(rng, state->boons[0].offered_count)];
    return true;
  }
  HandSummary hand = ty_summarise_hand(run);
  uint64_t places = ty_usable_places(run, &hand, state->resources[TYCHE_ENERGY]);
  uint32_t count = ty_count_bits(places);
  uint32_t roll = ty_below(rng, count + 1);
  if (roll == count) {
    action->type = TYCHE_END_TURN;
  } else {
    ty_random_use(run, &hand, ty_nth_bit(places, roll), rng, action);
  }
  return true;
}
