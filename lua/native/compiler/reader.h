// Walking a table that someone wrote: knowing where we are in it, and saying what is wrong there.

#ifndef TYCHE_READER_H
#define TYCHE_READER_H

#include "compiler/registry.h"

enum { MAX_VALUES = 100000, MAX_TEXT = 10000, MAX_ID = 128 };

#define PRINTF(position) __attribute__((format(printf, position, (position) + 1)))

typedef enum {
  READ_DEFINITION, // a mod is loading: faults are listed, and reading goes on
  READ_IN_SCRIPT,  // the first fault raises, here and below
  READ_IN_HOST,
} ReadingMode;

// What is being read, as far as a fault's message and the meaning of an id depend on it.
typedef struct {
  const Mod *mod;   // NULL in the host
  Version *version; // the one being made, if any
  const char *kind; // these two open each message, as in: card "bucket"
  const char *id;
  const char *full_id;
  SourceLine where;
  Definition *definition; // the one that `version` is of
  uint32_t steps_to_call; // how much of the path leads to the fx call at `where`; 0 if it is none
} Subject;

// Where the effects being read stand.
typedef struct {
  bool before_play; // a decision here can be made before the play
  bool left_hand;   // `self` is being played, and is not in hand
  bool may_cancel;
  bool no_target;    // nothing gives these effects a target
  bool no_self;      // nor a card that is `self`
  bool no_victim;    // whatever target they have is no hazard and no hero
  bool is_lent;      // a card modifier adds them to another card
  bool leaving;      // they are a scene's `on_leave`
  bool whole_choice; // the next effect is a whole branch of `choose`
} Standing;

typedef struct {
  lua_State *L;
  Registry *registry;
  Arena *arena;
  ReadingMode mode;
  Subject subject;
  const void *record;        // whose field is about to be read; its earlier fields have been
  const TycheEffect *effect; // the innermost one that is being read
  const char *const *moves;  // the ids of the moves of the foe that is being read, then NULL
  struct Edge *last_edge;
  Standing standing;
  bool brings; // the field that is being read has `brings`
  bool muted;
  uint32_t faults, values, depth, step_count;
  const void *tables[TYCHE_MAX_NESTING];
  Step steps[TYCHE_MAX_NESTING + 2];
} Reader;

// A message, or a part of one. What does not fit is cut off.
typedef struct {
  char text[640];
} Words;

PRINTF(2) void words_add(Words *words, const char *format, ...);

// Someone's text in quotes, cut short if it is long.
Words words_quoted(const char *text);

// The value on top of the stack, as in: the string "three".
Words words_for_value(lua_State *L);

// Which of the names, which end with NULL, was most likely meant by the word; or NULL.
const char *words_closest(const char *word, const char *const *names);

// Adds "; did you mean ...?" if there is such a name; otherwise `lead` and a list of them all.
void words_add_advice(Words *words, const char *word, const char *const *names, const char *lead);

void reader_begin(Reader *reader, lua_State *L, Registry *registry, ReadingMode mode,
                  Subject subject);
void *reader_allocate(Reader *reader, size_t size);
void reader_charge(const Reader *reader, size_t work);

// These finish a sentence that begins with the path.
PRINTF(2) void reader_fault(Reader *reader, const char *format, ...);
PRINTF(3) void reader_fault_in(Reader *reader, const char *field, const char *format, ...);
PRINTF(2) void reader_warn(Reader *reader, const char *format, ...);
PRINTF(3) void reader_warn_in(Reader *reader, const char *field, const char *format, ...);
void reader_expected(Reader *reader, const char *wanted);

// A lasting copy of the path from its step `first` on.
Path reader_copy_path(Reader *reader, uint32_t first);

static inline void reader_step_in(Reader *reader, Step step) {
  reader->steps[reader->step_count++] = step;
}

static inline void reader_step_out(Reader *reader) {
  reader->step_count--;
}

// Enters the table on top of the stack, unless that is a fault. Leave it again only on true.
bool reader_enter(Reader *reader, const char *wanted);
void reader_leave(Reader *reader);

// Counts a value that is about to be read. Returns false when there have been too many.
bool reader_count(Reader *reader);

// The keys of the entered table, in an order that is the same in every process.
typedef struct {
  uint32_t length; // its highest index; a hole below that has been reported
  uint32_t name_count;
  const char **names;
} Keys;
Keys reader_keys(Reader *reader);

// The length of the entered table, which must be a list.
uint32_t reader_length(Reader *reader);

// The string on top of the stack, if it is one and is fit to show; otherwise NULL, after a fault.
const char *reader_string(Reader *reader, const char *wanted);

#endif
