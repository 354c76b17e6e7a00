// The library as a guest in another program, on Windows. Each call runs on a thread of its own, so
// that the host's stack does not matter. For its locale, see os/windows/libc.h.

#include <process.h>
#include <windows.h>

#include "platform.h"
#include "simulator/threads.h"

typedef struct {
  void (*work)(void *);
  void *data;
} Job;

static unsigned __stdcall do_job(void *data) {
  const Job *job = data;
  job->work(job->data);
  return 0;
}

bool platform_run(void (*work)(void *), void *data) {
  Job job = {work, data};
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  HANDLE thread = (HANDLE)_beginthreadex(NULL, THREADS_STACK_SIZE, do_job, &job,
                                         STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  if (!thread) return false;
  WaitForSingleObject(thread, INFINITE);
  CloseHandle(thread);
  return true;
}

// A thread has 1 MB, unless its program asked for more.
bool platform_has_deep_stack(void) {
  return false;
}

void platform_enter(void) {}
