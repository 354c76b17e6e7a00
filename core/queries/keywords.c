#include "queries/keywords.h"

static int64_t kept_keyword(const TycheRun *run, uint32_t card, uint32_t keyword, bool added_too) {
  int64_t value = 0;
  for (const Departed *kept = run->departed; kept < run->departed + run->departed_count; kept++) {
    if (kept->mark.card == card && kept->mark.keyword == keyword && (added_too || !kept->added)) {
      value += kept->mark.value;
    }
  }
  return value;
}

int32_t ty_whole_keyword(const TycheRun *run, TycheCard card, uint32_t keyword) {
  if (run->summary.moments & ty_bit(AT_CARD)) {
    uint32_t place = ty_place_in_hand(run, card.id);
    if (place != NOWHERE) return ty_keyword(run, place, keyword);
  }
  return ty_saturate(ty_marked_keyword(run, card, keyword) +
                     kept_keyword(run, card.id, keyword, true));
}

bool ty_holds_keyword(const TycheRun *run, TycheCard card, uint32_t keyword) {
  return ty_marked_keyword(run, card, keyword) || kept_keyword(run, card.id, keyword, false);
}

uint64_t ty_with_keyword(const TycheRun *run, uint64_t places, uint32_t keyword) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (!ty_keyword(run, place, keyword)) places &= ~ty_bit(place);
  }
  return places;
}
