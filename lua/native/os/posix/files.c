// The files of os.h, on POSIX.

#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for flock

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/os.h"

_Static_assert(PATH_MAX <= OS_PATH_SIZE, "realpath needs more room");

bool os_inspect(const char *path, bool follow_link, OsFile *file) {
  struct stat info;
  if ((follow_link ? stat(path, &info) : lstat(path, &info)) != 0) return false;
  *file = (OsFile){OS_SPECIAL, info.st_size, info.st_dev, info.st_ino};
  if (S_ISLNK(info.st_mode)) file->kind = OS_LINK;
  if (S_ISDIR(info.st_mode)) file->kind = OS_FOLDER;
  if (S_ISREG(info.st_mode)) file->kind = OS_FILE;
  return true;
}

bool os_real_path(const char *path, char real[OS_PATH_SIZE]) {
  return realpath(path, real) != NULL;
}

bool os_is_spelled(const char *folder, const char *inner) {
  (void)folder;
  (void)inner;
  return true;
}

bool os_list(const char *path, bool (*visit)(void *data, const char *name), void *data) {
  DIR *folder = opendir(path);
  if (!folder) return false;
  const struct dirent *entry;
  do {
    errno = 0;
    entry = readdir(folder);
  } while (entry && visit(data, entry->d_name));
  int cause = entry ? 0 : errno;
  closedir(folder);
  errno = cause;
  return !cause;
}

bool os_make_folder(const char *path, bool shared) {
  return mkdir(path, shared ? 0777 : 0700) == 0;
}

int64_t os_read_file(const char *path, char *bytes, size_t size) {
  int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return -1;
  size_t length = 0;
  ssize_t got = 0;
  while (length < size && (got = read(descriptor, bytes + length, size - length)) > 0) {
    length += (size_t)got;
  }
  close(descriptor);
  return got < 0 ? -1 : (int64_t)length;
}

bool os_lock(FILE *file, bool at_once) {
  return flock(fileno(file), at_once ? LOCK_EX | LOCK_NB : LOCK_EX) == 0;
}
