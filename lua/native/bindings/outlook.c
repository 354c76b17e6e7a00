// The effects of a card in a row, each with what its amounts would come to now.

#include "bindings/bindings.h"
#include "reducer/preview.h"

typedef struct {
  Writer writer; // first, so that its callback finds the rest
  const Run *run;
  uint32_t card, target;
  TycheOrigin origin;
} Outlook;

static void set_amounts(const Writer *writer, const TycheEffect *effect) {
  const Outlook *outlook = (const Outlook *)writer;
  lua_State *L = writer->L;
  const Field *fields[MAX_FIELDS];
  uint32_t count = list_fields(&effect_variants.items[effect->kind].record, fields);
  for (uint32_t i = 0; i < count; i++) {
    const TycheAmount *amount = amount_in(fields[i], effect);
    if (!amount) continue;
    TycheForesight now = ty_foresee(outlook->run->game->reducer, outlook->run->run, outlook->card,
                                    outlook->target, outlook->origin, effect, amount);
    luaL_getsubtable(L, -1, "now");
    lua_createtable(L, 0, 2);
    set_integer(L, "plain", now.plain);
    set_integer(L, "intercepted", now.intercepted);
    lua_setfield(L, -2, fields[i]->name);
    lua_pop(L, 1);
  }
}

static void set_effects(Outlook *outlook, const char *key, TycheOrigin origin,
                        const TycheEffects *effects) {
  outlook->origin = origin;
  write_list(&outlook->writer, &type_effects, effects);
  lua_setfield(outlook->writer.L, -2, key);
}

int get_outlook(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_Integer card = luaL_checkinteger(L, 2);
  uint32_t place = card == (uint32_t)card ? ty_held_place(run->run, (uint32_t)card) : NOWHERE;
  if (place == NOWHERE) {
    lua_pushnil(L);
    return 1;
  }
  const TycheTemplate *printed = &ty_template_at(run->run, place)->printed;
  Outlook outlook = {{L, run->game->registry, .annotate = set_amounts},
                     run,
                     (uint32_t)card,
                     (uint32_t)luaL_optinteger(L, 3, 0),
                     TYCHE_ORIGIN_PLAY};
  CardFace face;
  ty_describe(run->run, place, &face);
  lua_newtable(L);
  push_parts(&outlook.writer, &face);
  lua_setfield(L, -2, "effect");
  outlook.target = outlook.card; // as in any hook
  set_effects(&outlook, "on_end_of_turn", TYCHE_ORIGIN_TURN_END, &printed->on_end_of_turn);
  uint32_t next = run->run->state.held[place].move;
  if (printed->intents.count) {
    set_effects(&outlook, "intent", TYCHE_ORIGIN_MOVE, &printed->intents.items[next]);
  } else if (next) {
    set_effects(&outlook, "intent", TYCHE_ORIGIN_MOVE, &printed->moves.items[next - 1].effect);
  }
  return 1;
}
