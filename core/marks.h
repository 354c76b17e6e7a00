// Marks on the cards in hand: progress, frozen turns and applied keywords. The state's list of
// applied keywords is kept in order of keyword, which is the order in which they wear off.

#ifndef TYCHE_MARKS_H
#define TYCHE_MARKS_H

#include "reducer.h"

void ty_freeze(TycheReducer *reducer, uint32_t place, int32_t turns);
void ty_thaw(TycheReducer *reducer, uint32_t place);

void ty_apply_keyword(TycheReducer *reducer, uint32_t place, uint32_t keyword, int32_t value);
void ty_remove_keyword(TycheReducer *reducer, uint32_t place, uint32_t keyword);

// These two emit nothing. The card must have room for the keyword, and not have it applied.
void ty_insert_applied(TycheState *state, TycheApplied mark);
void ty_forget_applied(TycheState *state, uint32_t card);

// What a new turn does to the marks of every card in hand.
void ty_age_marks(TycheReducer *reducer);

#endif
