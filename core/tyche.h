// libtyche: the rules of the game, in C11 with nothing but libc.
//
// Four objects make a game. Each is built from the one before it, which must outlive it.
//
//   TycheDefinitions  Your own tables of cards, hazards and worlds, or those compiled from mods.
//   TycheContent      The definitions, checked and analysed.
//   TycheSetup        One world with one set of modifiers.
//   TycheRun          One game in progress.
//
// A fifth, TycheReducer, is the working memory that applies an action to a run.
//
// Ownership.  What a `_new` function returns is yours, until you pass it to the matching `_free`,
//             which accepts NULL. Nothing else allocates, so play cannot run out of memory.
// Lifetimes.  Definitions and modifiers are borrowed, with all that they point to: keep them alive
//             and unchanged for as long as the content or setup made from them.
// Threads.    Content and setups never change, and any number of threads may share them. A run or
//             a reducer belongs to one thread at a time. The library has no mutable global.
// Failure.    Nothing here exits, aborts or prints. A `_new` function returns NULL; an action that
//             is refused or fails returns the reason, and leaves its run as it was.
// Numbers.    Ids count from 1, and 0 means none, so a field left out of an initialiser is absent.
//             Enumerations may gain values in later releases.

#ifndef TYCHE_H
#define TYCHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TYCHE_VERSION "1.0.0"

// ------------------------------------------------------------------------------------------------
// Limits. docs/limits.md says what happens at each.

enum {
  TYCHE_BASE_HAND_SIZE = 6,
  TYCHE_START_PLAYER_CARDS = 4,
  TYCHE_BASE_HP = 10,

  TYCHE_MAX_TEMPLATES = 50000,
  TYCHE_MAX_KEYWORDS = 4096,
  TYCHE_MAX_COUNTERS = 4096,
  TYCHE_MAX_NESTING = 64, // effects or conditions inside each other, as written

  TYCHE_MAX_HAND = 64,
  TYCHE_MAX_CARDS = 1024, // live in one run, counting the acts to come
  TYCHE_MAX_BOONS = 64,   // pending at once
  TYCHE_MAX_OFFERED = 32, // in one boon
  TYCHE_MAX_APPLIED = 8,  // applied keywords on one card
  TYCHE_MAX_DECISIONS = 32,

  TYCHE_MAX_EVENTS = 10000, // in one action, like the next two
  TYCHE_MAX_DEPTH = 200,
  TYCHE_MAX_STEPS = 1000000, // effects run, and triggers and card modifiers tested
};

// ------------------------------------------------------------------------------------------------
// Definitions. docs/rules.md gives the exact meaning of every field.

// The id of the template, pool or world at index i of its list is i + 1. Keywords and counters
// follow the built-in ones: theirs are i + TYCHE_FIRST_KEYWORD and i + TYCHE_FIRST_COUNTER.
enum { TYCHE_CONCEALED = 1, TYCHE_FIRST_KEYWORD };
enum { TYCHE_HP = 1, TYCHE_ENERGY, TYCHE_LIGHT, TYCHE_HEAT, TYCHE_BRACE, TYCHE_FIRST_COUNTER };

