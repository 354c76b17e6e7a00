// The invariants of the scene, the line and the maps.

#include "state/invariants.h"
#include "state/run.h"

static bool is_scene(const TycheContent *content, uint32_t id) {
  return id && id <= content->definitions.scenes.count;
}

static bool is_map(const TycheContent *content, uint32_t id) {
  return is_scene(content, id) && content->scenes[id].printed.map.floors.count;
}

// Each path leads to a node, and each node before the last floor has one.
static bool has_sound_paths(const TycheContent *content, const Map *map, const MapNode *nodes) {
  uint32_t reached = 0;
  for (uint32_t floor = 0; floor < map->floors; floor++) {
    uint32_t present = 0;
    uint32_t exits = 0;
    for (uint32_t lane = 0; lane < map->lanes; lane++, nodes++) {
      bool leads_on = nodes->scene && floor + 1 < map->floors;
      if ((nodes->scene && !is_scene(content, nodes->scene)) || leads_on != (nodes->exits != 0)) {
        return false;
      }
      present |= (uint32_t)(nodes->scene != 0) << lane;
      exits |= nodes->exits;
    }
    if (!present || (reached & ~present)) return false;
    if (floor + 1 == map->floor && !(present >> (map->lane - 1) & 1)) return false;
    reached = exits;
  }
  return true;
}

static const char *maps_fault(const TycheContent *content, const TycheState *state) {
  uint32_t node_count = 0;
  for (const Map *map = state->maps; map < state->maps + state->map_count; map++) {
    if (!is_map(content, map->scene) || map->lanes - 1 >= TYCHE_MAX_LANES ||
        map->floors - 1 >= TYCHE_MAX_FLOORS || map->floor > map->floors || map->lane > map->lanes ||
        !map->floor != !map->lane || map->first_node != node_count) {
      return "a map is invalid";
    }
    node_count += map->lanes * map->floors;
    if (node_count > state->node_count ||
        !has_sound_paths(content, map, state->nodes + map->first_node)) {
      return "a map's paths do not join its nodes";
    }
  }
  return node_count == state->node_count ? NULL : "a map is invalid";
}

// Each map has its place in the line to come back at, unless it is the scene.
static const char *line_fault(const TycheContent *content, const TycheState *state) {
  uint32_t returns = 0;
  for (uint32_t i = 0; i < state->line_count; i++) {
    if (state->line[i] == BACK_TO_MAP) {
      if (returns == state->map_count || state->maps[returns++].waiting > i) {
        return "the line of scenes and the maps disagree";
      }
    } else if (!is_scene(content, state->line[i])) {
      return "the line holds something that is not a scene";
    }
  }
  bool on_map = is_map(content, state->scene);
  if (state->waiting > state->line_count || state->line_count - returns > TYCHE_MAX_LINE ||
      (state->status == TYCHE_PLAYING && returns + on_map != state->map_count) ||
      (on_map && state->map_count && ty_current_map(state)->scene != state->scene)) {
    return "the line of scenes and the maps disagree";
  }
  return NULL;
}

const char *ty_scenes_fault(const TycheSetup *setup, const TycheState *state) {
  const TycheContent *content = setup->content;
  if (state->scene && (!is_scene(content, state->scene) || state->between_scenes)) {
    return "the scene is unknown";
  }
  bool built_in = !state->scene && !state->between_scenes;
  if (built_in ? state->line_count || state->leaving : setup->world.acts.count > 0) {
    return "a world of hazards has no scenes";
  }
  if (built_in && setup->world.scenes.count && !state->status) {
    return "a world of scenes must be in one";
  }
  for (uint32_t i = 0; i < state->visit_count; i++) {
    Tally visits = state->visits[i];
    if (!is_scene(content, visits.id) || visits.count < 1 ||
        ty_tally(state->visits, i, visits.id)) {
      return "a count of visits is invalid";
    }
  }
  const char *fault = maps_fault(content, state);
  return fault ? fault : line_fault(content, state);
}
