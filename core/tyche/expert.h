// Part of tyche.h: the expert, a bot that learns a setup by playing it. docs/expert.md has the
// method.

#ifndef TYCHE_EXPERT_H
#define TYCHE_EXPERT_H

// What was learnt. It knows cards by their ids and their definitions, so it serves any setup of any
// content. Any number of threads may share one.
typedef struct TycheBrain TycheBrain;

enum {
  TYCHE_EXPERT_BUDGET = 100, // the default: a budget is a percentage of the usual effort
  TYCHE_LESSON_STAGES = 8,
};

// A copy of `from`; or with NULL, a brain that has never played. Returns NULL when memory runs out.
TycheBrain *tyche_brain_new(const TycheBrain *from);
void tyche_brain_free(TycheBrain *brain);

// Writes at most `size` bytes of text, without a final zero, and returns the length of the whole.
size_t tyche_brain_write(const TycheBrain *brain, char *text, size_t size);

// Returns NULL if the text is damaged or from another build of the library, or memory runs out.
TycheBrain *tyche_brain_read(const char *text, size_t length);

// A bot that borrows the brain. Returns NULL when memory runs out.
TycheBot *tyche_expert_new(const TycheSetup *setup, const TycheBrain *brain, uint32_t budget);

// The value that an expert puts on a run, if it takes a legal action and then plays on; with NULL,
// the action is its own. That is its chance of winning, or the counter's final value if the brain
// aims at one. It is a mean over so many guesses at the secrets, which are the same after the same
// seeding, so moves compare more exactly than their values are known. Returns false if the bot is
// no expert of the run's setup, the action is illegal, or no secrets were found that fit the run.
bool tyche_expert_value(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                        const TycheAction *action, uint32_t guesses, double *value);

// The same by the network alone, which tries no move. It is rougher, and takes a microsecond or
// two.
bool tyche_expert_estimate(TycheBot *bot, const TycheRun *run, double *value);

// Has an expert look for a win with the secrets known. False proves nothing: its budget ran out.
bool tyche_solve(TycheBot *bot, TycheReducer *reducer, uint32_t seed);

// Gives each action of the win that it last found, then false. Start `cursor` at 0.
bool tyche_solution(const TycheBot *bot, uint32_t *cursor, TycheAction *action);

// Has an expert play the run out so many times, each in another guess at its secrets, and gives how
// many it won.
uint32_t tyche_expert_wins(TycheBot *bot, TycheReducer *reducer, const TycheRun *run,
                           uint32_t tries);

// What a brain plays for.
typedef enum {
  TYCHE_AIM_TO_WIN,
  TYCHE_AIM_AT_FEW_TURNS, // to win, and soon
  TYCHE_AIM_HIGH,         // a counter's value when the run ends, whether won or lost
  TYCHE_AIM_LOW,
} TycheAim;

// All zeroes ask for the usual lesson.
typedef struct {
  uint32_t budget;
  uint32_t seed;       // lessons with different seeds are independent
  TycheAim aim;        // of a first lesson; a later one keeps the brain's
  const char *counter; // the full id of the counter that it aims at, or a resource such as "hp"
  bool examined; // a brain that is being adapted keeps what it learns only if that wins more in an
                 // exam
} TycheCourse;

// A lesson teaches a brain one setup. If the brain has had one before, it is only adapted, in a
// part of the time.
//
//   for (uint32_t count; (count = tyche_lesson_tasks(lesson)); tyche_lesson_review(lesson))
//     for (uint32_t i = 0; i < count; i++) tyche_lesson_practise(lesson, i, pupil, reducer);
//
// The pupil is an expert with that brain. Threads may share out a round's tasks, each with its own
// pupil and reducer: the brain comes out the same, as it does on every machine.
typedef struct TycheLesson TycheLesson;

TycheLesson *tyche_lesson_new(TycheBrain *brain, TycheCourse course);
void tyche_lesson_free(TycheLesson *lesson);
uint32_t tyche_lesson_progress(const TycheLesson *lesson); // in thousandths
uint32_t tyche_lesson_tasks(const TycheLesson *lesson);    // of this round; 0 at the end
void tyche_lesson_practise(TycheLesson *lesson, uint32_t task, TycheBot *pupil,
                           TycheReducer *reducer);
void tyche_lesson_review(TycheLesson *lesson); // changes the brain, so no pupil may be playing

// How a brain's last lesson went. The curve counts the runs that were played to win.
typedef struct {
  uint32_t runs;
  bool levelled; // it was winning some, and had stopped getting better
  struct {
    uint32_t runs, wins;
  } curve[TYCHE_LESSON_STAGES];
} TycheLearning;

TycheLearning tyche_brain_learning(const TycheBrain *brain);

#endif