// Every kind of effect: KIND(constant, name, fields, rules text, meaning). A field is a member of
// TycheEffect that is OPTIONAL, REQUIRED, or has a DEFAULT when a mod leaves it out. Dispatch,
// validation, rules text, editor annotations and the reference page all follow from these lists.
// clang-format off
#define TYCHE_PLAIN_EFFECTS(KIND, OPTIONAL, REQUIRED, DEFAULT) \
  KIND(DEAL_PROGRESS, deal_progress, OPTIONAL(amount) OPTIONAL(bonus), "Deal {amount} progress", \
       "Adds progress to the target, which is cleared when that reaches its cost.") \
  KIND(DEAL_PROGRESS_ALL, deal_progress_all, OPTIONAL(amount) OPTIONAL(bonus), \
       "Deal {amount} progress to every hazard", \
       "Adds progress to each hazard in hand, concealed or not.") \
  KIND(DAMAGE, damage, OPTIONAL(amount), "Take {amount} damage", \
       "Armour absorbs what it can, and the rest lowers HP. At 0 the run is lost.") \
  KIND(HEAL, heal, OPTIONAL(amount), "Heal {amount} HP", "Raises HP.") \
  KIND(GAIN, gain, REQUIRED(resource) OPTIONAL(amount), "Gain {amount} {resource}", \
       "Raises any resource but HP.") \
  KIND(LOSE, lose, REQUIRED(resource) OPTIONAL(amount), "Lose {amount} {resource}", \
       "Lowers any resource but HP, down to 0.") \
  KIND(DRAW, draw, OPTIONAL(player) OPTIONAL(world), "Draw {player} cards and {world} hazards", \
       "Draws cards, then hazards.") \
  KIND(ADD_CARD, add_card, OPTIONAL(template_id) OPTIONAL(to) OPTIONAL(pool) OPTIONAL(threat), \
       "Add {template} to {to}", \
       "Makes a new card or hazard: a template, a draw from a pool, or the world's threat.") \
  KIND(OFFER_BOON, offer_boon, \
       REQUIRED(pool) DEFAULT(offered_count, 3) DEFAULT(choose_count, 1) \
       DEFAULT(to, TYCHE_TO_HAND), "Choose {choose_count} of {offered_count} boons", \
       "Offers the player a choice among some of a pool's cards.") \
  KIND(FORCE_DESTROY, force_destroy, OPTIONAL(amount), "Destroy {amount} random cards next turn", \
       "Destroys random cards after the next refill, less one for each point of brace.") \
  KIND(DESTROY_SELF, destroy_self, , "Destroy this", "Destroys `self` if it is in hand.") \
  KIND(EXILE, exile, OPTIONAL(amount), "Exile the top {amount} hazards of the world", \
       "Removes the topmost exilable hazards of the world pile.") \
  KIND(SURVIVE, survive, , "Win the run", "Wins the run.") \
  KIND(WHEN, when, REQUIRED(condition) OPTIONAL(effect) OPTIONAL(otherwise), \
       "If {condition}, {effect}", "Branches on the state. Neither arm may hold a decision.") \
  KIND(CHOOSE, choose, OPTIONAL(branches), "Choose one", "Runs the branch that the player picks.") \
  KIND(SCRIPT, script, REQUIRED(script) OPTIONAL(text) OPTIONAL(target), "{text}", \
       "Calls a function of the mod.")

// Selections act on some cards of a zone. Each also has `count`, `min`, `pick` and `with`.
#define TYCHE_SELECTIONS(KIND, OPTIONAL, REQUIRED, DEFAULT) \
  KIND(DISCARD, discard, , "Discard {cards}", "Moves cards from the hand to the discard pile.") \
  KIND(DESTROY, destroy, OPTIONAL(among), "Destroy {cards}", \
       "Removes cards or hazards in hand from the game.") \
  KIND(REPEL, repel, , "Shuffle {cards} back into the world deck", \
       "Shuffles hazards in hand back into the world pile.") \
  KIND(RECALL, recall, , "Put {cards} on top of your draw pile", \
       "Moves cards from the discard pile to the top of the draw pile.") \
  KIND(FREEZE, freeze, DEFAULT(turns, 1), "Freeze {cards} for {turns} turns", \
       "Freezes cards in hand. They cannot be played, and stay over the end of a turn.") \
  KIND(THAW, thaw, OPTIONAL(heat), "Thaw {cards}", \
       "Thaws frozen cards, no more of them than heat pays for.") \
  KIND(APPLY_KEYWORD, apply_keyword, \
       REQUIRED(keyword) DEFAULT(value, 1) DEFAULT(among, TYCHE_AMONG_HAZARDS), \
       "Apply {value} {keyword} to {cards}", "Adds to a keyword's applied value.") \
  KIND(REMOVE_KEYWORD, remove_keyword, REQUIRED(keyword) DEFAULT(among, TYCHE_AMONG_HAZARDS), \
       "Remove applied {keyword} from {cards}", "Removes a keyword's applied value.")

