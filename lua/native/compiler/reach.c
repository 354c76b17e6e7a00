// What the runs of one setup can reach, as the core is told it.

#include "compiler/graph.h"

typedef struct {
  bool *applied; // by keyword
  bool scripted;
} Effects;

static void look_at(Effects *effects, const Edge *edge) {
  if (edge->slot) return;
  TycheEffectKind kind = edge->effect->kind;
  if (kind == TYCHE_FX_APPLY_KEYWORD) effects->applied[edge->effect->keyword.keyword] = true;
  effects->scripted |= kind == TYCHE_FX_SCRIPT;
}

static void start_from(Search *search, Effects *effects, const TycheWorld *world,
                       SetupSources sources) {
  const Registry *registry = search->registry;
  for (uint32_t i = 0; i < world->deck.count; i++) {
    TycheEntry entry = world->deck.items[i];
    if (entry.value) search_add(search, registry_at(registry, KIND_CARD, entry.id));
  }
  search_add(search, registry_at(registry, KIND_HERO, world->hero));
  search_add(search, registry_at(registry, KIND_WORLD, sources.world));
  search_add_starting_counters(search);
  for (uint32_t i = 0; i < sources.unlocks.count; i++) {
    search_add(search, registry_at(registry, KIND_UNLOCK, sources.unlocks.items[i]));
  }
  const Definition *ladder = registry_at(registry, KIND_LADDER, sources.ladder);
  for (const Edge *edge = ladder ? ladder->latest->edges : NULL; edge; edge = edge->next) {
    if (edge->index > (uint32_t)sources.rung) continue;
    search_follow(search, edge);
    look_at(effects, edge);
  }
}

// A keyword that is only printed, and has no powers, is no more than a label of its cards.
static bool is_listed(const Definition *definition, const Effects *effects) {
  if (definition->kind == KIND_COUNTER) return definition->mod;
  return definition->kind != KIND_KEYWORD || effects->applied[definition->number] ||
         has_powers(&definition->latest->keyword.powers);
}

static TycheIds list_found(lua_State *L, Arena *arena, const Search *search, const Effects *effects,
                           Kind kind) {
  uint32_t *ids = arena_allocate(L, arena, search->count * sizeof *ids);
  uint32_t count = 0;
  for (uint32_t i = 0; i < search->count; i++) {
    const Definition *definition = search->found[i];
    if (namespace_of(definition->kind) == kind && is_listed(definition, effects)) {
      ids[count++] = definition->number;
    }
  }
  return (TycheIds){ids, count};
}

const TycheReach *find_reach(lua_State *L, Arena *arena, const Registry *registry,
                             const TycheWorld *world, SetupSources sources) {
  Search search = search_new(L, arena, registry);
  search.threat = world->threat;
  search.keeps_deck = true;
  Effects effects = {.applied =
                         arena_allocate(L, arena, registry->definitions[KIND_KEYWORD].count + 1)};
  start_from(&search, &effects, world, sources);
  search_finish(&search);
  for (uint32_t i = 0; i < search.count; i++) {
    const Edge *edge = search.found[i]->latest->edges;
    for (; edge; edge = edge->next) look_at(&effects, edge);
  }
  TycheReach *reach = arena_allocate(L, arena, sizeof *reach);
  reach->templates = list_found(L, arena, &search, &effects, KIND_TEMPLATE);
  reach->keywords = list_found(L, arena, &search, &effects, KIND_KEYWORD);
  reach->counters = list_found(L, arena, &search, &effects, KIND_COUNTER);
  reach->scenes = list_found(L, arena, &search, &effects, KIND_SCENE);
  reach->scripted = effects.scripted;
  reach->archetypes = find_archetypes(L, arena, &search);
  return reach;
}
