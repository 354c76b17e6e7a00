// What asks a question or makes an action fail, as tables.

#include "bindings/bindings.h"
#include "compiler/owner.h"

void push_cause(lua_State *L, const Game *game, const TycheCause *cause) {
  const Owner *owner = owner_of(cause->trigger, cause->intercept);
  const Definition *template = registry_at(game->registry, KIND_TEMPLATE, cause->card.template_id);
  if (!owner && !template) {
    lua_pushnil(L);
    return;
  }
  lua_newtable(L);
  set_string(L, "kind", owner ? owner->kind : kind_names[template->kind]);
  set_string(L, "id", owner ? owner->id : template->id);
  if (owner) set_string(L, "power", cause->intercept ? "intercept" : "trigger");
  if (!template) return;
  set_integer(L, "card", cause->card.id);
  set_string(L, "template", template->id);
}

void push_failure(lua_State *L, const Game *game) {
  static const char *const kinds[] = {"",      "script",    "events",     "depth",
                                      "steps", "questions", "intercepts", "answer"};
  _Static_assert(LENGTH(kinds) == TYCHE_FAILED_ANSWER + 1, "name each kind of failure");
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
