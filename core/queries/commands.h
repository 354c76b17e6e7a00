// What a scene lets the player do besides playing cards: its commands, its map, and its rows'
// order. These are the parts of the one check of legality, and assume that the player is free to
// act.

#ifndef TYCHE_QUERIES_COMMANDS_H
#define TYCHE_QUERIES_COMMANDS_H

#include "queries/quantities.h"

// The scope of a command's conditions, price and effect.
static inline Scope ty_command_scope(TycheCard target) {
  return (Scope){.self = target, .target = target, .in_command = true};
}

// 0 for a command without a currency.
int64_t ty_command_price(const TycheRun *run, uint32_t command, TycheCard target);

TycheResult ty_check_command(const TycheRun *run, uint32_t command, uint32_t target);

// Lists the ids of up to `most` targets that a command of the scene can be used with, and returns
// how many. Of a pile's identical copies it gives one. A usable command that takes none gives one
// 0.
uint32_t ty_list_command_targets(const TycheRun *run, uint32_t command, uint32_t most,
                                 uint32_t *targets);

// A bit for each lane that the player can travel to, with lane 1 lowest.
uint32_t ty_open_lanes(const TycheRun *run);

TycheResult ty_check_reorder(const TycheRun *run, uint32_t card, uint32_t place);

static inline bool ty_can_end_turn(const TycheRun *run) {
  const TycheScene *scene = &run->scene->printed;
  return run->scene->is_plain || (scene->has_turns && ty_holds_now(run, scene->can_end_turn));
}

#endif
