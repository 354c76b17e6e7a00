#include "reducer/perform.h"

#include "rules/dealing.h"
#include "rules/loss.h"
#include "rules/moves.h"
#include "rules/offers.h"
#include "rules/play.h"
#include "rules/scenes.h"
#include "rules/settle.h"
#include "rules/turn.h"

const TycheAction ty_opening_deal = {.type = TYCHE_DEAL};

TY_APART static void discard_hazard(TycheReducer *reducer, uint32_t id) {
  uint32_t place = ty_held_place(reducer->run, id);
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

// The opening deal of the built-in scene offers no act boon, even if it advances acts.
TY_APART static void deal(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  if (ty_is_undealt(state)) ty_mint_deck(reducer->run);
  if (state->between_scenes) {
    ty_enter_next_scene(reducer);
  } else {
    ty_start_turn(reducer);
    state->rewarded_act = state->act_index;
  }
}

// Only once an action of the turn itself has settled, and only if there is still a turn to end.
TY_APART static void end_turn_by_effect(TycheReducer *reducer, TycheActionType type) {
  if (reducer->now.halted || type == TYCHE_END_TURN || type == TYCHE_DEAL || type == TYCHE_TRAVEL ||
      !reducer->run->scene->printed.has_turns || ty_scene_is_over(reducer->run)) {
    return;
  }
  ty_end_turn(reducer);
  ty_settle(reducer);
}

TY_INLINE void go_through_scenes(TycheReducer *reducer) {
  while (!reducer->now.halted && ty_scene_is_over(reducer->run)) ty_change_scene(reducer);
  if (!reducer->now.halted) ty_check_for_action(reducer);
}

TY_INLINE_ACROSS void ty_perform(TycheReducer *reducer, const TycheAction *action) {
  TycheRun *run = reducer->run;
  switch (action->type) {
  case TYCHE_PLAY: ty_play_action(reducer, action); break;
  case TYCHE_DISCARD: discard_hazard(reducer, action->card); break;
  case TYCHE_CHOOSE_BOON: ty_choose_boon(reducer, action->template_id); break;
  case TYCHE_SKIP_BOON: ty_skip_boon(reducer); break;
  case TYCHE_END_TURN: ty_end_turn(reducer); break;
  case TYCHE_COMMAND: ty_use_command(reducer, action->command, action->target); break;
  case TYCHE_TRAVEL: ty_travel(reducer, action->lane); break;
  case TYCHE_REORDER: ty_reorder(run, action->card, action->place); break;
  case TYCHE_DEAL: deal(reducer); break;
  case TYCHE_ANSWER: resume(reducer, action); return;
  }
  if (reducer->unsettled != reducer->event_end) ty_settle(reducer);
  if (TY_RARELY(reducer->now.ends_turn)) end_turn_by_effect(reducer, action->type);
  if (run->state.scene) {
    go_through_scenes(reducer);
  } else if (run->state.loss_check_due) {
    ty_check_loss(reducer);
  }
  ty_check_event_limit(reducer);
  run->remembered_count = 0;
}

TY_APART void ty_stop_at_question(TycheReducer *reducer, const TycheAction *action) {
  Pending *pending = &reducer->run->pending;
  bool changed_scene = reducer->now.scenes_in_a_row;
  if (changed_scene || action->type != TYCHE_ANSWER) {
    ty_copy_state(&pending->before, changed_scene ? &reducer->checkpoint : &reducer->snapshot);
    ty_copy_action(&pending->action, changed_scene ? &ty_opening_deal : action);
    pending->fork = 0;
  }
  reducer->answers.answer_count = reducer->now.answered;
  reducer->answers.picked_count = reducer->now.picked_count;
  ty_copy_answers(&pending->answers, &reducer->answers);
  pending->entangled = reducer->entangled;
  ty_copy_state(&reducer->run->state, &reducer->paused);
  ty_adopt_state(reducer->run);
}

TY_APART static TycheResult roll_back(TycheReducer *reducer) {
  ty_forget_events(reducer);
  ty_copy_state(&reducer->run->state, &reducer->snapshot);
  ty_adopt_state(reducer->run);
  return TYCHE_FAILED;
}

TycheResult ty_commit(TycheReducer *reducer, TycheRun *run, const TycheAction *action,
                      Asking asking) {
  ty_copy_state(&reducer->snapshot, &run->state);
  ty_begin(reducer, run);
  reducer->now.asking = asking;
  ty_perform(reducer, action);
  if (TY_RARELY(reducer->now.failed)) return roll_back(reducer);
  if (TY_RARELY(reducer->now.paused)) ty_stop_at_question(reducer, action);
  return TYCHE_OK;
}
