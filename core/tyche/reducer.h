// Part of tyche.h: the reducer.

#ifndef TYCHE_REDUCER_H
#define TYCHE_REDUCER_H

typedef struct TycheReducer TycheReducer;
typedef struct TycheCall TycheCall;

// Runs the script with that number. It must return normally: no longjmp or exception may leave it.
typedef void TycheScriptHost(void *data, TycheCall *call, uint32_t script);

// One reducer serves any number of runs. Without a `host`, an action that meets a script fails:
// the reducer that comes with a setup has the one that runs its mods' scripts.
TycheReducer *tyche_reducer_new(TycheScriptHost *host, void *data);
void tyche_reducer_free(TycheReducer *reducer);

// Either function may be NULL. Neither may use the reducer, or change the run.
typedef struct {
  // Meets each new question, in the state of `run`. It may fill in an answer and return true: the
  // action then goes on at once, and need not be run again. An illegal answer fails the action. An
  // action that has gone through many scenes stops at a question without calling this.
  bool (*answer)(void *data, const TycheRun *run, TycheAction *answer);
  // Meets each trigger or intercept whose filters have passed, before its condition is tested.
  void (*observe)(void *data, const TycheCause *power);
  void *data;
} TycheListener;

// Returns the listener that it had.
TycheListener tyche_reducer_listen(TycheReducer *reducer, TycheListener listener);

// Begins the run afresh, as far as its first decision. If that fails, it is left empty.
TycheResult tyche_start(TycheReducer *reducer, TycheRun *run, uint32_t seed);

// Checks the action in full, then applies it as far as its end or a question.
TycheResult tyche_dispatch(TycheReducer *reducer, TycheRun *run, const TycheAction *action);

// Loses the run, whatever it is waiting for.
TycheResult tyche_concede(TycheReducer *reducer, TycheRun *run);

// Gives the events of an action without taking it, using only what the player may know. A card
// that they could not know has template 0. `certain` is false if hidden things may change the rest.
TycheResult tyche_preview(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                          bool *certain);

// Whether the last preview, or action, stopped at a question.
bool tyche_asked(const TycheReducer *reducer);

// One number on a card's face, or of what a hazard will do.
typedef struct {
  const char *effect;  // its kind: a hit of any name, "heal", "draw", or one that has a subject
  uint32_t subject;    // of "gain", "lose" and "set", a resource; a keyword; or a mod's event
  int64_t plain;       // as its formula stands now
  int64_t intercepted; // after any bonus and the intercepts, but before armour
  int64_t times;       // by the loops around it
  bool on_hero;        // it hits or heals the hero, or gives the hero a status
  bool conditional;    // it stands in a `when`, `choose`, `random` or `each`
} TycheForeseen;

// The numbers of a card in a row as if it had just been paid for, at `target` or 0; or those of a
// hazard's `on_end_of_turn` and next move. Fills in up to `room`, and returns how many there are.
// It runs no effect and reads no secret. For all that an action would do, use tyche_preview.
uint32_t tyche_foresee(TycheReducer *reducer, const TycheRun *run, uint32_t card, uint32_t target,
                       TycheForeseen *amounts, uint32_t room);

// clang-format off
typedef enum {
  TYCHE_NO_FAILURE, TYCHE_FAILED_SCRIPT, TYCHE_FAILED_EVENTS, TYCHE_FAILED_DEPTH,
  TYCHE_FAILED_STEPS, TYCHE_FAILED_QUESTIONS, TYCHE_FAILED_INTERCEPTS,
  TYCHE_FAILED_ANSWER, // a listener's was illegal, or a script asked otherwise when run again
  TYCHE_FAILED_SCENES, TYCHE_FAILED_LINE, TYCHE_FAILED_MAPS,
} TycheFailureKind;
// clang-format on

// The owner of the script, or those that take part in the loop, latest first.
typedef struct {
  TycheFailureKind kind;
  uint32_t cause_count;
  TycheCause causes[8];
} TycheFailure;

// What the reducer last did. All four stay valid until it is next used.
const TycheEvent *tyche_events(const TycheReducer *reducer, size_t *count);
const TycheBoon *tyche_event_boon(const TycheReducer *reducer, const TycheEvent *event);
const char *tyche_failure(const TycheReducer *reducer); // after TYCHE_FAILED: what went wrong
TycheFailure tyche_failure_cause(const TycheReducer *reducer);

#endif
