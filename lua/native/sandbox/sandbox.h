// The sandbox: a Lua state apart from the host's, in which mods load and their scripts run.
// It knows nothing of cards. Functions that take a lua_State may raise, so they are for C
// functions that the sandbox is running; those that take a Sandbox never raise.

#ifndef TYCHE_SANDBOX_H
#define TYCHE_SANDBOX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <lua.h>

typedef struct Sandbox Sandbox;

enum {
  SANDBOX_MEMORY_LIMIT = 256 << 20,
  SANDBOX_LOADING_BUDGET = 50000000,
  SANDBOX_ACTION_BUDGET = 2500000,
  SANDBOX_TEST_BUDGET = 200000000,
};

// A place in a mod's source. `file` lives as long as the sandbox. It is NULL when no mod's code
// is to blame, and `line` is 0 when only the file is known.
typedef struct {
  const char *file;
  int line;
} SourceLine;

// Why a call into the sandbox failed. `message` does not repeat the place.
typedef struct {
  SourceLine where;
  char message[1024];
} SandboxFault;

typedef struct {
  const char *id;
  const char *entry;  // the file to run
  const char *folder; // where `require` looks; NULL for a one-file mod
  // The ids of the loaded mods that this one may use.
  const char *const *dependencies;
  size_t dependency_count;
} SandboxMod;

// Returns NULL when memory runs out.
Sandbox *sandbox_open(void);
void sandbox_close(Sandbox *sandbox);
lua_State *sandbox_state(Sandbox *sandbox);

// Runs a mod's entry file in globals of its own, under the loading budget, then seals them.
// `push_api` is called with `data` as a light userdata and returns that mod's `tyche` table; NULL
// gives it none. That table's functions stay callable for as long as the sandbox lives.
bool sandbox_load_mod(Sandbox *sandbox, const SandboxMod *mod, lua_CFunction push_api, void *data,
                      SandboxFault *fault);

// A digest of the code of all the mod's files that have been loaded, whatever their line endings;
// 0 for a mod that was not loaded.
uint64_t sandbox_source_digest(const Sandbox *sandbox, const char *id);

// Calls `visit` with the path of each of those files.
typedef void SandboxFileVisitor(void *data, const char *path);
void sandbox_visit_files(const Sandbox *sandbox, const char *id, SandboxFileVisitor *visit,
                         void *data);

// Whether the mod required another's module as it loaded, and so may have changed what that holds.
bool sandbox_borrows(const Sandbox *sandbox, const char *id);

// Refills the budget with a mod's loading allowance, for work on the mods after they have run.
void sandbox_begin_loading(Sandbox *sandbox);

// Refills the budget of work for one action.
void sandbox_begin_action(Sandbox *sandbox);

// Calls `function` with `data` as a light userdata, protected and under the current budget.
// It may be re-entered. Every script call goes through it, so it has to be cheap.
bool sandbox_call(Sandbox *sandbox, lua_CFunction function, void *data, SandboxFault *fault);

// Gives `math.random` its source, a number below `bound`; NULL outside a run.
typedef int64_t SandboxRandom(void *data, int64_t bound);
void sandbox_set_random(Sandbox *sandbox, SandboxRandom *random, void *data);

// Charges work done in C to the budget, in units of about one Lua instruction. Once the budget is
// spent it raises an error that no mod can catch.
void sandbox_charge(lua_State *L, uint64_t work);

// Raises an error that no mod can catch. No mod's code runs again until the budget is refilled.
int sandbox_dismiss(lua_State *L);

// For a table's __index that gives nil: says what to report if the mod then trips over that nil.
void sandbox_explain_nil(lua_State *L, const char *field, const char *explanation);

// The line of mod source that is running.
SourceLine sandbox_where(lua_State *L);

// The line on which the Lua function at `index` begins.
SourceLine sandbox_function_line(lua_State *L, int index);

// Replaces a read-only view at `index` by the table behind it, for raw reading from C.
// Any other value stays. What is read from that table must not be handed to a mod.
void sandbox_unwrap(lua_State *L, int index);

// The registry key of a list of all script functions, which the sandbox's user keeps for the audit.
#define SANDBOX_SCRIPTS "tyche.scripts"

// Remembers everything that scripts can reach, in place of what was remembered before.
bool sandbox_audit_begin(Sandbox *sandbox, SandboxFault *fault);

// Describes each local and table that has changed since, and returns how many, at most `capacity`,
// which must be above 0. A failure of the audit itself counts as one.
size_t sandbox_audit_changes(Sandbox *sandbox, SandboxFault *changes, size_t capacity);

// How many values the latest comparison went through.
size_t sandbox_audit_size(const Sandbox *sandbox);

#endif
