// The parts of an invented game. Each choice is made in a statement of its own, because C leaves
// open the order of arguments and of initialisers.

#ifndef TESTS_INVENT_PARTS_H
#define TESTS_INVENT_PARTS_H

#include "invent.h"

#define BELOW(bound) below(game->choices, bound)
#define ONE_IN(odds) one_in(game->choices, odds)
#define ONE_OF(array) ((array)[BELOW(sizeof(array) / sizeof *(array))])

// Zeroes, which live as long as the game.
void *invent_memory(Invention *game, size_t count, size_t size);

// invent_measures.c
int64_t invent_number(Invention *game, uint32_t usual_bound);
int32_t invent_integer(Invention *game, uint32_t usual_bound);
const char *invent_name(Invention *game); // of a move or a command
uint32_t invent_keyword(Invention *game);
TycheEntries invent_keywords(Invention *game);
uint32_t invent_resource(Invention *game); // any but HP
TycheZone invent_zone(Invention *game);
TycheDestination invent_destination(Invention *game);
TycheAmount invent_amount(Invention *game);
const TycheAmount *invent_size(Invention *game);
const TycheCondition *invent_condition(Invention *game);

// invent_effects.c
TycheEffects invent_effects(Invention *game);
TycheEffects invent_hook(Invention *game, uint32_t odds); // or mostly none

// invent_powers.c. Each of the three lists is given once in `odds`.
TychePowers invent_powers(Invention *game, bool held, uint32_t odds);

// invent_scenes.c
TycheScene invent_scene(Invention *game, const char *id);
TycheIds invent_scene_ids(Invention *game);

// "a" to "z".
extern const char invented_names[26][2];

#endif
