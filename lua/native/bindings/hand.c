// The hand and the piles as lists of effective cards.

#include "base/numbers.h"
#include "bindings/bindings.h"

void push_parts(const Writer *writer, const TycheEffective *card) {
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

int32_t next_intent(const TycheState *state, uint32_t card) {
  for (uint32_t i = 0; i < state->intent_count; i++) {
    if (state->intents[i].id == card) return state->intents[i].value;
  }
  return 0;
}

static const TycheKeyword *keyword_at(const Game *game, uint32_t number) {
  return &registry_at(game->registry, KIND_KEYWORD, number)->latest->keyword;
}

// Lists a card's applied keywords, of which a pile shows only the lasting.
static TycheEntries list_applied(const Game *game, const TycheState *state, uint32_t card,
                                 bool in_hand, TycheEntry *marks) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    TycheApplied mark = state->applied[i];
    if (mark.card != card || !(in_hand || keyword_at(game, mark.keyword)->lasting)) continue;
    marks[count++] = (TycheEntry){mark.keyword, mark.value};
  }
  return (TycheEntries){marks, count};
}

static void set_keywords(lua_State *L, const Game *game, const char *key, TycheEntries keywords) {
  write_entries(&(Writer){L, .registry = game->registry}, &type_keywords, &keywords);
  lua_setfield(L, -2, key);
}

// Pushes the table of a card, wherever it is, and returns its template. A script that is being
// previewed may meet a card that the player does not know, which has a blank one.
static const TycheTemplate *push_card(lua_State *L, const Game *game, const TycheHeld *held,
                                      const TycheEffective *face, TycheEntries applied) {
  static const TycheTemplate unknown[] = {{0}, {.hazard = true, .discardable = true}};
  const Definition *known = registry_at(game->registry, KIND_TEMPLATE, held->card.template_id);
  const TycheTemplate *printed =
      known ? &known->latest->template : &unknown[held->card.template_id != 0];
  lua_createtable(L, 0, 12);
  set_integer(L, "id", held->card.id);
  set_string(L, "template", known ? known->id : "?");
  set_string(L, "name", face->name ? face->name : "?");
  set_string(L, "kind", printed->hazard ? "hazard" : "card");
  set_keywords(L, game, "keywords", (TycheEntries){face->keywords, face->keyword_count});
  set_keywords(L, game, "applied", applied);
  if (printed->hazard) {
    set_integer(L, "cost", face->cost);
    set_integer(L, "progress", held->progress);
    set_boolean(L, "concealed", face->concealed);
    set_boolean(L, "discardable", printed->discardable);
  } else {
    set_integer(L, "energy_cost", face->cost);
    set_boolean(L, "exhaust", face->exhaust);
    set_boolean(L, "retain", face->retain);
    set_boolean(L, "item", printed->item);
    set_integer(L, "frozen", held->frozen);
  }
  return printed;
}

static size_t values_in(const TycheState *state, const TycheEffective *face) {
  return 10 + face->keyword_count + state->applied_count / 32;
}

size_t push_hand(lua_State *L, const Game *game, const TycheRun *run, bool with_effects) {
  const TycheState *state = tyche_run_state(run);
  TycheEffective face;
  TycheEntry marks[LENGTH(state->applied)];
  size_t values = 0;
  lua_createtable(L, (int)state->hand_count, 0);
  for (uint32_t place = 0; tyche_effective(run, place, &face); place++) {
    const TycheHeld *held = &state->hand[place];
    TycheEntries applied = list_applied(game, state, held->card.id, true, marks);
    const TycheTemplate *printed = push_card(L, game, held, &face, applied);
    if (printed->intents.count) set_integer(L, "intent", next_intent(state, held->card.id) + 1);
    if (with_effects && !printed->hazard && !has_printed_effect(&face, printed)) {
      push_parts(&(Writer){L, .registry = game->registry}, &face);
      lua_setfield(L, -2, "effect");
    }
    append_value(L);
    values += values_in(state, &face);
  }
  return values;
}

// In a pile, a card is as printed, with its lasting keywords.
static void describe_in_pile(const Game *game, TycheCard card, TycheEntries lasting,
                             TycheEffective *face) {
  const Definition *known = registry_at(game->registry, KIND_TEMPLATE, card.template_id);
  const TycheTemplate *printed = known ? &known->latest->template : &(TycheTemplate){0};
  const TycheEntries lists[] = {lasting, printed->keywords};
  int64_t cost = printed->cost;
  face->keyword_count = 0;
  for (const TycheEntries *list = lists; list < lists + LENGTH(lists); list++) {
    for (uint32_t i = 0; i < list->count && face->keyword_count < LENGTH(face->keywords); i++) {
      TycheEntry entry = list->items[i];
      const TycheKeyword *keyword = keyword_at(game, entry.id);
      int64_t each = printed->hazard ? keyword->cost : keyword->energy_cost;
      cost += ty_clamp(each * entry.value, INT32_MIN, INT32_MAX);
      face->keywords[face->keyword_count++] = entry;
    }
  }
  face->name = printed->name;
  face->cost = ty_clamp(cost, 0, INT32_MAX);
  face->exhaust = printed->exhaust;
  face->retain = printed->retain;
  face->concealed = false;
}

size_t push_pile(lua_State *L, const Game *game, const TycheState *state, const TycheCard *cards,
                 uint32_t count) {
  TycheEffective face;
  TycheEntry marks[LENGTH(state->applied)];
  size_t values = 0;
  lua_createtable(L, (int)count, 0);
  while (count--) {
    TycheEntries lasting = list_applied(game, state, cards[count].id, false, marks);
    describe_in_pile(game, cards[count], lasting, &face);
    push_card(L, game, &(TycheHeld){.card = cards[count]}, &face, lasting);
    append_value(L);
    values += values_in(state, &face);
  }
  return values;
}
