#include "rules/remembering.h"

static void remember(TycheRun *run, TycheApplied mark, bool added) {
  run->marked |= ty_card_bit(mark.card);
  if (run->remembered_count == MANY_MARKS) {
    ty_note_powers(run, &(PowerSummary){.moments = ty_bit(AT_MANY_MARKS)});
  }
  if (run->remembered_count < MAX_REMEMBERED) {
    run->remembered[run->remembered_count++] = (Remembered){mark, added};
  }
}

void ty_remember_marks(TycheRun *run, uint32_t card, bool lasting_too) {
  TycheState *state = &run->state;
  uint32_t staying = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    TycheApplied mark = state->applied[i];
    if (mark.card == card && (lasting_too || !run->keywords[mark.keyword].printed.lasting)) {
      remember(run, mark, false);
    } else {
      state->applied[staying++] = mark;
    }
  }
  state->applied_count = staying;
}

typedef struct {
  TycheRun *run;
  uint32_t card;
} Addressee;

static void remember_added(void *data, TycheEntries keywords) {
  const Addressee *to = data;
  for (const TycheEntry *added = keywords.items; added < keywords.items + keywords.count; added++) {
    remember(to->run, (TycheApplied){to->card, (uint16_t)added->id, .value = added->value}, true);
  }
}

void ty_remember_added_keywords(TycheRun *run, uint32_t place) {
  ty_each_addition(run, place, remember_added, &(Addressee){run, run->state.held[place].card.id});
}

void ty_forget_remembered(TycheRun *run, uint32_t card) {
  uint32_t staying = 0;
  for (uint32_t i = 0; i < run->remembered_count; i++) {
    if (run->remembered[i].mark.card != card) run->remembered[staying++] = run->remembered[i];
  }
  run->remembered_count = staying;
}
