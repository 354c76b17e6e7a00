// Finds what scripts have changed outside the run, by comparing with a snapshot.

#include <math.h>

#include "sandbox/snapshot.h"

#define ADVICE                                                                                 \
  "clones, undo, saves and the simulator's threads cannot follow that, so keep what a script " \
  "must remember in a counter (tyche.counter)"

// Stack slots while one record is compared.
enum { RECORDS = 2, RECORD, OWNER, BEFORE, METATABLE, NAME };

typedef struct {
  SandboxFault *changes;
  size_t capacity;
  size_t count;
} Findings;

// Compares and pops the two values on top.
static bool pop_same(lua_State *L) {
  sandbox_of(L)->audit_size++;
  bool both_nan = lua_type(L, -1) == LUA_TNUMBER && lua_type(L, -2) == LUA_TNUMBER &&
                  isnan(lua_tonumber(L, -1)) && isnan(lua_tonumber(L, -2));
  bool same = both_nan || lua_rawequal(L, -1, -2);
  lua_pop(L, 2);
  return same;
}

// Adds to the set on top the keys of `table` that have another value in `other`.
static void collect_differences(lua_State *L, int table, int other) {
  for (lua_pushnil(L); lua_next(L, table);) {
    lua_pushvalue(L, -2);
    lua_rawget(L, other);
    if (pop_same(L)) continue;
    lua_pushvalue(L, -1);
    lua_pushboolean(L, true);
    lua_rawset(L, -4);
  }
}

// Each of these two gives the name of what changed, or NULL.

static const char *changed_in_table(lua_State *L) {
  const char *name = lua_tostring(L, NAME);
  lua_newtable(L);
  collect_differences(L, OWNER, BEFORE);
  collect_differences(L, BEFORE, OWNER);
  order_push_first_key(L, -1);
  if (!lua_isnil(L, -1)) {
    const char *field = snapshot_push_field_name(L, name, lua_gettop(L));
    return lua_pushfstring(L, "the table \"%s\" (at %s)", name, field);
  }
  if (!lua_getmetatable(L, OWNER)) lua_pushnil(L);
  lua_pushvalue(L, METATABLE);
  return pop_same(L) ? NULL : lua_pushfstring(L, "the metatable of \"%s\"", name);
}

static const char *changed_local(lua_State *L, const Record *record) {
  lua_getupvalue(L, OWNER, record->upvalue);
  lua_pushvalue(L, BEFORE);
  return pop_same(L) ? NULL : lua_pushfstring(L, "the local \"%s\"", lua_tostring(L, NAME));
}

static int compare(lua_State *L) {
  Findings *findings = lua_touserdata(L, 1);
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  if (lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_SNAPSHOT) == LUA_TNIL) return 0;
  for (lua_Integer i = 1; findings->count < findings->capacity && lua_rawgeti(L, RECORDS, i); i++) {
    const Record *record = lua_touserdata(L, RECORD);
    for (int value = 1; value <= RECORD_VALUES; value++) lua_getiuservalue(L, RECORD, value);
    const char *what =
        record->kind == RECORD_TABLE ? changed_in_table(L) : changed_local(L, record);
    if (what) {
      SandboxFault *change = &findings->changes[findings->count];
      change->where = record->where;
      fault_set_message(change, lua_pushfstring(L, "a script changed %s in play; " ADVICE, what));
      findings->count++;
    }
    lua_settop(L, RECORDS);
  }
  return 0;
}

static bool run_audit(Sandbox *sandbox, lua_CFunction step, void *data, SandboxFault *fault) {
  budget_lift(sandbox);
  sandbox->is_auditing = true;
  bool succeeded = sandbox_call(sandbox, step, data, fault);
  sandbox->is_auditing = false;
  sandbox_begin_action(sandbox);
  return succeeded;
}

bool sandbox_audit_begin(Sandbox *sandbox, SandboxFault *fault) {
  return run_audit(sandbox, snapshot_take, NULL, fault);
}

size_t sandbox_audit_changes(Sandbox *sandbox, SandboxFault *changes, size_t capacity) {
  Findings findings = {changes, capacity, 0};
  SandboxFault fault;
  sandbox->audit_size = 0;
  if (!run_audit(sandbox, compare, &findings, &fault) && findings.count < capacity) {
    changes[findings.count++] = fault;
  }
  return findings.count;
}

size_t sandbox_audit_size(const Sandbox *sandbox) {
  return sandbox->audit_size;
}
