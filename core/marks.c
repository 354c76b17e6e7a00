#include "marks.h"

#include <string.h>

#include "effective.h"

void ty_freeze(TycheReducer *reducer, uint32_t place, int32_t turns) {
  TycheHeld *held = &reducer->run->state.hand[place];
  held->frozen = turns;
  reducer->run->summary.frozen |= ty_bit(place);
  ty_emit_card(reducer, TYCHE_CARD_FROZEN, held->card);
}

void ty_thaw(TycheReducer *reducer, uint32_t place) {
  TycheHeld *held = &reducer->run->state.hand[place];
  held->frozen = 0;
  reducer->run->summary.frozen &= ~ty_bit(place);
  ty_emit_card(reducer, TYCHE_CARD_THAWED, held->card);
}

void ty_insert_applied(TycheState *state, TycheApplied mark) {
  uint32_t at = state->applied_count++;
  for (; at > 0 && state->applied[at - 1].keyword > mark.keyword; at--) {
    state->applied[at] = state->applied[at - 1];
  }
  state->applied[at] = mark;
}

void ty_forget_applied(TycheState *state, uint32_t card) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    if (state->applied[i].card != card) state->applied[kept++] = state->applied[i];
  }
  state->applied_count = kept;
}

static bool has_room(const TycheState *state, uint32_t card) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) count += state->applied[i].card == card;
  return count < TYCHE_MAX_APPLIED;
}

void ty_apply_keyword(TycheReducer *reducer, uint32_t place, uint32_t keyword, int32_t value) {
  TycheState *state = &reducer->run->state;
  TycheCard card = state->hand[place].card;
  uint32_t at = ty_find_applied(state, card.id, keyword);
  if (at < state->applied_count) {
    state->applied[at].value = ty_saturate((int64_t)state->applied[at].value + value);
  } else if (has_room(state, card.id)) {
    ty_insert_applied(state, (TycheApplied){card.id, keyword, value});
  } else {
    ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_APPLIED, 0);
    return;
  }
  ty_emit(reducer, TYCHE_KEYWORD_APPLIED, card, keyword, 0, 0);
}

void ty_remove_keyword(TycheReducer *reducer, uint32_t place, uint32_t keyword) {
  TycheState *state = &reducer->run->state;
  TycheCard card = state->hand[place].card;
  uint32_t at = ty_find_applied(state, card.id, keyword);
  uint32_t after = --state->applied_count - at;
  memmove(&state->applied[at], &state->applied[at + 1], after * sizeof(TycheApplied));
  ty_emit(reducer, TYCHE_KEYWORD_REMOVED, card, keyword, 0, 0);
}

static void wear_keywords(TycheReducer *reducer, uint32_t place) {
  TycheState *state = &reducer->run->state;
  for (uint32_t i = 0; i < state->applied_count;) {
    TycheApplied *mark = &state->applied[i];
    bool wears = mark->card == state->hand[place].card.id &&
                 !ty_keyword_definition(reducer->run->setup->content, mark->keyword)->persistent;
    if (wears && --mark->value == 0) {
      ty_remove_keyword(reducer, place, mark->keyword);
    } else {
      i++;
    }
  }
}

void ty_age_marks(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  for (uint32_t place = 0; place < state->hand_count; place++) {
    TycheHeld *held = &state->hand[place];
    held->progress = 0;
    if (held->frozen && --held->frozen == 0) ty_thaw(reducer, place);
    if (state->applied_count) wear_keywords(reducer, place);
  }
}
