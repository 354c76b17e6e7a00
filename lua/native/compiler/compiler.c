#include "compiler/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "compiler/api.h"
#include "compiler/links.h"
#include "compiler/renames.h"
#include "compiler/schema.h"

static int open_registry(lua_State *L) {
  define_built_ins(L, lua_touserdata(L, 1));
  return 0;
}

Registry *compiler_open(void) {
  Registry *registry = calloc(1, sizeof *registry);
  if (!registry) return NULL;
  registry->arena.anchor = LUA_REGISTRYINDEX;
  registry->sandbox = sandbox_open();
  if (registry->sandbox &&
      sandbox_call(registry->sandbox, open_registry, registry, &registry->stop)) {
    return registry;
  }
  compiler_close(registry);
  return NULL;
}

void compiler_close(Registry *registry) {
  if (registry) sandbox_close(registry->sandbox);
  free(registry);
}

typedef struct {
  Registry *registry;
  const Mod *mod;
  TycheDefinitions *definitions;
} Request;

static int begin_mod(lua_State *L) {
  const Request *request = lua_touserdata(L, 1);
  Arena *arena = &request->registry->arena;
  uint32_t count = request->mod->dependencies.count;
  Dependency *dependencies = arena_allocate(L, arena, count * sizeof *dependencies);
  for (uint32_t i = 0; i < count; i++) {
    Dependency given = request->mod->dependencies.items[i];
    dependencies[i].id = arena_copy(L, arena, given.id);
    if (given.version) dependencies[i].version = arena_copy(L, arena, given.version);
  }
  Mod *mod = arena_allocate(L, arena, sizeof *mod);
  const char *folder = request->mod->folder ? arena_copy(L, arena, request->mod->folder) : NULL;
  *mod = (Mod){arena_copy(L, arena, request->mod->id), {dependencies, count}, folder};
  request->registry->loading = mod;
  return 0;
}

static int end_mod(lua_State *L) {
  links_resolve(L, lua_touserdata(L, 1));
  return 0;
}

bool compiler_load_mod(Registry *registry, const SandboxMod *files, const Mod *mod) {
  Sandbox *sandbox = registry->sandbox;
  SandboxFault *stop = &registry->stop;
  sandbox_begin_loading(sandbox);
  bool whole = sandbox_call(sandbox, begin_mod, &(Request){registry, .mod = mod}, stop) &&
               sandbox_load_mod(sandbox, files, push_mod_api, registry, stop) &&
               sandbox_call(sandbox, end_mod, registry, stop);
  // The ids that a stopped mod waits for may be in the part that never ran, so they go unreported.
  if (!whole) links_abandon(registry);
  registry->links.count = 0;
  registry->loading = NULL;
  registry->has_errors |= !whole;
  return whole;
}

static const Version *version_at(const Registry *registry, Kind kind, uint32_t number) {
  return registry_at(registry, kind, number)->latest;
}

static int64_t count_items(const Registry *registry, TycheEntries deck) {
  int64_t items = 0;
  for (uint32_t i = 0; i < deck.count; i++) {
    if (version_at(registry, KIND_CARD, deck.items[i].id)->template.item)
      items += deck.items[i].value;
  }
  return items;
}

// A deck's items all start in the hand. A patch can make any card one, so this waits for the last.
static void check_deck_items(lua_State *L, Registry *registry) {
  for (uint32_t number = 1; number <= registry->definitions[KIND_DECK].count; number++) {
    const Definition *definition = registry_at(registry, KIND_DECK, number);
    const Version *version = definition->latest;
    int64_t items = version->faulty ? 0 : count_items(registry, version->deck);
    if (items <= TYCHE_MAX_HAND) continue;
    Reader reader;
    reader_begin(&reader, L, registry, READ_DEFINITION,
                 (Subject){.kind = "deck", .id = definition->bare_id, .where = version->where});
    reader_fault(&reader, "has %lld items, past the 64 that a hand holds; remove some",
                 (long long)items);
  }
}

// A patch to a deck can overfill a world that it never names, so this waits for the last mod.
static void check_world_sizes(lua_State *L, Registry *registry) {
  for (uint32_t number = 1; number <= registry->definitions[KIND_WORLD].count; number++) {
    const Definition *definition = registry_at(registry, KIND_WORLD, number);
    const Version *version = definition->latest;
    if (version->faulty || !version->world.deck) continue;
    int64_t cards = count_copies(version_at(registry, KIND_DECK, version->world.deck)->deck);
    for (uint32_t act = 0; act < version->world.rules.acts.count; act++) {
      cards += count_copies(version->world.rules.acts.items[act]);
    }
    if (cards <= TYCHE_MAX_CARDS) continue;
    Reader reader;
    reader_begin(&reader, L, registry, READ_DEFINITION,
                 (Subject){.kind = "world", .id = definition->bare_id, .where = version->where});
    reader_fault(&reader,
                 "has %lld cards in its deck and acts, past the limit of 1,024; remove some",
                 (long long)cards);
  }
}

// Copies the latest versions into one array, leaving out the built-ins. Each struct of the core
// begins with its id.
static void gather(lua_State *L, Registry *registry, Kind kind, size_t size, void *list) {
  const List *all = &registry->definitions[kind];
  char *items = arena_allocate(L, &registry->arena, all->count * size);
  uint32_t count = 0;
  for (uint32_t i = 0; i < all->count; i++) {
    const Definition *definition = all->items[i];
    Version *version = definition->latest;
    if (!definition->mod) continue;
    version->template.id = first_id(definition);
    if (kind == KIND_TEMPLATE) {
      version->template.name = version->name;
      version->template.hazard = definition->kind == KIND_HAZARD;
    }
    memcpy(items + count++ * size, &version->template, size);
  }
  memcpy(list, &(AnyList){items, count}, sizeof(AnyList));
}

static int finish(lua_State *L) {
  const Request *request = lua_touserdata(L, 1);
  Registry *registry = request->registry;
  TycheDefinitions *definitions = request->definitions;
  links_explain(L, registry);
  check_deck_items(L, registry);
  check_world_sizes(L, registry);
  if (registry->has_errors) return 0;
  gather(L, registry, KIND_TEMPLATE, sizeof(TycheTemplate), &definitions->templates);
  gather(L, registry, KIND_KEYWORD, sizeof(TycheKeyword), &definitions->keywords);
  gather(L, registry, KIND_COUNTER, sizeof(TycheCounter), &definitions->counters);
  gather(L, registry, KIND_POOL, sizeof(TychePool), &definitions->pools);
  return 0;
}

bool compiler_finish(Registry *registry, TycheDefinitions *definitions) {
  Request request = {registry, .definitions = definitions};
  sandbox_begin_loading(registry->sandbox);
  registry->has_errors |= !sandbox_call(registry->sandbox, finish, &request, &registry->stop);
  return !registry->has_errors;
}
