// A run at a question is an earlier position and the steps since, which an answer replays before it
// takes up the present state. If the rest of the action depends on a secret that it has read, such
// as a roll, that past must be made up too, among those that lead to the same question.

#include "bots/search/determinize.h"

enum { PASTS_TRIED = 64, WORK_OF_A_GUESS = 3 };

static bool is_same_question(const Question *a, const Question *b) {
  return a->kind == b->kind && a->effect_kind == b->effect_kind && a->effect == b->effect &&
         a->cause.card.id == b->cause.card.id && a->min == b->min && a->max == b->max &&
         a->offered_count == b->offered_count && a->choice_count == b->choice_count &&
         a->labels_size == b->labels_size && !memcmp(a->labels, b->labels, a->labels_size) &&
         !memcmp(a->choices, b->choices, a->choice_count * sizeof *a->choices);
}

// The player has seen the cards that have been drawn since, so those go on top, in their order.
static void put_drawn_on_top(TycheRun *past, const TycheRun *present) {
  TycheCard *cards = ty_edit_pile(&past->state, TYCHE_IN_DRAW);
  uint32_t unseen = ty_pile_count(&past->state, TYCHE_IN_DRAW) - ty_pile_seen(past, TYCHE_IN_DRAW);
  for (uint32_t place = 0; place < present->state.held_count; place++) {
    for (uint32_t i = 0; i < unseen; i++) {
      TycheCard card = cards[i];
      if (card.id != present->state.held[place].card.id) continue;
      cards[i] = cards[--unseen];
      cards[unseen] = card;
    }
  }
}

static bool replays_to_question(Searcher *searcher, TycheRun *past, const TycheRun *present,
                                Guess guess) {
  TycheAction step;
  tyche_run_copy(past, present);
  ty_copy_state(&past->state, &present->pending.before);
  ty_adopt_state(past);
  ty_replace_secrets(past, guess);
  put_drawn_on_top(past, present);
  for (uint32_t i = 0; tyche_run_step(present, i, &step); i++) {
    if (step.type != TYCHE_DEAL && tyche_check(past, &step) != TYCHE_OK) return false;
    if (!ty_take_action(searcher, past, &step)) return false;
  }
  return is_same_question(&past->state.question, &present->state.question) &&
         past->pending.answers.answer_count == present->pending.answers.answer_count;
}

static bool make_up_past(Searcher *searcher, TycheRun *to, const TycheRun *from, Guess guess) {
  Guess past = {(uint32_t)ty_mix(guess.series, guess.index), 0};
  for (; past.index < PASTS_TRIED; past.index++) {
    searcher->work += WORK_OF_A_GUESS;
    if (!replays_to_question(searcher, to, from, past)) continue;
    ty_copy_state(&to->state, &from->state);
    ty_adopt_state(to);
    return true;
  }
  return false;
}

bool ty_determinize(Searcher *searcher, TycheRun *to, const TycheRun *from, Guess guess) {
  bool asked = from->state.question.kind;
  searcher->work += WORK_OF_A_GUESS;
  tyche_run_copy(to, from);
  // An action can follow only one guess, so a run that is itself made up keeps its own until the
  // action's last question.
  if (searcher->sees_secrets || (asked && from->pending.fork)) return true;
  if (asked && from->pending.entangled && !make_up_past(searcher, to, from, guess)) return false;
  ty_replace_secrets(to, guess);
  if (!asked) return true;
  to->pending.fork = to->pending.answers.answer_count + 1;
  ty_copy_state(&to->pending.forked, &to->state);
  return true;
}
