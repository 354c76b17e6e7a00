// Part of tyche.h: actions, and which are legal.

#ifndef TYCHE_ACTIONS_H
#define TYCHE_ACTIONS_H

// clang-format off
typedef enum {
  TYCHE_PLAY, TYCHE_DISCARD, TYCHE_CHOOSE_BOON, TYCHE_END_TURN, TYCHE_SKIP_BOON,
  TYCHE_ANSWER, // has one pick
  TYCHE_DEAL,   // begins an empty run, or the next scene of one that is between two; never listed
  TYCHE_COMMAND, TYCHE_TRAVEL,
  TYCHE_REORDER, // never listed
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
  uint32_t command;      // one of the scene's
  uint32_t lane, place;  // to travel to, and to put `card` at in its row; both from 1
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
  RESULT(DEALT, dealt, "the run has already been dealt; start another") \
  RESULT(NO_PLAYS, no_plays, "cards cannot be played in this scene; use one of its commands") \
  RESULT(NO_END_TURN, no_end_turn, "the turn cannot be ended in this scene; take another action") \
  RESULT(NO_COMMAND, no_command, "this scene has no such command") \
  RESULT(UNAVAILABLE, unavailable, "the command's condition does not hold") \
  RESULT(TOO_DEAR, too_dear, "it costs more than you have") \
  RESULT(ROW_FULL, row_full, "the row is full; make room in it first") \
  RESULT(NO_MAP, no_map, "there is no map to travel on in this scene") \
  RESULT(NO_PATH, no_path, "no path leads to that lane; pick one that the map joins to yours") \
  RESULT(FIXED_ORDER, fixed_order, "that card is in no row that can be reordered") \
  RESULT(BAD_PLACE, bad_place, "its row has no such place; count from 1") \
  RESULT(BETWEEN_SCENES, between_scenes, "the run is between two scenes; deal the next")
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

// One way to play a card: a branch at each `choose`, and what is then left to pick.
typedef struct TycheWay TycheWay;

// Visits each legal way to play a card, until `visit` returns false. Returns whether it saw all.
bool tyche_each_way(const TycheRun *run, uint32_t card,
                    bool (*visit)(void *data, const TycheWay *way), void *data);

// The hazards that the way can be aimed at, from index 0; then id 0. If there is one, it needs one.
TycheCard tyche_target(const TycheRun *run, const TycheWay *way, uint32_t index);

// What one pick of the action is for: the `branch` that this way takes at a `choose`; or if that is
// 0, a set of `min` to `max` candidates. Two sets may share no card.
typedef struct {
  const char *effect; // its kind, such as "discard"
  const char *prompt; // NULL unless the mod wrote one
  uint32_t branch, min, max, candidate_count;
} TycheDecision;

// Both count from 0. Past the last, they give false and id 0.
bool tyche_decision(const TycheWay *way, uint32_t index, TycheDecision *decision);
TycheCard tyche_candidate(const TycheRun *run, const TycheWay *way, uint32_t decision,
                          uint32_t index);

// Fills in up to `room` of the cards that a command can be used on now, and returns how many there
// are. Of a pile's identical copies it gives one. A usable command that takes no target gives one
// 0.
uint32_t tyche_command_targets(const TycheRun *run, uint32_t command, uint32_t *targets,
                               uint32_t room);

// What a command of the scene costs now, with that target or with 0.
int64_t tyche_price(const TycheRun *run, uint32_t command, uint32_t target);

typedef enum { TYCHE_ASKS_NOTHING, TYCHE_ASKS_CARDS, TYCHE_ASKS_BRANCH } TycheQuestionKind;

// What an action has stopped to ask: from `min` to `max` of the `choices`, which are card ids; or
// one of them, which are numbers of branches. An offer's branches are the `offered` templates, from
// 1, and 0 declines. Answer with a TYCHE_ANSWER.
typedef struct {
  TycheQuestionKind kind;
  const char *effect; // the kind that asks, such as "discard"
  TycheCause cause;
  TycheCard aimed; // if an effect is playing a card, and this asks for its target: that card
  TycheZone from;
  TycheDestination to;
  uint32_t keyword, currency;
  bool ordered; // the cards are the top of a pile, in its order
  uint32_t min, max, choice_count, offered_count;
  const uint32_t *choices, *offered;
  const int64_t *prices; // of those offered
} TycheQuestion;

TycheQuestion tyche_question(const TycheRun *run);

// The text of that branch, or for 0 the prompt. NULL if the mod wrote none.
const char *tyche_question_label(const TycheRun *run, uint32_t branch);

// A run at a question is an earlier position, the action taken there, and the answers so far. This
// gives each of those steps, and false past the last or if there is no question.
bool tyche_run_step(const TycheRun *run, uint32_t index, TycheAction *action);

#endif
