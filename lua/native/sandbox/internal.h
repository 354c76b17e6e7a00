// What the sandbox's files share. Each section is the file of that name.

#ifndef TYCHE_SANDBOX_INTERNAL_H
#define TYCHE_SANDBOX_INTERNAL_H

#include <locale.h>

#include <lauxlib.h>

#include "sandbox/sandbox.h"

// A loaded mod. Like everything else here it lives in the Lua state, so closing that frees all.
typedef struct LoadedMod {
  struct LoadedMod *earlier;
  const char *id;
  const char *entry;
  const char *folder;
  int globals;      // a reference to what its code sees as _ENV
  int modules;      // a reference to a table from module path to value
  int dependencies; // a reference to a set of ids
  size_t toll;      // what each of its instructions pays for the huge strings that it loaded
  uint64_t digest;
  bool borrows; // it has required another mod's module
  const struct SourceFile *latest_file;
} LoadedMod;

typedef struct SourceFile {
  LoadedMod *mod;
  const struct SourceFile *earlier; // of the same mod
  char name[LUA_IDSIZE]; // what Lua's own messages call it: the same wherever the mod is installed
  char path[];
} SourceFile;

// Why the sandbox stopped all mod code until the budget is refilled.
typedef enum {
  HALT_NONE,
  HALT_WORK,
  HALT_STALL,
  HALT_MEMORY,
  HALT_SYSTEM_MEMORY,
  HALT_DISMISSED
} Halt;

typedef struct {
  uint64_t spent;
  uint64_t limit;
  uint64_t next_check;
  uint64_t short_strings; // made so far, which only the clock takes into account
  unsigned ticks;
  int tick;              // instructions between two calls of the hook
  size_t longest_string; // of the huge ones made under this budget
  size_t second_string;
  Halt halt;
  SourceLine where; // the line at the latest check
} Budget;

typedef struct {
  int64_t started;      // in nanoseconds of processor time; 0 until the first reading
  int64_t next_reading; // by the wall clock
  int64_t last_check;   // likewise, and kept only where there is no clock of processor time
  int64_t last_gap;     // what counted of the time before that check
  double slowness;      // 0 until measured
} Stopwatch;

typedef struct {
  size_t used;
  size_t collect_at;
  uint64_t objects_made;
  size_t refused_size; // of a request that Lua may still retry after collecting
  Halt refusal;
} Memory;

// The field that was most recently found missing from the API.
typedef struct {
  char symptom[96]; // how Lua's errors speak of it; empty when there is none
  char explanation[640];
} NilField;

struct Sandbox {
  lua_State *state;
  Budget budget;
  Stopwatch stopwatch;
  Memory memory;
  int depth; // calls of sandbox_call in progress
  LoadedMod *latest_mod;
  LoadedMod *loading; // NULL between mods and in play
  SandboxRandom *random;
  void *random_data;
  locale_t plain_locale;
  const SourceFile *recent_file;
  int file_count;
  size_t longest_loaded_string;
  bool has_traversals; // `next` has kept something under this budget
  bool is_auditing;
  size_t audit_size;
  bool has_metatables;
  const char *late_field; // a forbidden one that was added to a metatable in use
  SourceLine late_field_at;
  NilField nil_field;
  SourceLine raised_at; // where the error that is unwinding was raised
};

// The sandbox's own tables in the registry.
#define SANDBOX_MODS "sandbox.mods"             // id to LoadedMod
#define SANDBOX_FILES "sandbox.files"           // name to SourceFile
#define SANDBOX_SETTERS "sandbox.setters"       // a global's name to the first mod that set it
#define SANDBOX_VIEWS "sandbox.views"           // table to its read-only view
#define SANDBOX_METATABLES "sandbox.metatables" // metatable to the place where it was first used
#define SANDBOX_TRAVERSALS "sandbox.traversals" // table to the keys that `next` is going through

static inline Sandbox *sandbox_of(lua_State *L) {
  return *(Sandbox **)lua_getextraspace(L);
}

// sandbox.c

// Gives a mod its globals, and makes it the one that is loading. See sandbox_load_mod.
LoadedMod *sandbox_add_mod(lua_State *L, const SandboxMod *declared, lua_CFunction push_api,
                           void *data);

// copy.c

typedef struct Copier {
  lua_State *from, *to;
  void (*push_other)(struct Copier *); // for a value on top of `from` that is no plain data
  size_t most_values;
  size_t values, bytes; // copied so far
} Copier;

enum { COPY_MOST_BYTES = 16 << 20 };

// Moves the value on top of one stack to the other. It raises only in `to`. Returns false, and
// leaves both stacks untidy, for a value that is too large or too deep.
bool copy_value(Copier *copier);

// budget.c

// What C work costs: a call of a library function, and the bytes that one unit copies or scans.
enum { CALL_COST = 4, BYTES_COPIED = 32, BYTES_SCANNED = 8 };

// Accounts for a new object from inside the allocator, where nothing may raise.
void budget_charge_object(Sandbox *sandbox, int type, size_t size);
// For the sandbox's own work, which is bounded by the size of the heap.
void budget_lift(Sandbox *sandbox);
void budget_begin_test(Sandbox *sandbox);
void budget_halt(Sandbox *sandbox, Halt halt);
// Notes the line that is running, and raises if the budget is spent or the sandbox has halted.
void budget_check(lua_State *L, SourceLine where);
// Halts if the budget is spent, or if `status` shows that memory ran out.
bool budget_is_halted(Sandbox *sandbox, int status);
// Makes a mod's scripts go on paying for the huge strings that it made while loading.
void budget_keep_toll(Sandbox *sandbox, LoadedMod *mod);
void budget_describe_halt(const Sandbox *sandbox, SandboxFault *fault);