// Every type of event, with the fields of TycheEvent that it uses.
#define TYCHE_EVENTS(EVENT) \
  EVENT(CARD_DRAWN, card_drawn)             /* card, like those down to HAZARD_EXILED */ \
  EVENT(CARD_PLAYED, card_played) \
  EVENT(CARD_DISCARDED, card_discarded) \
  EVENT(CARD_EXHAUSTED, card_exhausted) \
  EVENT(CARD_DESTROYED, card_destroyed) \
  EVENT(CARD_RECALLED, card_recalled) \
  EVENT(CARD_FROZEN, card_frozen) \
  EVENT(CARD_THAWED, card_thawed) \
  EVENT(HAZARD_DRAWN, hazard_drawn) \
  EVENT(HAZARD_CLEARED, hazard_cleared) \
  EVENT(HAZARD_DISCARDED, hazard_discarded) \
  EVENT(HAZARD_REPELLED, hazard_repelled) \
  EVENT(HAZARD_EXILED, hazard_exiled) \
  EVENT(CARD_ADDED, card_added)             /* card; subject: a TycheDestination */ \
  EVENT(BOON_CHOSEN, boon_chosen)           /* the same */ \
  EVENT(KEYWORD_APPLIED, keyword_applied)   /* card; subject: the keyword */ \
  EVENT(KEYWORD_REMOVED, keyword_removed)   /* the same */ \
  EVENT(PROGRESS_DEALT, progress_dealt)     /* card; amount; value: the total */ \
  EVENT(DAMAGE_DEALT, damage_dealt)         /* amount */ \
  EVENT(RESOURCE_CHANGED, resource_changed) /* subject: the resource; amount: the change; value */ \
  EVENT(TURN_STARTED, turn_started)         /* value: the turn */ \
  EVENT(ACT_ADVANCED, act_advanced)         /* value: the act's index */ \
  EVENT(BOON_OFFERED, boon_offered)         /* see tyche_event_boon */ \
  EVENT(TURN_ENDED, turn_ended) \
  EVENT(DECK_SHUFFLED, deck_shuffled) \
  EVENT(RUN_WON, run_won) \
  EVENT(RUN_LOST, run_lost)                 /* subject: a TycheLossCause */ \
  EVENT(LIMIT_REACHED, limit_reached)       /* subject: a TycheLimit */

#define TYCHE_EFFECT_CONSTANT(constant, ...) TYCHE_FX_##constant,
typedef enum {
  TYCHE_PLAIN_EFFECTS(TYCHE_EFFECT_CONSTANT, , , )
  TYCHE_SELECTIONS(TYCHE_EFFECT_CONSTANT, , , )
  TYCHE_EFFECT_KINDS
} TycheEffectKind;

#define TYCHE_EVENT_CONSTANT(constant, name) TYCHE_##constant,
typedef enum { TYCHE_EVENTS(TYCHE_EVENT_CONSTANT) TYCHE_EVENT_TYPES } TycheEventType;

typedef enum {
  TYCHE_COMMON, TYCHE_UNCOMMON, TYCHE_RARE, TYCHE_LEGENDARY, TYCHE_SIGNATURE, TYCHE_RARITIES
} TycheRarity;

typedef enum {
  TYCHE_TO_DISCARD, TYCHE_TO_DRAW_TOP, TYCHE_TO_HAND, TYCHE_TO_WORLD, TYCHE_TO_WORLD_TOP
} TycheDestination;

typedef enum { TYCHE_AMONG_CARDS, TYCHE_AMONG_HAZARDS, TYCHE_AMONG_HAND } TycheAmong;

