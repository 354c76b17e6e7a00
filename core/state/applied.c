#include "state/applied.h"

#include <stdlib.h>

TY_INLINE_ACROSS void ty_insert_applied(TycheRun *run, TycheApplied mark) {
  TycheState *state = &run->state;
  run->marked |= ty_card_bit(mark.card);
  if (TY_RARELY(state->applied_count + run->remembered_count + 1 >= MANY_MARKS)) {
    ty_note_powers(run, &(PowerSummary){.moments = ty_bit(AT_MANY_MARKS)});
  }
  uint32_t at = state->applied_count++;
  for (; at > 0 && state->applied[at - 1].keyword > mark.keyword; at--) {
    state->applied[at] = state->applied[at - 1];
  }
  state->applied[at] = mark;
  const Keyword *keyword = &run->keywords[mark.keyword];
  ty_note_powers(run, &keyword->summary);
  ty_note_mark(run, &mark);
  run->revision += keyword->powers->items != NULL;
}

static int compare_applied(const void *a, const void *b) {
  const TycheApplied *left = a;
  const TycheApplied *right = b;
  if (left->keyword != right->keyword) return left->keyword - right->keyword;
  return (left->card > right->card) - (left->card < right->card);
}

void ty_sort_applied(TycheState *state) {
  qsort(state->applied, state->applied_count, sizeof *state->applied, compare_applied);
}

void ty_forget_marks(TycheState *state, uint32_t card) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    if (state->applied[i].card != card) state->applied[kept++] = state->applied[i];
  }
  state->applied_count = kept;
}
