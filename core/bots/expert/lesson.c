// A lesson goes in rounds. The tasks of a round read the brain and write only their own notes, and
// the review takes those in order, so the brain is the same however the tasks were shared out.

#include <stdlib.h>

#include "bots/expert/exam.h"
#include "bots/expert/trainer.h"

// Work stands in for time, which would differ between machines. At the usual budget, a lesson goes
// on for so many seeds, within bounds on its work: the more inputs the brain has, the more it may
// do. Where runs are very cheap, it is over sooner.
enum {
  SEEDS = 6000,
  MOST_SEEDS = 40000,
  LEAST_WORK = 40000000,
  WORK_PER_INPUT = 60000,
  MOST_WORK = 110000000,

  TASKS = 16,
  WORK_PER_TASK = 8000,     // at the least
  ADAPTING_WORK = 28000000, // less than LEAST_WORK
  SIGNALS_PER_WORK = 8,
  RECENT_RUNS = 200,
};

static const float DISCOUNT = 1.0F / 1024;
static const double CONSOLATION = 0.3; // see Goal; it fades as the rate of wins rises to the next
static const double ENOUGH_WINS = 0.3;
static const double HORIZON_REPLAYS = 10; // steps of training for each new sample
static const double TURN_REPLAYS = 4;

// These go from one value to another in the course of a lesson.
typedef struct {
  double first, last;
} Ramp;

static const Ramp DARING = {0.75, 0.4};
static const Ramp PACE = {1, 0.04};
static const Ramp PART = {1, 0.1};
// Long returns find what matters quickly, and short ones then weigh it with less noise.
static const Ramp LAMBDA = {0.95, 0};

// Running means over the latest earnest runs.
typedef struct {
  double runs, wins, measures, squares, turns, longest_scenes;
} Recent;

struct TycheLesson {
  TycheBrain *brain;
  TycheBrain *old_brain; // until the exam, if there is one
  Trainer *trainer;
  bool adapting;
  uint32_t seed, round;
  double share; // of the course of a first lesson that it takes: adapting repeats the last part
  double size;  // as a multiple of the usual lesson
  double done;  // from 0 to 1
  uint64_t work, seeds;
  Recent recent;
  Training training;
  Marks marks[TASKS];
  Practice practices[TASKS];
  ReplayBuffer buffer;
};

static double most_work(const TycheBrain *brain) {
  return ty_bound((double)WORK_PER_INPUT * brain->input_count, LEAST_WORK, MOST_WORK);
}

static double now_at(const TycheLesson *lesson, Ramp ramp) {
  return ramp.last + (ramp.first - ramp.last) * lesson->share * (1 - lesson->done);
}

static uint32_t seed_of_task(const TycheLesson *lesson, uint32_t task) {
  return (uint32_t)ty_mix(ty_mix(lesson->seed, lesson->round), task);
}

static void set_tasks(TycheLesson *lesson) {
  for (uint32_t task = 0; task < TASKS; task++) {
    Practice *practice = &lesson->practices[task];
    memset(practice, 0, offsetof(Practice, notes));
    practice->seed = seed_of_task(lesson, task);
    practice->daring = now_at(lesson, DARING);
    practice->least_work = (uint32_t)(WORK_PER_TASK * ty_bound(4 * lesson->size, 0.1, 1));
  }
}

TycheLesson *tyche_lesson_new(TycheBrain *brain, TycheCourse course) {
  TycheLesson *lesson = calloc(1, sizeof *lesson);
  if (!lesson) return NULL;
  Record *record = &brain->record;
  bool examined = record->lessons && course.examined;
  lesson->brain = brain;
  lesson->adapting = record->lessons;
  lesson->share = lesson->adapting ? ADAPTING_WORK / most_work(brain) : 1;
  lesson->seed = (uint32_t)ty_mix(ty_mix(0, course.seed), record->lessons);
  lesson->trainer = ty_trainer_new(brain, lesson->seed);
  if (examined) lesson->old_brain = tyche_brain_new(brain);
  if (!lesson->trainer || (examined && !lesson->old_brain)) {
    tyche_lesson_free(lesson);
    return NULL;
  }
  lesson->size =
      course.budget ? (double)ty_min(course.budget, TYCHE_MAX_BUDGET) / TYCHE_EXPERT_BUDGET : 1;
  lesson->size *= lesson->share;
  if (!lesson->adapting) {
    record->goal =
        (Goal){course.aim, ty_hash_text(course.counter), .discount = DISCOUNT, .span = 100};
  }
  record->lessons++;
  record->runs = 0;
  memset(record->curve, 0, sizeof record->curve);
  set_tasks(lesson);
  return lesson;
}

