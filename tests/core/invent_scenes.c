// Invented scenes: fights, rooms with commands, maps, and passages that end at once.

#include "invent_parts.h"

TycheIds invent_scene_ids(Invention *game) {
  uint32_t count = 1 + BELOW(3);
  uint32_t *ids = invent_memory(game, count, sizeof *ids);
  for (uint32_t i = 0; i < count; i++) ids[i] = 1 + BELOW(INVENTED_SCENES);
  return (TycheIds){ids, count};
}

// That effect, and sometimes invented ones after it.
static TycheEffects led_by(Invention *game, TycheEffect first) {
  TycheEffects rest = invent_hook(game, 2);
  TycheEffect *effects = invent_memory(game, 1 + rest.count, sizeof *effects);
  effects[0] = first;
  for (uint32_t i = 0; i < rest.count; i++) effects[i + 1] = rest.items[i];
  return (TycheEffects){effects, 1 + rest.count};
}

static TycheEffect stocking(Invention *game, TycheDestination to) {
  TycheEffect effect = ty_new_effect(TYCHE_FX_ADD_CARD);
  effect.cards.pool = 1 + BELOW(INVENTED_POOLS);
  effect.cards.to = to;
  effect.select.count.number = 1 + BELOW(4);
  return effect;
}

static void fill_command(Invention *game, TycheCommand *command) {
  if (!ONE_IN(3)) command->from = invent_zone(game);
  if (command->from && ONE_IN(6)) command->with = invent_keyword(game);
  if (command->from && ONE_IN(6)) command->where = invent_condition(game);
  if (ONE_IN(6)) command->condition = invent_condition(game);
  if (ONE_IN(3)) command->currency = invent_resource(game);
  if (command->currency && (!command->from || ONE_IN(2))) command->price = invent_size(game);
  TycheEffect move = ty_new_effect(TYCHE_FX_MOVE);
  move.select.pick = TYCHE_PICK_TARGET;
  move.cards.to = invent_destination(game);
  command->effect = command->from && ONE_IN(2) ? led_by(game, move) : invent_effects(game);
}

// The last one leaves, so that a run gets on.
static void give_commands(Invention *game, TycheScene *scene) {
  uint32_t count = 1 + BELOW(4);
  TycheCommand *commands = invent_memory(game, count, sizeof *commands);
  for (uint32_t i = 0; i < count; i++) {
    commands[i].id = invented_names[i];
    fill_command(game, &commands[i]);
  }
  if (!ONE_IN(8)) {
    commands[count - 1] = (TycheCommand){.id = invented_names[count - 1]};
    commands[count - 1].effect = led_by(game, ty_new_effect(TYCHE_FX_LEAVE));
  }
  scene->commands.items = commands;
  scene->commands.count = count;
}

static void give_map(Invention *game, TycheScene *scene) {
  uint32_t count = 1 + BELOW(ONE_IN(8) ? TYCHE_MAX_FLOORS : 4);
  TycheEntries *floors = invent_memory(game, count, sizeof *floors);
  for (uint32_t floor = 0; floor < count; floor++) {
    TycheIds ids = invent_scene_ids(game);
    TycheEntry *entries = invent_memory(game, ids.count, sizeof *entries);
    for (uint32_t i = 0; i < ids.count; i++) entries[i] = (TycheEntry){ids.items[i], !i + BELOW(3)};
    floors[floor] = (TycheEntries){entries, ids.count};
  }
  scene->map = (TycheMapPlan){1 + (int32_t)BELOW(TYCHE_MAX_LANES), {floors, count}};
}

static void give_turns(Invention *game, TycheScene *scene) {
  static const TycheCondition endings[] = {
      {.test = TYCHE_IF_EQUAL, .quantity.kind = TYCHE_PER_HAZARDS},
      {.test = TYCHE_IF_MORE, .quantity.kind = TYCHE_PER_TURN, .value.number = 3},
  };
  scene->has_turns = true;
  scene->ends_when = &ONE_OF(endings);
  scene->on_enter = led_by(game, stocking(game, TYCHE_IN_FOES));
  scene->turn_start = led_by(game, ty_new_effect(TYCHE_FX_REFILL));
  scene->has_turn_end = ONE_IN(4);
  if (scene->has_turn_end) scene->turn_end = invent_effects(game);
  scene->has_foe_turn = ONE_IN(4);
  if (scene->has_foe_turn) scene->foe_turn = invent_effects(game);
  if (ONE_IN(8)) scene->can_end_turn = invent_condition(game);
}

TycheScene invent_scene(Invention *game, const char *id) {
  TycheScene scene = {.id = id};
  TycheZone stocked = TYCHE_FIRST_MOD_ZONE + BELOW(INVENTED_ZONES);
  scene.on_enter = led_by(game, stocking(game, stocked));
  scene.on_leave = invent_hook(game, 3);
  uint32_t shape = BELOW(8);
  if (shape < 4) give_turns(game, &scene);
  if (shape == 4) give_map(game, &scene);
  if (shape == 5 || shape == 6 || ONE_IN(4)) give_commands(game, &scene);
  if (ONE_IN(8)) scene.ends_when = invent_condition(game);
  if (ONE_IN(8)) scene.can_play = invent_condition(game);
  TycheDestination played_to = ONE_IN(4) ? invent_destination(game) : 0;
  if (ty_may_go(played_to, TYCHE_SORT_CARD)) scene.played_to = played_to;
  scene.keywords = invent_keywords(game);
  scene.powers = invent_powers(game, false, 3);
  return scene;
}
