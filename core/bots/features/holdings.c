// The features of what the player owns, and of the map ahead. They read no pile's order.

#include "bots/features/features.h"

enum { NOMINAL_HAND = 5 };

static uint64_t hash_pile(const Extractor *extractor, const TycheState *state, TycheZone zone) {
  const TycheCard *cards = ty_pile_cards(state, zone);
  uint64_t sum = 0;
  for (uint32_t i = 0; i < ty_pile_count(state, zone); i++) {
    sum += extractor->codes[cards[i].template_id];
  }
  return sum;
}

static uint64_t hash_places(const Extractor *extractor, const TycheState *state, uint64_t places) {
  uint64_t sum = 0;
  for (; places; places &= places - 1) {
    sum += extractor->codes[state->held[ty_lowest_bit(places)].card.template_id];
  }
  return sum;
}

// The items, and the cards in a mod's lasting rows.
static uint64_t kept_places(const TycheRun *run) {
  uint64_t places = run->summary.items & ~run->summary.beside;
  for (uint64_t rest = run->summary.beside & ~run->summary.hazards; rest; rest &= rest - 1) {
    if (ty_zone(run, run->state.held[ty_lowest_bit(rest)].row)->lasting) places |= rest & -rest;
  }
  return places;
}

// Whether cards go round through the hand, the discard pile and the draw pile.
static bool has_cycle(const TycheRun *run, const Survey *survey) {
  return survey->has_table && run->scene->printed.has_turns;
}

uint64_t ty_hash_holdings(const Extractor *extractor, const TycheRun *run, const Survey *survey) {
  const TycheState *state = &run->state;
  const Map *map = ty_current_map(state);
  uint64_t hash =
      ty_mix(hash_places(extractor, state, kept_places(run)), survey->phase == DECIDING);
  hash = ty_mix(hash, hash_pile(extractor, state, TYCHE_IN_DECK));
  if (map) hash = ty_mix(hash, (uint64_t)map->scene << 16 | map->floor << 8 | map->lane);
  if (!has_cycle(run, survey)) return hash;
  hash = ty_mix(hash, hash_pile(extractor, state, TYCHE_IN_DRAW));
  return ty_mix(hash, hash_places(extractor, state, ty_cards_in_hand(run)) +
                          hash_pile(extractor, state, TYCHE_IN_PLAY) +
                          hash_pile(extractor, state, TYCHE_IN_DISCARD));
}

static void note_pile(Extractor *extractor, Family family, const TycheState *state, TycheZone zone,
                      float each) {
  const TycheCard *cards = ty_pile_cards(state, zone);
  for (uint32_t i = 0; i < ty_pile_count(state, zone); i++) {
    ty_note(extractor, family, cards[i].template_id, each);
  }
}

// Notes the cards of the cycle: those in the draw pile by one amount, and the rest by another.
static void note_cycle(Extractor *extractor, Family family, const TycheRun *run, float in_draw,
                       float elsewhere) {
  const TycheState *state = &run->state;
  note_pile(extractor, family, state, TYCHE_IN_DRAW, in_draw);
  note_pile(extractor, family, state, TYCHE_IN_DISCARD, elsewhere);
  note_pile(extractor, family, state, TYCHE_IN_PLAY, elsewhere);
  for (uint64_t rest = ty_cards_in_hand(run); rest; rest &= rest - 1) {
    ty_note(extractor, family, state->held[ty_lowest_bit(rest)].card.template_id, elsewhere);
  }
}

// Notes the traits of the templates that the features from `first` to `end` count.
static void note_their_traits(Extractor *extractor, Family family, uint32_t first, uint32_t end,
                              float weight) {
  if (first == end) return;
  uint32_t base = extractor->first_slot[ty_family_of(extractor, extractor->features[first].slot)];
  for (uint32_t i = first; i < end; i++) {
    Feature feature = extractor->features[i];
    ty_note_traits(extractor, family, &extractor->traits.templates[feature.slot - base],
                   feature.amount * weight);
  }
}

