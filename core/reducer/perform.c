#include "reducer/perform.h"

#include "rules/effects.h"
#include "rules/loss.h"
#include "rules/moves.h"
#include "rules/offers.h"
#include "rules/play.h"
#include "rules/settle.h"
#include "rules/turn.h"

const TycheAction ty_opening_deal = {.type = TYCHE_DEAL};

TY_APART static void discard_hazard(TycheReducer *reducer, uint32_t id) {
  uint32_t place = ty_place_in_hand(reducer->run, id);
  TycheCard hazard = ty_remove(reducer, place, TYCHE_HAZARD_DISCARDED);
  ty_run_hook(reducer, hazard, &ty_printed(reducer->run, hazard)->on_discarded);
}

// Runs the pending action again from its start, with one more answer and the true secrets.
TY_APART static void resume(TycheReducer *reducer, const TycheAction *answer) {
  TycheRun *run = reducer->run;
  Answers *answers = &reducer->answers;
  TychePick pick = answer->picks[0];
  ty_copy_state(&reducer->snapshot, &run->state);
  ty_copy_answers(answers, &run->pending.answers);
  if (answers->picked_count + pick.count > TYCHE_MAX_ANSWERED) {
    ty_fail_limit(reducer, TYCHE_FAILED_QUESTIONS);
    return;
  }
  answers->answers[answers->answer_count] = pick;
  memcpy(answers->picked + answers->picked_count, answer->picked, pick.count * sizeof(uint32_t));
  reducer->now.answered = (uint16_t)(answers->answer_count + 1);
  reducer->now.replaying = true;
  reducer->blind_after = run->blind;
  run->blind = NULL;
  ty_copy_state(&run->state, &run->pending.before);
  ty_adopt_state(run);
  ty_perform(reducer, &run->pending.action);
  if (reducer->now.replaying) ty_fail_answer(reducer);
}

TY_INLINE_ACROSS void ty_perform(TycheReducer *reducer, const TycheAction *action) {
  switch (action->type) {
  case TYCHE_PLAY: ty_play_action(reducer, action); break;
  case TYCHE_DISCARD: discard_hazard(reducer, action->card); break;
  case TYCHE_CHOOSE_BOON: ty_choose_boon(reducer, action->template_id); break;
  case TYCHE_SKIP_BOON: ty_skip_boon(reducer); break;
  case TYCHE_END_TURN: ty_end_turn(reducer); break;
  case TYCHE_DEAL: ty_deal(reducer); break;
  case TYCHE_ANSWER: resume(reducer, action); return;
  }
  if (reducer->unsettled != reducer->event_end) ty_settle(reducer);
  if (TY_RARELY(reducer->now.ends_turn) && !reducer->now.halted && action->type != TYCHE_END_TURN &&
      action->type != TYCHE_DEAL) {
    ty_end_turn(reducer);
    ty_settle(reducer);
  }
  if (reducer->run->state.loss_check_due) ty_check_loss(reducer);
  ty_check_event_limit(reducer);
  reducer->run->departed_count = 0;
}

static void stop_at_question(TycheReducer *reducer, const TycheAction *action) {
  Pending *pending = &reducer->run->pending;
  if (action->type != TYCHE_ANSWER) {
    ty_copy_state(&pending->before, &reducer->snapshot);
    ty_copy_action(&pending->action, action);
    pending->fork = 0;
  }
  reducer->answers.answer_count = reducer->now.answered;
  reducer->answers.picked_count = reducer->now.picked_count;
  ty_copy_answers(&pending->answers, &reducer->answers);
  pending->entangled = reducer->entangled;
}

TY_APART static TycheResult stop_short(TycheReducer *reducer, const TycheAction *action) {
  bool failed = reducer->now.failed;
  if (failed) {
    ty_forget_events(reducer);
  } else {
    stop_at_question(reducer, action);
  }
  ty_copy_state(&reducer->run->state, failed ? &reducer->snapshot : &reducer->paused);
  ty_adopt_state(reducer->run);
  return failed ? TYCHE_FAILED : TYCHE_OK;
}

TycheResult ty_commit(TycheReducer *reducer, TycheRun *run, const TycheAction *action,
                      Asking asking) {
  ty_copy_state(&reducer->snapshot, &run->state);
  ty_begin(reducer, run);
  reducer->now.asking = asking;
  ty_perform(reducer, action);
  return TY_RARELY(reducer->now.failed | reducer->now.paused) ? stop_short(reducer, action)
                                                              : TYCHE_OK;
}
