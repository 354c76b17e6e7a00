// Marks on cards: frozen turns and applied keywords, and how they and progress wear off.

#ifndef TYCHE_RULES_MARKS_H
#define TYCHE_RULES_MARKS_H

#include "rules/reducer.h"

void ty_freeze(TycheReducer *reducer, uint32_t place, int32_t turns);
void ty_thaw(TycheReducer *reducer, uint32_t place);

// The card must be where it can take the keyword. The value may be negative.
void ty_apply_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword, int64_t value);

// Brings what is applied up to `amount` nearer to 0.
void ty_remove_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword, int64_t amount);

// Spends the victim's keywords that are armour. Returns what they let through.
int64_t ty_absorb_with_keywords(TycheReducer *reducer, TycheCard victim, int64_t amount);

// Empties the card's keywords that have `reset`.
void ty_reset_keywords(TycheReducer *reducer, TycheCard card);

void ty_copy_lasting(TycheReducer *reducer, uint32_t original, uint32_t copy);

// For a card that takes another's place: it gets its keywords, and its tie to the deck.
void ty_hand_over_marks(TycheRun *run, uint32_t old, uint32_t heir);

// What a new turn does to the marks of every card.
void ty_age_marks(TycheReducer *reducer);

#endif
