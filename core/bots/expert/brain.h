// A brain: a network with one hidden layer, which corrects the heuristic's log-odds of winning.
//
// An input is one sign of one feature. Its amount is read as a level, on a scale that is exact for
// small amounts and logarithmic for large ones. It has a row of weights for each step of that
// scale, and one for its slope along all of them. So it can have any shape, and a level that is
// seldom met is judged like its neighbours.

#ifndef TYCHE_EXPERT_BRAIN_H
#define TYCHE_EXPERT_BRAIN_H

#include "bots/expert/rows.h"
#include "tyche.h"

enum {
  MAX_INPUTS = 4096,
  MAX_ROWS = 1 << 16,
  LEVEL = 64,       // levels are in sixty-fourths
  NARROW_ROWS = 13, // of an input that counts copies of a card: up to 16
  WIDE_ROWS = 41,   // of any other: up to a million

  // The first rows belong to no input.
  BIAS_ROW = 0,
  OUTPUT_ROW,      // for a position between turns or scenes
  TURN_OUTPUT_ROW, // for one in the middle of a turn
  FIXED_ROWS,
};

// The lowest bits of an input's key.
enum {
  KEY_IS_WIDE = 1,
  KEY_IS_STRATEGIC = 2, // a strategy could be built on it
  KEY_IS_REWARD = 4,    // it counts the copies of a card that the player owns
  KEY_FLAGS = 7
};

static const float SLOPE = 0.5F; // the weight of the slope's row, for each level

typedef struct {
  uint64_t key;
  uint32_t first_row; // the slope; the step up to each level follows
  uint32_t evidence;  // the tasks of practice that have met it
  uint16_t usual;     // the level that training counts from, so that most inputs are silent there
  uint16_t top;       // the highest level that it tells apart
} Input;

// How the end of a run is valued, from 0 to 1.
typedef struct {
  TycheAim aim;
  uint64_t counter;  // the key of its id
  float consolation; // what a loss at the very end of the world counts for
  float discount;    // what is lost with each turn, or nothing would hurry a win
  float middle,
      span; // the counter's value that counts for a half, and the range that is told apart
} Goal;

// What a brain's text holds besides its inputs and weights.
typedef struct {
  Goal goal;
  uint32_t lessons;  // that it has had
  float usual_turns; // of the longest scene in a run that it wins, or 0
  uint32_t runs;     // of the last lesson, like the curve
  struct {
    uint32_t runs, wins;
  } curve[TYCHE_LESSON_STAGES];
} Record;

struct TycheBrain {
  const RowLoops *loops;
  Record record;
  uint32_t input_count, row_count;
  Input inputs[MAX_INPUTS];
  uint16_t index[2 * MAX_INPUTS]; // by key: an input's number, from 1
  Table weights;
  Table totals; // by input and whole level: the sum of the rows that count there, from level 0
};

// An input with its level.
typedef struct {
  uint16_t input, level;
} Signal;

// What the network is given of a position.
typedef struct {
  float heuristic;
  uint8_t output_row;
  uint32_t count;
  const Signal *signals;
} Observation;

static inline uint32_t ty_rows_of(uint64_t key) {
  return key & KEY_IS_WIDE ? WIDE_ROWS : NARROW_ROWS;
}

// Levels 8 to 28 are four to each doubling, and the rest one.
static inline uint32_t ty_level_of(float amount) {
  if (amount <= 8) return (uint32_t)(int32_t)(amount * LEVEL + 0.5F);
  float doublings = ty_rough_log2(amount);
  return (uint32_t)(int32_t)((doublings <= 8 ? 4 * doublings - 4 : doublings + 20) * LEVEL);
}

// Both give an input's index, or MAX_INPUTS if it has none or there is no room for it.
uint32_t ty_find_input(const TycheBrain *brain, uint64_t key);
uint32_t ty_add_input(TycheBrain *brain, uint64_t key);

void ty_copy_brain(TycheBrain *to, const TycheBrain *from);

// Works out the totals, after a change to the inputs or the weights.
void ty_settle_brain(TycheBrain *brain);

// Lists the rows that count between two levels of an input. Returns the end of the list.
static inline Term *ty_list_steps(Term *term, const Input *input, int32_t from, int32_t to) {
  int32_t low = from < to ? from : to;
  int32_t high = from < to ? to : from;
  float unit = (from < to ? 1.0F : -1.0F) / LEVEL;
  *term++ = (Term){input->first_row, (float)(to - from) * (SLOPE / LEVEL)};
  for (int32_t step = low / LEVEL + 1; low < high; step++) {
    int32_t end = step * LEVEL < high ? step * LEVEL : high;
    *term++ = (Term){input->first_row + (uint32_t)step, (float)(end - low) * unit};
    low = end;
  }
  return term;
}

static inline bool ty_aims_at_counter(const Goal *goal) {
  return goal->aim == TYCHE_AIM_HIGH || goal->aim == TYCHE_AIM_LOW;
}

// `measure` is the way that a lost run made, or the counter's final value.
double ty_value_of_end(const Goal *goal, bool won, double measure);

#endif
