// The library as a guest in another program. Each call runs on a thread of its own, so that the
// host's stack, locale and signals neither matter nor change.

#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for pthread_getattr_np

#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>

#include "platform.h"
#include "simulator/threads.h"

// Most of the usual 8 MB, which is all that the command has.
enum { DEEP_STACK = 6 << 20 };

static locale_t plain_locale;

__attribute__((constructor)) static void make_locale(void) {
  plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

void platform_enter(void) {
  uselocale(plain_locale);
}

// A caller on a coroutine's stack is outside its thread's, and so has none.
bool platform_has_deep_stack(void) {
  static _Thread_local void *bottom;
  static _Thread_local size_t size;
  pthread_attr_t attributes;
  if (!size && !pthread_getattr_np(pthread_self(), &attributes)) {
    pthread_attr_getstack(&attributes, &bottom, &size);
    pthread_attr_destroy(&attributes);
  }
  uintptr_t left = (uintptr_t)__builtin_frame_address(0) - (uintptr_t)bottom;
  return left >= DEEP_STACK && left < size;
}

typedef struct {
  void (*work)(void *);
  void *data;
} Job;

static void *do_job(void *data) {
  const Job *job = data;
  platform_enter();
  job->work(job->data);
  return NULL;
}

bool platform_run(void (*work)(void *), void *data) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes)) return false;
  pthread_attr_setstacksize(&attributes, THREADS_STACK_SIZE);
  // The host's handlers run on its own threads, but for those that report a crash.
  sigset_t blocked;
  sigset_t hosts;
  sigfillset(&blocked);
  static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) sigdelset(&blocked, crashes[i]);
  Job job = {work, data};
  pthread_t thread;
  pthread_sigmask(SIG_BLOCK, &blocked, &hosts);
  bool started = !pthread_create(&thread, &attributes, do_job, &job);
  pthread_sigmask(SIG_SETMASK, &hosts, NULL);
  pthread_attr_destroy(&attributes);
  if (started) pthread_join(thread, NULL);
  return started;
}
