// Part of tyche.h: actions, and which are legal.

#ifndef TYCHE_ACTIONS_H
#define TYCHE_ACTIONS_H

// clang-format off
typedef enum {
  TYCHE_PLAY, TYCHE_DISCARD, TYCHE_CHOOSE_BOON, TYCHE_END_TURN, TYCHE_SKIP_BOON,
  TYCHE_ANSWER, // has one pick
  TYCHE_DEAL,   // the opening deal of an empty run, as tyche_start makes it; never listed
} TycheActionType;
// clang-format on

// The answer to one decision: a `branch` from 1, or else a set of `count` cards.
typedef struct {
  uint32_t branch, count;
} TychePick;

typedef struct {
  TycheActionType type;
  uint32_t card, target; // card ids
  uint32_t template_id;  // the boon to choose
  uint32_t pick_count;
  TychePick picks[TYCHE_MAX_DECISIONS];
  uint32_t picked[TYCHE_MAX_CARDS]; // the ids of all the sets, one set after another
} TycheAction;

// What came of an action: RESULT(constant, name, explanation).
// clang-format off
#define TYCHE_RESULTS(RESULT) \
  RESULT(OK, ok, "done") \
  RESULT(UNKNOWN_ACTION, unknown_action, "that is not a type of action") \
  RESULT(RUN_OVER, run_over, "the run is over; start another") \
  RESULT(BOON_PENDING, boon_pending, "a boon is waiting; choose it first") \
  RESULT(NO_BOON, no_boon, "no boon is on offer; play a card or end the turn") \
  RESULT(NOT_OFFERED, not_offered, "that template is not on offer") \
  RESULT(NOT_IN_HAND, not_in_hand, "that card is not in hand") \
  RESULT(NOT_A_CARD, not_a_card, "a hazard cannot be played; clear it or discard it") \
  RESULT(NOT_A_HAZARD, not_a_hazard, "only a hazard can be discarded; play it or end the turn") \
  RESULT(NOT_DISCARDABLE, not_discardable, "it cannot be discarded; clear it with progress") \
  RESULT(FROZEN, frozen, "it is frozen; thaw it or wait") \
  RESULT(NO_ENERGY, no_energy, "it costs more energy than you have") \
  RESULT(UNPLAYABLE, unplayable, "its condition for being played does not hold") \
  RESULT(NO_TARGET, no_target, "there is no hazard that it can target") \
  RESULT(NO_CANDIDATES, no_candidates, "there are too few cards for it to pick") \
  RESULT(TOO_COMPLEX, too_complex, "it has more decisions or added effects than a play can hold") \
  RESULT(PICK_COUNT, pick_count, "give exactly one pick for each of its decisions") \
  RESULT(BAD_BRANCH, bad_branch, "pick one of its branches, by number") \
  RESULT(BAD_SET, bad_set, "pick an allowed number of its candidates, each only once") \
  RESULT(EXTRA_TARGET, extra_target, "it takes no target; leave the target out") \
  RESULT(BAD_TARGET, bad_target, "it needs one of its legal targets") \
  RESULT(FAILED, failed, "it ran into a limit or a script's error") \
  RESULT(QUESTION_PENDING, question_pending, "a question is waiting; answer it first") \
  RESULT(NO_QUESTION, no_question, "no question is waiting; play a card or end the turn") \
  RESULT(NOT_OPTIONAL, not_optional, "this boon cannot be skipped; choose one of its cards") \
  RESULT(DEALT, dealt, "the run has already been dealt; start another")
// clang-format on

#define TYCHE_RESULT_CONSTANT(constant, ...) TYCHE_##constant,
typedef enum { TYCHE_RESULTS(TYCHE_RESULT_CONSTANT) } TycheResult;

const char *tyche_result_text(TycheResult result);

// Whether tyche_dispatch would accept the action.
TycheResult tyche_check(const TycheRun *run, const TycheAction *action);

// Whether any action plays this card, or discards this hazard; if none does, why.
TycheResult tyche_usable(const TycheRun *run, uint32_t card);

// Visits every distinct legal action, until `visit` returns false. Returns whether it saw them
// all. There can be billions, so interfaces use tyche_each_way, and bots sample.
bool tyche_each_action(const TycheRun *run, bool (*visit)(void *data, const TycheAction *action),
                       void *data);

// A `choose` and the branch taken, from 1; or a selection, its bounds and its candidates.
typedef struct {
  const TycheEffect *effect;
  uint32_t branch, min, max, candidate_count;
  uint16_t places[TYCHE_MAX_CARDS]; // tyche_candidate turns these into cards
} TycheDecision;

// One way to play a card: a branch at each `choose`, and what is then left to pick.
typedef struct {
  bool targeted;
  uint64_t targets; // bit i is set if hand[i] is a legal target
  uint32_t decision_count;
  TycheDecision decisions[TYCHE_MAX_DECISIONS];
} TycheWay;

// Visits each legal way to play a card, until `visit` returns false. Returns whether it saw all.
bool tyche_each_way(const TycheRun *run, uint32_t card,
                    bool (*visit)(void *data, const TycheWay *way), void *data);
TycheCard tyche_candidate(const TycheRun *run, const TycheDecision *decision, uint32_t index);

// A run at a question is the position before its action, that action, and the answers so far. To
// restore one, set that position and dispatch each step. These give NULL and false elsewhere, and
// past the last step.
const TycheState *tyche_run_before(const TycheRun *run);
bool tyche_run_step(const TycheRun *run, uint32_t index, TycheAction *action);

#endif
