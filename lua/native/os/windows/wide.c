#include "os/windows/wide.h"

#include <errno.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

#define LITERAL L"\\\\?\\"
#define LITERAL_SHARE L"\\\\?\\UNC\\"

enum { LITERAL_LENGTH = 4, LITERAL_SHARE_LENGTH = 8 };

bool fail_with(int cause) {
  errno = cause;
  return false;
}

bool fail_with_last_error(void) {
  switch (GetLastError()) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
  case ERROR_INVALID_DRIVE:
  case ERROR_INVALID_NAME:
  case ERROR_BAD_PATHNAME:
  case ERROR_BAD_NETPATH:
  case ERROR_BAD_NET_NAME: return fail_with(ENOENT);
  case ERROR_FILE_EXISTS:
  case ERROR_ALREADY_EXISTS: return fail_with(EEXIST);
  case ERROR_ACCESS_DENIED:
  case ERROR_WRITE_PROTECT: return fail_with(EACCES);
  case ERROR_SHARING_VIOLATION:
  case ERROR_LOCK_VIOLATION: return fail_with(EBUSY);
  case ERROR_DISK_FULL:
  case ERROR_HANDLE_DISK_FULL: return fail_with(ENOSPC);
  case ERROR_FILENAME_EXCED_RANGE:
  case ERROR_INSUFFICIENT_BUFFER: return fail_with(ENAMETOOLONG);
  case ERROR_NOT_ENOUGH_MEMORY:
  case ERROR_OUTOFMEMORY: return fail_with(ENOMEM);
  case ERROR_DIRECTORY: return fail_with(ENOTDIR);
  case ERROR_DIR_NOT_EMPTY: return fail_with(ENOTEMPTY);
  case ERROR_NOT_SAME_DEVICE: return fail_with(EXDEV);
  case ERROR_NO_UNICODE_TRANSLATION: return fail_with(EILSEQ);
  default: return fail_with(EIO);
  }
}

bool to_wide(const char *text, wchar_t *wide, int size) {
  return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, size) ||
         fail_with_last_error();
}

bool from_wide(const wchar_t *wide, char *text, int size) {
  return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL) ||
         fail_with_last_error();
}

static bool has_drive(const wchar_t *path) {
  return (*path | 0x20) >= 'a' && (*path | 0x20) <= 'z' && path[1] == ':';
}

// In any folder, and whatever its ending, such a name may mean the device.
static bool is_device(const wchar_t *name) {
  static const wchar_t *const devices[] = {L"con", L"prn", L"aux", L"nul", L"conin$", L"conout$"};
  size_t length = wcscspn(name, L".\\/");
  while (length && name[length - 1] == ' ') length--;
  for (size_t i = 0; i < sizeof devices / sizeof *devices; i++) {
    if (length == wcslen(devices[i]) && _wcsnicmp(name, devices[i], length) == 0) return true;
  }
  return length == 4 && (_wcsnicmp(name, L"com", 3) == 0 || _wcsnicmp(name, L"lpt", 3) == 0) &&
         wcschr(L"123456789\u00b9\u00b2\u00b3", name[3]);
}

static bool is_plain_name(const wchar_t *name, size_t length) {
  if (length <= 2 && wcsncmp(name, L"..", length) == 0) return true;
  for (size_t i = 0; i < length; i++) {
    if (name[i] < ' ' || wcschr(L"<>:\"|?*", name[i])) return false;
  }
  return name[length - 1] != '.' && name[length - 1] != ' ' && !is_device(name);
}

static bool has_plain_names(const wchar_t *path) {
  for (const wchar_t *name = has_drive(path) ? path + 2 : path; *name;) {
    size_t length = wcscspn(name, L"\\/");
    if (!is_plain_name(name, length)) return false;
    name += length + (name[length] != '\0');
  }
  return true;
}

bool to_wide_path(const char *path, wchar_t wide[OS_PATH_SIZE]) {
  if (!*path) return fail_with(ENOENT);
  // By itself this is the usual way to throw output away.
  if (_stricmp(path, "NUL") == 0) return to_wide("\\\\.\\NUL", wide, OS_PATH_SIZE);
  wchar_t given[OS_PATH_SIZE], full[OS_PATH_SIZE - LITERAL_SHARE_LENGTH];
  if (!to_wide(path, given, OS_PATH_SIZE)) return false;
  if (!has_plain_names(given)) return fail_with(BAD_NAME);
  // What is left of "C:/mod" without its last part.
  if (has_drive(given) && !given[2]) wcscpy(given + 2, L"\\");
  DWORD length = GetFullPathNameW(given, sizeof full / sizeof *full, full, NULL);
  if (!length) return fail_with_last_error();
  if (length >= sizeof full / sizeof *full) return fail_with(ENAMETOOLONG);
  if (wcsncmp(full, L"\\\\.", 3) == 0) return fail_with(BAD_NAME);
  bool is_literal = wcsncmp(full, LITERAL, LITERAL_LENGTH) == 0; // as the working folder may be
  wcscpy(wide, is_literal ? L"" : has_drive(full) ? LITERAL : LITERAL_SHARE);
  wcscat(wide, is_literal || has_drive(full) ? full : full + 2);
  return true;
}

bool from_wide_path(const wchar_t *wide, char path[OS_PATH_SIZE]) {
  char *rest = path;
  if (wcsncmp(wide, LITERAL_SHARE, LITERAL_SHARE_LENGTH) == 0) {
    wide += LITERAL_SHARE_LENGTH - 1;
    *rest++ = '/';
  } else if (wcsncmp(wide, LITERAL, LITERAL_LENGTH) == 0) {
    wide += LITERAL_LENGTH;
  }
  if (!from_wide(wide, rest, OS_PATH_SIZE - 1)) return false;
  while ((rest = strchr(rest, '\\'))) *rest = '/';
  return true;
}

HANDLE open_handle(const char *path, DWORD access, DWORD creation, DWORD flags) {
  wchar_t wide[OS_PATH_SIZE];
  if (!to_wide_path(path, wide)) return NULL;
  DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE handle = CreateFileW(wide, access, sharing, NULL, creation, flags, NULL);
  if (handle != INVALID_HANDLE_VALUE) return handle;
  fail_with_last_error();
  return NULL;
}

HANDLE handle_of(FILE *file) {
  return (HANDLE)_get_osfhandle(_fileno(file)); // NOLINT(performance-no-int-to-ptr)
}
