#include "compiler/scene_checks.h"

#include "compiler/schema.h"

void begin_report(Reader *reader, const Checker *checker, const Definition *scene) {
  const Version *version = scene->latest;
  const char *id = version->earlier ? scene->id : scene->bare_id;
  reader_begin(reader, checker->L, checker->registry, READ_DEFINITION,
               (Subject){.kind = "scene", .id = id, .where = version->where});
}

// The deepest of the scenes on its floors, as far as is known; or 0.
static uint32_t deepest_floor(const Checker *checker, const TycheMapPlan *map) {
  uint32_t deepest = 0;
  for (uint32_t floor = 0; floor < map->floors.count; floor++) {
    TycheEntries scenes = map->floors.items[floor];
    for (uint32_t i = 0; i < scenes.count; i++) {
      uint32_t id = scenes.items[i].id;
      if (scenes.items[i].value && checker->depths[id] > checker->depths[deepest]) deepest = id;
    }
  }
  return deepest;
}

static void check_maps(const Checker *checker) {
  for (unsigned depth = 1; depth <= TYCHE_MAX_MAPS + 1; depth++) {
    for (uint32_t number = 1; number <= checker->count; number++) {
      const Definition *scene = scene_at(checker, number);
      const TycheMapPlan *map = &scene->latest->scene.map;
      uint32_t inner = deepest_floor(checker, map);
      if (!map->floors.count || checker->depths[inner] + 1U < depth) continue;
      checker->depths[number] = (uint8_t)depth;
      if (depth <= TYCHE_MAX_MAPS) continue;
      Reader reader;
      begin_report(&reader, checker, scene);
      reader_fault_in(&reader, "map",
                      "has the map %s on a floor, and so goes more than 4 maps deep; enter a map "
                      "from on_leave, or make it an act of the world",
                      words_quoted(scene_at(checker, inner)->bare_id).text);
    }
  }
}

void check_scenes(lua_State *L, Registry *registry) {
  Arena *arena = &registry->arena;
  uint32_t count = registry->definitions[KIND_SCENE].count;
  if (!count) return;
  Checker checker = {L,
                     registry,
                     search_new(L, arena, registry),
                     count,
                     .facts = arena_allocate(L, arena, count + 1),
                     .depths = arena_allocate(L, arena, count + 1),
                     .next = arena_allocate(L, arena, (count + 1) * sizeof(uint32_t))};
  check_maps(&checker);
  check_endings(&checker);
  check_circles(&checker);
}
