// What one turn with some more cards is worth. They are lent, played with, and taken back before
// the position is valued, so the expert need know nothing about them.

#ifndef TYCHE_EXPERT_LOAN_H
#define TYCHE_EXPERT_LOAN_H

#include "bots/bot.h"

typedef struct {
  double value;  // of the position after that turn
  double share;  // of all turns, in which the first card would be at hand: 1 for an item
  bool is_spent; // the first card was used up for good
  // What was lent went unplayed, and can do nothing else. The value may still differ, since the
  // expert played as if it could keep the cards.
  bool is_idle;
} Loan;

// The run can end its turn, and the next is played with the first `lent` of these templates: either
// may be 0, for none. A card is the first to be drawn. One that is not lent is drawn as a blank, so
// that loans of the same two differ in nothing else. Returns false if the bot is no expert, a card
// cannot be lent, the scene has no next turn, or an action fails.
bool ty_lend(TycheBot *bot, TycheReducer *reducer, const TycheRun *run, const uint32_t templates[2],
             int lent, Loan *loan);

#endif
