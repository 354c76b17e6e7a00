// Makes the C library of Windows act as that of POSIX does. The build puts this before each source
// of Lua's and of lua/. Text is UTF-8, files are binary, and an open file can be renamed or
// deleted. No locale has any effect, since a thread cannot have one of its own.

#ifndef TYCHE_OS_LIBC_H
#define TYCHE_OS_LIBC_H

#include <ctype.h>
#include <io.h>
#include <locale.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FILE *libc_fopen(const char *path, const char *mode);
FILE *libc_freopen(const char *path, const char *mode, FILE *file);
FILE *libc_popen(const char *line, const char *mode);
int libc_system(const char *line);
int libc_remove(const char *path);
int libc_rename(const char *from, const char *to);
char *libc_tmpnam(char *path);       // it makes the file, and needs 3 bytes for each of MAX_PATH
char *libc_getenv(const char *name); // good until the thread's next call
const char *libc_strerror(int cause);

#define fopen(path, mode) libc_fopen(path, mode)
#define freopen(path, mode, file) libc_freopen(path, mode, file)
#define _popen(line, mode) libc_popen(line, mode) // NOLINT(bugprone-reserved-identifier)
#define system(line) libc_system(line)
#define remove(path) libc_remove(path)
#define rename(from, to) libc_rename(from, to)
#define tmpnam(path) libc_tmpnam(path)
#undef L_tmpnam
#define L_tmpnam 800
#define getenv(name) libc_getenv(name)
#define strerror(cause) libc_strerror(cause)

// A Lua error is a plain jump, since no frame has anything to unwind.
#undef setjmp
#define setjmp(buffer) _setjmp(buffer, NULL)

typedef const char *locale_t;
#define newlocale(parts, name, base) (name)
#define freelocale(locale) ((void)(locale))
static inline locale_t uselocale(locale_t locale) {
  return locale;
}

#define strcoll strcmp

#define FOR_ASCII(function, otherwise)           \
  static inline int libc_##function(int c) {     \
    return c < 0x80 ? function(c) : (otherwise); \
  }
FOR_ASCII(isalnum, 0)
FOR_ASCII(isalpha, 0)
FOR_ASCII(iscntrl, 0)
FOR_ASCII(isdigit, 0)
FOR_ASCII(isgraph, 0)
FOR_ASCII(islower, 0)
FOR_ASCII(ispunct, 0)
FOR_ASCII(isspace, 0)
FOR_ASCII(isupper, 0)
FOR_ASCII(tolower, c)
FOR_ASCII(toupper, c)
#undef FOR_ASCII
#define isalnum libc_isalnum
#define isalpha libc_isalpha
#define iscntrl libc_iscntrl
#define isdigit libc_isdigit
#define isgraph libc_isgraph
#define islower libc_islower
#define ispunct libc_ispunct
#define isspace libc_isspace
#define isupper libc_isupper
#define tolower libc_tolower
#define toupper libc_toupper

#endif
