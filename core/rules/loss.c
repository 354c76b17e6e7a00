#include "rules/loss.h"

#include "queries/legality.h"

static bool has_no_player_cards(const TycheRun *run) {
  return run->state.refilled_without_cards && !ty_unfrozen_cards(run);
}

static bool is_stuck(const TycheRun *run) {
  const TycheState *state = &run->state;
  if (state->draw_count || state->discard_count || state->world_count || state->future_count) {
    return false;
  }
  HandSummary hand = ty_summarise_hand(run);
  return !ty_usable_places(run, &hand, INT32_MAX);
}

static bool pile_is_hopeful(const TycheRun *run, const TycheCard *cards, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (run->templates[cards[i].template_id].hopeful) return true;
  }
  return false;
}

static bool has_no_hazards(const TycheRun *run) {
  const TycheState *state = &run->state;
  if (run->summary.hazards || state->world_count || state->future_count) return false;
  if (state->draw_count) ty_meet_secret(run);
  bool hopeful = run->setup->hopeful || pile_is_hopeful(run, state->draw, state->draw_count) ||
                 pile_is_hopeful(run, state->discard, state->discard_count);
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

void ty_check_loss(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  if (reducer->now.halted || run->state.boon_count) return;
  run->state.loss_check_due = false;
  if (has_no_player_cards(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_NO_PLAYER_CARDS);
  } else if (is_stuck(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_STUCK);
  } else if (has_no_hazards(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_NO_HAZARDS);
  }
}
