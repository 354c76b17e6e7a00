// The last resort behind the counted budgets. A few instructions can be made to take thousands
// of times their price, with nothing to count: a lookup among keys chosen to collide, a long chain
// of __index or __call. Code that does so is stopped once it has had several times the processor
// time in which any counted work would have ended.

#include <stdio.h>
#include <time.h>

#include "sandbox/internal.h"

enum {
  NANOSECONDS_PER_UNIT = 80,
  SAMPLE_CALLS = 4000,
  NANOSECONDS_PER_SAMPLE_CALL = 100,
};

double stall_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// How many times slower than usual this machine is, so that honest mods are safe on a small
// board or under valgrind.
static double measure_slowness(void) {
  char text[16];
  double start = stall_clock();
  for (int i = 0; i < SAMPLE_CALLS; i++) snprintf(text, sizeof text, "%d.", i);
  double slowness = (stall_clock() - start) * 1e9 / (SAMPLE_CALLS * NANOSECONDS_PER_SAMPLE_CALL);
  return slowness > 1 ? slowness : 1;
}

static bool is_too_long(Sandbox *sandbox, double seconds) {
  double allowed = (double)sandbox->budget.limit * NANOSECONDS_PER_UNIT / 1e9;
  if (seconds <= allowed) return false;
  if (sandbox->stopwatch.slowness == 0) sandbox->stopwatch.slowness = measure_slowness();
  return seconds > allowed * sandbox->stopwatch.slowness;
}

static double read_stopwatch(Stopwatch *stopwatch) {
  double now = stall_clock();
  if (stopwatch->started == 0) stopwatch->started = stopwatch->last_progress = now;
  return now;
}

static double wall_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool stall_in_budget(Sandbox *sandbox) {
  // Processor time takes a system call to read, so the cheap clock spaces the readings out.
  Stopwatch *stopwatch = &sandbox->stopwatch;
  double wall = wall_clock();
  if (wall < stopwatch->next_reading) return false;
  stopwatch->next_reading = wall + 0.001;
  stopwatch->last_progress = read_stopwatch(stopwatch);
  return is_too_long(sandbox, stopwatch->last_progress - stopwatch->started);
}

bool stall_in_instruction(Sandbox *sandbox) {
  // It is asked only as a block doubles, and the next doubling may take four times as long.
  double now = read_stopwatch(&sandbox->stopwatch);
  return is_too_long(sandbox, 4 * (now - sandbox->stopwatch.last_progress));
}

void stall_excuse(Sandbox *sandbox, double seconds) {
  if (sandbox->stopwatch.started == 0) return;
  sandbox->stopwatch.started += seconds;
  sandbox->stopwatch.last_progress += seconds;
}