// stall.c

// Whether the budget's work has taken far longer than counted work can.
bool stall_detected(Sandbox *sandbox);
int64_t stall_clock(void);
// Leaves out the time since a reading of stall_clock.
void stall_excuse(Sandbox *sandbox, int64_t since);

// memory.c

void *memory_allocate(void *owner, void *block, size_t old_size, size_t size);
void memory_collect_if_due(Sandbox *sandbox);
// Later objects have higher numbers. For a table or a Lua function.
uint64_t memory_birth_of(lua_State *L, int index);

// fault.c

// The file and line of the innermost mod code; NULL when there is none.
const SourceFile *fault_running_file(lua_State *L, int *line);
// Raises at the line of mod code that is running, even from below several C functions.
int fault_raise(lua_State *L, const char *format, ...);
int fault_note_place(lua_State *L);
void fault_set_message(SandboxFault *fault, const char *message);
// Pops the error and describes it.
void fault_describe(Sandbox *sandbox, SandboxFault *fault);

// advice.c

// The message, with what to do about it if that is known. It may push a string.
const char *advice_add(lua_State *L, const char *message);

// source.c

// Pushes the file as a function with the mod's globals. `name` is its path within the mod.
void source_load(lua_State *L, LoadedMod *mod, const char *path, const char *name);
// The file that Lua calls `name`, or NULL.
const SourceFile *source_named(lua_State *L, const char *name);

// scan.c

typedef struct {
  const char *at;
  const char *end;
  int depth;
  bool after_dot;
  bool after_value;           // so that no expression can begin here
  unsigned short chains[256]; // indexing steps so far, at each depth of brackets
} Scanner;

enum { LONGEST_CHAIN = 1000 };

typedef enum { SCAN_TEXT, SCAN_LENGTH, SCAN_LONG_CHAIN } ScanStop;

// Moves over about `size` bytes of source, stopping early at a `#` or at too long a chain.
ScanStop scan_source(Scanner *scanner, size_t size);

enum { LONGEST_OPERAND = 64 };

// What Lua's errors would call the operand that begins at `at`: a variable's name, a dot and a
// field's name, or nothing.
void scan_operand(const char *at, const char *end, char name[LONGEST_OPERAND]);

// length.c

// What source.c puts in place of the `#` operator: a format for the name of its operand.
#define LENGTH_OPERATOR "\"\\0#%s\"^"
// Edits the metatable of strings, which is on top of the stack.
void length_adapt_strings(lua_State *L);
lua_Integer length_raw(lua_State *L, int index);
// The length as `#` gives it to mods, which must be an integer.
lua_Integer length_of(lua_State *L, int index);

// globals.c

// Pops a table of the globals that the mod starts with, and pushes its _ENV.
void globals_push(lua_State *L, LoadedMod *mod);

// modules.c

LoadedMod *modules_add_mod(lua_State *L, const SandboxMod *declared);
bool modules_may_use(lua_State *L, const LoadedMod *mod, const char *id);
void modules_push_require(lua_State *L, LoadedMod *mod);
void modules_run_entry(lua_State *L, LoadedMod *mod, const char *path);
// Pushes what the mod's entry file returned, or nil.
void modules_push_entry_value(lua_State *L, const char *id);

// view.c

// Replaces the value on top, if it is a table, by its read-only view.
void view_wrap(lua_State *L);
// Makes the metatable on top that of a stand-in for the table at `target`.
void view_mark(lua_State *L, int target, bool deep);
typedef enum { VIEW_NONE, VIEW_SHALLOW, VIEW_DEEP } ViewKind;
// As sandbox_unwrap. What is read through a deep view must be wrapped in turn.
ViewKind view_unwrap(lua_State *L, int index);

// order.c

// Pushes a list of the keys of the plain table at `index` in their fixed order, and counts them.
lua_Integer order_push_keys(lua_State *L, int index);
// How many in such a list come no later than the key at `key`.
lua_Integer order_count_up_to(lua_State *L, int keys, lua_Integer count, int key);
// Pushes the least key, or nil.
void order_push_first_key(lua_State *L, int index);

// metatables.c

int metatables_set(lua_State *L);
// Takes forbidden fields out of all metatables in use.
void metatables_disarm(lua_State *L);
// Fails if one has been taken out since the last check.
bool metatables_check(Sandbox *sandbox, SandboxFault *fault);

// library.c and its parts, each of which edits the standard table on top of the stack

void library_open(lua_State *L);
void library_push_copy(lua_State *L);
void library_adapt_base(lua_State *L);
void library_adapt_traversal(lua_State *L);
void library_adapt_math(lua_State *L);
void library_adapt_string(lua_State *L);
void library_adapt_utf8(lua_State *L);
void library_adapt_patterns(lua_State *L);
void library_adapt_table(lua_State *L);
int library_sort(lua_State *L);
void library_remove(lua_State *L, const char *name);
// Replaces a standard function by `wrapper`, which runs the original with library_call_original.
void library_wrap(lua_State *L, const char *name, lua_CFunction wrapper);
void library_wrap_all(lua_State *L, const char *const *names, lua_CFunction wrapper);
int library_call_original(lua_State *L);
// The wrapper for a function whose work goes with the size of its arguments and results.
int library_call_charged(lua_State *L);
// Charges for a call, and for reading its arguments from `first` on.
void library_charge_arguments(lua_State *L, int first);
// As luaL_tolstring, but never with an address.
const char *library_push_text(lua_State *L, int index, size_t *length);

#endif
