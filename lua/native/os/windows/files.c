// The files of os.h, on Windows.

#include <errno.h>
#include <string.h>

#include "os/windows/wide.h"

enum { MAX_DRAFTS = 1000 };

// Keeps the cause of an earlier failure.
static bool close_after(HANDLE handle, bool good) {
  if (!good) fail_with_last_error();
  CloseHandle(handle);
  return good;
}

// A junction is a link too. A file that a cloud drive has yet to fetch is not.
static bool is_link(HANDLE handle) {
  FILE_ATTRIBUTE_TAG_INFO info;
  return GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &info, sizeof info) &&
         (info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
         IsReparseTagNameSurrogate(info.ReparseTag);
}

static uint64_t joined(DWORD high, DWORD low) {
  return (uint64_t)high << 32 | low;
}

bool os_inspect(const char *path, bool follow_link, OsFile *file) {
  DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (follow_link ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
  HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
  if (!handle) return false;
  *file = (OsFile){.kind = OS_SPECIAL};
  if (GetFileType(handle) != FILE_TYPE_DISK) return close_after(handle, true);
  BY_HANDLE_FILE_INFORMATION info;
  if (!GetFileInformationByHandle(handle, &info)) return close_after(handle, false);
  file->kind = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
  if (!follow_link && is_link(handle)) file->kind = OS_LINK;
  file->size = (int64_t)joined(info.nFileSizeHigh, info.nFileSizeLow);
  file->device = info.dwVolumeSerialNumber;
  file->number = joined(info.nFileIndexHigh, info.nFileIndexLow);
  return close_after(handle, true);
}

bool os_real_path(const char *path, char real[OS_PATH_SIZE]) {
  HANDLE handle = open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!handle) return false;
  wchar_t wide[OS_PATH_SIZE];
  DWORD length = GetFinalPathNameByHandleW(handle, wide, OS_PATH_SIZE, FILE_NAME_NORMALIZED);
  if (!close_after(handle, length > 0)) return false;
  return length < OS_PATH_SIZE ? from_wide_path(wide, real) : fail_with(ENAMETOOLONG);
}

static bool ends_in_its_own_name(const char *path) {
  const char *name = strrchr(path, '/') + 1;
  if (!*name || strcmp(name, ".") == 0) return true;
  wchar_t wide[OS_PATH_SIZE];
  WIN32_FIND_DATAW entry;
  HANDLE search = to_wide_path(path, wide) ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
  if (search == INVALID_HANDLE_VALUE) return false;
  FindClose(search);
  return to_wide(name, wide, OS_PATH_SIZE) && wcscmp(wide, entry.cFileName) == 0;
}

bool os_is_spelled(const char *folder, const char *inner) {
  char path[OS_PATH_SIZE];
  if (snprintf(path, sizeof path, "%s/%s", folder, inner) >= OS_PATH_SIZE) return false;
  for (; strlen(path) > strlen(folder); *strrchr(path, '/') = '\0') {
    if (!ends_in_its_own_name(path)) return false;
  }
  return true;
}

bool os_list(const char *path, bool (*visit)(void *data, const char *name), void *data) {
  wchar_t pattern[OS_PATH_SIZE + 2];
  if (!to_wide_path(path, pattern)) return false;
  wcscat(pattern, pattern[wcslen(pattern) - 1] == '\\' ? L"*" : L"\\*");
  WIN32_FIND_DATAW entry;
  HANDLE search = FindFirstFileW(pattern, &entry);
  // The top of an empty drive has not even a ".".
  if (search == INVALID_HANDLE_VALUE) {
    return GetLastError() == ERROR_FILE_NOT_FOUND || fail_with_last_error();
  }
  char name[3 * MAX_PATH];
  bool wanted;
  do {
    wanted = !from_wide(entry.cFileName, name, sizeof name) || visit(data, name);
  } while (wanted && FindNextFileW(search, &entry));
  bool good = !wanted || GetLastError() == ERROR_NO_MORE_FILES || fail_with_last_error();
  FindClose(search);
  return good;
}

// A folder takes the permissions of the one it is in, and AppData's are the user's alone.
bool os_make_folder(const char *path, bool shared) {
  (void)shared;
  wchar_t wide[OS_PATH_SIZE];
  return to_wide_path(path, wide) && (CreateDirectoryW(wide, NULL) || fail_with_last_error());
}

int64_t os_read_file(const char *path, char *bytes, size_t size) {
  HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING, 0);
  DWORD got = 0;
  bool good = handle && close_after(handle, ReadFile(handle, bytes, (DWORD)size, &got, NULL));
  return good ? (int64_t)got : -1;
}

static HANDLE open_draft(const char *target, char draft[OS_PATH_SIZE]) {
  int folder = (int)strlen(target);
  while (folder && !strchr("/\\:", target[folder - 1])) folder--;
  for (int number = 0; number < MAX_DRAFTS; number++) {
    int length = snprintf(draft, OS_PATH_SIZE, "%.*s.tyche-%lu-%d", folder, target,
                          GetCurrentProcessId(), number);
    errno = ENAMETOOLONG;
    HANDLE file = length < OS_PATH_SIZE ? open_handle(draft, GENERIC_WRITE, CREATE_NEW, 0) : NULL;
    if (file || errno != EEXIST) return file;
  }
  return NULL;
}

static bool write_whole(HANDLE file, const char *content, size_t size) {
  for (DWORD written; size; content += written, size -= written) {
    if (!WriteFile(file, content, size > INT_MAX ? INT_MAX : (DWORD)size, &written, NULL)) {
      return false;
    }
  }
  return FlushFileBuffers(file);
}

// As on POSIX: a draft beside the file is written, synced, and renamed.
bool os_replace_file(const char *path, const char *content, size_t size) {
  OsFile old;
  char real[OS_PATH_SIZE], draft[OS_PATH_SIZE];
  if (os_inspect(path, true, &old)) {
    if (old.kind == OS_SPECIAL) return true; // only NUL is
    if (old.kind == OS_FOLDER) return fail_with(EISDIR);
    HANDLE writable = open_handle(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (!writable || !close_after(writable, true) || !os_real_path(path, real)) return false;
    path = real;
  } else if (errno != ENOENT || !*path) {
    return false;
  }
  HANDLE file = open_draft(path, draft);
  if (!file) return false;
  bool good = close_after(file, !content || write_whole(file, content, size));
  if (good && content && rename(draft, path) == 0) return true;
  int cause = errno;
  remove(draft);
  return (good && !content) || fail_with(cause);
}

// A lock on Windows bars reading and writing, so this one is on a byte far past any content.
bool os_lock(FILE *file, bool at_once) {
  OVERLAPPED place = {.OffsetHigh = INT_MAX};
  DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (at_once ? LOCKFILE_FAIL_IMMEDIATELY : 0);
  return LockFileEx(handle_of(file), flags, 0, 1, 0, &place) || fail_with_last_error();
}
