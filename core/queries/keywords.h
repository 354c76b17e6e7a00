// A keyword's value on a card. ty_marked_keyword gives the printed and the applied, which is all
// that a card modifier or a pile's filter sees; these give the rest.

#ifndef TYCHE_KEYWORDS_H
#define TYCHE_KEYWORDS_H

#include "state/secrets.h"

// What card modifiers add to a card in hand.
int64_t ty_added_keyword(const TycheRun *run, uint32_t place, uint32_t keyword);

// The whole value on a card or hazard in hand.
static inline int32_t ty_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  int32_t marked = ty_marked_keyword(run, run->state.hand[place].card, keyword);
  if (!(run->summary.moments & ty_bit(AT_CARD)) || (run->summary.hazards & ty_bit(place))) {
    return marked;
  }
  return ty_saturate(marked + ty_added_keyword(run, place, keyword));
}

// The whole value on any card, with what it kept on leaving the hand.
int32_t ty_whole_keyword(const TycheRun *run, TycheCard card, uint32_t keyword);

// Whether it is printed or applied, and so holds its powers.
bool ty_holds_keyword(const TycheRun *run, TycheCard card, uint32_t keyword);

// Those of some places in hand that have the keyword.
uint64_t ty_with_keyword(const TycheRun *run, uint64_t places, uint32_t keyword);

#endif
