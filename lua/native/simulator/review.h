// A closer look at some runs than a tally takes: HP by turn, damage by source, how often each card
// was used once in hand, what each scene costs, what is chosen, and what each reward is worth.

#ifndef TYCHE_SIMULATOR_REVIEW_H
#define TYCHE_SIMULATOR_REVIEW_H

#include "bindings/bindings.h"

typedef struct Review Review;

// Registers the handle, and is the function `bots.review`.
void register_review(lua_State *L);
int new_review(lua_State *L);

// Gives NULL for nil. A review must be of the game that is played.
Review *optional_review(lua_State *L, int index, const Game *game);

// These two come before and after a call of tyche_simulate. The second may play more with the bot,
// which is NULL if the run failed.
void review_begin(Review *review, TycheTally *tally, uint32_t seed);
void review_end(Review *review, TycheBot *bot, int64_t score);

#endif
