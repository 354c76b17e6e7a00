// What asks a question, makes an action fail or is met in one, as tables.

#include "bindings/bindings.h"
#include "compiler/owner.h"

void push_cause(lua_State *L, const Game *game, const TycheCause *cause) {
  const Owner *owner = owner_of(cause->power);
  const Definition *template = registry_at(game->registry, KIND_TEMPLATE, cause->card.template_id);
  bool is_command = cause->origin == TYCHE_ORIGIN_COMMAND;
  uint32_t scene = cause->origin == TYCHE_ORIGIN_SCENE ? cause->index : 0;
  if (is_command) scene = ty_command_scene(cause->index);
  const Definition *definition = scene ? registry_at(game->registry, KIND_SCENE, scene) : template;
  if (!owner && !definition) {
    lua_pushnil(L);
    return;
  }
  lua_newtable(L);
  set_string(L, "kind", owner ? owner->kind : kind_names[definition->kind]);
  set_string(L, "id", owner ? owner->id : definition->id);
  if (owner) set_string(L, "power", cause->power->is_intercept ? "intercept" : "trigger");
  if (is_command) set_string(L, "command", ty_command(game->content, cause->index)->id);
  if (!template) return;
  set_integer(L, "card", cause->card.id);
  set_string(L, "template", template->id);
}

void push_failure(lua_State *L, const Game *game) {
  static const char *const kinds[] = {"",       "script",    "events",     "depth",
                                      "steps",  "questions", "intercepts", "answer",
                                      "scenes", "line",      "maps"};
  _Static_assert(LENGTH(kinds) == TYCHE_FAILED_MAPS + 1, "name each kind of failure");
  TycheFailure failure = tyche_failure_cause(game->reducer);
  lua_newtable(L);
  set_string(L, "kind", kinds[failure.kind]);
  lua_newtable(L);
  for (uint32_t i = 0; i < failure.cause_count; i++) {
    push_cause(L, game, &failure.causes[i]);
    append_value(L);
  }
  lua_setfield(L, -2, "causes");
  if (failure.kind != TYCHE_FAILED_SCRIPT || !game->stopped_at.file) return;
  set_string(L, "file", game->stopped_at.file);
  set_integer(L, "line", game->stopped_at.line);
}

static void note_met(void *data, const TycheCause *power) {
  Game *game = data;
  Owner *owner = owner_of(power->power);
  if (owner->met) return;
  owner->met = true;
  owner->next_met = game->met;
  game->met = owner;
}

// Gives the powers whose filters have passed since the last call. The first call starts the watch.
int list_met(lua_State *L) {
  Game *game = check_game(L, 1);
  tyche_reducer_listen(game->reducer, (TycheListener){.observe = note_met, .data = game});
  lua_newtable(L);
  for (; game->met; game->met = game->met->next_met) {
    lua_pushfstring(L, "%s %s %s[%I]", game->met->kind, game->met->id, game->met->field,
                    game->met->index);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    game->met->met = false;
  }
  return 1;
}
