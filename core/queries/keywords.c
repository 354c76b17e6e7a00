#include "queries/keywords.h"

static int64_t remembered_keyword(const TycheRun *run, uint32_t card, uint32_t keyword,
                                  bool added_too) {
  int64_t value = 0;
  for (uint32_t i = 0; i < run->remembered_count; i++) {
    const Remembered *kept = &run->remembered[i];
    if (kept->mark.card == card && kept->mark.keyword == keyword && (added_too || !kept->added)) {
      value = ty_add(value, kept->mark.value);
    }
  }
  return value;
}

int64_t ty_whole_keyword(const TycheRun *run, TycheCard card, uint32_t keyword) {
  if (TY_RARELY(run->summary.moments & ty_bit(AT_CARD))) {
    uint32_t place = ty_held_place(run, card.id);
    if (place != NOWHERE) return ty_keyword(run, place, keyword);
  }
  int64_t value = ty_marked_keyword(run, card, keyword);
  if (!run->remembered_count) return value;
  return ty_saturate_signed(value + remembered_keyword(run, card.id, keyword, true));
}

bool ty_holds_keyword(const TycheRun *run, TycheCard card, uint32_t keyword) {
  return ty_marked_keyword(run, card, keyword) + remembered_keyword(run, card.id, keyword, false);
}

uint64_t ty_with_keyword(const TycheRun *run, uint64_t places, uint32_t keyword) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (ty_keyword(run, place, keyword) <= 0) places &= ~(rest & -rest);
  }
  return places;
}

bool ty_are_alike(const TycheRun *run, TycheCard a, TycheCard b) {
  if (a.template_id != b.template_id) return false;
  if (!ty_may_be_marked(run, a.id) && !ty_may_be_marked(run, b.id)) return true;
  const TycheState *state = &run->state;
  for (const TycheApplied *mark = state->applied; mark < state->applied + state->applied_count;
       mark++) {
    if (mark->card != a.id && mark->card != b.id) continue;
    uint32_t other = mark->card == a.id ? b.id : a.id;
    if (ty_applied_value(state, other, mark->keyword) != mark->value) return false;
  }
  return true;
}
