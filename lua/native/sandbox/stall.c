// The last resort behind the counted budgets. One instruction can hide thousands of times its
// price where Lua's API shows nothing to count, as in a lookup among keys chosen to collide.
// Code is stopped when it has had far more processor time than its counted work explains.
// docs/sandbox.md lists the cases.

#include <stdio.h>
#include <time.h>

#include "os/os.h"
#include "sandbox/internal.h"

enum {
  // A unit of counted work takes about 10 ns.
  NANOSECONDS_PER_UNIT_OF_LIMIT = 30,
  NANOSECONDS_PER_UNIT_SPENT = 60,
  // Making a short string and keeping it as a key takes hundreds, and cannot be counted.
  NANOSECONDS_PER_SHORT_STRING = 1000,
  MOST_SHORT_STRINGS = 500000,
  SAMPLE_CALLS = 4000,
  NANOSECONDS_PER_SAMPLE_CALL = 100,
  NANOSECONDS_BETWEEN_READINGS = 1000000,
};

static int64_t read_clock(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t stall_clock(void) {
  return read_clock(OS_WORK_CLOCK);
}

// The wall clock also runs while a tab is paused or starved. That makes one long gap between
// checks, where slow code makes many in a row, so a gap counts for at most twice the one before.
static void excuse_pause(Stopwatch *stopwatch, int64_t wall) {
  int64_t gap = stopwatch->started ? wall - stopwatch->last_check : 0;
  int64_t most = 2 * stopwatch->last_gap + NANOSECONDS_BETWEEN_READINGS;
  stopwatch->last_check = wall;
  stopwatch->last_gap = gap < most ? gap : most;
  stopwatch->started += gap - stopwatch->last_gap;
}

// How many times slower than usual this machine is, so that mods are safe on a small board or
// under valgrind.
static double measure_slowness(void) {
  char text[16];
  int64_t start = stall_clock();
  for (int i = 0; i < SAMPLE_CALLS; i++) snprintf(text, sizeof text, "%d.", i);
  double slowness = (double)(stall_clock() - start) / (SAMPLE_CALLS * NANOSECONDS_PER_SAMPLE_CALL);
  return slowness > 1 ? slowness : 1;
}

bool stall_detected(Sandbox *sandbox) {
  // Processor time takes a system call to read, so the cheap clock spaces the readings out.
  Stopwatch *stopwatch = &sandbox->stopwatch;
  int64_t wall = read_clock(CLOCK_MONOTONIC);
  if (OS_WORK_CLOCK == CLOCK_MONOTONIC) excuse_pause(stopwatch, wall);
  if (wall < stopwatch->next_reading) return false;
  stopwatch->next_reading = wall + NANOSECONDS_BETWEEN_READINGS;
  int64_t now = stall_clock();
  if (!stopwatch->started) stopwatch->started = now;
  double taken = (double)(now - stopwatch->started);
  const Budget *budget = &sandbox->budget;
  uint64_t strings =
      budget->short_strings < MOST_SHORT_STRINGS ? budget->short_strings : MOST_SHORT_STRINGS;
  double allowed = (double)budget->limit * NANOSECONDS_PER_UNIT_OF_LIMIT +
                   (double)budget->spent * NANOSECONDS_PER_UNIT_SPENT +
                   (double)strings * NANOSECONDS_PER_SHORT_STRING;
  if (taken <= allowed) return false;
  if (stopwatch->slowness == 0) stopwatch->slowness = measure_slowness();
  return taken > allowed * stopwatch->slowness;
}

void stall_excuse(Sandbox *sandbox, int64_t since) {
  if (sandbox->stopwatch.started) sandbox->stopwatch.started += stall_clock() - since;
}
