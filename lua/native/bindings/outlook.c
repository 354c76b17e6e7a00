// The effects of a card in hand, each with what its amounts would come to now.

#include "bindings/bindings.h"

typedef struct {
  Writer writer; // first, so that its callback finds the rest
  const Run *run;
  uint32_t card, target;
} Outlook;

static void set_amounts(const Writer *writer, const TycheEffect *effect) {
  const Outlook *outlook = (const Outlook *)writer;
  lua_State *L = writer->L;
  const Field *fields[MAX_FIELDS];
  uint32_t count = list_fields(&effect_variants.items[effect->kind].record, fields);
  for (uint32_t i = 0; i < count; i++) {
    const TycheAmount *amount = amount_in(fields[i], effect);
    if (!amount) continue;
    TycheForesight now = tyche_foresee(outlook->run->game->reducer, outlook->run->run,
                                       outlook->card, outlook->target, effect, amount);
    luaL_getsubtable(L, -1, "now");
    lua_createtable(L, 0, 2);
    set_integer(L, "plain", now.plain);
    set_integer(L, "intercepted", now.intercepted);
    lua_setfield(L, -2, fields[i]->name);
    lua_pop(L, 1);
  }
}

int get_outlook(lua_State *L) {
  const Run *run = check_run(L, 1);
  const TycheState *state = tyche_run_state(run->run);
  lua_Integer card = luaL_checkinteger(L, 2);
  Outlook outlook = {{L, run->game->registry, .annotate = set_amounts},
                     run,
                     (uint32_t)card,
                     (uint32_t)luaL_optinteger(L, 3, 0)};
  uint32_t place = 0;
  while (place < state->hand_count && state->hand[place].card.id != card) place++;
  TycheEffective face;
  if (!tyche_effective(run->run, place, &face)) {
    lua_pushnil(L);
    return 1;
  }
  const TycheTemplate *printed =
      &registry_at(run->game->registry, KIND_TEMPLATE, state->hand[place].card.template_id)
           ->latest->template;
  lua_newtable(L);
  push_parts(&outlook.writer, &face);
  lua_setfield(L, -2, "effect");
  outlook.target = outlook.card; // as in any hook
  write_list(&outlook.writer, &type_effects, &printed->on_end_of_turn);
  lua_setfield(L, -2, "on_end_of_turn");
  if (!printed->intents.count) return 1;
  write_list(&outlook.writer, &type_effects,
             &printed->intents.items[next_intent(state, outlook.card)]);
  lua_setfield(L, -2, "intent");
  return 1;
}
