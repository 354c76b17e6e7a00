#include "rules/loss.h"

#include "queries/legality.h"

static bool has_no_player_cards(const TycheRun *run) {
  return run->state.refilled_without_cards && !ty_unfrozen_cards(run);
}

TY_APART static bool is_stuck(const TycheRun *run) {
  if (ty_pile_count(&run->state, TYCHE_IN_DRAW) || ty_pile_count(&run->state, TYCHE_IN_DISCARD))
    return false;
  HandSummary hand = ty_summarise_hand(run);
  return !ty_usable_places(run, &hand, TYCHE_MAX_NUMBER);
}

static bool pile_is_hopeful(const TycheRun *run, TycheZone zone) {
  uint32_t count = 0;
  const TycheCard *cards = tyche_pile(run, zone, &count);
  if (count && ty_zone(run, zone)->secret && !ty_is_guessing(run))
    ty_meet_erased(run, zone != TYCHE_IN_DRAW);
  for (uint32_t i = 0; i < count; i++) {
    if (run->templates[cards[i].template_id].hopeful) return true;
  }
  return false;
}

TY_APART static bool has_no_hazards(const TycheRun *run) {
  const TycheState *state = &run->state;
  if (run->summary.hazards) return false;
  bool hopeful = run->setup->hopeful;
  for (TycheZone zone = 0; zone < state->zone_count; zone++) {
    hopeful |= zone != TYCHE_IN_EXHAUSTED && pile_is_hopeful(run, zone);
  }
  for (uint32_t i = 0; i < state->held_count; i++) hopeful |= ty_template_at(run, i)->hopeful;
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry entry = state->counters[i];
    hopeful |= entry.value && ty_counter(run->setup->content, entry.id)->hopeful;
  }
  for (uint32_t i = 0; i < state->applied_count; i++) {
    hopeful |= run->keywords[state->applied[i].keyword].hopeful;
  }
  return !hopeful;
}

TY_INLINE_ACROSS void ty_check_loss(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  if (reducer->now.halted || run->state.boon_count) return;
  run->state.loss_check_due = false;
  if (has_no_player_cards(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_NO_PLAYER_CARDS);
  } else if (ty_pile_count(&run->state, TYCHE_IN_WORLD) || run->state.future_count) {
    return; // The other two are for when the world has run out.
  } else if (is_stuck(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_STUCK);
  } else if (has_no_hazards(run)) {
    ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_NO_HAZARDS);
  }
}

static bool is_drawn_on(const TycheRun *run, TycheZone pile) {
  const TycheScene *scene = &run->scene->printed;
  for (uint32_t i = 0; i < scene->commands.count; i++) {
    if (scene->commands.items[i].from == pile) return true;
  }
  return false;
}

// Whether a card that a preview cannot see might give the player an action.
static bool hangs_on_unknown(const TycheRun *run) {
  bool found = false;
  for (uint32_t place = 0; place < run->state.held_count; place++) {
    found |= ty_is_unknown(run, run->state.held[place].card);
  }
  for (TycheZone zone = 0; zone < run->state.zone_count; zone++) {
    for (uint32_t i = 0; is_drawn_on(run, zone) && i < ty_pile_count(&run->state, zone); i++) {
      found |= ty_is_unknown(run, ty_pile_cards(&run->state, zone)[i]);
    }
  }
  return found;
}

TY_INLINE_ACROSS void ty_check_for_action(TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  if (ty_can_end_turn(run) || run->state.boon_count || ty_has_action(run)) return;
  if (run->blind && hangs_on_unknown(run)) ty_meet_erased(run, false);
  ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_STUCK);
}
