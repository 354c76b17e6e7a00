#include "bots/expert/exam.h"

#include "base/rng.h"

enum { MOST_ACTIONS = 3000, WORK_OF_A_RUN = 50 };

static double score_with(const TycheBrain *brain, TycheBot *pupil, uint32_t seed) {
  Thinker *thinker = pupil->thinker;
  Evaluator *evaluator = &thinker->searcher.evaluator;
  TycheRun *run = &thinker->trial;
  const Goal *goal = &brain->record.goal;
  ty_use_brain(evaluator, brain);
  tyche_bot_seed(pupil, seed);
  thinker->searcher.work += WORK_OF_A_RUN;
  if (!ty_deal_run(thinker, run, thinker->nameless, seed)) return 0;
  ty_play_out(thinker, run, MOST_ACTIONS);
  if (ty_aims_at_counter(goal))
    return ty_measure(evaluator, run) * (goal->aim == TYCHE_AIM_HIGH ? 1 : -1);
  if (run->state.status != TYCHE_WON) return 0;
  return goal->aim == TYCHE_AIM_TO_WIN ? 1 : 1 / (1 + goal->discount * (double)thinker->turns);
}

Marks ty_examine(TycheBot *pupil, const TycheBrain *old_brain, uint32_t seed, uint64_t work) {
  Searcher *searcher = &pupil->thinker->searcher;
  const TycheBrain *brain = searcher->evaluator.brain;
  TycheRng rng = tyche_rng(seed);
  Marks marks = {0, 0};
  for (searcher->work = 0; searcher->work < work;) {
    uint32_t run_seed = ty_next(&rng);
    double before = score_with(old_brain, pupil, run_seed);
    double gain = score_with(brain, pupil, run_seed) - before;
    marks.gains += gain;
    marks.squares += gain * gain;
  }
  return marks;
}
