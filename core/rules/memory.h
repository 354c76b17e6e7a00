// The reducer's working memory, and the two things that every rule does: emit and stop.

#ifndef TYCHE_RULES_MEMORY_H
#define TYCHE_RULES_MEMORY_H

#include <string.h>

#include "queries/active.h"
#include "queries/effective.h"

// The cards that a selection has selected, in zone order.
typedef struct {
  uint32_t count;
  uint16_t places[TYCHE_MAX_CARDS];
  TycheCard cards[TYCHE_MAX_CARDS];
} Selected;

// One run of a card's effect, a hook, an intent or a power. It begins as each of its events ends.
typedef struct Frame {
  TycheCause cause;
  bool by_effect; // false only of the root, which stands for the turn and the player
  _Alignas(void *) Scope scope;
  bool cancelled;
  bool entangled; // what is left of it depends on a secret
  struct Frame *outer;
  const TychePick *picks; // of the play, used up in order. NULL where decisions are questions
  const uint32_t *picked;
  const TycheEvent *event; // of a trigger
  Selected *report;        // inside a script: where it finds what was last selected
} Frame;
enum { STAMP_SIZE = sizeof(TycheEvent) - offsetof(TycheEvent, source) };
_Static_assert(offsetof(Frame, by_effect) ==
                       offsetof(TycheEvent, by_effect) - offsetof(TycheEvent, source) &&
                   offsetof(Frame, scope) == STAMP_SIZE,
               "a frame begins as an event ends");

// A card that is being played. Transforming the card changes it here too.
typedef struct Playing {
  TycheCard card;
  struct Playing *outer;
} Playing;

// What an effect needs while others run inside it, and is too large for the stack.
typedef struct {
  Selected selected;
  Wording wording;
} Level;

// A template that was offered to the player, or then taken.
typedef struct {
  uint32_t template_id;
  bool taken;
} Offering;
enum { MAX_OFFERINGS = 4096 };

// Who meets a question that has no answer yet.
typedef enum {
  ASK_THE_GUESSER, // so the action never stops at one
  ASK_THE_LISTENER,
  ASK_NOBODY,
} Asking;

typedef void Guesser(void *data, const TycheRun *run, TycheAction *answer);

// What starts at zero for each action.
typedef struct {
  Playing *playing;
  uint64_t hook_mask; // the moments that settling must look at, though no power awaits them
  uint32_t depth;
  uint16_t offer_count, offering_count;
  uint16_t asked, answered; // questions so far, and how many of them `answers` holds
  uint16_t picked_count;    // in the answers to those asked
  uint16_t old_events;      // that an earlier step of the action has given
  uint8_t asking;
  bool halted, failed, paused;
  bool replaying; // it has not yet come back to the question that is being answered
  bool script_ran, ends_turn;
} Progress;

struct TycheReducer {
  TycheRun *run;
  TycheEvent *event_end;   // where the next event goes
  TycheEvent *event_limit; // how far `event_end` may move; halting brings it down to there
  TycheEvent *unsettled;
  int64_t steps_left;
  Frame *frame; // the innermost
  Progress now;

  Frame root;
  TycheScriptHost *host;
  void *host_data;
  TycheListener listener;
  Guesser *guess;
  void *guess_data;
  Blindness *blind_after; // in the preview of an answer: what the run gets at its question
  bool entangled;         // see Pending
  bool stops_at_dusk;     // a bot wants the end of a turn without the start of the next
  TycheFailure failure_cause;
  char failure[1400];

  TycheEvent events[TYCHE_MAX_EVENTS + 2 + TYCHE_MAX_HAND];
  TycheBoon offers[TYCHE_MAX_BOONS];
  Offering offerings[MAX_OFFERINGS];
  Answers answers;
  TycheAction answer;
  TycheState snapshot; // of the run as this step found it
  TycheState paused;   // at the question
  Blindness blindness;
  TycheRun spare; // what a preview plays on
  Level levels[TYCHE_MAX_DEPTH + 1];
};

