#include "candidates.h"

#include "effective.h"

static uint64_t among(const TycheRun *run, TycheAmong which) {
  if (which == TYCHE_AMONG_CARDS) return ty_cards_in_hand(run);
  if (which == TYCHE_AMONG_HAZARDS) return run->summary.hazards;
  return ty_bits_below(run->state.hand_count);
}

static uint64_t with_applied(const TycheRun *run, uint64_t places, uint32_t keyword) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (!ty_applied_keyword(run, place, keyword)) places &= ~ty_bit(place);
  }
  return places;
}

static uint64_t candidates_in_hand(const TycheRun *run, const TycheEffect *selection) {
  switch (selection->kind) {
  case TYCHE_FX_DISCARD: return ty_cards_in_hand(run);
  case TYCHE_FX_REPEL: return run->summary.hazards;
  case TYCHE_FX_FREEZE: return ty_unfrozen_cards(run);
  case TYCHE_FX_THAW: return run->summary.frozen;
  case TYCHE_FX_REMOVE_KEYWORD:
    return with_applied(run, among(run, selection->among), selection->keyword);
  default: return among(run, selection->among);
  }
}

static uint32_t list_discards(const TycheRun *run, uint32_t with, uint16_t *places) {
  uint32_t count = 0;
  for (uint32_t place = IN_DISCARD; place < IN_DISCARD + run->state.discard_count; place++) {
    if (!with || ty_printed_keyword(&run->templates[ty_card_at(run, place).template_id], with)) {
      places[count++] = (uint16_t)place;
    }
  }
  return count;
}

uint32_t ty_list_candidates(const TycheRun *run, const TycheEffect *selection, uint64_t excluded,
                            uint16_t *places) {
  if (selection->kind == TYCHE_FX_RECALL) return list_discards(run, selection->with, places);
  uint64_t candidates = candidates_in_hand(run, selection) & ~excluded;
  if (selection->with) candidates = ty_with_keyword(run, candidates, selection->with);
  uint32_t count = 0;
  for (; candidates; candidates &= candidates - 1) {
    places[count++] = (uint16_t)ty_lowest_bit(candidates);
  }
  return count;
}

TycheCard tyche_candidate(const TycheRun *run, const TycheDecision *decision, uint32_t index) {
  if (index >= decision->candidate_count) return (TycheCard){0};
  return ty_card_at(run, decision->places[index]);
}