static void note_cards(Extractor *extractor, const TycheRun *run, const Survey *survey) {
  const TycheState *state = &run->state;
  bool cycles = has_cycle(run, survey);
  uint32_t in_draw = ty_pile_count(state, TYCHE_IN_DRAW);
  uint32_t elsewhere = ty_pile_count(state, TYCHE_IN_DISCARD) +
                       ty_pile_count(state, TYCHE_IN_PLAY) + ty_count_bits(ty_cards_in_hand(run));
  uint32_t size = state->scene ? ty_pile_count(state, TYCHE_IN_DECK) : in_draw + elsewhere;
  note_pile(extractor, FEATURE_OWNED, state, TYCHE_IN_DECK, 1);
  if (!state->scene) note_cycle(extractor, FEATURE_OWNED, run, 1, 1);
  uint32_t owned = extractor->count;
  float share = NOMINAL_HAND / (float)ty_max(size, NOMINAL_HAND);
  note_their_traits(extractor, FEATURE_DECK_TRAIT, 0, owned, share);
  ty_note(extractor, FEATURE_DECK_SIZE, 0, (float)(cycles ? in_draw + elsewhere : size));
  if (!cycles) return;
  if (state->scene) {
    note_cycle(extractor, FEATURE_DEALT, run, 1, 1);
    note_pile(extractor, FEATURE_DEALT, state, TYCHE_IN_DECK, -1);
  }
  uint32_t first = extractor->count;
  float short_by = (float)ty_max(NOMINAL_HAND - (int64_t)in_draw, 0);
  note_cycle(extractor, FEATURE_COMING, run, NOMINAL_HAND / (float)ty_max(in_draw, NOMINAL_HAND),
             (float)ty_bound(short_by / (float)ty_max(elsewhere, 1), 0, 1));
  note_their_traits(extractor, FEATURE_COMING_TRAIT, first, extractor->count, 1);
  note_their_traits(extractor, FEATURE_COMING_TRAIT, 0, owned, -share);
}

// One card of an archetype counts for nothing, so this stands for what cards add to each other.
static void note_archetypes(Extractor *extractor) {
  uint32_t first = extractor->count;
  for (uint32_t i = 0; i < first; i++) {
    uint32_t slot = extractor->features[i].slot;
    if (slot >= extractor->first_slot[FEATURE_OWNED + 1]) continue;
    uint32_t template = slot - extractor->first_slot[FEATURE_OWNED];
    ty_note_traits(extractor, FEATURE_ARCHETYPE, &extractor->traits.archetypes[template], 1);
  }
  for (uint32_t i = first; i < extractor->count; i++) extractor->features[i].amount--;
}

// Follows a walk that takes each open path with the same chance.
static void note_map(Extractor *extractor, const TycheState *state, const Map *map) {
  const MapNode *nodes = state->nodes + map->first_node;
  float chances[TYCHE_MAX_LANES] = {0};
  uint32_t starts = 0;
  for (uint32_t lane = 0; lane < map->lanes; lane++) starts |= (nodes[lane].scene ? 1U : 0) << lane;
  if (map->floor) starts = nodes[(map->floor - 1) * map->lanes + map->lane - 1].exits;
  for (uint32_t rest = starts; rest; rest &= rest - 1) {
    chances[ty_lowest_bit(rest)] = 1 / (float)ty_count_bits(starts);
  }
  for (uint32_t floor = map->floor; floor < map->floors; floor++) {
    float next[TYCHE_MAX_LANES] = {0};
    for (uint32_t lane = 0; lane < map->lanes; lane++) {
      const MapNode *node = &nodes[floor * map->lanes + lane];
      if (chances[lane] == 0) continue;
      ty_note(extractor, FEATURE_ON_MAP, node->scene, chances[lane]);
      if (floor == map->floor) ty_note(extractor, FEATURE_NEXT_ON_MAP, node->scene, 1);
      for (uint32_t rest = node->exits; rest; rest &= rest - 1) {
        next[ty_lowest_bit(rest)] += chances[lane] / (float)ty_count_bits(node->exits);
      }
    }
    memcpy(chances, next, sizeof chances);
  }
}

void ty_extract_holdings(Extractor *extractor, const TycheRun *run, const Survey *survey) {
  const TycheState *state = &run->state;
  extractor->count = 0;
  note_cards(extractor, run, survey);
  for (uint64_t rest = kept_places(run); rest; rest &= rest - 1) {
    uint32_t template = state->held[ty_lowest_bit(rest)].card.template_id;
    ty_note(extractor, FEATURE_OWNED, template, 1);
    ty_note_traits(extractor, FEATURE_ITEM_TRAIT, &extractor->traits.templates[template], 1);
  }
  note_archetypes(extractor);
  if (state->map_count) note_map(extractor, state, ty_current_map(state));
}
