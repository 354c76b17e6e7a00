// Marks on cards: progress, frozen turns, applied keywords and intents.

#ifndef TYCHE_RULES_MARKS_H
#define TYCHE_RULES_MARKS_H

#include "rules/memory.h"

void ty_freeze(TycheReducer *reducer, uint32_t place, int32_t turns);
void ty_thaw(TycheReducer *reducer, uint32_t place);

// The card must be where it can take the keyword.
void ty_apply_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword, int32_t value);

// Removes up to `amount` of what is applied.
void ty_remove_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword, int32_t amount);

void ty_copy_lasting(TycheReducer *reducer, uint32_t original, uint32_t copy);
void ty_hand_over_marks(TycheRun *run, uint32_t old, uint32_t heir);

// Takes a card's applied keywords out of the state, to count only until the action ends.
void ty_depart(TycheRun *run, uint32_t card, bool lasting_too);

static inline void ty_leave_hand(TycheRun *run, uint32_t card) {
  if (ty_may_be_marked(run, card)) ty_depart(run, card, false);
}

static inline void ty_leave_game(TycheRun *run, uint32_t card) {
  if (ty_may_be_marked(run, card)) ty_depart(run, card, true);
}

void ty_forget_departed(TycheRun *run, uint32_t card);

static inline void ty_return_to_hand(TycheRun *run, uint32_t card) {
  if (run->departed_count) ty_forget_departed(run, card);
}

// Lets a card that is about to be played keep what card modifiers add to it.
void ty_keep_added_keywords(TycheRun *run, uint32_t place);

// What a new turn does to the marks of every card in hand.
void ty_age_marks(TycheReducer *reducer);

#endif
