#include "rules/marks.h"

void ty_freeze(TycheReducer *reducer, uint32_t place, int32_t turns) {
  TycheHeld *held = &reducer->run->state.held[place];
  held->frozen = turns;
  reducer->run->summary.frozen |= ty_bit(place);
  ty_emit_card(reducer, TYCHE_CARD_FROZEN, held->card);
}

void ty_thaw(TycheReducer *reducer, uint32_t place) {
  TycheHeld *held = &reducer->run->state.held[place];
  held->frozen = 0;
  reducer->run->summary.frozen &= ~ty_bit(place);
  ty_emit_card(reducer, TYCHE_CARD_THAWED, held->card);
}

static inline const Keyword *keyword_of(const TycheRun *run, uint32_t keyword) {
  return &run->keywords[keyword];
}

// Whether one more mark fits. If not, it says so with an event.
TY_APART static bool has_room_among_many(TycheReducer *reducer, TycheApplied mark) {
  const TycheRun *run = reducer->run;
  uint32_t on_card = 0;
  uint32_t lasting = 0;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    on_card += run->state.applied[i].card == mark.card;
    lasting +=
        keyword_of(run, run->state.applied[i].keyword)->printed.lasting != TYCHE_LASTS_IN_ROW;
  }
  bool card_is_full = on_card >= TYCHE_MAX_APPLIED;
  if (!card_is_full &&
      (lasting < TYCHE_MAX_LASTING || !keyword_of(run, mark.keyword)->printed.lasting)) {
    return true;
  }
  ty_emit_plain(reducer, TYCHE_LIMIT_REACHED,
                card_is_full ? TYCHE_LIMIT_APPLIED : TYCHE_LIMIT_LASTING, 0);
  return false;
}

// Gives a mark its new value, which takes it off the list at 0. `at` is its index, or the list's
// length if it is new. Returns whether there was room for it.
TY_INLINE bool store(TycheReducer *reducer, uint32_t at, TycheApplied mark) {
  TycheState *state = &reducer->run->state;
  if (at < state->applied_count) {
    state->applied[at].value = mark.value;
    if (!mark.value) ty_delete_applied(state, at);
  } else if (mark.value) {
    if (state->applied_count >= TYCHE_MAX_APPLIED && !has_room_among_many(reducer, mark))
      return false;
    ty_insert_applied(reducer->run, mark);
  }
  return true;
}

// A dealt copy and its original have the same keywords that last for the run.
TY_APART static void mirror(TycheReducer *reducer, TycheApplied mark) {
  const TycheState *state = &reducer->run->state;
  uint32_t original = ty_original_of(state, mark.card);
  mark.card = original ? original : ty_copy_of(state, mark.card);
  if (ty_find_place(reducer->run, mark.card) == NOWHERE) return;
  store(reducer, ty_find_applied(state, mark.card, mark.keyword), mark);
}

// The same as `store`, with all that follows from it.
TY_INLINE bool change(TycheReducer *reducer, uint32_t at, TycheApplied mark) {
  const TycheKeyword *keyword = &keyword_of(reducer->run, mark.keyword)->printed;
  if (!store(reducer, at, mark)) return false;
  // A hazard's cost may have come down to its progress.
  if (TY_RARELY(keyword->cost)) reducer->now.hook_mask |= ty_bit(AT_HAZARD);
  if (TY_RARELY(keyword->lasting == TYCHE_LASTS_RUN)) mirror(reducer, mark);
  return true;
}

TY_INLINE_ACROSS void ty_apply_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword,
                                       int64_t value) {
  const TycheState *state = &reducer->run->state;
  const Keyword *kind = keyword_of(reducer->run, keyword);
  uint32_t at = ty_find_applied(state, card.id, keyword);
  int64_t held = at < state->applied_count ? state->applied[at].value : 0;
  int64_t wanted = kind->printed.keeps_highest && value > 0 ? ty_max(held, value) : held + value;
  TycheApplied mark = {card.id, (uint16_t)keyword,
                       reducer->now.foe_turn && card.id == TYCHE_HERO_ID && kind->wears_off,
                       ty_clamp(wanted, kind->printed.min, TYCHE_MAX_NUMBER)};
  if (!(held | mark.value) || !change(reducer, at, mark)) return;
  ty_emit(reducer, TYCHE_KEYWORD_APPLIED, card, keyword, 0, value);
  if (!mark.value) ty_emit(reducer, TYCHE_KEYWORD_REMOVED, card, keyword, 0, 0);
}

// Brings the mark at that index nearer to 0. Returns the index of the card's next mark.
static uint32_t lessen(TycheReducer *reducer, TycheCard card, uint32_t at, int64_t amount) {
  const TycheState *state = &reducer->run->state;
  TycheApplied mark = state->applied[at];
  mark.value = mark.value > 0 ? ty_max(0, mark.value - amount) : ty_min(0, mark.value + amount);
  change(reducer, at, mark);
  if (!mark.value) ty_emit(reducer, TYCHE_KEYWORD_REMOVED, card, mark.keyword, 0, 0);
  // Mirroring may have taken out an earlier mark of the same keyword too.
  while (at && state->applied[at - 1].keyword > mark.keyword) at--;
  while (at < state->applied_count && state->applied[at].keyword <= mark.keyword) at++;
  return at;
}

