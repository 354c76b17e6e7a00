// Reading a run that is at a question.

#include <string.h>

#include "state/run.h"

const char *ty_question_label(const Question *question, uint32_t branch) {
  uint32_t at = 0;
  for (; branch && at < question->labels_size; branch--) {
    at += (uint32_t)strlen(question->labels + at) + 1;
  }
  return at < question->labels_size && question->labels[at] ? question->labels + at : NULL;
}

bool tyche_run_step(const TycheRun *run, uint32_t index, TycheAction *action) {
  const Answers *answers = &run->pending.answers;
  if (!run->state.question.kind || index > answers->answer_count) return false;
  if (!index) {
    ty_copy_action(action, &run->pending.action);
    return true;
  }
  const uint32_t *picked = answers->picked;
  for (uint32_t i = 0; i + 1 < index; i++) picked += answers->answers[i].count;
  ty_begin_action(action, TYCHE_ANSWER)->pick_count = 1;
  action->picks[0] = answers->answers[index - 1];
  memcpy(action->picked, picked, action->picks[0].count * sizeof *picked);
  return true;
}
