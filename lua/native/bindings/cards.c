// The cards of a zone as tables: in a row as the rules see them, and in a pile as printed.

#include "bindings/bindings.h"

void push_parts(const Writer *writer, const CardFace *face) {
  lua_newtable(writer->L);
  for (uint32_t part = 0; part < face->part_count; part++) {
    for (uint32_t i = 0; i < face->parts[part]->count; i++) {
      type_effect.write(writer, &type_effect, &face->parts[part]->items[i]);
      append_value(writer->L);
    }
  }
}

static bool has_printed_effect(const CardFace *face, const TycheTemplate *printed) {
  uint32_t count = 0;
  for (uint32_t part = 0; part < face->part_count; part++) {
    if (face->parts[part]->count && face->parts[part]->items != printed->effect.items) return false;
    count += face->parts[part]->count;
  }
  return count == printed->effect.count;
}

const char *template_id(const Game *game, uint32_t template) {
  if (template == ty_plain_hero(game->content))
    return game->content->templates[template].printed.id;
  return registry_id(game->registry, KIND_TEMPLATE, template);
}

const char *move_id(const TycheTemplate *printed, uint32_t number) {
  return number - 1 < printed->moves.count ? printed->moves.items[number - 1].id : NULL;
}

TycheEntries list_applied(const TycheState *state, uint32_t card, TycheEntry *marks) {
  uint32_t count = 0;
  for (const TycheApplied *mark = state->applied; mark < state->applied + state->applied_count;
       mark++) {
    if (mark->card == card) marks[count++] = (TycheEntry){mark->keyword, mark->value};
  }
  return (TycheEntries){marks, count};
}

static void set_keywords(lua_State *L, const Game *game, const char *key, TycheEntries keywords) {
  write_entries(&(Writer){L, .registry = game->registry}, &type_applied, &keywords);
  lua_setfield(L, -2, key);
}

static void set_of_hazard(lua_State *L, const TycheTemplate *printed, const CardFace *face,
                          const TycheHeld *held) {
  int64_t progress = held ? held->progress : 0;
  set_string(L, "kind", "hazard");
  set_integer(L, "cost", face->cost);
  set_integer(L, "progress", progress);
  set_boolean(L, "concealed", face->concealed);
  set_boolean(L, "discardable", printed->discardable);
  if (held && printed->intents.count) set_integer(L, "intent", held->move + 1);
  if (!printed->foe) return;
  set_boolean(L, "foe", true);
  set_integer(L, "hp", ty_max(0, face->cost - progress));
  set_string(L, "move", held ? move_id(printed, held->move) : NULL);
}

static void set_of_card(lua_State *L, const TycheTemplate *printed, const CardFace *face,
                        const TycheHeld *held) {
  set_string(L, "kind", "card");
  set_integer(L, "energy_cost", face->cost);
  set_boolean(L, "exhaust", face->exhaust);
  set_boolean(L, "retain", face->retain);
  set_boolean(L, "item", printed->item);
  set_integer(L, "frozen", held ? held->frozen : 0);
}

// A script that is being previewed may meet a card that the player does not know, named "?".
static size_t append_card(lua_State *L, const Game *game, const TycheRun *run, uint32_t place,
                          bool with_effect) {
  TycheCard card = ty_card_at(run, place);
  const TycheTemplate *printed = ty_printed(run, card);
  const TycheHeld *held = ty_is_in_row(place) ? ty_holder_at(run, place) : NULL;
  const char *template = template_id(game, card.template_id);
  TycheEntry marks[TYCHE_MAX_APPLIED];
  CardFace face;
  ty_describe(run, place, &face);
  lua_createtable(L, 0, 12);
  set_integer(L, "id", card.id);
  set_string(L, "template", template ? template : "?");
  set_string(L, "name", template ? face.name : "?");
  set_keywords(L, game, "keywords", (TycheEntries){face.keywords, face.keyword_count});
  set_keywords(L, game, "applied", list_applied(&run->state, card.id, marks));
  if (printed->hero) {
    set_string(L, "kind", "hero");
  } else if (printed->hazard) {
    set_of_hazard(L, printed, &face, held);
  } else {
    set_of_card(L, printed, &face, held);
    if (with_effect && !has_printed_effect(&face, printed)) {
      push_parts(&(Writer){L, .registry = game->registry}, &face);
      lua_setfield(L, -2, "effect");
    }
  }
  append_value(L);
  return 10 + face.keyword_count + run->state.applied_count / 32;
}

size_t append_held(lua_State *L, const Game *game, const TycheRun *run, uint64_t places,
                   bool with_effects) {
  size_t values = 0;
  for (; places; places &= places - 1) {
    values += append_card(L, game, run, ty_lowest_bit(places), with_effects);
  }
  return values;
}

size_t append_zone(lua_State *L, const Game *game, const TycheRun *run, TycheZone zone,
                   bool with_effects) {
  if (zone == TYCHE_IN_HERO) return append_card(L, game, run, HERO_PLACE, false);
  if (ty_zone(run, zone)->row) {
    return append_held(L, game, run, ty_row_places(run, zone), with_effects);
  }
  size_t values = 0;
  for (uint32_t depth = 0; depth < ty_pile_count(&run->state, zone); depth++) {
    values += append_card(L, game, run, ty_place(zone, depth), false);
  }
  return values;
}

// Gives the hand with its items, and the hand size.
int get_hand(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_newtable(L);
  append_held(L, run->game, run->run, ty_hand_places(run->run), true);
  lua_pushinteger(L, tyche_hand_size(run->run));
  return 2;
}

// Gives each of the other rows, by its id.
int get_rows(lua_State *L) {
  const Run *run = check_run(L, 1);
  lua_newtable(L);
  for (TycheZone zone = TYCHE_IN_HERO; zone < run->run->state.zone_count; zone++) {
    if (!ty_zone(run->run, zone)->row) continue;
    lua_newtable(L);
    append_zone(L, run->game, run->run, zone, true);
    lua_setfield(L, -2, registry_id(run->game->registry, KIND_ZONE, zone));
  }
  return 1;
}

void push_held_ids(lua_State *L, const TycheRun *run, uint64_t places) {
  lua_createtable(L, (int)ty_count_bits(places), 0);
  for (; places; places &= places - 1) {
    lua_pushinteger(L, run->state.held[ty_lowest_bit(places)].card.id);
    append_value(L);
  }
}

// Far cheaper than the whole rows, since the host asks after every step.
int get_concealed(lua_State *L) {
  const TycheRun *run = check_run(L, 1)->run;
  push_held_ids(L, run, run->summary.hazards & ~ty_visible_hazards(run));
  push_held_ids(L, run, ty_bits_below(run->state.held_count));
  lua_pushinteger(L, run->state.next_id);
  return 3;
}
