// Mends how linenoise reads the console. The build puts this before its source.

#include <windows.h>

// Ctrl-C is then a key that drops the line, as it is on POSIX.
#undef ENABLE_PROCESSED_INPUT
#define ENABLE_PROCESSED_INPUT 0

// Linenoise takes a key for a motion if it is marked as enhanced. But the keypad's Enter is, and
// its arrows are not, nor are any under wine. A motion is a key that types nothing.
static BOOL read_key(HANDLE console, INPUT_RECORD *record, DWORD most, DWORD *count) {
  if (!ReadConsoleInputW(console, record, most, count)) return FALSE;
  if (record->EventType != KEY_EVENT) return TRUE;
  KEY_EVENT_RECORD *key = &record->Event.KeyEvent;
  key->dwControlKeyState = key->uChar.UnicodeChar ? 0 : ENHANCED_KEY;
  return TRUE;
}

#define ReadConsoleInputW read_key
