// A brain as text: 32-bit words in hexadecimal, of which the last is a digest of the others.

#include "base/build.h"
#include "bots/expert/brain.h"

enum { DIGITS = 8 };

// One walk over a brain both writes and reads it.
typedef struct {
  char *to; // when writing
  const char *from;
  size_t size, length;
  uint32_t digest;
  bool damaged;
} Text;

static uint32_t pass_word(Text *text, uint32_t word) {
  for (int i = 0; i < DIGITS; i++, text->length++) {
    bool within = text->length < text->size;
    uint32_t digit = word >> 28;
    if (text->from) {
      char letter = within ? text->from[text->length] : '?';
      digit = (uint32_t)(letter >= 'a' ? letter - 'a' + 10 : letter - '0') % 16;
      text->damaged |= letter != "0123456789abcdef"[digit];
    } else if (within && text->to) {
      text->to[text->length] = "0123456789abcdef"[digit];
    }
    word = word << 4 | digit;
  }
  text->digest = (uint32_t)ty_mix(text->digest, word);
  return word;
}

static uint64_t pass_long(Text *text, uint64_t words) {
  uint64_t high = pass_word(text, (uint32_t)(words >> 32));
  return high << 32 | pass_word(text, (uint32_t)words);
}

static float pass_float(Text *text, float value) {
  uint32_t word;
  memcpy(&word, &value, sizeof word);
  word = pass_word(text, word);
  memcpy(&value, &word, sizeof word);
  return value;
}

static Record pass_record(Text *text, Record record) {
  Goal *goal = &record.goal;
  goal->aim = (TycheAim)pass_word(text, goal->aim);
  goal->counter = pass_long(text, goal->counter);
  goal->consolation = pass_float(text, goal->consolation);
  goal->discount = pass_float(text, goal->discount);
  goal->middle = pass_float(text, goal->middle);
  goal->span = pass_float(text, goal->span);
  record.lessons = pass_word(text, record.lessons);
  record.usual_turns = pass_float(text, record.usual_turns);
  record.runs = pass_word(text, record.runs);
  for (int stage = 0; stage < TYCHE_LESSON_STAGES; stage++) {
    record.curve[stage].runs = pass_word(text, record.curve[stage].runs);
    record.curve[stage].wins = pass_word(text, record.curve[stage].wins);
  }
  return record;
}

static Input pass_input(Text *text, Input input) {
  input.key = pass_long(text, input.key);
  input.evidence = pass_word(text, input.evidence);
  input.top = (uint16_t)(pass_word(text, input.top) % ty_rows_of(input.key));
  input.usual = (uint16_t)(pass_word(text, input.usual) % (input.top + 1U));
  return input;
}

// Many rows are of levels that no run reached, and are left out.
static void pass_rows(Text *text, Row *rows, uint32_t count) {
  uint64_t used = 0;
  for (uint32_t row = 0; row < count; row++) {
    for (int i = 0; i < LANES; i++) used |= (uint64_t)(rows[row].lane[i] != 0) << row;
  }
  used = pass_long(text, used);
  for (uint32_t row = 0; row < count; row++) {
    for (int i = 0; used >> row & 1 && i < LANES; i++) {
      float weight = pass_float(text, rows[row].lane[i]);
      if (text->from) rows[row].lane[i] = weight;
    }
  }
}

size_t tyche_brain_write(const TycheBrain *brain, char *text, size_t size) {
  Text writer = {.size = size};
  writer.to = text;
  pass_word(&writer, ty_build);
  pass_record(&writer, brain->record);
  pass_rows(&writer, brain->weights.rows, FIXED_ROWS);
  pass_word(&writer, brain->input_count);
  for (const Input *input = brain->inputs; input < brain->inputs + brain->input_count; input++) {
    pass_input(&writer, *input);
    pass_rows(&writer, brain->weights.rows + input->first_row, input->top + 1U);
  }
  pass_word(&writer, writer.digest);
  return writer.length;
}

static bool read_brain(Text *reader, TycheBrain *brain) {
  if (pass_word(reader, 0) != ty_build) return false;
  brain->record = pass_record(reader, brain->record);
  pass_rows(reader, brain->weights.rows, FIXED_ROWS);
  uint32_t count = pass_word(reader, 0);
  for (uint32_t i = 0; i < count; i++) {
    Input input = pass_input(reader, (Input){.first_row = brain->row_count});
    if (reader->damaged || i == MAX_INPUTS || ty_add_input(brain, input.key) != i) return false;
    brain->inputs[i] = input;
    pass_rows(reader, brain->weights.rows + input.first_row, input.top + 1U);
  }
  uint32_t digest = reader->digest;
  return pass_word(reader, 0) == digest && !reader->damaged && reader->length == reader->size;
}

TycheBrain *tyche_brain_read(const char *text, size_t length) {
  TycheBrain *brain = tyche_brain_new(NULL);
  if (!brain || !read_brain(&(Text){.from = text, .size = length}, brain)) {
    tyche_brain_free(brain);
    return NULL;
  }
  ty_settle_brain(brain);
  return brain;
}
