// Temporal differences. A horizon's target blends the value of the next with that one's own target,
// and both are brought up to date whenever that one is trained on.

#include "bots/expert/replay_buffer.h"

#include "base/rng.h"

enum { SPARE_LEVELS = 2 }; // above the highest that was met, where the slope goes on

static void admit_inputs(TycheBrain *brain, Practice *practice) {
  bool met[MAX_INPUTS] = {false};
  for (Signal *signal = practice->signals; signal < practice->signals + practice->signal_count;
       signal++) {
    if (signal->input >= MAX_INPUTS) {
      signal->input = (uint16_t)ty_add_input(brain, practice->new_keys[signal->input - MAX_INPUTS]);
      if (signal->input == MAX_INPUTS) continue;
    }
    Input *input = &brain->inputs[signal->input];
    input->evidence += !met[signal->input];
    met[signal->input] = true;
    if (signal->level / LEVEL + SPARE_LEVELS <= input->top) continue;
    input->top = (uint16_t)ty_min(signal->level / LEVEL + SPARE_LEVELS, ty_rows_of(input->key) - 1);
    signal->level = (uint16_t)ty_min(signal->level, (int64_t)input->top * LEVEL);
  }
}

static void fill_sample(Sample *sample, const Practice *practice, const Note *note) {
  sample->kind = (uint8_t)note->kind;
  sample->output_row = note->output_row;
  sample->heuristic = note->heuristic;
  sample->offset = note->offset;
  sample->value = sample->target = note->value;
  sample->count = 0;
  for (uint32_t i = 0; i < note->count && sample->count < SAMPLE_SIGNALS; i++) {
    sample->signals[sample->count] = practice->signals[note->first + i];
    sample->count += sample->signals[sample->count].input < MAX_INPUTS;
  }
}

void ty_remember(ReplayBuffer *buffer, TycheBrain *brain, Practice *practice) {
  admit_inputs(brain, practice);
  uint64_t first = buffer->horizon_count;
  for (const Note *note = practice->notes; note < practice->notes + practice->note_count; note++) {
    Sample *sample = note->kind == WITHIN_TURN
                         ? &buffer->turns[buffer->turn_count++ % TURN_SAMPLES]
                         : &buffer->horizons[buffer->horizon_count++ % HORIZON_SAMPLES];
    fill_sample(sample, practice, note);
    sample->next = buffer->horizon_count;
  }
  for (uint64_t at = buffer->horizon_count; at-- > first;) {
    Sample *sample = &buffer->horizons[at % HORIZON_SAMPLES];
    if (sample->kind < RUN_WON) sample->target = ty_target_of(buffer, &brain->record.goal, sample);
  }
}

Sample *ty_pick_sample(ReplayBuffer *buffer, bool within_turn, TycheRng *rng) {
  uint64_t count = within_turn ? buffer->turn_count : buffer->horizon_count;
  uint32_t at =
      ty_below(rng, (uint32_t)ty_min((int64_t)count, within_turn ? TURN_SAMPLES : HORIZON_SAMPLES));
  Sample *sample = within_turn ? &buffer->turns[at] : &buffer->horizons[at];
  bool is_orphan = sample->next + HORIZON_SAMPLES < buffer->horizon_count;
  return count && sample->kind < RUN_WON && !is_orphan ? sample : NULL;
}

float ty_target_of(const ReplayBuffer *buffer, const Goal *goal, const Sample *sample) {
  const Sample *next = &buffer->horizons[sample->next % HORIZON_SAMPLES];
  double target = next->value;
  if (next->kind == RUN_WON || next->kind == RUN_LOST) {
    target = ty_value_of_end(goal, next->kind == RUN_WON, next->value);
  } else if (sample->kind != WITHIN_TURN) {
    target += buffer->lambda * (next->target - next->value);
  }
  target += sample->offset;
  if (sample->kind == WITHIN_TURN) return (float)ty_bound(target, 0, 1);
  if (sample->kind == END_OF_TURN) target -= target * goal->discount;
  // A gamble that was taken only to explore, and won, is worth more than 1 with its offset. To cut
  // that off would leave only its losses in the mean.
  return (float)ty_bound(target, 0, 2);
}
