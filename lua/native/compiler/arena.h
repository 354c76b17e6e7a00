// Memory for compiled content. Its blocks are userdata, so they count against the limit of their
// Lua state, running out is a Lua error, and nothing has to be freed.

#ifndef TYCHE_ARENA_H
#define TYCHE_ARENA_H

#include <stddef.h>
#include <stdint.h>

#include <lua.h>

// Putting back an earlier copy of an Arena takes back all that was allocated since.
typedef struct {
  int anchor; // the stack index of the table that keeps the blocks alive
  struct Block *block;
  size_t used;
} Arena;

// A list that grows in an arena.
typedef struct {
  void **items;
  uint32_t count, capacity;
} List;

// Returns zeroed memory.
void *arena_allocate(lua_State *L, Arena *arena, size_t size);
const char *arena_copy(lua_State *L, Arena *arena, const char *text);
void arena_append(lua_State *L, Arena *arena, List *list, void *item);

#endif
