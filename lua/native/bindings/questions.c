// The question that a run waits at, and the steps that led to it.

#include "bindings/bindings.h"

static void set_cards(lua_State *L, const Question *question) {
  set_string(L, "kind", "cards");
  set_integer(L, "min", question->min);
  set_integer(L, "max", question->max);
  set_boolean(L, "ordered", question->ordered);
  push_integers(L, question->choices, question->choice_count);
  lua_setfield(L, -2, "candidates");
}

static void set_branches(lua_State *L, const Registry *registry, const Question *question) {
  set_string(L, "kind", "choose");
  push_integers(L, question->choices, question->choice_count);
  lua_setfield(L, -2, "branches");
  lua_newtable(L);
  for (uint32_t i = 0; i < question->choice_count; i++) {
    if (!question->choices[i]) continue;
    lua_pushstring(L, ty_question_label(question, question->choices[i]));
    lua_rawseti(L, -2, question->choices[i]);
  }
  lua_setfield(L, -2, "labels");
  if (!question->offered_count) return;
  write_list(&(Writer){L, .registry = registry}, &type_template_ids,
             &(TycheIds){question->offered, question->offered_count});
  lua_setfield(L, -2, "offered");
  if (!question->currency) return;
  set_string(L, "currency", registry_id(registry, KIND_COUNTER, question->currency));
  lua_newtable(L);
  for (uint32_t i = 0; i < question->offered_count; i++) {
    lua_pushinteger(L, question->prices[i]);
    append_value(L);
  }
  lua_setfield(L, -2, "prices");
}

static void push_asking_effect(lua_State *L, const Registry *registry, const Question *question) {
  TycheEffectKind kind = question->effect_kind;
  if (question->effect) {
    type_effect.write(&(Writer){L, .registry = registry}, &type_effect, question->effect);
    return;
  }
  lua_newtable(L);
  set_string(L, "kind", effect_variants.items[kind].record.name);
  if (question->from != TYCHE_IN_HAND)
    set_string(L, "from", registry_id(registry, KIND_ZONE, question->from));
  set_string(L, "keyword", registry_id(registry, KIND_KEYWORD, question->keyword));
  if (kind != TYCHE_FX_MOVE && kind != TYCHE_FX_COPY && kind != TYCHE_FX_OFFER) return;
  type_destination.write(&(Writer){L, .registry = registry}, &type_destination, &question->to);
  lua_setfield(L, -2, "to");
}

int get_question(lua_State *L) {
  const Run *run = check_run(L, 1);
  const Registry *registry = run->game->registry;
  const Question *question = &run->run->state.question;
  if (question->kind == TYCHE_ASKS_NOTHING) {
    lua_pushnil(L);
    return 1;
  }
  lua_newtable(L);
  if (question->kind == TYCHE_ASKS_CARDS) {
    set_cards(L, question);
  } else {
    set_branches(L, registry, question);
  }
  set_string(L, "prompt", ty_question_label(question, 0));
  push_cause(L, run->game, &question->cause);
  lua_setfield(L, -2, "cause");
  push_asking_effect(L, registry, question);
  lua_setfield(L, -2, "effect");
  if (question->target.id) set_integer(L, "target", question->target.id);
  if (question->aimed.id) {
    lua_newtable(L);
    set_integer(L, "id", question->aimed.id);
    set_string(L, "template", registry_id(registry, KIND_CARD, question->aimed.template_id));
    lua_setfield(L, -2, "aimed");
  }
  return 1;
}

int get_before(lua_State *L) {
  const Run *run = check_run(L, 1);
  if (!run->run->state.question.kind) {
    lua_pushnil(L);
    return 1;
  }
  push_position(L, run->game, &run->run->pending.before);
  lua_newtable(L);
  TycheAction step;
  for (uint32_t i = 0; tyche_run_step(run->run, i, &step); i++) {
    push_action(L, run->game, &step, TYCHE_ASKS_NOTHING);
    append_value(L);
  }
  return 2;
}
