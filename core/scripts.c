// The door through which a script reads and changes its run.

#include "effects.h"
#include "rng.h"
#include "validate.h"

struct TycheCall {
  TycheReducer *reducer;
  const Frame *frame;
  bool first;
};

void ty_run_script(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  if (!reducer->host) {
    ty_fail_script(reducer, "this reducer was made without a script host");
    return;
  }
  TycheCall call = {reducer, frame, !reducer->script_ran};
  reducer->script_ran = true;
  reducer->host(reducer->host_data, &call, effect->script);
}

TycheCallInfo tyche_call_info(const TycheCall *call) {
  const Frame *frame = call->frame;
  return (TycheCallInfo){call->reducer->run, frame->scope.self, frame->target, frame->scope.event,
                         call->first};
}

int32_t tyche_call_quantity(const TycheCall *call, TycheQuantity quantity) {
  return ty_quantity(call->reducer->run, &call->frame->scope, quantity);
}

uint32_t tyche_call_random(TycheCall *call, uint32_t bound) {
  return call->reducer->halted ? 0 : ty_below(ty_deciding_rng(call->reducer), bound);
}

bool tyche_call_apply(TycheCall *call, TycheEffects effects, uint32_t target) {
  TycheReducer *reducer = call->reducer;
  const char *fault = ty_applied_effects_fault(&reducer->run->setup->content->definitions, effects);
  if (fault) {
    ty_fail_script(reducer, fault);
  } else {
    Frame frame = {.scope = call->frame->scope, .target = target ? target : call->frame->target};
    ty_run_effects(reducer, &frame, &effects);
    ty_check_event_limit(reducer);
  }
  return !reducer->halted;
}

void tyche_call_fail(TycheCall *call, const char *message) {
  ty_fail_script(call->reducer, message);
}