// Clears the events and counts of the last action.
static inline void ty_begin(TycheReducer *reducer, TycheRun *run) {
  reducer->run = run;
  reducer->event_end = reducer->unsettled = reducer->events;
  reducer->event_limit = reducer->events + TYCHE_MAX_EVENTS + 1;
  reducer->steps_left = TYCHE_MAX_STEPS;
  memset(&reducer->now, 0, sizeof reducer->now);
}

// These stop everything. The first to be called counts.
void ty_halt(TycheReducer *reducer);
void ty_end_run(TycheReducer *reducer, TycheStatus status, TycheLossCause cause);
void ty_fail_script(TycheReducer *reducer, const char *message);
void ty_fail_limit(TycheReducer *reducer, TycheFailureKind limit);
void ty_fail_answer(TycheReducer *reducer);

// What is given is followed by the cause, from the innermost frame.
static inline void ty_word_event(TycheEvent *event, const Frame *frame, TycheEventType type,
                                 TycheCard card, uint32_t subject, int32_t amount, int32_t value) {
  event->type = type;
  event->subject = subject;
  event->card = card;
  event->amount = amount;
  event->value = value;
  memcpy((char *)event + offsetof(TycheEvent, source), frame, STAMP_SIZE);
}

// It makes no call, so that its callers need save no registers. An event past `event_limit` is
// written and not counted; ty_check_event_limit then fails the action.
static inline void ty_emit(TycheReducer *reducer, TycheEventType type, TycheCard card,
                           uint32_t subject, int32_t amount, int32_t value) {
  TycheEvent *event = reducer->event_end;
  if (!TY_RARELY(event == reducer->event_limit)) reducer->event_end = event + 1;
  ty_word_event(event, reducer->frame, type, card, subject, amount, value);
}

// Emits events for up to a hand of cards. The caller fills them in, from the one returned.
static inline TycheEvent *ty_emit_many(TycheReducer *reducer, uint32_t count) {
  TycheEvent *first = reducer->event_end;
  reducer->event_end = first + count < reducer->event_limit ? first + count : reducer->event_limit;
  return first;
}

static inline void ty_emit_card(TycheReducer *reducer, TycheEventType type, TycheCard card) {
  ty_emit(reducer, type, card, 0, 0, 0);
}

static inline void ty_emit_plain(TycheReducer *reducer, TycheEventType type, uint32_t subject,
                                 int32_t value) {
  ty_emit(reducer, type, (TycheCard){0}, subject, 0, value);
}

// The first event of this step of the action.
static inline const TycheEvent *ty_new_events(const TycheReducer *reducer) {
  return reducer->events + reducer->now.old_events;
}

static inline void ty_forget_events(TycheReducer *reducer) {
  reducer->event_end = reducer->events;
  reducer->now.old_events = 0;
}

static inline void ty_check_event_limit(TycheReducer *reducer) {
  if (TY_RARELY(reducer->event_end > reducer->events + TYCHE_MAX_EVENTS)) {
    ty_fail_limit(reducer, TYCHE_FAILED_EVENTS);
  }
}

// Counts work that emits no event, so that a loop of it ends too.
static inline void ty_charge(TycheReducer *reducer, int64_t steps) {
  reducer->steps_left -= steps;
  if (TY_RARELY(reducer->steps_left < 0)) ty_fail_limit(reducer, TYCHE_FAILED_STEPS);
}

// The same for things that may read keywords, and so test every card modifier and every mark.
static inline void ty_charge_readers(TycheReducer *reducer, int64_t count) {
  const TycheRun *run = reducer->run;
  if (TY_RARELY(run->summary.moments >> AT_CARD)) count *= ty_reading_weight(run);
  ty_charge(reducer, count);
}

static inline TycheRng *ty_deciding_rng(TycheReducer *reducer) {
  ty_meet_secret(reducer->run);
  return &reducer->run->state.rng;
}

// Tells the listener of a power whose filters have passed.
static inline void ty_observe(const TycheReducer *reducer, const Power *power, TycheCard holder) {
  if (TY_RARELY(reducer->listener.observe) && reducer->now.asking == ASK_THE_LISTENER &&
      !reducer->now.replaying) {
    reducer->listener.observe(reducer->listener.data,
                              &(TycheCause){holder, power->trigger, power->intercept});
  }
}

#endif
