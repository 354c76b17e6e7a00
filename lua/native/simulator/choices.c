#include "simulator/choices.h"

#include <stdlib.h>
#include <string.h>

#include "compiler/schema.h"
#include "queries/commands.h"
#include "queries/ways.h"

typedef enum {
  EMPTY,
  NODE,    // `item` is the scene that a lane leads to
  COMMAND, // `item` is the command, which is offered and chosen at most once in a visit
  TARGET,  // the same, on a card of the template `detail`
  OPTION,  // `item` is the template that asks, or 0 for the scene; `detail` is the branch
} ChoiceKind;

typedef struct {
  uint32_t kind, scene, item, detail;
  uint32_t wording; // a hash of an option's label and effect
} ChoiceKey;

struct Choice {
  ChoiceKey key;
  char *label;               // of an option, if the mod wrote one
  const TycheEffect *effect; // that asks for an option, unless a script made it
  uint64_t offered, chosen, uses;
  uint64_t offered_in, chosen_in; // the latest visit in which each was counted
};

enum { FIRST_SIZE = 64 };

static uint32_t hash_bytes(const void *bytes, size_t size) {
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619U;
  return hash;
}

static Choice *slot_for(Choice *table, size_t size, const ChoiceKey *key) {
  size_t index = hash_bytes(key, sizeof *key) & (size - 1);
  while (table[index].key.kind && memcmp(&table[index].key, key, sizeof *key) != 0) {
    index = (index + 1) & (size - 1);
  }
  return &table[index];
}

static bool grow(Choices *choices) {
  size_t size = choices->size ? 2 * choices->size : FIRST_SIZE;
  Choice *table = calloc(size, sizeof *table);
  if (!table) return false;
  for (size_t i = 0; i < choices->size; i++) {
    const Choice *choice = &choices->table[i];
    if (choice->key.kind) *slot_for(table, size, &choice->key) = *choice;
  }
  free(choices->table);
  choices->table = table;
  choices->size = size;
  return true;
}

// Gives NULL when memory runs out.
static Choice *find(Choices *choices, ChoiceKey key, const char *label, const TycheEffect *effect) {
  if (2 * choices->count >= choices->size && !grow(choices)) choices->out_of_memory = true;
  if (choices->out_of_memory) return NULL;
  size_t length = label ? strlen(label) + 1 : 0;
  key.wording = hash_bytes(label, length) + (uint32_t)(uintptr_t)effect;
  Choice *choice = slot_for(choices->table, choices->size, &key);
  if (choice->key.kind) return choice;
  choices->count++;
  *choice = (Choice){key, .label = label ? malloc(length) : NULL, .effect = effect};
  if (label && choice->label) memcpy(choice->label, label, length);
  if (label && !choice->label) choices->out_of_memory = true;
  return choice;
}

static void count(Choice *choice, bool is_chosen) {
  if (!choice) return;
  choice->offered++;
  choice->chosen += is_chosen;
  choice->uses += is_chosen;
}

static void count_in_visit(Choices *choices, ChoiceKey key, bool is_chosen) {
  Choice *choice = find(choices, key, NULL, NULL);
  if (!choice) return;
  choice->offered += choice->offered_in != choices->visit;
  choice->offered_in = choices->visit;
  if (!is_chosen) return;
  choice->chosen += choice->chosen_in != choices->visit;
  choice->chosen_in = choices->visit;
  choice->uses++;
}

// Lanes that all lead to the same scene are no choice between scenes.
static void note_travel(Choices *choices, const TycheRun *run, uint32_t taken) {
  const Map *map = ty_current_map(&run->state);
  const MapNode *floor = &run->state.nodes[map->first_node + map->floor * map->lanes];
  uint32_t open = ty_open_lanes(run);
  uint32_t scenes[TYCHE_MAX_LANES];
  uint32_t different = 0;
  for (uint32_t lane = 0; lane < map->lanes; lane++) {
    uint32_t place = 0;
    while (place < different && scenes[place] != floor[lane].scene) place++;
    if (open >> lane & 1 && place == different) scenes[different++] = floor[lane].scene;
  }
  for (uint32_t i = 0; different > 1 && i < different; i++) {
    ChoiceKey key = {NODE, map->scene, .item = scenes[i]};
    count(find(choices, key, NULL, NULL), scenes[i] == floor[taken - 1].scene);
  }
}

static void note_commands(Choices *choices, const TycheRun *run, const TycheAction *action) {
  uint32_t scene = run->state.scene;
  uint32_t targets[TYCHE_MAX_CARDS];
  for (uint32_t number = 1; number <= run->scene->printed.commands.count; number++) {
    uint32_t command = ty_command_id(scene, number);
    uint32_t found = ty_list_command_targets(run, command, TYCHE_MAX_CARDS, targets);
    bool is_chosen = action->type == TYCHE_COMMAND && action->command == command;
    if (found) count_in_visit(choices, (ChoiceKey){COMMAND, scene, .item = command}, is_chosen);
    for (uint32_t i = 0; i < found && targets[i]; i++) {
      uint32_t template = tyche_find_card(run, targets[i]).template_id;
      count_in_visit(choices, (ChoiceKey){TARGET, scene, command, .detail = template}, false);
    }
    if (!is_chosen || !action->target) continue;
    uint32_t template = tyche_find_card(run, action->target).template_id;
    count_in_visit(choices, (ChoiceKey){TARGET, scene, command, .detail = template}, true);
  }
}

