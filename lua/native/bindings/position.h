// A position: the whole state of a run as a table with string ids. This is the form in between,
// which the schema reads and writes. What only scenes need is left out where it is empty.

#ifndef TYCHE_POSITION_H
#define TYCHE_POSITION_H

#include "bindings/bindings.h"

// In a pile, it has only an id, a template and its lasting keywords.
typedef struct {
  uint32_t id, template;
  int64_t progress, hp;
  int32_t frozen, streak;
  int32_t intent; // from 1; or 0 for the first
  const char *move, *last_move;
  bool idle; // a foe that has no next move
  TycheEntries applied;
} ListedCard;
typedef TYCHE_LIST(ListedCard) ListedCards;

typedef struct {
  uint32_t pool;
  TycheIds offered;
  int32_t choose_count, act_index;
  bool is_act_boon, optional;
  TycheDestination to;
} ListedBoon;

typedef struct {
  uint32_t lane, scene;
  TycheIds exits; // lanes of the next floor
  bool visited;
} ListedNode;
typedef TYCHE_LIST(ListedNode) ListedFloor;

typedef struct {
  Map map;
  TYCHE_LIST(ListedFloor) floors;
} ListedMap;

// The numbers of the state, and in place of each of its arrays a list.
typedef struct {
  TycheIds rng, line; // the next scene first
  TycheEntries resources, template_plays, visits, hero_keywords;
  ListedCards zones[MAX_ZONES]; // the hand has the items
  int32_t draw_seen, world_seen;
  TycheEntries seen; // of the mods' piles
  TYCHE_LIST(ListedBoon) boons;
  TYCHE_LIST(Origin) origins;
  TYCHE_LIST(ListedMap) maps;
  const char *defeat;
  bool asking;
  TycheState state;
} Position;

extern const Type type_position;

// The core keeps the top of a pile last, and a position first. Both begin `resolving` outermost.
static inline uint32_t stored_index(TycheZone zone, uint32_t count, uint32_t listed_index) {
  return zone == TYCHE_IN_PLAY ? listed_index : count - 1 - listed_index;
}

#endif
