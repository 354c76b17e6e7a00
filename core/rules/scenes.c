#include "rules/scenes.h"

#include "queries/commands.h"
#include "rules/dealing.h"
#include "rules/leaving.h"
#include "rules/maps.h"
#include "rules/offers.h"
#include "rules/resources.h"
#include "rules/rolls.h"
#include "rules/settle.h"
#include "rules/turn.h"

static int32_t visits_to(const TycheState *state, uint32_t scene) {
  return ty_tally(state->visits, state->visit_count, scene);
}

// One that waits in line is as good as entered, so several picks in one scene differ.
static int64_t times_entered(const TycheState *state, uint32_t scene) {
  int64_t times = visits_to(state, scene);
  for (uint32_t i = 0; i < state->line_count; i++) times += state->line[i] == scene;
  return times;
}

static uint32_t pick_least_entered(TycheReducer *reducer, TycheIds scenes) {
  const TycheState *state = &reducer->run->state;
  int64_t least = INT64_MAX;
  int64_t ties = 0;
  ty_charge(reducer, (int64_t)scenes.count * (1 + (state->visit_count + state->line_count) / 16));
  for (uint32_t i = 0; i < scenes.count && !reducer->now.halted; i++) {
    int64_t times = times_entered(state, scenes.items[i]);
    ties = times < least ? 1 : ties + (times == least);
    least = ty_min(least, times);
  }
  if (reducer->now.halted) return 0;
  const uint32_t *scene = scenes.items;
  for (int64_t skip = ty_roll_between(reducer, 0, ties - 1);; scene++) {
    if (times_entered(state, *scene) == least && !skip--) return *scene;
  }
}

// It comes after those that this scene has put in line, and before those that were waiting.
static void join_line(TycheReducer *reducer, uint32_t scene) {
  TycheState *state = &reducer->run->state;
  if (state->line_count >= TYCHE_MAX_LINE) ty_fail_limit(reducer, TYCHE_FAILED_LINE);
  if (reducer->now.halted) return;
  uint32_t *gap = state->line + state->waiting;
  memmove(gap + 1, gap, (state->line_count++ - state->waiting) * sizeof *gap);
  *gap = scene;
}

void ty_put_in_line(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  (void)frame;
  TycheIds scenes = effect->enter.scenes;
  if (!reducer->run->state.scene || !scenes.count) return;
  if (effect->enter.one_of) {
    join_line(reducer, pick_least_entered(reducer, scenes));
    return;
  }
  for (uint32_t i = 0; i < scenes.count && !reducer->now.halted; i++)
    join_line(reducer, scenes.items[i]);
}

// `occasion` tells this generator from the others that the scene has in the run.
static void make_current(TycheRun *run, uint32_t id, uint32_t occasion) {
  TycheState *state = &run->state;
  const Scene *scene = &run->setup->content->scenes[id];
  bool powers_change = run->scene->powers != scene->powers;
  run->scene = scene;
  state->scene = id;
  state->between_scenes = state->leaving = false;
  state->turn = state->plays = 0;
  state->progress = 0;
  state->tally_count = 0;
  state->rng = ty_derive_rng(state->seed, scene->name_hash, occasion);
  if (powers_change) ty_summarise_powers(run, &run->summary);
}

static void enter(TycheReducer *reducer, uint32_t id) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  const TycheScene *scene = &run->setup->content->scenes[id].printed;
  if (scene->map.floors.count && state->map_count == TYCHE_MAX_MAPS) {
    ty_fail_limit(reducer, TYCHE_FAILED_MAPS);
  }
  if (reducer->now.halted) return;
  make_current(run, id, (uint32_t)visits_to(state, id));
  ty_add_to_tally(state->visits, &state->visit_count, TYCHE_MAX_SCENES, id);
  state->waiting = state->line_count;
  if (TY_RARELY(reducer->stops_before_turn) && !reducer->now.replaying) {
    ty_halt(reducer);
    return;
  }
  ty_emit_plain(reducer, TYCHE_SCENE_STARTED, id, 0);
  if (scene->map.floors.count) ty_draw_map(reducer);
  if (scene->has_turns) ty_deal_copies(reducer);
  ty_run_for_scene(reducer, &scene->on_enter, true);
  if (scene->has_turns && !reducer->now.halted) ty_start_turn(reducer);
  ty_settle(reducer);
}

// The map's luck must not depend on how its last node was played, so it gets a new generator.
static void return_to_map(TycheRun *run) {
  TycheState *state = &run->state;
  const Map *map = ty_current_map(state);
  make_current(run, map->scene, (uint32_t)visits_to(state, map->scene) ^ map->floor << 24);
  state->waiting = map->waiting;
  state->leaving = map->floor == map->floors;
}

