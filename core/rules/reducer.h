// The reducer, which is the working memory of one action, and the two things that every rule does
// with it: emit events, and stop.

#ifndef TYCHE_RULES_REDUCER_H
#define TYCHE_RULES_REDUCER_H

#include <string.h>

#include "queries/active.h"
#include "queries/effective.h"

// The cards that a selection has selected, in zone order.
typedef struct {
  uint32_t count;
  uint32_t places[TYCHE_MAX_CARDS];
  TycheCard cards[TYCHE_MAX_CARDS];
} Selected;

// One run of a card's effect, a hook, a move, a power, a command or a scene's step. The effects
// nested in it share it.
typedef struct Frame {
  TycheCause cause; // each event that it emits gets a copy
  Scope scope;
  bool cancelled; // it is an intercept's, and has run `cancel`
  bool stopped;   // it is the move of a hazard that has been cleared, so the rest is skipped
  bool entangled; // what is left of it depends on a secret
  bool has_note;
  struct Frame *outer;
  const TychePick *picks; // of the play, used up in order. NULL where decisions are questions
  const uint32_t *picked;
  const TycheEvent *event; // of a trigger
  Selected *report;        // inside a script: where it finds what was last selected
} Frame;

// A number that was rolled or noted under a secret carries it into the rest of the frame.
static inline bool ty_keeps_number(const Frame *frame) {
  return frame->scope.rolled || frame->has_note;
}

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
enum { MAX_OFFERINGS = 4096, MAX_BOON_EVENTS = 1024 };

// Who meets a question that has no answer yet.
typedef enum {
  ASK_THE_GUESSER, // so the action stops at one only once it has gone through many scenes
  ASK_THE_LISTENER,
  ASK_NOBODY,
} Asking;

typedef void Guesser(void *data, const TycheRun *run, TycheAction *answer);

// What starts at zero for each action.
typedef struct {
  Playing *playing;
  uint64_t hook_mask; // the moments that settling must look at, though no power awaits them
  uint16_t depth;
  uint16_t turns;         // that have begun in this step of the action
  uint32_t asked_earlier; // questions, in the scenes that the action has left behind
  uint16_t offer_count, offering_count;
  uint16_t asked, answered; // questions in this scene, and how many of them `answers` holds
  uint16_t picked_count;    // in the answers to those asked
  uint16_t old_events;      // that an earlier step of the action has given
  uint16_t scenes_in_a_row; // that have ended since the last one with a decision; 0 in the first
  uint16_t decided_at;      // the index of the first event of that last one
  uint16_t earlier_offers;  // boons, of the scenes left behind
  uint8_t asking;
  bool halted, failed, paused;
  bool replaying; // it has not yet come back to the question that is being answered
  bool script_ran, ends_turn, foe_turn;
} Progress;

struct TycheReducer {
  TycheRun *run;
  TycheEvent *event_end;   // where the next event goes
  TycheEvent *event_limit; // how far `event_end` may move; halting brings it down to there
  TycheEvent *last_event;  // the last that this scene may fill without failing
  TycheEvent *unsettled;
  int64_t steps_left;
  Frame *frame; // the innermost
  Progress now;

  Frame root; // stands for the turn and the player
  TycheScriptHost *host;
  void *host_data;
  TycheListener listener;
  Guesser *guess;
  void *guess_data;
  Blindness *blind_after; // in the preview of an answer: what the run gets at its question
  bool entangled;         // see Pending
  bool stops_before_turn; // and before a scene: a bot wants the position before the luck of either
  TycheFailure failure_cause;
  char failure[1400];

  // Room for the scene before a decision, those in a row after it, and the one that goes too far.
  TycheEvent events[2 * TYCHE_MAX_EVENTS + TYCHE_MAX_EVENTS_IN_A_ROW + 2 + TYCHE_MAX_HAND];
  TycheBoon offers[MAX_BOON_EVENTS];
  Offering offerings[MAX_OFFERINGS];
  Answers answers;
  TycheAction answer;
  TycheState snapshot;   // of the run as this step found it
  TycheState checkpoint; // between the last two scenes that the action has been in
  TycheState paused;     // at the question
  Blindness blindness;
  TycheRun spare; // what a preview plays on
  Remembered remembered[MAX_REMEMBERED];
  Tiers eligible; // what is left of a pool for one draw
  uint32_t eligible_templates[TYCHE_MAX_TEMPLATES];
  Level levels[TYCHE_MAX_DEPTH + 1];
};

// Gives the action the whole of each limit, from its next event on.
static inline void ty_renew_limits(TycheReducer *reducer) {
  reducer->last_event = reducer->event_end + TYCHE_MAX_EVENTS - 1;
  reducer->event_limit = reducer->event_end + TYCHE_MAX_EVENTS + 1;
  reducer->steps_left = TYCHE_MAX_STEPS;
}

// Clears the events and counts of the last action.
static inline void ty_begin(TycheReducer *reducer, TycheRun *run) {
  reducer->run = run;
  run->remembered = reducer->remembered;
  reducer->event_end = reducer->unsettled = reducer->events;
  ty_renew_limits(reducer);
  memset(&reducer->now, 0, sizeof reducer->now);
}

// These stop everything. The first to be called counts.
void ty_halt(TycheReducer *reducer);
void ty_end_run(TycheReducer *reducer, TycheStatus status, TycheLossCause cause);
void ty_fail_script(TycheReducer *reducer, const char *message);
void ty_fail_limit(TycheReducer *reducer, TycheFailureKind limit);
void ty_fail_answer(TycheReducer *reducer);

// Whether the frame's effects are to go on.
static inline bool ty_goes_on(const TycheReducer *reducer, const Frame *frame) {
  return !(reducer->now.halted | frame->stopped);
}

static inline void ty_fill_event(TycheEvent *event, const Frame *frame, TycheEventType type,
                                 TycheCard card, uint32_t subject, int64_t amount, int64_t value) {
  event->type = type;
  event->subject = subject;
  event->card = card;
  event->amount = amount;
  event->value = value;
  event->cause = frame->cause;
}

// It makes no call, so that its callers need save no registers. An event past `event_limit` is
// written and not counted; ty_check_event_limit then fails the action.
static inline void ty_emit(TycheReducer *reducer, TycheEventType type, TycheCard card,
                           uint32_t subject, int64_t amount, int64_t value) {
  TycheEvent *event = reducer->event_end;
  if (!TY_RARELY(event == reducer->event_limit)) reducer->event_end = event + 1;
  ty_fill_event(event, reducer->frame, type, card, subject, amount, value);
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
                                 int64_t value) {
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
  if (TY_RARELY(reducer->event_end > reducer->last_event + 1)) {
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

// The cause of what a power does.
static inline TycheCause ty_power_cause(const IndexedPower *power, TycheCard holder) {
  return (TycheCause){holder, power->power, .origin = TYCHE_ORIGIN_POWER, .by_effect = true};
}

// Tells the listener of a power whose filters have passed.
static inline void ty_observe(const TycheReducer *reducer, const IndexedPower *power,
                              TycheCard holder) {
  if (TY_RARELY(reducer->listener.observe) && reducer->now.asking == ASK_THE_LISTENER &&
      !reducer->now.replaying) {
    TycheCause cause = ty_power_cause(power, holder);
    reducer->listener.observe(reducer->listener.data, &cause);
  }
}

#endif
