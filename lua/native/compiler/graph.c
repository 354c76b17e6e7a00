#include "compiler/graph.h"

#include "compiler/lookup.h"
#include "tables.h"

void note_edge(Reader *reader, Kind kind, const uint32_t *slot) {
  Version *version = reader->subject.version;
  if (!version || !reader->step_count) return;
  Edge *edge = reader_allocate(reader, sizeof *edge);
  *edge = (Edge){
      .field = reader->steps[0].key,
      .index = reader->step_count > 1 ? (uint32_t)reader->steps[1].index : 0,
      .effect = reader->effect,
      .slot = slot,
      .kind = kind,
      .brings = slot && reader->brings,
  };
  *(reader->last_edge ? &reader->last_edge->next : &version->edges) = edge;
  reader->last_edge = edge;
}

const Definition *edge_target(const Registry *registry, const Edge *edge) {
  if (!edge->slot) return NULL;
  uint32_t number = edge->kind == KIND_ZONE ? ty_zone_at(*edge->slot) : *edge->slot;
  return registry_at(registry, edge->kind, number);
}

static bool adds_threat(const Edge *edge) {
  const TycheEffect *effect = edge->slot ? NULL : edge->effect;
  return effect && effect->kind == TYCHE_FX_ADD_CARD && effect->cards.threat;
}

void push_edges(lua_State *L, const Registry *registry, const Definition *definition) {
  lua_newtable(L);
  for (const Edge *edge = definition->latest->edges; edge; edge = edge->next) {
    const Definition *target = edge_target(registry, edge);
    if (edge->slot && !target) continue;
    lua_createtable(L, 0, 5);
    set_string(L, "field", edge->field);
    if (edge->effect) set_string(L, "effect", ty_effect_kinds[edge->effect->kind].name);
    if (target) {
      set_string(L, "kind", kind_names[target->kind]);
      set_string(L, "id", target->id);
      set_boolean(L, "brings", edge->brings);
    } else if (adds_threat(edge)) {
      set_boolean(L, "threat", true);
    }
    append_value(L);
  }
}

// The marks of a definition. A pool is also marked with each part of it that has been drawn from.
enum { FOUND = 1, DRAWS_CARDS = 2, DRAWS_HAZARDS = 4 };

Search search_new(lua_State *L, Arena *arena, const Registry *registry) {
  Search search = {.registry = registry};
  size_t total = 0;
  for (Kind kind = 0; kind < KINDS; kind++) {
    search.marks[kind] = arena_allocate(L, arena, registry->definitions[kind].count + 1);
    total += registry->definitions[kind].count;
  }
  search.found = arena_allocate(L, arena, total * sizeof(const Definition *));
  return search;
}

static uint8_t *marks_of(const Search *search, const Definition *definition) {
  return &search->marks[namespace_of(definition->kind)][definition->number];
}

void search_clear(Search *search) {
  for (uint32_t i = 0; i < search->count; i++) *marks_of(search, search->found[i]) = 0;
  search->count = search->done = 0;
}

void search_add(Search *search, const Definition *definition) {
  if (!definition || *marks_of(search, definition)) return;
  *marks_of(search, definition) = FOUND;
  search->found[search->count++] = definition;
}

void search_add_starting_counters(Search *search) {
  const List *counters = &search->registry->definitions[KIND_COUNTER];
  search->steps += counters->count;
  for (uint32_t i = 0; i < counters->count; i++) {
    const Definition *definition = counters->items[i];
    const TycheCounter *counter = &definition->latest->counter;
    bool acts = counter->absorbs_damage || has_powers(&counter->powers);
    if (counter->start && acts) search_add(search, definition);
  }
}

// The parts of a pool that an effect can draw. Without one, it is an act's boon.
static unsigned parts_drawn(const TycheEffect *effect) {
  TycheEffectKind kind = effect ? effect->kind : TYCHE_FX_OFFER_BOON;
  if (kind == TYCHE_FX_OFFER || kind == TYCHE_FX_OFFER_BOON) return DRAWS_CARDS;
  if (kind != TYCHE_FX_ADD_CARD) return DRAWS_CARDS | DRAWS_HAZARDS;
  TycheZone zone = ty_zone_at(effect->cards.to);
  if (!zone || zone >= TYCHE_FIRST_MOD_ZONE) return DRAWS_CARDS | DRAWS_HAZARDS;
  return ty_may_go(zone, TYCHE_SORT_ITEM) ? DRAWS_CARDS : DRAWS_HAZARDS;
}

static void draw_from(Search *search, const Definition *pool, unsigned parts) {
  search_add(search, pool);
  if (!(parts & ~*marks_of(search, pool))) return;
  *marks_of(search, pool) |= parts;
  TycheIds cards = pool->latest->pool.cards;
  search->steps += cards.count;
  for (uint32_t i = 0; i < cards.count; i++) {
    const Definition *card = registry_at(search->registry, KIND_TEMPLATE, cards.items[i]);
    if (parts & (is_of_kind(card, KIND_HAZARD) ? DRAWS_HAZARDS : DRAWS_CARDS)) {
      search_add(search, card);
    }
  }
}

void search_follow(Search *search, const Edge *edge) {
  const Definition *target = edge->brings ? edge_target(search->registry, edge) : NULL;
  search->steps++;
  if (adds_threat(edge)) target = registry_at(search->registry, KIND_TEMPLATE, search->threat);
  if (!target || (search->keeps_deck && (edge->kind == KIND_DECK || edge->kind == KIND_HERO))) {
    return;
  }
  if (target->kind == KIND_POOL) {
    bool swaps = is_in_field(edge, "pools"); // a hero's, for any draw from another
    draw_from(search, target, swaps ? DRAWS_CARDS | DRAWS_HAZARDS : parts_drawn(edge->effect));
  } else {
    search_add(search, target);
  }
}

void search_finish(Search *search) {
  for (; search->done < search->count; search->done++) {
    const Definition *definition = search->found[search->done];
    if (definition->kind == KIND_POOL) continue; // `draw_from` has followed what counts of it
    for (const Edge *edge = definition->latest->edges; edge; edge = edge->next) {
      search_follow(search, edge);
    }
  }
}
