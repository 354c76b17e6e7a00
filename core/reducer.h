// The reducer's working memory, and the two things that every rule does: emit and stop.

#ifndef TYCHE_REDUCER_H
#define TYCHE_REDUCER_H

#include "run.h"

// What is causing events at the moment.
typedef struct {
  TycheCard card;
  const TycheTrigger *trigger;
} Cause;

struct TycheReducer {
  TycheRun *run;
  TycheEvent *event_end;   // where the next event goes
  TycheEvent *event_limit; // how far `event_end` may move; halting brings it down to there
  TycheEvent *unsettled;
  uint32_t hook_mask; // the types of draw event that brought a card with an `on_draw`
  uint32_t depth, offer_count;
  int64_t steps_left;
  bool halted, failed;
  bool resolving;        // a played card is in no zone
  bool script_ran;       // in this action
  bool blind;            // it is previewing; see preview.c
  uint32_t known_events; // in a preview, how many came before a secret decided something
  Cause cause;

  TycheScriptHost *host;
  void *host_data;
  char failure[1400];
  TycheBoon offers[TYCHE_MAX_BOONS];
  TycheEvent events[TYCHE_MAX_EVENTS + 2];
  TycheRun spare; // the copy to roll back to, or the run that a preview plays on
};

// Clears the events and counts of the last action.
void ty_begin(TycheReducer *reducer, TycheRun *run);

// Applies an action that is known to be legal. If it fails, the run is fit only to be overwritten.
void ty_perform(TycheReducer *reducer, const TycheAction *action);

// The same with its beginning, for a run that is not wanted back after a failure.
static inline TycheResult ty_advance(TycheReducer *reducer, TycheRun *run,
                                     const TycheAction *action) {
  ty_begin(reducer, run);
  ty_perform(reducer, action);
  return reducer->failed ? TYCHE_FAILED : TYCHE_OK;
}

// These stop everything. The first to be called counts.
void ty_end_run(TycheReducer *reducer, TycheStatus status, TycheLossCause cause);
void ty_fail_script(TycheReducer *reducer, const char *message);
void ty_fail_runaway(TycheReducer *reducer, const char *limit);

// It makes no call, so that its callers need save no registers. An event past `event_limit` is
// written and not counted; ty_check_event_limit then fails the action.
static inline void ty_emit(TycheReducer *reducer, TycheEventType type, TycheCard card,
                           uint32_t subject, int32_t amount, int32_t value) {
  TycheEvent *event = reducer->event_end;
  *event =
      (TycheEvent){type, subject, card, amount, value, reducer->cause.card, reducer->cause.trigger};
  if (event != reducer->event_limit) reducer->event_end = event + 1;
}

static inline uint32_t ty_event_count(const TycheReducer *reducer) {
  return (uint32_t)(reducer->event_end - reducer->events);
}

static inline void ty_forget_events(TycheReducer *reducer) {
  reducer->event_end = reducer->events;
}

static inline void ty_check_event_limit(TycheReducer *reducer) {
  if (reducer->event_end > reducer->events + TYCHE_MAX_EVENTS)
    ty_fail_runaway(reducer, "10,000 events");
}

static inline void ty_emit_card(TycheReducer *reducer, TycheEventType type, TycheCard card) {
  ty_emit(reducer, type, card, 0, 0, 0);
}

static inline void ty_emit_plain(TycheReducer *reducer, TycheEventType type, uint32_t subject,
                                 int32_t value) {
  ty_emit(reducer, type, (TycheCard){0}, subject, 0, value);
}

// Counts work that emits no event, so that a loop of it ends too.
static inline void ty_charge(TycheReducer *reducer, int64_t steps) {
  reducer->steps_left -= steps;
  if (reducer->steps_left < 0) ty_fail_runaway(reducer, "1,000,000 steps");
}

// Called where a secret decides what happens next, which a preview must not go past.
static inline void ty_meet_secret(TycheReducer *reducer) {
  reducer->known_events = (uint32_t)ty_min(reducer->known_events, ty_event_count(reducer));
}

static inline TycheRng *ty_deciding_rng(TycheReducer *reducer) {
  ty_meet_secret(reducer);
  return &reducer->run->state.rng;
}

#endif
