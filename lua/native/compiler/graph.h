// The reach graph: what each definition names, and which effects it holds.
//
// Its edges are noted as a definition is read, one for each id and each effect, so a new field or
// kind of effect needs nothing here. A field says with `brings` that what it names can come into a
// run through it. Any other id is merely mentioned, as by a filter.

#ifndef TYCHE_GRAPH_H
#define TYCHE_GRAPH_H

#include <string.h>

#include "compiler/reader.h"

typedef struct Edge {
  const struct Edge *next;
  const char *field;         // of the definition, such as "triggers"
  const TycheEffect *effect; // the innermost that it stands in, or NULL
  const uint32_t *slot;      // the number that it names; or NULL if it is for `effect` itself
  uint32_t index;            // its place in the field, if that is a list
  Kind kind;
  bool brings;
} Edge;

static inline bool is_in_field(const Edge *edge, const char *field) {
  return strcmp(edge->field, field) == 0;
}

// Adds an edge to the version that is being read, if there is one.
void note_edge(Reader *reader, Kind kind, const uint32_t *slot);

// Returns NULL for the edge of an effect, and for an id that names nothing.
const Definition *edge_target(const Registry *registry, const Edge *edge);

// Pushes the definition's edges as a list. lua/tyche/host/content/graph.lua describes them.
void push_edges(lua_State *L, const Registry *registry, const Definition *definition);

// A search along the edges that bring things into a run.
typedef struct {
  const Registry *registry;
  uint8_t *marks[KINDS]; // by namespace and number
  const Definition **found;
  uint32_t count, done; // `found` has been followed up to `done`
  uint32_t threat;      // what an effect with `threat = true` brings
  bool keeps_deck;      // it follows no edge to a deck or a hero
  uint64_t steps;
} Search;

Search search_new(lua_State *L, Arena *arena, const Registry *registry);
void search_clear(Search *search);
void search_add(Search *search, const Definition *definition);
// Adds the counters that every run starts with some of.
void search_add_starting_counters(Search *search);
void search_follow(Search *search, const Edge *edge);
// Goes on until `found` holds all that can be reached.
void search_finish(Search *search);

static inline bool has_powers(const TychePowers *powers) {
  return powers->triggers.count || powers->intercepts.count || powers->card_modifiers.count;
}

// What a setup was made from, beside what its TycheWorld says.
typedef struct {
  uint32_t world, ladder; // either may be 0
  int32_t rung;
  TycheIds unlocks;
} SetupSources;

// archetypes.c: among the cards that a finished search has found.
TycheArchetypes find_archetypes(lua_State *L, Arena *arena, const Search *search);

// reach.c: for `world->reach`, once the world has its hero and its deck. It lives in the arena.
const TycheReach *find_reach(lua_State *L, Arena *arena, const Registry *registry,
                             const TycheWorld *world, SetupSources sources);

#endif
