// The reducer's public face: an action is checked, performed, and undone if it failed.

#include <stdlib.h>

#include "reducer/perform.h"

TycheReducer *tyche_reducer_new(TycheScriptHost *host, void *data) {
  TycheReducer *reducer = malloc(sizeof *reducer);
  if (!reducer) return NULL;
  reducer->host = host;
  reducer->host_data = data;
  reducer->listener = (TycheListener){0};
  reducer->root = (Frame){.outer = NULL};
  reducer->frame = &reducer->root;
  reducer->stops_before_turn = false;
  ty_begin(reducer, &reducer->spare);
  return reducer;
}

void tyche_reducer_free(TycheReducer *reducer) {
  free(reducer);
}

TycheListener tyche_reducer_listen(TycheReducer *reducer, TycheListener listener) {
  TycheListener before = reducer->listener;
  reducer->listener = listener;
  return before;
}

TycheResult tyche_dispatch(TycheReducer *reducer, TycheRun *run, const TycheAction *action) {
  TycheResult result = tyche_check(run, action);
  if (!result) return ty_commit(reducer, run, action, ASK_THE_LISTENER);
  ty_begin(reducer, run);
  return result;
}

TycheResult tyche_start(TycheReducer *reducer, TycheRun *run, uint32_t seed) {
  ty_prepare_run(run, run->setup, seed);
  TycheResult result = ty_commit(reducer, run, &ty_opening_deal, ASK_THE_LISTENER);
  if (result) ty_reset_run(run, run->setup);
  return result;
}

TycheResult tyche_concede(TycheReducer *reducer, TycheRun *run) {
  ty_begin(reducer, run);
  if (run->state.status != TYCHE_PLAYING) return TYCHE_RUN_OVER;
  run->state.question.kind = TYCHE_ASKS_NOTHING;
  ty_end_run(reducer, TYCHE_LOST, TYCHE_LOST_CONCEDED);
  return TYCHE_OK;
}

bool tyche_asked(const TycheReducer *reducer) {
  return reducer->now.paused && !reducer->now.failed;
}

const TycheEvent *tyche_events(const TycheReducer *reducer, size_t *count) {
  *count = (size_t)(reducer->event_end - ty_new_events(reducer));
  return ty_new_events(reducer);
}

const TycheBoon *tyche_event_boon(const TycheReducer *reducer, const TycheEvent *event) {
  return event->type == TYCHE_BOON_OFFERED ? &reducer->offers[event->subject] : NULL;
}

const char *tyche_failure(const TycheReducer *reducer) {
  return reducer->now.failed ? reducer->failure : "";
}

TycheFailure tyche_failure_cause(const TycheReducer *reducer) {
  return reducer->now.failed ? reducer->failure_cause : (TycheFailure){.kind = TYCHE_NO_FAILURE};
}