typedef enum {
  TYCHE_PICK_PLAYER, TYCHE_PICK_FIRST, TYCHE_PICK_RANDOM, TYCHE_PICK_CHEAPEST, TYCHE_PICK_DEAREST,
  TYCHE_PICK_ALL, TYCHE_PICK_SELF
} TychePicker;

typedef enum {
  TYCHE_PER_NOTHING, TYCHE_PER_TURN, TYCHE_PER_ACT_INDEX, TYCHE_PER_PLAYS, TYCHE_PER_TEMPLATE_PLAYS,
  TYCHE_PER_PROGRESS, TYCHE_PER_HAZARDS, TYCHE_PER_EVENT_AMOUNT,
  TYCHE_PER_RESOURCE,                                  // `subject` is a resource
  TYCHE_PER_CARDS_WITH, TYCHE_PER_TOTAL, TYCHE_PER_OWN // `subject` is a keyword
} TycheQuantityKind;

typedef enum {
  TYCHE_IF_LESS, TYCHE_IF_AT_MOST, TYCHE_IF_EQUAL, TYCHE_IF_UNEQUAL, TYCHE_IF_AT_LEAST,
  TYCHE_IF_MORE,                            // these compare `quantity` with `value`
  TYCHE_IF_ALL, TYCHE_IF_ANY, TYCHE_IF_NONE // these combine `parts`
} TycheTest;
// clang-format on

typedef struct {
  TycheQuantityKind kind;
  uint32_t subject;
} TycheQuantity;

// `base` when there is no `per`; otherwise max(0, base + each * per).
typedef struct {
  int32_t base, each;
  TycheQuantity per;
} TycheAmount;

// Wherever a condition is a pointer, NULL always holds. TYCHE_IF_ANY of no parts never does.
typedef struct TycheCondition {
  TycheTest test;
  TycheQuantity quantity;
  int32_t value;
  const struct TycheCondition *parts;
  uint32_t count;
} TycheCondition;

#define TYCHE_LIST(type) \
  struct {               \
    const type *items;   \
    uint32_t count;      \
  }

typedef TYCHE_LIST(struct TycheEffect) TycheEffects;
typedef TYCHE_LIST(TycheEffects) TycheBranches;
typedef TYCHE_LIST(uint32_t) TycheIds;

// Keywords with their values, or templates with their numbers of copies.
typedef struct {
  uint32_t id;
  int32_t value;
} TycheEntry;
typedef TYCHE_LIST(TycheEntry) TycheEntries;

typedef struct {
  uint32_t keyword;
  TycheAmount amount;
} TycheBonus;

// Each kind reads only its own fields. In C nothing is filled in: write `count` and `to`.
typedef struct TycheEffect {
  TycheEffectKind kind;
  TycheAmount amount;
  TycheBonus bonus;
  TycheAmount player, world;
  uint32_t resource, template_id, pool, keyword, with, script;
  TycheDestination to;
  TychePicker pick;
  TycheAmong among;
  int32_t count, min, turns, heat, value, offered_count, choose_count;
  bool threat, target;
  const char *text;
  const TycheCondition *condition;
  TycheEffects effect, otherwise;
  TycheBranches branches;
  const void *meta; // yours, here and below: the engine ignores it
} TycheEffect;

// A card or a hazard. `cost` is energy for a card, and progress for a hazard.
typedef struct {
  const char *id, *name;
  bool hazard, exhaust, retain, innate, discardable, exilable;
  int32_t cost;
  TycheRarity rarity;
  TycheEntries keywords;
  const TycheCondition *playable;
  TycheEffects effect, on_draw, on_end_of_turn, on_partial_clear, on_cleared, on_discarded;
} TycheTemplate;

typedef struct {
  const char *id;
  int32_t cost;
  bool persistent;
} TycheKeyword;

typedef struct {
  const char *owner; // names the trigger in events and errors
  TycheEventType on;
  uint32_t resource, template_id, keyword;
  const TycheCondition *condition;
  TycheEffects effect;
  const void *meta;
} TycheTrigger;
typedef TYCHE_LIST(TycheTrigger) TycheTriggers;

