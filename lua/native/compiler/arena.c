#include "compiler/arena.h"

#include <string.h>

enum { FIRST_BLOCK = 2 << 10, USUAL_BLOCK = 256 << 10, ALIGNMENT = sizeof(void *) };

typedef struct Block {
  struct Block *next; // a block that was taken back, and can be used again
  size_t size;
  char bytes[];
} Block;

static Block *next_block(lua_State *L, const Arena *arena, size_t wanted) {
  Block *last = arena->block;
  Block *spare = last ? last->next : NULL;
  if (spare && spare->size >= wanted) return spare;
  size_t size = last ? 4 * last->size : FIRST_BLOCK;
  if (size > USUAL_BLOCK) size = USUAL_BLOCK;
  if (size < wanted) size = wanted;
  Block *block = lua_newuserdatauv(L, sizeof *block + size, 0);
  *block = (Block){spare, size};
  lua_rawsetp(L, arena->anchor, block);
  if (last) last->next = block;
  return block;
}

void *arena_allocate(lua_State *L, Arena *arena, size_t size) {
  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (!arena->block || arena->block->size - arena->used < size) {
    arena->block = next_block(L, arena, size);
    arena->used = 0;
  }
  void *memory = arena->block->bytes + arena->used;
  arena->used += size;
  return memset(memory, 0, size);
}

const char *arena_copy(lua_State *L, Arena *arena, const char *text) {
  size_t size = strlen(text) + 1;
  return memcpy(arena_allocate(L, arena, size), text, size);
}

void arena_append(lua_State *L, Arena *arena, List *list, void *item) {
  if (list->count == list->capacity) {
    uint32_t capacity = 2 * list->capacity + 8;
    void **items = arena_allocate(L, arena, capacity * sizeof *items);
    if (list->count) memcpy(items, list->items, list->count * sizeof *items);
    *list = (List){items, list->count, capacity};
  }
  list->items[list->count++] = item;
}