// The cards of an offer are counted as rewards.
static void note_answer(Choices *choices, const TycheRun *run, uint32_t taken) {
  TycheQuestion question = tyche_question(run);
  if (question.kind != TYCHE_ASKS_BRANCH || question.offered_count) return;
  TycheCard source = question.cause.card;
  bool of_scene = question.cause.origin >= TYCHE_ORIGIN_COMMAND || source.id == TYCHE_HERO_ID;
  uint32_t template = of_scene ? 0 : source.template_id;
  for (uint32_t i = 0; i < question.choice_count; i++) {
    uint32_t branch = question.choices[i];
    ChoiceKey key = {OPTION, template ? 0 : run->state.scene, template, .detail = branch};
    count(find(choices, key, tyche_question_label(run, branch), run->state.question.effect),
          branch == taken);
  }
}

typedef struct {
  uint32_t decision;
  const TycheEffect *effect;
  bool open[TYCHE_MAX_BRANCHES + 1];
} Branches;

static bool mark_branch(void *data, const TycheWay *way) {
  Branches *branches = data;
  TycheDecision decision;
  if (tyche_decision(way, branches->decision, &decision) && decision.branch <= TYCHE_MAX_BRANCHES) {
    branches->open[decision.branch] = true;
    branches->effect = way->decisions[branches->decision].effect;
  }
  return true;
}

// The first `choose` of a card, whose branch is picked before the play.
static void note_play(Choices *choices, const TycheRun *run, const TycheAction *action) {
  uint32_t first = 0;
  while (first < action->pick_count && !action->picks[first].branch) first++;
  if (first == action->pick_count) return;
  Branches branches = {.decision = first};
  tyche_each_way(run, action->card, mark_branch, &branches);
  uint32_t template = tyche_find_card(run, action->card).template_id;
  for (uint32_t branch = 1; branch <= TYCHE_MAX_BRANCHES; branch++) {
    ChoiceKey key = {OPTION, 0, template, .detail = branch};
    if (!branches.open[branch]) continue;
    count(find(choices, key, NULL, branches.effect), branch == action->picks[first].branch);
  }
}

void choices_note(Choices *choices, const TycheRun *run, const TycheAction *action) {
  if (action->type == TYCHE_ANSWER) {
    note_answer(choices, run, action->picks[0].branch);
  } else if (!run->state.boon_count) {
    note_commands(choices, run, action);
    if (action->type == TYCHE_TRAVEL) note_travel(choices, run, action->lane);
    if (action->type == TYCHE_PLAY) note_play(choices, run, action);
  }
}

static void push_name(lua_State *L, const Choice *choice, const Game *game) {
  const ChoiceKey *key = &choice->key;
  if (key->kind == NODE) {
    lua_pushstring(L, registry_id(game->registry, KIND_SCENE, key->item));
  } else if (key->kind == COMMAND) {
    lua_pushstring(L, ty_command(game->content, key->item)->id);
  } else if (key->kind == TARGET) {
    lua_pushfstring(L, "%s %s", ty_command(game->content, key->item)->id,
                    template_id(game, key->detail));
  } else if (choice->label) {
    lua_pushstring(L, choice->label);
  } else {
    lua_pushfstring(L, "option %d", (int)key->detail);
  }
}

// Lua words an option that has no label.
static void set_unlabelled(lua_State *L, const Choice *choice, const Game *game) {
  if (choice->label || !choice->effect) return;
  type_effect.write(&(Writer){L, .registry = game->registry}, &type_effect, choice->effect);
  lua_setfield(L, -2, "effect");
  set_integer(L, "branch", choice->key.detail);
}

void choices_push(lua_State *L, const Choices *choices, const Game *game) {
  static const char *const kinds[] = {NULL, "node", "command", "command", "option"};
  if (choices->out_of_memory) luaL_error(L, "not enough memory");
  lua_newtable(L);
  for (size_t i = 0; i < choices->size; i++) {
    const Choice *choice = &choices->table[i];
    const ChoiceKey *key = &choice->key;
    if (!key->kind) continue;
    lua_newtable(L);
    set_string(L, "kind", kinds[key->kind]);
    const char *source = key->kind == OPTION && key->item ? template_id(game, key->item) : "world";
    set_string(L, "source",
               key->scene ? registry_id(game->registry, KIND_SCENE, key->scene) : source);
    push_name(L, choice, game);
    lua_setfield(L, -2, "name");
    set_unlabelled(L, choice, game);
    set_integer(L, "offered", (lua_Integer)choice->offered);
    set_integer(L, "chosen", (lua_Integer)choice->chosen);
    set_integer(L, "uses", (lua_Integer)choice->uses);
    append_value(L);
  }
}

void choices_free(Choices *choices) {
  for (size_t i = 0; i < choices->size; i++) free(choices->table[i].label);
  free(choices->table);
  *choices = (Choices){0};
}
