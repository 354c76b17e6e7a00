// The public reading of a run: where it is, and what it is waiting for.

#include "queries/commands.h"
#include "queries/legality.h"

const TycheSetup *tyche_run_setup(const TycheRun *run) {
  return run->setup;
}

TycheStatus tyche_status(const TycheRun *run) {
  return run->state.status;
}

TycheLossCause tyche_loss_cause(const TycheRun *run) {
  return run->state.loss_cause;
}

const char *tyche_defeat_text(const TycheRun *run) {
  return run->state.defeat_size ? run->state.defeat : NULL;
}

int32_t tyche_turn(const TycheRun *run) {
  return run->state.turn;
}

int32_t tyche_act_index(const TycheRun *run) {
  return run->state.act_index;
}

uint32_t tyche_scene(const TycheRun *run) {
  return run->state.scene;
}

int64_t tyche_pending_destroy(const TycheRun *run) {
  return run->state.pending_destroy;
}

const TycheBoon *tyche_boon(const TycheRun *run, uint32_t index) {
  return index < run->state.boon_count ? &run->state.boons[index] : NULL;
}

uint32_t tyche_in_line(const TycheRun *run, uint32_t index) {
  const TycheState *state = &run->state;
  if (index >= state->line_count) return 0;
  uint32_t at = state->line_count - 1 - index;
  if (state->line[at] != BACK_TO_MAP) return state->line[at];
  uint32_t outer_maps = 0;
  while (at) outer_maps += state->line[--at] == BACK_TO_MAP;
  return state->maps[outer_maps].scene;
}

TycheMap tyche_map(const TycheRun *run) {
  const Map *map = ty_current_map(&run->state);
  if (!map) return (TycheMap){0};
  return (TycheMap){map->scene, map->lanes, map->floors,
                    map->floor, map->lane,  ty_free_to_act(run) ? 0 : ty_open_lanes(run)};
}

TycheNode tyche_node(const TycheRun *run, uint32_t floor, uint32_t lane) {
  const Map *map = ty_current_map(&run->state);
  if (!map || floor - 1 >= map->floors || lane - 1 >= map->lanes) return (TycheNode){0};
  MapNode node = run->state.nodes[map->first_node + (floor - 1) * map->lanes + lane - 1];
  return (TycheNode){node.scene, node.exits, node.visited};
}
