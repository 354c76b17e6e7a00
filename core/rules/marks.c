#include "rules/marks.h"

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

static inline const Keyword *keyword_of(const TycheRun *run, uint32_t keyword) {
  return &run->setup->content->keywords[keyword];
}

// A hazard's cost may have come down to its progress.
static inline void note_change(TycheReducer *reducer, uint32_t keyword) {
  if (keyword_of(reducer->run, keyword)->printed.cost) reducer->now.hook_mask |= ty_bit(AT_HAZARD);
}

TY_APART static uint32_t count_lasting(const TycheRun *run) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    count += keyword_of(run, run->state.applied[i].keyword)->printed.lasting;
  }
  return count;
}

// Returns whether there was room for it. If not, it says so with an event.
TY_INLINE bool add_mark(TycheReducer *reducer, TycheApplied mark) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  const Keyword *keyword = keyword_of(run, mark.keyword);
  uint32_t on_card = 0;
  for (uint32_t i = 0; i < state->applied_count; i++)
    on_card += state->applied[i].card == mark.card;
  if (on_card >= TYCHE_MAX_APPLIED) {
    ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_APPLIED, 0);
    return false;
  }
  if (keyword->printed.lasting && state->applied_count >= TYCHE_MAX_LASTING &&
      count_lasting(run) >= TYCHE_MAX_LASTING) {
    ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_LASTING, 0);
    return false;
  }
  ty_insert_applied(run, mark);
  ty_bear(run, &keyword->powers.bearing);
  return true;
}

TY_INLINE_ACROSS void ty_apply_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword,
                                       int32_t value) {
  TycheState *state = &reducer->run->state;
  uint32_t at = ty_find_applied(state, card.id, keyword);
  if (at < state->applied_count) {
    int64_t held = state->applied[at].value;
    bool stacks = !keyword_of(reducer->run, keyword)->printed.keeps_highest;
    state->applied[at].value = ty_saturate(stacks ? held + value : ty_max(held, value));
  } else if (!add_mark(reducer, (TycheApplied){card.id, keyword, value})) {
    return;
  }
  note_change(reducer, keyword);
  ty_emit(reducer, TYCHE_KEYWORD_APPLIED, card, keyword, 0, 0);
}

// Returns whether any of the mark is left.
static inline bool lessen(TycheReducer *reducer, TycheCard card, uint32_t at, int32_t amount) {
  TycheState *state = &reducer->run->state;
  TycheApplied *mark = &state->applied[at];
  note_change(reducer, mark->keyword);
  if (mark->value > amount) {
    mark->value -= amount;
    return true;
  }
  ty_emit(reducer, TYCHE_KEYWORD_REMOVED, card, mark->keyword, 0, 0);
  for (const TycheApplied *last = state->applied + --state->applied_count; mark < last; mark++) {
    mark[0] = mark[1];
  }
  return false;
}

TY_INLINE_ACROSS void ty_remove_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword,
                                        int32_t amount) {
  lessen(reducer, card, ty_find_applied(&reducer->run->state, card.id, keyword), amount);
}

void ty_copy_lasting(TycheReducer *reducer, uint32_t original, uint32_t copy) {
  const TycheState *state = &reducer->run->state;
  // Each new mark goes in after the one that it copies.
  for (uint32_t i = 0; i < state->applied_count; i++) {
    TycheApplied mark = state->applied[i];
    if (mark.card != original || !keyword_of(reducer->run, mark.keyword)->printed.lasting) continue;
    add_mark(reducer, (TycheApplied){copy, mark.keyword, mark.value});
  }
}

void ty_hand_over_marks(TycheRun *run, uint32_t old, uint32_t heir) {
  if (!ty_may_be_marked(run, old)) return;
  run->marked |= ty_card_bit(heir);
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    if (run->state.applied[i].card == old) run->state.applied[i].card = heir;
  }
  for (uint32_t i = 0; i < run->departed_count; i++) {
    Departed *kept = &run->departed[i];
    if (kept->mark.card == old && !kept->added) kept->mark.card = heir;
  }
  ty_set_next_intent(&run->state, old, 0);
}

static void keep(TycheRun *run, TycheApplied mark, bool added) {
  run->marked |= ty_card_bit(mark.card);
  if (run->departed_count == MANY_MARKS) ty_bear(run, &(Bearing){.moments = ty_bit(AT_MANY_MARKS)});
  if (run->departed_count < MAX_DEPARTED) {
    run->departed[run->departed_count++] = (Departed){mark, added};
  }
}

void ty_depart(TycheRun *run, uint32_t card, bool lasting_too) {
  TycheState *state = &run->state;
  uint32_t staying = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    TycheApplied mark = state->applied[i];
    if (mark.card == card && (lasting_too || !keyword_of(run, mark.keyword)->printed.lasting)) {
      keep(run, mark, false);
    } else {
      state->applied[staying++] = mark;
    }
  }
  state->applied_count = staying;
  if (state->intent_count) ty_set_next_intent(state, card, 0);
}

void ty_forget_departed(TycheRun *run, uint32_t card) {
  uint32_t staying = 0;
  for (uint32_t i = 0; i < run->departed_count; i++) {
    if (run->departed[i].mark.card != card) run->departed[staying++] = run->departed[i];
  }
  run->departed_count = staying;
}

typedef struct {
  TycheRun *run;
  uint32_t card;
} Keeper;

static void keep_added(void *data, TycheEntries keywords) {
  const Keeper *keeper = data;
  for (const TycheEntry *added = keywords.items; added < keywords.items + keywords.count; added++) {
    keep(keeper->run, (TycheApplied){keeper->card, added->id, added->value}, true);
  }
}

void ty_keep_added_keywords(TycheRun *run, uint32_t place) {
  ty_each_addition(run, place, keep_added, &(Keeper){run, run->state.hand[place].card.id});
}

static void wear_keywords(TycheReducer *reducer, TycheCard card) {
  const TycheState *state = &reducer->run->state;
  for (uint32_t i = 0; i < state->applied_count;) {
    const TycheApplied *mark = &state->applied[i];
    const TycheKeyword *keyword = &keyword_of(reducer->run, mark->keyword)->printed;
    bool wears = mark->card == card.id && !keyword->persistent && !keyword->lasting;
    i += !wears || lessen(reducer, card, i, 1);
  }
}

TY_INLINE_ACROSS void ty_age_marks(TycheReducer *reducer) {
  TycheState *state = &reducer->run->state;
  for (uint32_t place = 0; place < state->hand_count; place++) {
    TycheHeld *held = &state->hand[place];
    if (held->progress && !ty_printed(reducer->run, held->card)->keeps_progress) held->progress = 0;
    if (held->frozen && --held->frozen == 0) ty_thaw(reducer, place);
    if (ty_may_be_marked(reducer->run, held->card.id)) wear_keywords(reducer, held->card);
  }
}
