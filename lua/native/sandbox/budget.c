// Counting work. Only what is the same in every process, whatever ran before, is counted:
// instructions, new tables, functions and long strings, and what the libraries charge.

#include <stdio.h>

#include "sandbox/internal.h"

enum {
  // A prime, so that ticks do not fall on the same instruction of a loop each time.
  USUAL_TICK = 251,
  WORK_BETWEEN_CHECKS = 1000,
  OBJECT_COST = 8,
  // Lua shares shorter strings, so whether one is allocated depends on what ran before.
  SMALLEST_LONG_STRING = 128,
  // Two huge strings can be compared in one instruction that no hook sees into. So once there
  // are two, each instruction pays a toll: more units, by the length of the shorter.
  SMALLEST_HUGE_STRING = 1 << 20,
  BYTES_PER_TOLL = 512,
  BYTES_PER_TICK = 8 << 20,
  VARARGS_PER_TOLL = 16,
  DEEPEST_CALL = 10000,
  FRAME_COST = 10,
  TICKS_BETWEEN_SOUNDINGS = 16,
};

static void on_tick(lua_State *L, lua_Debug *frame);

static void set_tick(Sandbox *sandbox, int tick) {
  sandbox->budget.tick = tick;
  lua_sethook(sandbox->state, on_tick, LUA_MASKCOUNT, tick);
}

// Ticks come sooner when single instructions may be slow.
static int tick_for(size_t huge_string) {
  return huge_string ? (int)(BYTES_PER_TICK / huge_string) | 1 : USUAL_TICK;
}

static void refill(Sandbox *sandbox, uint64_t limit) {
  sandbox->budget = (Budget){.limit = limit, .next_check = WORK_BETWEEN_CHECKS};
  sandbox->stopwatch.started = 0;
  sandbox->memory.refusal = HALT_NONE;
  sandbox->has_traversals = false;
  *sandbox->nil_field.symptom = '\0';
  set_tick(sandbox, tick_for(sandbox->longest_loaded_string));
}

void sandbox_begin_loading(Sandbox *sandbox) {
  refill(sandbox, SANDBOX_LOADING_BUDGET);
}

void sandbox_begin_action(Sandbox *sandbox) {
  refill(sandbox, SANDBOX_ACTION_BUDGET);
}

void budget_begin_test(Sandbox *sandbox) {
  refill(sandbox, SANDBOX_TEST_BUDGET);
}

void budget_lift(Sandbox *sandbox) {
  refill(sandbox, UINT64_MAX / 2);
}

// From here on every instruction raises, so that no handler or __close method gets anywhere.
void budget_halt(Sandbox *sandbox, Halt halt) {
  if (sandbox->budget.halt) return;
  sandbox->budget.halt = halt;
  sandbox->budget.next_check = 0;
  set_tick(sandbox, 1);
}

void budget_check(lua_State *L, SourceLine where) {
  Sandbox *sandbox = sandbox_of(L);
  Budget *budget = &sandbox->budget;
  if (!budget->halt) {
    if (where.file) budget->where = where;
    uint64_t next = budget->spent + WORK_BETWEEN_CHECKS;
    budget->next_check = next < budget->limit ? next : budget->limit;
    if (budget->spent > budget->limit) budget_halt(sandbox, HALT_WORK);
    if (stall_detected(sandbox)) budget_halt(sandbox, HALT_STALL);
  }
  if (!budget->halt) return;
  lua_pushboolean(L, false); // budget_describe_halt has the words
  lua_error(L);
}

void sandbox_charge(lua_State *L, uint64_t work) {
  Budget *budget = &sandbox_of(L)->budget;
  budget->spent += work > budget->limit ? budget->limit + 1 : work;
  if (budget->spent >= budget->next_check) budget_check(L, sandbox_where(L));
}

int sandbox_dismiss(lua_State *L) {
  budget_halt(sandbox_of(L), HALT_DISMISSED);
  budget_check(L, (SourceLine){0});
  return 0;
}

static void note_huge_string(Sandbox *sandbox, size_t size) {
  Budget *budget = &sandbox->budget;
  if (size <= budget->second_string) return;
  budget->second_string = size < budget->longest_string ? size : budget->longest_string;
  if (size > budget->longest_string) budget->longest_string = size;
  if (tick_for(size) < budget->tick) set_tick(sandbox, tick_for(size));
}

