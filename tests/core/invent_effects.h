// The small parts of an invented game. Each choice is made in a statement of its own, because C
// leaves open the order of arguments and of initialisers.

#ifndef TESTS_INVENT_EFFECTS_H
#define TESTS_INVENT_EFFECTS_H

#include "invent.h"

#define BELOW(bound) below(game->choices, bound)
#define ONE_IN(odds) one_in(game->choices, odds)

// For what a classic game lacks. Those make no choice here, so their pin stays.
#define MAYBE(odds) (!game->classic && ONE_IN(odds))

void *invent_memory(Invention *game, size_t count, size_t size);
int32_t invent_number(Invention *game, uint32_t usual_bound);
uint32_t invent_keyword(Invention *game);
uint32_t invent_resource(Invention *game);
const TycheAmount *invent_size(Invention *game);
const TycheCondition *invent_condition(Invention *game);
TycheEffects invent_effects(Invention *game, bool may_decide);

#endif
