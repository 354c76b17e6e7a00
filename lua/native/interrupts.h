#ifndef TYCHE_INTERRUPTS_H
#define TYCHE_INTERRUPTS_H

#include <signal.h>
#include <stddef.h>

// Catches Ctrl-C, unless the process ignores it, as a job that a script puts in the background
// does. Returns the action to put back.
static inline struct sigaction catch_interrupts(void (*handler)(int), int flags) {
  struct sigaction previous;
  sigaction(SIGINT, NULL, &previous);
  if (previous.sa_handler != SIG_IGN) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
  }
  return previous;
}

#endif
