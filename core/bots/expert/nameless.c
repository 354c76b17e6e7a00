#include "bots/expert/nameless.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  TycheSetup setup;
  TycheContent content;
  Scene scenes[]; // followed by the ids of the reach's templates and counters
} Copy;

static int compare_ids(const void *a, const void *b) {
  return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

// Puts a list in order, in new room. Returns the end of that.
static uint32_t *sort_ids(TycheIds *ids, uint32_t *room) {
  for (uint32_t i = 0; i < ids->count; i++) room[i] = ids->items[i];
  qsort(room, ids->count, sizeof *room, compare_ids);
  ids->items = room;
  return room + ids->count;
}

TycheSetup *ty_nameless_setup(const TycheSetup *setup) {
  uint32_t scenes = 1 + setup->content->definitions.scenes.count;
  size_t ids = (size_t)setup->reach.templates.count + setup->reach.counters.count;
  Copy *copy = malloc(sizeof *copy + scenes * sizeof(Scene) + ids * sizeof(uint32_t));
  if (!copy) return NULL;
  copy->setup = *setup;
  copy->content = *setup->content;
  copy->setup.content = &copy->content;
  copy->content.scenes = memcpy(copy->scenes, setup->content->scenes, scenes * sizeof(Scene));
  // Scenes that are out of reach are not counted, so that other mods change nothing either.
  for (uint32_t id = 0; id < scenes; id++) copy->scenes[id].name_hash = 0;
  for (uint32_t i = 0; i < setup->reach.scenes.count; i++) {
    copy->scenes[setup->reach.scenes.items[i]].name_hash = 1;
  }
  for (uint32_t id = 1; id < scenes; id++)
    copy->scenes[id].name_hash += copy->scenes[id - 1].name_hash;
  for (uint32_t act = 0, start = 0; act <= setup->world.acts.count;
       start = setup->act_start[act++]) {
    qsort(copy->setup.minted + start, setup->act_start[act] - start, sizeof(uint32_t), compare_ids);
  }
  TycheReach *reach = &copy->setup.reach;
  sort_ids(&reach->counters, sort_ids(&reach->templates, (uint32_t *)(copy->scenes + scenes)));
  return &copy->setup;
}