void tyche_lesson_free(TycheLesson *lesson) {
  if (!lesson) return;
  ty_trainer_free(lesson->trainer);
  tyche_brain_free(lesson->old_brain);
  free(lesson);
}

uint32_t tyche_lesson_tasks(const TycheLesson *lesson) {
  if (lesson->done < 1) return 1 + TASKS;
  return lesson->old_brain ? TASKS : 0;
}

uint32_t tyche_lesson_progress(const TycheLesson *lesson) {
  return (uint32_t)(lesson->done * (lesson->old_brain ? 500 : 1000));
}

// One task of each round trains on the rounds before it, while the others play.
void tyche_lesson_practise(TycheLesson *lesson, uint32_t task, TycheBot *pupil,
                           TycheReducer *reducer) {
  if (task >= tyche_lesson_tasks(lesson) || !ty_is_expert(pupil)) return;
  pupil->thinker->searcher.reducer = reducer;
  if (lesson->done == 1) {
    lesson->marks[task] = ty_examine(pupil, lesson->old_brain, seed_of_task(lesson, task),
                                     lesson->work / TASKS / 2 + 1);
  } else if (task) {
    ty_practise(&lesson->practices[task - 1], pupil);
  } else {
    ty_train(lesson->trainer, &lesson->buffer, lesson->training);
  }
}

static void mark_exam(TycheLesson *lesson) {
  Marks marks = {0, 0};
  for (uint32_t task = 0; task < TASKS; task++) {
    marks.gains += lesson->marks[task].gains;
    marks.squares += lesson->marks[task].squares;
  }
  if (!ty_passes(marks)) ty_copy_brain(lesson->brain, lesson->old_brain);
  tyche_brain_free(lesson->old_brain);
  lesson->old_brain = NULL;
}

static void take_results(TycheLesson *lesson, const Practice *practice) {
  Record *record = &lesson->brain->record;
  const Results *results = &practice->earnest;
  Recent *recent = &lesson->recent;
  double kept = RECENT_RUNS / (double)(RECENT_RUNS + results->runs);
  *recent = (Recent){recent->runs * kept + results->runs,
                     recent->wins * kept + results->wins,
                     recent->measures * kept + results->measures,
                     recent->squares * kept + results->squares,
                     recent->turns * kept + (double)results->turns,
                     recent->longest_scenes * kept + (double)results->longest_scenes};
  record->runs += practice->runs;
  lesson->work += practice->work;
  lesson->seeds += practice->first_runs;
}

// While wins are rare, getting further is all that there is to learn from. The scales of the other
// aims follow the runs, until it is time for the values to settle.
static void adjust_goal(TycheLesson *lesson) {
  Record *record = &lesson->brain->record;
  Goal *goal = &record->goal;
  const Recent *recent = &lesson->recent;
  if (recent->runs < 1) return;
  if (recent->wins >= 1) record->usual_turns = (float)(recent->longest_scenes / recent->wins);
  if (lesson->adapting && recent->runs < RECENT_RUNS / 4.0) return;
  double rare = 1 - recent->wins / recent->runs / ENOUGH_WINS;
  goal->consolation = (float)(CONSOLATION * ty_bound(rare, 0, 1));
  if (lesson->adapting || lesson->done > 0.6) return;
  if (goal->aim == TYCHE_AIM_AT_FEW_TURNS && recent->wins >= 1) {
    goal->discount = (float)ty_bound(recent->wins / recent->turns / 2, DISCOUNT, 0.1);
  }
  double mean = recent->measures / recent->runs;
  goal->middle = (float)mean;
  goal->span = (float)(8 * ty_square_root(recent->squares / recent->runs - mean * mean) + 4);
}

