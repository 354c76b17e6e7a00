// The `tyche` table that each mod gets.

#ifndef TYCHE_API_H
#define TYCHE_API_H

#include "compiler/reader.h"

// api.c. The first takes the Registry as a light userdata, and serves the mod that is loading.
int push_mod_api(lua_State *L);
void push_constants(lua_State *L);

// The registry of one of that table's functions. Raises unless a mod is loading.
Registry *check_loading(lua_State *L);

// define.c: `tyche.card` and its like, whose second upvalue is their Kind.
int define(lua_State *L);
void define_built_ins(lua_State *L, Registry *registry);

// Whether a mod may give something this id.
bool is_bare_id(const char *id);

// Reads the table on top of the stack into the reader's version of the definition.
void read_version(Reader *reader, Definition *definition);

// Whether the loading mod is free to use this bare id. If not, that is a fault.
bool check_new_id(Reader *reader, Kind kind, const char *id);

// patch.c: `tyche.patch`.
int patch(lua_State *L);

// renames.c: `tyche.formerly`.
int declare_former_counter(lua_State *L);

// Raises if the first argument is the table that has this __index, as after tyche:card { ... }.
void refuse_colon(lua_State *L, lua_CFunction index, const char *example);

#endif
