// All that Tyche asks of the operating system, as posix/ and windows/ each provide it. Paths and
// other text are UTF-8, and a path that comes back has "/" between its parts. After a false or a
// -1, errno says why. lua/tyche/platform.lua has the conventions that differ, such as the home.

#ifndef TYCHE_OS_H
#define TYCHE_OS_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

#ifdef _WIN32
#define OS_NAME "windows"
typedef void (*OsInterruptAction)(int);
#else
#define OS_NAME "posix"
typedef struct sigaction OsInterruptAction;
#endif

// The best measure of a thread's work. A browser has only the wall clock, and Windows counts
// processor time in steps of 16 ms.
#if defined(__EMSCRIPTEN__) || defined(_WIN32)
#define OS_WORK_CLOCK CLOCK_MONOTONIC
#else
#define OS_WORK_CLOCK CLOCK_THREAD_CPUTIME_ID
#endif

// Files

enum { OS_PATH_SIZE = 4096 };

typedef enum { OS_FILE, OS_FOLDER, OS_LINK, OS_SPECIAL } OsKind;

typedef struct {
  OsKind kind;
  int64_t size;
  uint64_t device, number; // together, they tell one file from every other
} OsFile;

bool os_inspect(const char *path, bool follow_link, OsFile *file);

// The absolute path of something that exists, with links resolved.
bool os_real_path(const char *path, char real[OS_PATH_SIZE]);

// Whether `inner`, a path that leads to something in `folder`, has the very names that are on the
// disk. Windows also finds a file by another case or a short name, as no other machine would.
bool os_is_spelled(const char *folder, const char *inner);

// Visits each name in a folder, "." and ".." too, in any order, until `visit` returns false.
bool os_list(const char *path, bool (*visit)(void *data, const char *name), void *data);

// Unless it is `shared`, only the user may enter it.
bool os_make_folder(const char *path, bool shared);

// Reads up to `size` bytes, and returns how many. It never waits for a pipe.
int64_t os_read_file(const char *path, char *bytes, size_t size);

// Gives a file this content, all or nothing. Without `content` it only tries whether it could
// begin.
bool os_replace_file(const char *path, const char *content, size_t size);

// Keeps others from locking the file, until it is closed. It does not keep them from using it.
bool os_lock(FILE *file, bool at_once);

// The process

// Readies the standard streams for a command, and returns its arguments.
char **os_start_command(char **arguments);

// Where the user's account keeps its files: the home folder, or on Windows the roaming AppData.
bool os_account_home(char path[OS_PATH_SIZE]);

// The user's language, such as "de-DE", where the environment is not the place for that; else "".
void os_language(char *name, size_t size);

// How many processors this process may run on. It is less than 1 if that is not known.
long os_cpu_count(void);

bool os_random(uint64_t *bits);

bool os_is_terminal(FILE *file);

// The size of standard output's terminal, if it has one.
bool os_terminal_size(int *columns, int *rows);

// Catches Ctrl-C, unless the process ignores it, as a job that a script puts in the background
// does. A call that is waiting then fails, unless it `restarts`. Returns the action to put back.
OsInterruptAction os_catch_interrupts(void (*handler)(int), bool restarts);
void os_restore_interrupts(OsInterruptAction previous);

#endif
