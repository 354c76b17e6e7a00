// The reducer: an action is checked, performed, settled, and undone if it failed.

#include "reducer.h"

#include <stdlib.h>

#include "boons.h"
#include "effective.h"
#include "effects.h"
#include "loss.h"
#include "resources.h"
#include "settle.h"
#include "turn.h"
#include "zones.h"

TycheReducer *tyche_reducer_new(TycheScriptHost *host, void *data) {
  TycheReducer *reducer = malloc(sizeof *reducer);
  if (!reducer) return NULL;
  reducer->host = host;
  reducer->host_data = data;
  ty_begin(reducer, NULL);
  return reducer;
}

void tyche_reducer_free(TycheReducer *reducer) {
  free(reducer);
}

void ty_begin(TycheReducer *reducer, TycheRun *run) {
  reducer->run = run;
  reducer->event_end = reducer->unsettled = reducer->events;
  reducer->hook_mask = reducer->depth = reducer->offer_count = 0;
  reducer->event_limit = reducer->events + TYCHE_MAX_EVENTS + 1;
  reducer->known_events = UINT32_MAX;
  reducer->steps_left = TYCHE_MAX_STEPS;
  reducer->halted = reducer->failed = reducer->resolving = false;
  reducer->script_ran = reducer->blind = false;
  reducer->cause = (Cause){0};
}

// With more distinct templates in one turn than there can be cards, the later ones go untallied.
static void count_play(TycheState *state, uint32_t template) {
  state->plays = ty_saturate((int64_t)state->plays + 1);
  for (uint32_t i = 0; i < state->tally_count; i++) {
    TycheEntry *tally = &state->tallies[i];
    if (tally->id != template) continue;
    tally->value = ty_saturate((int64_t)tally->value + 1);
    return;
  }
  if (state->tally_count < TYCHE_MAX_CARDS) {
    state->tallies[state->tally_count++] = (TycheEntry){template, 1};
  }
}

// The action was checked, so its card is in the hand.
static inline uint32_t place_of_used(const TycheRun *run, uint32_t card) {
  uint32_t place = 0;
  while (run->state.hand[place].card.id != card) place++;
  return place;
}

static inline void play_card(TycheReducer *reducer, const TycheAction *action) {
  TycheRun *run = reducer->run;
  uint32_t place = place_of_used(run, action->card);
  Wording wording;
  Terms terms = ty_effective(run, place, &wording);
  TycheCard card = ty_take_from_hand(run, place);
  count_play(&run->state, card.template_id);
  ty_emit_card(reducer, TYCHE_CARD_PLAYED, card);

  reducer->cause.card = card;
  reducer->resolving = true;
  if (terms.energy_cost) ty_add_resource(reducer, TYCHE_ENERGY, -(int64_t)terms.energy_cost);
  Frame frame = {{.self = card}, action->target, action->picks, action->picked};
  do ty_run_effects(reducer, &frame, *wording.first);
  while (++wording.first < wording.end);
  reducer->resolving = false;
  reducer->cause = (Cause){0};
  if (reducer->halted) return;

  if (terms.exhaust) {
    ty_emit_card(reducer, TYCHE_CARD_EXHAUSTED, card);
  } else {
    run->state.discard[run->state.discard_count++] = card;
  }
}

static void discard_hazard(TycheReducer *reducer, uint32_t id) {
  TycheRun *run = reducer->run;
  TycheCard hazard = ty_take_from_hand(run, place_of_used(run, id));
  ty_emit_card(reducer, TYCHE_HAZARD_DISCARDED, hazard);
  ty_run_hook(reducer, hazard, &run->templates[hazard.template_id].printed.on_discarded);
}

void ty_perform(TycheReducer *reducer, const TycheAction *action) {
  switch (action->type) {
  case TYCHE_PLAY: play_card(reducer, action); break;
  case TYCHE_DISCARD: discard_hazard(reducer, action->card); break;
  case TYCHE_CHOOSE_BOON: ty_choose_boon(reducer, action->template_id); break;
  case TYCHE_END_TURN: ty_end_turn(reducer); break;
  }
  ty_settle(reducer);
  if (reducer->run->state.loss_check_due) ty_check_loss(reducer);
  ty_check_event_limit(reducer);
}

TycheResult tyche_dispatch(TycheReducer *reducer, TycheRun *run, const TycheAction *action) {
  ty_forget_events(reducer);
  TycheResult result = tyche_check(run, action);
  if (result) return result;
  bool may_fail =
      run->setup->may_fail[action->type] || run->beyond_reach || run->setup->reach.scripted;
  if (may_fail) tyche_run_copy(&reducer->spare, run);
  result = ty_advance(reducer, run, action);
  if (result) {
    tyche_run_copy(run, &reducer->spare);
    ty_forget_events(reducer);
  }
  return result;
}

TycheResult tyche_start(TycheReducer *reducer, TycheRun *run, uint32_t seed) {
  ty_reset_run(run);
  run->state.rng = tyche_rng(seed);
  ty_begin(reducer, run);
  ty_deal(reducer);
  ty_check_event_limit(reducer);
  if (!reducer->failed) return TYCHE_OK;
  ty_reset_run(run);
  ty_forget_events(reducer);
  return TYCHE_FAILED;
}

TycheResult tyche_concede(TycheReducer *reducer, TycheRun *run) {
  ty_begin(reducer, run);
  if (run->state.status != TYCHE_PLAYING) return TYCHE_RUN_OVER;
  ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_CONCEDED);
  return TYCHE_OK;
}

const TycheEvent *tyche_events(const TycheReducer *reducer, size_t *count) {
  *count = ty_event_count(reducer);
  return reducer->events;
}

const TycheBoon *tyche_event_boon(const TycheReducer *reducer, const TycheEvent *event) {
  return event->type == TYCHE_BOON_OFFERED ? &reducer->offers[event->subject] : NULL;
}

const char *tyche_failure(const TycheReducer *reducer) {
  return reducer->failed ? reducer->failure : "";
}

const char *tyche_event_name(TycheEventType type) {
#define NAME(constant, name) #name,
  static const char *const names[] = {TYCHE_EVENTS(NAME)};
  return type < TYCHE_EVENT_TYPES ? names[type] : "unknown";
}
