// A brain as text: 32-bit words in hexadecimal, of which the last is a digest of the others.

#include "base/build.h"
#include "bots/expert/brain.h"
#include "bots/expert/odds.h"

enum { DIGITS = 8 };

typedef struct {
  char *text;
  size_t size, length;
  uint32_t digest;
} Writer;

typedef struct {
  const char *next, *end;
  uint32_t digest;
  bool damaged;
} Reader;

static uint32_t absorb(uint32_t digest, uint32_t word) {
  return ty_scramble(digest + 1) ^ word;
}

static uint32_t this_build(void) {
  uint32_t digest = 0;
  for (const char *at = ty_build_name; *at; at++) digest = absorb(digest, (uint8_t)*at);
  return digest;
}

static void put(Writer *writer, uint32_t word) {
  writer->digest = absorb(writer->digest, word);
  for (int i = 0; i < DIGITS; i++, word <<= 4, writer->length++) {
    if (writer->length < writer->size)
      writer->text[writer->length] = "0123456789abcdef"[word >> 28];
  }
}

static uint32_t take(Reader *reader) {
  uint32_t word = 0;
  reader->damaged |= reader->end - reader->next < DIGITS;
  for (int i = 0; i < DIGITS && !reader->damaged; i++) {
    char digit = *reader->next++;
    bool letter = digit >= 'a' && digit <= 'f';
    reader->damaged = !letter && (digit < '0' || digit > '9');
    word = word << 4 | (uint32_t)(letter ? digit - 'a' + 10 : digit - '0');
  }
  reader->digest = absorb(reader->digest, word);
  return word;
}

// Most rows are of levels that no run reached, and are left out.
static void put_rows(Writer *writer, const Row *rows) {
  uint32_t used = 0;
  for (int row = 0; row < GAUGE_ROWS; row++) {
    for (int i = 0; i < LANES; i++) used |= (uint32_t)(rows[row].lane[i] != 0) << row;
  }
  put(writer, used);
  for (int row = 0; row < GAUGE_ROWS; row++) {
    for (int i = 0; used >> row & 1 && i < LANES; i++) put(writer, (uint32_t)rows[row].lane[i]);
  }
}

static void take_rows(Reader *reader, Row *rows) {
  uint32_t used = take(reader);
  for (int row = 0; row < GAUGE_ROWS; row++) {
    for (int i = 0; used >> row & 1 && i < LANES; i++) rows[row].lane[i] = (int32_t)take(reader);
  }
}

size_t tyche_brain_write(const TycheBrain *brain, char *text, size_t size) {
  Writer writer = {.size = size};
  writer.text = text;
  put(&writer, this_build());
  put(&writer, brain->lessons);
  put(&writer, brain->runs);
  put(&writer, (uint32_t)brain->longest_win);
  for (int stage = 0; stage < STAGES; stage++) {
    put(&writer, brain->curve[stage].runs);
    put(&writer, brain->curve[stage].wins);
  }
  put(&writer, brain->gauge_count);
  put_rows(&writer, brain->weights);
  for (uint32_t gauge = 1; gauge < brain->gauge_count; gauge++) {
    put(&writer, brain->gauges[gauge].key);
    put(&writer, (uint32_t)brain->gauges[gauge].usual / WHOLE);
    put(&writer, brain->gauges[gauge].evidence);
    put_rows(&writer, &brain->weights[(size_t)gauge * GAUGE_ROWS]);
  }
  put(&writer, writer.digest);
  return writer.length;
}

static bool take_brain(Reader *reader, TycheBrain *brain) {
  if (take(reader) != this_build()) return false;
  brain->lessons = take(reader);
  brain->runs = take(reader);
  brain->longest_win = (int32_t)take(reader);
  for (int stage = 0; stage < STAGES; stage++) {
    brain->curve[stage].runs = take(reader);
    brain->curve[stage].wins = take(reader);
  }
  uint32_t count = take(reader);
  take_rows(reader, brain->weights);
  for (uint32_t gauge = 1; gauge < count; gauge++) {
    if (ty_add_gauge(brain, take(reader)) != gauge) return false;
    brain->gauges[gauge].usual = (int32_t)(take(reader) % GAUGE_ROWS) * WHOLE;
    brain->gauges[gauge].evidence = take(reader);
    take_rows(reader, &brain->weights[(size_t)gauge * GAUGE_ROWS]);
  }
  uint32_t digest = reader->digest;
  return take(reader) == digest && !reader->damaged && reader->next == reader->end;
}

TycheBrain *tyche_brain_read(const char *text, size_t length) {
  TycheBrain *brain = ty_blank_brain();
  if (!brain || !take_brain(&(Reader){.next = text, .end = text + length}, brain)) {
    tyche_brain_free(brain);
    return NULL;
  }
  ty_settle_brain(brain);
  return brain;
}