void budget_charge_object(Sandbox *sandbox, int type, size_t size) {
  Budget *budget = &sandbox->budget;
  // A string's header holds two pointers. It costs what it does where those have 64 bits.
  size += 2 * (sizeof(uint64_t) - sizeof(void *));
  if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
    budget->spent += OBJECT_COST;
  } else if (type == LUA_TSTRING && size >= SMALLEST_LONG_STRING) {
    budget->spent += size / BYTES_COPIED;
    if (size >= SMALLEST_HUGE_STRING) note_huge_string(sandbox, size);
    if (budget->spent > budget->limit) set_tick(sandbox, 1);
  } else if (type == LUA_TSTRING) {
    budget->short_strings++;
  }
}

void budget_keep_toll(Sandbox *sandbox, LoadedMod *mod) {
  mod->toll = sandbox->budget.second_string / BYTES_PER_TOLL;
  if (sandbox->budget.longest_string > sandbox->longest_loaded_string) {
    sandbox->longest_loaded_string = sandbox->budget.longest_string;
  }
}

// One instruction copies all of `...`. This is their number, to within a factor of two.
static size_t vararg_toll(lua_State *L, const lua_Debug *frame) {
  size_t toll = 0;
  for (int count = 2 * VARARGS_PER_TOLL; lua_getlocal(L, frame, -count); count *= 2) {
    lua_pop(L, 1);
    toll = (size_t)count / VARARGS_PER_TOLL;
  }
  return toll;
}

// Lua would allow 200,000 calls, which take longer to make and unwind than an action has.
static void check_depth(lua_State *L, Budget *budget) {
  lua_Debug frame;
  if (++budget->ticks % TICKS_BETWEEN_SOUNDINGS || !lua_getstack(L, DEEPEST_CALL, &frame)) return;
  sandbox_charge(L, (size_t)DEEPEST_CALL * FRAME_COST);
  fault_raise(L, "stack overflow");
}

static void on_tick(lua_State *L, lua_Debug *frame) {
  Sandbox *sandbox = sandbox_of(L);
  Budget *budget = &sandbox->budget;
  int line;
  const SourceFile *file = fault_running_file(L, &line);
  size_t toll = budget->second_string / BYTES_PER_TOLL;
  if (file && file->mod->toll > toll) toll = file->mod->toll;
  budget->spent += (uint64_t)budget->tick * (1 + toll + vararg_toll(L, frame));
  budget_check(L, (SourceLine){file ? file->path : NULL, line});
  check_depth(L, budget);
  memory_collect_if_due(sandbox);
}

bool budget_is_halted(Sandbox *sandbox, int status) {
  if (status != LUA_OK && sandbox->memory.refusal) budget_halt(sandbox, sandbox->memory.refusal);
  if (status == LUA_ERRMEM) budget_halt(sandbox, HALT_SYSTEM_MEMORY);
  if (sandbox->budget.spent > sandbox->budget.limit) budget_halt(sandbox, HALT_WORK);
  return sandbox->budget.halt != HALT_NONE;
}

void budget_describe_halt(const Sandbox *sandbox, SandboxFault *fault) {
  const Budget *budget = &sandbox->budget;
  const char *period = budget->limit == SANDBOX_ACTION_BUDGET ? "one action" : "loading a mod";
  if (budget->limit == SANDBOX_TEST_BUDGET) period = "one test";
  char *message = fault->message;
  size_t size = sizeof fault->message;
  fault->where = budget->where;
  if (budget->halt == HALT_MEMORY) {
    snprintf(message, size,
             "mods went past their memory limit of %d MiB; look for a table or a string that "
             "grows without end",
             SANDBOX_MEMORY_LIMIT >> 20);
  } else if (budget->halt == HALT_SYSTEM_MEMORY) {
    snprintf(message, size, "not enough memory");
  } else if (budget->halt == HALT_DISMISSED) {
    snprintf(message, size, "the action has stopped");
  } else {
    const char *detail = "";
    if (budget->halt == HALT_STALL) {
      detail = ", or for unusually slow work on strings or tables";
    } else if (budget->second_string || sandbox->longest_loaded_string) {
      detail = ", or for strings of a megabyte or more";
    }
    snprintf(message, size, "the budget of work for %s ran out; look for a loop that never ends%s",
             period, detail);
  }
}
