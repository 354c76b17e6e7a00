#include "simulator/shelf.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct Shelved {
  Shelved *next;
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
static Shelved *shelf;

static void discard(Shelved *shelved) {
  tyche_lesson_free(shelved->lesson);
  tyche_brain_free(shelved->brain);
  free(shelved);
}

static Shelved *make(const Order *order) {
  size_t key_size = strlen(order->key) + 1;
  Shelved *shelved = calloc(1, sizeof *shelved + key_size);
  if (!shelved) return NULL;
  memcpy(shelved->key, order->key, key_size);
  shelved->brain = order->text ? tyche_brain_read(order->text, order->text_length) : NULL;
  if (shelved->brain) return shelved;
  shelved->brain = tyche_brain_new(order->from);
  shelved->lesson = shelved->brain ? tyche_lesson_new(shelved->brain, order->budget) : NULL;
  if (!shelved->lesson) {
    discard(shelved);
    return NULL;
  }
  shelved->tasks = tyche_lesson_tasks(shelved->lesson);
  return shelved;
}

Shelved *shelf_open(const Order *order, bool *is_new) {
  pthread_mutex_lock(&lock);
  Shelved **link = &shelf;
  while (*link && strcmp((*link)->key, order->key) != 0) link = &(*link)->next;
  *is_new = !*link;
  if (*is_new) *link = make(order);
  Shelved *shelved = *link;
  if (shelved) shelved->holders++;
  pthread_mutex_unlock(&lock);
  return shelved;
}

Shelved *shelf_hold(Shelved *shelved) {
  pthread_mutex_lock(&lock);
  if (shelved) shelved->holders++;
  pthread_mutex_unlock(&lock);
  return shelved;
}

void shelf_release(Shelved *shelved) {
  pthread_mutex_lock(&lock);
  if (shelved && !--shelved->holders) {
    Shelved **link = &shelf;
    while (*link != shelved) link = &(*link)->next;
    *link = shelved->next;
    discard(shelved);
  }
  pthread_mutex_unlock(&lock);
}

const TycheBrain *shelf_brain(const Shelved *shelved) {
  return shelved->brain;
}

uint32_t shelf_progress(Shelved *shelved) {
  pthread_mutex_lock(&lock);
  uint32_t progress = shelved->lesson ? shelved->progress : LEARNT;
  pthread_mutex_unlock(&lock);
  return progress;
}

// The lock is held before and after. Meanwhile the others find no task, and wait.
static void review(Shelved *shelved) {
  pthread_mutex_unlock(&lock);
  tyche_lesson_review(shelved->lesson);
  pthread_mutex_lock(&lock);
  shelved->progress = tyche_lesson_progress(shelved->lesson);
  shelved->tasks = tyche_lesson_tasks(shelved->lesson);
  shelved->begun = shelved->finished = 0;
  if (!shelved->tasks) {
    tyche_lesson_free(shelved->lesson);
    shelved->lesson = NULL;
  }
  pthread_cond_broadcast(&reviewed);
}

bool shelf_teach(Shelved *shelved, TycheBot *pupil, TycheReducer *reducer) {
  bool ended = false;
  pthread_mutex_lock(&lock);
  while (shelved->lesson && shelved->begun == shelved->tasks) pthread_cond_wait(&reviewed, &lock);
  if (shelved->lesson) {
    uint32_t task = shelved->begun++;
    pthread_mutex_unlock(&lock);
    tyche_lesson_practise(shelved->lesson, task, pupil, reducer);
    pthread_mutex_lock(&lock);
    if (++shelved->finished == shelved->tasks) {
      review(shelved);
      ended = !shelved->lesson;
    }
  }
  pthread_mutex_unlock(&lock);
  return ended;
}
