// How an action stops early: the run ends, or the action fails and says why.

#include <stdio.h>
#include <string.h>

#include "reducer.h"

// A loop is named by the causes of its latest events.
enum { EVENTS_SEARCHED = 1000, CAUSES_NAMED = 8 };

static void halt(TycheReducer *reducer) {
  reducer->halted = true;
  reducer->event_limit = reducer->event_end;
}

void ty_end_run(TycheReducer *reducer, TycheStatus status, TycheLossCause cause) {
  ty_emit_plain(reducer, status == TYCHE_WON ? TYCHE_RUN_WON : TYCHE_RUN_LOST, cause, 0);
  ty_check_event_limit(reducer);
  if (reducer->halted) return;
  reducer->run->state.status = status;
  reducer->run->state.loss_cause = cause;
  halt(reducer);
}

static void append(TycheReducer *reducer, const char *text) {
  size_t length = strlen(reducer->failure);
  (void)snprintf(reducer->failure + length, sizeof reducer->failure - length, "%s", text);
}

static void append_cause(TycheReducer *reducer, Cause cause) {
  if (cause.trigger) {
    append(reducer, "the ");
    append(reducer, tyche_event_name(cause.trigger->on));
    append(reducer, " trigger of ");
    append(reducer, cause.trigger->owner ? cause.trigger->owner : "the run");
  } else {
    const TycheTemplate *template = &reducer->run->templates[cause.card.template_id].printed;
    append(reducer, template->hazard ? "hazard \"" : "card \"");
    append(reducer, template->id);
    append(reducer, "\"");
  }
}

static void fail(TycheReducer *reducer, const char *message) {
  reducer->failed = true;
  reducer->failure[0] = '\0';
  append(reducer, message);
  halt(reducer);
}

void ty_fail_script(TycheReducer *reducer, const char *message) {
  if (reducer->halted) return;
  fail(reducer, message);
  append(reducer, " (in a script of ");
  append_cause(reducer, reducer->cause);
  append(reducer, ")");
}

static uint32_t note_cause(Cause *causes, uint32_t count, Cause cause) {
  if (count == CAUSES_NAMED || (!cause.trigger && !cause.card.id)) return count;
  for (uint32_t i = 0; i < count; i++) {
    if (causes[i].trigger == cause.trigger &&
        causes[i].card.template_id == cause.card.template_id) {
      return count;
    }
  }
  causes[count] = cause;
  return count + 1;
}

void ty_fail_runaway(TycheReducer *reducer, const char *limit) {
  if (reducer->halted) return;
  Cause causes[CAUSES_NAMED];
  uint32_t count = note_cause(causes, 0, reducer->cause);
  for (uint32_t back = 1; back <= EVENTS_SEARCHED && back <= ty_event_count(reducer); back++) {
    const TycheEvent *event = reducer->event_end - back;
    count = note_cause(causes, count, (Cause){event->source, event->trigger});
  }
  fail(reducer, "the action went past the limit of ");
  append(reducer, limit);
  for (uint32_t i = 0; i < count; i++) {
    append(reducer, i ? " and " : ", in a loop through ");
    append_cause(reducer, causes[i]);
  }
  append(reducer, "; break the loop with a condition or a counter");
}
