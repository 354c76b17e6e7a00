// A short lesson moves the win rate by a point or two at random, which a comparison would take for
// the effect of the change. So it can end with an exam, on the same seeds, against the old brain.

#ifndef TYCHE_EXPERT_EXAM_H
#define TYCHE_EXPERT_EXAM_H

#include "bots/bot.h"

// The sums of what the new brain gained on each seed, and of the squares of that.
typedef struct {
  double gains, squares;
} Marks;

// One task of an exam. It takes seeds until it has done so much work.
Marks ty_examine(TycheBot *pupil, const TycheBrain *old_brain, uint32_t seed, uint64_t work);

// It must gain by more than a standard error.
static inline bool ty_passes(Marks marks) {
  return marks.gains > 0 && marks.gains * marks.gains > marks.squares;
}

#endif
