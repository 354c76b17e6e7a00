// Looking ahead on a copy of the run from which the secrets have been erased.

#include "reducer/preview.h"

#include "queries/legality.h"
#include "reducer/perform.h"

TycheRun *ty_begin_blind(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                         Guesses *guesses) {
  tyche_run_copy(&reducer->spare, run);
  reducer->blindness.guesses = guesses;
  reducer->blindness.next_event = &reducer->event_end;
  ty_erase_secrets(&reducer->spare, &reducer->blindness, action);
  ty_begin(reducer, &reducer->spare);
  reducer->now.asking = ASK_NOBODY;
  return &reducer->spare;
}

// The picks may be for decisions that a concealed hazard's modifier gave the card, or took from it.
static void perform_blind(TycheReducer *reducer, const TycheAction *action) {
  if (action->type == TYCHE_PLAY && !ty_picks_fit(reducer->run, action)) {
    ty_meet_secret(reducer->run);
  } else {
    ty_perform(reducer, action);
  }
}

// Blanks the card if it is an unknown, keeping its id only if the player sees that in `run`'s rows.
// Returns whether it was known.
static bool scrub(const TycheRun *run, TycheCard *card) {
  if (!card->id || !ty_is_unknown(run, *card)) return true;
  card->template_id = 0;
  if (ty_held_place(run, card->id) == NOWHERE) card->id = 0;
  return false;
}

// Returns whether every event was about known things.
static bool scrub_events(TycheReducer *reducer, const TycheRun *run) {
  const TycheEvent *first_unknown = reducer->blindness.first_unknown;
  const TycheEvent *end = first_unknown ? first_unknown : reducer->event_end;
  TycheEvent *kept = reducer->events + reducer->now.old_events;
  bool known = !first_unknown;
  for (const TycheEvent *next = kept; next < end; next++) {
    TycheEvent event = *next;
    bool about_known = scrub(run, &event.card);
    known &= about_known && event.type != TYCHE_BOON_OFFERED;
    if (!scrub(run, &event.cause.card)) event.cause.index = 0;
    if (event.type == TYCHE_BOON_OFFERED) reducer->offers[event.subject].offered_count = 0;
    // An unknown's depth is all applied, and would seem to wear off where a printed one does not.
    if (about_known || event.type != TYCHE_KEYWORD_REMOVED) *kept++ = event;
  }
  reducer->event_end = kept;
  if (first_unknown) reducer->now.paused = false;
  return known;
}

TycheResult tyche_preview(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                          bool *certain) {
  ty_begin(reducer, &reducer->spare);
  *certain = true;
  TycheResult result = tyche_check(run, action);
  if (result) return result;
  ty_begin_blind(reducer, run, action, NULL);
  perform_blind(reducer, action);
  if (!reducer->now.replaying) {
    *certain = scrub_events(reducer, run) && !reducer->blindness.doubtful;
  }
  // A failure that may have come of an unknown is no forecast of the real action.
  if (!reducer->now.failed || !*certain) return TYCHE_OK;
  ty_forget_events(reducer);
  return TYCHE_FAILED;
}

bool ty_preview_pried(const TycheReducer *reducer) {
  return reducer->blindness.pried;
}

// What an offer holds is unknown, and might be anything that the player needs.
static void guess_answer(void *data, const TycheRun *run, TycheAction *answer) {
  const Question *question = &run->state.question;
  ((Guesses *)data)->asked |= !run->blind->first_unknown;
  if (question->offered_count) ty_meet_secret(run);
  if (question->kind == TYCHE_ASKS_BRANCH) {
    answer->picks[0].branch = question->choices[ty_guess(run, question->choice_count)];
    return;
  }
  uint32_t count = question->min + ty_guess(run, question->max - question->min + 1);
  answer->picks[0].count = count;
  for (uint32_t i = 0, at = 0; i < count; i++, at++) {
    at = ty_guess_next(run, at, question->choice_count, count - i);
    answer->picked[i] = question->choices[at];
  }
}

bool ty_forecast(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                 Guesses *guesses) {
  ty_begin(reducer, &reducer->spare);
  if (tyche_check(run, action)) return false;
  ty_begin_blind(reducer, run, action, guesses);
  reducer->now.asking = ASK_THE_GUESSER;
  reducer->guess = guess_answer;
  reducer->guess_data = guesses;
  perform_blind(reducer, action);
  TycheEvent *first_unknown = reducer->blindness.first_unknown;
  if (first_unknown) {
    reducer->event_end = first_unknown;
  } else if (reducer->now.failed) {
    ty_forget_events(reducer);
  }
  for (TycheEvent *event = reducer->events; event < reducer->event_end; event++) {
    if (ty_printed(run, event->card)->hazard) scrub(run, &event->card);
    scrub(run, &event->cause.card);
    if (event->type == TYCHE_BOON_OFFERED) reducer->offers[event->subject].offered_count = 0;
  }
  return !first_unknown && !reducer->now.failed && !reducer->now.paused;
}
