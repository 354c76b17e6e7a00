// A keyword's value on a card. ty_marked_keyword gives the printed and the applied, which is all
// that a card modifier or a pile's filter sees; these give the rest.

#ifndef TYCHE_KEYWORDS_H
#define TYCHE_KEYWORDS_H

#include "state/secrets.h"

// What card modifiers add to a card in a row.
int64_t ty_added_keyword(const TycheRun *run, uint32_t place, uint32_t keyword);

// The whole value on the card at any place.
static inline int64_t ty_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  int64_t marked = ty_marked_keyword(run, ty_card_at(run, place), keyword);
  if (!(run->summary.moments & ty_bit(AT_CARD)) || !ty_is_held(place) ||
      (run->summary.hazards & ty_bit(place))) {
    return marked;
  }
  return ty_saturate_signed(marked + ty_added_keyword(run, place, keyword));
}

// The whole value on any card, with what is remembered of it since it left its row.
int64_t ty_whole_keyword(const TycheRun *run, TycheCard card, uint32_t keyword);

// Whether its printed and applied value is not 0, so that it holds its powers.
bool ty_holds_keyword(const TycheRun *run, TycheCard card, uint32_t keyword);

// Those of some places in the rows that have the keyword.
uint64_t ty_with_keyword(const TycheRun *run, uint64_t places, uint32_t keyword);

// Whether two cards have the same template and the same applied keywords.
bool ty_are_alike(const TycheRun *run, TycheCard a, TycheCard b);

#endif
