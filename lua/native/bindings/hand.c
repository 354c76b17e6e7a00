// The hand as a list of effective cards.

#include "bindings/bindings.h"

// Joins the parts of a modified effect into one list.
static void push_parts(const Writer *writer, const TycheEffective *card) {
  lua_newtable(writer->L);
  for (uint32_t part = 0; part < card->part_count; part++) {
    for (uint32_t i = 0; i < card->parts[part]->count; i++) {
      type_effect.write(writer, &type_effect, &card->parts[part]->items[i]);
      append_value(writer->L);
    }
  }
}

static bool has_printed_effect(const TycheEffective *card, const TycheTemplate *printed) {
  uint32_t count = 0;
  for (uint32_t part = 0; part < card->part_count; part++) {
    if (card->parts[part]->count && card->parts[part]->items != printed->effect.items) return false;
    count += card->parts[part]->count;
  }
  return count == printed->effect.count;
}

size_t push_hand(lua_State *L, const Game *game, const TycheRun *run, bool with_effects) {
  const TycheState *state = tyche_run_state(run);
  Writer writer = {L, .registry = game->registry};
  TycheEffective card;
  size_t values = 0;
  lua_createtable(L, (int)state->hand_count, 0);
  for (uint32_t place = 0; tyche_effective(run, place, &card); place++) {
    const TycheHeld *held = &state->hand[place];
    // A script that is being previewed may meet a card that the player does not know.
    const Definition *known = registry_at(game->registry, KIND_TEMPLATE, held->card.template_id);
    lua_createtable(L, 0, 8);
    set_integer(L, "id", held->card.id);
    set_string(L, "template", known ? known->id : "?");
    set_string(L, "name", card.name ? card.name : "?");
    write_entries(&writer, &type_keywords, &(TycheEntries){card.keywords, card.keyword_count});
    lua_setfield(L, -2, "keywords");
    if (known ? known->kind == KIND_HAZARD : held->card.template_id) {
      set_string(L, "kind", "hazard");
      set_integer(L, "cost", card.cost);
      set_integer(L, "progress", held->progress);
      set_boolean(L, "concealed", card.concealed);
      set_boolean(L, "discardable", !known || known->latest->template.discardable);
    } else {
      set_string(L, "kind", "card");
      set_integer(L, "energy_cost", card.cost);
      set_boolean(L, "exhaust", card.exhaust);
      set_integer(L, "frozen", held->frozen);
      if (with_effects && known && !has_printed_effect(&card, &known->latest->template)) {
        push_parts(&writer, &card);
        lua_setfield(L, -2, "effect");
      }
    }
    append_value(L);
    values += 10 + card.keyword_count;
  }
  return values;
}
