// The door through which a script reads and changes its run.

#include "base/rng.h"
#include "content/validate.h"
#include "rules/effects.h"
#include "rules/questions.h"

struct TycheCall {
  TycheReducer *reducer;
  Frame *frame;
  Selected *report;
  bool first;
};

void ty_run_script(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  if (!reducer->host) {
    ty_fail_script(reducer, "this reducer was made without a script host");
    return;
  }
  Selected *outer_report = frame->report;
  bool entangled = frame->entangled;
  frame->report = &reducer->levels[reducer->now.depth].selected;
  frame->report->count = 0;
  TycheCall call = {reducer, frame, frame->report, !reducer->now.script_ran};
  reducer->now.script_ran = true;
  reducer->host(reducer->host_data, &call, effect->script);
  frame->report = outer_report;
  frame->entangled = entangled;
}

TycheCallInfo tyche_call_info(const TycheCall *call) {
  const Frame *frame = call->frame;
  return (TycheCallInfo){call->reducer->run, frame->scope.self, frame->scope.target.id,
                         frame->event, call->first};
}

int32_t tyche_call_quantity(const TycheCall *call, TycheQuantity quantity) {
  return ty_quantity(call->reducer->run, &call->frame->scope, quantity);
}

uint32_t tyche_call_random(TycheCall *call, uint32_t bound) {
  call->frame->entangled = true;
  return call->reducer->now.halted ? 0 : ty_below(ty_deciding_rng(call->reducer), bound);
}

// A card that has left the game keeps its template if the frame knows it.
static TycheCard card_by_id(const TycheCall *call, uint32_t id) {
  const Scope *scope = &call->frame->scope;
  if (!id || id == scope->target.id) return scope->target;
  if (id == scope->self.id) return scope->self;
  return (TycheCard){id, tyche_find_card(call->reducer->run, id).template_id};
}

bool tyche_call_apply(TycheCall *call, TycheEffects effects, uint32_t target) {
  TycheReducer *reducer = call->reducer;
  Frame *frame = call->frame;
  bool may_cancel =
      frame->cause.intercept && tyche_interception_has_amount(frame->cause.intercept->on);
  const char *fault =
      ty_applied_effects_fault(&reducer->run->setup->content->definitions, effects, may_cancel);
  call->report->count = 0;
  if (fault) {
    ty_fail_script(reducer, fault);
  } else {
    TycheCard own_target = frame->scope.target;
    frame->scope.target = card_by_id(call, target);
    ty_run_late(reducer, frame, &effects);
    frame->scope.target = own_target;
    ty_check_event_limit(reducer);
  }
  return !reducer->now.halted;
}

const TycheCard *tyche_call_selected(const TycheCall *call, uint32_t *count) {
  *count = call->report->count;
  return call->report->cards;
}

uint32_t tyche_call_ask(TycheCall *call, const char *const *texts, uint32_t count) {
  TycheReducer *reducer = call->reducer;
  if (!count || count > TYCHE_MAX_BRANCHES) {
    ty_fail_script(reducer, "a question takes from 1 to 1,024 texts");
  }
  if (reducer->now.halted) return 0;
  TycheQuestion *question = ty_open_question(reducer, call->frame, NULL, TYCHE_ASKS_BRANCH);
  for (uint32_t i = 0; i < count; i++) {
    ty_add_label(question, texts[i]);
    question->choices[question->choice_count++] = i + 1;
  }
  return ty_ask_branch(reducer);
}

const TycheCard *tyche_call_pile(TycheCall *call, TycheZone zone, uint32_t *count) {
  const TycheRun *run = call->reducer->run;
  const TycheCard *cards = tyche_pile(&run->state, zone, count);
  if (cards && ty_pile_seen(&run->state, zone) < *count) {
    call->frame->entangled = true;
    ty_meet_secret(run);
  }
  return cards;
}

void tyche_call_fail(TycheCall *call, const char *message) {
  ty_fail_script(call->reducer, message);
}
