// Part of tyche.h: runs and their state.

#ifndef TYCHE_STATE_H
#define TYCHE_STATE_H

typedef struct TycheRun TycheRun;

typedef enum { TYCHE_PLAYING, TYCHE_WON, TYCHE_LOST } TycheStatus;

// clang-format off
typedef enum {
  TYCHE_NOT_LOST, TYCHE_LOST_HP, TYCHE_LOST_NO_PLAYER_CARDS, TYCHE_LOST_STUCK,
  TYCHE_LOST_NO_HAZARDS, TYCHE_LOST_CONCEDED, TYCHE_LOSS_CAUSES
} TycheLossCause;
// clang-format on

// One copy of a template. Its id is never used again in the same run.
typedef struct {
  uint32_t id, template_id;
} TycheCard;

typedef struct {
  TycheCard card;
  int32_t progress, frozen;
} TycheHeld;

typedef struct {
  uint32_t card, keyword;
  int32_t value;
} TycheApplied;

typedef struct {
  uint32_t pool;
  int32_t choose_count;
  int32_t act_index; // -1 unless it is an act boon
  TycheDestination to;
  uint32_t offered_count, offered[TYCHE_MAX_OFFERED];
  bool optional;
} TycheBoon;

typedef struct {
  uint32_t a, b, c, d;
} TycheRng;

// What makes things happen: a card's effect, hook or intent; or a power, with its holder if any.
typedef struct {
  TycheCard card;
  const TycheTrigger *trigger;
  const TycheIntercept *intercept;
} TycheCause;

typedef enum { TYCHE_ASKS_NOTHING, TYCHE_ASKS_CARDS, TYCHE_ASKS_BRANCH } TycheQuestionKind;

// What an action has stopped to ask: from `min` to `max` of the `choices`, which are card ids; or
// one of them, which are numbers of branches or of `offered` templates, with 0 for declining.
typedef struct {
  TycheQuestionKind kind;
  TycheCause cause;
  TycheCard target; // of the effect that asks
  TycheCard aimed;  // if an effect is playing a card, and this asks for its target: that card

  // What a script applies is gone when it returns. `effect` is then NULL, except to a listener,
  // and the fields after it are all that is left of it. Otherwise they are the effect's.
  const TycheEffect *effect;
  TycheEffectKind effect_kind;
  TycheZone from;
  TycheDestination to;
  uint32_t keyword, currency;
  bool ordered; // the cards are the top of a pile, in its order

  uint32_t min, max, choice_count, offered_count, labels_size;
  uint32_t choices[TYCHE_MAX_CARDS], offered[TYCHE_MAX_OFFERED];
  char labels[8192]; // see tyche_question_label
} TycheQuestion;

// The text of the `option` that is that branch. NULL if it has none, or those before it fill 8 KB.
const char *tyche_question_label(const TycheQuestion *question, uint32_t branch);

// Everything that a run knows. It is flat, and only the counted part of each array means anything.
// The layout is no file format: save ids as strings.
typedef struct {
  TycheStatus status;
  TycheLossCause loss_cause;
  int32_t turn, act_index, pending_destroy;
  int32_t resources[TYCHE_FIRST_COUNTER]; // by id; tyche_resource reads counters too
  int32_t plays, progress;                // this turn's
  int32_t rewarded_act;                   // the last act that needs no act boon
  bool refilled_without_cards, loss_check_due;
  uint32_t next_id;
  uint32_t future_id, future_count; // the hazards of the acts to come have these consecutive ids
  TycheRng rng;

  uint32_t hand_count, draw_count, discard_count, world_count;
  uint32_t applied_count, counter_count, tally_count, boon_count;
  TycheHeld hand[TYCHE_MAX_HAND];
  TycheCard draw[TYCHE_MAX_CARDS], discard[TYCHE_MAX_CARDS], world[TYCHE_MAX_CARDS]; // top last
  TycheApplied applied[TYCHE_MAX_HAND * TYCHE_MAX_APPLIED + TYCHE_MAX_LASTING];      // in any zone
  TycheEntry counters[TYCHE_MAX_COUNTERS]; // a counter that is not listed is at its start
  TycheEntry tallies[TYCHE_MAX_CARDS];     // this turn's plays of each template
  TycheBoon boons[TYCHE_MAX_BOONS];

  uint32_t exhausted_count, resolving_count, intent_count;
  uint32_t draw_seen, world_seen;           // how many of the top cards the player knows
  TycheCard exhausted[TYCHE_MAX_EXHAUSTED]; // top last
  TycheCard resolving[TYCHE_MAX_DEPTH + 2]; // outermost first
  TycheEntry intents[TYCHE_MAX_HAND];       // by card id: the index of its next; if not listed, 0
  TycheQuestion question;
} TycheState;

// Makes a run with nothing in it, ready for tyche_start, tyche_run_copy or tyche_run_set_state.
TycheRun *tyche_run_new(const TycheSetup *setup);
void tyche_run_free(TycheRun *run);

// Makes `to` a clone of `from`, setup and all.
void tyche_run_copy(TycheRun *to, const TycheRun *from);

// The state, in place: it changes as the run does.
const TycheState *tyche_run_state(const TycheRun *run);

// Puts the run in any valid position. Returns NULL, or what is wrong with `state`. If the world
// has another number of hazards to come than `state` says, they get new ids. One at a question is
// not valid: see tyche_run_before.
const char *tyche_run_set_state(TycheRun *run, const TycheState *state);

// The cards of a pile, or those in play, with the top last. NULL for any other zone.
const TycheCard *tyche_pile(const TycheState *state, TycheZone zone, uint32_t *count);

// The card with that id, in whatever zone; or id 0.
TycheCard tyche_find_card(const TycheRun *run, uint32_t id);

// Returns NULL, or the invariant that the run breaks. It is for tests: play breaks none.
const char *tyche_run_fault(const TycheRun *run);

// A digest of the state, the same on every machine. Unrelated content does not affect it.
uint64_t tyche_run_hash(const TycheRun *run);

// These three read the run as the rules do. An id that the content lacks is worth 0.
int32_t tyche_resource(const TycheRun *run, uint32_t resource);
int32_t tyche_hand_size(const TycheRun *run);
double tyche_intensity(const TycheRun *run);

// Whether a condition, whose ids must be valid, holds now.
bool tyche_holds(const TycheRun *run, const TycheCondition *condition);

enum { TYCHE_MAX_PARTS = 256, TYCHE_MAX_LISTED_KEYWORDS = TYCHE_MAX_KEYWORDS + 1 };

// A card in hand, with its marks and the card modifiers folded in.
typedef struct {
  const char *name;
  int32_t cost;
  bool exhaust, concealed;
  uint32_t part_count, keyword_count;
  const TycheEffects *parts[TYCHE_MAX_PARTS];     // the effect is these, one after another
  TycheEntry keywords[TYCHE_MAX_LISTED_KEYWORDS]; // those above 0
  bool retain;
} TycheEffective;

// Describes `hand[place]`. Returns false if there is none.
bool tyche_effective(const TycheRun *run, uint32_t place, TycheEffective *effective);

#endif
