#include "simulator/shared_brain.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct SharedBrain {
  SharedBrain *next;
  uint32_t holders;
  TycheBrain *brain;
  TycheLesson *lesson; // NULL once it is learnt
  uint32_t progress;
  uint32_t tasks, begun, finished; // of this round
  char key[];
};

// One lock covers the list and its counts. A task, or a review, is done without it.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t reviewed = PTHREAD_COND_INITIALIZER;
static SharedBrain *all_shared;

static void discard(SharedBrain *shared) {
  tyche_lesson_free(shared->lesson);
  tyche_brain_free(shared->brain);
  free(shared);
}

static SharedBrain *make(const Order *order) {
  size_t key_size = strlen(order->key) + 1;
  SharedBrain *shared = calloc(1, sizeof *shared + key_size);
  if (!shared) return NULL;
  memcpy(shared->key, order->key, key_size);
  shared->brain = order->text ? tyche_brain_read(order->text, order->text_length) : NULL;
  if (shared->brain) return shared;
  shared->brain = tyche_brain_new(order->from);
  shared->lesson = shared->brain ? tyche_lesson_new(shared->brain, order->course) : NULL;
  if (!shared->lesson) {
    discard(shared);
    return NULL;
  }
  shared->tasks = tyche_lesson_tasks(shared->lesson);
  return shared;
}

SharedBrain *shared_brain_open(const Order *order, bool *is_new) {
  pthread_mutex_lock(&lock);
  SharedBrain **link = &all_shared;
  while (*link && strcmp((*link)->key, order->key) != 0) link = &(*link)->next;
  *is_new = !*link;
  if (*is_new) *link = make(order);
  SharedBrain *shared = *link;
  if (shared) shared->holders++;
  pthread_mutex_unlock(&lock);
  return shared;
}

SharedBrain *shared_brain_hold(SharedBrain *shared) {
  pthread_mutex_lock(&lock);
  if (shared) shared->holders++;
  pthread_mutex_unlock(&lock);
  return shared;
}

void shared_brain_release(SharedBrain *shared) {
  pthread_mutex_lock(&lock);
  if (shared && !--shared->holders) {
    SharedBrain **link = &all_shared;
    while (*link != shared) link = &(*link)->next;
    *link = shared->next;
    discard(shared);
  }
  pthread_mutex_unlock(&lock);
}

const TycheBrain *shared_brain_of(const SharedBrain *shared) {
  return shared->brain;
}

uint32_t shared_brain_progress(SharedBrain *shared) {
  pthread_mutex_lock(&lock);
  uint32_t progress = shared->lesson ? shared->progress : LEARNT;
  pthread_mutex_unlock(&lock);
  return progress;
}

// The lock is held before and after. Meanwhile the others find no task, and wait.
static void review(SharedBrain *shared) {
  pthread_mutex_unlock(&lock);
  tyche_lesson_review(shared->lesson);
  pthread_mutex_lock(&lock);
  shared->progress = tyche_lesson_progress(shared->lesson);
  shared->tasks = tyche_lesson_tasks(shared->lesson);
  shared->begun = shared->finished = 0;
  if (!shared->tasks) {
    tyche_lesson_free(shared->lesson);
    shared->lesson = NULL;
  }
  pthread_cond_broadcast(&reviewed);
}

bool shared_brain_teach(SharedBrain *shared, TycheBot *pupil, TycheReducer *reducer) {
  bool ended = false;
  pthread_mutex_lock(&lock);
  while (shared->lesson && shared->begun == shared->tasks) pthread_cond_wait(&reviewed, &lock);
  if (shared->lesson) {
    uint32_t task = shared->begun++;
    pthread_mutex_unlock(&lock);
    tyche_lesson_practise(shared->lesson, task, pupil, reducer);
    pthread_mutex_lock(&lock);
    if (++shared->finished == shared->tasks) {
      review(shared);
      ended = !shared->lesson;
    }
  }
  pthread_mutex_unlock(&lock);
  return ended;
}
