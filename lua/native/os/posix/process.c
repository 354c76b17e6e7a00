// The process of os.h, on POSIX.

#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity

#include <pwd.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "os/os.h"

char **os_start_command(char **arguments) {
  signal(SIGXFSZ, SIG_IGN); // past a limit on file size, a write then fails as on a full disk
  return arguments;
}

bool os_account_home(char path[OS_PATH_SIZE]) {
  struct passwd account, *found = NULL;
  char strings[2 * OS_PATH_SIZE];
  getpwuid_r(getuid(), &account, strings, sizeof strings, &found);
  return found && snprintf(path, OS_PATH_SIZE, "%s", found->pw_dir) < OS_PATH_SIZE;
}

void os_language(char *name, size_t size) {
  if (size) *name = '\0';
}

long os_cpu_count(void) {
  cpu_set_t allowed;
  bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
  return known ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);
}

bool os_random(uint64_t *bits) {
  return getentropy(bits, sizeof *bits) == 0;
}

bool os_is_terminal(FILE *file) {
  return isatty(fileno(file));
}

bool os_terminal_size(int *columns, int *rows) {
  struct winsize window;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0) return false;
  *columns = window.ws_col;
  *rows = window.ws_row;
  return window.ws_col != 0;
}

OsInterruptAction os_catch_interrupts(void (*handler)(int), bool restarts) {
  struct sigaction previous, next = {.sa_handler = handler, .sa_flags = restarts ? SA_RESTART : 0};
  sigaction(SIGINT, NULL, &previous);
  if (previous.sa_handler != SIG_IGN) sigaction(SIGINT, &next, NULL);
  return previous;
}

void os_restore_interrupts(OsInterruptAction previous) {
  sigaction(SIGINT, &previous, NULL);
}
