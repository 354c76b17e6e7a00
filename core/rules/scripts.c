#include "rules/scripts.h"

#include "rules/questions.h"
#include "rules/rolls.h"

struct TycheCall {
  TycheReducer *reducer;
  Frame *frame;
  Selected *report;
  bool first;
};

void ty_call_script(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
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
  reducer->host(reducer->host_data, &call, effect->script.number);
  frame->report = outer_report;
  frame->entangled = entangled || ty_keeps_number(frame);
}

TycheCallInfo ty_call_info(const TycheCall *call) {
  const Frame *frame = call->frame;
  const TychePower *power = frame->cause.power;
  return (TycheCallInfo){
      .run = call->reducer->run,
      .self = frame->scope.self,
      .target = frame->scope.target.id,
      .dealer = frame->scope.dealer,
      .event = frame->event,
      .first = call->first,
      .may_cancel = power && power->is_intercept && ty_interception_has_amount(power->on),
  };
}

int64_t ty_call_quantity(const TycheCall *call, TycheQuantity quantity) {
  return ty_quantity(call->reducer->run, &call->frame->scope, &quantity);
}

int64_t ty_call_random(TycheCall *call, int64_t bound) {
  if (call->reducer->now.halted) return 0;
  int64_t roll = ty_roll(call->reducer, bound);
  call->frame->entangled = true;
  return roll;
}

// A card that has left the game keeps its template if the frame knows it.
static TycheCard card_by_id(const TycheCall *call, uint32_t id) {
  const Scope *scope = &call->frame->scope;
  if (!id || id == scope->target.id) return scope->target;
  if (id == scope->self.id) return scope->self;
  return (TycheCard){id, tyche_find_card(call->reducer->run, id).template_id};
}

bool ty_call_apply(TycheCall *call, TycheEffects effects, uint32_t target) {
  TycheReducer *reducer = call->reducer;
  Frame *frame = call->frame;
  TycheCard own_target = frame->scope.target;
  call->report->count = 0;
  frame->scope.target = card_by_id(call, target);
  ty_run_late(reducer, frame, &effects);
  frame->scope.target = own_target;
  ty_check_event_limit(reducer);
  return !reducer->now.halted;
}

const TycheCard *ty_call_selected(const TycheCall *call, uint32_t *count) {
  *count = call->report->count;
  return call->report->cards;
}

uint32_t ty_call_ask(TycheCall *call, const char *const *texts, uint32_t count) {
  TycheReducer *reducer = call->reducer;
  if (!count || count > TYCHE_MAX_BRANCHES) {
    ty_fail_script(reducer, "a question takes from 1 to 1,024 texts");
  }
  if (reducer->now.halted) return 0;
  Question *question = ty_open_question(reducer, call->frame, NULL, TYCHE_ASKS_BRANCH);
  for (uint32_t i = 0; i < count; i++) {
    ty_add_label(question, texts[i]);
    question->choices[question->choice_count++] = i + 1;
  }
  return ty_ask_branch(reducer);
}

void ty_call_look(TycheCall *call, TycheZone zone) {
  const TycheRun *run = call->reducer->run;
  if (ty_pile_seen(run, zone) < ty_pile_count(&run->state, zone)) {
    call->frame->entangled = true;
    ty_meet_secret(run);
  }
  for (uint64_t rest = ty_row_places(run, zone); rest; rest &= rest - 1) {
    if (run->state.held[ty_lowest_bit(rest)].move == UNKNOWN_MOVE) ty_meet_secret(run);
  }
}

void ty_call_fail(TycheCall *call, const char *message) {
  ty_fail_script(call->reducer, message);
}
