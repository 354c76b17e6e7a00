// The process of os.h, on Windows.

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "os/windows/wide.h"

// These need windows.h first.
#include <bcrypt.h>
#include <shlobj.h>

// The C library's own parser of the command line, which no header declares.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***variables, int wildcards, int *);

static UINT input_page, output_page;

// The console outlives the command.
static void restore_console(void) {
  fflush(NULL);
  SetConsoleCP(input_page);
  SetConsoleOutputCP(output_page);
}

static void ready_console(void) {
  input_page = GetConsoleCP();
  output_page = GetConsoleOutputCP();
  atexit(restore_console);
  SetConsoleOutputCP(CP_UTF8);
  FILE *const streams[] = {stdin, stdout, stderr};
  for (int i = 0; i < 3; i++) {
    _setmode(_fileno(streams[i]), _O_BINARY);
    DWORD mode;
    if (streams[i] != stdin && GetConsoleMode(handle_of(streams[i]), &mode)) {
      SetConsoleMode(handle_of(streams[i]), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
}

// The arguments of `main` have lost what is outside the user's code page. Windows' shells leave
// wildcards to the program.
char **os_start_command(char **arguments) {
  ready_console();
  // Or else a git.exe in the current folder, which may be a stranger's mod, would be the one to
  // run.
  SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
  int count, mode = 0;
  wchar_t **wide, **variables;
  if (__wgetmainargs(&count, &wide, &variables, true, &mode) < 0) abort();
  arguments = calloc((size_t)count + 1, sizeof *arguments);
  for (int i = 0; i < count; i++) {
    int size = 3 * (int)wcslen(wide[i]) + 1;
    if (!arguments || !(arguments[i] = malloc((size_t)size))) abort();
    from_wide(wide[i], arguments[i], size);
  }
  return arguments;
}

bool os_account_home(char path[OS_PATH_SIZE]) {
  wchar_t wide[MAX_PATH];
  return SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, 0, wide) == S_OK && from_wide_path(wide, path);
}

void os_language(char *name, size_t size) {
  wchar_t wide[LOCALE_NAME_MAX_LENGTH];
  bool known = LCIDToLocaleName(GetUserDefaultUILanguage(), wide, LOCALE_NAME_MAX_LENGTH, 0);
  if (!known || !from_wide(wide, name, (int)size)) *name = '\0';
}

long os_cpu_count(void) {
  DWORD_PTR allowed = 0, all;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return __builtin_popcountll(allowed);
}

bool os_random(uint64_t *bits) {
  return BCryptGenRandom(NULL, (UCHAR *)bits, sizeof *bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0 ||
         fail_with(EIO);
}

// Not _isatty, which takes NUL for one.
bool os_is_terminal(FILE *file) {
  DWORD mode;
  return GetConsoleMode(handle_of(file), &mode);
}

bool os_terminal_size(int *columns, int *rows) {
  CONSOLE_SCREEN_BUFFER_INFO info;
  if (!GetConsoleScreenBufferInfo(handle_of(stdout), &info)) return false;
  *columns = info.srWindow.Right - info.srWindow.Left + 1;
  *rows = info.srWindow.Bottom - info.srWindow.Top + 1;
  return true;
}

// The handler runs on a thread of its own, and once: it must catch again if it wants the next.
OsInterruptAction os_catch_interrupts(void (*handler)(int), bool restarts) {
  (void)restarts;
  return signal(SIGINT, handler);
}

void os_restore_interrupts(OsInterruptAction previous) {
  signal(SIGINT, previous);
}
