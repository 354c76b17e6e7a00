// A lesson goes in rounds. The tasks of a round read the brain and write only their own notes, and
// the review takes those in order, so the brain is the same however the tasks were shared out.
//
// A short lesson moves the win rate by a point or two at random, which a comparison would take for
// the effect of the change. So a brain that has been adapted before ends with an exam against its
// old self, and keeps what it has learnt only if that clearly wins more.

#include <stdlib.h>

#include "bots/bot.h"
#include "bots/expert/memory.h"

enum {
  TASKS = 24,
  WORK_PER_BUDGET = 300000,
  TASKS_PER_BUDGET = 120,
  ADAPTING_SHARE = 10, // adapting takes a tenth of the work
  STEPS_PER_DUSK = 6,
  WORK_OF_A_STEP = 4,
  BUDGET_PER_EXAM_SEED = 16, // for each task
  MOST_EXAM_SEEDS = 1000,
};

struct TycheLesson {
  TycheBrain *brain;
  Memory *memory;
  bool adapting;
  uint32_t round, steps, tasks_allowed;
  uint64_t work, work_allowed;
  int32_t win_rate; // a running mean, as a chance
  Practice practices[TASKS];
  TycheBrain *old_self; // until the exam, if there is one
  uint32_t exam_seeds;
  struct {
    int32_t gained, lost;
  } marks[TASKS];
};

// As a chance. Work stands in for time, which would differ between machines.
static int32_t part_done(const TycheLesson *lesson) {
  uint64_t by_work = lesson->work * SURE / lesson->work_allowed;
  uint64_t by_tasks = (uint64_t)lesson->round * TASKS * SURE / lesson->tasks_allowed;
  return ty_clamp(ty_max((int64_t)by_work, (int64_t)by_tasks), 0, SURE);
}

static void set_tasks(TycheLesson *lesson) {
  int32_t done = part_done(lesson);
  for (uint32_t task = 0; task < TASKS; task++) {
    Practice *practice = &lesson->practices[task];
    practice->seed = ty_scramble((lesson->round * TASKS + task) * 2 + lesson->adapting);
    practice->daring = lesson->adapting ? SURE / 2 : SURE - done / 100 * 60;
    practice->consolation = ty_clamp(SURE / 100 * 10 - lesson->win_rate, 0, SURE);
  }
}

TycheLesson *tyche_lesson_new(TycheBrain *brain, uint32_t budget) {
  TycheLesson *lesson = calloc(1, sizeof *lesson);
  if (!lesson) return NULL;
  bool from = brain->lessons;
  lesson->brain = brain;
  lesson->memory = ty_memory_new(brain);
  bool examined = brain->lessons > 1;
  if (examined) lesson->old_self = tyche_brain_new(brain);
  if (!lesson->memory || (examined && !lesson->old_self)) {
    tyche_lesson_free(lesson);
    return NULL;
  }
  budget = budget ? (uint32_t)ty_min(budget, TYCHE_MAX_BUDGET) : TYCHE_EXPERT_BUDGET;
  uint32_t share = from ? ADAPTING_SHARE : 1;
  lesson->adapting = from;
  lesson->win_rate = from ? SURE / 2 : 0;
  lesson->work_allowed = (uint64_t)budget * WORK_PER_BUDGET / share;
  lesson->tasks_allowed = budget * TASKS_PER_BUDGET / share;
  lesson->exam_seeds = (uint32_t)ty_clamp(budget / BUDGET_PER_EXAM_SEED, 2, MOST_EXAM_SEEDS);
  brain->lessons++;
  brain->runs = 0;
  for (int stage = 0; stage < STAGES; stage++) {
    brain->curve[stage].runs = brain->curve[stage].wins = 0;
  }
  set_tasks(lesson);
  return lesson;
}

void tyche_lesson_free(TycheLesson *lesson) {
  if (!lesson) return;
  ty_memory_free(lesson->memory);
  tyche_brain_free(lesson->old_self);
  free(lesson);
}

uint32_t tyche_lesson_tasks(const TycheLesson *lesson) {
  return part_done(lesson) < SURE ? 1 + TASKS : lesson->old_self ? TASKS : 0;
}

uint32_t tyche_lesson_progress(const TycheLesson *lesson) {
  return (uint32_t)(part_done(lesson) * (lesson->old_self ? 700LL : 1000LL) / SURE);
}