typedef struct {
  uint32_t template_id, keyword;
  const TycheCondition *condition;
  bool has_energy_cost, has_exhaust, has_replace;
  bool exhaust;
  int32_t energy_cost, add_energy_cost;
  const char *name;
  TycheEffects prepend, replace, append;
  TycheEntries add_keywords;
  const void *meta;
} TycheCardModifier;
typedef TYCHE_LIST(TycheCardModifier) TycheCardModifiers;

typedef struct {
  const char *id;
  int32_t start, max;
  bool has_max, reset, absorbs_damage;
  TycheTriggers triggers;
  TycheCardModifiers card_modifiers;
} TycheCounter;

typedef struct {
  const char *id;
  TycheIds cards;
} TychePool;

typedef struct {
  int32_t hp, light, heat, brace;
} TycheStart;

typedef struct {
  const char *id;
  TycheEntries deck;
  TYCHE_LIST(TycheEntries) acts;
  uint32_t threat;
  TycheStart start;
  int32_t hand_size;
  TycheTriggers triggers;
} TycheWorld;

typedef struct {
  TYCHE_LIST(TycheTemplate) templates;
  TYCHE_LIST(TycheKeyword) keywords;
  TYCHE_LIST(TycheCounter) counters;
  TYCHE_LIST(TychePool) pools;
} TycheDefinitions;

typedef struct {
  uint32_t pool; // 0 for no act boon
  TycheIds templates;
  int32_t offered_count, choose_count;
} TycheActBoon;

// RunModifiers: what the active unlocks compile to. All zeroes change nothing.
typedef struct {
  int32_t extra_start_hp, extra_start_energy, extra_start_light, extra_start_heat;
  int32_t extra_start_brace, hand_size_bonus_per_act, min_light_per_turn, min_energy_per_turn;
  int32_t keyword_damage_bonus, rarity_bonus;
  TycheActBoon act_boon;
  TycheCardModifiers player_card_modifiers;
  TycheTriggers triggers;
} TycheModifiers;

// ------------------------------------------------------------------------------------------------
// Content and setups

typedef struct TycheContent TycheContent;
typedef struct TycheSetup TycheSetup;

typedef struct {
  char message[256];
} TycheError;

// Checks and analyses the definitions. On NULL, `error` says why.
TycheContent *tyche_content_new(const TycheDefinitions *definitions, TycheError *error);
void tyche_content_free(TycheContent *content);

// Prepares a world for any number of runs. `modifiers` may be NULL. On NULL, `error` says why.
TycheSetup *tyche_setup_new(const TycheContent *content, const TycheWorld *world,
                            const TycheModifiers *modifiers, TycheError *error);
void tyche_setup_free(TycheSetup *setup);

// The definitions behind a setup, which give its ids their names.
const TycheDefinitions *tyche_setup_definitions(const TycheSetup *setup);

// Whether a run of this setup can reach a script.
bool tyche_setup_is_scripted(const TycheSetup *setup);

// ------------------------------------------------------------------------------------------------
// Runs and their state

typedef struct TycheRun TycheRun;

typedef enum { TYCHE_PLAYING, TYCHE_WON, TYCHE_LOST } TycheStatus;

// clang-format off
typedef enum {
  TYCHE_NOT_LOST, TYCHE_LOST_HP, TYCHE_LOST_NO_PLAYER_CARDS, TYCHE_LOST_STUCK,
  TYCHE_LOST_NO_HAZARDS, TYCHE_LOST_CONCEDED, TYCHE_LOSS_CAUSES
} TycheLossCause;
// clang-format on

typedef enum { TYCHE_LIMIT_CARDS, TYCHE_LIMIT_BOONS, TYCHE_LIMIT_APPLIED } TycheLimit;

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
} TycheBoon;

