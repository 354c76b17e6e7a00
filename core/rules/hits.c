#include "rules/hits.h"

#include "rules/intercepts.h"
#include "rules/moves.h"
#include "rules/resources.h"

static void clear(TycheReducer *reducer, uint32_t place) {
  TycheCard hazard = ty_remove(reducer, place, TYCHE_HAZARD_CLEARED);
  for (Frame *frame = reducer->frame; frame; frame = frame->outer) {
    uint8_t origin = frame->cause.origin;
    bool acting = origin == TYCHE_ORIGIN_MOVE || origin == TYCHE_ORIGIN_TURN_END;
    if (acting && frame->cause.card.id == hazard.id) frame->stopped = true;
  }
  ty_run_hook(reducer, hazard, &ty_printed(reducer->run, hazard)->on_cleared);
}

// A hit on its way.
typedef struct {
  TycheCard victim;
  uint32_t place;
  int64_t amount;
  bool was_positive;
} Hit;

// Runs the intercepts of one step. Returns whether the hit goes on, to a victim that is still
// there.
TY_APART static bool run_step(TycheReducer *reducer, Hit *hit, TycheInterception on) {
  bool on_hero = hit->place == HERO_PLACE;
  bool about_source = on == TYCHE_ON_DAMAGE || on == TYCHE_ON_HP_LOSS;
  Happening happening = {on,
                         0,
                         about_source ? ty_source(reducer) : hit->victim,
                         hit->amount,
                         ty_dealer(&reducer->frame->cause, on_hero),
                         hit->was_positive};
  hit->amount = ty_run_intercepts(reducer, &happening);
  hit->place = ty_row_place(reducer->run, hit->victim.id);
  if (hit->amount == CANCELLED || hit->place == NOWHERE) return false;
  hit->victim = ty_card_at(reducer->run, hit->place);
  return true;
}

TY_INLINE bool passes(TycheReducer *reducer, Hit *hit, TycheInterception on) {
  return !ty_is_intercepted(reducer->run, on) || run_step(reducer, hit, on);
}

// The steps that `pierce` skips.
TY_INLINE bool gets_through_defences(TycheReducer *reducer, Hit *hit, bool on_hero) {
  const TycheRun *run = reducer->run;
  if (ty_is_intercepted(run, TYCHE_ON_ATTACK)) {
    uint32_t dealer = ty_dealer(&reducer->frame->cause, on_hero);
    bool meets_any = dealer && ty_may_intercept(run, TYCHE_ON_ATTACK, hit->victim.id, dealer);
    if (meets_any && !run_step(reducer, hit, TYCHE_ON_ATTACK)) return false;
  }
  if (on_hero && !hit->amount) return false;
  if (!passes(reducer, hit, on_hero ? TYCHE_ON_DAMAGE : TYCHE_ON_PROGRESS)) return false;
  if (*(on_hero ? run->hero_marks : run->other_marks) & ty_bit(AT_ABSORBING)) {
    hit->amount = ty_absorb_with_keywords(reducer, hit->victim, hit->amount);
  }
  if (on_hero && run->state.counter_count)
    hit->amount = ty_absorb_with_counters(reducer, hit->amount);
  return true;
}

void ty_check_death(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  if (run->state.resources[TYCHE_HP]) return;
  if (ty_is_intercepted(run, TYCHE_ON_DEATH)) ty_intercept_death(reducer);
  if (!run->state.resources[TYCHE_HP]) ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_HP);
}

TY_INLINE int64_t land_on_hero(TycheReducer *reducer, Hit *hit) {
  if (!hit->amount || !passes(reducer, hit, TYCHE_ON_HP_LOSS) || !hit->amount) return 0;
  int64_t left = reducer->run->state.resources[TYCHE_HP] - hit->amount;
  ty_emit(reducer, TYCHE_DAMAGE_DEALT, (TycheCard){0}, 0, hit->amount, 0);
  ty_set_resource(reducer, TYCHE_HP, left);
  if (left <= 0) ty_check_death(reducer);
  return hit->amount;
}

TY_INLINE int64_t land_on_hazard(TycheReducer *reducer, Frame *frame, const Hit *hit) {
  TycheRun *run = reducer->run;
  TycheHeld *held = &run->state.held[hit->place];
  held->progress = ty_saturate(held->progress + hit->amount);
  run->state.progress = ty_saturate(run->state.progress + hit->amount);
  ty_emit(reducer, TYCHE_PROGRESS_DEALT, held->card, 0, hit->amount, held->progress);
  if (held->progress < ty_hazard_cost(run, hit->place)) {
    ty_run_hook(reducer, held->card, &ty_printed(run, held->card)->on_partial_clear);
  } else {
    frame->scope.cleared++;
    clear(reducer, hit->place);
  }
  return hit->amount;
}

TY_INLINE_ACROSS int64_t ty_hit(TycheReducer *reducer, Frame *frame, uint32_t place, Blow blow,
                                bool pierce) {
  bool on_hero = place == HERO_PLACE;
  TycheCard victim = ty_holder_at(reducer->run, place)->card;
  int64_t amount = ty_blow_against(reducer->run, blow, victim);
  Hit hit = {victim, place, amount, amount > 0};
  if (!pierce && !gets_through_defences(reducer, &hit, on_hero)) return 0;
  if (hit.amount && !passes(reducer, &hit, TYCHE_ON_WOUND)) return 0;
  return on_hero ? land_on_hero(reducer, &hit) : land_on_hazard(reducer, frame, &hit);
}

void ty_heal(TycheReducer *reducer, TycheCard patient, int64_t amount) {
  amount = ty_intercept_source(reducer, TYCHE_ON_HEAL, 0, amount);
  if (patient.id == TYCHE_HERO_ID) {
    ty_add_resource(reducer, TYCHE_HP, amount);
    return;
  }
  TycheHeld *held = ty_find_holder(reducer->run, patient.id);
  amount = held ? ty_min(amount, held->progress) : 0;
  if (!amount) return;
  held->progress -= amount;
  ty_emit(reducer, TYCHE_HAZARD_HEALED, held->card, 0, amount, held->progress);
}

bool ty_clear_full_hazard(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    int64_t progress = run->state.held[place].progress;
    if (!progress || progress < ty_hazard_cost(run, place)) continue;
    clear(reducer, place);
    return true;
  }
  return false;
}
