// The effects that make cards: what they make, and whether it can go where they put it.

#include <lauxlib.h>

#include "compiler/graph.h"
#include "compiler/links.h"
#include "compiler/lookup.h"
#include "compiler/schema.h"
#include "tables.h"

// A table with weak keys, from each effect that a patch was handed to the `to` that was filled in.
#define FILLED "tyche.filled_destinations"

bool is_hazard(const Registry *registry, uint32_t template) {
  return is_of_kind(registry_at(registry, KIND_TEMPLATE, template), KIND_HAZARD);
}

// NULL unless the effect names one.
static const TycheTemplate *template_of(const Registry *registry, const TycheEffect *effect) {
  const Definition *definition = registry_at(registry, KIND_TEMPLATE, effect->cards.template_id);
  return definition ? &definition->latest->template : NULL;
}

static bool pool_has(const Registry *registry, uint32_t pool, bool (*test)(const TycheTemplate *)) {
  const Definition *definition = registry_at(registry, KIND_POOL, pool);
  TycheIds cards = definition ? definition->latest->pool.cards : (TycheIds){0};
  for (uint32_t i = 0; i < cards.count; i++) {
    const Definition *card = registry_at(registry, KIND_TEMPLATE, cards.items[i]);
    if (card && test(&card->latest->template)) return true;
  }
  return false;
}

static bool is_card_or_item(const TycheTemplate *template) {
  return !template->hazard;
}

static bool is_plain_card(const TycheTemplate *template) {
  return ty_sort_of(template) == TYCHE_SORT_CARD;
}

static bool is_foe(const TycheTemplate *template) {
  return template->foe;
}

static void refuse_destination(Reader *reader, bool hazard) {
  reader_fault_in(
      reader, "to", "is no place for %s",
      hazard ? "a hazard; use \"world\", \"world_top\", \"world_bottom\", \"hand\" or \"foes\""
             : "a card; use \"discard\", \"draw_top\", \"draw_bottom\", \"draw\", \"hand\" or "
               "\"deck\"");
}

static void check_destination(Reader *reader, void *data) {
  const TycheEffect *effect = data;
  const TycheTemplate *template = template_of(reader->registry, effect);
  TycheDestination to = effect->cards.to;
  TycheSort sort = effect->cards.threat ? TYCHE_SORT_HAZARD : TYCHE_SORT_ITEM;
  if (template) sort = ty_sort_of(template);
  bool adapts =
      effect->kind == TYCHE_FX_COPY || (effect->kind == TYCHE_FX_ADD_CARD && effect->cards.pool);
  if (ty_zone_at(to) == TYCHE_IN_EXHAUSTED || !(adapts || ty_may_go(to, sort))) {
    refuse_destination(reader, sort == TYCHE_SORT_HAZARD);
  }
}

static void check_hp(Reader *reader, void *data) {
  const TycheEffect *effect = data;
  const TycheTemplate *template = template_of(reader->registry, effect);
  if (template && !template->foe) {
    reader_fault_in(reader, "hp",
                    "is only for a foe; remove it, or define the template with tyche.foe");
  } else if (!effect->cards.hp->formula && !effect->cards.hp->number) {
    reader_fault_in(reader, "hp", "must be 1 or more, not 0");
  }
}

// Whether the scene's `on_leave` may do something with what it puts in the zone.
static bool is_used_on_leaving(const Reader *reader, const Version *scene, TycheZone zone) {
  reader_charge(reader, scene->value_count / 8);
  for (const Edge *edge = scene->edges; edge; edge = edge->next) {
    const TycheEffect *effect = edge->effect;
    if (!effect || !is_in_field(edge, "on_leave")) continue;
    if (effect->kind == TYCHE_FX_SCRIPT || effect->select.from == zone) return true;
    if (zone == TYCHE_IN_HAND && ty_effect_kinds[effect->kind].selects && !effect->select.from &&
        effect->select.pick < TYCHE_PICK_SELF) {
      return true;
    }
  }
  return false;
}