void ty_remove_keyword(TycheReducer *reducer, TycheCard card, uint32_t keyword, int64_t amount) {
  uint32_t at = ty_find_applied(&reducer->run->state, card.id, keyword);
  if (at < reducer->run->state.applied_count) lessen(reducer, card, at, amount);
}

int64_t ty_absorb_with_keywords(TycheReducer *reducer, TycheCard victim, int64_t amount) {
  const TycheState *state = &reducer->run->state;
  for (uint32_t i = 0; amount && i < state->applied_count;) {
    const TycheApplied *mark = &state->applied[i];
    if (mark->card != victim.id || mark->value < 0 ||
        !keyword_of(reducer->run, mark->keyword)->printed.absorbs_damage) {
      i++;
      continue;
    }
    int64_t absorbed = ty_min(amount, mark->value);
    amount -= absorbed;
    ty_emit(reducer, TYCHE_HIT_ABSORBED, victim, mark->keyword, absorbed, 0);
    i = lessen(reducer, victim, i, absorbed);
  }
  return amount;
}

// Empties the keywords that reset, takes 1 from those that wear off, or both.
TY_INLINE void weaken_keywords(TycheReducer *reducer, TycheCard card, bool reset, bool wear) {
  TycheState *state = &reducer->run->state;
  for (uint32_t i = 0; i < state->applied_count;) {
    TycheApplied *mark = &state->applied[i];
    int64_t amount = 0;
    if (mark->card == card.id) {
      const Keyword *keyword = keyword_of(reducer->run, mark->keyword);
      if (reset && keyword->printed.reset) amount = TYCHE_MAX_NUMBER;
      if (wear && keyword->wears_off) amount = !mark->fresh;
      if (wear) mark->fresh = false;
    }
    i = amount ? lessen(reducer, card, i, amount) : i + 1;
  }
}

void ty_reset_keywords(TycheReducer *reducer, TycheCard card) {
  weaken_keywords(reducer, card, true, false);
}

void ty_copy_lasting(TycheReducer *reducer, uint32_t original, uint32_t copy) {
  const TycheState *state = &reducer->run->state;
  // Each new mark goes in after the one that it copies.
  for (uint32_t i = 0; i < state->applied_count; i++) {
    TycheApplied mark = state->applied[i];
    if (mark.card != original || !keyword_of(reducer->run, mark.keyword)->printed.lasting) continue;
    mark.card = copy;
    store(reducer, state->applied_count, mark);
  }
}

void ty_hand_over_marks(TycheRun *run, uint32_t old, uint32_t heir) {
  TycheState *state = &run->state;
  for (Origin *origin = state->origins; origin < state->origins + state->origin_count; origin++) {
    if (origin->copy == old) origin->copy = heir;
    if (origin->original == old) origin->original = heir;
  }
  if (!ty_may_be_marked(run, old)) return;
  run->marked |= ty_card_bit(heir);
  for (uint32_t i = 0; i < state->applied_count; i++) {
    if (state->applied[i].card == old) state->applied[i].card = heir;
  }
  for (uint32_t i = 0; i < run->remembered_count; i++) {
    Remembered *kept = &run->remembered[i];
    if (kept->mark.card == old && !kept->added) kept->mark.card = heir;
  }
}

TY_INLINE void age(TycheReducer *reducer, uint64_t places, bool weakens) {
  TycheRun *run = reducer->run;
  for (; places; places &= places - 1) {
    TycheHeld *held = &run->state.held[ty_lowest_bit(places)];
    if (held->progress && !ty_printed(run, held->card)->keeps_progress) held->progress = 0;
    if (held->frozen && --held->frozen == 0) ty_thaw(reducer, ty_lowest_bit(places));
    if (!weakens || !ty_may_be_marked(run, held->card.id)) continue;
    weaken_keywords(reducer, held->card, !(run->summary.hazards & places & -places), true);
  }
}

// Only a lasting keyword is found in a pile.
TY_APART static void reset_in_piles(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  if (run->blind) run->blind->doubtful = true; // the marks of its erased cards are gone
  ty_sort_applied(&run->state);
  for (uint32_t i = run->state.applied_count; i-- > 0;) {
    if (i >= run->state.applied_count) continue; // its twin in the deck went with the last one
    TycheApplied mark = run->state.applied[i];
    const TycheKeyword *keyword = &keyword_of(run, mark.keyword)->printed;
    if (!keyword->reset || !keyword->lasting) continue;
    TycheCard card = tyche_find_card(run, mark.card);
    if (!ty_printed(run, card)->hazard) lessen(reducer, card, i, TYCHE_MAX_NUMBER);
  }
}

TY_INLINE_ACROSS void ty_age_marks(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  const uint64_t weakening = ty_bit(AT_RESET) | ty_bit(AT_WEARING);
  if (*run->hero_marks & weakening) weaken_keywords(reducer, run->state.hero.card, true, true);
  bool weakens = *run->other_marks & weakening;
  age(reducer, ty_hand_places(run), weakens);
  age(reducer, run->summary.beside, weakens);
  if (!(run->summary.moments & weakening)) return;
  if (TY_RARELY(run->setup->content->resets_in_piles)) reset_in_piles(reducer);
  ty_recount_marks(run);
}
