// A file is replaced by writing a draft beside it, syncing that, and renaming it.

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/os.h"

enum { MAX_LINKS = 40, MAX_DRAFTS = 1000 };

static bool fail(int cause) {
  errno = cause;
  return false;
}

static bool write_whole(int file, const char *content, size_t size) {
  while (size) {
    ssize_t written = write(file, content, size);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return false;
    content += written;
    size -= (size_t)written;
  }
  return true;
}

// Keeps the cause of an earlier failure.
static bool close_after(int file, bool good) {
  int cause = errno;
  bool closed = close(file) == 0;
  return good ? closed : fail(cause);
}

// A device, a pipe, or the file that this process prints to, has to be written where it is.
static bool is_stream(const struct stat *info) {
  for (int file = STDOUT_FILENO; file <= STDERR_FILENO; file++) {
    struct stat own;
    if (!fstat(file, &own) && own.st_dev == info->st_dev && own.st_ino == info->st_ino) return true;
  }
  return !S_ISREG(info->st_mode);
}

static bool write_stream(const char *path, const char *content, size_t size) {
  int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
  return file >= 0 && close_after(file, write_whole(file, content, size));
}

static int folder_length(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? (int)(slash - path) + 1 : 0;
}

// Unlike realpath, it also follows a link to a file that is not there yet.
static bool follow_links(char path[PATH_MAX]) {
  for (int links = 0; links < MAX_LINKS; links++) {
    char next[PATH_MAX];
    ssize_t length = readlink(path, next, sizeof next);
    if (length <= 0) return true;
    int kept = *next == '/' ? 0 : folder_length(path);
    if (kept + length >= PATH_MAX) return fail(ENAMETOOLONG);
    memcpy(path + kept, next, (size_t)length);
    path[kept + length] = '\0';
  }
  return fail(ELOOP);
}

// Not mkstemp, whose file would not get the permissions that the umask gives.
static int open_draft(const char *target, char draft[PATH_MAX]) {
  for (int number = 0; number < MAX_DRAFTS; number++) {
    int length = snprintf(draft, PATH_MAX, "%.*s.tyche-%ld-%d", folder_length(target), target,
                          (long)getpid(), number);
    errno = ENAMETOOLONG;
    int file = length < PATH_MAX ? open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666) : -1;
    if (file >= 0 || errno != EEXIST) return file;
  }
  return -1;
}

bool os_replace_file(const char *path, const char *content, size_t size) {
  struct stat info;
  bool exists = stat(path, &info) == 0;
  if (!exists && (errno != ENOENT || !*path)) return false;
  if (exists && S_ISDIR(info.st_mode)) return fail(EISDIR);
  if (exists && access(path, W_OK) != 0) return false;
  if (exists && is_stream(&info)) return !content || write_stream(path, content, size);

  char target[PATH_MAX], draft[PATH_MAX];
  if (snprintf(target, sizeof target, "%s", path) >= PATH_MAX) return fail(ENAMETOOLONG);
  int file = follow_links(target) ? open_draft(target, draft) : -1;
  if (file < 0) return false;
  // Not every file system has permissions, or lets a user give a file away.
  if (exists) (void)!fchown(file, info.st_uid, info.st_gid);
  if (exists) (void)fchmod(file, info.st_mode & 0777);
  bool good = close_after(file, !content || (write_whole(file, content, size) && !fsync(file)));
  if (good && content && rename(draft, target) == 0) return true;
  int cause = errno;
  unlink(draft);
  return (good && !content) || fail(cause);
}
