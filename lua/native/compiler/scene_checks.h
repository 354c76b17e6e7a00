// Scenes that can never be over: those that nothing can end, those that enter each other for ever,
// and maps that nest too deep. Only what is certain is refused, and the core stops the rest.

#ifndef TYCHE_SCENE_CHECKS_H
#define TYCHE_SCENE_CHECKS_H

#include "compiler/graph.h"

// No mod may make a load slow. After this many steps, every scene passes.
enum { MOST_STEPS = 20000000 };

// What is known of a scene.
enum {
  IN_A_WORLD = 1,
  MAY_BE_ENDED = 2,       // by something that a run holds while it is there
  MAY_BE_INTERRUPTED = 4, // by a power of something else, which asks or ends the run
  QUIET = 8,              // neither it nor any scene that it enters waits, asks or ends the run
  ENDLESS = 16,
  REPORTED = 32,
};

typedef struct {
  lua_State *L;
  Registry *registry;
  Search search;
  uint32_t count;
  uint8_t *facts;  // by scene
  uint8_t *depths; // of maps inside each other, from this one down
  uint32_t *next;  // for an endless scene, the endless one that it enters
  bool has_ending; // anything but a scene can end one
} Checker;

static inline const Definition *scene_at(const Checker *checker, uint32_t number) {
  return registry_at(checker->registry, KIND_SCENE, number);
}

static inline bool is_spent(const Checker *checker) {
  return checker->search.steps > MOST_STEPS;
}

static inline bool waits(const TycheScene *scene) {
  return scene->has_turns || scene->commands.count || scene->map.floors.count;
}

// scene_checks.c
void begin_report(Reader *reader, const Checker *checker, const Definition *scene);

// scene_endings.c. Checking them finds the first three facts.
void check_endings(Checker *checker);
bool may_interrupt(const TycheEffect *effect);

// scene_circles.c
void check_circles(Checker *checker);

#endif