typedef struct {
  uint32_t a, b, c, d;
} TycheRng;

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
  TycheApplied applied[TYCHE_MAX_HAND * TYCHE_MAX_APPLIED];
  TycheEntry counters[TYCHE_MAX_COUNTERS]; // a counter that is not listed is at its start
  TycheEntry tallies[TYCHE_MAX_CARDS];     // this turn's plays of each template
  TycheBoon boons[TYCHE_MAX_BOONS];
} TycheState;

// Makes a run with nothing in it, ready for tyche_start, tyche_run_copy or tyche_run_set_state.
TycheRun *tyche_run_new(const TycheSetup *setup);
void tyche_run_free(TycheRun *run);

// Makes `to` a clone of `from`, setup and all.
void tyche_run_copy(TycheRun *to, const TycheRun *from);

// The state, in place: it changes as the run does.
const TycheState *tyche_run_state(const TycheRun *run);

// Puts the run in any valid position. Returns NULL, or what is wrong with `state`. If the world
// has another number of hazards to come than `state` says, they get new ids.
const char *tyche_run_set_state(TycheRun *run, const TycheState *state);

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
} TycheEffective;

// Describes `hand[place]`. Returns false if there is none.
bool tyche_effective(const TycheRun *run, uint32_t place, TycheEffective *effective);

// ------------------------------------------------------------------------------------------------
// Actions

typedef enum { TYCHE_PLAY, TYCHE_DISCARD, TYCHE_CHOOSE_BOON, TYCHE_END_TURN } TycheActionType;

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
  RESULT(FAILED, failed, "it ran into a limit or a script's error")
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

// ------------------------------------------------------------------------------------------------
// The reducer and its events

typedef struct TycheReducer TycheReducer;
typedef struct TycheCall TycheCall;

// Runs the script with that number. It must return normally: no longjmp or exception may leave it.
typedef void TycheScriptHost(void *data, TycheCall *call, uint32_t script);

typedef struct {
  TycheEventType type;
  uint32_t subject;
  TycheCard card;
  int32_t amount, value;
  TycheCard source;            // the card whose effect or hook caused it, if one did
  const TycheTrigger *trigger; // the trigger that caused it, if one did
} TycheEvent;

// One reducer serves any number of runs. Without a `host`, an action that meets a script fails.
TycheReducer *tyche_reducer_new(TycheScriptHost *host, void *data);
void tyche_reducer_free(TycheReducer *reducer);

// Begins the run afresh: mints, shuffles and deals the first turn. If that fails, it is left empty.
TycheResult tyche_start(TycheReducer *reducer, TycheRun *run, uint32_t seed);

// Checks the action in full, then applies it.
TycheResult tyche_dispatch(TycheReducer *reducer, TycheRun *run, const TycheAction *action);

// Loses the run, whatever it is waiting for.
TycheResult tyche_concede(TycheReducer *reducer, TycheRun *run);

// Gives the events of an action without taking it, using only what the player may know. A card
// that they could not know has template 0. `certain` is false if hidden things may change the rest.
TycheResult tyche_preview(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                          bool *certain);

// What the reducer last did. All three stay valid until it is next used.
const TycheEvent *tyche_events(const TycheReducer *reducer, size_t *count);
const TycheBoon *tyche_event_boon(const TycheReducer *reducer, const TycheEvent *event);
const char *tyche_failure(const TycheReducer *reducer); // after TYCHE_FAILED: what went wrong

const char *tyche_event_name(TycheEventType type);

// ------------------------------------------------------------------------------------------------
// Scripts. A TycheCall is valid only while the host is running its script.

typedef struct {
  const TycheRun *run;
  TycheCard self;
  uint32_t target;
  const TycheEvent *event; // in a trigger, else NULL
  bool first;              // no script has yet run in this action: the time to refill a budget
} TycheCallInfo;

TycheCallInfo tyche_call_info(const TycheCall *call);
int32_t tyche_call_quantity(const TycheCall *call, TycheQuantity quantity);

// A number below `bound`, from the run's own generator.
uint32_t tyche_call_random(TycheCall *call, uint32_t bound);

