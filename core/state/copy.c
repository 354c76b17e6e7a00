// Copying a run, which touches only what it uses.

#include <string.h>

#include "state/fields.h"
#include "state/run.h"

// An initialiser with one value for each listed field lacks one if the list does.
#pragma GCC diagnostic error "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#define ZERO(...) 0,
#define ZEROES(...) {0},
_Static_assert(sizeof((TycheState){TY_STATE_FIELDS(ZERO, ZEROES, ZEROES, ZEROES)}), "");

// Everything up to the end of the rows is one block.
#define IN_BLOCK(field) (offsetof(TycheState, field) <= offsetof(TycheState, held))
#define COPY_WHOLE(field, ...) \
  if (!IN_BLOCK(field)) memcpy(&to->field, &from->field, sizeof to->field);
#define COPY_USED(field, count, ...)   \
  if (!IN_BLOCK(field) && from->count) \
    memcpy(to->field, from->field, from->count * sizeof *to->field);
#define COPY_QUESTION(field, ...)    \
  to->field.kind = from->field.kind; \
  if (TY_RARELY(from->field.kind)) copy_question(&to->field, &from->field);

TY_APART static void copy_question(Question *to, const Question *from) {
  memcpy(to, from, offsetof(Question, choices) + from->choice_count * sizeof *to->choices);
  memcpy(to->offered, from->offered, from->offered_count * sizeof *to->offered);
  memcpy(to->prices, from->prices, from->offered_count * sizeof *to->prices);
  memcpy(to->labels, from->labels, from->labels_size);
}

// NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity): one a field
TY_INLINE void copy_after_block(TycheState *to, const TycheState *from) {
  TY_STATE_FIELDS(COPY_WHOLE, COPY_WHOLE, COPY_USED, COPY_QUESTION)
}

static inline size_t block_size(const TycheState *state) {
  return offsetof(TycheState, held) + state->held_count * sizeof *state->held;
}

void ty_copy_state(TycheState *to, const TycheState *from) {
  memcpy(to, from, block_size(from));
  copy_after_block(to, from);
}

void ty_copy_action(TycheAction *to, const TycheAction *from) {
  TycheActionType type = from->type;
  bool plays = type == TYCHE_PLAY;
  ty_begin_action(to, type);
  if (plays || type == TYCHE_DISCARD || type == TYCHE_REORDER) to->card = from->card;
  if (plays || type == TYCHE_COMMAND) to->target = from->target;
  if (plays || type == TYCHE_ANSWER) to->pick_count = from->pick_count;
  if (type == TYCHE_CHOOSE_BOON) to->template_id = from->template_id;
  if (type == TYCHE_COMMAND) to->command = from->command;
  if (type == TYCHE_TRAVEL) to->lane = from->lane;
  if (type == TYCHE_REORDER) to->place = from->place;
  uint32_t picked = 0;
  for (uint32_t i = 0; i < to->pick_count; i++) {
    to->picks[i] = from->picks[i];
    if (from->picks[i].branch) to->picks[i].count = 0;
    picked += to->picks[i].count;
  }
  for (uint32_t i = 0; i < picked; i++) to->picked[i] = from->picked[i];
}

void ty_copy_answers(Answers *to, const Answers *from) {
  memcpy(to, from, offsetof(Answers, answers) + from->answer_count * sizeof *to->answers);
  memcpy(to->picked, from->picked, from->picked_count * sizeof *to->picked);
}

TY_APART static void copy_pending(Pending *to, const Pending *from) {
  to->entangled = from->entangled;
  ty_copy_action(&to->action, &from->action);
  ty_copy_answers(&to->answers, &from->answers);
  ty_copy_state(&to->before, &from->before);
  to->fork = from->fork;
  if (from->fork) ty_copy_state(&to->forked, &from->forked);
}

void tyche_run_copy(TycheRun *to, const TycheRun *from) {
  if (to == from) return;
  memcpy(to, from, offsetof(TycheRun, state) + block_size(&from->state));
  to->remembered_count = 0;
  to->blind = NULL;
  copy_after_block(&to->state, &from->state);
  if (TY_RARELY(from->state.question.kind)) copy_pending(&to->pending, &from->pending);
}
