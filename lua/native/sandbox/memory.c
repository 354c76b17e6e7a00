// The allocator and the collector. Lua's own collector is stopped: it would run at moments that
// differ between processes, and a metatable could be made weak behind its back.

#include <stdlib.h>

#include "sandbox/internal.h"

// Precedes every block.
typedef struct {
  uint64_t birth;
} Header;

enum {
  BLOCK_OVERHEAD = 16, // the header, and malloc's own
  LARGE_BLOCK = 64 << 10,
  // Garbage that may pile up whatever the size of the heap. In play it should stay in the cache.
  PLAY_HEADROOM = 256 << 10,
  LOADING_HEADROOM = 32 << 20,
};

static void *refuse(Sandbox *sandbox, size_t size, Halt cause) {
  Memory *memory = &sandbox->memory;
  bool is_retry = memory->refusal && memory->refused_size == size;
  memory->refusal = cause;
  memory->refused_size = size;
  if (is_retry && sandbox->state) budget_halt(sandbox, cause);
  return NULL;
}

// No hook runs within an instruction, but a slow one is seen here as its stack or table grows.
static bool has_stalled(Sandbox *sandbox) {
  if (sandbox->depth == 0) return false;
  if (stall_detected(sandbox)) budget_halt(sandbox, HALT_STALL);
  return sandbox->budget.halt == HALT_STALL;
}

void *memory_allocate(void *owner, void *block, size_t old_size, size_t size) {
  Sandbox *sandbox = owner;
  Memory *memory = &sandbox->memory;
  Header *header = block ? (Header *)block - 1 : NULL;
  size_t others = memory->used - (block ? old_size + BLOCK_OVERHEAD : 0);
  if (size == 0) {
    free(header);
    memory->used = others;
    return NULL;
  }
  bool fits =
      size <= SANDBOX_MEMORY_LIMIT && others + size + BLOCK_OVERHEAD <= SANDBOX_MEMORY_LIMIT;
  if ((!fits || size >= LARGE_BLOCK) && has_stalled(sandbox)) return NULL;
  if (!fits) return refuse(sandbox, size, HALT_MEMORY);
  header = block ? realloc(header, sizeof *header + size) : malloc(sizeof *header + size);
  if (!header) return refuse(sandbox, size, HALT_SYSTEM_MEMORY);
  if (size == memory->refused_size) memory->refusal = HALT_NONE;
  memory->used = others + size + BLOCK_OVERHEAD;
  if (!block) {
    // For a new block, Lua passes the type of the object in place of the old size.
    header->birth = memory->objects_made++;
    budget_charge_object(sandbox, (int)old_size, size);
  }
  return header + 1;
}

uint64_t memory_birth_of(lua_State *L, int index) {
  return ((const Header *)lua_topointer(L, index) - 1)->birth;
}

void memory_collect_if_due(Sandbox *sandbox) {
  Memory *memory = &sandbox->memory;
  if (memory->used <= memory->collect_at) return;
  int64_t start = stall_clock();
  metatables_disarm(sandbox->state);
  lua_gc(sandbox->state, LUA_GCCOLLECT);
  size_t headroom = memory->used + (sandbox->loading ? LOADING_HEADROOM : PLAY_HEADROOM);
  // Close to the limit it is left to Lua, which collects when a request is refused.
  size_t most = (SANDBOX_MEMORY_LIMIT - memory->used) / 2 + LOADING_HEADROOM;
  memory->collect_at = memory->used + (headroom < most ? headroom : most);
  // Which action happens to collect depends on those before it, so none is blamed for the time.
  stall_excuse(sandbox, start);
}