void ty_travel(TycheReducer *reducer, uint32_t lane) {
  TycheState *state = &reducer->run->state;
  Map *map = &state->maps[state->map_count - 1];
  MapNode *node = &state->nodes[map->first_node + map->floor++ * map->lanes + lane - 1];
  node->visited = true;
  map->lane = lane;
  map->waiting = state->waiting;
  state->line[state->line_count++] = BACK_TO_MAP;
  enter(reducer, node->scene);
}

// The first act is the one that the run is at until it has entered a scene.
static uint32_t next_act(const TycheState *state) {
  return (uint32_t)state->act_index + (state->visit_count > 0);
}

static bool is_at_end(const TycheRun *run) {
  return !run->state.line_count && next_act(&run->state) >= run->setup->world.scenes.count;
}

void ty_enter_next_scene(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  if (is_at_end(run)) {
    ty_end_run(reducer, TYCHE_WON, TYCHE_NOT_LOST);
  } else if (!state->line_count) {
    int32_t act = (int32_t)next_act(state);
    if (act > state->act_index) ty_emit_plain(reducer, TYCHE_ACT_ADVANCED, 0, act);
    state->act_index = act;
    ty_offer_act_boons(reducer);
    enter(reducer, run->setup->world.scenes.items[act]);
  } else if (state->line[--state->line_count] == BACK_TO_MAP) {
    return_to_map(run);
  } else {
    enter(reducer, state->line[state->line_count]);
  }
}

// The limits of the action start again, and a question is replayed from here. An action that has
// been answered on the spot for long now stops at its next question, or it might never end.
static void make_checkpoint(TycheReducer *reducer, uint16_t first_event) {
  Progress *now = &reducer->now;
  if (now->replaying) ty_fail_answer(reducer);
  if (now->asked) {
    now->scenes_in_a_row = 0;
    now->decided_at = first_event;
  }
  ptrdiff_t events = reducer->event_end - reducer->events;
  if (++now->scenes_in_a_row > TYCHE_MAX_SCENES_IN_A_ROW ||
      events - now->decided_at > TYCHE_MAX_EVENTS_IN_A_ROW) {
    ty_fail_limit(reducer, TYCHE_FAILED_SCENES);
  }
  if (now->halted) return;
  if (events > TYCHE_MAX_EVENTS) now->asking = ASK_NOBODY;
  now->asked_earlier += now->asked;
  now->asked = now->answered = now->picked_count = 0;
  now->earlier_offers = now->offer_count;
  now->hook_mask = 0;
  now->script_ran = false;
  ty_renew_limits(reducer);
  ty_copy_state(&reducer->checkpoint, &reducer->run->state);
}

void ty_change_scene(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  const TycheScene *scene = &run->scene->printed;
  // A position from outside may not have counted the scene that it is in.
  if (!state->visit_count) ty_add_to_tally(state->visits, &state->visit_count, 1, state->scene);
  ty_run_for_scene(reducer, &scene->on_leave, true);
  ty_emit_plain(reducer, TYCHE_SCENE_ENDED, state->scene, 0);
  ty_settle(reducer);
  ty_check_event_limit(reducer);
  if (reducer->now.halted) return;
  state->leaving = false;
  // A run that is won stays in its last scene, and on its map.
  if (!is_at_end(run)) {
    if (scene->map.floors.count) state->node_count = state->maps[--state->map_count].first_node;
    state->scene = state->waiting = 0;
    state->between_scenes = true;
  }
  ty_clear_table(run);
  if (state->between_scenes) {
    make_checkpoint(reducer,
                    (uint16_t)(reducer->last_event + 1 - TYCHE_MAX_EVENTS - reducer->events));
  }
  if (!reducer->now.halted) ty_enter_next_scene(reducer);
}

void ty_use_command(TycheReducer *reducer, uint32_t command, uint32_t target) {
  const TycheRun *run = reducer->run;
  const TycheCommand *printed = ty_command(run->setup->content, command);
  TycheCard card = tyche_find_card(run, target);
  int64_t price = ty_command_price(run, command, card);
  ty_emit(reducer, TYCHE_COMMAND_USED, card, command, 0, 0);
  if (price) ty_add_resource(reducer, printed->currency, -price);
  Frame frame;
  TycheCause cause = {.index = command, .origin = TYCHE_ORIGIN_COMMAND, .by_effect = true};
  ty_begin_frame(&frame, cause, card, card);
  frame.scope.in_command = true;
  ty_run_alone(reducer, &frame, &printed->effect);
}