static double part_done(const TycheLesson *lesson) {
  double work = (double)lesson->work / lesson->size;
  double seeds = (double)lesson->seeds / lesson->size;
  double part = ty_bound(seeds / SEEDS, work / most_work(lesson->brain), work / LEAST_WORK);
  return ty_bound(ty_bound(part, seeds / MOST_SEEDS, 1), lesson->done, 1);
}

// A round counts in the stage where it ends, so that even a very short lesson has a last one.
static void extend_curve(TycheLesson *lesson) {
  int64_t stage = ty_min((int64_t)(lesson->done * TYCHE_LESSON_STAGES), TYCHE_LESSON_STAGES - 1);
  for (uint32_t task = 0; task < TASKS; task++) {
    lesson->brain->record.curve[stage].runs += lesson->practices[task].earnest.runs;
    lesson->brain->record.curve[stage].wins += lesson->practices[task].earnest.wins;
  }
}

void tyche_lesson_review(TycheLesson *lesson) {
  if (lesson->done == 1) {
    if (lesson->old_brain) mark_exam(lesson);
    return;
  }
  ReplayBuffer *buffer = &lesson->buffer;
  uint64_t horizons = buffer->horizon_count;
  uint64_t turns = buffer->turn_count;
  uint64_t signals = 0;
  uint64_t notes = 1;
  for (uint32_t task = 0; task < TASKS; task++) {
    take_results(lesson, &lesson->practices[task]);
    signals += lesson->practices[task].signal_count;
    notes += lesson->practices[task].note_count;
  }
  adjust_goal(lesson);
  buffer->lambda = now_at(lesson, LAMBDA);
  for (uint32_t task = 0; task < TASKS; task++)
    ty_remember(buffer, lesson->brain, &lesson->practices[task]);
  if (!lesson->round && !lesson->adapting) ty_randomise_weights(lesson->trainer);
  if (!(lesson->round & (lesson->round + 1))) ty_centre_inputs(lesson->trainer, buffer);
  ty_publish(lesson->trainer);

  Training *training = &lesson->training;
  training->horizon_steps =
      (uint32_t)((double)(buffer->horizon_count - horizons) * HORIZON_REPLAYS);
  training->turn_steps = (uint32_t)((double)(buffer->turn_count - turns) * TURN_REPLAYS);
  training->pace = now_at(lesson, PACE);
  training->part = now_at(lesson, PART);
  lesson->work += (uint64_t)(training->horizon_steps + training->turn_steps) *
                  (2 + signals / notes / SIGNALS_PER_WORK);
  lesson->done = part_done(lesson);
  extend_curve(lesson);
  lesson->round++;
  set_tasks(lesson);
}

TycheLearning tyche_brain_learning(const TycheBrain *brain) {
  const Record *record = &brain->record;
  TycheLearning learning = {.runs = record->runs};
  double runs[2] = {0};
  double wins[2] = {0};
  for (int stage = 0; stage < TYCHE_LESSON_STAGES; stage++) {
    learning.curve[stage].runs = record->curve[stage].runs;
    learning.curve[stage].wins = record->curve[stage].wins;
    if (stage < TYCHE_LESSON_STAGES / 2) continue;
    runs[stage >= TYCHE_LESSON_STAGES * 3 / 4] += record->curve[stage].runs;
    wins[stage >= TYCHE_LESSON_STAGES * 3 / 4] += record->curve[stage].wins;
  }
  // It has if its last quarter gained under two points on the one before, or under six that
  // luck could explain.
  if (runs[0] == 0 || wins[1] == 0) return learning;
  double gain = wins[1] / runs[1] - wins[0] / runs[0];
  double rate = (wins[0] + wins[1]) / (runs[0] + runs[1]);
  learning.levelled = gain < 0.02 || (gain < 0.06 && gain * gain < 4 * rate * (1 - rate) *
                                                                       (1 / runs[0] + 1 / runs[1]));
  return learning;
}