static void warn_of_lost_reward(Reader *reader, void *data) {
  const TycheEffect *effect = data;
  const Registry *registry = reader->registry;
  const Version *scene = reader->subject.version;
  const TycheTemplate *template = template_of(registry, effect);
  TycheZone zone = ty_zone_at(effect->cards.to);
  if (!zone) zone = scene->scene.has_turns ? TYCHE_IN_DISCARD : TYCHE_IN_DECK;
  if (registry_at(registry, KIND_ZONE, zone)->latest->zone.lasting) return;
  const Definition *pool = registry_at(registry, KIND_POOL, effect->cards.pool);
  if (pool) reader_charge(reader, pool->latest->pool.cards.count / 8);
  bool makes_card =
      template ? is_plain_card(template) : pool_has(registry, effect->cards.pool, is_plain_card);
  if (!makes_card || is_used_on_leaving(reader, scene, zone)) return;
  reader_warn(reader,
              "puts a card in %s, which the end of the scene empties; keep it with to = \"deck\"",
              words_quoted(registry_id(registry, KIND_ZONE, zone)).text);
}

// A patch that leaves `to` as it was handed means what the author did by leaving it out.
static bool keeps_usual_destination(Reader *reader) {
  lua_State *L = reader->L;
  if (!reader->subject.version || !reader->subject.version->earlier) return false;
  int effect = lua_gettop(L);
  push_weak_table(L, FILLED);
  lua_pushvalue(L, effect);
  lua_rawget(L, -2);
  lua_pushliteral(L, "to");
  bool same = lua_rawget(L, effect) != LUA_TNIL && lua_rawequal(L, -1, -2);
  lua_settop(L, effect);
  return same;
}

static void finish_addition(Reader *reader, TycheEffect *effect) {
  if ((effect->cards.template_id != 0) + (effect->cards.pool != 0) + effect->cards.threat != 1) {
    reader_fault(reader, "must have exactly one of template, pool and threat = true");
  } else if (effect->select.where && !effect->cards.pool) {
    reader_fault_in(reader, "where",
                    "is only for a draw from a pool; use fx.when to test the state");
  } else if (effect->cards.copies && !effect->cards.pool) {
    reader_fault_in(reader, "copies", "is only for a draw from a pool; use count");
  } else if (effect->cards.hp) {
    check_when_linked(reader, effect->cards.template_id, check_hp, effect);
  }
}

static void check_boon(Reader *reader, void *data) {
  TycheDestination to = ((const TycheEffect *)data)->cards.to;
  if (to == TYCHE_TO_HAND || to == TYCHE_TO_DISCARD || to == TYCHE_IN_DECK ||
      ty_zone_at(to) >= TYCHE_FIRST_MOD_ZONE) {
    return;
  }
  reader_fault_in(reader, "to",
                  "is no place for a boon; use \"hand\", \"discard\", \"deck\" or a mod's zone");
}

void finish_new_cards(Reader *reader, TycheEffect *effect) {
  uint32_t faults = reader->faults;
  if (keeps_usual_destination(reader)) effect->cards.to = 0;
  if (effect->kind == TYCHE_FX_ADD_CARD) finish_addition(reader, effect);
  if (effect->kind == TYCHE_FX_TRANSFORM && !effect->cards.template_id == !effect->cards.pool) {
    reader_fault(reader, "must have exactly one of into and pool");
  }
  if (effect->cards.currency == TYCHE_HP) {
    reader_fault_in(reader, "currency", "cannot be \"hp\"; use another resource, or a counter");
  }
  if (reader->faults != faults) return;
  if (effect->cards.to) {
    check_when_linked(reader, effect->cards.to | effect->cards.template_id,
                      effect->kind == TYCHE_FX_OFFER_BOON ? check_boon : check_destination, effect);
  }
  if (reader->standing.leaving &&
      (effect->kind == TYCHE_FX_ADD_CARD || effect->kind == TYCHE_FX_OFFER)) {
    link_check(reader, warn_of_lost_reward, effect);
  }
}

static const char *usual_destination(const Writer *writer, const TycheEffect *effect) {
  const Registry *registry = writer->registry;
  const TycheTemplate *template = template_of(registry, effect);
  uint32_t pool = effect->kind == TYCHE_FX_ADD_CARD ? effect->cards.pool : 0;
  if (template ? template->foe
               : !pool_has(registry, pool, is_card_or_item) && pool_has(registry, pool, is_foe)) {
    return "foes";
  }
  if (effect->cards.threat || (template && template->hazard)) return "world";
  return writer->without_turns ? "deck" : "discard";
}

void write_usual_destination(const Writer *writer, const TycheEffect *effect) {
  lua_State *L = writer->L;
  if (effect->cards.to || writer->for_digest) return;
  const char *to = usual_destination(writer, effect);
  set_string(L, "to", to);
  if (!writer->for_patch) return;
  push_weak_table(L, FILLED);
  lua_pushvalue(L, -2);
  lua_pushstring(L, to);
  lua_rawset(L, -3);
  lua_pop(L, 1);
}
