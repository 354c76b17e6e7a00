// Between Tyche's UTF-8 and errno, and the UTF-16 and error codes of Windows.

#ifndef TYCHE_OS_WIDE_H
#define TYCHE_OS_WIDE_H

#include <windows.h>

#include "os/os.h"

// The errno for a path that has a name which Windows reserves, or would read as another.
enum { BAD_NAME = 2000 };

// Sets errno, and returns false.
bool fail_with(int cause);
bool fail_with_last_error(void);

// `size` counts characters of the result, with its zero.
bool to_wide(const char *text, wchar_t *wide, int size);
bool from_wide(const wchar_t *wide, char *text, int size);

// The form of a path that Windows takes as it stands, however long. Every path passes through
// here, so no other function meets a device, a stream, a wildcard or a name that ends in a dot.
bool to_wide_path(const char *path, wchar_t wide[OS_PATH_SIZE]);
bool from_wide_path(const wchar_t *wide, char path[OS_PATH_SIZE]);

// As on POSIX, others may use, rename or delete what is open. NULL if it fails.
HANDLE open_handle(const char *path, DWORD access, DWORD creation, DWORD flags);
HANDLE handle_of(FILE *file);

#endif