// Runs effects that hold no decision, at `target` or, with 0, at the script's own. Returns false
// once the run has ended or the action has failed: the script should then return.
bool tyche_call_apply(TycheCall *call, TycheEffects effects, uint32_t target);

// Fails the action with this message, unless the run has already ended or the action failed.
void tyche_call_fail(TycheCall *call, const char *message);

// ------------------------------------------------------------------------------------------------
// Bots

// The generator that runs use. A bot brings its own, so that it never disturbs the run's.
TycheRng tyche_rng(uint32_t seed);
uint32_t tyche_rng_below(TycheRng *rng, uint32_t bound);

// Picks evenly among each playable card, each discardable hazard and ending the turn, then fills
// the decisions at random. Returns false when the run is over.
bool tyche_random_action(const TycheRun *run, TycheRng *rng, TycheAction *action);

// A bot plays the runs of one setup, and belongs to one thread at a time. It knows no card by name
// and remembers nothing between moves. It looks ahead only in copies whose piles, concealed hazards
// and generator it has made up, so what the player cannot know never affects its move.
typedef struct TycheBot TycheBot;

typedef enum {
  TYCHE_RANDOM_BOT,   // tyche_random_action
  TYCHE_GREEDY_BOT,   // takes the move that gains most at once
  TYCHE_SEARCH_BOT,   // plays each move out in `budget` imagined futures, shared between them
  TYCHE_RESTLESS_BOT, // plays at random for as long as it can, and so finds endless turns
} TycheBotKind;

enum {
  TYCHE_DEFAULT_BUDGET = 48,
  TYCHE_MAX_BUDGET = 1000000,
  TYCHE_STALL_ACTIONS = 5000, // a run that is still going after these is given up as stalled
};

// Only the search bot has a `budget`; 0 is the default. Returns NULL when memory runs out.
TycheBot *tyche_bot_new(const TycheSetup *setup, TycheBotKind kind, uint32_t budget);
void tyche_bot_free(TycheBot *bot);

// Seeds the bot's generator as tyche_simulate does for the run with this seed.
void tyche_bot_seed(TycheBot *bot, uint32_t seed);

// Gives a legal move, looking ahead with the reducer. Returns false when the run is over or of
// another setup.
bool tyche_bot_action(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                      TycheAction *action);

typedef enum {
  TYCHE_ENDED_WON,
  TYCHE_ENDED_LOST,
  TYCHE_ENDED_STALLED,
  TYCHE_ENDED_FAILED, // an action or the opening deal failed
  TYCHE_ENDINGS
} TycheEnding;

// What is counted for each template.
typedef enum {
  TYCHE_USE_OTHER, // the events that have no count of their own
  TYCHE_USE_DRAWN,
  TYCHE_USE_ADDED,
  TYCHE_USE_OFFERED, // as a boon, like the next
  TYCHE_USE_PICKED,
  TYCHE_USE_PLAYED,
  TYCHE_USE_CLEARED, // a hazard, like the next
  TYCHE_USE_DISCARDED,
  TYCHE_USE_FATAL, // it dealt a run's last damage
  TYCHE_USES
} TycheUse;

// Totals over any number of runs. Zero it, and give `uses` a zeroed row for every id from 0.
typedef struct {
  uint64_t endings[TYCHE_ENDINGS];
  uint64_t actions, turns;
  int32_t longest_turn;                                // in plays
  uint64_t (*uses)[TYCHE_USES];                        // by template id
  uint64_t losses[TYCHE_MAX_CARDS][TYCHE_LOSS_CAUSES]; // by act index and cause
} TycheTally;

// Starts `run` afresh on the bot's setup, plays it to its end, and adds it to the tally. A failure
// leaves the run empty, and tyche_failure says what it was.
TycheEnding tyche_simulate(TycheBot *bot, TycheReducer *reducer, TycheRun *run, uint32_t seed,
                           TycheTally *tally);

#ifdef __cplusplus
}
#endif

#endif
