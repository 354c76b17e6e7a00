// A network with one hidden layer, which gives the log-odds of winning from the gauges at dusk.
//
// An amount is read as a level on a scale that is fine for small amounts and coarse for large ones.
// A gauge has a row of weights for each step of that scale, and one for its slope along all of
// them. Only the steps between its usual level and its present one count, so most gauges are
// silent.

#ifndef TYCHE_EXPERT_BRAIN_H
#define TYCHE_EXPERT_BRAIN_H

#include "bots/expert/gauges.h"
#include "bots/expert/lanes.h"

enum {
  MAX_GAUGES = 2047,
  GAUGE_ROWS = 28, // the slope, then each step
  TOP_LEVEL = (GAUGE_ROWS - 1) * WHOLE,
  INDEX_BITS = 12,
  STAGES = 8, // of a lesson, for its learning curve

  // The gauges count from 1, and the rows of gauge 0 are these.
  BIAS_ROW = 0,
  OUTPUT_ROW,

  WEIGHT_BITS = 20, // after the point
  HIDDEN_BITS = 10,
  MOST_HIDDEN = 8 << HIDDEN_BITS,
};

typedef struct {
  uint32_t key;
  int32_t usual;     // level
  uint32_t evidence; // the tasks of practice that have met it
} Gauge;

struct TycheBrain {
  const Lanes *lanes;
  uint32_t gauge_count; // with gauge 0
  int32_t longest_win;  // in turns
  uint32_t lessons;     // that it has had
  uint32_t runs;        // of the last
  struct {
    uint32_t runs, wins;
  } curve[STAGES];
  Gauge gauges[MAX_GAUGES + 1];
  uint16_t index[1 << INDEX_BITS]; // of the gauges, by key
  uint32_t centred_count;
  uint16_t centred[MAX_GAUGES]; // those whose usual level is not 0
  Row *weights;
  Row *totals; // by gauge and whole level: the sum of the rows that count there
};

typedef struct {
  uint16_t gauge, level;
} Notch;

// Working memory, which starts zeroed.
typedef struct {
  int32_t amounts[MAX_GAUGES + 1];
  uint32_t count;
  Notch levels[MAX_GAUGES + 1];
  Term terms[2 * MAX_GAUGES + 1];
} Levels;

// Returns NULL when memory runs out.
TycheBrain *ty_blank_brain(void);

void ty_copy_brain(TycheBrain *to, const TycheBrain *from);

// Gives the gauge with this key, which is added if it is new; or 0 if there is no room for it.
uint32_t ty_add_gauge(TycheBrain *brain, uint32_t key);

// The standard error of what it makes of one more of something, in log-odds.
int32_t ty_doubt(const TycheBrain *brain, uint32_t key);

// Works out what follows from the gauges and the weights, after a change to them.
void ty_settle_brain(TycheBrain *brain);

int32_t ty_level_of(int32_t amount);

// Lists the gauges that are not at their usual level.
void ty_find_levels(Levels *levels, const TycheBrain *brain, const Reading *readings,
                    uint32_t count);

// The share of the step from level `step - 1` to `step` that lies from one level to another.
static inline int32_t ty_share_of_step(int32_t step, int32_t from, int32_t to) {
  int32_t low = (step - 1) * WHOLE;
  return ty_clamp(to - low, 0, WHOLE) - ty_clamp(from - low, 0, WHOLE);
}

static inline int32_t ty_share_of_slope(int32_t from, int32_t to) {
  return (to - from) / 2;
}

// Turns the hidden layer's sums into its values, and gives the log-odds. Lane 0 is not cut off at
// zero, so that what is plainly good or bad has a direct path.
int32_t ty_finish(Row *hidden, const Row *output);

int32_t ty_judge(const TycheBrain *brain, Levels *levels, const Readings *readings);

#endif
