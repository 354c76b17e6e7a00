// A map is as many paths as it has lanes, each walked at random from the first floor to the last
// one's only node. The nodes are the places that a path has been through.

#include "rules/maps.h"

#include "rules/rolls.h"

typedef struct {
  const Map *map;
  MapNode *nodes;
  TycheRng *rng;
} Drawing;

// Floors and lanes count from 0 here.
static MapNode *node_at(const Drawing *drawing, uint32_t floor, uint32_t lane) {
  return &drawing->nodes[floor * drawing->map->lanes + lane];
}

// The lanes of a floor from which the last node, in the middle, can still be reached.
static uint32_t lanes_in_reach(const Map *map, uint32_t floor) {
  int64_t middle = (map->lanes - 1) / 2;
  int64_t left = map->floors - 1 - floor;
  return (uint32_t)(ty_bits_below((uint32_t)ty_min(map->lanes, middle + left + 1)) &
                    ~ty_bits_below((uint32_t)ty_max(0, middle - left)));
}

static uint32_t pick_lane(const Drawing *drawing, uint32_t lanes) {
  return ty_nth_bit(lanes, ty_below(drawing->rng, ty_count_bits(lanes)));
}

// A step to a neighbouring lane would cross a path that comes from there to this one. A step that
// the way to the last node forces never does, since such a path would lead out of reach.
static uint32_t open_steps(const Drawing *drawing, uint32_t floor, uint32_t lane) {
  uint32_t steps = 1U << lane;
  if (lane > 0 && !(node_at(drawing, floor, lane - 1)->exits >> lane & 1))
    steps |= 1U << (lane - 1);
  if (lane + 1 < drawing->map->lanes && !(node_at(drawing, floor, lane + 1)->exits >> lane & 1)) {
    steps |= 1U << (lane + 1);
  }
  return steps & lanes_in_reach(drawing->map, floor + 1);
}

static uint32_t roll_scene(TycheRng *rng, TycheEntries scenes) {
  if (scenes.count == 1) return scenes.items->id;
  int64_t total = 0;
  for (uint32_t i = 0; i < scenes.count; i++) total += scenes.items[i].value;
  const TycheEntry *entry = scenes.items;
  for (int64_t roll = ty_below_large(rng, total); roll >= entry->value; entry++)
    roll -= entry->value;
  return entry->id;
}

static void walk_path(const Drawing *drawing, const TycheMapPlan *plan, uint32_t lane) {
  for (uint32_t floor = 0;; floor++) {
    MapNode *node = node_at(drawing, floor, lane);
    if (!node->scene) node->scene = (uint16_t)roll_scene(drawing->rng, plan->floors.items[floor]);
    if (floor + 1 == drawing->map->floors) return;
    lane = pick_lane(drawing, open_steps(drawing, floor, lane));
    node->exits |= (uint8_t)(1U << lane);
  }
}

void ty_draw_map(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  const TycheMapPlan *plan = &reducer->run->scene->printed.map;
  Map *map = &state->maps[state->map_count++];
  *map = (Map){state->scene, (uint32_t)plan->lanes, plan->floors.count,
               .first_node = state->node_count};
  Drawing drawing = {map, state->nodes + state->node_count, ty_deciding_rng(reducer)};
  state->node_count += map->lanes * map->floors;
  memset(drawing.nodes, 0, (size_t)map->lanes * map->floors * sizeof(MapNode));
  // The first half of the paths, and at least two, start in different lanes.
  uint32_t unused = lanes_in_reach(map, 0);
  for (uint32_t path = 0; path < map->lanes; path++) {
    bool apart = unused && path < ty_max(2, map->lanes / 2);
    uint32_t lane = pick_lane(&drawing, apart ? unused : lanes_in_reach(map, 0));
    unused &= ~(1U << lane);
    walk_path(&drawing, plan, lane);
  }
}
