// A snapshot of what scripts can reach: a list in the registry with one record for each table and
// each captured local, the nearest to a script first.

#ifndef TYCHE_SANDBOX_SNAPSHOT_H
#define TYCHE_SANDBOX_SNAPSHOT_H

#include "sandbox/internal.h"

#define SANDBOX_SNAPSHOT "sandbox.snapshot"

typedef enum { RECORD_TABLE, RECORD_LOCAL } RecordKind;

// A userdata, with the user values below.
typedef struct {
  RecordKind kind;
  int upvalue;      // of a local, in its function
  SourceLine where; // the nearest function from which it is reached
} Record;

enum {
  RECORD_OWNER = 1, // the table, or a function that captures the local
  RECORD_BEFORE,    // a shallow copy of the table, or the local's value
  RECORD_METATABLE,
  RECORD_NAME, // as a mod would write it
  RECORD_VALUES = RECORD_NAME,
};

// A lua_CFunction that replaces the snapshot.
int snapshot_take(lua_State *L);

// Pushes the name of the field `key` in a table called `table`.
const char *snapshot_push_field_name(lua_State *L, const char *table, int key);

#endif
