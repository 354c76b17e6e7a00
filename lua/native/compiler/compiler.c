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

static TycheEntries swaps_of(lua_State *L, Registry *registry, const Hero *hero) {
  TycheEntry *swaps = arena_allocate(L, &registry->arena, hero->pools.count * sizeof *swaps);
  for (uint32_t i = 0; i < hero->pools.count; i++) {
    swaps[i] = (TycheEntry){hero->pools.items[i].pool, hero->pools.items[i].replacement};
  }
  return (TycheEntries){swaps, hero->pools.count};
}

// Copies the latest versions into one array, leaving out the built-ins. Each struct of the core
// begins with its id, and all but a pool go on with a name.
static void gather(lua_State *L, Registry *registry, Kind kind, size_t size, void *list) {
  const List *all = &registry->definitions[kind];
  char *items = arena_allocate(L, &registry->arena, all->count * size);
  uint32_t count = 0;
  for (uint32_t i = 0; i < all->count; i++) {
    const Definition *definition = all->items[i];
    Version *version = definition->latest;
    if (!definition->mod) continue;
    version->template.id = first_id(definition);
    if (kind != KIND_POOL) version->template.name = version->name;
    if (definition->kind == KIND_HERO)
      version->template.pools = swaps_of(L, registry, &version->hero);
    memcpy(items + count++ * size, &version->template, size);
  }
  memcpy(list, &(AnyList){items, count}, sizeof(AnyList));
}

static int finish(lua_State *L) {
  const Request *request = lua_touserdata(L, 1);
  Registry *registry = request->registry;
  TycheDefinitions *definitions = request->definitions;
  links_explain(L, registry);
  if (registry->has_errors) return 0;
  index_parts(L, registry);
  links_check_last(L, registry);
  if (!registry->has_errors) check_scenes(L, registry);
  if (registry->has_errors) return 0;
  gather(L, registry, KIND_TEMPLATE, sizeof(TycheTemplate), &definitions->templates);
  gather(L, registry, KIND_KEYWORD, sizeof(TycheKeyword), &definitions->keywords);
  gather(L, registry, KIND_COUNTER, sizeof(TycheCounter), &definitions->counters);
  gather(L, registry, KIND_POOL, sizeof(TychePool), &definitions->pools);
  gather(L, registry, KIND_ZONE, sizeof(TycheZoneDefinition), &definitions->zones);
  gather(L, registry, KIND_SCENE, sizeof(TycheScene), &definitions->scenes);
  gather(L, registry, KIND_EVENT, sizeof(TycheModEvent), &definitions->events);
  return 0;
}

bool compiler_finish(Registry *registry, TycheDefinitions *definitions) {
  Request request = {registry, .definitions = definitions};
  sandbox_begin_loading(registry->sandbox);
  registry->has_errors |= !sandbox_call(registry->sandbox, finish, &request, &registry->stop);
  return !registry->has_errors;
}
