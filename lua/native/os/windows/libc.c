// What libc.h puts in the place of the C library's functions.

#include <errno.h>
#include <fcntl.h>

#include "os/windows/wide.h"

// The longest command line, and the longest value of a variable.
enum { TEXT_SIZE = 32768 };

// A virus scanner or an indexer holds each new file for a moment.
enum { RENAME_TRIES = 25, MILLISECONDS_BETWEEN_TRIES = 20 };

FILE *libc_fopen(const char *path, const char *mode) {
  bool reads = *mode == 'r', both = strchr(mode, '+') != NULL;
  DWORD access = (reads || both ? GENERIC_READ : 0) | (!reads || both ? GENERIC_WRITE : 0);
  DWORD creation = reads ? OPEN_EXISTING : *mode == 'a' ? OPEN_ALWAYS : CREATE_ALWAYS;
  HANDLE handle = open_handle(path, access, creation, FILE_ATTRIBUTE_NORMAL);
  if (!handle) return NULL;
  int descriptor = _open_osfhandle((intptr_t)handle, _O_NOINHERIT | (*mode == 'a' ? _O_APPEND : 0));
  FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, (char[]){*mode, 'b', both ? '+' : 0, 0});
  if (descriptor < 0) CloseHandle(handle);
  if (descriptor >= 0 && !file) _close(descriptor);
  return file;
}

FILE *libc_freopen(const char *path, const char *mode, FILE *file) {
  fclose(file);
  return libc_fopen(path, mode);
}

FILE *libc_popen(const char *line, const char *mode) {
  wchar_t wide[TEXT_SIZE];
  return to_wide(line, wide, TEXT_SIZE) ? _wpopen(wide, *mode == 'r' ? L"rb" : L"wb") : NULL;
}

int libc_system(const char *line) {
  wchar_t wide[TEXT_SIZE];
  return !line ? 1 : to_wide(line, wide, TEXT_SIZE) ? _wsystem(wide) : -1;
}

int libc_remove(const char *path) {
  wchar_t wide[OS_PATH_SIZE];
  if (!to_wide_path(path, wide)) return -1;
  DWORD attributes = GetFileAttributesW(wide);
  bool removed = attributes != INVALID_FILE_ATTRIBUTES;
  // On POSIX a file that cannot be written can still be removed.
  if (removed && (attributes & FILE_ATTRIBUTE_READONLY)) {
    SetFileAttributesW(wide, attributes & ~(DWORD)FILE_ATTRIBUTE_READONLY);
  }
  if (removed) {
    removed = attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(wide) : DeleteFileW(wide);
  }
  return removed || fail_with_last_error() ? 0 : -1;
}

int libc_rename(const char *from, const char *to) {
  wchar_t wide_from[OS_PATH_SIZE], wide_to[OS_PATH_SIZE];
  if (!to_wide_path(from, wide_from) || !to_wide_path(to, wide_to)) return -1;
  for (int tries = 1;; tries++) {
    if (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
      return 0;
    }
    fail_with_last_error();
    if ((errno != EACCES && errno != EBUSY) || tries == RENAME_TRIES) return -1;
    Sleep(MILLISECONDS_BETWEEN_TRIES);
  }
}

char *libc_tmpnam(char *path) {
  wchar_t folder[MAX_PATH + 1], wide[MAX_PATH];
  char made[OS_PATH_SIZE];
  bool good = GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"lua", 0, wide) &&
              from_wide_path(wide, made);
  return good ? memcpy(path, made, strlen(made) + 1) : NULL;
}

char *libc_getenv(const char *name) {
  static _Thread_local char value[3 * TEXT_SIZE];
  wchar_t wide_name[MAX_PATH], wide[TEXT_SIZE];
  *wide = '\0';
  if (!to_wide(name, wide_name, MAX_PATH)) return NULL;
  SetLastError(0);
  if (!GetEnvironmentVariableW(wide_name, wide, TEXT_SIZE) && GetLastError()) return NULL;
  return from_wide(wide, value, sizeof value) ? value : NULL;
}

const char *libc_strerror(int cause) {
  if (cause == EBUSY) return "Another program is using it; close that, and try again";
  if (cause != BAD_NAME) return (strerror)(cause);
  return "Windows allows no name that is a device's, such as con or aux, ends in a dot or a space, "
         "or holds a colon or any of <>\"|?*; rename it";
}

// MinGW's printf and strtod ask this for the decimal point. Lua asks through the slot that a
// function of a DLL has.
__attribute__((used)) struct lconv *plain_conventions(void) __asm__("localeconv");

struct lconv *plain_conventions(void) {
  static struct lconv plain = {.decimal_point = ".", .thousands_sep = "", .grouping = ""};
  return &plain;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((used)) struct lconv *(*__imp_localeconv)(void) = plain_conventions;
