// How an action stops early: the run ends, or the action fails and says why.

#include <stdio.h>

#include "rules/memory.h"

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

static void append_cause(TycheReducer *reducer, TycheCause cause) {
  if (cause.trigger || cause.intercept) {
    const char *owner = cause.trigger ? cause.trigger->owner : cause.intercept->owner;
    append(reducer, "the ");
    append(reducer, cause.trigger ? tyche_event_name(cause.trigger->on)
                                  : tyche_interception_name(cause.intercept->on));
    append(reducer, cause.trigger ? " trigger of " : " intercept of ");
    append(reducer, owner ? owner : "the run");
  } else {
    const TycheTemplate *template = ty_printed(reducer->run, cause.card);
    append(reducer, template->hazard ? "hazard \"" : "card \"");
    append(reducer, template->id);
    append(reducer, "\"");
  }
}

static void note_cause(TycheFailure *failure, TycheCause cause) {
  bool is_power = cause.trigger || cause.intercept;
  if (failure->cause_count == TY_LENGTH(failure->causes) || (!is_power && !cause.card.id)) return;
  for (const TycheCause *noted = failure->causes; noted < failure->causes + failure->cause_count;
       noted++) {
    if (noted->trigger == cause.trigger && noted->intercept == cause.intercept &&
        (is_power || noted->card.template_id == cause.card.template_id)) {
      return;
    }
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
  };
  if (reducer->now.halted) return;
  fail(reducer, limit, "the action went past the limit of ");
  append(reducer, limits[limit]);
  if (limit == TYCHE_FAILED_INTERCEPTS) {
    append(reducer, "; narrow them with `mine`, another filter or a condition");
    return;
  }
  TycheFailure *failure = &reducer->failure_cause;
  int64_t searched = ty_min(EVENTS_SEARCHED, reducer->event_end - reducer->events);
  for (int64_t back = 1; back <= searched; back++) {
    const TycheEvent *event = reducer->event_end - back;
    note_cause(failure, (TycheCause){event->source, event->trigger, event->intercept});
  }
  for (uint32_t i = 0; i < failure->cause_count; i++) {
    append(reducer, i ? " and " : ", in a loop through ");
    append_cause(reducer, failure->causes[i]);
  }
  append(reducer, "; break the loop with a condition or a counter");
}
