// How often each map node, command and option could be chosen, and how often it was.

#ifndef TYCHE_SIMULATOR_CHOICES_H
#define TYCHE_SIMULATOR_CHOICES_H

#include "bindings/bindings.h"

typedef struct Choice Choice;

// Starts zeroed.
typedef struct {
  Choice *table; // a hash table, whose size is 0 or a power of two
  size_t size, count;
  uint64_t visit; // changes whenever a scene or a run begins
  bool out_of_memory;
} Choices;

// Counts a legal action, with the run as it was before that.
void choices_note(Choices *choices, const TycheRun *run, const TycheAction *action);

// Pushes a list of {kind, source, name, offered, chosen, uses}, in no order.
void choices_push(lua_State *L, const Choices *choices, const Game *game);

void choices_free(Choices *choices);

#endif
