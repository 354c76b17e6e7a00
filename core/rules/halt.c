// How an action stops early: the run ends, or the action fails and says why.

#include <stdio.h>

#include "rules/reducer.h"

// A loop is named by the causes of its latest events.
enum { EVENTS_SEARCHED = 1000 };

void ty_halt(TycheReducer *reducer) {
  reducer->now.halted = true;
  reducer->event_limit = reducer->event_end;
}

void ty_end_run(TycheReducer *reducer, TycheStatus status, TycheLossCause cause) {
  ty_emit_plain(reducer, status == TYCHE_WON ? TYCHE_RUN_WON : TYCHE_RUN_LOST, cause, 0);
  ty_check_event_limit(reducer);
  if (reducer->now.halted) return;
  reducer->run->state.status = status;
  reducer->run->state.loss_cause = cause;
  ty_halt(reducer);
}

static void append(TycheReducer *reducer, const char *text) {
  size_t length = strlen(reducer->failure);
  (void)snprintf(reducer->failure + length, sizeof reducer->failure - length, "%s", text);
}

static void append_named(TycheReducer *reducer, const char *kind, const char *id) {
  append(reducer, kind);
  append(reducer, " \"");
  append(reducer, id);
  append(reducer, "\"");
}

static void append_power(TycheReducer *reducer, const TychePower *power) {
  const TycheModEvent *events = reducer->run->setup->content->definitions.events.items;
  const char *on =
      power->is_intercept ? ty_interception_name(power->on) : tyche_event_name(power->on);
  append(reducer, "the ");
  append(reducer, power->filters.event ? events[power->filters.event - 1].id : on);
  append(reducer, power->is_intercept ? " intercept of " : " trigger of ");
  append(reducer, power->owner ? power->owner : "the run");
}

static void append_cause(TycheReducer *reducer, TycheCause cause) {
  const TycheContent *content = reducer->run->setup->content;
  if (cause.power) {
    append_power(reducer, cause.power);
  } else if (cause.origin == TYCHE_ORIGIN_COMMAND) {
    append_named(reducer, "command", ty_command(content, cause.index)->id);
    append_named(reducer, " of scene", content->scenes[ty_command_scene(cause.index)].printed.id);
  } else if (cause.origin == TYCHE_ORIGIN_SCENE) {
    append_named(reducer, "scene", content->scenes[cause.index].printed.id);
  } else {
    const TycheTemplate *template = ty_printed(reducer->run, cause.card);
    append_named(reducer,
                 template->foe      ? "foe"
                 : template->hazard ? "hazard"
                                    : "card",
                 template->id);
  }
}

// Two causes count as one if they would be named alike.
static bool are_alike(TycheCause a, TycheCause b) {
  if (a.power || b.power) return a.power == b.power;
  if (a.card.id || b.card.id) return a.card.template_id == b.card.template_id;
  return a.origin == b.origin && a.index == b.index;
}

static void note_cause(TycheFailure *failure, TycheCause cause) {
  if (failure->cause_count == TY_LENGTH(failure->causes)) return;
  if (cause.origin == TYCHE_ORIGIN_RULES && !cause.card.id) return;
  for (uint32_t i = 0; i < failure->cause_count; i++) {
    if (are_alike(failure->causes[i], cause)) return;
  }
  failure->causes[failure->cause_count++] = cause;
}

static void fail(TycheReducer *reducer, TycheFailureKind kind, const char *message) {
  reducer->now.failed = true;
  reducer->failure_cause = (TycheFailure){.kind = kind};
  note_cause(&reducer->failure_cause, reducer->frame->cause);
  reducer->failure[0] = '\0';
  append(reducer, message);
  ty_halt(reducer);
}

void ty_fail_script(TycheReducer *reducer, const char *message) {
  if (reducer->now.halted) return;
  fail(reducer, TYCHE_FAILED_SCRIPT, message);
  append(reducer, " (in a script of ");
  append_cause(reducer, reducer->frame->cause);
  append(reducer, ")");
}

void ty_fail_answer(TycheReducer *reducer) {
  if (reducer->now.failed) return;
  fail(reducer, TYCHE_FAILED_ANSWER,
       reducer->now.replaying
           ? "the action went another way when it was run again for the answer; a script must "
             "keep nothing in its own variables between runs"
           : "the listener gave an illegal answer; pick among the question's choices");
}

void ty_fail_limit(TycheReducer *reducer, TycheFailureKind limit) {
  static const char *const limits[] = {
      [TYCHE_FAILED_EVENTS] = "10,000 events",
      [TYCHE_FAILED_DEPTH] = "effects 200 deep",
      [TYCHE_FAILED_STEPS] = "1,000,000 steps",
      [TYCHE_FAILED_QUESTIONS] = "256 questions, or 16,384 cards in their answers",
      [TYCHE_FAILED_INTERCEPTS] = "64 intercepts that match one thing",
      [TYCHE_FAILED_SCENES] = "1,024 scenes, or 40,000 of their events, with no decision",
      [TYCHE_FAILED_LINE] = "1,024 scenes in line",
      [TYCHE_FAILED_MAPS] = "4 maps inside each other",
  };
  if (reducer->now.halted) return;
  fail(reducer, limit, "the action went past the limit of ");
  append(reducer, limits[limit]);
  if (limit == TYCHE_FAILED_INTERCEPTS) {
    append(reducer, "; narrow them with `mine`, another filter or a condition");
    return;
  }
  if (limit == TYCHE_FAILED_MAPS) {
    append(reducer, "; enter the inner map after the outer one has ended");
    return;
  }
  TycheFailure *failure = &reducer->failure_cause;
  int64_t searched = ty_min(EVENTS_SEARCHED, reducer->event_end - reducer->events);
  for (int64_t back = 1; back <= searched; back++) {
    const TycheEvent *event = reducer->event_end - back;
    TycheCause scene = {.index = event->subject, .origin = TYCHE_ORIGIN_SCENE};
    bool of_scenes = limit == TYCHE_FAILED_SCENES && event->type == TYCHE_SCENE_STARTED;
    note_cause(failure, of_scenes ? scene : event->cause);
  }
  for (uint32_t i = 0; i < failure->cause_count; i++) {
    append(reducer, i ? " and " : ", in a loop through ");
    append_cause(reducer, failure->causes[i]);
  }
  append(reducer, "; break the loop with a condition or a counter");
}
