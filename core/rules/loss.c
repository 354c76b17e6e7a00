#include "rules/loss.h"

#include "queries/legality.h"

static bool has_no_player_cards(const TycheRun *run) {
  return run->state.refilled_without_cards && !ty_unfrozen_cards(run);
}

TY_APART static bool is_stuck(const TycheRun *run) {
  if (run->state.draw_count || run->state.discard_count) return false;
  HandSummary hand = ty_summarise_hand(run);
  return !ty_usable_places(run, &hand, INT32_MAX);
}

static bool pile_is_hopeful(const TycheRun *run, TycheZone zone) {
  uint32_t count = 0;
  const TycheCard *cards = tyche_pile(&run->state, zone, &count);
  if (count && ty_zones[zone].secret) ty_meet_secret(run);
  for (uint32_t i = 0; i < count; i++) {
    const Template *template = &run->templates[cards[i].template_id];
    if (template->hopeful || template->printed.hazard) return true;
  }
  return false;
}

TY_APART static bool has_no_hazards(const TycheRun *run) {
  const TycheState *state = &run->state;
  if (run->summary.hazards) return false;
  bool hopeful = run->setup->hopeful;
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    hopeful |= ty_zones[zone].live && pile_is_hopeful(run, zone);
  }
  for (uint32_t i = 0; i < state->hand_count; i++) hopeful |= ty_template_at(run, i)->hopeful;
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry entry = state->counters[i];
    hopeful |= entry.value && ty_counter(run->setup->content, entry.id)->hopeful;
  }
  for (uint32_t i = 0; i < state->applied_count; i++) {
    hopeful |= run->setup->content->keywords[state->applied[i].keyword].hopeful;
  }
  return !hopeful;
}

TY_INLINE_ACROSS void ty_check_loss(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  if (reducer->now.halted || run->state.boon_count) return;
  run->state.loss_check_due = false;
  if (has_no_player_cards(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_NO_PLAYER_CARDS);
  } else if (run->state.world_count || run->state.future_count) {
    return; // The other two are for when the world has run out.
  } else if (is_stuck(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_STUCK);
  } else if (has_no_hazards(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_NO_HAZARDS);
  }
}