// One task of each round studies the rounds before it, while the others play.
static void train(TycheLesson *lesson) {
  int32_t done = part_done(lesson);
  int32_t pace = SURE - done / 100 * 80;
  if (lesson->adapting) pace = SURE / 100 * 25;
  ty_train(lesson->memory, lesson->steps, pace, SURE - done / 100 * 90);
}

static void examine(TycheLesson *lesson, uint32_t task, TycheBot *pupil, TycheReducer *reducer) {
  for (uint32_t i = 0; i < lesson->exam_seeds; i++) {
    uint32_t seed = ty_scramble(~(i * TASKS + task));
    bool now = ty_wins_with(lesson->brain, pupil, reducer, seed);
    bool before = ty_wins_with(lesson->old_self, pupil, reducer, seed);
    lesson->marks[task].gained += now && !before;
    lesson->marks[task].lost += before && !now;
  }
}

// It must pass by a standard error.
static void mark_exam(TycheLesson *lesson) {
  int64_t net = 0;
  int64_t differing = 0;
  for (uint32_t task = 0; task < TASKS; task++) {
    net += lesson->marks[task].gained - lesson->marks[task].lost;
    differing += lesson->marks[task].gained + lesson->marks[task].lost;
  }
  if (net <= 0 || net * net <= differing) ty_copy_brain(lesson->brain, lesson->old_self);
  tyche_brain_free(lesson->old_self);
  lesson->old_self = NULL;
}

void tyche_lesson_practise(TycheLesson *lesson, uint32_t task, TycheBot *pupil,
                           TycheReducer *reducer) {
  if (part_done(lesson) == SURE) {
    if (lesson->old_self && task < TASKS && pupil->expert) examine(lesson, task, pupil, reducer);
  } else if (task == 0) {
    train(lesson);
  } else if (task <= TASKS && pupil->expert) {
    ty_practise(&lesson->practices[task - 1], pupil, reducer);
  }
}

void tyche_lesson_review(TycheLesson *lesson) {
  TycheBrain *brain = lesson->brain;
  int32_t done = part_done(lesson);
  if (done == SURE) {
    if (lesson->old_self) mark_exam(lesson);
    return;
  }
  bool first = !lesson->round && !lesson->adapting;
  for (uint32_t task = 0; task < TASKS; task++) {
    ty_learn_gauges(lesson->memory, &lesson->practices[task], first);
  }
  if (first) ty_centre_gauges(lesson->memory, lesson->practices, TASKS);
  uint32_t dusks = 0;
  for (const Practice *practice = lesson->practices; practice < lesson->practices + TASKS;
       practice++) {
    dusks += ty_remember(lesson->memory, practice);
    lesson->work += practice->work;
    brain->runs += practice->runs;
    brain->longest_win = (int32_t)ty_max(brain->longest_win, practice->longest_win);
    if (!practice->earnest) continue;
    brain->curve[done * STAGES / SURE].runs++;
    brain->curve[done * STAGES / SURE].wins += practice->won;
    lesson->win_rate += (practice->won * SURE - lesson->win_rate) / 64;
  }
  lesson->steps = dusks * STEPS_PER_DUSK;
  lesson->work += (uint64_t)lesson->steps * WORK_OF_A_STEP;
  ty_publish(lesson->memory);
  lesson->round++;
  set_tasks(lesson);
}

TycheLearning tyche_brain_learning(const TycheBrain *brain) {
  TycheLearning learning = {.runs = brain->runs};
  int64_t runs[2] = {0};
  int64_t wins[2] = {0};
  for (int stage = 0; stage < STAGES; stage++) {
    learning.curve[stage].runs = brain->curve[stage].runs;
    learning.curve[stage].wins = brain->curve[stage].wins;
    if (stage < STAGES / 2) continue;
    runs[stage >= STAGES * 3 / 4] += brain->curve[stage].runs;
    wins[stage >= STAGES * 3 / 4] += brain->curve[stage].wins;
  }
  // It has if its last quarter gained under two points on the one before, or under two standard
  // errors.
  if (!runs[0] || !runs[1] || !wins[1]) return learning;
  int64_t gain = wins[1] * SURE / runs[1] - wins[0] * SURE / runs[0];
  int64_t rate = (wins[0] + wins[1]) * SURE / (runs[0] + runs[1]);
  int64_t variance = rate * (SURE - rate) / runs[0] + rate * (SURE - rate) / runs[1];
  learning.levelled = gain < ty_max(SURE / 50, 2 * (int64_t)ty_square_root((uint64_t)variance));
  return learning;
}
