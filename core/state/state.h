// Everything that a run knows. It is flat, and only the counted part of each array means anything.

#ifndef TYCHE_STATE_H
#define TYCHE_STATE_H

#include "content/setup.h"

// A card in a row, with its marks but for the applied keywords.
typedef struct {
  TycheCard card;
  int64_t progress;
  int64_t hp; // of a foe: the progress that clears it, before any keyword or modifier
  int32_t frozen;
  uint32_t move;     // a foe's next, from 1, or 0 for none; the index of a hazard's next intent
  uint16_t streak;   // how often in a row a foe has just made `last_move`
  uint8_t last_move; // or 0
  uint8_t row;       // its zone; or 0 in the hand, which the items share
} TycheHeld;

typedef struct {
  uint32_t card;
  uint16_t keyword;
  bool fresh; // the hero got it during the foes' turn, so it does not wear off yet
  int64_t value;
} TycheApplied;

// How often a template has been played, or a scene entered.
typedef struct {
  uint32_t id;
  int32_t count;
} Tally;

// A dealt copy, and the card of the deck that it was made from.
typedef struct {
  uint32_t copy, original;
} Origin;

typedef struct {
  uint16_t scene; // 0 where the floor has no node in this lane
  uint8_t exits;  // a bit for each lane of the next floor that a path leads to
  bool visited;
} MapNode;

// A map that the run is on. Its node for a floor and a lane, both from 0, is
// nodes[first_node + floor * lanes + lane].
typedef struct {
  uint32_t scene, lanes, floors, first_node;
  uint32_t floor, lane; // of the last node entered, from 1; or 0 before the first
  uint32_t waiting;     // the state's `waiting`, for when the map comes back
} Map;

// In the line of scenes: the innermost map comes back here.
enum { BACK_TO_MAP = 0 };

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
  int64_t prices[TYCHE_MAX_OFFERED]; // of those offered, if there is a currency
  char labels[20480];                // see ty_question_label
} Question;

// The text of the `option` that is that branch, or for 0 the prompt. NULL if it has none, or those
// before it fill the room for labels.
const char *ty_question_label(const Question *question, uint32_t branch);

enum {
  MAX_PILED = 2 * TYCHE_MAX_CARDS + PILE_SLACK, // a reshuffle needs room for a pile twice
  MAX_MARKS = (TYCHE_MAX_HAND + 1) * TYCHE_MAX_APPLIED + TYCHE_MAX_LASTING,
  MAX_TALLIES = 1024,
};

typedef struct {
  TycheStatus status;
  TycheLossCause loss_cause;
  int32_t turn, act_index;
  int32_t rewarded_act; // the last act that needs no act boon
  int32_t plays;        // this turn's, like `progress`
  int64_t progress, pending_destroy;
  int64_t resources[TYCHE_FIRST_COUNTER]; // by id
  bool refilled_without_cards, loss_check_due;
  bool leaving;        // the scene ends once the run has settled
  bool between_scenes; // before the deal, or in the position that a question is replayed from
  uint32_t next_id;
  uint32_t future_id, future_count; // the hazards of the acts to come have these consecutive ids
  uint32_t seed; // from which each scene gets its generator; 0 in a world of hazards
  TycheRng rng;
  uint32_t scene;   // 0 for the built-in one
  uint32_t waiting; // how many in `line` were there before this scene

  uint32_t held_count, zone_count, piled_size, applied_count, counter_count, tally_count;
  uint32_t boon_count, origin_count, visit_count, line_count, map_count, node_count, defeat_size;
  TycheHeld hero;
  TycheHeld held[TYCHE_MAX_HAND];  // the foes, then the mods' rows in order, and last the hand
  Pile piles[MAX_ZONES];           // by zone
  TycheCard piled[MAX_PILED];      // the cards of all the piles
  TycheApplied applied[MAX_MARKS]; // in any zone
  TycheEntry counters[TYCHE_MAX_COUNTERS]; // a counter that is not listed is at its start
  Tally tallies[MAX_TALLIES];              // this turn's plays of each template
  TycheBoon boons[TYCHE_MAX_BOONS];
  Origin origins[TYCHE_MAX_CARDS];
  Tally visits[TYCHE_MAX_SCENES];
  uint32_t line[TYCHE_MAX_LINE + TYCHE_MAX_MAPS]; // the scenes that wait, with the next last
  Map maps[TYCHE_MAX_MAPS];                       // the innermost last
  MapNode nodes[TYCHE_MAX_MAPS * TYCHE_MAX_LANES * TYCHE_MAX_FLOORS];
  char defeat[10001]; // the text of the `defeat` that ended the run, with its final zero
  Question question;
} TycheState;

#endif
