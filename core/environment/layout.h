// What each choice and each number of an observation stands for. It follows from the setup alone.

#ifndef TYCHE_ENVIRONMENT_LAYOUT_H
#define TYCHE_ENVIRONMENT_LAYOUT_H

#include "content/setup.h"

enum { PAGE = TYCHE_MAX_LANES }; // how many numbers there are to choose from

// The cards' choices come after these, and then the commands'.
enum {
  CHOICE_END_TURN,
  CHOICE_DONE, // with a set of cards, a boon, an offer or an episode
  CHOICE_REORDER,
  CHOICE_MORE, // turns to the next page of a numbered list
  CHOICE_NUMBER,
  CHOICE_OTHER = CHOICE_NUMBER + PAGE, // a concealed card, or whatever has no choice of its own
};

// clang-format off
// What a step decides.
#define TY_STEPS(X) \
  X(ACTION, action) X(BOON, boon) X(BRANCH, branch) X(CARDS, cards) X(TARGET, target) \
  X(MOVER, mover) X(PLACE, place) X(OVER, over)

#define TY_FACTS(X) \
  X(TURN, turn) X(ACT, act) X(PLAYS, plays) X(HAZARDS_TO_COME, hazards_to_come) \
  X(PENDING_DESTROY, pending_destroy) X(BOONS, boons) X(FLOOR, floor) X(LANE, lane) \
  X(LISTED, listed) X(DECISION, decision) X(EFFECT, effect) X(FROM, from) X(TO, to) \
  X(LEAST, least) X(MOST, most) X(COMMAND, command)

// A card's row has these, and then its keywords.
#define TY_FIELDS(X) \
  X(PRESENT, present) X(CARD, card) X(ZONE, zone) X(PLACE, place) X(COST, cost) X(HP, hp) \
  X(FROZEN, frozen) X(MOVE, move) X(THREAT, threat)

// The parts of an observation: X(constant, name, what its rows are, what its columns are).
#define TY_BLOCKS(X) \
  X(RUN, run, ONE, FACTS) X(STEP, step, ONE, STEPS) X(RESOURCE, resource, ONE, RESOURCES) \
  X(SCENE, scene, ONE, SCENES) X(AHEAD, ahead, ONE, SCENES) X(LANE, lane, ONE, NUMBERS) \
  X(SIZE, size, ONE, ZONES) X(TOP, top, ZONES, DEPTHS) X(IN, in, ZONES, CARDS) \
  X(MARKS, marks, ONE, KEYWORDS) X(SUBJECT, subject, ONE, CARDS) X(PICKED, picked, ONE, CARDS) \
  X(PRICE, price, ONE, CHOICES) X(HERO, hero, ONE, FIELDS) X(SEAT, seat, SEATS, FIELDS) \
  X(NUMBER, number, NUMBERS, FIELDS)

#define TY_STEP(constant, name) STEP_##constant,
#define TY_FACT(constant, name) FACT_##constant,
#define TY_FIELD(constant, name) FIELD_##constant,
#define TY_BLOCK(constant, ...) BLOCK_##constant,
typedef enum { TY_STEPS(TY_STEP) STEP_COUNT } ChoiceStep;
enum { TY_FACTS(TY_FACT) FACT_COUNT };
enum { TY_FIELDS(TY_FIELD) FIELD_COUNT };
typedef enum { TY_BLOCKS(TY_BLOCK) BLOCK_COUNT } FeatureBlock;

typedef enum {
  AXIS_ONE, AXIS_FACTS, AXIS_STEPS, AXIS_RESOURCES, AXIS_SCENES, AXIS_NUMBERS, AXIS_ZONES,
  AXIS_DEPTHS, AXIS_CARDS, AXIS_KEYWORDS, AXIS_CHOICES, AXIS_FIELDS, AXIS_SEATS, AXIS_COUNT
} Axis;
// clang-format on

// The things of one kind that a run can meet, numbered from 1. Column 0 is for all the others.
typedef struct {
  uint32_t count; // with that one
  uint32_t *column_of, *id_of;
} Columns;

typedef struct {
  const TycheSetup *setup;
  Columns cards, keywords, resources, scenes;
  uint32_t *first_command; // the choice, by the scene's column; with one more for the end
  uint32_t length[AXIS_COUNT];
  uint32_t first[BLOCK_COUNT + 1]; // the last is how many features there are
} Layout;

// Returns false when memory runs out. Free it either way.
bool ty_init_layout(Layout *layout, const TycheSetup *setup);
void ty_free_layout(Layout *layout);

int ty_name_feature(const Layout *layout, uint32_t feature, char *text, size_t size);
int ty_name_choice(const Layout *layout, uint32_t choice, char *text, size_t size);

static inline uint32_t ty_card_choice(const Layout *layout, uint32_t template) {
  return CHOICE_OTHER + layout->cards.column_of[template];
}

// Numbers count from 1.
static inline uint32_t ty_number_choice(uint32_t number) {
  return number <= PAGE ? CHOICE_NUMBER + number - 1 : CHOICE_OTHER;
}

static inline uint32_t ty_command_choice(const Layout *layout, uint32_t command) {
  uint32_t column = layout->scenes.column_of[ty_command_scene(command)];
  return column ? layout->first_command[column] + ty_command_number(command) - 1 : CHOICE_OTHER;
}

#endif
