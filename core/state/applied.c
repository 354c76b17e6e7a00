#include "state/applied.h"

void ty_set_next_intent(TycheState *state, uint32_t card, uint32_t index) {
  uint32_t at = 0;
  while (at < state->intent_count && state->intents[at].id != card) at++;
  if (at < state->intent_count) state->intents[at] = state->intents[--state->intent_count];
  if (index) state->intents[state->intent_count++] = (TycheEntry){card, (int32_t)index};
}

void ty_forget_marks(TycheState *state, uint32_t card) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    if (state->applied[i].card != card) state->applied[kept++] = state->applied[i];
  }
  state->applied_count = kept;
  ty_set_next_intent(state, card, 0);
}
