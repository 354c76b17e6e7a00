#include "bots/expert/brain.h"

#include <stdlib.h>

#include "base/numbers.h"

void tyche_brain_free(TycheBrain *brain) {
  if (!brain) return;
  free(brain->weights.memory);
  free(brain->totals.memory);
  free(brain);
}

void ty_copy_brain(TycheBrain *to, const TycheBrain *from) {
  memset(to->weights.rows, 0, sizeof(Row) * to->row_count);
  memcpy(to, from, offsetof(TycheBrain, weights));
  memcpy(to->weights.rows, from->weights.rows, sizeof(Row) * from->row_count);
  ty_settle_brain(to);
}

// The hidden units are active, and cancel each other.
static void start_weights(Row *rows) {
  for (int lane = 1; lane < LANES - 1; lane++) {
    rows[BIAS_ROW].lane[lane] = 0.125F;
    rows[OUTPUT_ROW].lane[lane] = lane % 2 ? 0.3F : -0.3F;
  }
  rows[OUTPUT_ROW].lane[LANES - 1] = 0.3F;
  rows[TURN_OUTPUT_ROW] = rows[OUTPUT_ROW];
}

TycheBrain *tyche_brain_new(const TycheBrain *from) {
  TycheBrain *brain = calloc(1, sizeof *brain);
  if (!brain) return NULL;
  brain->loops = ty_row_loops();
  brain->row_count = FIXED_ROWS;
  brain->weights = ty_new_table(MAX_ROWS);
  brain->totals = ty_new_table(MAX_ROWS + 1);
  if (!brain->weights.rows || !brain->totals.rows) {
    tyche_brain_free(brain);
    return NULL;
  }
  if (from) {
    ty_copy_brain(brain, from);
  } else {
    start_weights(brain->weights.rows);
    ty_settle_brain(brain);
  }
  return brain;
}

static uint32_t index_of(const TycheBrain *brain, uint64_t key) {
  uint32_t at = (key >> 32) % TY_LENGTH(brain->index);
  while (brain->index[at] && brain->inputs[brain->index[at] - 1].key != key) {
    at = (at + 1) % TY_LENGTH(brain->index);
  }
  return at;
}

uint32_t ty_find_input(const TycheBrain *brain, uint64_t key) {
  uint32_t number = brain->index[index_of(brain, key)];
  return number ? number - 1 : MAX_INPUTS;
}

uint32_t ty_add_input(TycheBrain *brain, uint64_t key) {
  uint16_t *number = &brain->index[index_of(brain, key)];
  if (*number) return *number - 1U;
  if (brain->input_count == MAX_INPUTS || brain->row_count + ty_rows_of(key) > MAX_ROWS) {
    return MAX_INPUTS;
  }
  brain->inputs[brain->input_count++] = (Input){.key = key, .first_row = brain->row_count};
  brain->row_count += ty_rows_of(key);
  *number = (uint16_t)brain->input_count;
  return brain->input_count - 1;
}

void ty_settle_brain(TycheBrain *brain) {
  Row *totals = brain->totals.rows;
  memcpy(totals, brain->weights.rows, FIXED_ROWS * sizeof(Row));
  for (const Input *input = brain->inputs; input < brain->inputs + brain->input_count; input++) {
    uint32_t first = input->first_row;
    totals[first] = (Row){0};
    for (uint32_t row = first + 1; row <= first + input->top; row++) {
      totals[row] = totals[row - 1];
      brain->loops->gather(&totals[row], brain->weights.rows, (Term[]){{first, SLOPE}, {row, 1}},
                           2);
    }
    if (input->usual) {
      brain->loops->gather(&totals[BIAS_ROW], totals, &(Term){first + input->usual, -1}, 1);
    }
  }
}

double ty_value_of_end(const Goal *goal, bool won, double measure) {
  if (!ty_aims_at_counter(goal)) {
    return won ? 1 : goal->consolation * measure;
  }
  // It is straight within the span, and beyond that more is still better.
  double excess = (measure - goal->middle) / goal->span;
  double size = excess < 0 ? -excess : excess;
  if (size > 0.4) excess *= (0.5 - 0.01 / (size - 0.3)) / size;
  return goal->aim == TYCHE_AIM_HIGH ? 0.5 + excess : 0.5 - excess;
}
