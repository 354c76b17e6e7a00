#include "suggest.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 96, MOST_EDITS = 3 };

static int least(int a, int b) {
  return a < b ? a : b;
}

static int lowered(char letter) {
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool alike(char a, char b) {
  return lowered(a) == lowered(b);
}

// Insertions, deletions, substitutions and swaps of neighbours, ignoring case. It gives up with
// a number above `limit` as soon as that is certain.
static int edits_between(const char *a, int a_length, const char *b, int b_length, int limit) {
  int rows[3][LONGEST_WORD + 1];
  for (int j = 0; j <= b_length; j++) rows[0][j] = j;
  for (int i = 1; i <= a_length; i++) {
    int *row = rows[i % 3];
    const int *above = rows[(i - 1) % 3];
    int fewest = row[0] = i;
    for (int j = 1; j <= b_length; j++) {
      row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + !alike(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1])) {
        row[j] = least(row[j], rows[(i - 2) % 3][j - 2] + 1);
      }
      fewest = least(fewest, row[j]);
    }
    if (fewest > limit) return fewest;
  }
  return rows[a_length % 3][b_length];
}

Suggestion suggestion_for(const char *word) {
  int length = (int)strnlen(word, LONGEST_WORD);
  return (Suggestion){.word = word, .distance = least((length + 1) / 3, MOST_EDITS)};
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
  int word_length = (int)strnlen(suggestion->word, LONGEST_WORD + 1);
  int length = (int)strnlen(candidate, LONGEST_WORD + 1);
  int limit = suggestion->distance;
  if (word_length > LONGEST_WORD || length > LONGEST_WORD) return;
  if (abs(word_length - length) > limit) return;
  int distance = edits_between(suggestion->word, word_length, candidate, length, limit);
  if (distance > limit) return;
  if (distance == limit && suggestion->best && strcmp(suggestion->best, candidate) <= 0) return;
  suggestion->best = candidate;
  suggestion->distance = distance;
}
