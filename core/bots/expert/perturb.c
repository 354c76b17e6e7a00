#include "bots/expert/perturb.h"

#include "base/rng.h"
#include "state/applied.h"

static void grant_resource(TycheRun *run, uint32_t resource, int64_t amount) {
  int64_t value = ty_resource(run, resource) + amount;
  if (resource >= TYCHE_FIRST_COUNTER) {
    const Counter *counter = ty_counter(run->setup->content, resource);
    ty_store_counter(run, resource, ty_clamp(value, counter->printed.min, counter->max));
    return;
  }
  int64_t cap = resource == TYCHE_HP ? run->state.resources[TYCHE_HP_MAX] : 0;
  run->state.resources[resource] =
      ty_clamp(value, resource == TYCHE_HP, cap ? cap : TYCHE_MAX_NUMBER);
}

static void grant_some_resource(TycheRun *run, uint32_t size, TycheRng *rng) {
  const TycheIds *counters = &run->setup->reach.counters;
  uint32_t roll = ty_below(rng, counters->count + 2);
  uint32_t id = roll < counters->count ? counters->items[roll] : TYCHE_ENERGY;
  if (roll == counters->count + 1) id += ty_below(rng, TYCHE_HP_MAX - TYCHE_ENERGY);
  // What it learnt of a resource that the world has no use for would only be noise.
  if (id < TYCHE_FIRST_COUNTER && !run->state.resources[id]) id = TYCHE_ENERGY;
  int64_t unit = ty_max(ty_resource(run, id) / 8, id == TYCHE_ENERGY ? 2 : 1);
  grant_resource(run, id, size * unit);
}

static void add_to_pile(TycheState *state, TycheZone zone, uint32_t template) {
  *ty_extend_pile(state, zone, 1) = (TycheCard){state->next_id++, template};
  state->piles[zone].seen = 0;
}

bool ty_grant_card(TycheRun *run, uint32_t template) {
  TycheState *state = &run->state;
  TycheSort sort = run->templates[template].sort;
  if (ty_count_cards(state) + state->future_count + 2 > TYCHE_MAX_CARDS) return false;
  if (sort == TYCHE_SORT_CARD) {
    if (run->scene->printed.has_turns) add_to_pile(state, TYCHE_IN_DRAW, template);
    if (state->scene) add_to_pile(state, TYCHE_IN_DECK, template);
    return true;
  }
  if (sort != TYCHE_SORT_ITEM || state->held_count >= TYCHE_MAX_HAND / 2) return false;
  state->held[state->held_count++] = (TycheHeld){.card = {state->next_id++, template}};
  return true;
}

static void grant_some_card(TycheRun *run, TycheRng *rng) {
  const TycheIds *reached = &run->setup->reach.templates;
  for (int tries = 0; tries < 8 && reached->count; tries++) {
    if (ty_grant_card(run, reached->items[ty_below(rng, reached->count)])) return;
  }
}

static void grant_some_pair(TycheRun *run, TycheRng *rng) {
  const TycheArchetypes *archetypes = &run->setup->reach.archetypes;
  TycheIds cards = archetypes->items[ty_below(rng, archetypes->count)].cards;
  uint32_t first = ty_below(rng, cards.count);
  ty_grant_card(run, cards.items[first]);
  ty_grant_card(run, cards.items[(first + 1 + ty_below(rng, cards.count - 1)) % cards.count]);
}

static bool withdraw(TycheState *state, TycheZone zone, uint32_t template) {
  uint32_t count = ty_pile_count(state, zone);
  for (uint32_t i = 0; i < count; i++) {
    TycheCard card = ty_pile_cards(state, zone)[i];
    if (card.template_id != template) continue;
    ty_take_from_pile(state, zone, count - 1 - i);
    ty_forget_marks(state, card.id);
    return true;
  }
  return false;
}

// In a scene with turns, the cards are tied to their dealt copies, and are left alone.
static void withdraw_some_cards(TycheRun *run, uint32_t copies, TycheRng *rng) {
  TycheState *state = &run->state;
  if (state->scene && run->scene->printed.has_turns) return;
  TycheZone zone = state->scene ? TYCHE_IN_DECK : TYCHE_IN_DRAW;
  if (!state->scene && ty_below(rng, 2)) zone = TYCHE_IN_DISCARD;
  uint32_t count = ty_pile_count(state, zone);
  if (!count) return;
  uint32_t template = ty_pile_cards(state, zone)[ty_below(rng, count)].template_id;
  while (copies &&
         (withdraw(state, TYCHE_IN_DISCARD, template) || withdraw(state, TYCHE_IN_DRAW, template) ||
          withdraw(state, TYCHE_IN_DECK, template))) {
    copies--;
  }
}

void ty_perturb(TycheRun *run, bool was_won, TycheRng *rng) {
  TycheState *state = &run->state;
  if (was_won) {
    grant_resource(run, TYCHE_HP, -ty_below_large(rng, ty_max(state->resources[TYCHE_HP], 1)));
  } else if (ty_below(rng, 10) < 7) {
    grant_resource(run, TYCHE_HP, 1 + ty_below_large(rng, ty_max(run->setup->printed_hp, 1)));
  }
  for (uint32_t changes = ty_below(rng, 4); changes; changes--) {
    uint32_t size = 1 + ty_below(rng, 1U << ty_below(rng, 4));
    switch (ty_below(rng, run->setup->reach.archetypes.count ? 5 : 4)) {
    case 0: grant_some_resource(run, size, rng); break;
    case 1: withdraw_some_cards(run, size, rng); break;
    case 4: grant_some_pair(run, rng); break;
    default: grant_some_card(run, rng);
    }
  }
  state->rng = tyche_rng(ty_next(rng));
  if (state->scene) state->seed = ty_next(rng);
  ty_shuffle_cards(rng, ty_edit_pile(state, TYCHE_IN_DRAW),
                   ty_pile_count(state, TYCHE_IN_DRAW) - ty_pile_seen(run, TYCHE_IN_DRAW));
  ty_adopt_state(run);
}
