#include "rules/progress.h"

#include "rules/effects.h"
#include "rules/intercepts.h"
#include "rules/moves.h"

static void clear(TycheReducer *reducer, uint32_t place) {
  TycheCard hazard = ty_remove(reducer, place, TYCHE_HAZARD_CLEARED);
  ty_run_hook(reducer, hazard, &ty_printed(reducer->run, hazard)->on_cleared);
}

TY_INLINE void deal_to(TycheReducer *reducer, Frame *frame, uint32_t id, Blow blow) {
  TycheRun *run = reducer->run;
  uint32_t place = ty_place_in_hand(run, id);
  if (place == NOWHERE || !(run->summary.hazards & ty_bit(place))) return;
  TycheHeld *held = &run->state.hand[place];
  int32_t amount = ty_blow_against(run, blow, held->card);
  if (ty_is_intercepted(run, TYCHE_ON_PROGRESS)) {
    amount = ty_run_intercepts(reducer, TYCHE_ON_PROGRESS, held->card, 0, amount);
    place = ty_place_in_hand(run, id);
    if (amount == CANCELLED || place == NOWHERE) return;
    held = &run->state.hand[place];
  }
  held->progress = ty_saturate((int64_t)held->progress + amount);
  run->state.progress = ty_saturate((int64_t)run->state.progress + amount);
  ty_emit(reducer, TYCHE_PROGRESS_DEALT, held->card, 0, amount, held->progress);
  if (held->progress < ty_hazard_cost(run, place)) {
    ty_run_hook(reducer, held->card, &ty_printed(run, held->card)->on_partial_clear);
  } else {
    frame->scope.cleared++;
    clear(reducer, place);
  }
}

void ty_deal_progress(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  deal_to(reducer, frame, frame->scope.target.id, ty_blow(reducer->run, &frame->scope, effect));
}

void ty_deal_progress_all(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  Blow blow = ty_blow(reducer->run, &frame->scope, effect);
  uint32_t ids[TYCHE_MAX_HAND];
  uint32_t count = 0;
  for (uint64_t rest = reducer->run->summary.hazards; rest; rest &= rest - 1) {
    ids[count++] = reducer->run->state.hand[ty_lowest_bit(rest)].card.id;
  }
  for (uint32_t i = 0; i < count && !reducer->now.halted; i++) {
    deal_to(reducer, frame, ids[i], blow);
  }
}

bool ty_clear_full_hazard(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    int32_t progress = run->state.hand[place].progress;
    if (!progress || progress < ty_hazard_cost(run, place)) continue;
    clear(reducer, place);
    return true;
  }
  return false;
}
